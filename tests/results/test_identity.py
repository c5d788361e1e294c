"""A result belongs to its source."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from abdomri.models.plan import Plan
from abdomri.models.root import BUNDLES
from abdomri.pipeline.segmenter import segment
from tests.support.commands import abdomri, python, rows_of
from tests.support.dicom import write_series
from tests.support.results import read_columns, read_masks, save_scan
from tests.support.volumes import noise

pytestmark = pytest.mark.usefixtures("threshold_network")


def test_second_source_gets_distinct_name(run_interface, caplog):
    save_scan("p1/t2.nii.gz", 1), save_scan("p2/t2.nii.gz", 2)
    run_interface("p1")
    first_mask, [first_row] = read_masks()["t2"], rows_of(Path("out/volumes.csv"))
    assert run_interface("p2") == []
    assert f"belongs to {Path('p1/t2.nii.gz').resolve()}, so its mask is p2_t2.nii.gz" in caplog.text
    assert read_masks()["t2"] == first_mask != read_masks()["p2_t2"]
    second_row, kept_row = rows_of(Path("out/volumes.csv"))
    assert kept_row == first_row
    assert Path(second_row["input directory"], second_row["source"]).samefile("p2/t2.nii.gz")
    assert second_row["model version"].endswith(f"+{Plan.of(BUNDLES / 'seg_small').weights_sha256[:12]}")


def test_name_does_not_depend_on_later_inputs(run_interface):
    save_scan("in/p1/t2.nii", 1)
    run_interface("in")
    save_scan("in/p2/t2.nii", 2)
    run_interface("in")
    assert read_columns("volumes", "scan", "source") == [("p2_t2", "p2/t2.nii"), ("t2", "p1/t2.nii")]
    assert read_masks().keys() == {"t2", "p2_t2"}


def test_name_is_kept_when_clashing_input_is_removed():
    save_scan("in/p1/t2.nii", 1), save_scan("in/p2/t2.nii", 2)
    abdomri("segment", "in", "out")
    masks = read_masks()
    shutil.rmtree("in/p1")
    abdomri("segment", "in", "out")
    assert read_masks() == masks


def test_alternative_name_does_not_take_default_name_of_another_scan():
    save_scan("p1/T2.nii", 1), save_scan("p2/t2.nii", 2), save_scan("p2/x/p2_t2.nii", 3)
    abdomri("segment", "p1", "out")
    abdomri("segment", "p2", "out")
    assert read_columns("volumes", "scan", "source") == [
        ("T2", "T2.nii"),
        ("p2_t2", "x/p2_t2.nii"),
        ("p2_t2_2", "t2.nii"),
    ]


def test_second_dicom_directory_with_same_name_and_uids_keeps_first_seg():
    for seed, patient in enumerate(("p1", "p2")):
        write_series(Path(patient, "SE0001"), noise(seed=seed), series=4, SeriesDescription="=T2 ax")
    abdomri("segment", "p1", "out", "--dicom-seg")
    first_seg = Path("out/SE0001.seg.dcm").read_bytes()
    abdomri("segment", "p2", "out", "--dicom-seg")
    assert Path("out/SE0001.seg.dcm").read_bytes() == first_seg != Path("out/p2_SE0001.seg.dcm").read_bytes()


@pytest.mark.parametrize("new_path", ["archive/t2.nii", "in/renamed.nii"])
def test_moved_scan_keeps_name_and_is_counted_once(new_path):
    path = save_scan("in/t2.nii")
    abdomri("segment", "in", "out")
    os.renames(path, new_path)
    abdomri("segment", Path(new_path).parent, "out")
    assert read_columns("inputs", "scan", "source") == [("t2", Path(new_path).name)]
    assert read_columns("volumes", "scan", "input directory") == [("t2", str(Path(new_path).parent.absolute()))]


def test_copy_is_listed_but_does_not_take_over_result():
    save_scan("p1/t2.nii"), save_scan("p2/t2.nii")
    abdomri("segment", "p1", "out")
    abdomri("segment", "p2", "out")
    assert read_columns("inputs", "scan", "status") == [("t2", "segmented"), ("", "skipped")]
    save_scan("p2/t2.nii", 2)
    abdomri("segment", "p2", "out")
    assert read_columns("inputs", "scan", "status") == [("p2_t2", "segmented"), ("t2", "segmented")]


def test_overwritten_scan_supersedes_its_result_without_losing_it(run_interface, caplog):
    save_scan("inbox/t2.nii", 1)
    run_interface("inbox")
    first_mask, [first_row] = read_masks()["t2"], rows_of(Path("out/volumes.csv"))
    save_scan("inbox/t2.nii", 2, slice_count=8)
    run_interface("inbox")
    [(archived_name, archived_mask)] = read_masks("out/superseded").items()
    assert archived_mask == first_mask != read_masks()["t2"]
    assert rows_of(Path("out/superseded/volumes.csv")) == [first_row | {"scan": archived_name}]
    assert f"is kept as superseded/{archived_name}.nii.gz" in caplog.text


def test_match_by_name_supersedes_other_source():
    save_scan("old/t2.nii", 1), save_scan("new/t2.nii", 2, slice_count=8)
    for directory in ("old", "new"):
        segment(Path(directory), Path("out"), match_by_name=True)
    assert read_columns("volumes", "scan", "input directory") == [("t2", str(Path("new").absolute()))]
    assert len(read_masks("out/superseded")) == 1


def test_deleting_receipts_segments_again_under_same_names():
    save_scan("p1/t2.nii", 1), save_scan("p2/t2.nii", 2)
    abdomri("segment", "p1", "out")
    abdomri("segment", "p2", "out")
    masks, inode = read_masks(), Path("out/p2_t2.nii.gz").stat().st_ino
    shutil.rmtree("out/.done")
    abdomri("segment", "p2", "out")
    assert read_masks() == masks
    assert Path("out/p2_t2.nii.gz").stat().st_ino != inode


def test_names_that_are_not_utf8_stay_distinct(run_interface):
    for seed, name in enumerate((b"in/gr\xfcn.nii", b"in/gr\xf6n.nii")):
        save_scan(os.fsdecode(name), seed)
    assert run_interface("in") == []
    assert read_columns("volumes", "scan", "source") == [(r"gr\xf6n", r"gr\xf6n.nii"), (r"gr\xfcn", r"gr\xfcn.nii")]
    assert len(set(read_masks().values())) == 2


def test_concurrent_processes_lose_no_row_or_mask(tmp_path):
    script = (
        "import numpy; from abdomri.inference import direct; from abdomri.cli.commands import main; "
        "direct.runnable = str; "
        "direct.Tiling.predict = lambda _, image, network: numpy.uint8([image > 0, image * 0 + 255]); main()"
    )
    for seed in range(24):
        save_scan(f"p{seed % 3}/t{seed // 3}.nii", seed)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda n: python("-c", script, "segment", tmp_path / f"p{n}", tmp_path / "out"), range(3)))
    assert len(set(read_columns("volumes", "input directory", "source"))) == len(set(read_masks().values())) == 24
    assert read_columns("inputs", "status") == [("segmented",)] * 24
    assert not list(Path("out").glob("*edited*"))
