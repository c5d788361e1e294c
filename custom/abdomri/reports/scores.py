"""The validation scores beside the paper's, and the best and the worst case."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Self

from abdomri.datasets.case import Case
from abdomri.files import read_csv
from abdomri.inference.outputs import mask_path
from abdomri.organs import ORGANS
from abdomri.reports.drawing import Picture, scan_picture
from abdomri.run_files import SCORES, SUMMARY, VALIDATION

PAPER_DSC = {  # on FLARE24's validation MRs
    "liver": 0.847,
    "right kidney": 0.783,
    "spleen": 0.741,
    "pancreas": 0.542,
    "aorta": 0.759,
    "inferior vena cava": 0.540,
    "right adrenal gland": 0.479,
    "left adrenal gland": 0.521,
    "gallbladder": 0.657,
    "esophagus": 0.466,
    "stomach": 0.642,
    "duodenum": 0.422,
    "left kidney": 0.846,
    "mean": 0.634,
}


class Spread(NamedTuple):
    cases: int
    mean: float
    deviation: float


class Scored(NamedTuple):
    """A case's mean DSC, over the organs that its truth labels."""

    dsc: float
    name: str
    organs: int

    @classmethod
    def of(cls, row: dict[str, str]) -> Self:
        scores = [float(cell) for organ in ORGANS if (cell := row[f"{organ.column}_DSC"])]
        return cls(fmean(scores), row["Name"].removesuffix(".nii.gz"), len(scores))


@dataclass(frozen=True)
class Scores:
    dsc: dict[str, Spread]
    """Of each scored organ, and of `mean`."""
    nsd: dict[str, Spread]
    examples: list[tuple[str, Scored, Picture]]

    @classmethod
    def read(cls, run: Path, cases: Sequence[Case]) -> Self:
        spreads: dict[str, dict[str, Spread]] = {"DSC": {}, "NSD": {}}
        for row in read_csv(run / SUMMARY):
            spread = Spread(int(row["cases"]), float(row["mean"]), float(row["deviation"]))
            spreads[row["metric"]][row["organ"]] = spread

        def masks(case: Case) -> dict[str, Case]:
            predicted = mask_path(run / VALIDATION, case["name"])
            return {"truth": case, "model": Case(name=case["name"], image=case["image"], label=str(predicted))}

        ranked = sorted(map(Scored.of, read_csv(run / SCORES)))
        shown = {"Best": ranked[-1], "Worst": ranked[0]} if len(ranked) > 1 else {"Only": ranked[0]}
        examples = [(title, case, scan_picture(case.name, cases, masks, slices=2)) for title, case in shown.items()]
        return cls(spreads["DSC"], spreads["NSD"], examples)
