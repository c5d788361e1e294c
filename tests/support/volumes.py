"""Small volumes, and the ways in which files hold them."""

import itertools

import nibabel as nib
import numpy as np
import SimpleITK as sitk
from hypothesis import strategies
from nibabel.affines import from_matvec
from scipy.spatial.transform import Rotation

from abdomri.scans.scan import LPS_TO_RAS, Scan

ORDERS = [
    np.column_stack([axes, signs])
    for axes in itertools.permutations(range(3))
    for signs in itertools.product((1, -1), repeat=3)
]
orders = strategies.sampled_from(ORDERS)


def reordered(scan, order):
    array = nib.orientations.apply_orientation(scan.array, order)
    return Scan(array, scan.affine @ nib.orientations.inv_ornt_aff(order, scan.array.shape))


def rotation(*degrees):
    return from_matvec(Rotation.from_euler("xyz", degrees, degrees=True).as_matrix())


def noise(shape=(9, 8, 6), spacing=(2, 3, 5), seed=0):
    array = np.random.default_rng(seed).integers(1, 1000, shape).astype(np.float32)
    return Scan(array, from_matvec(np.diag(spacing).astype(float), [-10, 20, 30]))


def save(path, scan, kind=nib.Nifti1Image, change=None):
    """Write with nibabel, under any name; `change` edits the image first."""
    image = kind(scan.array, scan.affine, dtype=scan.array.dtype)
    if change:
        change(image)
    path.parent.mkdir(parents=True, exist_ok=True)
    plain = path.with_name("saving.nii" + ".gz" * path.name.lower().endswith(".gz"))
    nib.save(image, plain)
    return plain.rename(path)


def save_with_itk(path, scan):
    image = sitk.GetImageFromArray(np.ascontiguousarray(scan.array.T))
    affine = LPS_TO_RAS @ scan.affine
    image.SetSpacing(scan.grid.spacing.tolist())
    image.SetOrigin(affine[:3, 3].tolist())
    image.SetDirection((affine[:3, :3] / scan.grid.spacing).ravel().tolist())
    sitk.WriteImage(image, str(path))
    return path


def dice(first, second):
    return 2 * np.sum(first & second) / (first.sum() + second.sum())


def assert_same(found, expected):
    found, expected = found.canonical(), expected.canonical()
    assert found.grid.matches(expected.grid)
    np.testing.assert_allclose(found.array, expected.array, rtol=1e-5)
