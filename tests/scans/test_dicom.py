import shutil
from pathlib import Path

import numpy as np
import pytest
from nibabel.affines import from_matvec
from pydicom import dcmread, uid

from abdomri.errors import InputError
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan
from tests.support.dicom import read_volumes, transcode, write_enhanced, write_series
from tests.support.volumes import ORDERS, assert_same, noise, reordered, rotation

FIRST, SECOND = noise(seed=1), noise(seed=2)
LOSSLESS_SYNTAXES = [uid.JPEGLosslessSV1, uid.JPEGLSLossless, uid.JPEG2000Lossless, uid.HTJ2KLossless, uid.RLELossless]


@pytest.mark.parametrize("order", ORDERS[::7])
def test_oblique_series_in_any_plane(tmp_path, order):
    scan = reordered(Scan(FIRST.array, rotation(5, 12, -8) @ FIRST.affine), order)
    write_series(tmp_path, scan)
    assert_same(read_image(tmp_path), scan)


def test_gantry_tilt_is_kept(tmp_path):
    scan = Scan(FIRST.array, from_matvec(np.array([[2, 0, 0], [0, 3, 1.5], [0, 0, 5]]), [1, 2, 3]))
    write_series(tmp_path, scan)
    assert_same(read_image(tmp_path), scan)


@pytest.mark.parametrize("syntax", LOSSLESS_SYNTAXES, ids=lambda syntax: syntax.keyword)
def test_compressed_series_is_rescaled_once_from_zip(tmp_path, syntax):
    scan = noise((64, 48, 4))
    for file in write_series(tmp_path / "series", scan, RescaleSlope=2, RescaleIntercept=-1024):
        transcode(file, syntax)
    archive = shutil.make_archive(tmp_path / "scan", "zip", tmp_path / "series")
    assert_same(read_image(Path(archive)), Scan(2 * scan.array - 1024, scan.affine))


@pytest.mark.parametrize("syntax", LOSSLESS_SYNTAXES, ids=lambda syntax: syntax.keyword)
def test_compressed_multi_frame(tmp_path, syntax, capfd):
    scan = noise((64, 48, 4))
    transcode(write_enhanced(tmp_path / "scan.dcm", scan), syntax)
    assert_same(read_image(tmp_path), scan)
    assert capfd.readouterr() == ("", "")


def test_lossy_12_bit_jpeg(tmp_path):
    scan = noise((64, 48, 4))
    for file in write_series(tmp_path, scan):
        transcode(file, uid.JPEGExtended12Bit, bits_stored=12)
    np.testing.assert_allclose(read_image(tmp_path).array, scan.array, atol=2)


@pytest.mark.parametrize("syntax", [uid.JPEG2000Lossless, uid.RLELossless], ids=lambda syntax: syntax.keyword)
def test_compressed_signed_monochrome1_is_inverted_once(tmp_path, syntax):
    scan = noise((64, 48, 4))
    for file in write_series(tmp_path, scan):
        dataset = dcmread(file)
        dataset.set_pixel_data(dataset.pixel_array.astype(np.int16) - 500, "MONOCHROME1", 16)
        dataset.save_as(file)
        transcode(file, syntax)
    assert_same(read_image(tmp_path), Scan(scan.array.min() + scan.array.max() - scan.array - 500, scan.affine))


@pytest.mark.parametrize("syntax", LOSSLESS_SYNTAXES, ids=lambda syntax: syntax.keyword)
def test_truncated_compressed_file_is_rejected(tmp_path, syntax):
    file = write_series(tmp_path, noise((64, 48, 4)))[-1]
    transcode(file, syntax)
    file.write_bytes(file.read_bytes()[:-500])
    with pytest.raises(InputError, match="cut short"):
        read_image(tmp_path)


def test_rescale(tmp_path):
    write_series(tmp_path, FIRST, RescaleSlope=2, RescaleIntercept=-1024)
    assert_same(read_image(tmp_path), Scan(2 * FIRST.array - 1024, FIRST.affine))


@pytest.mark.parametrize("shift", [0, 2.5], ids=["same places", "interleaved"])
@pytest.mark.parametrize(
    "attribute", ["EchoTime", "EchoNumbers", "AcquisitionNumber", "TemporalPositionIdentifier", "DiffusionBValue"]
)
def test_echoes_and_phases_of_one_series_are_split(tmp_path, attribute, shift):
    second = Scan(SECOND.array, from_matvec(np.eye(3), [0, 0, shift]) @ SECOND.affine)
    write_series(tmp_path / "s", FIRST, name="a{index}", **{attribute: 1})
    write_series(tmp_path / "s", second, name="b{index}", **{attribute: 2})
    found = read_volumes(tmp_path)
    if shift and attribute in (
        "AcquisitionNumber",
        "EchoTime",
    ):  # two breath-holds that fill each other's gaps are one volume
        assert found["s"].array.shape[2] == 12
    else:
        assert_same(found["s_series1_1"], FIRST)
        assert_same(found["s_series1_2"], second)


