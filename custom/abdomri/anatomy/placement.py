"""Laying the atlas over the organs that were found, to see which are astray and which should be in view."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from nibabel.affines import apply_affine

from abdomri.anatomy.atlas import Atlas, Norm
from abdomri.anatomy.regions import Region
from abdomri.scans.scan import Grid

_CUBE = np.indices((9, 9, 9)).reshape(3, -1).T / 4.5 - 8 / 9
_BALL = 0.75 * _CUBE[np.linalg.norm(_CUBE, axis=1) < 1]  # an organ tapers, and its tips hold little
_NUDGES = 2 * np.vstack([np.zeros(3), np.eye(3), -np.eye(3)])  # in spreads


@dataclass(frozen=True, eq=False)
class Placement:
    shift: np.ndarray
    """From the atlas to the patient, in mm."""
    shift_spread: np.ndarray
    deviations: dict[str, np.ndarray]
    """How many spreads each organ lies from its place, along each axis."""
    misfit: np.ndarray
    """The negative log-likelihood of the deviations along each axis."""

    @classmethod
    def of(cls, regions: Mapping[str, Region], atlas: Atlas) -> Self:
        """The shift that suits most of the `regions`, which the atlas must know. Each axis is fitted alone."""
        pairs = [(region, atlas.norms[name]) for name, region in regions.items()]
        shifts = np.array([region.whole_centre(norm.reach) - norm.centre for region, norm in pairs])
        spreads = np.array([_centre_spread(region, norm) for region, norm in pairs])
        shift = np.median(shifts, axis=0)
        for _ in range(10):  # Student's t with 4 degrees of freedom, so that an organ astray moves no other
            weights = 5 / (4 + ((shifts - shift) / spreads) ** 2) / spreads**2
            shift = np.average(shifts, axis=0, weights=weights)
        deviations = (shifts - shift) / spreads
        misfit = 2.5 * np.log1p(deviations**2 / 4).sum(axis=0)
        return cls(shift, weights.sum(axis=0) ** -0.5, dict(zip(regions, deviations, strict=True)), misfit)

    def least_in_view(self, norm: Norm, grid: Grid) -> float:
        """The share of an organ that `grid` holds even if the organ lies unluckily. It is taken to be egg-shaped."""
        points = self.shift + norm.centre + _BALL * np.where(_BALL < 0, *norm.reach)
        nudges = _NUDGES * np.hypot(norm.centre_spread, self.shift_spread)
        indices = apply_affine(np.linalg.inv(grid.affine), points + nudges[:, None])
        return float(((indices > -0.5) & (indices < np.subtract(grid.shape, 0.5))).all(axis=-1).mean(axis=1).min())


def _centre_spread(region: Region, norm: Norm) -> np.ndarray:
    """A centre says less when it is that of a part of the organ, or of an enlarged one."""
    unseen = 1 - np.prod(np.minimum(region.extent / norm.extent, 1)[region.cut.any(axis=0)])
    play = 0.3 * unseen * norm.extent
    return np.sqrt(norm.centre_spread**2 + play**2 + (0.2 * (region.extent - norm.extent).clip(0)) ** 2)
