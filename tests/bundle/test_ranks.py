"""Two gloo ranks on loopback."""

import signal
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
import torch

from abdomri.bundle.workflows import run_config, workflow_of
from abdomri.datasets.datalist import read_datalist
from abdomri.models.root import BUNDLES
from tests.support.commands import ENVIRONMENT, tiny_site
from tests.support.manual import bash, blocks, free_port, on_loopback

TRAININGS = """
import os, signal, sys, torch
from pathlib import Path
from abdomri.segmentation.loss import Target
from monai.bundle import create_workflow

rank = os.environ["RANK"]
for name, (files, values) in eval(sys.argv[1]).items():
    workflow = create_workflow(config_file=files, output_dir=name, **values)
    if name == "killed" and rank == "1":
        part = workflow.parser.get_parsed_content
        part("train::trainer").add_event_handler(part("third_step"), lambda: os.kill(os.getpid(), signal.SIGKILL))
    workflow.run()
    parts = [part for part in ("network", "discriminators") if part in workflow.parser]
    torch.save([workflow.parser.get_parsed_content(part).state_dict() for part in parts], f"{name}.{rank}.pt")
    if name == "seg_big":  # only the first rank's patch has a liver, and both predict nothing else
        logits, labels = torch.zeros(1, 14, 4, 4, 4), torch.full((1, 1, 4, 4, 4), int(rank == "0"))
        logits[:, 1] = 30
        labelled = torch.arange(14)[None] < (2 if rank == "0" else 3)
        loss = workflow.parser.get_parsed_content("loss")(logits, Target(labels, labelled))
        Path(f"loss.{rank}").write_text(str(float(loss)))
"""
WRITES = """
import os, sys
def note(event, arguments):
    if event == "os.rename" and "RANK" in os.environ and ".partial" in str(arguments[0]):
        with open(os.environ["WRITES"], "a") as file:
            file.write(f"{os.environ['RANK']} {arguments[1]}\\n")
sys.addaudithook(note)
"""


def flat(weights):
    fitted_buffers = (
        "typical_styles",
        "feature_mean",
        "feature_deviation",
        "projection",
    )  # gradient descent does not set them
    return torch.cat([tensor.flatten() for name, tensor in weights.items() if not name.endswith(fitted_buffers)])


def values_for(bundle, phantoms):
    """Plain descent, so that the weights show the gradients' size as well."""
    sgd = {"adabelief": {"_target_": "torch.optim.SGD", "_mode_": "callable"}} if bundle == "msgan" else {}
    data = {"dataset_dir": str(phantoms / "ct"), "mr_dir": str(phantoms / "mr")}
    return data | sgd | {"optimizer_name": "sgd", "learning_rate": 0.1, "background_bias": 0, "epochs": 1}


@pytest.fixture(scope="module")
def job(phantoms, tmp_path_factory):
    """Without torchrun's watch over them, as on two machines."""
    folder, trainings = tmp_path_factory.mktemp("ranks"), {}
    for name, bundle in {"msgan": "msgan", "seg_big": "seg_big", "killed": "seg_small"}.items():
        files = [
            str(BUNDLES / bundle / "configs" / f"{config}.yaml") for config in ("train", "demo", "multi_gpu_train")
        ]
        trainings[name] = files, values_for(bundle, phantoms) | {"batch_size": 1, "epoch_length": 2}
    third_step = "$__import__('ignite').engine.Events.ITERATION_STARTED(once=3)"
    trainings["killed"][1].update(epoch_length=8, third_step=third_step)
    shared = ENVIRONMENT | {
        "WORLD_SIZE": "2",
        "MASTER_ADDR": "127.0.0.1",
        "MASTER_PORT": free_port(),
        "OMP_NUM_THREADS": "1",
    }
    command = [sys.executable, "-c", TRAININGS, repr(trainings)]
    ranks = [subprocess.Popen(command, cwd=folder, env=shared | {"RANK": rank}) for rank in "01"]
    try:
        return folder, [process.wait(timeout=300) for process in ranks]
    finally:
        for process in ranks:
            process.kill()


@pytest.mark.parametrize("bundle", ["msgan", "seg_big"])
def test_two_ranks_agree_and_learn_as_one_would_from_both_batches(job, phantoms, tmp_path, bundle):
    first, second = (torch.load(job[0] / f"{bundle}.{rank}.pt") for rank in "01")
    torch.testing.assert_close(first, second, rtol=0, atol=0)

    values = values_for(bundle, phantoms) | {"batch_size": 2, "epoch_length": 1}
    workflow = workflow_of(BUNDLES / bundle, "train", ["demo"], output_dir=tmp_path, **values)
    workflow.parser.get_parsed_content("train::trainer")
    parts = [workflow.parser.get_parsed_content(part) for part in ("network", "discriminators")[: len(first)]]
    starts = [flat(part.state_dict()) for part in parts]
    workflow.run()
    for start, alone, together in zip(starts, parts, first, strict=True):
        alone = flat(alone.state_dict())
        assert (flat(together) - alone).norm() < 0.02 * (alone - start).norm()


def test_dice_spans_the_ranks(job):
    """Alone, the first rank's patch is perfect. With the other's, the liver's Dice is 2/3, and an absent organ's 1."""
    assert float((job[0] / "loss.0").read_text()) == pytest.approx(1 - (2 / 3 + 1) / 2, abs=1e-3)


def test_a_killed_rank_ends_the_job_and_one_process_can_carry_on(job, phantoms, caplog):
    folder, codes = job
    assert codes[1] == -signal.SIGKILL
    assert codes[0] != 0
    caplog.set_level("INFO", "abdomri")
    values = values_for("seg_small", phantoms) | {"batch_size": 1, "epoch_length": 8}
    run_config(BUNDLES / "seg_small", "train", ["demo"], output_dir=folder / "killed", **values)
    assert "Carrying on from step 4 of 8" in caplog.text


def test_a_run_under_torchrun_does_each_scan_once_and_only_the_first_rank_writes_shared_files(phantoms, tmp_path):
    tiny_site(tmp_path, phantoms, recipe="paper")
    (tmp_path / "sitecustomize.py").write_text(WRITES)
    command = on_loopback(blocks("long-runs", "bash", "Several devices")[0], 2)
    said = bash(command, tmp_path, PYTHONPATH=str(tmp_path), WRITES=str(tmp_path / "writes"))
    assert said.count("The report is") == 1

    writers = defaultdict(list)
    for line in (tmp_path / "writes").read_text().splitlines():
        writers[Path(line[2:]).relative_to(tmp_path / "run")].append(line[0])
    of_scans = {
        path
        for path in writers
        if {"prepared", ".done"} & set(path.parts) or "ct_0" in path.name or "mr_0" in path.name
    }
    assert all(len(writers[path]) == 1 for path in of_scans)
    assert {rank for path in writers.keys() - of_scans for rank in writers[path]} == {"0"}
    for stage in ("datalists", "prepared", "synthetic", "pseudo_labels", "selection"):
        assert {writers[path][0] for path in of_scans if path.parts[0] == stage} == {"0", "1"}
    assert [case["name"] for case in read_datalist(tmp_path / "run/selection/datalist.json")] == ["mr_002", "mr_003"]
    assert len(list((tmp_path / "run").rglob("events.*"))) == 3