def test_phases_that_only_their_instance_numbers_tell_apart(tmp_path):
    write_series(tmp_path / "s", FIRST, name="b{index}", InstanceNumber=1)
    write_series(tmp_path / "s", SECOND, name="a{index}", InstanceNumber=2)
    assert_same(read_volumes(tmp_path)["s_series1_2"], SECOND)


def test_series_are_split_and_clutter_is_passed_over(tmp_path):
    folder = tmp_path / "study"
    files = write_series(folder, FIRST, series=4)
    write_series(folder, SECOND, series=5)
    write_series(folder, SECOND, series=1, ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"])
    write_series(folder, SECOND.cropped(np.s_[:, :, :3]), series=2)
    shutil.copy(files[0], folder / "copy.dcm")
    for name in ("DICOMDIR", ".DS_Store", "._4_0.dcm", "sidecar.json"):
        (folder / name).write_bytes(b"\0" * 200)
    found = read_volumes(folder)
    assert list(found) == ["study_series4", "study_series5"]
    assert_same(found["study_series4"], FIRST)


def test_enhanced_multi_frame_with_two_echoes(tmp_path):
    found = read_volumes(write_enhanced(tmp_path / "dixon.dcm", FIRST, SECOND))
    assert_same(found["dixon_series1_1"], FIRST)
    assert_same(found["dixon_series1_2"], SECOND)


def test_an_interleaved_series_with_a_missing_slice_is_an_error(tmp_path):
    scan = noise((9, 8, 12))
    write_series(
        tmp_path, Scan(scan.array[..., ::2], scan.affine @ np.diag([1, 1, 2, 1])), name="a{index}", AcquisitionNumber=1
    )
    odd = scan.cropped(np.s_[:, :, 3:])
    write_series(
        tmp_path, Scan(odd.array[..., ::2], odd.affine @ np.diag([1, 1, 2, 1])), name="b{index}", AcquisitionNumber=2
    )
    with pytest.raises(InputError, match="missing DICOM slices"):
        read_image(tmp_path)


def test_an_echo_time_that_drifts_does_not_split_a_series(tmp_path):
    write_series(tmp_path, FIRST.cropped(np.s_[:, :, :4]), name="a{index}", EchoTime=90)
    write_series(tmp_path, FIRST.cropped(np.s_[:, :, 4:]), name="b{index}", EchoTime=90.1)
    assert_same(read_image(tmp_path), FIRST)


def test_a_zip_of_several_patients_names_each_by_folder(tmp_path):
    write_series(tmp_path / "all" / "p1", FIRST, SeriesInstanceUID="1.9")
    write_series(tmp_path / "all" / "p2", SECOND, SeriesInstanceUID="1.8")
    found = read_volumes(Path(shutil.make_archive(tmp_path / "cohort", "zip", tmp_path, "all")))
    assert_same(found["cohort_p1_series1"], FIRST)
    assert_same(found["cohort_p2_series1"], SECOND)


def test_a_missing_slice_is_an_error(tmp_path):
    write_series(tmp_path, FIRST)[2].unlink()
    with pytest.raises(InputError, match="missing DICOM slices"):
        read_image(tmp_path)


@pytest.mark.parametrize("keep", [0.3, 0.95])
def test_a_last_slice_that_is_cut_short_is_an_error(tmp_path, keep):
    last = write_series(tmp_path, FIRST, name="{index}")[-1]
    last.write_bytes(last.read_bytes()[: int(keep * last.stat().st_size)])
    with pytest.raises(InputError, match="cut short"):
        read_image(tmp_path)


def test_the_real_series_is_what_itk_reads(real_data, tmp_path):
    import SimpleITK as sitk

    archive = real_data / "mr_unlabelled" / "tcga_t1_vibe.zip"
    shutil.unpack_archive(archive, tmp_path / "series")
    sitk.WriteImage(
        sitk.ReadImage(sitk.ImageSeriesReader.GetGDCMSeriesFileNames(str(tmp_path / "series"))), tmp_path / "itk.nii"
    )
    assert_same(read_image(archive), read_image(tmp_path / "itk.nii"))
