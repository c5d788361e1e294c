import numpy as np
import pytest

from abdomri.anatomy.voxels import organ_dice
from abdomri.scans.scan import Scan
from tests.support.volumes import dice


def test_dice_is_given_for_each_organ_that_either_mask_has():
    random = np.random.default_rng(0)
    first, second = random.choice([0, 1, 13], (6, 5, 4)), np.asfortranarray(random.choice([0, 1, 3, 13], (6, 5, 4)))
    expected = {"liver": dice(first == 1, second == 1), "spleen": 0, "left kidney": dice(first == 13, second == 13)}
    assert organ_dice(Scan(first, np.eye(4)), Scan(second, np.eye(4))) == pytest.approx(expected)
