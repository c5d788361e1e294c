import numpy as np
import pytest

from abdomri.datasets.label_tables import parse_label_ids
from abdomri.datasets.labels import organs_in, read_organs
from abdomri.errors import InputError
from abdomri.organs import IGNORE_ID
from abdomri.scans.scan import Scan
from tests.support.volumes import ORDERS, noise, reordered, save

LABELS = Scan(np.uint8(noise().array % 4), noise().affine)
IDS = {"spleen": 1, "liver": 2, "portal vein": 3}


@pytest.mark.parametrize(
    "table",
    [
        {"background": 0, "Spleen": 1, "liver": "2", "portal vein": 3},
        {"0": "background", "1": "spleen", "2": "LIVER", "3": "portal vein"},
    ],
)
def test_both_forms_of_the_table(table):
    assert parse_label_ids(table, "here") == IDS


@pytest.mark.parametrize(
    "table", [{"liver": 1, "spleen": 1}, {"liver": 1, "Liver": 2}, {"liver": []}, {"tumour": 1}, ["liver"]]
)
def test_ambiguous_tables_are_refused(table):
    with pytest.raises(InputError, match="here"):
        parse_label_ids(table, "here")


def test_ids_go_by_name_and_come_in_the_image_s_axis_order(tmp_path):
    organs = read_organs(save(tmp_path / "a.nii", reordered(LABELS, ORDERS[29])), IDS, on=LABELS.grid)
    np.testing.assert_array_equal(organs.array, np.array([0, 3, 1, 0])[LABELS.array])


def test_an_unnamed_id_is_an_error(tmp_path):
    with pytest.raises(InputError, match=r"unknown label ids \[3\]"):
        read_organs(save(tmp_path / "a.nii", LABELS), {"spleen": 1, "liver": 2})


def test_organs_of_several_datasets_add_up():
    assert organs_in([{"labels": IDS}, {"labels": {"duodenum": 1}}]) == ["liver", "spleen", "duodenum"]


@pytest.mark.parametrize(("keep_ignored", "expected"), [(True, IGNORE_ID), (False, 0)])
def test_ignore_label_is_background_unless_kept(tmp_path, keep_ignored, expected):
    ids = {"spleen": 1, "liver": 2, "ignore": 3}
    labels = read_organs(save(tmp_path / "a.nii", LABELS), ids, keep_ignored=keep_ignored)
    assert set(labels.array[LABELS.array == 3]) == {expected}
    assert organs_in([{"labels": ids}]) == ["liver", "spleen"]
