import shutil

import pytest

from abdomri.bundle.recorded_configs import compute_config_changes
from abdomri.bundle.workflows import read_config
from abdomri.models.root import BUNDLES

STUDENT = BUNDLES / "seg_small"


@pytest.mark.parametrize("overlays", [["finetune"], ["multi_gpu_train"]])
def test_overlays_for_one_run_and_added_handlers_are_not_recorded(overlays):
    running = read_config(STUDENT, "train", overlays)
    running["train"]["handlers"].append({"_target_": "StatsHandler"})
    assert compute_config_changes(STUDENT, running, {}) == {"train": {}, "inference": {}}


@pytest.mark.parametrize(
    ("bundle", "old", "new"), [("seg_small", "margin_mm: 10", "margin_mm: 30"), ("msgan", "margin: 2", "margin: 30")]
)
def test_preprocessing_edited_in_train_yaml_reaches_inference(tmp_path, bundle, old, new):
    train = shutil.copytree(BUNDLES / bundle / "configs", tmp_path / "configs") / "train.yaml"
    train.write_text(train.read_text().replace(old, new))
    changes = compute_config_changes(tmp_path, read_config(tmp_path, "train"), {})
    assert 30 in changes["inference"]["preprocessing"]["transforms"][1].values()


def test_python_object_is_not_recorded(caplog):
    running = read_config(STUDENT, "train") | {"loss": object()}
    assert compute_config_changes(STUDENT, running, {})["train"] == {}
    assert "cannot record an override that is a Python object" in caplog.text
