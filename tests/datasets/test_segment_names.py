"""Segment names that are not used are listed."""

import numpy as np

from abdomri.datasets.label_tables import read_segment_table
from abdomri.scans.scan import Scan
from tests.support.segments import save_segmentation


def test_segment_names_overridden_by_dataset_table_are_listed(tmp_path, caplog):
    path = save_segmentation(tmp_path / "a.seg.nrrd", [Scan(np.ones((4, 4, 4)), np.eye(4))], {(0, 1): "Milz"})
    assert read_segment_table(path, {"liver": 1}) == {"liver": 1}
    assert "none of its segment names (Milz) is an organ's" in caplog.text
