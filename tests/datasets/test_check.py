import shutil

import numpy as np
import pytest

from abdomri.datasets.anatomy import AMOS_IDS
from abdomri.datasets.phantoms import phantom
from abdomri.files import write_json
from abdomri.organs import FLARE_IDS, ORGANS
from abdomri.scans.scan import Scan
from tests.support.abdomens import replace_ids
from tests.support.commands import abdomri, refusal
from tests.support.volumes import ORDERS, reordered, save, save_with_itk


def test_it_reports_what_it_found(phantoms, capsys):
    abdomri("check", phantoms / "ct", phantoms / "mr", phantoms / "val")
    printed = capsys.readouterr().out
    for expected in (
        "2 labelled CT",
        "2 unlabelled MR",
        "1 labelled MR",
        "6.00 to 6.00 mm",
        "duodenum",
        " ml",
        "No problem",
    ):
        assert expected in printed


def test_every_problem_is_named_at_once_and_training_does_not_start(phantoms, tmp_path):
    ct, mr, val = (shutil.copytree(phantoms / name, tmp_path / name) for name in ("ct", "mr", "val"))
    image, labels = phantom("CT", 10)
    for name, (scan, mask) in {
        "lonely": (image, None),
        "shifted": (image, labels.cropped(np.s_[1:, :, :])),
        "strange": (image, Scan(labels.array * 2, labels.affine)),
        "scaled": (Scan(image.array + 1100, image.affine), labels),
    }.items():
        save(ct / "imagesTr" / f"{name}_0000.nii.gz", scan)
        if mask:
            save(ct / "labelsTr" / f"{name}.nii.gz", mask)
    save(mr / "stray.nii.gz", image)
    save_with_itk(mr / "twin.mha", reordered(phantom("MR", 4)[0], ORDERS[11]))

    for words in (["check", ct, mr, val], ["train", "--ct", ct, "--mr", mr, "--val", val, "--out", tmp_path / "run"]):
        lines = refusal(*words).splitlines()
        expected = {
            "lonely": "no label",
            "shifted": "grids differ",
            "strange": "unknown label ids",
            "scaled": "Hounsfield",
        }
        expected |= {"stray": "looks like a CT", "twin": "also the training scan"}
        assert len(lines) == len(expected)
        assert all(any(name in line and cause in line for line in lines) for name, cause in expected.items())
    assert not (tmp_path / "run" / "msgan").exists()


def test_unnamed_ids_pass_only_if_they_are_flare_s(tmp_path):
    image, labels = phantom("CT", 0)
    to_amos = np.array([0, *(AMOS_IDS[organ.name] for organ in ORGANS)], np.uint8)
    for name, array in {"flare": labels.array, "amos": to_amos[labels.array]}.items():
        save(tmp_path / "images" / f"{name}_0000.nii.gz", image)
        save(tmp_path / "labels" / f"{name}.nii.gz", Scan(array, labels.affine))
    [line] = refusal("check", tmp_path).splitlines()
    assert "amos.nii.gz: its ids have no names" in line


def test_a_few_unnamed_ids_and_shifted_units_are_problems_in_flare_s_layout(tmp_path):
    image, labels = phantom("CT", 0)
    save(tmp_path / "images" / "a_0000.nii.gz", Scan(image.array + 1024, image.affine))
    save(tmp_path / "labels" / "a.nii.gz", Scan(np.uint8(labels.array == 3), labels.affine))
    units, ids = refusal("check", tmp_path).splitlines()
    assert "Hounsfield" in units
    assert "only 1 of FLARE's 13" in ids


def test_the_real_data_has_no_problem(real_data, capsys):
    abdomri(
        "check",
        *(real_data / name for name in ("ct_btcv", "ct_totalseg", "mr_unlabelled", "mr_validation", "mr_coronal")),
    )
    printed = capsys.readouterr().out
    assert all(count in printed for count in ("31 labelled CT", "12 unlabelled MR", "6 labelled MR"))


def save_corrections(directory, changes, labels=None):
    image, mask = phantom("MR", 0)
    save(directory / "images" / "a.nii.gz", image)
    save(directory / "labels" / "a.nii.gz", replace_ids(mask, changes))
    if labels:
        write_json(directory / "dataset.json", {"labels": labels})
    return directory


@pytest.mark.parametrize("changes", [{}, dict.fromkeys(range(4, 13), 0)])
def test_finetuning_layout_is_checked_as_mr(tmp_path, capsys, changes):
    abdomri("check", save_corrections(tmp_path, changes))
    assert capsys.readouterr().out.startswith("1 corrected MR scan")


@pytest.mark.parametrize(
    ("changes", "labels", "message"),
    [
        ({}, FLARE_IDS | {"left kidney": 2, "right kidney": 13}, "its 'right kidney' looks like the left kidney"),
        ({12: 0, 13: 12}, None, "its 'duodenum' looks like the left kidney"),
        ({12: 0, 13: 12}, FLARE_IDS, "its 'duodenum' looks like the left kidney"),
    ],
)
def test_check_and_finetune_reject_swapped_and_shifted_ids(tmp_path, changes, labels, message):
    data = save_corrections(tmp_path / "data", changes, labels)
    assert message in refusal("check", data)
    assert message in refusal("finetune", "--data", data, "--out", tmp_path / "run")
    assert not (tmp_path / "run" / "model").exists()


def test_misspelled_organ_is_listed(tmp_path, capsys):
    labels = {name.replace("spleen", "splen"): id_ for name, id_ in FLARE_IDS.items()}
    abdomri("check", save_corrections(tmp_path, {}, labels))
    assert "read as background: 'splen' (did you mean 'spleen'?)" in capsys.readouterr().out
