"""Score the labels that a training would read against true labels, without the ignored voxels.

python -m benchmarks.pseudo_labels --truth VAL... --stages PSEUDO_LABELS SELECTION CARRIED --groups t1opp t2
"""

import argparse
from pathlib import Path

import numpy as np

from abdomri.datasets.case import Case
from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.labels import labelled_organs, read_organs
from abdomri.organs import IGNORE_ID

COLUMNS = ("Dice", "Missed", "Spurious", "Ignored", "Border ignored")


def score_case(case: Case, true_case: Case) -> list[float]:
    """Return the values of `COLUMNS`, over the organs that both cases label.

    Missed and spurious voxels are fractions of the true organ. Ignored ones, anywhere in the scan, are a fraction of
    the voxels that are not background. The border is the true one, along the first array axis.
    """
    truth = read_organs(Path(true_case["label"]), true_case.get("labels"))
    labels = read_organs(Path(case["label"]), case.get("labels"), on=truth.grid, keep_ignored=True).array
    is_taught, rows = labels != IGNORE_ID, []
    for organ in set(labelled_organs(case.get("labels"))) & set(labelled_organs(true_case.get("labels"))):
        is_true, is_labelled = truth.array == organ.id, labels == organ.id
        if true_count := np.count_nonzero(is_true):
            missed, spurious = (is_true & is_taught & ~is_labelled).sum(), (is_labelled & ~is_true).sum()
            overlap = 2 * np.count_nonzero(is_true & is_labelled)
            rows.append([overlap / max(1, overlap + missed + spurious), missed / true_count, spurious / true_count])
    is_border = truth.array[1:] != truth.array[:-1]
    border_ignored = (~(is_taught[1:] & is_taught[:-1]))[is_border].mean()
    return [*np.mean(rows, axis=0), np.count_nonzero(~is_taught) / np.count_nonzero(labels), border_ignored]


def print_scores() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--truth", type=Path, nargs="+", required=True, help="labelled datasets")
    parser.add_argument("--stages", type=Path, nargs="+", required=True, help="directories with a datalist")
    parser.add_argument("--groups", nargs="+", default=[""], help="a row averages the scans whose names contain one")
    options = parser.parse_args()
    true_cases = {case["name"]: case for case in labelled_cases(options.truth, validation=True)}
    print("| Scans | Stage | Count |", " | ".join(COLUMNS), "|")
    for group in options.groups:
        for stage in options.stages:
            cases = [case for case in labelled_cases(stage) if group in case["name"] and case["name"] in true_cases]
            # A scan that selection dropped is cropped when it gets labels, so it no longer lies on the truth's grid.
            cases = [case for case in cases if Path(case["image"]).samefile(true_cases[case["name"]]["image"])]
            if scores := [score_case(case, true_cases[case["name"]]) for case in cases]:
                means = " | ".join(f"{mean:.3f}" for mean in np.mean(scores, axis=0))
                print(f"| {group} | {stage.name} | {len(cases)} | {means} |")


if __name__ == "__main__":
    print_scores()
