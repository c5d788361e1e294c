"""What a run's folder says of its stages and its data."""

import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from abdomri.datasets.case import Case
from abdomri.datasets.datalist import DATALIST, read_datalist
from abdomri.files import read_json
from abdomri.models.plan import PLAN
from abdomri.run_files import FINETUNING, STAGE_RECORD, STUDENT

_LAST_STAGES = (STUDENT, FINETUNING)
_MAX_LINES = 60
_TITLES = {
    "composites": "Composite CTs",
    "ct_pseudo_labels": "Model-labelled CT masks",
    "completed_cts": "Completed CT labels",
    "completed_composites": "Composites of the completed CTs",
    "msgan": "GAN",
    "synthetic": "Synthetic MRs",
    "seg_big": "Teacher",
    "pseudo_labels": "Model-labelled masks",
    "selection": "Selection",
    "carried": "Carried labels",
    "seg_small": "Student",
    "finetuning": "Fine-tuning",
}


@dataclass(frozen=True)
class StageFolder:
    run: Path
    name: str
    """Its folder within the run: `round_2/seg_big`."""

    @property
    def folder(self) -> Path:
        return self.run / self.name

    @property
    def kind(self) -> str:
        return self.folder.name

    @property
    def round(self) -> str:
        return Path(self.name).parent.name.removeprefix("round_") or "1"

    @property
    def title(self) -> str:
        return _TITLES.get(self.kind, self.kind) + ("" if self.round == "1" else f", round {self.round}")

    @property
    def model(self) -> Path:
        """Where a training leaves its bundle."""
        return (self.run if self.kind in _LAST_STAGES else self.folder) / "model"

    @property
    def finished(self) -> bool:
        return (self.model / PLAN).exists() or (self.folder / DATALIST).exists()

    @property
    def ends_the_run(self) -> bool:
        return self.kind in _LAST_STAGES and self.finished

    @property
    def record(self) -> dict[str, Any]:
        path = self.folder / STAGE_RECORD
        return read_json(path) if path.exists() else {}


def cases_in(datalist: Path) -> list[Case]:
    return read_datalist(datalist) if datalist.exists() else []


def found(path: Path) -> list[str]:
    """The start of the data's summary, in blocks: a line, and those indented below it."""
    if not path.exists():
        return []
    with path.open(encoding="utf-8", errors="replace") as file:
        text, more = "".join(islice(file, _MAX_LINES)), sum(1 for _ in file)
    if more:
        text += f"… and {more:,} more lines in {path.parent.name}/{path.name}"
    return re.findall(r"\S.*(?:\n .*)*", text)
