"""Removing stray islands from a mask, while the true pieces of a broken organ stay."""

from typing import NamedTuple

import cc3d
import numpy as np

from abdomri.anatomy.kinds import THIN
from abdomri.anatomy.voxels import Foreground, at_edge, box_of
from abdomri.organs import ORGANS
from abdomri.scans.scan import Grid, Scan

# A piece stays if it has this share of the main one's voxels, and lies this many mm or less from one that stays.
_SOLID_SHARE, _SOLID_GAP = 0.15, 10.0
_BROKEN_SHARE, _BROKEN_GAP = 0.03, 35.0
_MOST_PIECES = 16
CONFIDENCE_WEIGHTS = np.linspace(0, 1, 256) ** 32
"""A voxel's weight, indexed by 255 × its probability: 0.5 at a probability of 0.98."""


class CleanUp(NamedTuple):
    mask: Scan
    largest_share: dict[str, float]
    """The share of each organ's voxels that were in its main piece."""


def clean_up(mask: Scan, sureness: np.ndarray | None = None) -> CleanUp:
    """Each organ keeps its main piece, and the sizeable pieces near it.

    The main piece is the largest. Given `sureness`, 255 × each voxel's probability, only sure voxels count towards
    that, so that a large guess does not displace the organ.
    """
    voxels = Foreground(mask.array)
    if not voxels.ids.size:
        return CleanUp(mask, {})
    pieces = voxels.values(cc3d.connected_components(voxels.array, connectivity=26))
    sizes = np.bincount(pieces)
    claims = sizes if sureness is None else np.bincount(pieces, CONFIDENCE_WEIGHTS[voxels.values(sureness)])
    owners = np.zeros(len(sizes), voxels.ids.dtype)
    owners[pieces] = voxels.ids
    stray, shares = np.zeros(len(sizes), bool), {}
    for organ in ORGANS:
        own = np.flatnonzero(owners == organ.id)
        if own.size:
            own = own[np.argsort(-claims[own], kind="stable")]
            shares[organ.name] = float(sizes[own[0]] / sizes[own].sum())
            stray[own] = True
            own = own[sizes[own] >= _BROKEN_SHARE * sizes[own[0]]][:_MOST_PIECES]
            if own.size > 1:
                boxes = np.array([box_of(voxels.indices(pieces == piece)) for piece in own])
                own = own[_staying(boxes, sizes[own], mask.grid, thin=organ.name in THIN)]
            stray[own] = False
    return CleanUp(Scan(voxels.without(stray[pieces]), mask.affine), shares)


def without_islands(mask: Scan, sureness: np.ndarray | None = None) -> Scan:
    return clean_up(mask, sureness).mask


def _staying(boxes: np.ndarray, sizes: np.ndarray, grid: Grid, *, thin: bool) -> np.ndarray:
    """Which of an organ's pieces, with `boxes` (n, 2, 3), a chain of short gaps ties to the first."""
    between = boxes[:, None, 0] - boxes[None, :, 1] - 1
    gaps = np.linalg.norm(np.maximum(between, between.swapaxes(0, 1)).clip(0) * grid.spacing, axis=-1)
    edges = at_edge(boxes, grid.shape)
    may_join_outside = (edges[:, None] & edges[None]).any(axis=(2, 3))
    solid = (gaps <= _SOLID_GAP) & (sizes >= _SOLID_SHARE * sizes[0])
    ties = np.where(may_join_outside | thin, gaps <= _BROKEN_GAP, solid)
    staying = np.arange(len(sizes)) == 0
    for _ in sizes:
        staying |= ties[staying].any(axis=0)
    return staying
