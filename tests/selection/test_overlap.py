import numpy as np
import pytest
from hypothesis import given, strategies
from nibabel.affines import from_matvec

from abdomri.datasets.phantoms import phantom
from abdomri.scans.resampling import resample_labels
from abdomri.scans.scan import Grid, Scan
from abdomri.selection.overlap import edge_agreement, within
from tests.support.volumes import noise, orders, reordered, rotation

SCAN = noise((30, 24, 16))


@given(orders, strategies.tuples(*[strategies.integers(-10, 10)] * 3))
def test_what_is_left_lies_in_the_field(order, degrees):
    field = Scan(np.ones(SCAN.array.shape, np.uint8), rotation(*degrees) @ SCAN.affine)
    left = within(reordered(SCAN, order), field.grid)
    assert resample_labels(field, left.grid).array.all()
    assert left.array.size > SCAN.array.size / 5


def test_no_more_is_trimmed_than_needed():
    part = SCAN.cropped(np.s_[3:, :20, 2:9])
    assert within(SCAN, part.grid).grid.matches(part.grid)
    assert within(SCAN, Grid((9, 9, 9), from_matvec(np.eye(3), [0, 0, 500]))) is None


def test_edges_agree_in_any_contrast_but_not_with_noise_or_in_a_sliver():
    image, labels = phantom("MR", 0)
    image = Scan(np.float32(image.array), image.affine)
    assert edge_agreement(image, labels, Scan(-image.array, image.affine)) == pytest.approx(1)
    assert edge_agreement(image, labels, Scan(noise(image.array.shape).array, image.affine)) < 0.05
    assert edge_agreement(image, labels, image.cropped(np.s_[:, :, 10:14])) == 0
