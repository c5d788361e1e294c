"""Finding the one abdomen in a prediction, as its strongest cluster of neighboring organs.

Arrays have the axes of the working grid: right, anterior and superior.
"""

from dataclasses import dataclass

import cc3d
import numpy as np

from abdomri.anatomy.false_positives import is_informative
from abdomri.anatomy.islands import CONFIDENCE_WEIGHTS
from abdomri.anatomy.kinds import BELOW_LIVER_DOME, MAJOR, THORACIC, TUBES
from abdomri.anatomy.voxels import Foreground
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Box, Scan

# The largest gaps along x, y and z between a component's bounding box and its cluster's. In a thin slab, one kidney
# may be the other's only neighbor, whereas the remaining organs always lie between the large ones.
_OUTER_ORGAN_GAP_MM = (150, 80, 50)
_INNER_ORGAN_GAP_MM = (30, 60, 15)
_VENA_CAVA_BELOW_MM, _VENA_CAVA_ABOVE_MM = 100, 40
"""How far the inferior vena cava may extend beyond the other organs: to the iliac veins, and to the right atrium."""
_MAX_CANDIDATES, _MAX_SEEDS = 128, 8


def _make_lookup_table(organ_names: frozenset[str]) -> np.ndarray:
    return np.isin(np.arange(256), [FLARE_IDS[name] for name in organ_names])


_IS_OUTER = _make_lookup_table(MAJOR | TUBES | {"stomach"})
_IS_TUBULAR = _make_lookup_table(TUBES)
_IS_BELOW_LIVER_DOME = _make_lookup_table(BELOW_LIVER_DOME)


@dataclass(frozen=True, eq=False)
class Abdomen:
    box: Box
    """The bounding box of each organ's main component. Tubular organs do not extend it along z."""
    labels: Scan
    """The prediction without the components that do not belong to this abdomen."""


@dataclass(frozen=True, eq=False)
class _Components:
    organ_ids: np.ndarray
    weights: np.ndarray
    """Voxel counts, weighted by confidence."""
    bounds: np.ndarray
    """(n, 2, 3): the first indices, and those past the last."""
    spacing: np.ndarray

    def select(self, indices: np.ndarray) -> "_Components":
        return _Components(self.organ_ids[indices], self.weights[indices], self.bounds[indices], self.spacing)

    def find_neighbors(self, bounds: np.ndarray) -> np.ndarray:
        """Return whether each component is within its organ's largest gap of `bounds` (2, 3)."""
        gaps_mm = np.maximum(self.bounds[:, 0] - bounds[1], bounds[0] - self.bounds[:, 1]) * self.spacing
        limits_mm = np.where(_IS_OUTER[self.organ_ids, None], _OUTER_ORGAN_GAP_MM, _INNER_ORGAN_GAP_MM)
        return (gaps_mm <= limits_mm).all(axis=1)

    def find_conflicts(self, index: int) -> np.ndarray:
        """Return whether each component, together with the one at `index`, puts an organ above the liver's dome."""
        is_liver, is_lower = self.organ_ids == FLARE_IDS["liver"], _IS_BELOW_LIVER_DOME[self.organ_ids]
        bottoms, tops = self.bounds[:, :, 2].T
        return (is_liver[index] & is_lower & (bottoms > tops[index])) | (
            is_lower[index] & is_liver & (bottoms[index] > tops)
        )


@dataclass(frozen=True, eq=False)
class _Cluster:
    members: list[int]
    """Component indices, at most one for each organ."""
    bounds: np.ndarray


