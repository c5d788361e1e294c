import numpy as np
import pytest
from hypothesis import given

from abdomri.anatomy.regions import regions_of
from abdomri.scans.scan import Scan
from tests.support.volumes import orders, reordered


@given(order=orders)
def test_a_region_is_measured_along_the_patients_axes(order):
    array = np.zeros((9, 8, 6), np.uint8)
    array[0:4, 2:5, 4:6] = 3
    region = regions_of(reordered(Scan(array, np.diag([2.0, 3, 5, 1])), order))["spleen"]
    assert region.ml == pytest.approx(0.72)
    assert region.centre == pytest.approx([3, 9, 22.5])
    assert region.extent == pytest.approx([8, 9, 10])
    assert region.cut.tolist() == [[True, False, False], [False, False, True]]
    assert region.solidity == pytest.approx(0.888, abs=1e-3)  # of any box
