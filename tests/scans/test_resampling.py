import numpy as np
import pytest
from hypothesis import assume, given, strategies
from nibabel.affines import apply_affine
from scipy import ndimage

from abdomri.scans.resampling import interpolated, resample_image, resample_labels, working_grid
from abdomri.scans.restoration import restore_mask
from abdomri.scans.scan import Scan
from tests.support.volumes import dice, noise, orders, reordered, rotation

angles = strategies.tuples(*[strategies.integers(-180, 180)] * 3)


def world(grid):
    return apply_affine(grid.affine, np.moveaxis(np.indices(grid.shape), 0, -1))


def two_balls(order, degrees):
    """Label 1 lies on the patient's right and label 2 on the left, however the grid is turned."""
    scan = reordered(noise((44, 40, 30), (2, 2, 3)), order)
    scan = Scan(np.zeros(scan.array.shape, np.uint8), rotation(*degrees) @ scan.affine)
    for label, x in ((1, 18), (2, -18)):
        scan.array[np.linalg.norm(world(scan.grid) - scan.grid.centre - [x, 0, 0], axis=-1) < 14] = label
    return scan


@given(orders, angles)
def test_left_stays_left_on_the_way_to_the_network_and_back(order, degrees):
    truth = two_balls(order, degrees)
    grid = working_grid(truth.grid, (2.5, 2.5, 3))
    right, left = (np.argwhere(resample_labels(truth, grid).array == label)[:, 0].mean() for label in (1, 2))
    assert right > left + 10

    scores = np.stack([resample_image(Scan(np.float32(truth.array == n), truth.affine), grid).array for n in range(3)])
    labels = Scan(np.uint8(scores.argmax(axis=0)), grid.affine)
    restored = restore_mask(labels, np.uint8(255 * scores.max(axis=0)), truth.grid)
    assert restored.grid.matches(truth.grid)
    assert min(dice(restored.array == label, truth.array == label) for label in (1, 2)) > 0.9


@given(orders)
def test_the_stored_axis_order_changes_nothing(order):
    scan, turned = noise(), reordered(noise(), order)
    expected, found = (resample_image(s, working_grid(s.grid, (3, 2, 4))) for s in (scan, turned))
    np.testing.assert_allclose(found.affine, expected.affine, atol=1e-9)
    np.testing.assert_allclose(found.array, expected.array, rtol=1e-5)


@pytest.mark.parametrize("degrees", [(0, 0, 0), (10, 0, 5), (40, 0, 30)])
def test_values_stay_at_their_place_in_the_world(degrees):
    grid = Scan(np.zeros((60, 60, 40)), rotation(*degrees) @ np.diag([1, 1, 2, 1])).grid
    ramp = Scan(np.float32(world(grid) @ [1, 2, 3]), grid.affine)
    result = resample_image(ramp, working_grid(grid, (2, 3, 1.5)))
    inner = np.linalg.norm(world(result.grid) - grid.centre, axis=-1) < 20
    np.testing.assert_allclose(result.array[inner], (world(result.grid) @ [1, 2, 3])[inner], atol=0.2)


def test_shrinking_averages_instead_of_aliasing():
    stripes = Scan(np.float32(np.indices((60, 60, 6))[0] % 2), np.eye(4))
    shrunk = resample_image(stripes, working_grid(stripes.grid, (3, 3, 1)))
    assert np.abs(shrunk.array - 0.5).max() < 0.17


def test_slices_are_padded_with_the_lowest_value():
    scan = noise()
    padded = resample_image(scan, working_grid(scan.grid, (2, 3, 5), in_plane=20))
    assert padded.array.shape == (20, 20, 6)
    assert (padded.array[:4] == scan.array.min()).all()


@given(angles)
def test_oblique_resampling_matches_scipy(degrees):
    scan = noise((20, 17, 9))
    rotated = Scan(scan.array, rotation(*degrees) @ rotation(7, 11, 13) @ scan.affine)
    rotated.affine[:3, 3] += scan.grid.centre - rotated.grid.centre + 0.37
    mapping = np.linalg.inv(scan.affine) @ rotated.affine
    assume(np.count_nonzero(np.abs(mapping[:3, :3]) > 0.01) > 3)
    expected = ndimage.affine_transform(
        np.pad(scan.array, 1, mode="edge"),
        mapping[:3, :3],
        mapping[:3, 3] + 1,
        scan.array.shape,
        order=1,
        mode="grid-constant",
        cval=-5,
    )
    np.testing.assert_allclose(interpolated(scan, rotated.grid, outside=-5).array, expected, atol=1e-3)
