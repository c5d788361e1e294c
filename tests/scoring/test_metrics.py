import numpy as np
import pytest
from hypothesis import given, strategies

from abdomri.organs import organ_named
from abdomri.scans.scan import Scan
from abdomri.scoring.metrics import score_organs

LIVER, AORTA = organ_named("liver"), organ_named("aorta")


def score_organ(prediction, truth, organ):
    return score_organs(prediction, truth, [organ])[organ]


def block(organ, box=np.s_[0:0]):
    array = np.zeros((30, 12, 12), np.uint8)
    array[box] = organ.id
    return Scan(array, np.diag([2, 2, 2, 1]))


def test_absent_organs():
    there = block(LIVER, np.s_[2:9, 2:9, 2:9])
    assert score_organ(block(LIVER), block(LIVER), LIVER) == (1, 1)
    assert score_organ(there, block(LIVER), LIVER) == score_organ(block(LIVER), there, LIVER) == (0, 0)


@given(strategies.integers(0, 12))
def test_a_shifted_block(shift):
    score = score_organ(block(LIVER, np.s_[shift : shift + 11, 2:9, 2:9]), block(LIVER, np.s_[:11, 2:9, 2:9]), LIVER)
    assert score.dsc == pytest.approx(max(0, 11 - shift) / 11)
    assert (score.nsd == pytest.approx(1)) == (2 * shift <= LIVER.tolerance_mm)
    assert (score.nsd == 0) == (score.dsc < 0.2)


@pytest.mark.parametrize("labelled", [np.s_[4:8], np.s_[4:5]])
def test_a_tube_is_scored_only_where_the_truth_has_it(labelled):
    assert score_organ(block(AORTA, np.s_[2:6, 2:6, :]), block(AORTA, np.s_[2:6, 2:6, labelled]), AORTA) == (1, 1)
