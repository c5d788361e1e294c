"""Every form of one real scan, through `abdomri segment` and through the bundle, with the shipped model."""

import shutil

import nibabel as nib
import numpy as np
import pytest
import SimpleITK as sitk
from nibabel.affines import from_matvec
from nibabel.processing import resample_from_to
from pydicom import uid

from abdomri import Segmenter
from abdomri.models.root import BUNDLES
from abdomri.scans.io import read_image, read_labels
from abdomri.scans.scan import Scan
from tests.support.commands import BESIDE_MASKS, abdomri, bundle_run, python, rows_of
from tests.support.dicom import write_enhanced, write_series
from tests.support.volumes import ORDERS, dice, reordered, rotation, save, save_with_itk

LARGE_ORGANS = (1, 2, 3, 13)


def values(change):
    return lambda path, scan: save(path.with_suffix(".nii"), Scan(change(scan.array.copy()), scan.affine))


def header(change, kind=nib.Nifti1Image, ending=".nii"):
    return lambda path, scan: save(path.with_name(path.name + ending), scan, kind, change)


def placed(matrix):
    return lambda path, scan: save(path.with_suffix(".nii"), Scan(scan.array, matrix @ scan.affine))


def ordered(order):
    return lambda path, scan: save(path.with_suffix(".nii"), reordered(scan, order))


def with_voxels(*bad):
    def change(array):
        array[60 : 60 + len(bad), 64, 12] = bad
        return array

    return values(change)


def qform_alone(image):
    image.set_qform(image.affine, 1)
    image.set_sform(None, 0)


def add_rotated_sform(image):
    """ITK prefers a scanner qform to an aligned sform."""
    image.set_qform(image.affine, 1)
    image.set_sform(rotation(0, 0, 90) @ image.affine, 2)


def in_metres(image):
    image.set_sform(np.diag([1e-3, 1e-3, 1e-3, 1]) @ image.affine)
    image.set_qform(image.affine, 1)
    image.header.set_xyzt_units("meter")


def padded(path, scan):
    return save(path.with_suffix(".nii"), Scan(np.pad(scan.array, 40), scan.affine @ from_matvec(np.eye(3), [-40] * 3)))


def zipped(path, scan):
    write_series(path / "inner", scan, compress=uid.RLELossless)
    shutil.make_archive(path, "zip", path)
    shutil.rmtree(path)


# These hold the same information as the clean scan.
SAME = {
    "clean": header(None, ending=".nii.gz"),
    "Odd [1.5T] é.v2": header(None, ending="_0000.NII.Gz"),
    "nifti2": header(None, nib.Nifti2Image),
    "mha": lambda path, scan: save_with_itk(path.with_suffix(".mha"), scan),
    "nrrd": lambda path, scan: save_with_itk(path.with_suffix(".nrrd"), scan),
    "dicom": lambda path, scan: write_series(path, scan, name="IM{index}"),
    "dicom_zip": zipped,
    "enhanced": lambda path, scan: write_enhanced(path / "frames.dcm", scan),
    **{f"order{number}": ordered(order) for number, order in enumerate(ORDERS) if number % 9 == 0},
    "qform_alone": header(qform_alone),
    "forms_disagree": header(add_rotated_sform),
    "metres": header(in_metres),
    "fourth_axis": values(lambda array: array[..., None]),
    "int64": values(np.int64),
    "scale_factor": header(lambda image: image.set_data_dtype(np.int16)),
    "tiny": values(lambda array: array * 1e-9),
    "huge": values(lambda array: np.float64(array) * 1e6),
    "negative": values(lambda array: array - 2000),
    "not_finite": with_voxels(np.nan, np.inf, -np.inf),
    "spike": with_voxels(1e9),
    "padded": padded,
}
# These have the clean scan's voxels, in another place.
MOVED = {
    "oblique": placed(rotation(12, -8, 10)),
    "not_orthonormal": placed(from_matvec(np.eye(3) + 1e-3 * np.triu(np.ones(3), 1))),
    "gantry_tilt": placed(from_matvec(np.array([[1, 0, 0], [0, 1, 0.25], [0, 0, 1]]))),
}


def regridded(scale, matrix=None):
    def write(path, scan):
        affine = scan.affine @ np.diag([*scale, 1])
        shape = np.ceil(np.divide(scan.array.shape, scale)).astype(int)
        affine = affine if matrix is None else matrix @ affine
        affine[:3, 3] = scan.grid.centre - affine[:3, :3] @ (shape - 1) / 2
        image = resample_from_to(nib.Nifti1Image(scan.array, scan.affine), (shape, affine), order=1)
        nib.save(image, path.with_suffix(".nii"))

    return write


def whole_body(path, scan):
    """The scan's lowest and highest slices go on for half a metre each way."""
    array = np.pad(scan.array, [(0, 0), (0, 0), (70, 70)], mode="edge")
    save(path.with_suffix(".nii"), Scan(array, scan.affine @ from_matvec(np.eye(3), [0, 0, -70])))


# These hold less, or other, information.
LESS = {
    "thick_slices": regridded((1, 1, 27.5 / 7.7)),
    "thin_slices": regridded((1, 1, 0.8 / 7.7)),
    "thick_coronal": regridded((1, 4, 0.5)),
    "thick_sagittal": regridded((4, 1, 0.5)),
    "steeply_oblique": regridded((1, 1, 0.5), rotation(35, 0, 0)),
    "four_slices": lambda path, scan: save(path.with_suffix(".nii"), scan.cropped(np.s_[:, :, 7:11])),
    "whole_body": whole_body,
}
FORMS = SAME | MOVED | LESS


