"""What earlier versions stored still opens. An archive is never made again: a new format gets a new one.

Each has a run of tiny networks on phantoms, stopped in the student's training; the model that this run went on to
give; and that model's mask of the MR.
"""

import tarfile
from pathlib import Path

import pytest

from abdomri import Segmenter
from abdomri.cli.stages import pseudo_label, synthesize
from abdomri.models.plan import Plan
from abdomri.scans.io import read_image, read_labels
from tests.support.commands import abdomri

MR = "run/data/mr/mr_0000.nii.gz"


@pytest.fixture(params=["format_1"], autouse=True)
def stored(request, tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name(f"{request.param}.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


def agreement(first, second):
    return (first.array == second.array).mean()


def test_a_run_carries_on_where_it_stopped(caplog):
    abdomri("train", "--config", "site.yaml")
    assert [message for message in caplog.messages if message.endswith("starting")] == ["seg_small: starting"]
    assert "Carrying on from step 1 of 4" in caplog.text
    assert Plan.of(Path("run/model")).settings.items() >= Plan.of(Path("model")).settings.items()


def test_the_student_gives_its_mask_compiled_and_by_its_own_config():
    assert agreement(Segmenter("model", device="cpu").segment(MR).mask, read_labels(Path("mask.nii.gz"))) > 0.99
    Path("model/models/compiled.json").unlink()
    assert agreement(Segmenter("model", device="cpu").segment(MR).mask, read_labels(Path("mask.nii.gz"))) > 0.95


def test_the_student_can_be_exported_and_fine_tuned():
    abdomri("export", "model", "exported")
    abdomri("finetune", "--data", "run/data/val", "--out", "tuned", "--model", "exported", "--epochs", 1)
    assert Plan.of(Path("tuned/model")).settings["filters"] == Plan.of(Path("model")).settings["filters"]


def test_the_gan_and_the_teacher_give_what_they_gave():
    pseudo_label(model="run/seg_big/model", mr=[MR], out="labels")
    assert agreement(*(read_labels(Path(folder, "mr.nii.gz")) for folder in ("labels", "run/pseudo_labels"))) > 0.99
    synthesize(model="run/msgan/model", ct=["run/data/ct"], out="drawn")
    new, old = (read_image(Path(folder, "imagesTr/ct_style1_0000.nii.gz")) for folder in ("drawn", "run/synthetic"))
    assert abs(new.array - old.array).max() <= 2
