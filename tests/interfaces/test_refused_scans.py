"""Bad input to `abdomri segment`: one line for each file, and the other scans are still done."""

import gzip
import shutil
import zipfile

import nibabel as nib
import numpy as np
import pytest

from abdomri.datasets.phantoms import phantom
from abdomri.scans.scan import Scan
from tests.support.commands import BESIDE_MASKS, abdomri, python, refusal
from tests.support.dicom import write_series
from tests.support.volumes import save, save_with_itk

MR = phantom("MR", 0)[0]
BARE_NRRD = b"NRRD0004\ntype: uint8\ndimension: 3\nsizes: 6 6 6\nencoding: raw\n\n"


def holding(array):
    return lambda path: save(path, Scan(array, MR.affine))


def cut_short(write):
    return lambda path: path.write_bytes(write(path, MR).read_bytes()[:20_000])


def promising(shape=MR.array.shape, spacing=(1, 1, 1), code=1, dtype=np.int16):
    def write(path):
        header = nib.Nifti1Header()
        header.set_data_shape(shape)
        header.set_data_dtype(dtype)
        header.set_sform(np.diag([*spacing, 1]), code)
        path.write_bytes(gzip.compress(header.binaryblock + bytes(4) + MR.array.tobytes()))

    return write


def swollen_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a.dcm", b"x")
        archive.infolist()[0].file_size = 2**40


BAD = {
    "short.nii.gz": (cut_short(save), "cut short"),
    "short_plain.nii": (cut_short(save), "cut short"),
    "short_itk.nrrd": (cut_short(save_with_itk), "cut short"),
    "unoriented.nrrd": (lambda path: path.write_bytes(BARE_NRRD + bytes(range(216))), "no orientation"),
    "empty.nii": (lambda path: path.touch(), "not a NIfTI"),
    "no_archive.zip": (lambda path: path.write_text("text"), "damaged"),
    "flat.nii": (holding(MR.array[..., 0]), "2D image"),
    "one_slice.nii": (holding(MR.array[..., :1]), "2D image"),
    "constant.nii": (holding(np.ones_like(MR.array)), "constant image"),
    "all_nan.nii": (holding(np.full((9, 9, 9), np.nan)), "no finite voxel"),
    "long_series.nii.gz": (promising((4, 4, 4, 2000)), "4D series of 2,000 volumes; the limit"),
    "singular.nii.gz": (promising(spacing=(1, 1, 0)), "singular affine"),
    "unoriented.nii.gz": (promising(code=0), "no orientation"),
    "many_voxels.nii.gz": (promising((30_000,) * 3), "voxels; the limit"),
    "wide.nii.gz": (promising(spacing=(900, 900, 900)), "the limits are"),
    "hollow.nii.gz": (promising((1000,) * 3), "cut short"),
    "heavy.nii.gz": (promising((1000,) * 3, dtype=np.complex128), "unpacks to"),
    "swollen.zip": (swollen_zip, "unpacks to"),
    "gappy": (lambda path: write_series(path, MR)[9].unlink(), "missing DICOM slices"),
}


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("batch")
    save(folder / "in" / "good.nii.gz", MR)
    for name, (write, _) in BAD.items():
        write(folder / "in" / name)
    return folder / "out", python("-m", "abdomri", "segment", folder / "in", folder / "out", check=False)


@pytest.mark.parametrize("name", BAD)
def test_one_line_names_the_file_and_the_cause(batch, name):
    [line] = (line for line in batch[1].stderr.splitlines() if f"/{name}: " in line)
    assert BAD[name][1] in line


def test_the_good_scan_is_done_and_nothing_else_is_left_or_printed(batch):
    out, done = batch
    assert done.returncode == 1
    assert len([line for line in done.stderr.splitlines() if "doubtful" not in line]) == len(BAD), done.stderr
    assert {file.name for file in out.iterdir()} == {"good.nii.gz", *BESIDE_MASKS}


def test_an_input_is_never_overwritten(tmp_path):
    before = save(tmp_path / "a.nii.gz", MR).read_bytes()
    assert "would overwrite" in refusal("segment", tmp_path / "a.nii.gz", tmp_path)
    assert "would overwrite" in refusal("segment", tmp_path, tmp_path)
    assert (tmp_path / "a.nii.gz").read_bytes() == before


def test_a_dataset_s_labels_are_never_overwritten(phantoms, tmp_path):
    val = shutil.copytree(phantoms / "val", tmp_path / "val")
    assert "would overwrite" in refusal("segment", val / "imagesTr", val / "labelsTr")


def test_a_scan_in_the_output_folder_is_kept_and_the_others_are_done(tmp_path):
    save(tmp_path / "in" / "a.nii.gz", MR)
    save(tmp_path / "in" / "b.nii.gz", MR)
    before = save(tmp_path / "out" / "a.nii.gz", MR).read_bytes()
    assert "would overwrite" in refusal("segment", tmp_path / "in", tmp_path / "out")
    assert (tmp_path / "out" / "a.nii.gz").read_bytes() == before
    assert (tmp_path / "out" / "b.nii.gz").exists()


def test_a_mask_is_replaced_and_not_taken_for_a_scan_until_someone_corrects_it(tmp_path):
    save(tmp_path / "a_0000.nii.gz", MR)
    for _ in range(2):
        abdomri("segment", tmp_path, tmp_path)
    assert {file.name for file in tmp_path.iterdir()} == {"a.nii.gz", "a_0000.nii.gz", *BESIDE_MASKS}
    mask = nib.load(tmp_path / "a.nii.gz")
    nib.save(nib.Nifti1Image(np.asarray(mask.dataobj) ^ 1, None, mask.header), tmp_path / "a.nii.gz")
    assert "edited mask" in refusal("segment", tmp_path, tmp_path)


def test_an_output_folder_that_cannot_be_made_is_one_line(tmp_path):
    scan = save(tmp_path / "a.nii.gz", MR)
    [line] = refusal("segment", scan, scan).splitlines()
    assert str(scan) in line


def test_a_header_is_refused_before_torch_is_loaded(tmp_path):
    promising((30_000,) * 3)(tmp_path / "a.nii.gz")
    done = python("-X", "importtime", "-m", "abdomri", "segment", tmp_path / "a.nii.gz", tmp_path, check=False)
    assert "the limit is" in done.stderr
    assert " torch" not in done.stderr
