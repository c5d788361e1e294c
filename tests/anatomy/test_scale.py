import numpy as np
import pytest

from abdomri.anatomy.regions import regions_of
from abdomri.anatomy.scale import describe_unit_spacing, find_impossible_volumes
from abdomri.anatomy.verdict import judge
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Grid, Scan
from tests.support.abdomens import abdomen, atlas, slab


def judge_scaled(mask, factors):
    return judge(Scan(mask.array, mask.affine @ np.diag([*factors, 1])), atlas(), organs=list(FLARE_IDS))


@pytest.mark.parametrize("factor", [0.5, 1.7])
@pytest.mark.parametrize("slices", [(0, 36), (16, 26)], ids=["whole", "slab"])
def test_wrong_spacing_is_named_in_any_field_of_view(factor, slices):
    assert "check the voxel spacing" in judge_scaled(slab(abdomen(), 2, *slices), [factor] * 3).reason


@pytest.mark.parametrize("factor", [0.85, 1.2])
def test_small_and_large_patients_are_plausible(factor):
    assert not judge_scaled(abdomen(), [factor] * 3).doubtful


def test_slice_spacing_of_one_millimeter_is_named():
    verdict = judge_scaled(abdomen(), [1, 1, 1 / abdomen().grid.spacing[2]])
    assert "the voxel spacing is exactly 1 mm along an axis of only 36 mm" in verdict.reason


@pytest.mark.parametrize(("slice_count", "score"), [(60, 0.95), (300, 0.6)], ids=["good mask", "long scan"])
def test_true_spacing_of_one_millimeter_is_not_blamed(slice_count, score):
    assert describe_unit_spacing(Grid((350, 300, slice_count), np.eye(4)), np.ones(3), score) == ""


def test_liver_of_impossible_volume_is_doubtful():
    verdict = judge_scaled(abdomen(), [1, 1, 4.5])
    assert verdict.doubtful
    assert verdict.doubtful_organs["liver"] == "is too large"


@pytest.mark.parametrize(("start", "expected"), [(4, {"liver": "is too small"}), (1, {}), (0, {})])
def test_small_liver_is_impossible_unless_it_is_near_the_edge(start, expected):
    labels = np.zeros((88, 72, 12), np.uint8)
    labels[50:66, 30:46, start : start + 4] = FLARE_IDS["liver"]
    mask = Scan(labels, abdomen().affine)
    assert find_impossible_volumes(regions_of(mask), atlas(), mask.grid) == expected
