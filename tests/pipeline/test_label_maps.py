import shutil

import numpy as np
import pytest

from abdomri.datasets.datalist import read_datalist
from abdomri.datasets.labels import read_organs
from abdomri.datasets.phantoms import phantom
from abdomri.files import read_json, write_json
from abdomri.organs import FLARE_IDS
from abdomri.scans import nifti
from abdomri.scans.io import read_labels
from abdomri.scans.scan import Scan
from tests.support.commands import FEW_STEPS, abdomri, refusal, tiny_site

CT_ONLY = FEW_STEPS | {"shares": {"ct": 1, "synthetic": 0, "mr": 0}, "background_bias": 0}
OVERRIDES = {"seg_big": CT_ONLY | {"rounds": [1.0]}, "seg_small": CT_ONLY | {"inferer_name": "windows"}}


@pytest.fixture
def label_maps(tmp_path):
    for seed in (20, 21):
        nifti.write(tmp_path / "maps" / f"map_{seed}.nii.gz", phantom("CT", seed)[1])
    return tmp_path / "maps"


def test_train_composes_label_maps_again_after_completing_cts(phantoms, label_maps, tmp_path):
    cts = shutil.copytree(phantoms / "ct", tmp_path / "ct")
    write_json(cts / "dataset.json", {"labels": {name: id_ for name, id_ in FLARE_IDS.items() if name != "duodenum"}})
    for path in (cts / "labelsTr").iterdir():
        labels = read_labels(path)
        nifti.write(path, Scan(labels.array * (labels.array != FLARE_IDS["duodenum"]), labels.affine))
    site = tiny_site(tmp_path, phantoms, ct=str(cts), val=None, overrides=OVERRIDES)
    abdomri("train", "--config", site, "--label-maps", label_maps)

    run = tmp_path / "run"
    expected_stages = [
        "composites",
        "seg_big",
        "ct_pseudo_labels",
        "completed_cts",
        "completed_composites",
        "seg_small",
    ]
    assert read_json(run / "run.json")["stages"] == expected_stages
    student_inputs = read_json(run / "seg_small" / "stage.json")["inputs"]["the CTs"]
    assert list(student_inputs) == ["ct_000", "ct_001", "composite map_20", "composite map_21"]
    assert "duodenum" in read_json(run / "model" / "models" / "plan.json")["organs"]
    for case in read_datalist(run / "completed_composites" / "datalist.json"):
        assert np.unique(read_organs(tmp_path / case["label"], case["labels"]).array).tolist() == list(range(14))


def test_train_rejects_label_map_with_foreign_ids_before_training(phantoms, label_maps, tmp_path):
    labels = phantom("CT", 22)[1]
    nifti.write(label_maps / "mirrored.nii.gz", Scan(labels.array[::-1], labels.affine))
    message = refusal("train", "--config", tiny_site(tmp_path, phantoms, label_maps=str(label_maps)))
    assert "mirrored.nii.gz: its ids have no names" in message
    assert not list((tmp_path / "run").rglob("checkpoint.pt"))


def test_train_rejects_label_maps_with_paper_recipe(phantoms, label_maps, tmp_path):
    site = tiny_site(tmp_path, phantoms, label_maps=str(label_maps), recipe="paper")
    assert "--label-maps needs a training that samples CTs" in refusal("train", "--config", site)
