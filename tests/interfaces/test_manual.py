"""The manual's commands work as they are written, on phantoms and with a few steps."""

import shutil

import pytest

from abdomri.bundle.workflows import read_config
from abdomri.inference.compiled import Compiled
from abdomri.models.plan import Plan
from abdomri.pipeline.settings import Settings
from tests.support.commands import ROOT, abdomri, python, rows_of, tiny_site
from tests.support.manual import bash, blocks, link, on_loopback, run

IN_FORKS = """
import os, runpy, shlex, sys
import monai  # once, as it takes most of a short command's time

for line in sys.argv[1:]:
    _, *words = shlex.split(line)
    if not os.fork():
        sys.argv = words[1:] if words[0] == "-m" else words
        (runpy.run_module if words[0] == "-m" else runpy.run_path)(sys.argv[0], run_name="__main__")
        break
    assert os.wait()[1] == 0, line
"""


@pytest.fixture(autouse=True)
def in_the_site_s_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_example_site_file(tmp_path):
    [example] = blocks("training", "yaml")
    (tmp_path / "site.yaml").write_text(example)
    assert Settings.parse({}, tmp_path / "site.yaml").mr == [tmp_path / "data" / "t1", tmp_path / "data" / "t2"]


def test_training_scoring_and_fine_tuning(tiny_run, phantoms, tmp_path):
    first, second = sorted((phantoms / "mr").iterdir())
    places = {"data/ct": phantoms / "ct", "data/val": phantoms / "val", "scan.nii.gz": first}
    places |= {f"data/t1/{first.name}": first, f"data/t2/{second.name}": second}
    link(tmp_path, places | {f"data/corrected/{part}": phantoms / "val" / f"{part}Tr" for part in ("images", "labels")})
    shutil.copytree(tiny_run, "runs/first")
    run(blocks("training", "bash")[0], train=["--config", tiny_site(tmp_path, phantoms)])
    run(blocks("training", "bash", "Fine-tuning")[0].replace("--epochs 50", "--epochs 1"))
    assert (
        Plan.of(tmp_path / "runs/first/model") == Plan.of(tiny_run / "model") != Plan.of(tmp_path / "runs/tuned/model")
    )

    abdomri("segment", "data/val", "masks", "--model", "runs/tuned")
    run(blocks("scoring", "bash")[0])
    assert [row["Name"] for row in rows_of(tmp_path / "scores.csv")] == ["mr_004.nii.gz"]


def test_one_stage_at_a_time(phantoms, tmp_path):
    [commands] = blocks("training", "bash", "One stage at a time")
    link(tmp_path, {"bundles": ROOT / "bundles", "scripts": ROOT / "scripts", "data": phantoms})
    shortened = commands.replace("""cpu.yaml']\"""", """demo.yaml']" --epochs 1 --epoch_length 1""")
    python("-c", IN_FORKS, *shortened.replace("\\\n", "").splitlines(), cwd=tmp_path)
    model = tmp_path / "runs" / "seg_small" / "model"
    assert len(Plan.of(model).organs) == 13
    assert Compiled.of(model, Plan.of(model))


def test_reproducing_the_paper(phantoms, tmp_path):
    for source, place in {
        "ct/imagesTr": "CT/images",
        "ct/labelsTr": "CT/labels",
        "mr": "Training/LLD-MMRI-3984",
        "val/imagesTr": "PublicValidation/imagesVal",
        "val/labelsTr": "PublicValidation/labelsVal",
    }.items():
        shutil.copytree(phantoms / source, tmp_path / "flare24" / place)
    (tmp_path / "bundles" / "seg_small").mkdir(parents=True)
    run(
        "".join(blocks("flare24", "bash")).replace("--budget full", ""),
        train=["--config", tiny_site(tmp_path, phantoms)],
    )
    assert Plan.of(tmp_path / "bundles" / "seg_small").settings["optimizer_name"] == "sgd"
    installed = read_config(tmp_path / "bundles" / "seg_small", "train", ["default", "gpu"])
    assert installed == read_config(ROOT / "bundles" / "seg_small", "train", ["default", "gpu"])
    assert len(rows_of(tmp_path / "runs/paper/selection/selection.csv")) == 2


def test_exporting_and_the_zoo(tiny_run, phantoms, tmp_path):
    link(tmp_path, {"runs/first": tiny_run, "scans": phantoms / "val"})
    run("".join(blocks("monai", "bash", "Exporting") + blocks("monai", "bash", "The Model Zoo")))
    assert "torch.Size([1, 14, 64, 64, 16])" in python("-c", *blocks("monai", "python"), cwd=tmp_path).stdout
    made = ("masks/mr_004.nii.gz", "abdomen/models/model.ts", "abdomen_2.zip", "teacher/models/model.pt")
    assert all((tmp_path / name).exists() for name in made)


@pytest.mark.slow
def test_a_bundle_under_torchrun(phantoms, tmp_path):
    link(tmp_path, {"bundles": ROOT / "bundles", "data": phantoms})
    command = on_loopback(blocks("long-runs", "bash", "Several devices")[1], 2).rstrip()
    command = command.replace("train.yaml', ", "train.yaml', 'bundles/seg_big/configs/demo.yaml', ")
    assert "step 2 of 2" in bash(f"{command} --epochs 1 --epoch_length 4", tmp_path)
    assert Plan.of(tmp_path / "runs/seg_big/model")


@pytest.mark.slow
def test_the_slurm_script_with_two_nodes_on_loopback(phantoms, tmp_path):
    tiny_site(tmp_path, phantoms)
    stand_ins = """
        scontrol() { echo 127.0.0.1; }
        srun() { shift; SLURM_NODEID=1 "$@" & SLURM_NODEID=0 "$@"; wait $!; }
    """
    script = on_loopback(blocks("long-runs", "bash", "Several devices")[2], 1).replace("THREADS=8", "THREADS=1")
    assert "on 2 × cpu" in bash(stand_ins + script, tmp_path, SLURM_NNODES="2")
    assert (tmp_path / "run" / "report.html").exists()
