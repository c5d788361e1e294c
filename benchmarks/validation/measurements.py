"""Comparing the mask that `abdomri segment` wrote for a case with the case's reference labels."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from abdomri.datasets.case import Case
from abdomri.datasets.labels import labelled_organs, read_organs
from abdomri.files import read_csv
from abdomri.inference.outputs import VOLUMES, mask_path, volumes_ml
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan, bounding_box, label_boxes
from abdomri.scoring.metrics import Score, score_organs

S0175_MAIN_ORGANS = ("liver", "right kidney", "spleen", "stomach", "left kidney")
REGION_MARGIN_MM = 30
_RELIABLE_ORGANS = {"ts_s0175_t1": (*S0175_MAIN_ORGANS, "aorta", "inferior vena cava")}
"""For a scan whose other reference labels are unreliable."""
_UNSCORED_ORGANS = {"ts_mr": ("esophagus",)}
"""Organs that lie outside a scan's field of view."""
_THORACIC_IDS = (FLARE_IDS["aorta"], FLARE_IDS["esophagus"])


@dataclass(frozen=True)
class CaseResult:
    scores: dict[str, Score]
    predicted_ml: dict[str, float]
    reference_ml: dict[str, float]
    outside_ml: float
    """Predicted volume, without aorta and esophagus, outside the reference organs' box plus `REGION_MARGIN_MM`."""
    flag: str
    """The reason for a `doubtful` verdict; empty for a plausible mask."""


def measure_case(case: Case, mask_directory: Path) -> CaseResult:
    """Volumes of tubular organs are measured on the slices where the reference has them, as their scores are."""
    name = case["name"]
    reference = read_organs(Path(case["label"]), case.get("labels"))
    prediction = read_organs(mask_path(mask_directory, name), on=reference.grid)
    organs = [
        organ
        for organ in labelled_organs(case.get("labels"))
        if organ.name in _RELIABLE_ORGANS.get(name, FLARE_IDS) and organ.name not in _UNSCORED_ORGANS.get(name, ())
    ]
    names = [organ.name for organ in organs]
    predicted_ml, reference_boxes = volumes_ml(prediction, names), label_boxes(reference.array)
    for organ in organs:
        if organ.tubular and organ.id in reference_boxes:
            slices = prediction.cropped((slice(None), slice(None), reference_boxes[organ.id][2]))
            predicted_ml |= volumes_ml(slices, [organ.name])
    return CaseResult(
        scores={organ.name: score for organ, score in score_organs(prediction, reference, organs).items()},
        predicted_ml=predicted_ml,
        reference_ml=volumes_ml(reference, names),
        outside_ml=_measure_outside_volume(prediction, reference, [organ.id for organ in organs]),
        flag={row["scan"]: row["reason"] for row in read_csv(mask_directory / VOLUMES)}[name],
    )


def _measure_outside_volume(prediction: Scan, reference: Scan, organ_ids: list[int]) -> float:
    box = bounding_box(np.isin(reference.array, np.setdiff1d(organ_ids, _THORACIC_IDS)))
    outside = prediction.array.copy()
    if box:
        margins = np.ceil(REGION_MARGIN_MM / reference.grid.spacing).astype(int)
        outside[*(slice(max(0, s.start - m), s.stop + m) for s, m in zip(box, margins, strict=True))] = 0
    names = [name for name, organ_id in FLARE_IDS.items() if organ_id not in _THORACIC_IDS]
    return sum(volumes_ml(Scan(outside, prediction.affine), names).values())
