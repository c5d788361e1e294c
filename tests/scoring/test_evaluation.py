import json

import nibabel as nib
import numpy as np
import pytest

from abdomri.datasets.anatomy import AMOS_IDS
from abdomri.datasets.phantoms import phantom
from abdomri.files import write_json
from abdomri.organs import FLARE_IDS
from abdomri.scans.io import write_mask
from abdomri.scans.scan import Scan, bounding_box
from tests.support.abdomens import replace_ids
from tests.support.commands import abdomri, refusal, rows_of
from tests.support.segments import save_segmentation
from tests.support.volumes import rotation, save

LABELS = phantom("MR", 0)[1]


def test_scores_equal_the_challenge_s_scorer(real_data, tmp_path):
    folder = real_data / "flare_scores"
    abdomri("evaluate", folder / "prediction", folder / "truth", "--out", tmp_path / "scores.csv")
    assert rows_of(tmp_path / "scores.csv") == rows_of(folder / "expected.csv")
    assert list(rows_of(tmp_path / "scores.csv")[0]) == list(rows_of(folder / "expected.csv")[0])


@pytest.mark.parametrize("truth", ["val", "val/labelsVal"])
def test_only_labelled_organs_count_and_a_missing_prediction_scores_zero(tmp_path, capsys, truth):
    save(tmp_path / "val" / "imagesVal" / "a_0000.nii.gz", LABELS)
    for name in "ab":
        save(tmp_path / "val" / "labelsVal" / f"{name}.nii.gz", Scan(np.uint8(6 * (LABELS.array == 1)), LABELS.affine))
    (tmp_path / "val" / "dataset.json").write_text(json.dumps({"labels": {"liver": 6}}))
    save(tmp_path / "masks" / "a.nii.gz", LABELS)
    abdomri("evaluate", tmp_path / "masks", tmp_path / truth, "--out", tmp_path / "scores.csv")

    assert [(row["Liver_DSC"], row["Spleen_DSC"]) for row in rows_of(tmp_path / "scores.csv")] == [
        ("1.0", ""),
        ("0.0", ""),
    ]
    assert "No prediction, scored 0: b.nii.gz" in capsys.readouterr().out
    mean = rows_of(tmp_path / "scores_summary.csv")[-2]
    assert [mean[key] for key in ("organ", "metric", "mean", "deviation", "q1")] == [
        "mean",
        "DSC",
        "0.5",
        "0.5",
        "0.25",
    ]


@pytest.mark.parametrize(
    "other", [LABELS.cropped(np.s_[:-1, :, :]), Scan(LABELS.array, LABELS.affine @ np.diag([1, 1, 2, 1]))]
)
def test_another_grid_is_an_error_never_a_score(tmp_path, other):
    save(tmp_path / "truth" / "a.nii.gz", LABELS)
    save(tmp_path / "masks" / "a.nii.gz", other)
    assert "grids differ" in refusal(
        "evaluate", tmp_path / "masks", tmp_path / "truth", "--out", tmp_path / "scores.csv"
    )
    assert not (tmp_path / "scores.csv").exists()


def run_evaluate(directory, *options):
    """Return the non-empty cells of the only case in `directory/masks` against `directory/truth`."""
    abdomri("evaluate", directory / "masks", directory / "truth", "--out", directory / "scores.csv", *options)
    [row] = rows_of(directory / "scores.csv")
    return {column: float(cell) for column, cell in row.items() if cell and column != "Name"}


def save_pair(directory, mask, truth, labels=None):
    save(directory / "masks" / "a.nii.gz", mask)
    save(directory / "truth" / "a.nii.gz", truth)
    if labels:
        write_json(directory / "truth" / "dataset.json", {"labels": labels})


def test_prediction_in_ignored_voxels_does_not_change_scores(tmp_path):
    truth, mask = LABELS.array.copy(), LABELS.array.copy()
    truth[:, :, ::2], mask[:, :, ::2] = 20, 1
    save_pair(tmp_path, Scan(mask, LABELS.affine), Scan(truth, LABELS.affine), FLARE_IDS | {"ignore": 20})
    assert list(run_evaluate(tmp_path).values()) == [1] * 26


def test_ignored_slices_add_no_surface_to_nsd(tmp_path):
    truth, mask = np.zeros((2, 60, 60, 41), np.uint8)
    truth[10:50, 10:50], mask[18:42, 18:42] = 1, 1
    truth[:, :, 1::2] = 2
    affine = np.diag([1.0, 1, 1, 1])
    save_pair(tmp_path, Scan(mask, affine), Scan(truth, affine), {"liver": 1, "ignore": 2})
    scores = run_evaluate(tmp_path)
    save_pair(tmp_path, Scan(mask, affine), Scan(np.repeat(truth[..., :1], 41, axis=2), affine))
    assert scores == run_evaluate(tmp_path)
    assert scores["Liver_NSD"] < 0.5


