import numpy as np
from hypothesis import given, strategies
from scipy import ndimage

from abdomri.scans.resampling import resample_image, working_grid
from abdomri.scans.restoration import restore_mask
from abdomri.scans.scan import Scan, bounding_box, label_boxes
from tests.support.volumes import dice, noise, orders, reordered


@given(strategies.integers(0, 99), orders)
def test_two_classes_meet_where_their_interpolated_probabilities_do(seed, order):
    coarse = noise((12, 12, 8), (4, 4, 6), seed)
    smooth = ndimage.gaussian_filter(coarse.array, 1.2)
    probability = Scan(1 / (1 + np.exp((smooth.mean() - smooth) / 20)), coarse.affine)
    fine = resample_image(probability, working_grid(coarse.grid, (1.5, 1.5, 3)))
    expected = reordered(fine, order)
    labels = Scan(np.uint8(7 * (probability.array > 0.5)), coarse.affine)
    confidence = np.uint8(255 * np.maximum(probability.array, 1 - probability.array))
    assert dice(restore_mask(labels, confidence, expected.grid).array == 7, expected.array > 0.5) > 0.995


@given(strategies.integers(0, 99), orders)
def test_label_boxes_are_each_label_s_bounding_box(seed, order):
    scan = reordered(noise(seed=seed), order)
    labels = np.where(scan.array < 14, scan.array, 0).astype(np.uint8, order="K")
    assert label_boxes(labels) == {label: bounding_box(labels == label) for label in set(labels.flat) - {0}}
