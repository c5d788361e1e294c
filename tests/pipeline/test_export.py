"""Exported bundles, checked as the Model Zoo checks them, in a process that cannot import abdomri."""

import hashlib
import json
import re
import shutil
import zipfile
from functools import cache
from importlib.metadata import packages_distributions

import pytest
import yaml

from abdomri.inference.direct import Direct
from abdomri.models.plan import Plan
from abdomri.pipeline import export
from tests.support.commands import ROOT, abdomri, python, refusal, rows_of

distributions = cache(packages_distributions)
MODELS = {"msgan": "msgan", "seg_big": "seg_big/model", "seg_small": "."}
CHECKS = """
import sys
from pathlib import Path

sys.modules["abdomri"] = None
import torch
from monai import bundle

schema, phantoms, *roots = map(Path, sys.argv[1:])
for root in roots:
    configs, cts = root / "configs", str(phantoms / "ct")
    inference = {"config_file": str(configs / "inference.yaml"), "meta_file": str(configs / "metadata.json")}
    bundle.run(**inference, dataset_dir=cts if root.name == "msgan" else str(phantoms / "mr"), output_dir=root.name)

    if schema.exists():
        bundle.verify_metadata(meta_file=inference["meta_file"], filepath=schema)
    bundle.verify_net_in_out(net_id="network_def", **inference)
    bundle.ckpt_export(filepath="model.ts", bundle_root=str(root), **inference)
    image = torch.rand(1, 1, 32, 32) if root.name == "msgan" else torch.rand(1, 1, 32, 32, 16)
    for kind in ("train", "inference"):
        workflow = bundle.create_workflow(config_file=str(configs / f"{kind}.json"), workflow_type=kind)
        assert workflow.check_properties() == []
        network = bundle.load(root.name, bundle_dir=root.parent, workflow_type=kind).eval()
        torch.testing.assert_close(network(image), torch.jit.load("model.ts")(image), atol=1e-3, rtol=1e-3)

    if root.name == "seg_small":
        short = {"dataset_dir": str(phantoms / "val"), "epochs": 1, "inferer_name": "windows"}
        bundle.run(config_file=str(configs / "train.json"), **short)
    assert sys.modules["scripts"].__file__.startswith(str(root))
    sys.path[:] = [entry for entry in sys.path if entry != str(root)]
    for name in [name for name in sys.modules if name.partition(".")[0] == "scripts"]:
        del sys.modules[name]
"""


@pytest.fixture(scope="module")
def exported(tiny_run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    for name, model in MODELS.items():
        abdomri("export", tiny_run / model, folder / name)
    return folder


def test_all_three_run_alone_and_pass_the_zoo_s_checks(exported, tiny_run, phantoms, tmp_path):
    schema = ROOT.parent / "shared" / "zoo" / "meta_schema_20240725.json"
    python("-c", CHECKS, schema, phantoms, *(exported / name for name in MODELS), cwd=tmp_path)
    abdomri("segment", phantoms / "mr", tmp_path / "ours", "--model", tiny_run)
    for theirs, ours in {
        "msgan/imagesTr/ct_000_style3_0000.nii.gz": tiny_run / "synthetic/imagesTr/ct_000_style3_0000.nii.gz",
        "seg_big/mr_002.nii.gz": tiny_run / "pseudo_labels/mr_002.nii.gz",
        "seg_small/mr_002.nii.gz": tmp_path / "ours/mr_002.nii.gz",
    }.items():
        assert (tmp_path / theirs).read_bytes() == ours.read_bytes()

    tuned = tmp_path / "runs" / "finetuning" / "model"
    assert Plan.of(exported / "seg_small") == Plan.of(tiny_run / "model") != Plan.of(tuned)
    assert (tuned / "scripts" / "bundle" / "model.py").exists()
    abdomri("segment", phantoms / "val", tmp_path / "tuned", "--model", tuned)
    assert (tmp_path / "tuned" / "mr_004.nii.gz").exists()


@pytest.mark.parametrize("name", MODELS)
def test_it_has_the_zoo_s_files_and_names_what_its_code_imports(exported, name):
    folder = exported / name
    for file in ("LICENSE", "docs/README.md", "configs/inference.json", "models/model.pt", "scripts/__init__.py"):
        assert (folder / file).stat().st_size
    code = "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.py"))
    imported = set(re.findall(r"^ *(?:from|import) (\w+)", code, re.MULTILINE))
    needed = {package.lower().replace("_", "-") for module in imported for package in distributions().get(module, ())}
    metadata = json.loads((folder / "configs" / "metadata.json").read_text())
    named = {package.lower() for package in metadata["required_packages_version"]} | {"torch", "monai", "numpy"}
    of_other_bundles = {"surface-distance"} if name == "msgan" else {"adabelief-pytorch", "matplotlib", "scikit-learn"}
    assert "abdomri" not in imported | named
    assert needed - named == of_other_bundles


def test_an_export_keeps_its_compiled_form_and_no_scan_s_name(exported):
    assert Direct.of(exported / "seg_small", Plan.of(exported / "seg_small"))
    assert {row["scan"] for row in rows_of(exported / "msgan" / "models" / "styles.csv")} == {"0", "1"}


def test_a_zip_of_an_export_holds_one_folder_and_no_run(exported, tmp_path):
    used = shutil.copytree(exported / "seg_small", tmp_path / "used")
    for stray in ("runs/prepared/image.npy", "earlier/a/model.pt", "configs/monailabel_train.json"):
        (used / stray).parent.mkdir(parents=True, exist_ok=True)
        (used / stray).touch()
    abdomri("export", used, tmp_path / "mine.zip")
    with zipfile.ZipFile(tmp_path / "mine.zip") as archive:
        assert {name.split("/")[1] for name in archive.namelist()} == {
            "",
            "LICENSE",
            "configs",
            "docs",
            "models",
            "scripts",
        }
        assert "mine/configs/monailabel_train.json" not in archive.namelist()
        assert archive.read("mine/configs/train.json") == (used / "configs" / "train.json").read_bytes()


@pytest.mark.parametrize("url", ["https://example.org/a/model.pt", "https://example.org/a/"])
def test_large_weights_are_set_apart_under_the_user_s_address(tmp_path, monkeypatch, url):
    monkeypatch.setattr(export, "ZOO_LIMIT", 10**7)
    abdomri("export", "seg_small", tmp_path / "a", "--weights-url", url)
    [entry] = yaml.safe_load((tmp_path / "a" / "large_files.yml").read_text())["large_files"]
    assert (entry["path"], entry["url"]) == ("models/model.pt", "https://example.org/a/model.pt")
    assert entry["hash_val"] == hashlib.sha256((tmp_path / "a_large_files" / "model.pt").read_bytes()).hexdigest()
    assert not (tmp_path / "a" / "models" / "model.pt").exists()


def test_mistakes_are_named_and_nothing_is_replaced(tmp_path):
    (tmp_path / "notes.txt").touch()
    assert "already exists" in refusal("export", "seg_small", tmp_path)
    assert "did you mean 'seg_small'" in refusal("export", "seg_smal", tmp_path / "a")
    assert "is no bundle" in refusal("export", tmp_path, tmp_path / "a")
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
