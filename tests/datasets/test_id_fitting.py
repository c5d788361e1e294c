from pathlib import Path

import numpy as np
import pytest

from abdomri.datasets.anatomy import subsample_labels
from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.id_fitting import find_better_ids
from abdomri.datasets.labels import read_organs
from abdomri.scans.scan import Scan
from tests.support.abdomens import abdomen, lacking, replace_ids

SIDES_SWAPPED = {2: 13, 13: 2, 7: 8, 8: 7}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, {}),
        (dict.fromkeys(range(4, 13), 0), {}),
        (dict.fromkeys(range(6, 14), 0), {}),
        ({2: 13, 13: 2}, {2: 13, 13: 2}),
        ({7: 8, 8: 7}, {7: 8, 8: 7}),
        ({12: 0, 13: 12}, {12: 13}),
        ({9: 0, 10: 9, 11: 10, 12: 11, 13: 12}, {9: 10, 10: 11, 11: 12, 12: 13}),
        (dict.fromkeys(range(4, 13), 0) | {13: 4}, {4: 13}),
    ],
)
def test_swapped_and_shifted_ids_are_found(changes, expected):
    assert find_better_ids(replace_ids(abdomen(), changes)) == expected


def test_situs_inversus_passes_and_mirrored_header_fails():
    mirrored = Scan(abdomen().array[::-1], abdomen().affine)
    assert find_better_ids(replace_ids(mirrored, SIDES_SWAPPED)) == {}
    assert find_better_ids(mirrored) == {2: 13, 13: 2}


def test_real_labels_pass_and_fail_when_numbered_consecutively(real_data):
    for case in labelled_cases(real_data / "ct_btcv")[::8] + labelled_cases(real_data / "mr_validation"):
        labels = lacking(subsample_labels(read_organs(Path(case["label"]), case["labels"])), "duodenum")
        assert find_better_ids(labels) == {}
        consecutive_ids = {old: new for new, old in enumerate(np.unique(labels.array))}
        assert find_better_ids(replace_ids(labels, consecutive_ids))[len(consecutive_ids) - 1] == 13
