"""Correcting a scan's pseudo-label by the labels of the same patient's other scans."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from abdomri.anatomy.kinds import MAJOR
from abdomri.errors import InputError
from abdomri.organs import FLARE_IDS, IGNORE_ID
from abdomri.scans.scan import Scan
from abdomri.selection.morphology import erode_mask, remove_thin_regions
from abdomri.selection.votes import OrganVotes, RegisteredLabels, collect_votes

_MIN_COMPARED_FRACTION = 1 / 3
"""Of an organ's own voxels. With less in the sources' field of view, its Dice is not meaningful."""
_MIN_CONTAINMENT = 0.85
"""The fraction of an organ's own voxels that must lie in the propagated organ, for that to extend it."""


class FusedLabels(NamedTuple):
    labels: Scan
    dropped_organs: list[str]
    """Those that disagree grossly. They are background in `labels`, and must be unlabelled in training."""


@dataclass(frozen=True, kw_only=True)
class LabelFusion:
    """Compare a scan's labels with those propagated from its patient's other scans, organ by organ.

    Args:
        max_sources: the number of other scans, those of the highest score, that vote on a scan's labels.
        min_pair_dice: a source is used only if the liver, kidneys and spleen have this mean Dice after registration.
        min_organ_dice: an organ with a lower Dice is dropped.
        min_thickness_mm: a disagreement at least this thick is ignored; a thinner one counts as registration error.
        volume_tolerance: a liver, kidney or spleen that is smaller than the propagated one by a larger factor is
            extended into it. With `None`, no organ is extended.
    """

    max_sources: int
    min_pair_dice: float
    min_organ_dice: float
    min_thickness_mm: float
    volume_tolerance: float | None

    def __post_init__(self) -> None:
        if self.max_sources < 1:
            raise InputError(f"max_sources is {self.max_sources}; it must be at least 1")
        if self.volume_tolerance is not None and self.volume_tolerance < 1:
            raise InputError(f"volume_tolerance is {self.volume_tolerance}; it must be at least 1, or null")

    def fuse_labels(self, labels: Scan, organ_names: Sequence[str], sources: Sequence[RegisteredLabels]) -> FusedLabels:
        """Return `labels`, which has our ids for `organ_names` and `IGNORE_ID`, as corrected by `sources`."""
        fused, dropped_organs = labels.array.copy(), []
        is_ignored = np.zeros(fused.shape, bool)
        for name, votes in collect_votes(labels, organ_names, sources).items():
            own_labels, organ_id = labels.array[votes.box], FLARE_IDS[name]
            dice = _compute_dice(own_labels, organ_id, votes)
            if dice is not None and dice < self.min_organ_dice:
                dropped_organs.append(name)
                continue
            is_missing, is_extra = votes.is_organ & (own_labels == 0), votes.is_other & (own_labels == organ_id)
            if name in MAJOR:
                extension = self._find_extension(own_labels, organ_id, votes, labels.grid.spacing)
                fused[votes.box][extension] = organ_id
                is_missing &= ~extension
            for disagreement in (is_missing, is_extra):
                is_ignored[votes.box] |= remove_thin_regions(disagreement, labels.grid.spacing, self.min_thickness_mm)
        for name in dropped_organs:
            fused[fused == FLARE_IDS[name]] = 0
        fused[is_ignored] = IGNORE_ID
        return FusedLabels(Scan(fused, labels.affine), dropped_organs)

    def _find_extension(self, labels: np.ndarray, organ_id: int, votes: OrganVotes, spacing: np.ndarray) -> np.ndarray:
        """Return the voxels that the organ gains, if it is a subset of the propagated organ.

        It gains the ignored voxels deep inside that, and the nearest background until the volumes agree. Volumes do
        not depend on the registration, so this also corrects a border that is consistently too tight.
        """
        is_own = (labels == organ_id) & votes.is_known
        own_count, shared_count = np.count_nonzero(is_own), np.count_nonzero(is_own & votes.is_organ)
        if self.volume_tolerance is None or shared_count <= _MIN_CONTAINMENT * own_count:
            return np.zeros_like(is_own)
        extension = (labels == IGNORE_ID) & erode_mask(votes.is_organ, spacing, self.min_thickness_mm)
        is_missing = votes.is_organ & (labels == 0)
        deficit = int((shared_count + np.count_nonzero(is_missing)) / self.volume_tolerance) - own_count
        if deficit > 0:
            distances = ndimage.distance_transform_edt(~(is_own | extension), sampling=spacing)
            extension |= is_missing & (distances <= np.partition(distances[is_missing], deficit - 1)[deficit - 1])
        return extension


def compute_pair_dice(labels: Scan, organ_names: Sequence[str], source: RegisteredLabels) -> float:
    """Return the mean Dice of the liver, kidneys and spleen that both scans show and label; 0 if there is none."""
    votes = collect_votes(labels, [name for name in organ_names if name in MAJOR], [source])
    scores = [_compute_dice(labels.array[own.box], FLARE_IDS[name], own) for name, own in votes.items()]
    return float(np.mean([score for score in scores if score is not None] or [0]))


def _compute_dice(labels: np.ndarray, organ_id: int, votes: OrganVotes) -> float | None:
    """Return the Dice over the voxels that both sides label, or `None` if those hold too little of the organ."""
    is_own, is_propagated = (labels == organ_id) & votes.is_known, votes.is_organ & (labels != IGNORE_ID)
    own_count, propagated_count = np.count_nonzero(is_own), np.count_nonzero(is_propagated)
    if not own_count + propagated_count or own_count < _MIN_COMPARED_FRACTION * np.count_nonzero(labels == organ_id):
        return None
    return float(2 * np.count_nonzero(is_own & is_propagated) / (own_count + propagated_count))
