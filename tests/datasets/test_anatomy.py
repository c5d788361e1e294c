from pathlib import Path

import numpy as np
import pytest

from abdomri.datasets.anatomy import AMOS_IDS, refuse_amos_ids, refuse_unless_flare_ids
from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.labels import read_organs
from abdomri.errors import InputError
from abdomri.organs import ORGANS
from abdomri.scans.scan import Scan


def test_real_labels_pass_with_flare_s_ids_and_fail_with_amos_s(real_data):
    to_amos = np.array([0, *(AMOS_IDS[organ.name] for organ in ORGANS)], np.uint8)
    cts = labelled_cases([real_data / "ct_btcv", real_data / "ct_totalseg"])[::3]
    for case in cts + labelled_cases([real_data / "mr_validation", real_data / "mr_slab"]):
        labels = read_organs(Path(case["label"]), case["labels"])
        for refuse in (refuse_unless_flare_ids, refuse_amos_ids):
            refuse(labels, case["name"])
            with pytest.raises(InputError, match="does not agree with FLARE's ids"):
                refuse(Scan(to_amos[labels.array], labels.affine), case["name"])
