"""A table of scores, its summary, and their CSV files."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from abdomri.files import write_csv
from abdomri.organs import ORGANS, Organ
from abdomri.scoring.metrics import Score

_STATISTICS = ("cases", "mean", "deviation", "min", "q1", "median", "q3", "max")


@dataclass
class ScoreTable:
    rows: dict[str, dict[Organ, Score]] = field(default_factory=dict)
    """By case; an organ that the case's dataset does not label has no score."""
    missing: list[str] = field(default_factory=list)
    """The cases that had no prediction, and so scored 0."""
    notes: list[str] = field(default_factory=list)
    """Lines that are printed below the table."""

    def columns(self) -> dict[str, np.ndarray]:
        """(cases, 2) DSC and NSD of each scored organ, then each case's mean over its organs."""
        by_organ = {organ.name: [row[organ] for row in self.rows.values() if organ in row] for organ in ORGANS}
        means = [np.mean(list(row.values()), axis=0) for row in self.rows.values() if row]
        return {name: np.array(scores) for name, scores in by_organ.items() if scores} | {"mean": np.array(means)}

    def write(self, path: Path) -> None:
        """Write the challenge's columns to `path`, and the summary beside it."""
        cells = [(organ, metric) for metric in Score._fields for organ in ORGANS]
        rows = [
            [name, *(round(getattr(row[organ], metric), 4) if organ in row else "" for organ, metric in cells)]
            for name, row in self.rows.items()
        ]
        write_csv(path, ["Name", *(f"{organ.column}_{metric.upper()}" for organ, metric in cells)], rows)
        summary = [
            [name, metric.upper(), len(values), *np.round(_statistics(values), 4)]
            for name, scores in self.columns().items()
            for metric, values in zip(Score._fields, scores.T, strict=True)
        ]
        write_csv(path.with_name(f"{path.stem}_summary.csv"), ["organ", "metric", *_STATISTICS], summary)

    def __str__(self) -> str:
        lines = [f"{f'{len(self.rows)} cases':20}  {'DSC':15}  {'quartiles':17}    {'NSD':15}  quartiles"]
        for name, scores in self.columns().items():
            texts = ("{0:.3f} +/- {1:.3f}  {3:.3f} {4:.3f} {5:.3f}".format(*_statistics(values)) for values in scores.T)
            lines.append(f"{name:20}  {'    '.join(texts)}")
        if self.missing:
            lines.append(f"No prediction, scored 0: {', '.join(self.missing)}")
        return "\n".join(lines + self.notes)


def _statistics(values: np.ndarray) -> list[float]:
    return [values.mean(), values.std(), *np.percentile(values, [0, 25, 50, 75, 100])]
