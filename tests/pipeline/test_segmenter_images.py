"""`Segmenter` as a library: nibabel images in and out, and no side effects."""

import shutil

import nibabel as nib
import numpy as np
import pytest

from abdomri import Segmenter
from abdomri.datasets.phantoms import phantom
from abdomri.errors import InputError
from abdomri.models.root import BUNDLES
from abdomri.scans.io import copy_image, read_image
from tests.support.commands import python
from tests.support.volumes import ORDERS, noise, reordered, rotation, save

MR = reordered(phantom("MR", 0)[0].cropped(np.s_[40:80, 20:60, 18:28]), ORDERS[29])
NOISE = noise()
QUIETLY = """
import sys, nibabel, numpy
from abdomri import Segmenter
events = []
def record_process(event, arguments):
    # `ctypes` runs ldconfig when PyTorch imports NVIDIA's bindings.
    if event in ("subprocess.Popen", "os.fork", "os.posix_spawn") and arguments[:1] != ("/sbin/ldconfig",):
        events.append(event)
sys.addaudithook(record_process)
segmenter = Segmenter(sys.argv[1], device="cpu")
masks = [segmenter.segment(scan).to_nibabel() for scan in (sys.argv[2], nibabel.load(sys.argv[2]))]
assert "monai" in sys.modules and not events, events
assert masks[0].to_bytes() == masks[1].to_bytes() and numpy.any(masks[0].dataobj)
"""


def image_of(array=NOISE.array, affine=NOISE.affine, kind=nib.Nifti1Image, **fields):
    image = kind(array, affine)
    for field, value in fields.items():
        image.header[field] = value
    return image


def moved():
    image = image_of()
    image.affine[:] = rotation(10, 20, 30) @ image.affine
    return image


IMAGES = {
    "not finite": lambda: image_of(np.where(NOISE.array > 900, np.nan, NOISE.array)),
    "complex": lambda: image_of(NOISE.array * 1j),
    "fourth axis": lambda: image_of(NOISE.array[..., None], kind=nib.Nifti2Image),
    "metres": lambda: image_of(affine=np.diag([0.002, 0.003, 0.005, 1]), xyzt_units=1),
    "affine ahead of its header": moved,
}


@pytest.mark.parametrize("name", IMAGES)
def test_an_image_is_read_as_its_file_is_and_not_changed(tmp_path, name):
    image = IMAGES[name]()
    before = image.header.binaryblock, image.dataobj.tobytes()
    scan = copy_image(image)
    assert (image.header.binaryblock, image.dataobj.tobytes()) == before
    nib.save(image, tmp_path / "a.nii")
    np.testing.assert_array_equal(scan.array, read_image(tmp_path / "a.nii").array)
    np.testing.assert_array_equal(scan.affine, read_image(tmp_path / "a.nii").affine)


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (image_of(affine=None), "no orientation"),
        (image_of(NOISE.array[..., 0]), "2D image"),
        (image_of(np.stack([NOISE.array] * 2, -1)), "4D series"),
        (image_of(NOISE.array * 0), "constant image"),
        (image_of(affine=np.diag([900, 900, 900, 1])), "the limits are"),
        (image_of(kind=nib.AnalyzeImage), "NIfTI image is needed"),
        (NOISE.array, "NIfTI image is needed"),
    ],
)
def test_an_image_is_refused_as_its_file_is(image, words):
    with pytest.raises(InputError, match=f"^the image: .*{words}"):
        copy_image(image)


def test_an_image_gets_its_file_s_mask_with_its_own_geometry(tmp_path):
    image = nib.Nifti1Image(MR.array[..., None] / 7, MR.affine, dtype=np.int16)  # stored with a scale factor
    image.set_qform(rotation(0, 0, 5) @ MR.affine, "scanner")
    image.set_sform(MR.affine, "aligned")
    nib.save(image, tmp_path / "a.nii")
    segmenter, image = Segmenter(device="cpu"), nib.load(tmp_path / "a.nii")
    mask = segmenter.segment(image).to_nibabel()
    assert mask.to_bytes() == segmenter.segment(tmp_path / "a.nii").to_nibabel().to_bytes()
    assert np.any(mask.dataobj)
    assert (mask.shape, mask.get_data_dtype(), image.in_memory) == (image.shape, np.uint8, False)
    np.testing.assert_array_equal(mask.affine, image.affine)
    np.testing.assert_array_equal(mask.get_qform(), image.get_qform())


def test_a_header_that_nibabel_mends_is_read_in_silence(tmp_path, caplog):
    path = save(tmp_path / "a.nii", NOISE)
    path.write_bytes(path.read_bytes()[:80] + np.float32(-2).tobytes() + path.read_bytes()[84:])  # pixdim[1]
    assert read_image(path).grid.matches(NOISE.grid)
    assert not caplog.records


def test_by_the_bundle_too_it_prints_nothing_and_starts_no_process(tmp_path):
    model = shutil.copytree(BUNDLES / "seg_small", tmp_path / "model")
    with (model / "configs" / "inference.yaml").open("a") as config:
        config.write("# edited\n")
    done = python("-c", QUIETLY, model, save(tmp_path / "a.nii", MR))
    assert done.stdout + done.stderr == ""
