"""Output directories of format 1, and ones whose records were lost."""

import shutil
from pathlib import Path

import pytest

from tests.support.commands import abdomri, rows_of
from tests.support.results import read_columns, read_masks, save_scan
from tests.support.stored import extract_archive

pytestmark = pytest.mark.usefixtures("threshold_network")
TABLE = Path("out/volumes.csv")


@pytest.fixture
def stored_rows(threshold_network, tmp_path):
    """Extract a format-1 directory with the masks `mr` and `second` as `out`, and return its rows."""
    extract_archive("format_1_segment_output", tmp_path)
    Path("masks").rename("out")
    return rows_of(TABLE)


def read_rows_by_name(columns, path=TABLE):
    return {row["scan"]: {column: row[column] for column in columns} for row in rows_of(path)}


@pytest.mark.parametrize("has_receipts", [True, False])
def test_other_source_replaces_no_format_1_result(stored_rows, has_receipts):
    if not has_receipts:
        shutil.rmtree("out/.done")
    masks = read_masks()
    save_scan("p2/mr.nii")
    abdomri("segment", "p2", "out")
    assert read_masks().items() > masks.items()
    rows = read_rows_by_name(stored_rows[0])
    assert list(rows) == ["mr", "p2_mr", "second"]
    assert [rows["mr"], rows["second"]] == stored_rows


def test_format_1_scan_is_found_by_receipt_under_its_earlier_name(stored_rows):
    Path("run/data/mr/second_0000.nii.gz").rename("renamed.nii.gz")
    abdomri("segment", "renamed.nii.gz", "out", "--model", "model")
    assert read_columns("volumes", "scan", "source") == [("mr", ""), ("second", "renamed.nii.gz")]
    assert list(read_rows_by_name(stored_rows[0]).values()) == stored_rows


def test_other_anatomy_with_name_and_grid_of_format_1_mask_gets_distinct_name(stored_rows, run_interface):
    masks = read_masks()
    for _ in range(2):
        assert run_interface("run/data/mr/mr_0000.nii.gz") == []
    assert read_columns("inputs", "scan", "source") == [("mr", ""), ("mr_mr", "mr_0000.nii.gz"), ("second", "")]
    assert read_masks().items() > masks.items()
    assert read_rows_by_name(stored_rows[0])["mr"] == stored_rows[0]


def test_similar_mask_keeps_name_of_unknown_source_and_archives_its_result():
    save_scan("in/a.nii", 1)
    abdomri("segment", "in", "out")
    masks = read_masks()
    shutil.rmtree("out/.records"), shutil.rmtree("out/.done")
    abdomri("segment", "in", "out")
    assert read_columns("volumes", "scan", "source") == [("a", "a.nii")]
    assert list(read_masks("out/superseded").values()) == [masks["a"]]


@pytest.mark.parametrize(("old", "new"), [(b",", b";"), (b"6984.6", b"123.4"), (b"\r\n", b",note\r\n")])
def test_edited_format_1_table_is_set_aside(stored_rows, old, new):
    TABLE.write_bytes(content := TABLE.read_bytes().replace(old, new))
    abdomri("segment", "run/data/mr", "out", "--model", "model")
    assert Path("out/volumes.edited_1.csv").read_bytes() == content
    assert [row["scan"] for row in rows_of(TABLE)] == ["mr", "second"]
    assert "123.4" not in [row["aorta (ml)"] for row in rows_of(TABLE)]


def test_corrupt_records_cost_no_mask():
    save_scan("p1/t2.nii"), save_scan("p2/t2.nii", slice_count=8)
    abdomri("segment", "p1", "out")
    masks = read_masks()
    for path in Path("out/.records").glob("*.json"):
        path.write_text("{")
    abdomri("segment", "p2", "out")
    abdomri("segment", "p1", "out")
    assert read_masks()["t2"] == masks["t2"]
    assert read_columns("volumes", "scan", "source") == [("p2_t2", "t2.nii"), ("t2", "t2.nii")]
