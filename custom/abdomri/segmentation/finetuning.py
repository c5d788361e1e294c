"""What fine-tuning takes over from the model that it starts from."""

from collections.abc import Sequence
from pathlib import Path

from abdomri.checksums import digest
from abdomri.datasets.case import Case, identity
from abdomri.datasets.labels import read_organs
from abdomri.files import as_path
from abdomri.models.plan import Plan
from abdomri.organs import ORGANS
from abdomri.scans.scan import label_boxes


def organs_after(*, model: Path | str, cases: Sequence[Case]) -> list[str]:
    """The model keeps its organs, and gains those that occur in a correction."""
    known = set(Plan.of(as_path(model)).organs)
    for case in cases:
        if len(known) < len(ORGANS):
            ids = label_boxes(read_organs(as_path(case["label"]), case.get("labels")).array)
            known |= {organ.name for organ in ORGANS if organ.id in ids}
    return [organ.name for organ in ORGANS if organ.name in known]


def folder_for(*, model: Path | str, cases: Sequence[Case], epochs: int) -> Path:
    """In the bundle. The same request again finds its checkpoint there, and any other starts afresh."""
    bundle = as_path(model)
    return bundle / "runs" / digest([Plan.of(bundle).weights_sha256, list(map(identity, cases)), epochs])