@pytest.mark.parametrize("labels", [{"liver": [1, 14], "tumor": 14}, {"liver tumor": 14}, {"tumor": 14}])
def test_tumor_counts_as_its_organ(tmp_path, labels):
    truth = LABELS.array.copy()
    truth[:, :, 23:26][truth[:, :, 23:26] == 1] = 14
    save_pair(tmp_path, LABELS, Scan(truth, LABELS.affine), FLARE_IDS | labels)
    assert list(run_evaluate(tmp_path).values()) == [1] * 26


def test_cropped_slicer_truth_is_scored_by_segment_name(tmp_path):
    truth = replace_ids(LABELS, dict.fromkeys(range(2, 13), 0) | {13: 2})
    save(tmp_path / "masks" / "a.nii.gz", LABELS)
    names = {(0, 1): "liver", (0, 2): "left kidney"}
    save_segmentation(tmp_path / "truth" / "a.seg.nrrd", [truth.cropped(bounding_box(truth.array))], names)
    assert run_evaluate(tmp_path) == {"Liver_DSC": 1, "LK_DSC": 1, "Liver_NSD": 1, "LK_NSD": 1}


@pytest.mark.parametrize("description", ["masks/dataset.json", "dataset.json", None])
def test_names_of_predictions_are_honored(tmp_path, capsys, description):
    mask = replace_ids(LABELS, {FLARE_IDS[name]: id_ for name, id_ in AMOS_IDS.items()})
    save_pair(tmp_path, mask, LABELS, FLARE_IDS)
    labels = AMOS_IDS | {"prostate": 15}
    if description:
        write_json(tmp_path / description, {"labels": labels})
    else:
        (tmp_path / "masks" / "a.nii.gz").unlink()
        save_segmentation(tmp_path / "masks" / "a.seg.nrrd", [mask], {(0, id_): name for name, id_ in labels.items()})
    assert list(run_evaluate(tmp_path).values()) == [1] * 26
    assert "not recognized, and read as background: 'prostate'" in capsys.readouterr().out


def test_own_mask_keeps_flare_ids_beside_dataset_json(tmp_path):
    save_pair(tmp_path, LABELS, LABELS)
    write_mask(tmp_path / "masks" / "a.nii.gz", LABELS, source=tmp_path / "truth" / "a.nii.gz")
    write_json(tmp_path / "masks" / "dataset.json", {"labels": AMOS_IDS})
    assert list(run_evaluate(tmp_path).values()) == [1] * 26


@pytest.mark.parametrize("labels", [None, FLARE_IDS])
def test_organ_in_no_truth_scores_one_only_by_challenge_rule(tmp_path, labels):
    truth, mask = np.zeros((2, 20, 8, 8), np.uint8)
    truth[2:12, 2:6, 2:6], mask[7:17, 2:6, 2:6] = 1, 1
    save_pair(tmp_path, Scan(mask, LABELS.affine), Scan(truth, LABELS.affine), labels)
    assert list(run_evaluate(tmp_path)) == ["Liver_DSC", "Liver_NSD"]
    assert rows_of(tmp_path / "scores_summary.csv")[-2]["mean"] == "0.5"
    assert run_evaluate(tmp_path, "--challenge-rule")["Spleen_DSC"] == 1
    assert float(rows_of(tmp_path / "scores_summary.csv")[-2]["mean"]) == round(12.5 / 13, 4)


@pytest.mark.parametrize(("labels", "expected"), [(None, None), (FLARE_IDS, 0)])
def test_false_positive_scores_zero_only_if_truth_names_the_organ(tmp_path, labels, expected):
    save_pair(tmp_path, LABELS, replace_ids(LABELS, {3: 0}), labels)
    assert run_evaluate(tmp_path).get("Spleen_DSC") == expected


def test_nsd_uses_pixdim_on_oblique_grid(tmp_path):
    """The surfaces are exactly the liver's 5 mm apart, and the stored affine makes a voxel longer than `pixdim`."""
    truth, mask = np.zeros((2, 30, 12, 12), np.uint8)
    truth[2:20, 2:10, 2:10], mask[7:25, 2:10, 2:10] = 1, 1
    affines = (rotation(0, 0, degrees) @ np.diag([1 + 5.5e-8, 1, 1, 1]) for degrees in range(1, 90))
    affine = next(a for a in affines if np.float32(np.linalg.norm(a[:3, 0].astype(np.float32).astype(float))) > 1)
    save_pair(tmp_path, Scan(mask, affine), Scan(truth, affine))
    assert nib.load(tmp_path / "truth" / "a.nii.gz").header.get_zooms() == (1, 1, 1)
    assert run_evaluate(tmp_path)["Liver_NSD"] == 1
