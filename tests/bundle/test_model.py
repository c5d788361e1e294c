import json
import platform
import shutil
from pathlib import Path

import pytest
import scipy
import torch
from monai.bundle import ConfigParser

from abdomri.bundle.workflows import read_config, run_config
from abdomri.datasets.folders import labelled_cases
from abdomri.errors import InputError
from abdomri.models.plan import WEIGHTS, Plan
from abdomri.models.root import BUNDLES
from tests.support.commands import refusal


@pytest.mark.parametrize("place", ["model", "seg_big/model", "msgan/model", BUNDLES / "seg_small"], ids=str)
def test_a_model_s_configs_state_its_plan(tiny_run, place):
    bundle = tiny_run / place
    settings = Plan.of(bundle).settings
    assert {key: read_config(bundle, "train")[key] for key in settings} == settings
    inference = read_config(bundle, "inference")
    assert "spacing" in inference
    assert all(inference[key] == settings[key] for key in settings.keys() & inference.keys())


def test_a_new_model_does_not_claim_the_shipped_model_s_scores_or_terms(tiny_run):
    metadata = json.loads((tiny_run / "model" / "configs" / "metadata.json").read_text())
    assert not {"eval_metrics", "weights_license"} & metadata.keys()
    card = (tiny_run / "model" / "docs" / "README.md").read_text()
    assert "CHAOS" not in card
    assert "python -m monai.bundle run" in card


@pytest.mark.parametrize("model", ["model", "seg_big/model", "msgan/model"])
def test_metadata_records_versions_of_training_process(tiny_run, model):
    metadata = json.loads((tiny_run / model / "configs" / "metadata.json").read_text())
    assert metadata["python_version"] == platform.python_version()
    assert metadata["pytorch_version"] == torch.__version__.partition("+")[0]
    assert metadata["required_packages_version"]["scipy"] == scipy.__version__


def test_weights_are_half_precision_and_stored_once():
    weights = torch.load(BUNDLES / "seg_small" / WEIGHTS, weights_only=True)
    assert {tensor.dtype for tensor in weights.values()} == {torch.half}
    assert (BUNDLES / "seg_small" / WEIGHTS).stat().st_size < 2.1 * 5_644_016


def test_missing_or_foreign_weights_are_errors(tiny_run, phantoms, tmp_path):
    model = shutil.copytree(tiny_run / "model", tmp_path / "model")
    shutil.copy(tiny_run / "seg_big" / "model" / WEIGHTS, model / WEIGHTS)
    assert "is not the file that plan.json describes" in refusal("segment", phantoms / "mr", tmp_path, "--model", model)
    (model / WEIGHTS).unlink()
    assert "is no trained model" in refusal("segment", phantoms / "mr", tmp_path, "--model", model)


def test_a_model_is_not_run_under_another_budget_s_plan(tiny_run, phantoms, tmp_path):
    with pytest.raises(InputError, match="trained with spacing"):
        run_config(tiny_run / "model", "inference", ["full"], dataset_dir=phantoms / "mr", output_dir=tmp_path)


def test_training_never_overwrites_a_model_unasked(tiny_run, phantoms, tmp_path):
    model = shutil.copytree(tiny_run / "model", tmp_path / "model")
    before, values = Plan.of(model), {"dataset_dir": phantoms / "ct", "output_dir": tmp_path}
    with pytest.raises(InputError, match="already holds a model"):
        run_config(model, "train", **values)
    assert Plan.of(model) == before
    run_config(model, "train", overwrite=True, **values)
    assert Plan.of(model) != before
    assert [Plan.of(kept) for kept in (model / "earlier").iterdir()] == [before]


def test_model_records_overrides_outside_its_plan_but_no_path(tiny_run, phantoms, tmp_path):
    overrides = {
        "deterministic_transforms::2::window": [0, "@upper"],
        "upper": 500,
        "network_def::act_name": "relu",
        "train::handlers::3::max_norm": 3,
        "train::trainer::max_epochs": 1,
        "train::dataset::data": labelled_cases(phantoms / "val"),
    }
    run_config(tiny_run / "model", "train", output_dir=tmp_path, **overrides)
    train, inference = (ConfigParser(read_config(tmp_path / "model", name)) for name in ("train", "inference"))
    assert inference["preprocessing::transforms"] == train["deterministic_transforms"]
    assert inference.get_parsed_content("preprocessing::transforms::2").window == (0, 500)
    assert train["network_def::act_name"] == inference["network_def::act_name"] == "relu"
    assert (train["train::handlers::3::max_norm"], train["epochs"]) == (3, 1)
    assert str(tmp_path.parent) not in json.dumps([train.get(), inference.get()])


@pytest.mark.parametrize(
    ("model", "bundle"), [("model", "seg_small"), ("seg_big/model", "seg_big"), ("msgan/model", "msgan")]
)
@pytest.mark.parametrize("config", ["train", "inference"])
def test_model_without_overrides_differs_from_its_bundle_only_in_its_plan(tiny_run, model, bundle, config):
    stock, settings = read_config(BUNDLES / bundle, config), Plan.of(tiny_run / model).settings
    assert read_config(tiny_run / model, config) == {key: settings.get(key, value) for key, value in stock.items()}


def test_a_model_that_is_stopped_between_its_weights_and_its_plan_is_whole(tiny_run, tmp_path, monkeypatch):
    model, replace = shutil.copytree(tiny_run / "model", tmp_path / "model"), Path.replace
    monkeypatch.setattr(Path, "replace", lambda old, new: 1 / 0 if new.name == "plan.json" else replace(old, new))
    with pytest.raises(ZeroDivisionError):
        Plan.store(model, b"new weights", settings={}, organs=["liver"])
    assert Plan.of(model).organs == ["liver"]
