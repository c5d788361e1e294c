from pathlib import Path

import numpy as np

from abdomri.composition.completion import complete_labels
from abdomri.datasets.datalist import read_datalist
from abdomri.scans import nifti
from abdomri.scans.io import read_labels
from abdomri.scans.scan import Scan


def write_case(path, ids_along_x, **fields):
    nifti.write(path, Scan(np.tile(np.uint8(ids_along_x)[:, None, None], (2, 4, 4)), np.diag([5.0, 5, 5, 1])))
    return {"name": "ct", "image": str(path), "label": str(path), **fields}


def test_completion_adds_only_omitted_organs_and_only_in_background(tmp_path):
    ct = write_case(tmp_path / "ct.nii.gz", [6, 7, 0, 0, 0], labels={"liver": 6, "portal vein": 7})
    prediction = write_case(tmp_path / "prediction.nii.gz", [12, 12, 12, 1, 0])
    complete_labels(cts=[ct], predictions=[prediction], output_dir=tmp_path / "completed")
    [case] = read_datalist(tmp_path / "completed" / "datalist.json")
    assert case["labels"] == {"liver": 1, "duodenum": 12}
    assert read_labels(Path(case["label"])).array[:5, 0, 0].tolist() == [1, 0, 12, 0, 0]


def test_completion_keeps_ignored_voxels(tmp_path):
    ct = write_case(tmp_path / "ct.nii.gz", [6, 7, 0], labels={"liver": 6, "ignore": 7})
    prediction = write_case(tmp_path / "prediction.nii.gz", [12, 12, 12])
    complete_labels(cts=[ct], predictions=[prediction], output_dir=tmp_path / "completed")
    [case] = read_datalist(tmp_path / "completed" / "datalist.json")
    assert case["labels"] == {"liver": 1, "duodenum": 12, "ignore": 14}
    assert read_labels(Path(case["label"])).array[:3, 0, 0].tolist() == [1, 14, 12]
