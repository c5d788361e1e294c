import numpy as np
from hypothesis import given, strategies

from abdomri.datasets.phantoms import phantom
from abdomri.scans.cropping import around_body, around_labelled_slices
from abdomri.scans.scan import Scan
from tests.support.volumes import assert_same, noise, orders, reordered

MR, LABELS = phantom("MR", 0)


@given(strategies.integers(0, 30), strategies.sampled_from([0, -50, 70]))
def test_padding_does_not_change_the_body(width, value):
    padded = Scan(np.pad(MR.array, [(0, width)] * 3, constant_values=value), MR.affine)
    assert_same(around_body(padded, margin_mm=10), around_body(MR, margin_mm=10))


def test_the_body_holds_every_organ_and_less_air():
    body = around_body(MR, margin_mm=0)
    start = np.rint(np.linalg.solve(MR.affine, body.affine[:, 3])[:3]).astype(int)
    box = tuple(slice(first, first + length) for first, length in zip(start, body.array.shape, strict=True))
    assert np.count_nonzero(LABELS.array[box]) == np.count_nonzero(LABELS.array)
    assert body.array.size < 0.8 * MR.array.size


@given(orders)
def test_a_ct_keeps_its_labelled_slices_and_two_more(order):
    scan = noise((6, 6, 20))
    labels = Scan(np.zeros(scan.array.shape, np.uint8), scan.affine)
    labels.array[3, 3, 8:11] = 1
    cropped = around_labelled_slices(reordered(scan, order), reordered(labels, order), margin=2)
    assert_same(cropped, scan.cropped(np.s_[:, :, 6:13]))
