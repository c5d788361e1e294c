import numpy as np

from abdomri.datasets.labels import renumbered
from abdomri.organs import IGNORE_ID
from abdomri.scans.scan import Scan


def test_unassigned_lesion_takes_surrounding_organ_or_is_ignored():
    array = np.zeros((24, 7, 7), np.uint8)
    array[:7], array[8:15] = 1, 2
    array[[3, 11, 20], 3, 3] = 3
    labels = renumbered(Scan(array, np.eye(4)), {"liver": 1, "spleen": 2, "tumor": 3}, "here", keep_ignored=True)
    assert labels.array[[3, 11, 20], 3, 3].tolist() == [1, 3, IGNORE_ID]
    assert np.count_nonzero(labels.array) == np.count_nonzero(array)
