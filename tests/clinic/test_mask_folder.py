"""Reruns. The network is stood in for by a threshold, except where the bundle runs."""

import logging
import shutil
from pathlib import Path

import numpy as np
import pytest

from abdomri.clinic import mask_folder
from abdomri.clinic.mask_folder import model_identity
from abdomri.datasets.phantoms import phantom
from abdomri.inference import direct
from abdomri.models.plan import Plan
from abdomri.models.root import BUNDLES
from abdomri.pipeline import by_bundle, segmenter
from abdomri.receipts import Receipts
from tests.support.commands import abdomri, refusal, rows_of
from tests.support.dicom import write_series
from tests.support.volumes import noise, save

SHIPPED = BUNDLES / "seg_small"
NAMES = ["$a", "%b", "@c"]


@pytest.fixture(autouse=True)
def started(threshold_network, tmp_path):
    """Each start of OpenVINO by the direct path."""
    for seed, name in enumerate(NAMES):
        save(tmp_path / "in" / f"{name}.nii", noise(seed=seed))
    return threshold_network


@pytest.fixture(params=["direct", "bundle"])
def either_path(request, monkeypatch):
    if request.param == "bundle":
        monkeypatch.setattr(direct.Direct, "of", lambda *_: None)


def segmented(*options, scans="in"):
    """The names whose masks a run writes."""

    def stamps():
        return {mask.name.removesuffix(".nii.gz"): mask.stat().st_ino for mask in Path("out").glob("*.nii.gz")}

    before = stamps()
    abdomri("segment", scans, "out", *options)
    return sorted(name for name, stamp in stamps().items() if before.get(name) != stamp)


@pytest.mark.usefixtures("either_path")
def test_only_what_changed_is_done_again(caplog):
    caplog.set_level(logging.INFO)
    assert segmented("--overlay", scans="in/$a.nii") == ["$a"]
    assert segmented() == NAMES[1:]
    assert "Skipped 1 of 3 scans" in caplog.text
    assert segmented(scans=shutil.copytree("in", "moved")) == []
    assert Path("out/$a.png").exists()

    save(Path("in/$a.nii"), noise(seed=9))
    Path("out/%b.nii.gz").unlink()
    table = Path("out/volumes.csv")
    table.write_text(table.read_text().replace("@c,doubtful", "@c,plausible"))
    assert segmented() == NAMES[:2]
    assert [(row["scan"], row["verdict"]) for row in rows_of(table)] == [(n, "doubtful") for n in ("$a", "%b", "'@c")]
    assert not Path("out/$a.png").exists()


@pytest.mark.usefixtures("either_path")
def test_a_run_that_stopped_before_a_receipt_carries_on_from_that_scan(monkeypatch):
    def note(self, name, *rest, real=Receipts.note):
        if name != "$a":
            raise KeyboardInterrupt
        real(self, name, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(Receipts, "note", note)
        with pytest.raises(SystemExit):
            segmented()
    assert segmented() == NAMES[1:]
    assert len(rows_of(Path("out/volumes.csv"))) == 3


def test_another_version_skips_nothing(monkeypatch):
    segmented()
    monkeypatch.setattr(mask_folder, "__version__", "next")
    assert segmented() == NAMES


def test_each_part_of_a_model_counts_and_its_place_does_not():
    model, plan = Path(shutil.copytree(SHIPPED, "model")), Plan.of(SHIPPED)
    identities = [model_identity(model, plan), model_identity(model, Plan(plan.settings, plan.organs, "other"))]
    assert identities[0] == model_identity(SHIPPED, plan)
    for part in ("configs/inference.yaml", "models/anatomy.json", "models/compiled.bin"):
        with (model / part).open("a") as file:
            file.write("\n")
        identities.append(model_identity(model, plan))
    assert len(set(identities)) == len(identities)


def test_openvino_is_not_started_for_a_gpu_or_for_nothing(started, monkeypatch):
    segmented()
    assert len(started) == 1
    assert segmented() == []
    for number in range(4):
        save(Path(f"in/{number}.nii"), noise())
    handed = []
    monkeypatch.setattr(segmenter, "_has_gpu", lambda: True)
    monkeypatch.setattr(by_bundle, "segment_by_bundle", lambda bundle, cases, writer: handed.extend(cases))
    segmented()
    assert (len(started), len(handed)) == (1, 4)


def test_skipped_scans_get_companions_which_go_with_their_mask(caplog):
    shutil.rmtree("in")
    write_series(Path("in/d"), noise())
    save(Path("in/n.nii"), noise())
    segmented()
    assert segmented("--dicom-seg") == []
    assert [seg.name for seg in Path("out").glob("*.dcm")] == ["d.seg.dcm"]
    assert "n.nii: is not DICOM, so it has a mask but no DICOM SEG" in caplog.text
    write_series(Path("in/d"), noise(seed=1))
    assert segmented() == ["d"]
    assert not Path("out/d.seg.dcm").exists()


def test_a_user_s_own_files_stay():
    write_series(Path("in/d"), phantom("MR", 0)[0].cropped(np.s_[40:50, 30:40, 10:16]))
    Path("out").mkdir()
    own = [Path("out/d.png"), Path("out/d.seg.dcm")]
    for file in own:
        file.write_text("mine")
    lines = refusal("segment", "in/d", "out", "--overlay", "--dicom-seg").splitlines()
    assert ["would overwrite" in line for line in lines] == [True, True]
    assert [file.read_text() for file in own] == ["mine", "mine"]
    assert Path("out/d.nii.gz").exists()
