"""The disk that a run will need, from its scans' sizes and its plans. It errs high: every MR is taken to be kept."""

import logging
import math
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from abdomri.datasets.check import Finding
from abdomri.errors import InputError
from abdomri.run_files import STAGE_RECORD, SUPERSEDED

log = logging.getLogger(__name__)
Config = Mapping[str, Any]

_SMALL_FILES = 70_000  # of a prepared scan: its organs' sample voxels, receipts, and part-filled blocks
_BYTES_A_WEIGHT = 30  # with its moments and average, in a checkpoint and the one that replaces it; and in the model
_COMPRESSED = 1.2  # bytes a voxel of a scan; a mask takes a fiftieth of one
_DROPPED = 0.28  # the paper's share


def of_segmenter(config: Config, scans: Sequence[Finding]) -> float:
    """Prepared scans have two bytes a voxel, and their labels one."""
    return sum(3 * math.prod(scan.body_mm) / math.prod(config["spacing"]) + _SMALL_FILES for scan in scans)


def of_weights(config: Config) -> float:
    if "width" in config:
        weights = (6_000 if config["generator_name"] == "tissue" else 19_000) * config["width"] ** 2
    else:
        weights = (160 if config.get("third_convolution") else 70) * sum(n**2 for n in config["filters"])
    return _BYTES_A_WEIGHT * weights


def of_chain(
    configs: Mapping[str, Config],
    cts: Sequence[Finding],
    mrs: Sequence[Finding],
    carried: int,
    label_map_count: int = 0,
) -> float:
    """`carried` is how many of the MRs may be given another scan's labels. `configs` has `msgan` only if it is run."""
    gan, teacher, student = configs.get("msgan"), configs["seg_big"], configs["seg_small"]
    rounds, mr_voxels = len(teacher["rounds"]), sum(scan.voxels for scan in mrs)
    # Composites are made before and after the CTs' labels are completed. Each is about as large as a CT.
    composites = [*cts] * math.ceil(2 * label_map_count / len(cts) + bool(label_map_count))
    labelled = [*cts] * (1 + (gan["clusters"] if gan else 0)) + composites
    return (
        (_estimate_gan_bytes(gan, cts, mrs) if gan else 0)
        + of_segmenter(teacher, labelled + [*mrs] * (rounds - 1))
        + of_segmenter(teacher, composites) * _COMPRESSED / 3
        + of_segmenter(student, [*mrs] + labelled * (student["spacing"] != teacher["spacing"]))
        + rounds * mr_voxels * (1 / 50 + _COMPRESSED * _DROPPED * carried / len(mrs))
        + sum(map(of_weights, [student, *[teacher] * rounds]))
    )


def _estimate_gan_bytes(gan: Config, cts: Sequence[Finding], mrs: Sequence[Finding]) -> float:
    def count_voxels(scans: Sequence[Finding]) -> float:
        return sum(scan.labelled_mm or scan.body_mm[2] for scan in scans) / gan["spacing"][2] * gan["slice_size"] ** 2

    return 2 * count_voxels([*cts, *mrs]) + _COMPRESSED * gan["clusters"] * count_voxels(cts) + of_weights(gan)


def make_sure_of(needed: float, run: Path) -> None:
    """What the run holds already counts towards it. One that has begun is only warned, as the figure errs high."""
    parts = (part for part in run.iterdir() if part.name != SUPERSEDED)
    held = sum(file.stat().st_size for part in parts for file in part.rglob("*") if file.is_file())
    more, free = max(0, needed - held), shutil.disk_usage(run).free
    amounts = f"needs up to {_size(needed)} of disk, {_size(more)} of it still to come, and {_size(free)} is free"
    if more > free and not any(run.glob(f"*/{STAGE_RECORD}")):
        raise InputError(f"{run}: the run {amounts}; make room, or choose another --out")
    log.log(logging.WARNING if more > free else logging.INFO, "The run %s", amounts)


def _size(amount: float) -> str:
    return f"{amount / 1e9:,.1f} GB" if amount >= 1e9 else f"{amount / 1e6:.0f} MB"
