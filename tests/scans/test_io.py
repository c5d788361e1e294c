import nibabel as nib
import numpy as np
import pytest

from abdomri.errors import InputError
from abdomri.scans.io import read_image, read_labels, write_mask
from abdomri.scans.scan import Scan
from tests.support.volumes import assert_same, noise, rotation, save, save_with_itk


@pytest.mark.parametrize("name", ["a.mha", "a.mhd", "a.nrrd", "a.nii.gz"])
def test_what_itk_writes_is_read_in_place(tmp_path, name):
    scan = Scan(noise().array, rotation(10, 20, 30) @ noise().affine)
    assert_same(read_image(save_with_itk(tmp_path / name, scan)), scan)


@pytest.mark.parametrize("dtype", ["<u2", ">i2", "<i8", ">f8", "<c8"])
def test_any_stored_type(tmp_path, dtype):
    header = nib.Nifti1Header(endianness=dtype[0])
    header.set_data_dtype(dtype)
    nib.save(nib.Nifti1Image(noise().array.astype(dtype), noise().affine, header), tmp_path / "a.nii")
    assert_same(read_image(tmp_path / "a.nii"), noise())


def test_float_labels_must_be_whole(tmp_path):
    labels = Scan(noise().array % 14, noise().affine)
    assert read_labels(save(tmp_path / "whole.nii", labels)).array.dtype == np.uint8
    with pytest.raises(InputError, match=r"halves\.nii: is not a label map"):
        read_labels(save(tmp_path / "halves.nii", Scan(labels.array / 2, labels.affine)))


def test_a_mask_does_not_copy_its_scan_s_free_text(tmp_path):
    source = save(tmp_path / "a.nii", noise(), change=lambda image: image.header.__setitem__("descrip", b"a name"))
    write_mask(tmp_path / "mask.nii.gz", Scan(noise().array > 500, noise().affine), source=source)
    assert b"a name" not in nib.load(tmp_path / "mask.nii.gz").header.binaryblock


def test_a_metaimage_that_is_cut_short(tmp_path):
    path = save_with_itk(tmp_path / "a.mha", noise())
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match=r"a\.mha: is cut short"):
        read_image(path)


def test_a_flipped_byte_is_noticed(tmp_path):
    path = save(tmp_path / "a.nii.gz", noise((30, 30, 30)))
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    with pytest.raises(InputError, match="damaged"):
        read_image(path)
