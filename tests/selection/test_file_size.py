import numpy as np
import pytest

from abdomri.scans.io import read_labels
from abdomri.scans.scan import Scan
from abdomri.selection.file_size import as_written, on_common_grid
from tests.support.volumes import ORDERS, reordered


def test_raw_bytes_keep_an_empty_mask_and_the_common_grid_does_not():
    empty = Scan(np.zeros((512, 512, 72), np.uint8), np.diag([0.8, 0.8, 3, 1]))
    assert as_written(empty) == pytest.approx(18.0, abs=0.1)
    assert on_common_grid(empty) == 0


def test_raw_bytes_drop_a_perfect_thick_slice_mask_and_the_common_grid_does_not(real_data):
    thin = read_labels(real_data / "ct_btcv" / "labelsTr" / "btcv_12.nii.gz")
    thick = Scan(thin.array[..., ::3], thin.affine @ np.diag([1, 1, 3, 1]))
    assert as_written(thick) < 14 < as_written(thin)
    assert on_common_grid(thick) > 14
    assert on_common_grid(thick) == pytest.approx(on_common_grid(thin), rel=0.05)
    assert on_common_grid(reordered(thin, ORDERS[21])) == pytest.approx(on_common_grid(thin), rel=0.01)
    assert on_common_grid(Scan(thin.array * (thin.array == 1), thin.affine)) < 14