def find_abdomen(labels: Scan, confidence: np.ndarray) -> Abdomen | None:
    """Return the abdomen in `labels`, or `None` if it has only tubular organs or the network is untrained.

    A cluster's score is the sum of the square roots of its members' weights, so that several confident organs outweigh
    one large false positive. Only the aorta and the esophagus may continue beyond the abdomen.

    Args:
        labels: predicted organ ids.
        confidence: 255 × the probability of each voxel's label.
    """
    voxels = Foreground(labels.array)
    if _IS_TUBULAR[voxels.ids].all() or not is_informative(confidence):
        return None
    components, voxel_components = _measure_components(voxels, confidence, labels.grid.spacing)
    ranking = np.argsort(-components.weights, kind="stable")
    seeds = ranking[~_IS_TUBULAR[components.organ_ids[ranking]]][:_MAX_SEEDS]
    candidate_indices = np.union1d(ranking[:_MAX_CANDIDATES], seeds)
    candidates = components.select(candidate_indices)
    cluster = max(
        (_grow_cluster(candidates, seed) for seed in np.searchsorted(candidate_indices, seeds)),
        key=lambda cluster: np.sqrt(candidates.weights[cluster.members]).sum(),
    )

    is_kept = components.find_neighbors(cluster.bounds)
    for member in candidate_indices[cluster.members]:
        is_kept &= ~components.find_conflicts(member)
    for name in THORACIC:
        indices = np.flatnonzero(components.organ_ids == FLARE_IDS[name])
        is_kept[indices] = _find_chain(components.select(indices), cluster.bounds)
    array = voxels.without(~is_kept[voxel_components])
    _truncate_vena_cava(array, cluster.bounds, labels.grid.spacing[2])
    return Abdomen(tuple(map(slice, *cluster.bounds.tolist())), Scan(array, labels.affine))


def _measure_components(
    voxels: Foreground, confidence: np.ndarray, spacing: np.ndarray
) -> tuple[_Components, np.ndarray]:
    """Return the connected components, and the component index of each foreground voxel."""
    component_map = cc3d.connected_components(voxels.array, connectivity=26)
    voxel_components = voxels.values(component_map).astype(np.intp) - 1
    weights = np.bincount(voxel_components, CONFIDENCE_WEIGHTS[voxels.values(confidence)])
    organ_ids = np.zeros(len(weights), np.uint8)
    organ_ids[voxel_components] = voxels.ids
    extremes = np.array(cc3d.statistics(component_map, no_slice_conversion=True)["bounding_boxes"][1:], int)
    bounds = extremes.reshape(-1, 3, 2).swapaxes(1, 2) + np.array([[0], [1]])
    return _Components(organ_ids, weights, bounds, spacing), voxel_components


def _grow_cluster(components: _Components, seed: int) -> _Cluster:
    """Starting from `seed`, repeatedly add the strongest neighboring component of an organ that is not yet a member."""
    members, bounds = [seed], components.bounds[seed].copy()
    is_available = np.ones(len(components.weights), bool)
    while True:
        is_available &= components.organ_ids != components.organ_ids[members[-1]]
        is_available &= ~components.find_conflicts(members[-1])
        neighbors = np.flatnonzero(is_available & components.find_neighbors(bounds))
        if not neighbors.size:
            return _Cluster(members, bounds)
        member = int(neighbors[components.weights[neighbors].argmax()])
        members.append(member)
        axes = slice(2 if _IS_TUBULAR[components.organ_ids[member]] else 3)
        bounds[:, axes] = _merge_bounds(np.stack([bounds, components.bounds[member]]))[:, axes]


def _find_chain(components: _Components, bounds: np.ndarray) -> np.ndarray:
    """Return whether each component is connected to `bounds` by a sequence of neighboring components."""
    is_chained = np.zeros(len(components.weights), bool)
    while (neighbors := components.find_neighbors(bounds) & ~is_chained).any():
        is_chained |= neighbors
        bounds = _merge_bounds(np.concatenate([bounds[None], components.bounds[neighbors]]))
    return is_chained


def _merge_bounds(bounds: np.ndarray) -> np.ndarray:
    return np.stack([bounds[:, 0].min(axis=0), bounds[:, 1].max(axis=0)])


def _truncate_vena_cava(labels: np.ndarray, bounds: np.ndarray, slice_spacing: float) -> None:
    """Remove, in place, the voxels of the inferior vena cava that are too far below or above `bounds`."""
    start = max(0, bounds[0, 2] - int(_VENA_CAVA_BELOW_MM / slice_spacing))
    stop = bounds[1, 2] + int(_VENA_CAVA_ABOVE_MM / slice_spacing)
    for slices in (labels[..., :start], labels[..., stop:]):
        slices[slices == FLARE_IDS["inferior vena cava"]] = 0
