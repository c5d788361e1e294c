"""Labelled CTs in strange contrasts, for scoring the organs that no MR at hand labels.

Each contrast is fixed, and ignores the labels. None is an MR sequence: they test whether a model goes by shape.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from scipy import ndimage

from abdomri.datasets.case import Case
from abdomri.datasets.datalist import DATALIST, write_datalist
from abdomri.scans import nifti
from abdomri.scans.intensity import rescaled
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan

_WINDOW = (-125, 275)


def _filtered(density: np.ndarray) -> np.ndarray:
    """Dark at every edge, and brightest in soft tissue: a contrast that no function of density gives."""
    smooth = ndimage.gaussian_filter(density, 1)
    return np.sqrt(smooth) * np.exp(-12 * ndimage.gaussian_gradient_magnitude(density, 1) - 2 * (smooth - 0.5) ** 2)


CONTRASTS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "inverted": lambda density: 1 - density,
    "folded": lambda density: np.abs(density - 0.65) / 0.65,
    "waved": lambda density: 0.5 - 0.5 * np.cos(2.5 * np.pi * density),
    "filtered": _filtered,
}


def write_in_contrasts(cts: Sequence[Case], folder: Path) -> None:
    """Write each CT in each contrast, and a datalist that pairs them with the CTs' labels."""
    cases = []
    for case in cts:
        ct = rescaled(read_image(Path(case["image"]), case.get("volume")), _WINDOW)
        body = ndimage.gaussian_filter(ct.array, 1) > 0.01
        for contrast, function in CONTRASTS.items():
            name = f"{case['name']}_{contrast}"
            image = folder / f"{name}_0000.nii.gz"
            nifti.write(image, Scan((1000 * function(ct.array) * body).astype(np.int16), ct.affine))
            cases.append(Case(name=name, image=str(image), label=case["label"]))
            if "labels" in case:
                cases[-1]["labels"] = case["labels"]
    write_datalist(folder / DATALIST, cases)
