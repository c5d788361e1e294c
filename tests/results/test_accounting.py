"""Every input has a row in inputs.csv, and an error costs only its own scan."""

import errno
from pathlib import Path

import numpy as np
import pytest

from abdomri.datasets.phantoms import phantom
from abdomri.inference.tiles import Tiling
from abdomri.results import writer
from tests.support.commands import abdomri, refusal
from tests.support.dicom import write_enhanced, write_series
from tests.support.results import read_columns, read_masks, save_scan
from tests.support.volumes import noise, save

pytestmark = pytest.mark.usefixtures("threshold_network")


def test_read_predict_and_write_errors_cost_only_their_scans(run_interface, monkeypatch):
    def predict(self, image, network, threshold=Tiling.predict):
        if image.shape[2] > 20:
            raise MemoryError("cannot allocate the tile")
        return threshold(self, image, network)

    def write_mask(path, mask, *, source, write=writer.write_mask):
        if source.stem == "c":
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        write(path, mask, source=source)

    monkeypatch.setattr(Tiling, "predict", predict)
    monkeypatch.setattr(writer, "write_mask", write_mask)
    save_scan("in/b.nii", slice_count=30), save_scan("in/c.nii", 1), save_scan("in/d.nii", 2)
    truncated = save_scan("in/a.nii", 3)
    truncated.write_bytes(truncated.read_bytes()[:1000])
    errors = run_interface("in")
    rows = dict(sorted((source, rest) for source, *rest in read_columns("inputs", "source", "status", "reason")))
    assert [status for status, _ in rows.values()] == ["failed", "failed", "failed", "segmented"]
    for name, cause in (("a.nii", "cut short"), ("b.nii", "MemoryError: cannot allocate"), ("c.nii", "No space left")):
        assert cause in rows[name][1]
        assert f"{Path('in', name).absolute()}: {rows[name][1]}" in errors
    assert read_columns("volumes", "scan") == [("d",)]
    assert read_masks().keys() == {"d"}


def test_sole_rejected_file_has_row(run_interface):
    Path("empty.nii").touch()
    assert len(run_interface("empty.nii")) == 1
    assert read_columns("inputs", "source", "status") == [("empty.nii", "failed")]


def test_command_ends_with_counts(capsys):
    save_scan("in/a.nii")
    Path("in/b.nii").touch()
    assert "b.nii" in refusal("segment", "in", "out")
    assert capsys.readouterr().out == "1 segmented, 0 skipped, 1 failed; see out/inputs.csv\n"


def test_row_follows_repaired_or_removed_input():
    save_scan("in/a.nii")
    Path("in/b.nii").touch(), Path("in/c.nii").touch()
    refusal("segment", "in", "out")
    save_scan("in/b.nii", 1), Path("in/c.nii").unlink()
    abdomri("segment", "in", "out")
    assert read_columns("inputs", "scan", "status", "reason") == [("a", "segmented", ""), ("b", "segmented", "")]


def test_result_outlasts_failed_attempt():
    path = save_scan("in/a.nii")
    abdomri("segment", "in", "out")
    masks, rows = read_masks(), read_columns("volumes", "scan", "liver (ml)")
    path.write_bytes(path.read_bytes()[:1000])
    refusal("segment", "in", "out")
    assert (read_masks(), read_columns("volumes", "scan", "liver (ml)")) == (masks, rows)
    assert read_columns("inputs", "status") == [("failed",)]


def test_long_names_get_masks(run_interface):
    for seed, name in enumerate(("b" * 235, "c" * 251, "é" * 125)):
        save_scan(f"in/{name}.nii", seed)
    assert run_interface("in") == []
    assert read_masks().keys() == {"b" * 235, "c" * 247, "é" * 123}


def test_ct_is_named_in_its_rows(run_interface):
    for kind in ("CT", "MR"):
        save(Path(f"in/{kind}.nii"), phantom(kind, 0)[0].cropped(np.s_[:, :, 18:24]))
    run_interface("in")
    assert read_columns("volumes", "modality") == read_columns("inputs", "modality") == [("CT",), ("",)]


def test_interrupted_run_lists_unfinished_scans(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    save_scan("in/a.nii")
    monkeypatch.setattr(Tiling, "predict", interrupt)
    with pytest.raises(SystemExit):
        abdomri("segment", "in", "out")
    assert read_columns("inputs", "scan", "status") == [("a", "pending")]


def test_every_series_has_row_with_its_metadata(run_interface):
    study = Path("in/no_labels/study")
    write_series(study, noise(), series=1, SeriesDescription="=T2 ax")
    write_series(study, noise(seed=1), series=2, ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"])
    write_series(study, noise(seed=2), series=3, Modality="CT")
    (study / "report.dcm").touch()
    write_enhanced(Path("in/echoes/frames.dcm"), noise(seed=3), noise(seed=4))
    run_interface("in")
    rows = read_columns("inputs", "source", "series number", "status", "series description", "modality")
    assert sorted(row[1:] for row in rows if row[0] == "no_labels/study") == [
        ("1", "segmented", "'=T2 ax", "MR"),
        ("2", "skipped", "", "MR"),
        ("3", "segmented", "", "CT"),
    ]
    assert [row[0] for row in rows].count("no_labels/study/report.dcm") == 1
    first, second = (text for source, text in read_columns("volumes", "source", "acquisition") if source == "echoes")
    assert "1.2" in first
    assert "2.4" in second
