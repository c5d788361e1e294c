"""What a round kept and dropped of its model-labelled masks, and why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Self

from abdomri.datasets.datalist import DATALIST
from abdomri.files import read_csv
from abdomri.reports.drawing import BLUE, ORANGE, Picture, chart, scan_picture
from abdomri.reports.folder import StageFolder, cases_in
from abdomri.selection import carrier, selector

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MAX_REASONS = 4
_MEASURES = {"size": "size of the mask, KB", "score": "plausibility of the anatomy"}


class Mask(NamedTuple):
    """A row of `selection.csv`."""

    name: str
    size: float
    score: float | None
    kept: bool
    reason: str
    doubtful_organs: str

    @classmethod
    def of(cls, row: dict[str, str]) -> Self:
        score = float(row["score"]) if row["score"] else None
        return cls(
            row["scan"], float(row["size_kb"]), score, row["kept"] == "True", row["reason"], row["doubtful_organs"]
        )

    @property
    def cause(self) -> str:
        """The reason without its figure, as the size limit differs from scan to scan."""
        return "Under the size limit." if self.reason.startswith("under ") else self.reason


@dataclass(frozen=True)
class Selection:
    stage: StageFolder
    kept: int
    dropped: int
    carried: int
    """Scans that were given the labels of their patient's best one."""
    corrected: int
    """Kept scans whose labels were fused with those of their patient's other scans."""
    reasons: list[tuple[str, int]]
    histograms: list[str]
    examples: list[tuple[Mask, Picture]]

    @classmethod
    def of(cls, stage: StageFolder) -> Self:
        rows = map(Mask.of, read_csv(stage.folder / selector.TABLE))
        masks = sorted(rows, key=lambda mask: (mask.score or 0, mask.size), reverse=True)
        kept, dropped = ([mask for mask in masks if mask.kept is wanted] for wanted in (True, False))
        measures = [name for name in _MEASURES if masks and getattr(masks[0], name) is not None]
        cases = cases_in(stage.folder.with_name("pseudo_labels") / DATALIST)
        carrying = stage.folder.with_name("carried") / carrier.TABLE
        used_rows = [row for row in read_csv(carrying) if row["used"] == "True"] if carrying.exists() else []
        return cls(
            stage,
            kept=len(kept),
            dropped=len(dropped),
            carried=sum(row.get("kept") != "True" for row in used_rows),
            corrected=len({row["scan"] for row in used_rows if row.get("kept") == "True"}),
            reasons=_commonest(Counter(mask.cause for mask in dropped)),
            histograms=[chart(partial(_draw, name, kept, dropped)) for name in measures],
            examples=[
                (mask, scan_picture(mask.name, cases, lambda case: {"model-labelled": case}, slices=1))
                for group in (kept, dropped)
                for mask in group[:1] + group[1:][-1:]
            ],
        )


def _commonest(causes: Counter[str]) -> list[tuple[str, int]]:
    common = causes.most_common(_MAX_REASONS)
    others = causes.total() - sum(count for _, count in common)
    return [*common, ("Other reasons.", others)] if others else common


def _draw(measure: str, kept: Sequence[Mask], dropped: Sequence[Mask], axes: "Axes") -> None:
    values = [[getattr(mask, measure) for mask in group] for group in (kept, dropped)]
    span = (0, 1) if measure == "score" else None
    axes.hist(
        values,
        bins=20,
        range=span,
        stacked=True,
        histtype="stepfilled",
        color=[BLUE, ORANGE],
        label=["kept", "dropped"],
    )
    axes.locator_params("y", integer=True)
    axes.set(xlabel=_MEASURES[measure], ylabel="scans")
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.96), ncols=2, borderpad=0)
