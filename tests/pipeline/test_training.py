import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from abdomri.bundle.lock import claimed
from abdomri.datasets.case import identity
from abdomri.datasets.datalist import read_datalist, write_datalist
from abdomri.datasets.phantoms import write_phantoms
from abdomri.files import read_json
from abdomri.models.plan import Plan
from tests.support.commands import ROOT, abdomri, python, refusal, rows_of, tiny_site


@pytest.fixture
def copy(tiny_run, tmp_path):
    return shutil.copytree(tiny_run, tmp_path / "run")


def times(folder, *patterns):
    return {file: file.stat().st_mtime_ns for pattern in patterns for file in folder.rglob(pattern)}


def train_until(site, condition, max_start_count=20):
    """Restart the run with no time budget, so that each start does one unit of work."""
    for _ in range(max_start_count):
        abdomri("train", "--config", site, "--max-hours", 0)
        if condition():
            return
    pytest.fail(f"the condition was not met after {max_start_count} starts")


def test_a_run_leaves_every_stage_s_files(tiny_run):
    assert len(read_datalist(tiny_run / "synthetic" / "datalist.json")) == 2 * 8
    assert len(list((tiny_run / "prepared").iterdir())) >= 2 * 8 + 2
    assert len(rows_of(tiny_run / "round_2" / "selection" / "selection.csv")) == 2
    assert (tiny_run / "model" / "models" / "compiled.json").exists()
    assert [row["Name"] for row in rows_of(tiny_run / "scores.csv")] == ["mr_004.nii.gz"]
    assert all(list((tiny_run / stage / "tensorboard").iterdir()) for stage in ("msgan", "seg_big", "seg_small"))
    assert list((tiny_run / "msgan" / "samples").glob("*.png"))
    assert [row["step"] for row in rows_of(tiny_run / "seg_small" / "losses.csv")] == ["1", "2", "3", "4"]
    record = read_json(tiny_run / "seg_small" / "stage.json")
    assert (record["config"]["epochs"], list(record["inputs"]["the CTs"])) == (2, ["ct_000", "ct_001"])
    assert {"abdomri", "torch", "monai"} <= record["versions"].keys()
    assert "Training the student: step 4 of 4" in (tiny_run / "train.log").read_text()


def test_each_training_starts_from_the_teacher_before_it(tiny_run):
    starts = re.findall(r"Starting from the weights of .*/run/(.*)", (tiny_run / "train.log").read_text())
    assert starts == ["seg_big/model", "round_2/seg_big/model"]


def test_a_finished_stage_is_not_run_again_even_after_a_move(copy, phantoms, tmp_path):
    before = times(copy, "*.pt", "datalist.json")
    python(
        ROOT / "scripts/run_pipeline.py",
        "--config",
        tiny_site(copy.parent, shutil.copytree(phantoms, tmp_path / "data")),
    )
    assert times(copy, "*.pt", "datalist.json") == before


def test_a_run_that_is_always_out_of_time_ends_as_an_undisturbed_one(tiny_run, phantoms, tmp_path):
    site, starts = tiny_site(tmp_path, phantoms), 0
    while not (tmp_path / "run" / "scores.csv").exists():
        abdomri("train", "--config", site, "--max-hours", 0.0004)
        starts += 1
        assert starts < 120
    assert starts > 3
    assert Plan.of(tmp_path / "run" / "model") == Plan.of(tiny_run / "model")


def started(caplog):
    return [message.partition(":")[0] for message in caplog.messages if message.endswith(": starting")]


def test_a_new_setting_redoes_what_depends_on_it_and_the_old_one_brings_the_old_model_back(copy, phantoms, caplog):
    before = Plan.of(copy / "model")
    site = yaml.safe_load(tiny_site(copy.parent, phantoms).read_text())
    site["overrides"]["seg_small"] |= {"epochs": 1, "inferer_name": "windows"}
    abdomri("train", "--config", tiny_site(copy.parent, phantoms, overrides=site["overrides"], min_kb=3))
    assert started(caplog) == ["selection", "round_2/selection", "seg_small"]  # they keep the same scans
    assert "seg_small: is done again, since epochs is 1 and was 2" in caplog.text
    assert Plan.of(copy / "superseded" / "seg_small_1" / "model") == before != Plan.of(copy / "model")

    caplog.clear()
    abdomri("train", "--config", tiny_site(copy.parent, phantoms))
    assert started(caplog) == []
    assert Plan.of(copy / "model") == before


