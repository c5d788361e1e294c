import numpy as np
import pytest

from abdomri.anatomy.blank_slices import find_organs_with_blank_slices
from abdomri.datasets.phantoms import phantom
from abdomri.organs import FLARE_IDS
from abdomri.scans.resampling import resample_image, resample_labels, working_grid
from abdomri.scans.scan import Scan, label_boxes

IMAGE, LABELS = phantom("MR", 9)


def find_organs(array):
    grid = working_grid(IMAGE.grid, (3, 3, 4))
    image = resample_image(Scan(array, IMAGE.affine), grid)
    return find_organs_with_blank_slices(image, resample_labels(LABELS, grid).array, IMAGE.grid.spacing)


@pytest.mark.parametrize(
    ("axis", "count", "fill"), [(2, 1, 0), (2, 2, 0), (2, 8, 0), (2, 1, 500), (1, 3, 0), (0, 3, 0)]
)
def test_blank_slices_through_an_organ_are_found_after_resampling(axis, count, fill):
    array, extent = IMAGE.array.astype(np.float32), label_boxes(LABELS.array)[FLARE_IDS["left kidney"]][axis]
    start = (extent.start + extent.stop - count) // 2
    np.moveaxis(array, axis, 0)[start : start + count] = fill
    assert "left kidney" in find_organs(array)


def test_organs_away_from_the_blank_slices_are_not_listed():
    array = IMAGE.array.astype(np.float32)
    array[..., label_boxes(LABELS.array)[FLARE_IDS["liver"]][2].stop - 2] = 0
    names = find_organs(array)
    assert "liver" in names
    assert "right kidney" not in names


def test_intact_scan_and_blank_end_slices_are_no_fault():
    array = IMAGE.array.astype(np.float32)
    assert find_organs(array) == set()
    array[..., :2] = array[..., -3:] = 0
    assert find_organs(array) == set()
