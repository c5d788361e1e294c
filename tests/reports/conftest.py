import shutil

import numpy as np
import pytest
import torch

from abdomri.datasets.datalist import write_datalist
from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.phantoms import write_phantoms
from abdomri.files import write_csv, write_json
from abdomri.models.plan import PLAN, WEIGHTS
from abdomri.organs import ORGANS
from abdomri.pictures.panels import Panel, save_panels
from abdomri.scoring.metrics import Score
from abdomri.scoring.table import ScoreTable
from abdomri.synthesis.styles import STYLES, Styles

STAGES = ["msgan", "synthetic", "seg_big", "pseudo_labels", "selection", "carried", "seg_small"]


@pytest.fixture(scope="session")
def written_run(tmp_path_factory):
    run = tmp_path_factory.mktemp("written") / "run"
    write_phantoms(run / "scans", kind="MR", seeds=[0, 1], labelled=True)
    cases = labelled_cases(run / "scans")
    write_json(run / "run.json", {"format": 1, "recipe": "default", "budget": "demo", "stages": STAGES})
    for role in ("ct", "mr", "val"):
        write_datalist(run / "datalists" / f"{role}.json", cases)
    (run / "datalists" / "found.txt").write_text("2 labelled CT scans\n  liver in 2\n")
    for stage in STAGES:
        record = {"versions": {"torch": "2.13.0"}, "code": "c0de", "device": "cpu", "ranks": 1, "seconds": 60}
        write_json(run / stage / "stage.json", record)
    for stage in ("synthetic", "pseudo_labels", "selection", "carried"):
        write_datalist(run / stage / "datalist.json", cases)
    for stage, model in (("msgan", "msgan/model"), ("seg_big", "seg_big/model"), ("seg_small", "model")):
        header = ["step", "loss", "cycle"] if stage == "msgan" else ["step", "loss"]
        write_csv(run / stage / "losses.csv", header, [[step] * len(header) for step in (1, 2)])
        write_json(run / model / PLAN, {"settings": {"spacing": [8, 8, 12]}})
        torch.save({"weight": torch.zeros(1234)}, run / model / WEIGHTS)

    styles = Styles(np.random.default_rng(0).normal(size=(20, 8)), np.arange(20) % 8)
    styles.write(run / "msgan" / "model" / STYLES, [("mr_000", height) for height in range(20)])
    save_panels(run / "synthetic" / "pictures" / "ct_000.png", [[Panel("CT", np.eye(4))]], inches=0.5)
    write_csv(
        run / "selection" / "selection.csv",
        ["scan", "size_kb", "kept", "reason", "score", "doubtful_organs"],
        [["mr_000", 17, True, "at least 14.00 KB", 0.9, ""], ["mr_001", 9, False, "under 14.00 KB", 0.7, ""]],
    )
    write_csv(run / "carried" / "carrying.csv", ["scan", "used"], [["mr_001", True], ["mr_002", False]])
    shutil.copytree(run / "scans" / "labelsTr", run / "validation")
    dsc = {"mr_000.nii.gz": 0.6, "mr_001.nii.gz": 0.9}
    ScoreTable({name: dict.fromkeys(ORGANS[:4], Score(dsc[name], 0.5)) for name in dsc}).write(run / "scores.csv")
    return run


@pytest.fixture
def run(written_run, tmp_path):
    """A finished run of one round that nothing trained. The same two phantoms play every part."""
    return shutil.copytree(written_run, tmp_path / "run")
