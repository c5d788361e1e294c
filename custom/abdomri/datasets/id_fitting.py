"""Finding swapped and shifted label ids: another numbering of the same regions fits a typical abdomen far better."""

import itertools
from collections.abc import Iterator

import numpy as np

from abdomri.organs import CLASSES, FLARE_IDS, ORGANS
from abdomri.scans.scan import Scan, label_boxes

# Of adults, in id order: the centroid in mm (right, anterior, superior), its standard deviation, and the volume in ml.
_TYPICAL = np.array(
    [
        [70, 20, 25, 16, 16, 18, 1600],  # liver
        [70, -30, -45, 16, 16, 22, 180],  # right kidney
        [-100, -35, 20, 16, 18, 22, 240],  # spleen
        [-15, 25, -20, 16, 12, 16, 80],  # pancreas
        [-10, -20, 10, 10, 12, 60, 100],  # aorta
        [20, 0, -10, 10, 12, 40, 80],  # inferior vena cava
        [35, -25, 10, 12, 12, 16, 5],  # right adrenal gland
        [-35, -15, 5, 12, 14, 16, 5],  # left adrenal gland
        [75, 50, -20, 20, 18, 24, 30],  # gallbladder
        [-10, -5, 80, 12, 16, 40, 17],  # esophagus
        [-40, 45, 20, 18, 18, 22, 320],  # stomach
        [20, 20, -50, 16, 12, 16, 65],  # duodenum
        [-70, -30, -40, 16, 16, 22, 180],  # left kidney
    ],
    float,
)
_PAIRS = [(FLARE_IDS[f"right {name}"], FLARE_IDS[f"left {name}"]) for name in ("kidney", "adrenal gland")]
_TRUNCATED_DEVIATION_MM = 35
_SITUS_INVERSUS_COST = 2
_MIN_GAIN = 5
"""By how much the cost of another numbering must be lower."""


def find_better_ids(labels: Scan) -> dict[int, int]:
    """Return, for each id in `labels` that seems wrong, the id that its region should have."""
    labels = labels.canonical()
    boxes = {id_: box for id_, box in label_boxes(labels.array).items() if id_ < CLASSES}
    if len(boxes) < 2:
        return {}
    regions = {id_: np.argwhere(labels.array[box] == id_) + [s.start for s in box] for id_, box in boxes.items()}
    centroids = np.array([voxels.mean(axis=0) for voxels in regions.values()]) @ labels.affine[:3, :3].T
    volumes_ml = np.array([len(voxels) for voxels in regions.values()]) * abs(np.linalg.det(labels.affine)) / 1000
    is_truncated = np.array(
        [[s.start == 0 or s.stop == n for s, n in zip(box, labels.array.shape, strict=True)] for box in boxes.values()]
    )
    candidates = np.array(list(_list_candidates(list(boxes))))
    mirrored_ids = np.arange(CLASSES)
    for right, left in _PAIRS:
        mirrored_ids[[right, left]] = left, right
    costs = np.minimum(
        _compute_costs(candidates, centroids, volumes_ml, is_truncated),
        _compute_costs(mirrored_ids[candidates], centroids * [-1, 1, 1], volumes_ml, is_truncated)
        + _SITUS_INVERSUS_COST,
    )
    best = int(costs.argmin())
    if costs[0] - costs[best] < _MIN_GAIN:
        return {}
    return {given: int(better) for given, better in zip(boxes, candidates[best], strict=True) if given != better}


def _list_candidates(ids: list[int]) -> Iterator[list[int]]:
    """Yield `ids`, each exchange of two ids, and, if `ids` are 1 to n, each set that a converter renumbers to them."""
    yield ids
    all_ids = [organ.id for organ in ORGANS]
    for first, second in itertools.combinations(all_ids, 2):
        if (first in ids and second in ids) or ((first, second) in _PAIRS and (first in ids or second in ids)):
            yield [{first: second, second: first}.get(id_, id_) for id_ in ids]
    if ids == all_ids[: len(ids)]:
        yield from map(list, itertools.combinations(all_ids, len(ids)))


def _compute_costs(
    candidates: np.ndarray, centroids: np.ndarray, volumes_ml: np.ndarray, is_truncated: np.ndarray
) -> np.ndarray:
    """Return a negative log-likelihood for each row of `candidates` (m, n), which gives an id to each of n regions.

    Args:
        centroids: (n, 3), in mm. Their common offset from the typical positions is fitted.
        is_truncated: (n, 3), whether the region reaches the edge of the scan along that axis.
    """
    typical = _TYPICAL[candidates - 1]
    deviations = np.hypot(typical[..., 3:6], _TRUNCATED_DEVIATION_MM * is_truncated)
    residuals = centroids - typical[..., :3]
    residuals -= np.average(residuals, axis=1, weights=deviations**-2, keepdims=True)
    log_ratios = np.log(volumes_ml / typical[..., 6])
    # A partly labelled or truncated organ is small, so only excess volume is strong evidence.
    volume_scores = log_ratios / np.where(log_ratios > 0, 0.6, np.where(is_truncated.any(axis=1), 4, 1.5))
    squared_distances = ((residuals / deviations) ** 2).sum(axis=2) + volume_scores**2
    return (6 * np.log1p(squared_distances / 8)).sum(axis=1)  # heavy tails, for displaced organs
