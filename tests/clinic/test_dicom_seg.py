"""Segmentations are read back without highdicom: frame by frame with pydicom, and whole with dcmqi."""

import shutil

import numpy as np
import pydicom
import pytest
from nibabel.affines import apply_affine, from_matvec

from abdomri.clinic import dicom_seg
from abdomri.errors import InputError
from abdomri.organs import FLARE_IDS
from abdomri.scans.dicom_files import list_members, open_members
from abdomri.scans.io import read_image, read_labels
from abdomri.scans.listing import list_directory
from abdomri.scans.resampling import resample_labels
from abdomri.scans.scan import LPS_TO_RAS, Scan
from abdomri.scans.sources import find_scans
from tests.support.commands import shell
from tests.support.dicom import write_enhanced, write_series
from tests.support.volumes import noise, rotation

SCAN, OTHER = noise((9, 7, 6)), noise((9, 7, 6), seed=1)  # a frame's 63 bits do not fill whole bytes
TILT = from_matvec([[1, 0, 0], [0, 1, 0.3], [0, 0, 1]])


def placed(matrix):
    return lambda folder: write_series(folder, Scan(SCAN.array, matrix @ SCAN.affine))


def in_two_files(folder):
    for start in (0, 3):
        write_enhanced(folder / f"{start}.dcm", SCAN.cropped(np.s_[:, :, start : start + 3]))


def zipped(folder):
    write_series(folder / "inner", SCAN)
    shutil.make_archive(folder / "a", "zip", folder / "inner")
    shutil.rmtree(folder / "inner")


# None has a study, a frame of reference, a slice thickness, or any type 2 attribute but the name.
FORMS = {
    "axial": placed(np.eye(4)),
    "coronal": placed(rotation(90, 0, 0)),
    "sagittal": placed(rotation(90, 0, 90)),
    "oblique": placed(rotation(20, 10, 200)),
    "tilted": placed(TILT),
    "zipped": zipped,
    "second_series": lambda folder: (write_series(folder, OTHER), write_series(folder, SCAN, series=2)),
    "enhanced": lambda folder: write_enhanced(folder / "a.dcm", SCAN),
    "second_echo": lambda folder: write_enhanced(folder / "a.dcm", OTHER, SCAN, shared=False),
    "two_enhanced_files": in_two_files,
}


def labelled(values):
    return np.array([0, 1, 2, 13], np.uint8)[values.astype(int) % 4]


def written(folder, form="axial", label=labelled):
    FORMS[form](folder / "in")
    source = find_scans([folder / "in"])[-1]
    scan = read_image(source.path, source.volume)
    mask = Scan(label(scan.array), scan.affine)
    dicom_seg.write(folder / "seg.dcm", mask, source=source.path, volume=source.volume)
    return pydicom.dcmread(folder / "seg.dcm"), mask, source.path


def read_source_images(path):
    with open_members() as open_member:
        return [pydicom.dcmread(open_member(member)) for member in list_members(list_directory(path))]


def frames_of(seg):
    """Each frame's functional groups, organ and pixels."""
    ids = {segment.SegmentNumber: FLARE_IDS[segment.SegmentLabel] for segment in seg.SegmentSequence}
    for groups, pixels in zip(seg.PerFrameFunctionalGroupsSequence, seg.pixel_array, strict=True):
        yield groups, ids[groups.SegmentIdentificationSequence[0].ReferencedSegmentNumber], pixels > 0


def by_position(seg, grid):
    shared, array = seg.SharedFunctionalGroupsSequence[0], np.zeros(grid.shape, np.uint8)
    down, along = np.reshape(shared.PlaneOrientationSequence[0].ImageOrientationPatient, (2, 3))[::-1]
    steps = np.array([down, along]) * np.array(shared.PixelMeasuresSequence[0].PixelSpacing)[:, None]
    for groups, organ, pixels in frames_of(seg):
        points = np.argwhere(pixels) @ steps + np.array(groups.PlanePositionSequence[0].ImagePositionPatient)
        voxels = apply_affine(np.linalg.inv(grid.affine) @ LPS_TO_RAS, points)
        np.testing.assert_allclose(voxels, voxels.round(), atol=0.01)
        array[tuple(voxels.round().astype(int).T)] = organ
    return array


