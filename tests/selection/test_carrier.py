import sys
from pathlib import Path

import numpy as np
import pytest
from monai.bundle import ConfigParser
from nibabel.affines import from_matvec

from abdomri.bundle.deadline import OutOfTime
from abdomri.datasets.datalist import read_datalist, write_datalist
from abdomri.datasets.phantoms import phantom
from abdomri.errors import InputError
from abdomri.organs import FLARE_IDS
from abdomri.scans.io import read_image, read_labels, write_mask
from abdomri.scans.resampling import resample_labels
from abdomri.scans.scan import Scan
from abdomri.selection import carrier
from tests.support.commands import ROOT, rows_of
from tests.support.volumes import dice, noise, save

IMAGE, LABELS = phantom("MR", 0)
MOVED = from_matvec(np.eye(3), [8, -5, 12]) @ IMAGE.affine
T2 = Scan(phantom("CT", 0)[0].array.clip(-200, 300), MOVED)
IDS = {"doubtful liver": 1, "right kidney": 2, "spleen": 3}


@pytest.fixture
def site(tmp_path):
    """One kept scan, which lacks the top of the abdomen."""
    part = np.s_[:, :, :28]
    image = save(tmp_path / "mr" / "MR-1_1_C+A_0000.nii.gz", IMAGE.cropped(part))
    label = save(tmp_path / "masks" / "a.nii.gz", Scan(LABELS.array * (LABELS.array < 4), LABELS.affine).cropped(part))
    case = {"name": "MR-1_1_C+A", "image": image, "label": label, "labels": IDS}
    write_datalist(tmp_path / "selection" / "datalist.json", [case])
    (tmp_path / "selection" / "selection.csv").write_text("scan,kept,score\nMR-1_1_C+A,True,0.9\nMR-1_1_T2WI,False,\n")
    return tmp_path


def run(site, **values):
    config = ConfigParser()
    config.read_config(ROOT / "bundles/seg_big/configs/carry.yaml")
    folders = {"dataset_dir": "mr", "selection_dir": "selection", "output_dir": "out"}
    config.update({key: str(site / name) for key, name in folders.items()} | values)
    config.get_parsed_content("carrier").run()
    return read_datalist(site / "out" / "datalist.json"), rows_of(site / "out" / "carrying.csv")


def test_only_what_passes_the_check_is_added_and_only_where_the_source_reaches(site):
    save(site / "mr" / "MR-1_1_T2WI_0000.nii.gz", T2)
    save(site / "mr" / "MR-1_1_InPhase_0000.nii.gz", Scan(T2.array[..., ::-1], MOVED))
    save(site / "mr" / "MR-1_1_OutPhase_0000.nii.gz", noise((40, 40, 30), (6, 6, 6)))
    (site / "mr" / "MR-1_1_DWI_0000.nii.gz").write_text("cut short")
    (kept, carried), rows = run(site)

    assert [kept] == read_datalist(site / "selection" / "datalist.json")
    assert (carried["name"], carried["labels"]) == ("MR-1_1_T2WI", {"right kidney": 2, "spleen": 3, "ignore": 14})
    assert [(row["source"], row["used"]) for row in rows] == [(kept["name"], str(n == 3)) for n in range(4)]
    for row, words in zip(rows, ["cannot be read", "head to foot", "under 0.4", "at least 0.4"], strict=True):
        assert words in row["reason"]
    image, mask = read_image(Path(carried["image"])), read_labels(Path(carried["label"]))
    assert image.grid.matches(mask.grid)
    assert image.array.shape[2] == 28
    assert dice(mask.array == 3, resample_labels(Scan(LABELS.array, MOVED), mask.grid).array == 3) > 0.95


def test_it_carries_on_and_redoes_only_what_changed(site, monkeypatch):
    target = save(site / "mr" / "MR-1_1_T2WI_0000.nii.gz", T2)
    with pytest.raises(OutOfTime):
        run(site, max_hours=0)
    assert not (site / "out" / "datalist.json").exists()
    monkeypatch.setattr(carrier, "carry", lambda *scans: None)
    assert len(run(site)[0]) == 2
    save(target, IMAGE)
    assert len(run(site)[0]) == 1
    assert not list((site / "out" / "labels").iterdir())


@pytest.mark.parametrize(("other", "values"), [("MR-2_1_T2WI", {}), ("MR-1_1_T2WI", {"patient_pattern": None})])
def test_without_a_pair_nothing_is_read_or_registered(site, monkeypatch, other, values):
    (site / "mr" / f"{other}.nii.gz").touch()
    monkeypatch.setitem(sys.modules, "SimpleITK", None)
    assert run(site, **values) == (read_datalist(site / "selection" / "datalist.json"), [])


def test_the_selection_is_not_overwritten(site):
    with pytest.raises(InputError, match="another output folder"):
        run(site, output_dir=str(site / "selection"))


def write_kept_scans(directory, *, edited=False):
    """Three kept scans of one patient. The T2's pseudo-label lacks the top of the liver, and the gallbladder."""
    incomplete = LABELS.array * (LABELS.array != FLARE_IDS["gallbladder"])
    top = incomplete[..., int(np.quantile(np.nonzero(incomplete == 1)[2], 0.75)) :]
    top[top == 1] = 0
    scans = {"C+A": (IMAGE, LABELS), "C+V": (IMAGE, LABELS), "T2WI": (T2, Scan(incomplete, MOVED))}
    cases = []
    for sequence, (image, labels) in scans.items():
        name = f"MR-1_1_{sequence}"
        image_path, label_path = save(directory / "mr" / f"{name}.nii.gz", image), directory / f"{name}.nii.gz"
        save(label_path, labels) if edited else write_mask(label_path, labels, source=image_path)
        cases.append({"name": name, "image": image_path, "label": label_path})
    write_datalist(directory / "selection" / "datalist.json", cases)
    (directory / "selection" / "selection.csv").write_text("scan,kept,score\n")
    return read_datalist(directory / "selection" / "datalist.json")


def test_kept_scans_correct_each_other_and_resume(tmp_path, monkeypatch):
    write_kept_scans(tmp_path)
    with pytest.raises(OutOfTime):
        run(tmp_path, max_hours=0)
    monkeypatch.setattr(carrier, "refine_patient_labels", None)
    cases, rows = run(tmp_path)
    assert [(row["kept"], row["used"]) for row in rows] == [("True", "True")] * 6
    assert "gallbladder" not in cases[2]["labels"]
    assert rows[-1]["dropped_organs"] == "gallbladder"
    assert dice(read_labels(Path(cases[2]["label"])).array == 1, LABELS.array == 1) > 0.95


@pytest.mark.parametrize(
    ("edited", "values"),
    [
        (True, {}),
        (False, {"fusion": None}),
        (False, {"patient_pattern": None}),
        (False, {"fusion::min_pair_dice": 1.1}),
    ],
)
def test_kept_labels_are_unchanged_if_edited_disabled_or_in_disagreement(tmp_path, edited, values):
    kept = write_kept_scans(tmp_path, edited=edited)
    assert run(tmp_path, **values)[0] == kept
