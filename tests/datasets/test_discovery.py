"""Every input is a case or has a record of why it is not, and a bad input affects no other."""

import errno
import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from pydicom import uid
from pydicom.dataset import FileMetaDataset

from abdomri.datasets.case import identity
from abdomri.datasets.folders import discover_inputs, unlabelled_cases
from abdomri.errors import InputError
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan
from tests.support.dicom import edit_files, item, read_volumes, write_series, write_slices
from tests.support.volumes import assert_same, noise, save

SCAN, OTHER = noise((9, 8, 12)), noise((9, 8, 12), seed=1)
LABELS = Scan(np.pad(np.ones((5, 4, 8), np.uint8), 2), SCAN.affine)


def summarize(path):
    """Return the names of the cases, and each rejected input's volume or file name, status and reason."""
    discovery = discover_inputs(path)
    rejected = {record.volume or record.path.name: f"{record.status}: {record.reason}" for record in discovery.rejected}
    return [case["name"] for case in discovery.cases], rejected


@pytest.mark.parametrize("directory", ["no_labels", "labels", "mri_labelsVal"])
def test_directory_named_like_labels_is_searched(tmp_path, directory):
    save(tmp_path / "a.nii", SCAN)
    save(tmp_path / directory / "a.nii", LABELS)
    save(tmp_path / directory / "b.nii", SCAN)
    assert summarize(tmp_path) == (["a", "b"], {"a.nii": "skipped: is a label map, not an anatomical scan"})


def test_label_directory_of_a_dataset_has_one_record(tmp_path):
    save(tmp_path / "imagesTr" / "a_0000.nii", SCAN)
    save(tmp_path / "labelsTr" / "a.nii", LABELS)
    assert summarize(tmp_path) == (["a"], {"labelsTr": "skipped: is a dataset's directory of label maps"})


@pytest.mark.parametrize(
    ("attributes", "slice_count", "reason"),
    [
        ({"SeriesDescription": "Ax survey"}, 12, "is a localizer: its description"),
        ({"ImageType": ["ORIGINAL", "PRIMARY", "LOCALIZER"]}, 12, "is a localizer: its ImageType"),
        ({}, 3, "is a localizer or a 2D image"),
    ],
)
def test_localizer_has_a_record_and_does_not_change_names(tmp_path, attributes, slice_count, reason):
    write_series(tmp_path / "study", SCAN)
    write_slices(tmp_path / "study", OTHER, np.s_[:slice_count], series=5, **attributes)
    discovery = discover_inputs(tmp_path)
    assert [(case["name"], case.get("volume")) for case in discovery.cases] == [("study", None)]
    [record] = discovery.rejected
    assert (record.status, record.volume, record.metadata["series_number"]) == ("skipped", "series5", "5")
    assert record.reason.startswith(reason)


def set_image_type(*values):
    return lambda dataset, _: setattr(dataset, "ImageType", ["ORIGINAL", "PRIMARY", *values])


def set_ge_phase(dataset, _):
    dataset.private_block(0x0043, "GEMS_PARM_01", create=True).add_new(0x2F, "SS", 1)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (set_image_type("P", "ND"), "the phase image"),
        (set_image_type("R_FFE", "R", "FFE"), "the real image"),
        (set_image_type("I"), "the imaginary image"),
        (lambda dataset, _: setattr(dataset, "ComplexImageComponent", "PHASE"), "the phase image"),
        (set_ge_phase, "the phase image"),
        (lambda dataset, _: setattr(dataset, "Modality", "PT"), "its modality is PET"),
    ],
)
def test_non_anatomical_volume_is_skipped_and_keeps_its_key(tmp_path, edit, reason):
    write_slices(tmp_path / "s", SCAN, np.s_[:], ImageType=["ORIGINAL", "PRIMARY", "A"], InstanceNumber=1)
    edit_files(
        write_slices(tmp_path / "s", OTHER, np.s_[:], ImageType=["ORIGINAL", "PRIMARY", "A"], InstanceNumber=2), edit
    )
    names, rejected = summarize(tmp_path)
    assert (names, list(rejected)) == (["s_series1_1"], ["series1_2"])
    assert rejected["series1_2"].startswith("skipped: is not an anatomical MR")
    assert reason in rejected["series1_2"]


