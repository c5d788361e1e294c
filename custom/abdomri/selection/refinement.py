"""Registering a patient's kept scans to each other, and fusing their pseudo-labels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from abdomri.selection.carrying import LabelledScan, find_rigid_transform, register_labels
from abdomri.selection.fusion import FusedLabels, LabelFusion, compute_pair_dice


class Refinement(NamedTuple):
    source_dice: dict[int, float]
    """The pair Dice of each source that was registered, by its index among the patient's scans."""
    fused: FusedLabels | None
    """`None` if no source agrees well enough."""


def refine_patient_labels(scans: Sequence[LabelledScan], fusion: LabelFusion) -> Iterator[Refinement]:
    """Yield the refinement of each of `scans`, which are sorted best first.

    Rigid registration is from the first scan to each other one, so its cost is linear in the number of scans.
    """
    from_first = [np.eye(4), *(find_rigid_transform(scans[0], scan.coarse_image)[1] for scan in scans[1:])]
    for target_index, target in enumerate(scans):
        source_dice, sources = {}, []
        for index in [index for index in range(len(scans)) if index != target_index][: fusion.max_sources]:
            rigid_transform = from_first[target_index] @ np.linalg.inv(from_first[index])
            source = register_labels(scans[index], rigid_transform, target.coarse_image)
            source_dice[index] = round(compute_pair_dice(target.labels, target.organ_names, source), 3)
            if source_dice[index] >= fusion.min_pair_dice:
                sources.append(source)
        fused = fusion.fuse_labels(target.labels, target.organ_names, sources) if sources else None
        yield Refinement(source_dice, fused)
