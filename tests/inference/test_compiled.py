"""A compiled form is used with its own weights and config alone, and nothing reaches for the network."""

import os
import shutil
import subprocess
import sys

import pytest
import torch
from monai.bundle import ConfigParser

from abdomri.bundle.workflows import read_config, run_config
from abdomri.inference.compiled import CONFIG, GRAPH, Compiled
from abdomri.inference.direct import Direct
from abdomri.models.plan import PLAN, WEIGHTS, Plan
from abdomri.models.root import BUNDLES
from abdomri.segmentation import compilation
from tests.support.commands import NETWORK_EVENTS

SHIPPED = BUNDLES / "seg_small"
TRIPWIRE = f"""
import os, sys
def refuse(event, arguments):
    if event in {NETWORK_EVENTS}:
        open(os.environ["TRIPPED"], "a").write(event)
        raise OSError(event)
sys.addaudithook(refuse)
"""


@pytest.fixture
def model(tiny_run, tmp_path):
    return shutil.copytree(tiny_run / "model", tmp_path / "model")


def test_the_shipped_model_is_compiled_to_int8_for_its_present_config():
    assert Compiled.of(SHIPPED, Plan.of(SHIPPED)).precision == "int8"
    assert Direct.of(SHIPPED, Plan.of(SHIPPED))


def test_other_weights_or_another_graph_make_it_stale(model, tiny_run):
    assert Compiled.of(model, Plan.of(model))
    for name in (WEIGHTS, PLAN):
        shutil.copy(tiny_run / "seg_big" / "model" / name, model / name)
    assert Compiled.of(model, Plan.of(model)) is None
    shutil.copytree(tiny_run / "model", model, dirs_exist_ok=True)
    shutil.copy(SHIPPED / GRAPH.with_suffix(".bin"), model / GRAPH.with_suffix(".bin"))
    assert Compiled.of(model, Plan.of(model)) is None


def test_edited_transform_is_run_by_the_bundle_even_after_compiling_again(model, phantoms, monkeypatch):
    """The edited model is in the shipped one's place, so no unedited file is left to compare it with."""
    model = model.rename(model.with_name("seg_small"))
    monkeypatch.setattr(compilation, "BUNDLES", model.parent, raising=False)
    assert Direct.of(model, Plan.of(model))
    edited = (model / CONFIG).read_text().replace("transforms.Rescaled", "transforms.Rescaled\n      window: [0, 99]")
    (model / CONFIG).write_text(edited)
    assert Direct.of(model, Plan.of(model)) is None
    run_config(model, "inference", ["compile"], dataset_dir=phantoms / "val")
    assert Compiled.of(model, Plan.of(model))
    assert Direct.of(model, Plan.of(model)) is None


def test_shipped_config_is_stock_unless_overridden(monkeypatch):
    """After a change to the shipped file and to `Direct`, add the new digest to `_STOCK_PIPELINE_DIGESTS`."""
    running = read_config(SHIPPED, "inference", ["compile"])
    monkeypatch.setattr(compilation, "get_running_config", lambda: running)
    assert compilation.has_stock_config(SHIPPED, Plan.of(SHIPPED))
    running["preprocessing"]["transforms"][1]["margin_mm"] = 30
    assert not compilation.has_stock_config(SHIPPED, Plan.of(SHIPPED))


@torch.no_grad()
def test_the_inferer_runs_a_network_that_has_changed_in_memory(model):
    part = ConfigParser(read_config(model, "inference") | {"bundle_root": model, "device": "cpu"}).get_parsed_content
    part("handlers::0").load()
    image, network, shapes = torch.randn(1, 1, 48, 40, 20), part("network").eval(), []
    network.register_forward_pre_hook(lambda _, inputs: shapes.append(inputs[0].shape))
    part("inferer")(image, network)
    assert len(shapes) == 1  # the probe
    network.output_block.conv.conv.bias[5] += 100
    assert (part("inferer")(image, network)[0, 0] == 5).all()


def test_compiling_and_segmenting_open_no_socket_and_leave_no_setting(model, phantoms, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "sitecustomize.py").write_text(TRIPWIRE)
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    environment = {"HOME": tmp_path / "home", "PYTHONPATH": path, "TRIPPED": tmp_path / "tripped"}  # and no `CI`
    configs = str([str(model / CONFIG), str(model / "configs" / "compile.yaml")])
    for words in (
        ["-m", "monai.bundle", "run", "--config_file", configs, "--dataset_dir", phantoms / "mr"],
        ["-m", "abdomri", "segment", phantoms / "mr", tmp_path / "masks", "--model", model],
    ):
        subprocess.run([sys.executable, *words], env=environment, check=True, capture_output=True)
    assert not (tmp_path / "tripped").exists()
    assert not (tmp_path / "home" / "intel").exists()
    subprocess.run([sys.executable, "-c", "import sys; sys.audit('socket.connect', 0, 0)"], env=environment)
    assert (tmp_path / "tripped").exists()
