"""The tables are derived from the records."""

from pathlib import Path

import numpy as np
import pytest

from abdomri.anatomy.verdict import judge
from abdomri.inference.outputs import volumes_ml
from abdomri.organs import FLARE_IDS
from abdomri.results import table_files, writer
from abdomri.results.tables import format_measurements
from tests.support.abdomens import abdomen, atlas, lacking
from tests.support.commands import abdomri, refusal
from tests.support.results import read_columns, read_masks, save_scan

EDITS = {
    "leading zeros dropped": lambda content: content.replace(b"007,", b"7,"),
    "semicolons": lambda content: content.replace(b",", b";"),
    "notes column": lambda content: content.replace(b"\r\n", b",note\r\n"),
    "UTF-16": lambda content: content.decode().encode("utf-16"),
    "row deleted": lambda content: content.splitlines(keepends=True)[0],
}


def measure_mask(mask, covered=tuple(FLARE_IDS)):
    return format_measurements(volumes_ml(mask, covered), judge(mask, atlas(), organs=covered))


def test_uncovered_organ_is_neither_absent_nor_outside():
    covered = [name for name in FLARE_IDS if name != "duodenum"]
    cells = measure_mask(lacking(abdomen(), "duodenum", "gallbladder"), covered)
    assert (cells["verdict"], cells["duodenum (ml)"], cells["gallbladder (ml)"]) == ("plausible", "not covered", "0.0")
    assert (cells["not found"], cells["outside the field of view"]) == ("gallbladder", "")
    assert float(cells["liver (ml)"]) == pytest.approx((abdomen().array == 1).sum() * 0.096, abs=0.1)


def test_organ_outside_field_of_view_is_distinguished_from_one_not_found():
    mask = lacking(abdomen(), "left kidney")
    end = np.flatnonzero((mask.array == FLARE_IDS["right kidney"]).any((0, 1)))[-1]
    cells = measure_mask(mask.cropped(np.s_[:, :, :end]))
    assert cells["esophagus (ml)"] == cells["left kidney (ml)"] == "0.0"
    assert "esophagus" in cells["outside the field of view"].split("; ")
    assert cells["not found"] == "left kidney"


@pytest.mark.usefixtures("threshold_network")
@pytest.mark.parametrize("edit", EDITS)
def test_edited_tables_are_set_aside(edit, caplog):
    save_scan("in/007.nii")
    abdomri("segment", "in", "out")
    edited = {table: EDITS[edit](Path(f"out/{table}.csv").read_bytes()) for table in ("volumes", "inputs")}
    for table, content in edited.items():
        Path(f"out/{table}.csv").write_bytes(content)
    save_scan("in/008.nii", 1)
    abdomri("segment", "in", "out")
    for table, content in edited.items():
        assert Path(f"out/{table}.edited_1.csv").read_bytes() == content
        assert read_columns(table, "scan") == [("007",), ("008",)]
        assert f"renamed to {table}.edited_1.csv" in caplog.text


def test_table_of_another_program_is_set_aside_each_time(run_interface):
    save_scan("in/a.nii")
    Path("out").mkdir()
    for number in (1, 2):
        Path("out/volumes.csv").write_text(f"patient,liver\n{number},2\n")
        assert run_interface("in") == []
    assert [Path(f"out/volumes.edited_{number}.csv").read_text()[14] for number in (1, 2)] == ["1", "2"]
    assert read_columns("volumes", "scan") == [("a",)]


@pytest.mark.usefixtures("threshold_network")
def test_unwritable_table_costs_no_mask_or_row(monkeypatch):
    def reject_write(path):
        raise PermissionError(13, "Permission denied", str(path))

    save_scan("in/a.nii"), save_scan("in/b.nii", 1)
    with monkeypatch.context() as patch:
        patch.setattr(table_files, "atomic", reject_write)
        assert "volumes.csv" in refusal("segment", "in", "out")
    assert read_masks().keys() == {"a", "b"}
    abdomri("segment", "in/a.nii", "out")
    assert read_columns("volumes", "scan") == [("a",), ("b",)]


@pytest.mark.usefixtures("threshold_network")
def test_tables_are_not_rewritten_for_every_scan(monkeypatch):
    stores = []
    monkeypatch.setattr(writer, "_TABLE_INTERVAL_FACTOR", 1e12)
    monkeypatch.setattr(writer, "write_tables", stores.append)
    for seed in range(5):
        save_scan(f"in/{seed}.nii", seed)
    abdomri("segment", "in", "out")
    assert len(stores) == 2
