import numpy as np
import pytest
from hypothesis import given, strategies

from abdomri.scans.intensity import rescaled, z_scored
from abdomri.scans.scan import Scan
from tests.support.volumes import noise


@given(strategies.sampled_from([1e-9, 1e-3, 1e6]), strategies.sampled_from([0, -2000, 500]))
def test_scale_and_offset_are_removed(scale, offset):
    scan = noise()
    changed = Scan((scan.array + offset) * np.float32(scale), scan.affine)
    np.testing.assert_allclose(rescaled(changed).array, rescaled(scan).array, atol=1e-5)


def test_a_spike_does_not_squash_the_rest():
    scan = noise((30, 30, 30))
    scan.array[0, 0, 0] = 1e12
    assert np.median(rescaled(scan).array) == pytest.approx(0.5, abs=0.02)


def test_a_window_is_clipped_to():
    scan = Scan(np.float32([[[-1000, -350, 0, 350, 2000]]]), np.eye(4))
    assert rescaled(scan, (-350, 350)).array.ravel().tolist() == [0, 0, 0.5, 1, 1]


def test_z_score():
    array = z_scored(noise()).array
    assert (array.mean(), array.std()) == pytest.approx((0, 1), abs=1e-5)