def by_dcmqi(path, grid):
    options = ["--inputDICOM", path, "--outputDirectory", ".", "--outputType", "nrrd", "--mergeSegments"]
    done = shell("segimage2itkimage", *options, cwd=path.parent)
    assert done.returncode == 0, done.stderr
    ids = np.array([0, *(FLARE_IDS[segment.SegmentLabel] for segment in pydicom.dcmread(path).SegmentSequence)])
    return ids[resample_labels(read_labels(path.parent / "1.nrrd"), grid).array]


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("form", FORMS)
def test_each_frame_lies_in_its_place_and_refers_to_its_own_image(tmp_path, form):
    seg, mask, source = written(tmp_path, form)
    np.testing.assert_array_equal(by_position(seg, mask.grid), mask.array)
    images = {image.SOPInstanceUID: image for image in read_source_images(source)}
    referred = set()
    for groups, organ, pixels in frames_of(seg):
        reference = groups.DerivationImageSequence[0].SourceImageSequence[0]
        image = images[reference.ReferencedSOPInstanceUID]
        plane = image.pixel_array.reshape(-1, *pixels.shape)[reference.get("ReferencedFrameNumber", 1) - 1]
        np.testing.assert_array_equal(pixels, labelled(plane) == organ)
        assert reference.ReferencedSOPClassUID == image.SOPClassUID
        referred.add(image.SOPInstanceUID)
    [series] = seg.ReferencedSeriesSequence
    assert series.SeriesInstanceUID == image.SeriesInstanceUID
    assert {instance.ReferencedSOPInstanceUID for instance in series.ReferencedInstanceSequence} == referred


@pytest.mark.parametrize("form", ["coronal", "sagittal", "second_echo"])
def test_dcmqi_reads_the_same_voxels(tmp_path, form):
    mask = written(tmp_path, form)[1]
    np.testing.assert_array_equal(by_dcmqi(tmp_path / "seg.dcm", mask.grid), mask.array)


def test_an_empty_mask_gives_one_empty_segment(tmp_path):
    seg, mask, _ = written(tmp_path, label=lambda values: np.zeros(values.shape, np.uint8))
    assert len(seg.SegmentSequence) == 1
    assert not seg.pixel_array.any()
    assert not by_dcmqi(tmp_path / "seg.dcm", mask.grid).any()


def test_the_real_series(real_data, tmp_path):
    source = real_data / "mr_unlabelled" / "tcga_t1_vibe.zip"
    scan, path = read_image(source), tmp_path / "seg.dcm"
    mask = Scan(np.zeros(scan.array.shape, np.uint8), scan.affine)
    mask.array[..., 30:36] = labelled(scan.array[..., 30:36] / 100)
    dicom_seg.write(path, mask, source=source)
    assert np.array_equal(by_dcmqi(path, mask.grid), mask.array)
    image, seg = read_source_images(source)[-1], pydicom.dcmread(path)
    for keyword in ("PatientID", "PatientName", "StudyInstanceUID", "FrameOfReferenceUID"):
        assert seg[keyword].value == image[keyword].value != ""


def test_segments_have_codes_and_sides(tmp_path):
    kinds = [segment.SegmentedPropertyTypeCodeSequence[0] for segment in written(tmp_path)[0].SegmentSequence]
    sides = [[side.CodeValue for side in kind.get("SegmentedPropertyTypeModifierCodeSequence", [])] for kind in kinds]
    assert [kind.CodeValue for kind in kinds] == ["10200004", "64033007", "64033007"]
    assert sides == [[], ["24028007"], ["7771000"]]


@pytest.mark.parametrize(("characters", "name"), [("ISO_IR 100", "Müller^Zoë"), ("ISO_IR 192", "山田^太郎")])
def test_a_name_keeps_its_letters(tmp_path, characters, name):
    write_series(tmp_path / "in", SCAN, SpecificCharacterSet=characters, PatientName=name)
    dicom_seg.write(tmp_path / "seg.dcm", Scan(labelled(SCAN.array), SCAN.affine), source=tmp_path / "in")
    assert pydicom.dcmread(tmp_path / "seg.dcm").PatientName == name


def test_images_that_cannot_be_referred_to_are_one_line(tmp_path):
    write_series(tmp_path / "in", SCAN, SeriesInstanceUID="")
    with pytest.raises(InputError, match="no DICOM SEG, since it has images with no SeriesInstanceUID"):
        dicom_seg.write(tmp_path / "seg.dcm", Scan(labelled(SCAN.array), SCAN.affine), source=tmp_path / "in")


def test_a_segmentation_is_no_scan(tmp_path):
    source = written(tmp_path)[2]
    shutil.copy(tmp_path / "seg.dcm", source)
    assert [(scan.path, scan.volume) for scan in find_scans([tmp_path])] == [(source, None)]


def test_an_edit_shows(tmp_path):
    seg = written(tmp_path)[0]
    assert dicom_seg.is_unedited(tmp_path / "seg.dcm")
    seg.SeriesDescription = "corrected"
    seg.save_as(tmp_path / "seg.dcm")
    assert not dicom_seg.is_unedited(tmp_path / "seg.dcm")
