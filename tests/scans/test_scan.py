import numpy as np
from hypothesis import given
from nibabel.affines import apply_affine

from abdomri.scans.scan import Grid, bounding_box
from tests.support.volumes import noise, orders, reordered


@given(orders, orders)
def test_any_axis_order_can_be_turned_into_any_other(first, second):
    target = reordered(noise(), second)
    turned = reordered(noise(), first).ordered_like(target.affine)
    np.testing.assert_array_equal(turned.array, target.array)
    np.testing.assert_allclose(turned.affine, target.affine)


def test_a_crop_stays_in_place():
    scan = noise()
    crop = scan.cropped(np.s_[2:5, :, 3:])
    np.testing.assert_allclose(apply_affine(crop.affine, [0, 0, 0]), apply_affine(scan.affine, [2, 0, 3]))


def test_grids_match_through_rounding_but_not_a_shift():
    grid, shift = noise().grid, np.zeros((4, 4))
    shift[0, 3] = 1
    assert grid.matches(Grid(grid.shape, grid.affine + 1e-4 * shift))
    assert not grid.matches(Grid(grid.shape, grid.affine + shift))


def test_bounding_box():
    mask = np.zeros((5, 5, 5), bool)
    assert bounding_box(mask) is None
    mask[1, 2, 3] = mask[3, 2, 4] = True
    assert bounding_box(mask) == np.s_[1:4, 2:3, 3:5]
