"""The clusters of the MRs' styles, and a CT drawn in each."""

from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from abdomri.reports.drawing import chart, embedded
from abdomri.synthesis.styles import Styles

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MAX_POINTS = 3000
_COLOURS = ("#4477aa", "#ee6677", "#228833", "#ccbb44", "#66ccee", "#aa3377", "#ee7733", "#777777")


@dataclass(frozen=True)
class Clusters:
    sizes: list[int]
    colours: list[str]
    plotted: int
    chart: str

    @classmethod
    def read(cls, path: Path) -> Self:
        styles = Styles.read(path)
        sizes = np.bincount(styles.clusters).tolist()
        colours = list(islice(cycle(_COLOURS), len(sizes)))
        shown = np.random.default_rng(0).permutation(len(styles.codes))[:_MAX_POINTS]
        draw = partial(_draw, _flattened(styles.codes[shown]), np.take(colours, styles.clusters[shown]))
        return cls(sizes, colours, len(shown), chart(draw, width=5.4, height=2.6))


@dataclass(frozen=True)
class StyledCT:
    name: str
    address: str

    @classmethod
    def first_in(cls, pictures: Path) -> Self | None:
        path = min(pictures.glob("[!.]*.png"), default=None)
        return cls(path.stem, embedded(path.read_bytes())) if path else None


def _flattened(codes: np.ndarray) -> np.ndarray:
    """(codes, 2), along the first two principal components. The added zeros are the second, if a code is one number."""
    centred = np.pad(codes - codes.mean(axis=0), [(0, 0), (0, 1)])
    return centred @ np.linalg.eigh(centred.T @ centred).eigenvectors[:, :-3:-1]


def _draw(points: np.ndarray, colours: np.ndarray, axes: "Axes") -> None:
    area = np.clip(6000 / len(points), 4, 16)
    axes.scatter(points[:, 0], points[:, 1], s=area, c=colours, alpha=0.8, linewidths=0, rasterized=True)
    axes.set(xlabel="principal component 1", ylabel="principal component 2", xticks=[], yticks=[])
