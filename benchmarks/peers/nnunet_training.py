"""nnU-Net's own preprocessing, loader, augmentation and `train_step`. It runs in nnU-Net's own environment."""

import os
from pathlib import Path
from typing import Any

import torch

from benchmarks.harness.clock import CUDA, DEVICE, StepClock
from benchmarks.peers.nnunet_plans import CONFIGURATION, DATASET, plans


def step_seconds(*, settings: dict[str, Any], cts: str, workers: int, timing: dict[str, int], work: str) -> float:
    os.environ.update(nnUNet_preprocessed=f"{work}/preprocessed", nnUNet_results=f"{work}/results")
    os.environ.update(nnUNet_n_proc_DA=str(workers))  # nnU-Net reads these as it is imported
    from nnunetv2.training.nnUNetTrainer.nnUNetTrainer import nnUNetTrainer
    from nnunetv2.training.nnUNetTrainer.variants.data_augmentation import nnUNetTrainerNoMirroring as variant

    torch.backends.cudnn.benchmark = True
    if CUDA:  # as `nnUNetv2_train`
        torch.set_num_threads(1)
    kind = nnUNetTrainer if settings["mirror_prob"] else variant.nnUNetTrainerNoMirroring
    trainer = kind(plans(settings) | {"continue_training": False}, CONFIGURATION, "all", DATASET, DEVICE)
    _preprocess(trainer, Path(cts))
    trainer.initialize()
    batches, validation = trainer.get_dataloaders()
    validation._finish()
    try:
        return StepClock(**timing).time(lambda: trainer.train_step(next(batches)))
    finally:
        batches._finish()


def _preprocess(trainer: Any, cts: Path) -> None:
    folder, configuration = Path(trainer.preprocessed_dataset_folder), trainer.configuration_manager
    folder.mkdir(parents=True)
    for label in sorted((cts / "labelsTr").iterdir()):
        name = label.name.removesuffix(".nii.gz")
        image = cts / "imagesTr" / f"{name}_0000.nii.gz"
        configuration.preprocessor_class(verbose=False).run_case_save(
            str(folder / name), [str(image)], str(label), trainer.plans_manager, configuration, DATASET
        )
