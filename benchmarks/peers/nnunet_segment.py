"""nnU-Net's predictor without mirroring, with random weights. It runs in nnU-Net's own environment."""

import json
from pathlib import Path
from typing import Any

import torch
from nnunetv2.inference.predict_from_raw_data import nnUNetPredictor
from nnunetv2.training.nnUNetTrainer.nnUNetTrainer import nnUNetTrainer
from nnunetv2.utilities.plans_handling.plans_handler import PlansManager

from benchmarks.harness.clock import CUDA, DEVICE, StepClock
from benchmarks.peers.nnunet_plans import CONFIGURATION, DATASET, plans

_WORKERS = 3  # as `nnUNetv2_predict`
_BACKGROUND_BIAS = 10.0


def write_model(*, model: str, settings: dict[str, Any]) -> None:
    """A folder as a training leaves it. Its masks are empty, since noise would be unfairly slow to compress."""
    manager = PlansManager(plans(settings))
    configuration = manager.get_configuration(CONFIGURATION)
    network = nnUNetTrainer.build_network_architecture(manager, configuration, 1, len(DATASET["labels"]), False)
    network.decoder.seg_layers[-1].bias.data[0] = _BACKGROUND_BIAS
    checkpoint = {"trainer_name": "nnUNetTrainer", "init_args": {"configuration": CONFIGURATION}}
    Path(model, "fold_all").mkdir(parents=True)
    torch.save(checkpoint | {"network_weights": network.state_dict()}, Path(model, "fold_all", "checkpoint_final.pth"))
    Path(model, "plans.json").write_text(json.dumps(manager.plans))
    Path(model, "dataset.json").write_text(json.dumps(DATASET))


def segment(*, model: str, scans: list[str], out: str) -> None:
    """Workers each import nnU-Net anew, which pays only for a folder on a GPU."""
    predictor, cases = _predictor(model), [[scan] for scan in scans]
    Path(out).mkdir(exist_ok=True)
    if CUDA and len(scans) > 1:
        predictor.predict_from_files(
            cases, out, num_processes_preprocessing=_WORKERS, num_processes_segmentation_export=_WORKERS
        )
    else:
        predictor.predict_from_files_sequential(cases, out)


def warm_seconds(*, model: str, scan: str, repeats: int) -> float:
    predictor = _predictor(model)
    read = predictor.plans_manager.image_reader_writer_class().read_images
    return StepClock(warm_up=1, steps=repeats).time(lambda: predictor.predict_single_npy_array(*read([scan])))


def _predictor(model: str) -> nnUNetPredictor:
    predictor = nnUNetPredictor(use_mirroring=False, device=DEVICE, allow_tqdm=False)
    predictor.initialize_from_trained_model_folder(model, ["all"])
    return predictor