@pytest.fixture(scope="module")
def inputs(real_data, tmp_path_factory):
    scan = read_image(real_data / "mr_unlabelled" / "chaos_t2_13_0000.nii.gz")
    scan = Scan(scan.array[::2, ::2], scan.affine @ np.diag([2, 2, 1, 1])).cropped(np.s_[:, :, 12:26])
    folder = tmp_path_factory.mktemp("forms")
    for name, write in FORMS.items():
        write(folder / name, scan)
    return folder


@pytest.fixture(scope="module")
def masks(inputs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("masks")
    abdomri("segment", inputs, folder)
    assert {file.name for file in folder.iterdir()} == {f"{name}.nii.gz" for name in FORMS} | BESIDE_MASKS
    return folder


@pytest.mark.parametrize("every", [3, pytest.param(1, marks=pytest.mark.slow)])
def test_the_bundle_writes_the_same_masks(inputs, masks, tmp_path, every):
    scans = [str(path) for path in sorted(inputs.iterdir())[::every]]
    bundle_run(BUNDLES / "seg_small", "inference", dataset_dir=scans, output_dir=tmp_path, device="cpu")
    assert len(written := list(tmp_path.glob("*.nii.gz"))) == len(scans)
    assert [mask.name for mask in written if mask.read_bytes() != (masks / mask.name).read_bytes()] == []


def on_the_clean_grid(masks, name):
    mask, clean = (read_labels(masks / f"{form}.nii.gz") for form in (name, "clean"))
    if name in MOVED:
        return mask.array, clean.array
    image = resample_from_to(
        nib.Nifti1Image(mask.array, mask.affine), (clean.array.shape, clean.affine), order=0, mode="nearest"
    )
    return np.asarray(image.dataobj), clean.array


@pytest.mark.parametrize("name", SAME | MOVED)
def test_the_same_information_gives_the_same_organs(masks, name):
    mask, clean = on_the_clean_grid(masks, name)
    assert min(dice(mask == organ, clean == organ) for organ in LARGE_ORGANS) >= 0.98


@pytest.mark.slow
def test_all_48_axis_orders_give_the_same_organs(inputs):
    scan, segmenter = read_image(inputs / "clean.nii.gz"), Segmenter(device="cpu")
    images = (nib.Nifti1Image(own.array, own.affine) for own in (reordered(scan, order) for order in ORDERS))
    first, *others = (segmenter.segment(image).mask.canonical().array for image in images)
    assert min(dice(first == organ, other == organ) for other in others for organ in LARGE_ORGANS) >= 0.98


@pytest.mark.parametrize("name", LESS)
def test_less_information_still_gives_the_liver(masks, name):
    mask, clean = on_the_clean_grid(masks, name)
    covered = np.s_[..., 7:11] if name == "four_slices" else np.s_[...]
    assert dice(mask[covered] == 1, clean[covered] == 1) > 0.5


@pytest.mark.parametrize("name", FORMS)
def test_the_mask_lies_on_its_scan(inputs, masks, name):
    [path] = (
        file for file in inputs.iterdir() if file.name == name or file.name.startswith((f"{name}.", f"{name}_0000"))
    )
    written = masks / f"{name}.nii.gz"
    assert nib.load(written).get_data_dtype() == np.uint8
    assert read_labels(written).grid.matches(read_image(path).grid)
    if path.suffix == ".nii":
        scan, mask = nib.load(path), nib.load(written)
        assert mask.shape == scan.shape
        np.testing.assert_array_equal(mask.affine, scan.affine)
        assert all(mask.header[key] == scan.header[key] for key in ("qform_code", "sform_code", "xyzt_units"))
    if path.suffix in (".nii", ".mha", ".nrrd") and name not in (
        "nifti2",
        "not_orthonormal",
        "gantry_tilt",
    ):  # ITK refuses those
        scan, mask = sitk.ReadImage(path), sitk.ReadImage(written)
        for part in ("GetSize", "GetOrigin", "GetSpacing", "GetDirection"):
            np.testing.assert_allclose(getattr(mask, part)(), getattr(scan, part)(), atol=1e-3)


def test_real_dicom_and_coronal_scans(real_data, tmp_path):
    abdomri("segment", real_data / "mr_unlabelled" / "tcga_t1_vibe.zip", tmp_path)
    abdomri("segment", real_data / "mr_coronal", tmp_path)
    assert nib.load(tmp_path / "tcga_t1_vibe.nii.gz").shape == (512, 384, 88)
    for scan in (real_data / "mr_coronal").iterdir():
        mask = read_labels(tmp_path / scan.name)
        assert mask.grid.matches(read_image(scan).grid)
        assert all((mask.array == organ).sum() > 3000 for organ in LARGE_ORGANS)
    assert [row["verdict"] for row in rows_of(tmp_path / "volumes.csv")] == ["plausible"] * 3


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(1024, 1024, 82), (512, 512, 1000)], ids=str)
def test_the_largest_scans_fit_in_3_gb(real_data, tmp_path, shape):
    scan = read_image(real_data / "mr_unlabelled" / "chaos_t2_13_0000.nii.gz")
    scale = np.divide(scan.array.shape, shape)
    nearest = np.ix_(*(np.int32(np.arange(length) * step) for length, step in zip(shape, scale, strict=True)))
    path = save(tmp_path / "large.nii", Scan(np.int16(scan.array)[nearest], scan.affine @ np.diag([*scale, 1])))
    peak = "print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"
    done = python(
        "-c", f"import re; from abdomri.cli.commands import main; main(); {peak}", "segment", path, tmp_path / "out"
    )
    assert int(done.stdout.split()[-1]) * 1024 < 3e9
    assert np.asarray(nib.load(tmp_path / "out" / "large.nii.gz").dataobj).any()
