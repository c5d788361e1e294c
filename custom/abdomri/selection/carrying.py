"""Propagating labels from one scan of a patient to another."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from abdomri.organs import FLARE_IDS, IGNORE_ID
from abdomri.scans.cropping import around_body, without_padding
from abdomri.scans.intensity import rescaled
from abdomri.scans.resampling import resample_image, resample_labels, working_grid
from abdomri.scans.scan import Grid, Scan
from abdomri.selection.organ_registration import register_organs
from abdomri.selection.overlap import edge_agreement, within
from abdomri.selection.registration import alignments
from abdomri.selection.votes import RegisteredLabels, collect_votes

_SPACING = (4.0, 4.0, 4.0)


class LabelledScan(NamedTuple):
    """What registration needs of a scan and its pseudo-label."""

    coarse_image: Scan
    labels: Scan
    """With our ids and `IGNORE_ID`, on the scan's grid."""
    organ_names: Sequence[str]
    field_of_view: Grid
    """The scan's grid without its padding."""

    @classmethod
    def from_image(cls, image: Scan, labels: Scan, organ_names: Sequence[str]) -> "LabelledScan":
        return cls(_downsample_image(image), labels, organ_names, without_padding(image).grid)


class Carried(NamedTuple):
    image: Scan
    """The part of the target that the source covers. What lies beyond is unknown, and must not pass for background."""
    labels: Scan
    agreement: float
    flipped_agreement: float
    """With the target turned head to foot. Vessels and the body wall agree either way, so the two are compared."""


def carry(source: LabelledScan, target: Scan) -> Carried | None:
    """The source's labels on `target`, by the alignment whose edges agree best; `None` if the scans never overlap."""
    fixed = _downsample_image(target)
    agreement, transform = find_rigid_transform(source, fixed)
    image = within(target, Grid(source.field_of_view.shape, transform @ source.field_of_view.affine))
    if image is None:
        return None
    flipped_agreement, _ = find_rigid_transform(source, Scan(fixed.array[..., ::-1], fixed.affine))
    labels = _resample_organs(register_labels(source, transform, fixed), image.grid)
    return Carried(image, labels, agreement, flipped_agreement)


def find_rigid_transform(source: LabelledScan, coarse_target: Scan) -> tuple[float, np.ndarray]:
    """Return the best edge agreement, and its transform (4, 4) from the source to the target."""
    image = source.coarse_image
    fits = [
        (edge_agreement(_move_scan(image, transform), _move_scan(source.labels, transform), coarse_target), transform)
        for transform in alignments(image, coarse_target)
    ]
    return max(fits, key=lambda fit: fit[0], default=(0.0, np.eye(4)))


def register_labels(source: LabelledScan, rigid_transform: np.ndarray, coarse_target: Scan) -> RegisteredLabels:
    """Move the source's labels by `rigid_transform`, then register each organ."""
    labels = _move_scan(resample_labels(source.labels, source.field_of_view), rigid_transform)
    transforms = register_organs(_move_scan(source.coarse_image, rigid_transform), labels, coarse_target)
    return RegisteredLabels(labels, source.organ_names, transforms)


def _resample_organs(source: RegisteredLabels, grid: Grid) -> Scan:
    labels = Scan(np.zeros(grid.shape, np.uint8), grid.affine)
    for name, votes in collect_votes(labels, list(source.organ_names), [source]).items():
        labels.array[votes.box][votes.is_organ] = FLARE_IDS[name]
    labels.array[resample_labels(source.labels, grid).array == IGNORE_ID] = IGNORE_ID
    return labels


def _downsample_image(scan: Scan) -> Scan:
    body = rescaled(around_body(scan, margin_mm=10))
    return resample_image(body, working_grid(body.grid, _SPACING))


def _move_scan(scan: Scan, transform: np.ndarray) -> Scan:
    return Scan(scan.array, transform @ scan.affine)
