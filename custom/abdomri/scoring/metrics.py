"""DSC and NSD of a case's organs."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from abdomri.organs import IGNORE_ID, Organ
from abdomri.scans.scan import Scan, label_boxes
from abdomri.scoring.surfaces import surface_dice

_MIN_DSC_FOR_NSD = 0.2


class Score(NamedTuple):
    dsc: float
    nsd: float


def score_organs(
    prediction: Scan, truth: Scan, organs: Iterable[Organ], *, spacing: np.ndarray | None = None
) -> dict[Organ, Score]:
    """Both masks have our ids and one grid. An organ absent from both scores 1, and absent from one, 0.

    Voxels at which `truth` has `IGNORE_ID` do not count. `spacing` in mm, for NSD, replaces that of the grid.
    """
    in_truth = label_boxes(truth.array)
    is_scored = truth.array != IGNORE_ID if IGNORE_ID in in_truth else None
    in_prediction = label_boxes(prediction.array if is_scored is None else prediction.array * is_scored)
    spacing = truth.grid.spacing if spacing is None else spacing
    scores = {}
    for organ in organs:
        predicted, true = in_prediction.get(organ.id), in_truth.get(organ.id)
        if not (predicted and true):
            scores[organ] = Score(0.0, 0.0) if predicted or true else Score(1.0, 1.0)
            continue
        box = [slice(min(a.start, b.start), max(a.stop, b.stop)) for a, b in zip(predicted, true, strict=True)]
        if is_scored is not None:  # the margin shows whether the box's faces border background or ignored voxels
            box = [slice(max(0, side.start - 2), side.stop + 2) for side in box]
        if organ.tubular:
            # The challenge's scorer leaves out the last labelled slice along array axis 2. We keep an only slice.
            box[2] = slice(true[2].start, max(true[2].stop - 1, true[2].start + 1))
        first, second = (mask.array[*box] == organ.id for mask in (prediction, truth))
        scored = None if is_scored is None else is_scored[*box]
        scores[organ] = _score(first, second, scored, spacing, organ.tolerance_mm)
    return scores


def _score(
    predicted: np.ndarray, true: np.ndarray, scored: np.ndarray | None, spacing: np.ndarray, tolerance_mm: float
) -> Score:
    if scored is not None:
        predicted = predicted & scored
    dsc = float(2 * np.count_nonzero(predicted & true) / (np.count_nonzero(predicted) + np.count_nonzero(true)))
    if dsc < _MIN_DSC_FOR_NSD:
        return Score(dsc, 0.0)
    if scored is not None:  # ignored voxels copy the nearest scored voxel, so that their border makes no surface
        nearest = tuple(ndimage.distance_transform_edt(~scored, spacing, return_distances=False, return_indices=True))
        predicted, true = predicted[nearest], true[nearest]
    return Score(dsc, surface_dice(predicted, true, spacing=spacing, tolerance_mm=tolerance_mm, scored=scored))