def test_an_added_mr_redoes_the_gan_but_not_the_old_scans_preparation(copy, phantoms, tmp_path, caplog):
    more = shutil.copytree(phantoms / "mr", tmp_path / "mr")
    write_phantoms(more, kind="MR", seeds=[9], labelled=False)
    gan, prepared = Plan.of(copy / "msgan" / "model"), times(copy / "prepared", "*.npy")
    site = tiny_site(copy.parent, phantoms, mr=str(more))
    train_until(site, lambda: "msgan: starting" in caplog.text and times(copy / "prepared", "*.npy") != prepared)
    assert "msgan: is done again, since the MRs changed (new: mr_009)" in caplog.text
    assert Plan.of(copy / "superseded" / "msgan_1" / "model") == gan
    assert len(dict(times(copy / "prepared", "*.npy").items() - prepared.items())) == 1


def test_a_lost_file_is_made_again_and_nothing_else(copy, phantoms, caplog):
    lost = copy / "pseudo_labels" / "mr_002.nii.gz"
    content, others = lost.read_bytes(), times(copy / "pseudo_labels", "mr_003.nii.gz")
    lost.unlink()
    abdomri("train", "--config", tiny_site(copy.parent, phantoms))
    assert started(caplog) == ["pseudo_labels"]
    assert (lost.read_bytes(), times(copy / "pseudo_labels", "mr_003.nii.gz")) == (content, others)


def test_an_edited_datalist_stays_when_the_scans_move(phantoms, tiny_run, tmp_path):
    datalist = shutil.copytree(tiny_run, tmp_path / "run") / "round_2" / "pseudo_labels" / "datalist.json"
    write_datalist(datalist, [read_datalist(datalist)[0] | {"image": str(tmp_path / "gone" / "mr_002_0000.nii.gz")}])
    abdomri("train", "--config", tiny_site(tmp_path, phantoms))
    assert [case["image"] for case in read_datalist(datalist)] == [str(phantoms / "mr" / "mr_002_0000.nii.gz")]
    assert len(rows_of(tmp_path / "run" / "round_2" / "selection" / "selection.csv")) == 1


def test_an_mr_that_can_no_longer_be_read_costs_no_training(copy, phantoms, tmp_path):
    mrs = shutil.copytree(phantoms / "mr", tmp_path / "mr")
    (mrs / "mr_003_0000.nii.gz").write_bytes(b"")
    assert "It could be read before" in refusal("train", "--config", tiny_site(tmp_path, phantoms, mr=str(mrs)))
    assert not (copy / "superseded").exists()


def test_a_second_run_in_one_folder_is_refused(copy, phantoms):
    with claimed(copy):
        assert "another run is working there" in refusal("train", "--config", tiny_site(copy.parent, phantoms))


@pytest.mark.parametrize("name", ["model", "validation"])
def test_a_folder_of_the_user_s_is_not_taken_for_the_run_s(phantoms, tmp_path, name):
    (tmp_path / "run" / name).mkdir(parents=True)
    assert f"{name}: is not from this run" in refusal("train", "--config", tiny_site(tmp_path, phantoms))


def test_a_run_does_not_start_without_its_disk(phantoms, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3e6))
    assert "3 MB is free; make room" in refusal("train", "--config", tiny_site(tmp_path, phantoms))
    assert not (tmp_path / "run" / "msgan").exists()


def test_a_run_takes_no_more_disk_than_it_said(tiny_run):
    [megabytes] = re.findall(r"needs up to (\d+) MB", (tiny_run / "train.log").read_text())
    assert 0.2 < sum(file.stat().st_size for file in tiny_run.rglob("*")) / 1e6 / int(megabytes) < 1


