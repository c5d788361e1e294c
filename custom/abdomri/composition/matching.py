"""Choosing the CT that gives a label map its body, and the affine fit between their organs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from abdomri.anatomy.kinds import TUBES
from abdomri.anatomy.regions import Region

Regions = Mapping[str, Region]
_SCALE_RANGE = (0.8, 1.25)
_CANDIDATE_COUNT = 8


class AxisFit(NamedTuple):
    """`ct_mm = scale * label_map_mm + shift`, along right, anterior and superior."""

    scale: np.ndarray
    shift: np.ndarray
    residual_mm: float


def fit_axes(label_map: Regions, ct: Regions) -> AxisFit | None:
    """Fit the centroids and bounding boxes of the common organs by least squares; `None` if there is none."""
    names = [name for name in label_map if name in ct and name not in TUBES]
    if not names:
        return None
    source, target = (
        np.concatenate([regions[name].centre + np.array([[-1], [1]]) * regions[name].reach / 2 for name in names])
        for regions in (label_map, ct)
    )
    weights = np.repeat([np.cbrt(label_map[name].ml) for name in names], 2)
    source_mean, target_mean = (np.average(points, axis=0, weights=weights) for points in (source, target))
    source, target = source - source_mean, target - target_mean
    scale = np.sqrt((weights @ target**2) / (weights @ source**2)).clip(*_SCALE_RANGE)
    residual = np.sqrt(np.average(((scale * source - target) ** 2).sum(axis=1), weights=weights))
    return AxisFit(scale, target_mean - scale * source_mean, float(residual))


def choose_ct(label_map: Regions, cts: Sequence[Regions], random: np.random.Generator) -> int | None:
    """The index of a random one of the best-fitting `cts`, so that many bodies are used; `None` if none fits."""
    fits = [(fit.residual_mm, index) for index, ct in enumerate(cts) if (fit := fit_axes(label_map, ct))]
    candidates = sorted(fits)[: min(_CANDIDATE_COUNT, (len(fits) + 2) // 3)]
    return candidates[random.integers(len(candidates))][1] if candidates else None
