"""The manual's MONAI Label commands, against the real server on this machine."""

import json
import os
import signal
import subprocess
import time
import timeit
from pathlib import Path

import numpy as np
import pytest

from abdomri.inference.compiled import Compiled
from abdomri.models.plan import Plan
from abdomri.models.root import BUNDLES
from abdomri.organs import FLARE_IDS
from abdomri.scans.io import read_image, read_labels
from abdomri.scans.scan import Scan
from tests.support.commands import ENVIRONMENT, abdomri
from tests.support.manual import bash, blocks, free_port, link
from tests.support.volumes import dice, rotation, save

pytestmark = pytest.mark.label
PORT = free_port()
START, REQUESTS = (block.replace("8000", PORT) for block in blocks("monai", "bash", "MONAI Label"))
INFO, INFER, SUBMIT, TRAIN, STATUS = REQUESTS.replace("\\\n", "").splitlines()


@pytest.fixture
def site(real_data, tmp_path):
    if "ABDOMRI_LABEL_ENV" not in os.environ:
        pytest.skip("needs MONAI Label's environment: make test-label")
    link(tmp_path, {"label-env": Path(os.environ["ABDOMRI_LABEL_ENV"]).absolute()})
    scan = read_image(real_data / "mr_unlabelled" / "chaos_t2_13_0000.nii.gz")
    save(tmp_path / "studies" / "a.nii.gz", Scan(scan.array, rotation(6, -4, 9) @ scan.affine))
    with (tmp_path / "server.log").open("w") as log:
        server = subprocess.Popen(
            ["bash", "-ec", START], cwd=tmp_path, env=ENVIRONMENT, stdout=log, stderr=log, start_new_session=True
        )
    try:
        while subprocess.run(["bash", "-c", INFO], capture_output=True).returncode:
            assert server.poll() is None, (tmp_path / "server.log").read_text()
            time.sleep(1)
        yield tmp_path
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def inferred(site):
    bash(INFER, site)
    return read_labels(site / "mask.nii.gz")


def segmented(site, model):
    abdomri("segment", site / "studies" / "a.nii.gz", site / "masks", "--model", model)
    return read_labels(site / "masks" / "a.nii.gz")


def least_dice(first, second):
    assert first.grid.matches(second.grid)
    return min(dice(first.array == organ, second.array == organ) for organ in np.unique(second.array))


def test_info_infer_train_and_infer_again(site):
    bundle = site / "apps" / "monaibundle" / "model" / "abdomen"
    assert json.loads(bash(INFO, site))["models"]["abdomen"]["labels"] == FLARE_IDS
    before = inferred(site)
    assert len(np.unique(before.array)) > 10
    assert least_dice(before, segmented(site, BUNDLES / "seg_small")) >= 0.99

    warm = min(timeit.repeat(lambda: bash(INFER, site), number=1, repeat=3))
    whole = min(
        timeit.repeat(lambda: bash("abdomri segment studies/a.nii.gz $(mktemp -d -p .)", site), number=1, repeat=3)
    )
    print(f"A warm /infer took {warm:.1f} s, and the whole of `abdomri segment` {whole:.1f} s")

    spleen = FLARE_IDS["spleen"]
    save(site / "corrected.nii.gz", Scan(before.array * (before.array != spleen), before.affine))
    bash(SUBMIT, site)
    bash(TRAIN.replace('"max_epochs": 50', '"max_epochs": 6'), site)
    while (task := json.loads(bash(STATUS, site)))["status"] in ("SUBMITTED", "RUNNING"):
        time.sleep(2)
    assert task["status"] == "DONE", task["details"]

    shipped, tuned = Plan.of(BUNDLES / "seg_small"), Plan.of(bundle)
    assert [Plan.of(kept) for kept in (bundle / "earlier").iterdir()] == [shipped]
    assert (tuned.settings["epochs"], tuned.settings["spacing"]) == (6, shipped.settings["spacing"])
    assert Compiled.of(bundle, tuned)
    after = inferred(site)
    assert (after.array == spleen).sum() < (before.array == spleen).sum()
    assert dice(after.array == FLARE_IDS["liver"], before.array == FLARE_IDS["liver"]) > 0.9
    assert least_dice(after, segmented(site, bundle)) >= 0.99
    assert not (site / "runs").exists()
