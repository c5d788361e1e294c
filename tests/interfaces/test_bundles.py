"""The bundles, as MONAI runs and checks them."""

import json

import pytest
import torch
from monai.bundle import ConfigParser, ConfigWorkflow

from abdomri.bundle.workflows import config_files, infer, read_config
from abdomri.models.plan import Plan
from abdomri.models.root import BUNDLES
from abdomri.organs import ORGANS
from abdomri.pipeline.settings import BUDGETS, TRAINED_BUNDLES
from tests.support.commands import bundle_run, rows_of


def parameters(bundle, config, part, budget="full"):
    with torch.device("meta"):
        module = ConfigParser(read_config(BUNDLES / bundle, config, ["paper", budget])).get_parsed_content(part)
    return sum(weight.numel() for weight in module.parameters())


@pytest.mark.parametrize(
    ("bundle", "budget", "count"),
    [("seg_big", "full", 84_934_432), ("seg_small", "full", 5_644_016), ("seg_small", "cpu", 5_644_016)],
)
def test_the_segmenters_have_flare22_s_size(bundle, budget, count):
    assert parameters(bundle, "inference", "network_def", budget) == pytest.approx(count, rel=0.002)


@pytest.mark.parametrize(
    ("part", "count"),
    [
        ("generators::autoencoder::content_encoder", 1_348_800),
        ("generators::autoencoder::mr_style_encoder", 954_696),
        ("generators::autoencoder::decoder", 2_113_985),
        ("discriminators_def::mr", 5_218_851),
        ("discriminators_def::content", 3_213_953),
    ],
)
def test_the_gan_has_the_paper_s_size(part, count):
    assert parameters("msgan", "train", part) == count


@pytest.mark.parametrize("bundle", ["msgan", "seg_big"])
@pytest.mark.parametrize("config", ["train", "inference"])
def test_a_bundle_without_weights_has_the_paper_s_figures_as_its_base(bundle, config):
    base = read_config(BUNDLES / bundle, config)
    assert {key: value for key, value in read_config(BUNDLES / bundle, config, ["full"]).items() if key in base} == base


@pytest.mark.parametrize("bundle", TRAINED_BUNDLES)
@pytest.mark.parametrize("budget", BUDGETS)
def test_a_budget_sets_only_keys_of_the_plan(bundle, budget):
    assert read_config(BUNDLES / bundle, budget).keys() <= read_config(BUNDLES / bundle, "train")["plan"].keys()


@pytest.mark.parametrize("bundle", TRAINED_BUNDLES)
def test_default_overlay_restores_the_base_values_of_the_plan_after_paper(bundle):
    base, restored = (read_config(BUNDLES / bundle, "train", overlays) for overlays in ([], ["paper", "default"]))
    assert {key: restored[key] for key in base["plan"]} == {key: base[key] for key in base["plan"]}


@pytest.mark.parametrize(
    ("bundle", "part"),
    [
        ("msgan", "train::ct_preparation::transforms"),
        *((b, "deterministic_transforms") for b in ("seg_big", "seg_small")),
    ],
)
def test_inference_prepares_a_scan_as_training_did(bundle, part):
    training, inference = (ConfigParser(read_config(BUNDLES / bundle, config)) for config in ("train", "inference"))
    assert inference["preprocessing::transforms"] == training[part]


@pytest.mark.parametrize("bundle", TRAINED_BUNDLES)
@pytest.mark.parametrize("config", ["train", "inference"])
def test_check_properties_with_no_data_at_hand(bundle, config, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    workflow = ConfigWorkflow(config_files(BUNDLES / bundle, config), logging_file=False, workflow_type=config)
    workflow.initialize()
    assert workflow.check_properties() == []


@pytest.mark.parametrize("bundle", TRAINED_BUNDLES)
def test_a_bundle_describes_itself(bundle, real_data):
    import jsonschema

    schema = real_data.parent / "zoo" / "meta_schema_20240725.json"
    if not schema.exists():
        pytest.skip(f"needs MONAI's metadata schema at {schema}")
    metadata = json.loads((BUNDLES / bundle / "configs" / "metadata.json").read_text())
    jsonschema.validate(metadata, json.loads(schema.read_text()))
    assert metadata["version"] in metadata["changelog"]
    assert all((BUNDLES / bundle / name).stat().st_size for name in ("LICENSE", "docs/README.md"))
    if bundle != "msgan":
        channels = metadata["network_data_format"]["outputs"]["pred"]["channel_def"]
        assert channels == {"0": "background"} | {str(organ.id): organ.name for organ in ORGANS}


@pytest.mark.parametrize(("model", "kind"), [("model", "seg_small"), ("seg_big/model", "seg_big")])
def test_a_trained_bundle_evaluates_with_its_own_weights_from_any_folder(tiny_run, phantoms, tmp_path, model, kind):
    bundle_run(tiny_run / model, "train", "evaluate", dataset_dir=phantoms / "val", output_dir="2024", cwd=tmp_path)
    infer(tiny_run / model, kind, dataset_dir=phantoms / "val", output_dir=tmp_path / "inferred", tta=False)
    evaluated, inferred = (tmp_path / folder / "mr_004.nii.gz" for folder in ("2024/masks", "inferred"))
    assert evaluated.read_bytes() == inferred.read_bytes()
    assert [row["Name"] for row in rows_of(tmp_path / "2024" / "scores.csv")] == ["mr_004.nii.gz"]


@pytest.mark.slow
@pytest.mark.parametrize("bundle", TRAINED_BUNDLES)
def test_one_training_step_at_full_size(bundle, phantoms, tmp_path):
    data = {"dataset_dir": phantoms / "ct", "mr_dir": phantoms / "mr", "output_dir": tmp_path}
    bundle_run(BUNDLES / bundle, "train", "full", epochs=1, epoch_length=1, **data)
    checkpoint = torch.load(tmp_path / "checkpoint.pt", weights_only=True)
    [optimizer, *_] = (state for name, state in checkpoint["parts"].items() if name.endswith("optimizer"))
    moments = [tensor for state in optimizer["state"].values() for tensor in state.values() if torch.is_tensor(tensor)]
    assert checkpoint["step"] == 1
    assert all(moment.isfinite().all() for moment in moments)
    assert sum(bool(moment.any()) for moment in moments) > len(moments) / 2
    assert Plan.of(tmp_path / "model").settings["spacing"] == read_config(BUNDLES / bundle, "full")["spacing"]
