"""How plausible one organ is. Each fault is measured in units of its limit, so 1 is where doubt begins."""

from typing import NamedTuple

import numpy as np

from abdomri.anatomy.atlas import Norm
from abdomri.anatomy.kinds import MAJOR, OFTEN_ENLARGED, THIN, TUBES
from abdomri.anatomy.regions import Region

MISSING = "is missing"
TOO_SMALL = "is too small"


class Finding(NamedTuple):
    plausibility: float
    """From 0 to 1; 0.5 with one fault at its limit."""
    fault: str
    """The worst one, as words that follow the organ's name."""


def finding(faults: dict[str, float]) -> Finding:
    return Finding(1 / (1 + sum(max(size, 0) ** 3 for size in faults.values())), max(faults, key=faults.__getitem__))


def compute_shape_deviation(region: Region, norm: Norm) -> float:
    """Return how many standard deviations the solidity of `region` is below the median of `norm`."""
    return float(np.log(norm.solidity / region.solidity) / norm.solidity_spread)


def against_atlas(name: str, region: Region, norm: Norm, *, deviation: np.ndarray, in_view: float) -> dict[str, float]:
    """Faults of place, shape and size, given the share of the organ that is surely `in_view`."""
    cut = bool(region.cut.any())
    faults = {
        "is out of place": float(np.linalg.norm(deviation)) / 4,
        "has an unusual shape": compute_shape_deviation(region, norm) / (7 if cut else 4),
    }
    if norm.ml:
        most = norm.ml * (region.extent[2] / norm.extent[2] if name in TUBES else 1)
        faults["is too large"] = np.log(region.ml / most) / norm.ml_spread / (6 if name in OFTEN_ENLARGED else 3.5)
        if in_view:
            faults[TOO_SMALL] = np.log(in_view * norm.ml / region.ml) / norm.ml_spread / (4 if cut else 3)
    return faults


def of_prediction(
    name: str, region: Region, *, largest_share: float, confidence: float, agreement: float
) -> dict[str, float]:
    """Faults that need no atlas. Small organs, and the ends of large ones, are mostly border, and so get more room."""
    large = name in MAJOR and region.ml > 30
    return {
        "is in fragments": (1 - largest_share) / (0.7 if name in THIN else 0.55 if region.cut.any() else 0.35),
        "was found with low confidence": (1 - confidence) / (0.25 if large else 0.4),
        "differs between two predictions": (1 - agreement) / (0.35 if large else 0.6),
    }