def test_metadata_describes_dixon_volumes_and_ct(tmp_path):
    for dixon_type in ("W", "IP"):
        write_slices(tmp_path, SCAN, np.s_[:], SeriesDescription="Dixon", ImageType=["DERIVED", "PRIMARY", dixon_type])
    write_series(tmp_path, SCAN, series=2, Modality="CT")
    metadata = [case["metadata"] for case in discover_inputs(tmp_path).cases]
    assert len({values.pop("source_id") for values in metadata}) == 3
    assert metadata == [
        {"series_number": "1", "series_description": "Dixon", "modality": "MR", "acquisition": "in-phase"},
        {"series_number": "1", "series_description": "Dixon", "modality": "MR", "acquisition": "water"},
        {"series_number": "2", "modality": "CT"},
    ]


def test_source_id_does_not_depend_on_the_path_or_on_other_series(tmp_path):
    write_series(tmp_path / "a", SCAN)
    write_series(shutil.copytree(tmp_path / "a", tmp_path / "b"), OTHER, series=2)
    write_series(tmp_path / "c", OTHER, PatientID="2")  # another patient with the same series UID
    first, copy, _, other = (case["metadata"]["source_id"] for case in discover_inputs(tmp_path).cases)
    assert first == copy != other


def test_sidecar_gives_metadata_and_identifies_non_anatomical_images(tmp_path):
    sidecars = {
        "t2": {"Modality": "MR", "SeriesNumber": 4},
        "t2_ph": {"ImageType": ["ORIGINAL", "PRIMARY", "P", "PHASE"]},
        "pet": {"Modality": "PT"},
        "sub-1_part-imag_T2w": [],
    }
    for name, content in sidecars.items():
        save(tmp_path / f"{name}.nii", SCAN).with_suffix(".json").write_text(json.dumps(content))
    discovery = discover_inputs(tmp_path)
    assert [case["metadata"] for case in discovery.cases] == [{"modality": "MR", "series_number": "4"}]
    assert [record.status for record in discovery.rejected] == ["skipped"] * 3


@pytest.mark.parametrize("is_zipped", [False, True])
def test_bad_files_affect_only_their_own_series(tmp_path, is_zipped):
    study = tmp_path / "study"
    files = [write_series(study, SCAN, series=series) for series in (1, 2, 3, 4)]
    files[1][5].write_bytes(b"")
    files[3][-1].write_bytes(files[3][-1].read_bytes()[:-260])
    (study / "notes.dcm").write_text("No abnormality.")
    (study / "scan.mgz").write_bytes(b"other format")
    report = item(SOPClassUID=uid.BasicTextSRStorage, SOPInstanceUID="2.25.9", Modality="SR", SeriesNumber=99)
    report.file_meta = FileMetaDataset()
    report.save_as(study / "report.dcm", implicit_vr=True, enforce_file_format=True)
    path = Path(shutil.make_archive(study, "zip", study)) if is_zipped else study
    names, rejected = summarize(path)
    assert names == ["study_series1", "study_series3"]
    assert rejected.pop("series2").startswith("failed: has missing DICOM slices")
    assert rejected == {
        "series4": f"failed: has the file {files[3][-1].name}, which is cut short",
        "series99": "skipped: is a DICOM object without an image, such as a report",
        files[1][5].name: "failed: is empty",
        "notes.dcm": "skipped: is not DICOM",
    } | ({} if is_zipped else {"scan.mgz": "skipped: has an unsupported format; extract or convert it first"})
    [empty] = (case for case in unlabelled_cases(path) if case["name"].endswith(".dcm"))
    with pytest.raises(InputError, match=rf"{files[1][5].name}.* is empty"):
        read_image(Path(empty["image"]), empty.get("volume"))


