import shutil

import pytest
import torch

from abdomri.anatomy.atlas import ATLAS
from abdomri.bundle.workflows import run_config
from abdomri.datasets.labels import read_organs
from abdomri.errors import InputError
from abdomri.files import read_json, write_json
from abdomri.inference.compiled import Compiled
from abdomri.models.plan import WEIGHTS, Plan
from abdomri.pipeline import finetuning
from abdomri.scans.scan import Scan
from abdomri.segmentation import compilation
from abdomri.segmentation.finetuning import organs_after
from abdomri.segmentation.loss import PartialDiceCELoss
from tests.support.abdomens import replace_ids
from tests.support.commands import abdomri, refusal
from tests.support.stored import extract_archive
from tests.support.volumes import save


@pytest.fixture
def model(tiny_run, tmp_path):
    return shutil.copytree(tiny_run / "model", tmp_path / "start")


@pytest.fixture
def livers(phantoms, tmp_path):
    folder = shutil.copytree(phantoms / "val", tmp_path / "livers")
    labels = read_organs(path := folder / "labelsTr" / "mr_004.nii.gz")
    save(path, Scan(labels.array * (labels.array == 1), labels.affine))
    return folder


def test_it_starts_from_the_model_and_keeps_its_plan_organs_and_terms(model, livers, tmp_path, capsys):
    write_json(livers / "dataset.json", {"labels": {"liver": 1}})
    metadata = model / "configs" / "metadata.json"
    write_json(metadata, read_json(metadata) | {"weights_license": "no sale"})
    before, tuned = Plan.of(model), tmp_path / "out" / "model"
    abdomri("finetune", "--data", livers, "--out", tmp_path / "out", "--model", model, "--epochs", 3)

    after = Plan.of(tuned)
    assert Plan.of(model) == before
    assert (after.organs, after.settings["spacing"]) == (before.organs, before.settings["spacing"])
    assert after.settings["muon_rate"] < before.settings["muon_rate"] / 10
    old, new = (torch.load(folder / WEIGHTS, weights_only=True) for folder in (model, tuned))
    assert 0 < max((old[name] - new[name]).abs().max() for name in old) < 0.01
    assert (tuned / ATLAS).read_bytes() == (model / ATLAS).read_bytes()
    assert "no sale" in (tuned / "docs" / "README.md").read_text()
    assert Compiled.of(tuned, after)
    assert str(tmp_path / "out" / "report.html") in capsys.readouterr().out


def test_cases_as_monai_label_gives_them_tune_the_bundle_in_place_each_time(model, phantoms):
    case = {"image": phantoms / "val/imagesTr/mr_004_0000.nii.gz", "label": phantoms / "val/labelsTr/mr_004.nii.gz"}
    request = {"train#dataset#data": [case], "train#trainer#max_epochs": 2, "inferer_name": "windows"}
    plans = []
    for _ in range(2):
        plans.append(Plan.of(model))
        run_config(model, "train", ["finetune"], **request)
    assert Plan.of(model) not in plans
    assert Compiled.of(model, Plan.of(model)) is None
    assert {Plan.of(kept).weights_sha256 for kept in (model / "earlier").iterdir()} == {p.weights_sha256 for p in plans}


def test_mistakes_are_refused(model, livers, tiny_run, tmp_path):
    (livers / "dataset.json").unlink()
    assert "only 1 of FLARE's 13 occur" in refusal("finetune", "--data", livers, "--out", tmp_path / "out")
    assert "holds the model to start from" in refusal("finetune", "--data", livers, "--out", tmp_path, "--model", model)
    assert "model: is not from this run" in refusal("finetune", "--data", livers, "--out", tiny_run)
    assert "of 1 or more" in refusal("finetune", "--data", livers, "--out", tmp_path, "--epochs", 0)


@pytest.fixture
def labelled_ids(monkeypatch):
    """The sets of class ids that the samples of a training claim to label."""
    seen, forward = set(), PartialDiceCELoss.forward

    def record_target(self, outputs, target):
        seen.update(frozenset(row.nonzero().flatten().tolist()) for row in target.labelled)
        return forward(self, outputs, target)

    monkeypatch.setattr(PartialDiceCELoss, "forward", record_target)
    monkeypatch.setattr(compilation, "compile_if_possible", lambda **_: None)
    monkeypatch.setattr(finetuning, "compile_if_possible", lambda **_: None)
    return seen


def save_correction(phantoms, directory, new_ids):
    shutil.copytree(phantoms / "val", directory)
    path = directory / "labelsTr" / "mr_004.nii.gz"
    return {
        "image": directory / "imagesTr/mr_004_0000.nii.gz",
        "label": save(path, replace_ids(read_organs(path), new_ids)),
    }


@pytest.mark.parametrize(("options", "unknown_ids"), [([], {3}), (["--absent-is-background"], set())])
def test_omitted_organ_is_unknown_with_config_of_0_1_0(phantoms, tmp_path, labelled_ids, options, unknown_ids):
    extract_archive("format_1", tmp_path)
    save_correction(phantoms, tmp_path / "data", {3: 0})
    paths = ["--data", tmp_path / "data", "--out", tmp_path / "out", "--model", tmp_path / "model"]
    abdomri("finetune", *paths, "--epochs", 1, *options)
    assert labelled_ids == {frozenset(range(14)) - unknown_ids}


def test_monai_label_case_has_omitted_organ_unknown_and_shifted_ids_rejected(model, phantoms, tmp_path, labelled_ids):
    def train_on(case):
        run_config(model, "train", ["finetune"], **{"train#dataset#data": [case], "train#trainer#max_epochs": 1})

    train_on(save_correction(phantoms, tmp_path / "omitted", {3: 0}))
    assert labelled_ids == {frozenset(range(14)) - {3}}
    with pytest.raises(InputError, match="its 'duodenum' looks like the left kidney"):
        train_on(save_correction(phantoms, tmp_path / "shifted", {12: 0, 13: 12}))


def test_model_gains_only_organs_that_occur_in_corrections(phantoms, tmp_path):
    Plan.store(tmp_path, b"weights", settings={}, organs=["spleen"])
    case = save_correction(phantoms, tmp_path / "data", dict.fromkeys(range(2, 14), 0))
    assert organs_after(model=tmp_path, cases=[case]) == ["liver", "spleen"]


@pytest.mark.parametrize("is_stored", [False, True])
def test_other_network_is_an_error_not_random_weights(model, phantoms, tmp_path, is_stored):
    if is_stored:
        extract_archive("format_1", tmp_path)
        model = tmp_path / "model"
    config = model / "configs" / "train.yaml"
    config.write_text(config.read_text().replace("  out_channels: 14\n", "  out_channels: 14\n  res_block: true\n"))
    message = refusal("finetune", "--data", phantoms / "val", "--out", tmp_path / "out", "--model", model)
    assert "does not fit the network_def" in message
    assert not (tmp_path / "out" / "model").exists()
