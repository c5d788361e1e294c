"""Making a model's compiled form: INT8, calibrated on some MRs, and kept only if it agrees with float32."""

import importlib.util
import logging
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from monai.data import Dataset

from abdomri.anatomy.voxels import organ_dice
from abdomri.bundle import ranks
from abdomri.bundle.deadline import Deadline
from abdomri.bundle.deferred import Deferred
from abdomri.bundle.model import ModelLoader
from abdomri.bundle.workflows import get_running_config, normalize_config, read_config, run_config
from abdomri.checksums import digest
from abdomri.datasets.case import Case, spread
from abdomri.errors import InputError
from abdomri.files import as_path, atomic
from abdomri.inference.compiled import (
    GRAPH,
    Compiled,
    config_checksum,
    graph_checksums,
    runnable,
    without_telemetry,
)
from abdomri.inference.tiles import Network, Tiling
from abdomri.models.plan import Plan
from abdomri.scans.scan import Scan
from abdomri.segmentation.inferer import probe

log = logging.getLogger(__name__)
_SCANS = 6
_LEAST_MEAN_DICE, _LEAST_DICE = 0.97, 0.92
_PIPELINE_KEYS = (
    *("initialize", "cases", "preprocessing", "dataset", "dataloader", "network", "amp", "inferer", "inferers"),
    *("postprocessing", "handlers", "evaluator", "run", "finalize"),
)
_STOCK_PIPELINE_DIGESTS = {"179b0d7b86e93ade7d8640a6"}
"""Of the `_PIPELINE_KEYS` in each released `inference.yaml` of the student. The installed file may have been edited."""
_KEYS_SET_TO_COMPILE = ("dataset_dir", "output_dir", "bundle_root", "device", "cases", "run")


class _Deciding(torch.nn.Module):
    """As `decided`, by the operations that OpenVINO does fastest."""

    def __init__(self, network: torch.nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        probability, best = self.network(image).softmax(dim=1).topk(1, dim=1)
        return torch.cat([best.to(torch.uint8), (probability * 255).to(torch.uint8)], dim=1)


def compile_model(
    *, network: torch.nn.Module, dataset: Dataset, tiling: Tiling, bundle_root: Path | str, settings: Mapping[str, Any]
) -> None:
    """Half of a few of the scans calibrate, and the other half check. `settings` are those of the plain path."""
    bundle, openvino, nncf = as_path(bundle_root), without_telemetry("openvino"), without_telemetry("nncf")
    ModelLoader(network=network.eval(), bundle_root=bundle, settings={"spacing": tiling.spacing}).load()
    plan = Plan.of(bundle)
    images = [dataset[index]["image"].numpy()[0] for index in spread(len(dataset), _SCANS)[::-1]]

    with warnings.catch_warnings(action="ignore"):
        example = torch.zeros(1, 1, *tiling.least_size)
        graph = openvino.convert_model(
            _Deciding(network).eval(), example_input=example, input=[(1, 1, -1, -1, -1)], dynamo=True
        )
    exact, tiles = runnable(graph), []

    def recording(tile: np.ndarray) -> np.ndarray:
        tiles.append(tile[None, None])
        return exact(tile)

    for image in images[::2]:
        tiling.predict(image, recording)
    logging.getLogger("nncf").setLevel(logging.ERROR)
    quantised = nncf.quantize(
        graph,
        nncf.Dataset(tiles),
        subset_size=len(tiles),
        preset=nncf.QuantizationPreset.MIXED,
        # Without VNNI, two products of full 8-bit weights overflow the 16 bits that they are summed in.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE, disable_bias_correction=True
        ),
    )
    agreement = _agreement(images[1::2] or images, tiling, exact, runnable(quantised))
    dice = list(agreement.values()) or [0]
    agrees = np.mean(dice) >= _LEAST_MEAN_DICE and min(dice) >= _LEAST_DICE
    _save(quantised if agrees else graph, bundle, half=not agrees)

    if not (is_stock := has_stock_config(bundle, plan)):
        log.info("%s: its inference config is not the stock one, so `abdomri segment` runs that config", bundle)
    compiled = Compiled(
        precision="int8" if agrees else "float32",
        agreement=agreement,
        weights_sha256=plan.weights_sha256,
        graph_sha256=graph_checksums(bundle),
        probe=probe(network, tiling).round(4).tolist(),
        config_sha256=config_checksum(bundle) if is_stock else None,
        settings={**settings, "tiling": asdict(tiling)},
    )
    compiled.write(bundle)
    log.info("Compiled the model in %s; INT8 agrees with float32 by Dice %.3f", compiled.precision, np.mean(dice))


def compile_if_possible(*, model: Path | str, cases: Sequence[Case], deadline: Deadline | None = None) -> None:
    """Run the bundle's `compile.yaml` on the cases, unless that is done, or it has no use for a compiled form."""
    bundle = as_path(model)

    def run() -> None:
        plan = Plan.of(bundle)
        if plan.settings["inferer_name"] != "tiles" or Compiled.of(bundle, plan):
            return
        if not all(map(importlib.util.find_spec, ("openvino", "nncf"))):
            log.warning("%s: is not compiled for processors, as OpenVINO or NNCF is not installed", bundle)
            return
        (deadline or Deadline()).check()
        run_config(bundle, "inference", ["compile"], cases=Deferred(lambda: list(cases)))

    ranks.by_first(run)


def has_stock_config(bundle: Path, plan: Plan) -> bool:
    """Return whether `inference.yaml` does what `Direct` does, and is being compiled without an override.

    Its network may differ, since the graph is made from that.
    """
    config = normalize_config(read_config(bundle, "inference"))
    running = normalize_config(get_running_config() or config)
    return (
        digest([config.get(key) for key in _PIPELINE_KEYS]) in _STOCK_PIPELINE_DIGESTS
        and all(config.get(key, value) == value for key, value in plan.settings.items())
        and all(running.get(key) == value for key, value in config.items() if key not in _KEYS_SET_TO_COMPILE)
    )


def _save(graph: Any, bundle: Path, *, half: bool) -> None:
    """A server may have the earlier files mapped in its memory, so they are replaced and not written over."""
    with (
        atomic(bundle / GRAPH) as xml,
        atomic(bundle / GRAPH.with_suffix(".bin")),
    ):  # it names the second after the first
        try:
            without_telemetry("openvino").save_model(graph, xml, compress_to_fp16=half)
        except RuntimeError as error:
            raise InputError(f"{bundle / GRAPH}: cannot be written; the disk may be full") from error


def _agreement(images: list[np.ndarray], tiling: Tiling, *networks: Network) -> dict[str, float]:
    labels = (np.concatenate([tiling.predict(image, run)[0].ravel() for image in images]) for run in networks)
    first, second = (Scan(voxels[:, None, None], np.eye(4)) for voxels in labels)
    return {organ: round(dice, 4) for organ, dice in organ_dice(first, second).items()}
