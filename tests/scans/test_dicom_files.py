"""DICOM files as archives, converters and anonymizers write them."""

import shutil
import zipfile

import numpy as np
import pydicom
import pytest
from pydicom import uid

from abdomri.clinic import dicom_seg
from abdomri.errors import InputError
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan
from tests.support.dicom import edit_files, read_volumes, write_series
from tests.support.volumes import assert_same, noise

SCAN = noise()


def write_seg(directory):
    dicom_seg.write(directory / "seg.dcm", Scan(np.uint8(SCAN.array > 500), SCAN.affine), source=directory / "in")
    return pydicom.dcmread(directory / "seg.dcm")


@pytest.mark.parametrize("name", ["IM{index}", "IM{index}.dcm"])
@pytest.mark.parametrize("encoding", ["implicit", "explicit", "file_meta"])
def test_files_without_preamble_are_read(tmp_path, name, encoding):
    for file in write_series(tmp_path / "in", SCAN, name=name):
        if encoding == "file_meta":
            file.write_bytes(file.read_bytes()[132:])
        else:
            dataset = pydicom.Dataset(pydicom.dcmread(file))
            dataset.save_as(file, implicit_vr=encoding == "implicit", little_endian=True)
    assert_same(read_volumes(tmp_path)["in"], SCAN)
    assert write_seg(tmp_path).NumberOfFrames == 6


def test_deflated_files_are_read(tmp_path):
    syntax = uid.DeflatedExplicitVRLittleEndian
    edit_files(write_series(tmp_path, SCAN), lambda dataset, _: setattr(dataset.file_meta, "TransferSyntaxUID", syntax))
    assert_same(read_image(tmp_path), SCAN)


def test_monochrome1_is_inverted(tmp_path):
    files = write_series(tmp_path, Scan(SCAN.array.min() + SCAN.array.max() - SCAN.array, SCAN.affine))
    edit_files(files, lambda dataset, _: setattr(dataset, "PhotometricInterpretation", "MONOCHROME1"))
    assert_same(read_image(tmp_path), SCAN)


def test_series_uid_per_slice_is_one_volume(tmp_path):
    files = write_series(tmp_path / "in", SCAN)
    edit_files(files, lambda dataset, index: setattr(dataset, "SeriesInstanceUID", f"2.25.{index}"))
    assert_same(read_volumes(tmp_path)["in"], SCAN)
    references = {
        series.SeriesInstanceUID: series.ReferencedInstanceSequence[0].ReferencedSOPInstanceUID
        for series in write_seg(tmp_path).ReferencedSeriesSequence
    }
    assert references == {image.SeriesInstanceUID: image.SOPInstanceUID for image in map(pydicom.dcmread, files)}


def test_series_with_one_sop_instance_uid_are_all_read(tmp_path):
    other = noise(seed=1)
    files = write_series(tmp_path / "in", SCAN) + write_series(tmp_path / "in", other, series=2)
    edit_files(files, lambda dataset, _: setattr(dataset, "SOPInstanceUID", "2.25.1"))
    volumes = read_volumes(tmp_path)
    assert_same(volumes["in_series1"], SCAN)
    assert_same(volumes["in_series2"], other)


def test_seg_refers_to_hashed_sop_class(tmp_path):
    write_series(tmp_path / "in", SCAN, SOPClassUID="2.25.99")
    assert {reference.ReferencedSOPClassUID for reference in write_seg(tmp_path).SourceImageSequence} == {"2.25.99"}


@pytest.mark.parametrize(
    ("attribute", "value", "message"),
    [("flag_bits", 1, "is an encrypted zip archive"), ("compress_type", 9, "unsupported zip compression method 9")],
)
def test_unreadable_zip_names_the_cause(tmp_path, attribute, value, message):
    with zipfile.ZipFile(tmp_path / "scan.zip", "w") as archive:
        archive.write(write_series(tmp_path / "in", SCAN)[0], "1.dcm")
        setattr(archive.infolist()[0], attribute, value)
    with pytest.raises(InputError, match=rf"scan\.zip: .*{message}"):
        read_image(tmp_path / "scan.zip")


def test_zip_of_nifti_files_names_the_cause(tmp_path):
    with zipfile.ZipFile(tmp_path / "scan.zip", "w") as archive:
        archive.writestr("t2.nii.gz", b"content")
    with pytest.raises(InputError, match=r"t2\.nii\.gz is inside a zip archive"):
        read_image(tmp_path / "scan.zip")


def test_file_that_changes_after_indexing_is_read_again(tmp_path):
    write_series(tmp_path / "in", SCAN)
    write_series(tmp_path / "in", SCAN, series=2)
    assert_same(read_image(tmp_path / "in", "series2"), SCAN)
    moved = noise(spacing=(1, 1, 7), seed=1)
    for file in write_series(tmp_path / "new", moved, series=2):
        shutil.copyfile(file, tmp_path / "in" / file.name)
    assert_same(read_image(tmp_path / "in", "series2"), moved)