def test_unreadable_entries_affect_no_other_input(tmp_path, monkeypatch):
    write_series(tmp_path / "study", SCAN)
    (tmp_path / "locked").mkdir()
    (tmp_path / "study" / "locked.dcm").write_bytes(bytes(200))
    (tmp_path / "link.nii").symlink_to(tmp_path / "missing.nii")
    os.mkfifo(tmp_path / "pipe.nii")

    def deny_locked_paths(method):
        def call(path, *args, **kwargs):
            if path.stem == "locked":  # file modes do not restrict root
                raise PermissionError(errno.EACCES, "Permission denied")
            return method(path, *args, **kwargs)

        return call

    for name in ("iterdir", "open"):
        monkeypatch.setattr(Path, name, deny_locked_paths(getattr(Path, name)))
    assert summarize(tmp_path) == (
        ["pipe", "study"],
        {
            "link.nii": "failed: is a symbolic link whose target is missing or inaccessible",
            "locked": "failed: cannot be listed: Permission denied",
            "locked.dcm": "failed: cannot be read: Permission denied",
        },
    )
    with pytest.raises(InputError, match="is not a regular file"):
        read_image(tmp_path / "pipe.nii")


def test_directories_that_link_to_each_other_are_searched_once(tmp_path):
    for name in ("in/a/x", "in/b/y", "elsewhere/z"):
        save(tmp_path / f"{name}.nii", SCAN)
    links = {"in/a/b": "in/b", "in/b/a": "in/a", "in/a/up": ".", "in/c": "elsewhere", "in/d": "elsewhere"}
    for link, target in (links | {"elsewhere/back": "in/a"}).items():
        (tmp_path / link).symlink_to(tmp_path / target)
    discovery = discover_inputs(tmp_path / "in")
    paths = [Path(case["image"]).relative_to(tmp_path / "in").as_posix() for case in discovery.cases]
    assert paths == ["a/x.nii", "b/y.nii", "c/z.nii"]
    assert [record.status for record in discovery.rejected] == ["skipped"] * 5


@pytest.mark.parametrize("directories", [("a", "b", "c"), ("a", "a/more", "disc2/c")])
def test_series_that_continues_in_other_directories_is_one_scan(tmp_path, directories):
    first, second, third = (tmp_path / directory for directory in directories)
    write_series(first, OTHER, series=3)
    for directory, indices in ((first, np.s_[:5]), (second, np.s_[5:10]), (third, np.s_[10:])):
        files = write_slices(directory, SCAN, indices, series=4)
    write_series(third, OTHER, series=5)
    volumes = read_volumes(tmp_path)
    assert list(volumes) == ["a_series3", "a_series4", "c"]
    assert_same(volumes["a_series4"], SCAN)
    discovery = discover_inputs(tmp_path)
    assert not discovery.rejected
    original_identity = identity(discovery.cases[1])
    edit_files(files, lambda dataset, _: setattr(dataset, "RescaleSlope", 2))
    assert identity(discover_inputs(tmp_path).cases[1]) != original_identity


def test_only_the_echo_that_is_split_is_joined(tmp_path):
    write_slices(tmp_path / "a", SCAN, np.s_[:], EchoNumbers=1)
    write_slices(tmp_path / "a", OTHER, np.s_[:6], EchoNumbers=2)
    write_slices(tmp_path / "b", OTHER, np.s_[6:], EchoNumbers=2)
    write_slices(tmp_path / "c", SCAN, np.s_[:], EchoNumbers=3)
    volumes = read_volumes(tmp_path)
    assert list(volumes) == ["a_series1_1", "a_series1_2", "c"]
    assert_same(volumes["a_series1_2"], OTHER)


def test_copies_and_other_patients_are_not_joined(tmp_path):
    write_slices(tmp_path / "a", SCAN, np.s_[:6], PatientID="1")
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    write_slices(tmp_path / "c", SCAN, np.s_[6:], PatientID="2")
    assert summarize(tmp_path) == (["a", "b", "c"], {})


def test_scans_with_equal_uids_and_interlaced_positions_are_not_joined(tmp_path):
    write_series(tmp_path / "a", SCAN)
    write_series(tmp_path / "b", noise((9, 8, 14), spacing=(2, 3, 4.3), seed=2))
    assert summarize(tmp_path) == (["a", "b"], {})


def test_series_whose_middle_directory_is_missing_fails(tmp_path):
    write_slices(tmp_path / "a", SCAN, np.s_[:4])
    write_slices(tmp_path / "c", SCAN, np.s_[8:])
    discovery = discover_inputs(tmp_path)
    assert not discovery.cases
    assert [record.reason[:24] for record in discovery.rejected] == ["has missing DICOM slices"]