def test_a_long_run_says_its_time_before_it_trains(phantoms, tmp_path, caplog):
    site = tiny_site(tmp_path, phantoms, overrides={"seg_small": {"epochs": 10**5}})
    train_until(site, lambda: "msgan: starting" in caplog.text)
    assert re.search(r"take about \d+ h \d+ min: the GAN .*, the teacher .*, the student \d+ h", caplog.text)


def test_student_trains_on_the_pseudo_labels_of_the_last_round(tiny_run):
    kept = read_datalist(tiny_run / "round_2" / "carried" / "datalist.json")
    assert [Path(case["label"]).relative_to(tiny_run).parts[0] for case in kept] == ["round_2"] * 2
    inputs = read_json(tiny_run / "seg_small" / "stage.json")["inputs"]
    assert inputs["the kept pseudo-labels"] == {case["name"]: identity(case) for case in kept}


def test_with_nothing_kept_the_student_trains_without_pseudo_labels(copy, phantoms, caplog):
    overrides = yaml.safe_load(tiny_site(copy.parent, phantoms).read_text())["overrides"]
    overrides["seg_small"]["inferer_name"] = "windows"  # which is not compiled
    abdomri("train", "--config", tiny_site(copy.parent, phantoms, anatomy_filter=True, overrides=overrides, val=None))
    assert "No pseudo-label was kept: 2 of 2 have doubtful anatomy" in caplog.text
    assert read_datalist(copy / "round_2" / "carried" / "datalist.json") == []
    assert len(Plan.of(copy / "model").organs) == 13


def test_odd_folder_names_and_a_bad_mr_do_not_stop_a_run(phantoms, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(phantoms / "ct", "2024")
    shutil.copytree(phantoms / "mr", "a,b")
    (tmp_path / "$x").mkdir()
    (tmp_path / "$x" / "bad.nii.gz").write_text("no scan")
    site = tiny_site(tmp_path, phantoms, recipe="paper")
    [line] = refusal(
        "train", "--config", site, "--ct", "2024", "--mr", "a,b", "$x", "--out", "@y::{z}#1e3"
    ).splitlines()
    assert "trained without" in line
    assert "bad.nii.gz" in line
    abdomri("segment", "a,b", "1e3", "--model", "@y::{z}#1e3/model")
    assert len(list((tmp_path / "1e3").glob("*.nii.gz"))) == 2
    assert (
        len(list((tmp_path / "@y::{z}#1e3" / "prepared").iterdir())) == 4 + 2 * 8 + 2
    )  # the GAN's; no CT, and both MRs


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"msgan": {"loss_weights": {"cycel": 5}}}, "did you mean 'cycle'"),
        ({"seg_small": {"deterministic_transforms": []}}, "unknown setting of seg_small"),
        ({"seg_small": {"inferer_name": "window"}}, "did you mean 'windows'"),
        ({"seg_small": {"overview_zoom": [2.5, 2.5, 1]}}, "three whole numbers"),
        ({"seg_small": {"clean_up": "false"}}, "must be true or false"),
        ({"seg_small": {"shares": {"mr": "0,3"}}}, "`mr` in `shares` of seg_small must be a number"),
        ({"seg_big": {"rounds": 2}}, "each round's share"),
    ],
)
def test_a_bad_override_is_refused_before_any_training(phantoms, tmp_path, overrides, message):
    assert message in refusal("train", "--config", tiny_site(tmp_path, phantoms, overrides=overrides))
    assert not (tmp_path / "run" / "msgan").exists()


def test_the_teacher_s_script_gives_the_run_s_pseudo_labels(tiny_run, phantoms, tmp_path):
    python(
        ROOT / "scripts/pseudo_label.py",
        "--model",
        tiny_run / "seg_big/model",
        "--mr",
        phantoms / "mr",
        "--out",
        tmp_path,
    )
    for case in read_datalist(tmp_path / "datalist.json"):
        name = f"{case['name']}.nii.gz"
        assert (tmp_path / name).read_bytes() == (tiny_run / "pseudo_labels" / name).read_bytes()
    assert len(list(tmp_path.glob("*.nii.gz"))) == 2
