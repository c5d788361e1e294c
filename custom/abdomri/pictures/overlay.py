"""A mask on its scan in three planes, as a radiologist sees them, with the patient's sides marked."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from PIL import Image, PngImagePlugin

from abdomri.files import atomic
from abdomri.organs import CLASSES, ORGANS
from abdomri.scans.intensity import robust_range
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan, label_boxes

_PLANES = {"axial": (2, "RLAP"), "coronal": (1, "RLSI"), "sagittal": (0, "APSI")}
"""The axis that each cuts, and the marks at its left, right, top and bottom."""
_OUTWARDS = np.array([(-1, 0), (1, 0), (0, 1), (0, -1)])
_MARK: dict[str, Any] = {"color": "white", "size": 13, "ha": "center", "va": "center"}
_TINTS = np.array([(0, 0, 0, 0), *((*organ.rgb, 115) for organ in ORGANS)], np.uint8)
_KEY = "Comment"


def write(path: Path, mask: Scan, *, source: Path, volume: str | None = None) -> None:
    """`mask` lies on the grid that `source` is read on. The picture has nothing else from its header."""
    canvas = FigureCanvasAgg(figure_of(read_image(source, volume), mask.array))
    canvas.draw()
    picture, text = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB"), PngImagePlugin.PngInfo()
    text.add_text(_KEY, _signature(picture))
    with atomic(path) as partial:
        picture.save(partial, "PNG", pnginfo=text)


def is_unedited(path: Path) -> bool:
    with Image.open(path) as picture:
        return _KEY in picture.info and picture.info[_KEY] == _signature(picture)


def _signature(picture: Image.Image) -> str:
    return f"abdomri overlay {zlib.crc32(picture.tobytes()):08x}"


def figure_of(scan: Scan, labels: np.ndarray) -> Figure:
    """The planes are the scan's own that lie nearest to the patient's."""
    scan, labels = scan.canonical(), Scan(labels, scan.affine).canonical().array
    figure = Figure((15, 5.8), dpi=100, facecolor="black")
    figure.subplots_adjust(0.025, 0.16, 0.975, 0.88, wspace=0.16)
    window = robust_range(scan)
    for axes, (title, (axis, marks)) in zip(figure.subplots(1, 3), _PLANES.items(), strict=True):
        cut = (slice(None),) * axis + (_fullest_slice(labels, axis),)
        across, up = np.delete(scan.grid.spacing, axis)
        _draw(axes, scan.array[cut], labels[cut], window, aspect=up / across)
        for mark, outwards in zip(marks, _OUTWARDS, strict=True):
            axes.annotate(mark, (1 + outwards) / 2, 10 * outwards, "axes fraction", "offset points", **_MARK)
        figure.text(axes.get_position().intervalx.mean(), 0.96, title, color="silver", size=13, ha="center")
    organs = [ORGANS[label - 1] for label in label_boxes(labels)]
    handles = [Patch(color=organ.colour, label=organ.name) for organ in organs]
    figure.legend(handles=handles, loc="lower center", ncols=7, frameon=False, labelcolor="white")
    figure.text(0.995, 0.01, "model-labelled" if organs else "no organ was found", color="silver", ha="right")
    return figure


def _draw(axes: Axes, image: np.ndarray, labels: np.ndarray, window: tuple[float, float], *, aspect: float) -> None:
    """Both axes of a plane run towards right, anterior or superior. The first is drawn leftwards, the second up."""
    axes.imshow(image[::-1].T, cmap="gray", vmin=window[0], vmax=window[1], origin="lower", interpolation="bilinear")
    axes.imshow(_TINTS[labels[::-1].T], origin="lower", interpolation="nearest", aspect=aspect)
    axes.set_axis_off()
    axes.apply_aspect()


def _fullest_slice(labels: np.ndarray, axis: int) -> int:
    """Where the most organs show, each counting by the root of its share of its own largest section."""
    areas = np.stack([np.bincount(plane.ravel(), minlength=CLASSES)[1:] for plane in np.moveaxis(labels, axis, 0)])
    return int(np.sqrt(areas / areas.max(axis=0).clip(1)).sum(axis=1).argmax()) if areas.any() else len(areas) // 2
