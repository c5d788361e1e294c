import numpy as np
import pytest
from hypothesis import given, strategies

from abdomri.anatomy.islands import clean_up, without_islands
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan
from tests.support.volumes import assert_same, orders, reordered


def column(organ, *spans, x=2):
    """Pieces of one organ above each other, on 5 mm slices."""
    array = np.zeros((8, 7, 60), np.uint8)
    for start, stop in spans:
        array[x : x + 3, 2:5, start:stop] = FLARE_IDS[organ]
    return Scan(array, np.diag([2.0, 3, 5, 1]))


@pytest.mark.parametrize(
    ("organ", "kept", "removed"),
    [
        ("liver", [(1, 21)], [(22, 23), (40, 55)]),
        ("liver", [(1, 21), (22, 30)], []),
        ("spleen", [(1, 21)], [(26, 34)]),
        ("aorta", [(1, 15), (20, 24), (29, 31), (36, 40)], [(52, 58)]),
    ],
)
@given(order=orders)
def test_sizeable_pieces_near_the_largest_stay(organ, kept, removed, order):
    assert_same(without_islands(reordered(column(organ, *kept, *removed), order)), column(organ, *kept))


def test_pieces_that_may_join_outside_the_scan_stay():
    mask = column("spleen", (1, 21), (26, 34), x=0)
    assert_same(without_islands(mask), mask)


def test_the_largest_share_is_of_the_voxels_before_clean_up():
    assert clean_up(column("liver", (1, 31), (45, 55))).largest_share == {"liver": 0.75}
    assert clean_up(column("liver")).largest_share == {}


@given(seed=strategies.integers(0, 99), layout=strategies.sampled_from("CF"))
def test_clean_up_only_removes_and_loses_no_organ(seed, layout):
    array = np.random.default_rng(seed).integers(0, 14, (7, 6, 5), np.uint8).copy(layout)
    before = array.copy()
    cleaned = without_islands(Scan(array, np.diag([9.0, 9, 9, 1]))).array
    assert (array == before).all()
    assert ((cleaned == array) | (cleaned == 0)).all()
    assert set(cleaned.flat) == set(array.flat)


def test_a_large_guess_does_not_displace_a_sure_organ():
    guess, organ = column("spleen", (1, 31)), column("spleen", (45, 55))
    sureness = np.uint8(np.where(organ.array, 252, 200))
    assert_same(without_islands(Scan(guess.array + organ.array, organ.affine), sureness), organ)
