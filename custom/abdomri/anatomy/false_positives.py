"""Finding predicted organs that are probably not in the scan, from the network's confidence in them.

Each threshold is relative to the same prediction's other probabilities, so that a model that is uncertain of every
organ loses none.
"""

from collections.abc import Mapping

import numpy as np

from abdomri.anatomy.atlas import Atlas
from abdomri.anatomy.findings import compute_shape_deviation
from abdomri.anatomy.kinds import MAJOR
from abdomri.anatomy.regions import Region

_RESECTABLE = MAJOR - {"liver"}
"""Not the gallbladder: a contracted one is as small and as uncertain as a false one."""
_MIN_RATIO_TO_MAJOR_ORGANS = 0.92
_MIN_MAJOR_ORGAN_PROBABILITY = 0.93
"""Below it, the model is weak or the scan is poor, and a real organ's probability varies by more than that ratio."""
_MIN_RATIO_TO_SCAN = 0.9
_MAX_UNCERTAINTY_RATIO, _MIN_UNCERTAINTY = 2.4, 0.02
_MAX_UNCERTAINTY_RATIO_IF_IRREGULAR, _IRREGULAR_SHAPE_DEVIATION = 1.3, 2.2
_MIN_VISIBLE_FRACTION = 0.4


def is_informative(confidence: np.ndarray) -> bool:
    """Return whether the mean of `confidence`, 255 × each voxel's probability, is over a half, unlike at random."""
    return bool(confidence.mean() > 255 / 2)


def find_resected_organs(
    *, probabilities: Mapping[str, float], volumes_ml: Mapping[str, float], truncated: set[str], atlas: Atlas
) -> set[str]:
    """Return the predicted spleen or kidneys that are likely to be other tissue after a resection.

    Such a prediction is smaller than the atlas's median, and much less confident than the other major organs, which
    must be confident themselves.

    Args:
        probabilities: the mean probability of each predicted organ.
        volumes_ml: the volume of each predicted organ.
        truncated: the organs that touch the scan's edge. They are never returned: an organ's tip is uncertain too.
        atlas: the statistics of the model's training scans.
    """
    major_organs = MAJOR & probabilities.keys()
    resected = set()
    for name in (_RESECTABLE & probabilities.keys() & atlas.norms.keys()) - truncated:
        others = [probabilities[other] for other in major_organs - {name}]
        reference = np.median(others or [0])
        is_uncertain = probabilities[name] < _MIN_RATIO_TO_MAJOR_ORGANS * reference
        if reference >= _MIN_MAJOR_ORGAN_PROBABILITY and is_uncertain and volumes_ml[name] < atlas.norms[name].ml:
            resected.add(name)
    return resected


def find_unconfirmed_organs(
    *,
    probabilities: Mapping[str, float],
    regions: Mapping[str, Region],
    visible_fractions: Mapping[str, float],
    atlas: Atlas,
) -> set[str]:
    """Return the spleen or kidneys whose uncertainty, 1 - probability, is several times the other major organs'.

    This is weaker evidence than `find_resected_organs` needs, and holds for organs of any size or at the scan's edge.
    For an organ of irregular shape, a lower ratio suffices.

    Args:
        probabilities: the mean probability of each predicted organ.
        regions: the measurements of each predicted organ.
        visible_fractions: the fraction of each organ that is expected inside the scan. A tip is always uncertain.
        atlas: the statistics of the model's training scans.
    """
    uncertainties = {name: 1 - probabilities[name] for name in MAJOR & probabilities.keys()}
    unconfirmed = set()
    for name in _RESECTABLE & uncertainties.keys() & atlas.norms.keys():
        others = [uncertainty for other, uncertainty in uncertainties.items() if other != name]
        is_visible = others and visible_fractions.get(name, 0) >= _MIN_VISIBLE_FRACTION
        is_irregular = compute_shape_deviation(regions[name], atlas.norms[name]) > _IRREGULAR_SHAPE_DEVIATION
        max_ratio = _MAX_UNCERTAINTY_RATIO_IF_IRREGULAR if is_irregular else _MAX_UNCERTAINTY_RATIO
        if is_visible and uncertainties[name] > max_ratio * max(np.median(others), _MIN_UNCERTAINTY):
            unconfirmed.add(name)
    return unconfirmed


def find_uncertain_organs(probabilities: Mapping[str, float], scan_probability: float) -> set[str]:
    """Return the organs whose mean probability is well below `scan_probability`, the mean over all voxels."""
    return {name for name, probability in probabilities.items() if probability < _MIN_RATIO_TO_SCAN * scan_probability}
