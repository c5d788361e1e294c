"""Each training's loss curves, size and settings."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import torch

from abdomri.files import read_csv, read_json
from abdomri.models.plan import PLAN, WEIGHTS
from abdomri.reports.drawing import BLUE, chart
from abdomri.reports.folder import StageFolder

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LOSSES = "losses.csv"


@dataclass(frozen=True)
class Training:
    stage: StageFolder
    curve: str | None
    terms: str | None
    """A chart of the loss's terms, where they were recorded."""
    parameters: int | None
    settings: dict[str, Any]
    """Those of its model's plan; none until it is finished."""

    @classmethod
    def of(cls, stage: StageFolder) -> Self:
        rows = list(read_csv(stage.folder / LOSSES))
        columns = {key: [float(row[key] or "nan") for row in rows] for key in (rows[0] if rows else ())}
        steps, loss = columns.pop("step", []), columns.pop("loss", [])
        plan, weights = stage.model / PLAN, stage.model / WEIGHTS
        return cls(
            stage,
            curve=chart(partial(_draw_loss, steps, loss)) if rows else None,
            terms=chart(partial(_draw_terms, steps, columns), width=7.4, legend=1.5) if columns else None,
            parameters=parameter_count(weights) if weights.exists() else None,
            settings=read_json(plan)["settings"] if plan.exists() else {},
        )


def parameter_count(weights: Path) -> int:
    """`DynUNet` lists each tensor under two names; it counts once."""
    tensors = torch.load(weights, map_location="cpu", weights_only=True).values()
    return sum({tensor.data_ptr(): tensor.numel() for tensor in tensors}.values())


def _draw_loss(steps: list[float], loss: list[float], axes: "Axes") -> None:
    axes.plot(steps, loss, color=BLUE, marker=".", markevery=[-1])
    axes.set(xlabel="step", ylabel="loss")


def _draw_terms(steps: list[float], terms: dict[str, list[float]], axes: "Axes") -> None:
    for name, values in terms.items():
        style = "--" if name.endswith("discriminator") else "-"
        axes.plot(steps, values, style, label=name.replace("_", " "), linewidth=1, marker=".", markevery=[-1])
    axes.set_yscale("symlog", linthresh=0.1, linscale=0.3)  # a term may be 0
    axes.yaxis.set_major_formatter("{x:g}")
    axes.set(xlabel="step", ylabel="loss, log scale", ylim=(0, None))
    axes.legend(loc="center left", bbox_to_anchor=(1.01, 0.45))
