"""Cutting a training patch: its place, rotation, scale and elastic deformation are one resampling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce

import numpy as np
import torch
from monai.transforms import Transform
from nibabel.eulerangles import euler2mat
from scipy.interpolate import CubicSpline
from torch.nn.functional import grid_sample, interpolate

from abdomri.bundle.device import beside
from abdomri.bundle.transforms import Item
from abdomri.scans.scan import Box

_KNOTS = (6, 5, 4)
_POINTS = (21, 17, 10)


@dataclass(frozen=True)
class Cut:
    box: Box
    """The part of the volume that the patch needs."""
    points: np.ndarray
    """(3, *_POINTS): where evenly spread points of the patch lie, as indices into that part."""
    size: tuple[int, ...]
    repeats: bool = False
    """Whether the volume repeats beyond its edges."""


@dataclass(frozen=True, kw_only=True)
class Cutter:
    """Draws where a patch lies. Angles are the largest about x, y and z, and `elastic_mm` the largest deviations."""

    patch_size: Sequence[int]
    spacing: Sequence[float]
    rotation_prob: float
    rotation_degrees: Sequence[float]
    scale_prob: float
    scale_range: Sequence[float]
    scale_slices: bool
    """Whether z is scaled too. nnU-Net warps such flat patches in the axial plane alone."""
    stretch: float = 0
    """The deviation of each axis's own scale from the common one."""
    elastic_prob: float
    elastic_mm: Sequence[float]
    overview_prob: float = 0
    overview_zoom: Sequence[int] | None = None
    """A share of the patches shows the whole body, shrunk by these factors, so that the network can locate organs."""

    def draw(self, random: np.random.Generator, shape: Sequence[int], around: np.ndarray | None) -> Cut:
        """A patch of a volume of `shape`: anywhere in it, or as nearly centred on the voxel `around` as fits."""
        size, last = np.array(self.patch_size), np.array(shape) - 1
        offsets = self._warp(random, self._offsets_mm) / np.reshape(self.spacing, (3, 1))
        if self.overview_zoom and random.random() < self.overview_prob:
            points = offsets * np.reshape(self.overview_zoom, (3, 1)) + random.uniform(0, last)[:, None]
            return Cut((slice(None),) * 3, points.reshape(3, *_POINTS), tuple(self.patch_size), repeats=True)

        slack = last + 1 - size
        lowest, highest = np.minimum(slack, 0), np.maximum(slack, 0)
        corner = random.integers(lowest, highest + 1) if around is None else (around - size // 2).clip(lowest, highest)
        points = offsets + (corner + (size - 1) / 2)[:, None]
        first, final = np.floor(points.min(axis=1)).clip(0, last), np.ceil(points.max(axis=1)).clip(0, last)
        box = tuple(slice(int(start), int(end) + 1) for start, end in zip(first, final, strict=True))
        return Cut(box, (points - first[:, None]).reshape(3, *_POINTS), tuple(self.patch_size))

    @cached_property
    def _offsets_mm(self) -> np.ndarray:
        """Evenly spread points (3, n) of the patch, from its center."""
        radii = (np.array(self.patch_size) - 1) / 2 * self.spacing
        return np.stack(np.meshgrid(*map(np.linspace, -radii, radii, _POINTS), indexing="ij")).reshape(3, -1)

    def _warp(self, random: np.random.Generator, mm: np.ndarray) -> np.ndarray:
        if random.random() < self.elastic_prob:
            field = random.normal(0, random.random() * np.array(self.elastic_mm), (*_KNOTS, 3))
            mm = mm + field.reshape(-1, 3).T.astype(np.float32) @ _compute_spline_matrix()
        if random.random() < self.scale_prob:  # as often larger as smaller
            scale = 1 + random.random() * (random.choice(self.scale_range) - 1)
            mm = mm * (scale * random.lognormal(0, self.stretch, (3, 1))) ** np.array([[1], [1], [self.scale_slices]])
        if random.random() < self.rotation_prob:
            angles = random.uniform(-1, 1, 3) * self.rotation_degrees
            mm = euler2mat(*np.radians(angles[::-1])) @ mm
        return mm


@cache
def _compute_spline_matrix() -> np.ndarray:
    """The matrix (knot count, point count) that interpolates values at the flattened knots to the flattened points."""
    matrices = [
        CubicSpline(np.linspace(0, 1, knots), np.eye(knots), bc_type="natural")(np.linspace(0, 1, points)).T
        for knots, points in zip(_KNOTS, _POINTS, strict=True)
    ]
    return reduce(np.kron, matrices).astype(np.float32)


class CutPatchd(Transform):
    """Resamples `image` and `label`, which hold the box of the item's `cut`, to the patch.

    Above and below the scan, the end slices repeat, as they do at inference.

    Args:
        padding_value: the intensity beside the scan. Left out, it is the minimum of `image`.
    """

    def __init__(self, *, padding_value: float | None = None) -> None:
        self.padding_value = padding_value

    def __call__(self, data: Item) -> Item:
        image, cut = data["image"], data["cut"]
        shape = np.array(image.shape[1:]).reshape(3, 1, 1, 1)
        points = beside(image, ((2 * cut.points + 1) / shape - 1)[::-1].copy())  # `grid_sample` wants z, y, x in ±1
        grid = interpolate(points[None], cut.size, mode="trilinear", align_corners=True)
        if cut.repeats:
            grid.add_(1).remainder_(2).sub_(1)
        grid[:, 0].clamp_(1 / image.shape[3] - 1, 1 - 1 / image.shape[3])
        grid, low = grid.movedim(1, -1), image.min() if self.padding_value is None else self.padding_value
        image = grid_sample((image - low)[None], grid, "bilinear", align_corners=False)[0].add_(low)
        label = grid_sample(data["label"][None].float(), grid, "nearest", align_corners=False)[0]
        return {**data, "image": image, "label": label.to(torch.uint8)}
