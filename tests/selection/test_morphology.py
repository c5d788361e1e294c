import numpy as np
import pytest

from abdomri.selection.morphology import erode_mask, remove_thin_regions


@pytest.mark.parametrize("thickness_mm", [3, 4])
def test_opening_removes_sheet_and_preserves_block(thickness_mm):
    block = np.zeros((20, 20, 5), bool)
    block[3:9, 5:11, 2] = True
    mask = block.copy()
    mask[14:16] = True
    np.testing.assert_array_equal(remove_thin_regions(mask, np.array([1, 1, 8]), thickness_mm), block)


def test_erosion_radius_is_in_millimetres():
    mask = np.pad(np.ones((9, 9, 9), bool), 1)
    assert erode_mask(mask, np.array([1, 3, 8]), 3).sum() == 3 * 7 * 9
