import gzip
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
import SimpleITK as sitk
from nibabel.affines import from_matvec

from abdomri.datasets.folders import discover_inputs
from abdomri.errors import InputError
from abdomri.scans.io import read_image, read_labels, write_mask
from abdomri.scans.scan import LPS_TO_RAS, Scan
from tests.support.volumes import assert_same, noise, rotation, save

SCAN = Scan(noise().array, rotation(5, 10, 15) @ noise().affine)
SCALED, MOVED = SCAN.affine @ np.diag([1.1, 1.1, 1.1, 1]), rotation(0, 0, 90) @ SCAN.affine
SHEARED = SCAN.affine @ from_matvec(np.array([[1, 0, 0], [0, 1, 0.5], [0, 0, 1]]))
SFORMS = {"equal": SCAN.affine, "scaled": SCALED, "moved": MOVED, "sheared": SHEARED, "zero": np.zeros((4, 4))}


def write_forms(path, sform, sform_code, qform_code, pixdim_signs=(1, 1, 1)):
    """Write the header's bytes directly, since nibabel would make the fields consistent."""
    header = nib.Nifti1Header()
    header.set_data_shape(SCAN.array.shape)
    header.set_qform(SCAN.affine, qform_code)
    header.set_sform(sform, sform_code)
    header["pixdim"][1:4] *= pixdim_signs
    header["vox_offset"] = 352
    path.write_bytes(header.binaryblock + bytes(4) + SCAN.array.tobytes("F"))
    return path


def read_itk_affine(path):
    image = sitk.ReadImage(path)
    return LPS_TO_RAS @ from_matvec(np.reshape(image.GetDirection(), (3, 3)) * image.GetSpacing(), image.GetOrigin())


def write_mask_for(path):
    scan = read_image(path)
    write_mask(path.with_name("mask.nii.gz"), Scan(scan.array > 500, scan.affine), source=path)
    return path.with_name("mask.nii.gz")


@pytest.mark.parametrize(
    ("sform_name", "sform_code", "qform_code"),
    [(name, code, 1) for name in SFORMS for code in (0, 1, 2)] + [("scaled", 2, 0), ("moved", 2, 0), ("moved", 2, 2)],
)
def test_scan_and_mask_have_the_affine_that_itk_reads(tmp_path, sform_name, sform_code, qform_code):
    path = write_forms(tmp_path / "scan.nii", SFORMS[sform_name], sform_code, qform_code)
    mask = write_mask_for(path)
    for affine in (read_image(path).affine, read_labels(mask).affine, read_itk_affine(mask)):
        np.testing.assert_allclose(affine, read_itk_affine(path), atol=1e-4)


@pytest.mark.parametrize(("sform_code", "qform_code"), [(1, 1), (0, 1), (2, 0)])
def test_mask_of_scan_with_negative_pixdim_is_not_mirrored_in_itk(tmp_path, sform_code, qform_code, caplog):
    path = write_forms(tmp_path / "scan.nii", SCAN.affine, sform_code, qform_code, (-1, 1, 1))
    mask = write_mask_for(path)
    np.testing.assert_allclose(read_itk_affine(mask), read_itk_affine(path), atol=1e-4)
    assert_same(read_image(path), SCAN)
    assert read_labels(mask).grid.matches(SCAN.grid)
    assert not caplog.messages


def test_sheared_sform_is_kept_if_the_qform_approximates_it(tmp_path):
    write_mask(tmp_path / "mask.nii.gz", Scan(SCAN.array > 500, SHEARED), source=Path("series"))
    np.testing.assert_allclose(read_labels(tmp_path / "mask.nii.gz").affine, SHEARED, atol=1e-4)


def test_compression_is_detected_from_the_content(tmp_path):
    content = save(tmp_path / "scan.nii", SCAN).read_bytes()
    (tmp_path / "plain.nii.gz").write_bytes(content)
    (tmp_path / "compressed.nii").write_bytes(gzip.compress(content))
    assert_same(read_image(tmp_path / "plain.nii.gz"), SCAN)
    assert_same(read_image(tmp_path / "compressed.nii"), SCAN)


@pytest.mark.parametrize("name", ["dwi.nii", "dwi.nii.gz"])
def test_4d_file_has_a_case_and_a_3d_mask_per_volume(tmp_path, name):
    path = save(tmp_path / name, Scan(np.stack([SCAN.array + index for index in range(3)], -1), SCAN.affine))
    cases = discover_inputs(tmp_path).cases
    assert [(case["name"], case["metadata"]["acquisition"]) for case in cases] == [
        (f"dwi_volume{number}", f"volume {number} of 3") for number in (1, 2, 3)
    ]
    for index in (0, 1, 0, 2):
        assert_same(read_image(path, cases[index]["volume"]), Scan(SCAN.array + index, SCAN.affine))
    write_mask(tmp_path / "mask.nii.gz", Scan(SCAN.array > 500, SCAN.affine), source=path)
    assert nib.load(tmp_path / "mask.nii.gz").shape == SCAN.array.shape
    np.testing.assert_allclose(read_itk_affine(tmp_path / "mask.nii.gz"), SCAN.affine, atol=1e-4)
    with pytest.raises(InputError, match="4D series of 3 volumes, where one volume is needed"):
        read_image(path)


def test_4d_file_is_inflated_in_linear_time(tmp_path, monkeypatch):
    path = save(tmp_path / "dwi.nii.gz", Scan(np.stack([SCAN.array] * 20, -1), SCAN.affine))
    seek, skipped_bytes = gzip.GzipFile.seek, []

    def count_seek(file, offset, whence=0):
        skipped_bytes.append(offset - seek(file, 0, 1))
        return seek(file, offset, whence)

    monkeypatch.setattr(gzip.GzipFile, "seek", count_seek)
    for case in discover_inputs(path).cases:
        read_image(path, case["volume"])
    assert 0 < sum(map(abs, skipped_bytes)) < 2 * 20 * SCAN.array.nbytes


def test_checksum_of_4d_file_covers_its_first_volume(tmp_path):
    content = save(tmp_path / "dwi.nii", Scan(np.stack([SCAN.array] * 3, -1), SCAN.affine)).read_bytes()
    corrupt = bytearray(gzip.compress(content, compresslevel=0))
    corrupt[500] ^= 1
    (tmp_path / "dwi.nii.gz").write_bytes(corrupt)
    with pytest.raises(InputError, match="damaged"):
        read_image(tmp_path / "dwi.nii.gz", "volume1")
