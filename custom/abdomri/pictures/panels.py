"""Axial slices side by side, as a radiologist sees them: the patient's right on the left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from abdomri.files import atomic
from abdomri.organs import CLASSES, ORGANS
from abdomri.scans.intensity import rescaled
from abdomri.scans.scan import Scan

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Panel:
    """`image` (x, y) runs right and anterior, from 0 to 1. `labels`, on the same pixels, are drawn as outlines."""

    title: str
    image: np.ndarray
    labels: np.ndarray | None = None
    aspect: float = 1


def save_panels(path: Path, rows: Sequence[Sequence[Panel]], *, inches: float = 2) -> None:
    with atomic(path) as partial:
        panels_figure(rows, inches=inches).savefig(partial)


def panels_figure(rows: Sequence[Sequence[Panel]], *, inches: float = 2) -> "Figure":
    from matplotlib.figure import Figure

    tallest = max(panel.aspect * panel.image.shape[1] / panel.image.shape[0] for row in rows for panel in row)
    height = inches * float(np.clip(tallest, 0.5, 1)) + 0.2
    figure = Figure((inches * len(rows[0]), height * len(rows)), facecolor="black")
    figure.subplots_adjust(0, 0, 1, 1 - 0.25 / figure.get_figheight(), wspace=0.02, hspace=0.12)
    for row, cells in zip(rows, figure.subplots(len(rows), len(rows[0]), squeeze=False), strict=True):
        for panel, axes in zip(row, cells, strict=True):
            axes.imshow(panel.image[::-1, ::-1].T, cmap="gray", vmin=0, vmax=1, aspect=panel.aspect)
            axes.set_title(legible(panel.title), color="white", fontsize=9, pad=2, parse_math=False)
            axes.set_axis_off()
            for organ in ORGANS if panel.labels is not None else ():
                inside = np.equal(panel.labels, organ.id)[::-1, ::-1].T  # type: ignore[arg-type]
                if inside.any():
                    axes.contour(inside, [0.5], colors=organ.colour, linewidths=0.7)
    return figure


def outlined(image: Scan, masks: Mapping[str, Scan]) -> list[list[Panel]]:
    """A row for each telling slice of the first mask, with a panel for each mask. All lie on one grid."""
    image = rescaled(image).canonical()
    arrays = {title: mask.canonical().array for title, mask in masks.items()}
    width, depth, _ = image.grid.spacing
    return [  # copies, so that a figure keeps no volume alive
        [Panel(title, image.array[..., z].copy(), own[..., z].copy(), depth / width) for title, own in arrays.items()]
        for z in telling_slices(next(iter(arrays.values())))
    ]


def legible(text: str) -> str:
    """With a question mark for each byte of a file's name that could not be decoded, as in our tables."""
    return text.encode(errors="replace").decode()


def telling_slices(labels: np.ndarray) -> list[int]:
    """Two axial slices through the organs of `labels` (x, y, z), where small organs count as much as large ones."""
    areas = np.stack([np.bincount(plane.ravel(), minlength=CLASSES)[1:CLASSES] for plane in labels.T])
    if not areas.any():
        return [len(areas) // 3, 2 * len(areas) // 3]
    reached = (areas / areas.sum(axis=0).clip(1)).sum(axis=1).cumsum()
    return np.searchsorted(reached / reached[-1], [0.7, 0.35]).tolist()
