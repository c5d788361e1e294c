"""Charts and pictures as `data:` addresses, which need no file beside the page."""

import base64
import io
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from abdomri.datasets.case import Case
from abdomri.datasets.labels import read_organs
from abdomri.errors import InputError
from abdomri.pictures.panels import legible, outlined, panels_figure
from abdomri.scans.io import read_image

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

BLUE, ORANGE = "#2563a8", "#d9822b"
_INK = "#56616e"
_STYLE: dict[Any, Any] = {
    "font.size": 8,
    "text.parse_math": False,
    "text.color": _INK,
    "axes.labelcolor": _INK,
    "axes.edgecolor": "#b9c1ca",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": _INK,
    "ytick.color": _INK,
    "legend.frameon": False,
    "legend.fontsize": 7,
    "lines.linewidth": 1.2,
    "svg.hashsalt": "abdomri",  # the same run gives the same page
}


class Picture(NamedTuple):
    address: str = ""
    problem: str = ""
    """Why there is no picture."""


def embedded(content: bytes, kind: str = "png") -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def chart(draw: Callable[["Axes"], None], *, width: float = 3.6, height: float = 2.1, legend: float = 0) -> str:
    """What `draw` puts on one pair of axes. Sizes are in inches; `legend` is left free on the right."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):
        figure = Figure((width, height))
        figure.subplots_adjust(0.55 / width, 0.42 / height, 1 - (0.2 + legend) / width, 1 - 0.15 / height)
        axes = figure.subplots()
        axes.locator_params(nbins=4)
        draw(axes)
        return embedded(_saved(figure, "svg", metadata={"Date": None, "Creator": None}), "svg+xml")


def scan_picture(
    name: str, cases: Sequence[Case], masks: Callable[[Case], Mapping[str, Case]], *, slices: int
) -> Picture:
    """The one of `cases` that a table calls `name`, under the label of each of its `masks`, which go by title."""
    named = [case for case in cases if legible(case["name"]) == name]
    if len(named) != 1:
        return Picture(problem=f"its datalist has {len(named)} scans of this name")
    try:
        image = read_image(Path(named[0]["image"]), named[0].get("volume"))
        labels = {
            title: read_organs(Path(mask["label"]), mask.get("labels"), on=image.grid)
            for title, mask in masks(named[0]).items()
        }
    except InputError as error:
        return Picture(problem=str(error))
    figure = panels_figure(outlined(image, labels)[-slices:], inches=2.7)
    return Picture(embedded(_saved(figure, "jpeg", pil_kwargs={"quality": 88, "subsampling": 0}), "jpeg"))


def _saved(figure: "Figure", kind: str, **options: Any) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=150, **options)
    return buffer.getvalue()
