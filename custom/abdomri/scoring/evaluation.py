"""Scoring a folder of masks against the truth."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from abdomri.datasets.anatomy import describe_wrong_ids, refuse_amos_ids, subsample_labels
from abdomri.datasets.case import Case
from abdomri.datasets.folders import (
    all_label_folders,
    as_paths,
    datalist_at,
    label_files,
    label_folders,
    label_ids_for,
    labelled_cases,
)
from abdomri.datasets.label_names import describe_unrecognized_names
from abdomri.datasets.label_tables import find_unrecognized_names, read_segment_table
from abdomri.datasets.labels import align_to_grid, labelled_organs, read_organs
from abdomri.errors import InputError
from abdomri.organs import ORGANS, Organ
from abdomri.scans.io import nifti_header, read_voxel_count, validate_label_size
from abdomri.scans.scan import Scan, label_boxes
from abdomri.scans.segments import read_segments
from abdomri.scoring.metrics import Score, score_organs
from abdomri.scoring.predictions import Predictions
from abdomri.scoring.table import ScoreTable

log = logging.getLogger(__name__)


def truth_cases(truth: Path) -> list[Case]:
    """The labels in a folder of masks, a dataset or a datalist."""
    if datalist_at(truth) or not truth.is_dir():
        return labelled_cases(truth, validation=True)
    plain = [truth, *(truth / name for name in ("labelsVal", "labelsTr", "labels"))]
    plain = [folder for folder in plain if folder.is_dir() and label_files(folder)]
    cases = []
    for folder in plain[:1] if plain and not all_label_folders(truth) else label_folders(truth, validation=True):
        ids = label_ids_for(folder)
        for name, file in label_files(folder).items():
            case = Case(name=name, image="", label=str(file))
            table = read_segment_table(file, ids)
            cases.append(case | {"labels": table} if table else case)
    return cases


def evaluate(
    *, predictions: Path | str, cases: Sequence[Case], out: Path | str, challenge_rule: bool = False
) -> ScoreTable:
    """Score each case's prediction on the organs that the case labels, and write the table to `out`.

    An organ that occurs in no truth has no score, except 0 for a false positive where the truth's table names it.
    With `challenge_rule`, it is scored like any other, as by the FLARE challenge's scorer.
    """
    directory, table_path = as_paths([predictions, out])
    if not directory.is_dir():
        raise InputError(f"{directory}: no such folder")
    if table_path.suffix.lower() != ".csv":
        raise InputError(f"{table_path}: the scores are a table, so the name must end in .csv")
    masks, table = Predictions(directory, cases), ScoreTable()
    found_ids: set[int] = set()
    false_positives: set[tuple[str, Organ]] = set()
    for case in tqdm(cases, desc="Scoring", unit="scan", disable=None):
        name, path, ids = f"{case['name']}.nii.gz", Path(case["label"]), case.get("labels")
        if mask_path := masks.find_mask(case):
            _validate_sizes(path, mask_path)
        truth = read_organs(path, ids, keep_ignored=True)
        _check_truth_ids(truth, path, has_names=ids is not None)
        found_ids |= label_boxes(truth.array).keys()
        if mask_path is None:
            table.rows[name] = dict.fromkeys(labelled_organs(ids), Score(0.0, 0.0))
            table.missing.append(name)
            continue
        mask = masks.read_mask(mask_path)
        if read_segments(path) and truth.array.size < mask.array.size:  # Slicer cropped it to its segments
            truth = align_to_grid(truth, mask.ordered_like(truth.affine).grid, path)
        mask, spacing = align_to_grid(mask, truth.grid, mask_path), _read_spacing(path, truth, challenge_rule)
        table.rows[name] = score_organs(mask, truth, labelled_organs(ids), spacing=spacing)
        false_positives |= {(name, organ) for organ, score in table.rows[name].items() if ids and not score.dsc}

    if not challenge_rule:
        _drop_absent_organs(table, found_ids, keep=false_positives)
    if cases and not any(table.rows.values()):
        raise InputError(f"{Path(cases[0]['label']).parent}: no true mask has any of the 13 organs")
    if names := find_unrecognized_names([*(case.get("labels") for case in cases), *masks.tables]):
        table.notes.append(describe_unrecognized_names(names))
    table.write(table_path)
    return table


def _validate_sizes(truth_path: Path, mask_path: Path) -> None:
    """Reject a file that is far larger than the other before decoding it. Slicer may have cropped the smaller one."""
    for path, reference_path in ((truth_path, mask_path), (mask_path, truth_path)):
        if not read_segments(reference_path) and (voxel_count := read_voxel_count(reference_path)):
            validate_label_size(path, voxel_count)


def _check_truth_ids(truth: Scan, path: Path, *, has_names: bool) -> None:
    """A truth may be partial or synthetic, so only AMOS's ids are an error."""
    truth = subsample_labels(truth)
    if not has_names:
        refuse_amos_ids(truth, path)
    if problem := describe_wrong_ids(truth):
        log.warning("%s: %s", path, problem)


def _read_spacing(path: Path, truth: Scan, challenge_rule: bool) -> np.ndarray:
    """Return a NIfTI's `pixdim`, as the challenge's scorer does, unless it contradicts the grid.

    On an oblique grid, the affine's column lengths differ from it by a rounding error, which decides whether a
    distance that equals the tolerance is within it.
    """
    header = nifti_header(path)
    spacing = truth.grid.spacing if header is None else np.abs(header["pixdim"][1:4]).astype(float)
    return spacing if challenge_rule or np.allclose(spacing, truth.grid.spacing, rtol=1e-3) else truth.grid.spacing


def _drop_absent_organs(table: ScoreTable, found_ids: set[int], *, keep: set[tuple[str, Organ]]) -> None:
    """Remove the scores of the organs whose ids are not in `found_ids`, except for the (case, organ) in `keep`."""
    absent = {organ for row in table.rows.values() for organ in row if organ.id not in found_ids}
    for name, row in table.rows.items():
        table.rows[name] = {organ: row[organ] for organ in row if organ not in absent or (name, organ) in keep}
    if absent:
        names = ", ".join(organ.name for organ in ORGANS if organ in absent)
        table.notes.append(f"In no true mask, so not scored as 1 (see --challenge-rule): {names}")
