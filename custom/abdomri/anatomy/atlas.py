"""What the organs of the user's labelled CTs are like: volumes, extents, shapes and relative positions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from abdomri.anatomy.islands import without_islands
from abdomri.anatomy.kinds import HOLLOW, MAJOR, TUBES
from abdomri.anatomy.regions import Region, regions_of
from abdomri.errors import InputError
from abdomri.files import read_versioned, write_json
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan

ATLAS = Path("models", "anatomy.json")
FORMAT = 1
_SHAPES = {"centre": (3,), "centre_spread": (3,), "reach": (2, 3)}


@dataclass(frozen=True, eq=False)
class Norm:
    """One organ's medians, named as in `Region`. A spread is a standard deviation: in mm, or else of the logarithm."""

    ml: float
    """For a tube, that of a piece of the usual length. It is 0, for unknown, if an edge cut the organ in every CT."""
    ml_spread: float
    solidity: float
    solidity_spread: float
    centre: np.ndarray
    centre_spread: np.ndarray
    reach: np.ndarray

    @property
    def extent(self) -> np.ndarray:
        return self.reach.sum(axis=0)


@dataclass(frozen=True)
class Atlas:
    norms: dict[str, Norm]
    """Of each organ that some CT has."""

    @classmethod
    def of(cls, masks: Iterable[Scan]) -> Self:
        """From label maps with our ids, of which one is in memory at a time."""
        cts = [regions for mask in masks if (regions := regions_of(without_islands(mask)))]
        samples = {name: own for name in FLARE_IDS if (own := [ct[name] for ct in cts if name in ct])}
        reaches = {
            name: np.median([r.reach for r in _whole(name, own) or own], axis=0) for name, own in samples.items()
        }
        centres = _aligned([{name: region.whole_centre(reaches[name]) for name, region in ct.items()} for ct in cts])
        return cls({name: _norm(name, own, reaches[name], centres[name]) for name, own in samples.items()})

    @classmethod
    def read(cls, path: Path) -> Self:
        content = read_versioned(path, FORMAT)
        try:
            return cls({name: _parsed(entry) for name, entry in content["organs"].items()})
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path}: is no atlas of organs ({error!r})") from error

    def write(self, path: Path) -> None:
        organs = {
            name: {key: np.round(value, 4).tolist() for key, value in vars(norm).items()}
            for name, norm in self.norms.items()
        }
        write_json(path, {"format": FORMAT, "organs": organs})


def _parsed(entry: dict[str, Any]) -> Norm:
    values: dict[str, Any] = {
        key: np.array(value, float).reshape(_SHAPES[key]) if key in _SHAPES else float(value)
        for key, value in entry.items()
    }
    return Norm(**values)


def _whole(name: str, regions: Sequence[Region]) -> list[Region]:
    return [region for region in regions if name in TUBES or not region.cut.any()]


def _aligned(cts: Sequence[dict[str, np.ndarray]]) -> dict[str, np.ndarray]:
    """Each organ's centres (n, 3), with the CTs shifted onto each other by median polish, as their organs differ."""
    shifts = [np.median(list(ct.values()), axis=0) for ct in cts]
    for _ in range(8):
        centres = {
            name: np.array([ct[name] - shift for ct, shift in zip(cts, shifts, strict=True) if name in ct])
            for name in set().union(*cts)
        }
        usual = {name: np.median(own, axis=0) for name, own in centres.items()}
        shifts = [np.median([centre - usual[name] for name, centre in ct.items()], axis=0) for ct in cts]
    return centres


def _norm(name: str, regions: Sequence[Region], reach: np.ndarray, centres: np.ndarray) -> Norm:
    whole = _whole(name, regions)
    volumes = [region.ml * (reach[:, 2].sum() / region.extent[2] if name in TUBES else 1) for region in whole]
    solidities = [region.solidity for region in whole or regions]
    return Norm(
        ml=float(np.median(volumes or [0])),
        ml_spread=float(_spread(np.log(volumes or [1]), 0.6 if name in HOLLOW else 0.25 if name in MAJOR else 0.35)),
        solidity=float(np.median(solidities)),
        solidity_spread=float(_spread(np.log(solidities), 0.12 if name in MAJOR else 0.3)),
        centre=np.median(centres, axis=0),
        centre_spread=_spread(centres, (10, 10, 20 if name in TUBES else 12)),
        reach=reach,
    )


def _spread(samples: np.ndarray, floor: ArrayLike) -> np.ndarray:
    """How far the next patient will lie from the samples' median. Outliers do not widen it; few samples do."""
    deviation = 1.4826 * np.median(np.abs(samples - np.median(samples, axis=0)), axis=0)
    return np.maximum(deviation, floor) * np.sqrt(1 + 2 / len(samples))
