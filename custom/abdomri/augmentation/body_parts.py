"""Procedural chests, pelvises, legs and heads, so that training also covers anatomy without abdominal organs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from monai.transforms import RandomizableTransform
from torch.nn.functional import interpolate

from abdomri.augmentation.base import apply_lookup_table, sample_smooth_field
from abdomri.augmentation.tissues import AIR, BONE, FLUID, encode_tissue
from abdomri.bundle.device import beside
from abdomri.bundle.transforms import Item
from abdomri.organs import IGNORE_ID

Vector = Sequence[float] | np.ndarray
Random = np.random.RandomState

_AIR, _FAT, _MUSCLE = encode_tissue(AIR, -125), encode_tissue(0, -100), encode_tissue(0, 52)
_GLAND, _BLOOD, _FLUID = encode_tissue(0, 100), encode_tissue(0, 175), encode_tissue(FLUID, 10)
_MARROW, _CORTEX, _AORTA = encode_tissue(BONE, 170), encode_tissue(BONE, 260), encode_tissue(0, 205)
_LONG = 2000
"""The radius in mm that turns an ellipsoid into a cylinder."""


class Ellipsoid(NamedTuple):
    """`center` and `radii` are in mm (right, anterior, superior). `wall` is the tissue code of its outer `wall_mm`."""

    center: Vector
    radii: Vector
    tissue: int
    wall: int = _FAT
    wall_mm: float = 0


class RandBodyPartd(RandomizableTransform):
    """Replaces the tissue codes of a CT by a body part outside the abdomen, whose label is background.

    The thoracic aorta is ignored in the loss, since datasets differ in how far they label it.

    Args:
        spacing: the voxel size (x, y, z) in mm.
    """

    def __init__(self, *, prob: float, spacing: Sequence[float]) -> None:
        super().__init__(prob)
        self.spacing = np.array(spacing)

    def __call__(self, data: Item) -> Item:
        if self.R.rand() >= self.prob:
            return data
        generate = (_generate_chest, _generate_pelvis, _generate_legs, _generate_head)[
            self.R.choice(4, p=[0.4, 0.3, 0.2, 0.1])
        ]
        codes = self._rasterize(list(generate(self.R)), data["image"])
        label = (codes == _AORTA).to(torch.uint8) * IGNORE_ID
        texture = (
            sample_smooth_field(self.R, codes, np.array(codes.shape[1:]) // 3 + 2).mul_(1.5).round_().clamp_(-2, 2)
        )
        return {**data, "image": codes + texture * (codes != _AIR), "label": label, "organ_voxels": {}}

    def _rasterize(self, ellipsoids: Sequence[Ellipsoid], like: torch.Tensor) -> torch.Tensor:
        """Tissue codes in the shape of `like`. Later ellipsoids cover earlier ones, and all are warped together."""
        shape = np.array(like.shape[1:])
        extent, origin = shape * self.spacing * self.R.uniform(0.85, 1.2, 3), self.R.normal(0, (35, 20, 50))
        knot_counts = np.ceil(extent / 45).astype(int) + 2
        knots = np.stack(np.meshgrid(*map(np.linspace, -extent / 2, extent / 2, knot_counts), indexing="ij"))
        knots += origin.reshape(3, 1, 1, 1) + self.R.normal(0, 5, knots.shape)
        points = interpolate(beside(like, knots[None]), like.shape[1:], mode="trilinear", align_corners=True)[0]
        monomials = torch.cat([points.square(), points, torch.ones_like(like)]).flatten(1)

        centers, radii, tissues = [], [], [_AIR]
        for ellipsoid in ellipsoids:
            layers = [(0, ellipsoid.wall)] * (ellipsoid.wall_mm > 0) + [(ellipsoid.wall_mm, ellipsoid.tissue)]
            for depth_mm, tissue in layers:
                centers.append(ellipsoid.center)
                radii.append(np.maximum(np.subtract(ellipsoid.radii, depth_mm), 1))
                tissues.append(tissue)
        weights, center_array = np.array(radii, float) ** -2, np.array(centers)
        constants = (weights * center_array**2).sum(axis=1, keepdims=True)
        coefficients = beside(like, np.hstack([weights, -2 * weights * center_array, constants]))
        order = torch.arange(1, len(tissues), device=like.device, dtype=torch.uint8)[:, None]
        topmost = [((coefficients @ chunk < 1) * order).amax(dim=0) for chunk in monomials.split(2**19, dim=1)]
        return apply_lookup_table(np.array(tissues), torch.cat(topmost).view(like.shape))


def _generate_trunk(random: Random, radii: Vector, center: Vector = (0, 0, 0), muscle_count: int = 14) -> Iterator:
    """Subcutaneous fat around muscles that are separated by fat. `radii` are the inner (x, y) radii in mm."""
    yield Ellipsoid(center, (*np.add(radii, random.uniform(4, 25)), _LONG), _FAT, _MUSCLE, 1.5)
    yield Ellipsoid(center, (*np.multiply(radii, 0.85), _LONG), _MUSCLE)
    for angle in random.uniform(0, 2 * np.pi, muscle_count):
        size = min(radii) * random.uniform(0.2, 0.5, 2)
        offset = np.subtract(radii, size) * [np.cos(angle), np.sin(angle)]
        muscle_center = np.add(center, [*offset, random.uniform(-120, 120)])
        yield Ellipsoid(muscle_center, (*size, random.uniform(60, 200)), _MUSCLE, _FAT, random.uniform(0.5, 4))


def _generate_limb(random: Random, x: float, radius: float) -> Iterator[Ellipsoid]:
    y = random.normal(0, 10)
    yield from _generate_trunk(random, (radius, radius * random.uniform(0.9, 1.15)), (x, y, 0), muscle_count=8)
    yield Ellipsoid((x, y + radius / 6, 0), (14, 14, _LONG), random.choice([_FAT, _MARROW]), _CORTEX, 5)
    yield Ellipsoid((x * 0.75, y, 0), (7, 7, _LONG), _BLOOD, _FAT, 3)


def _generate_spine(random: Random, y: float, radius: float) -> Iterator[Ellipsoid]:
    yield Ellipsoid((0, y, 0), (radius, radius, _LONG), _MARROW, _CORTEX, 2)
    for z in np.arange(-150, 150, 27) + random.uniform(0, 27):
        yield Ellipsoid((0, y, z), (radius * 1.1, radius * 1.1, 4), _GLAND)
    yield Ellipsoid((0, y - radius - 9, 0), (8, 8, _LONG), _MUSCLE, _FLUID, 3)


def _generate_chest(random: Random) -> Iterator[Ellipsoid]:
    for side in (-1, 1):
        yield from _generate_limb(random, side * random.uniform(190, 220), random.uniform(30, 45))
    yield from _generate_trunk(random, (155, 105))
    yield Ellipsoid((0, 10, -40), (40, 70, 170), _FAT)
    for side in (-1, 1):
        yield Ellipsoid((side * 75, -3, -70), (58, 82, random.uniform(170, 210)), _AIR)
        yield Ellipsoid((side * 140, -10, 150), (24, 24, 24), _MARROW, _CORTEX, 2)
    heart = np.array([-20, 35, -60]) + random.normal(0, 8, 3)
    yield Ellipsoid(heart, random.uniform(0.85, 1.2) * np.array([68, 54, 58]), _GLAND, _FAT, random.uniform(1, 6))
    for offset in ((-25, 5, -10), (15, 20, -12), (38, -10, 0), (0, -28, 22)):
        yield Ellipsoid(heart + offset, random.uniform(17, 30, 3), _BLOOD, _GLAND, 2)
    yield Ellipsoid((-18, 15, 10), (14, 25, 35), _BLOOD)
    yield Ellipsoid((30, 10, 40), (9, 9, 70), _BLOOD)
    yield Ellipsoid((0, -12, 130), (9, 9, 110), _AIR, _MUSCLE, 2)
    yield Ellipsoid((8, 25, 20), (15, 15, 55), _AORTA)
    yield Ellipsoid((-24, -42, -100), (13, 13, 170), _AORTA)
    yield from _generate_spine(random, -55, 16)


def _generate_pelvis(random: Random) -> Iterator[Ellipsoid]:
    yield from _generate_trunk(random, (165, 105), muscle_count=18)
    for side in (-1, 1):
        yield Ellipsoid((side * 100, -50, -30), (65, 48, 95), _MUSCLE, _FAT, 4)
        yield Ellipsoid((side * 85, -5, 40), (16, 60, 80), _MARROW, _CORTEX, 2)
        yield Ellipsoid((side * 90, 10, -50), (25, 25, 25), _MARROW, _CORTEX, 3)
    yield Ellipsoid((0, 15, 50), (72, 78, 140), _FAT)
    yield Ellipsoid((0, -70, 50), (45, 16, 70), _MARROW, _CORTEX, 2)
    for _ in range(16):
        center, content = random.normal((0, 30, 80), (35, 22, 35)), random.choice([_AIR, _FLUID, _GLAND, _MUSCLE])
        yield Ellipsoid(center, random.uniform(9, 28, 3), content, _GLAND, 3)
    for side in (-1, 1):
        yield Ellipsoid((side * 58, 15, 0), (7, 7, 200), _BLOOD)
    yield Ellipsoid((0, -42, -30), (18, 18, 70), random.choice([_AIR, _MUSCLE]), _GLAND, 4)
    yield Ellipsoid((0, -5, random.uniform(-70, 10)), random.uniform(18, 40, 3), _GLAND)
    yield Ellipsoid((0, 42, -25), random.uniform(0.5, 1.2) * np.array([48, 40, 45]), _FLUID, _MUSCLE, 3)


def _generate_legs(random: Random) -> Iterator[Ellipsoid]:
    radius = random.uniform(42, 85)
    for side in (-1, 1):
        yield from _generate_limb(random, side * (radius + random.uniform(12, 35)), radius)


def _generate_head(random: Random) -> Iterator[Ellipsoid]:
    yield from _generate_trunk(random, (48, 48), (0, -10, -100), muscle_count=8)
    yield from _generate_spine(random, -10, 11)
    yield Ellipsoid((0, 35, -25), (58, 62, 65), _MUSCLE, _FAT, 8)
    yield Ellipsoid((0, 0, 200), (150, 150, 110), _AIR)
    yield Ellipsoid((0, 0, 50), (78, 98, 75), _CORTEX, _FAT, 5)
    yield Ellipsoid((0, 0, 52), (67, 87, 63), _GLAND, _FLUID, 3)
    for side in (-1, 1):
        yield Ellipsoid((side * 12, 0, 55), (7, 32, 10), _FLUID)
        yield Ellipsoid((side * 32, 78, 5), (16, 16, 16), _FLUID, _FAT, 4)
        yield Ellipsoid((side * 22, 65, -25), (14, 16, 16), _AIR)
