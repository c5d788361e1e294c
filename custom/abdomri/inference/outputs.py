"""The paths of masks and tables in an output directory, and the organ volumes of a mask."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from abdomri.datasets.case import Case
from abdomri.errors import InputError
from abdomri.files import as_path
from abdomri.organs import ORGANS
from abdomri.scans.io import is_our_mask
from abdomri.scans.scan import Scan, label_boxes

VOLUMES = "volumes.csv"
MEASURES = "measures"
"""The folder beside a teacher's masks that has what selection needs to know of each."""


def mask_path(folder: Path | str, name: str) -> Path:
    return as_path(folder) / f"{name}.nii.gz"


def refuse_to_overwrite(case: Case, *, output_dir: Path | str) -> None:
    """A mask may replace only an earlier mask that nobody has edited: never a scan, a label or a correction."""
    mask = mask_path(output_dir, case["name"])
    if mask.exists() and (mask.resolve() == Path(case["image"]).resolve() or not is_our_mask(mask, unedited=True)):
        raise InputError(
            f"{case['image']}: its mask would overwrite {mask}, which is an input, a label or an edited mask; "
            "choose another output folder"
        )


def volumes_ml(mask: Scan, covered: Sequence[str]) -> dict[str, float]:
    """Of each organ that the model covers."""
    voxel = abs(np.linalg.det(mask.affine[:3, :3])) / 1000
    counts = {label: np.count_nonzero(mask.array[box] == label) for label, box in label_boxes(mask.array).items()}
    return {organ.name: float(counts.get(organ.id, 0) * voxel) for organ in ORGANS if organ.name in covered}
