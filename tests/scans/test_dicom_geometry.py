"""Every slice lies at its own position. The images are linear in the position, so interpolation is exact."""

import numpy as np
import pydicom
import pytest
from nibabel.affines import apply_affine, from_matvec

from abdomri.clinic import dicom_seg
from abdomri.errors import InputError
from abdomri.scans.io import read_image
from abdomri.scans.scan import LPS_TO_RAS, Scan
from tests.support.dicom import write_slices
from tests.support.volumes import rotation

GRADIENT, SHAPE = np.array([7, 5, 11]), (12, 10)
STACKS = {  # the first slice's position, the slice spacing and the slice count of each stack
    "uneven": [((0, 0, 0), 4, 8), ((0, 0, 33), 5, 8)],
    "doubled_spacing": [((0, 0, 0), 3, 6), ((0, 0, 21), 6, 9)],
    "offset_by_whole_pixels": [((0, 0, 0), 5, 6), ((4, -6, 30), 5, 6)],
    "offset_by_fraction": [((0, 0, 0), 5, 6), ((3, 1, 30), 5, 6)],
    "overlapping": [((0, 0, 0), 5, 8), ((0, 0, 25), 5, 8)],
    "overlapping_between_slices": [((0, 0, 0), 5, 8), ((2, 0, 27), 5, 8)],
}


def compute_values(shape, affine):
    return 2000 + apply_affine(affine, np.moveaxis(np.indices(shape), 0, -1)) @ GRADIENT


def write_stacks(directory, stacks, matrix=None):
    for number, (origin, spacing, count) in enumerate(stacks):
        affine = from_matvec(np.diag([2.0, 3.0, spacing]), origin)
        affine = affine if matrix is None else matrix @ affine
        scan = Scan(compute_values((*SHAPE, count), affine).round(), affine)
        write_slices(directory, scan, np.s_[:], AcquisitionNumber=number)


@pytest.mark.parametrize("matrix", [None, rotation(80, 10, 20)], ids=["axial", "oblique"])
@pytest.mark.parametrize("name", STACKS)
def test_voxels_have_the_value_at_their_position(tmp_path, name, matrix):
    write_stacks(tmp_path, STACKS[name], matrix)
    scan = read_image(tmp_path)
    interior = np.s_[3:-3, 3:-3]
    np.testing.assert_allclose(scan.array[interior], compute_values(scan.array.shape, scan.affine)[interior], atol=0.6)
    directions = scan.affine[:3, :3] / scan.grid.spacing
    np.testing.assert_allclose(directions.T @ directions, np.eye(3), atol=1e-4)
    origin, spacing, count = STACKS[name][-1]
    assert scan.grid.spacing[2] * (scan.array.shape[2] - 1) == pytest.approx(
        origin[2] + spacing * (count - 1), abs=0.01
    )


def test_grid_covers_both_offset_stacks(tmp_path):
    write_stacks(tmp_path, STACKS["offset_by_whole_pixels"])
    np.testing.assert_allclose(read_image(tmp_path).grid.corners[[0, -1]], [[0, -6, 0], [26, 27, 55]], atol=1e-3)


def test_gap_between_stacks_is_missing_slices(tmp_path):
    write_stacks(tmp_path, [((0, 0, 0), 5, 6), ((0, 0, 45), 5, 6)])
    with pytest.raises(InputError, match=r"missing DICOM slices.*20 mm apart, where the slice spacing is 5 mm"):
        read_image(tmp_path)


@pytest.mark.parametrize("name", ["uneven", "offset_by_whole_pixels", "overlapping_between_slices"])
def test_seg_frames_match_their_source_images(tmp_path, name):
    write_stacks(tmp_path / "in", STACKS[name])
    scan, threshold = read_image(tmp_path / "in"), 2400
    mask = Scan(compute_values(scan.array.shape, scan.affine) > threshold, scan.affine)
    dicom_seg.write(tmp_path / "seg.dcm", Scan(mask.array.astype(np.uint8), mask.affine), source=tmp_path / "in")
    seg = pydicom.dcmread(tmp_path / "seg.dcm")
    images = {image.SOPInstanceUID: image for image in map(pydicom.dcmread, (tmp_path / "in").iterdir())}
    assert seg.NumberOfFrames > 6
    for groups, pixels in zip(seg.PerFrameFunctionalGroupsSequence, seg.pixel_array, strict=True):
        image = images[groups.DerivationImageSequence[0].SourceImageSequence[0].ReferencedSOPInstanceUID]
        np.testing.assert_allclose(groups.PlanePositionSequence[0].ImagePositionPatient, image.ImagePositionPatient)
        index = apply_affine(np.linalg.inv(scan.affine) @ LPS_TO_RAS, image.ImagePositionPatient)[2]
        tolerance = 0.01 + GRADIENT[2] * scan.grid.spacing[2] * abs(index - round(index))
        is_decided = np.abs(image.pixel_array.astype(int) - threshold) > tolerance
        np.testing.assert_array_equal((pixels > 0)[is_decided], (image.pixel_array > threshold)[is_decided])
