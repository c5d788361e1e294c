import json
from pathlib import Path

import pytest

from abdomri.datasets.amos import only
from abdomri.datasets.datalist import read_datalist, write_datalist
from abdomri.datasets.folders import labelled_cases, unlabelled_cases
from abdomri.errors import InputError


def lay_out(folder, *files, description=None):
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).touch()
    if description:
        (folder / "dataset.json").write_text(json.dumps(description))
    return folder


@pytest.mark.parametrize(
    ("image", "label", "labels"),
    [
        ("CT/images/a_0000.nii.gz", "CT/labels/a.nii.gz", None),
        ("train_CT_gt_label/imagesTr/a_0000.nii.gz", "train_CT_gt_label/labelsTr/a.nii.gz", None),
        ("validation/MRI_imagesVal/a_0000.nii.gz", "validation/MRI_labelsVal/a.nii.gz", None),
        ("imagesTr/a_0000.nii.gz", "labelsTr/a.nii.gz", {"0": "background", "6": "liver"}),
        ("imagesTr/a_0000.nrrd", "labelsTr/a.nrrd", {"background": 0, "liver": 6}),
        ("imagesTr/a.nii.gz", "labelsTr/a.nii.gz", {"0": "background", "6": "liver"}),
    ],
    ids=["FLARE24", "FLARE25", "FLARE25 validation", "nnU-Net v1", "nnU-Net v2", "Decathlon"],
)
def test_layouts(tmp_path, image, label, labels):
    lay_out(
        tmp_path, image, label, "imagesTs/b.nii.gz", "imagesTr/._a.nii.gz", description=labels and {"labels": labels}
    )
    [case] = labelled_cases(tmp_path)
    assert (case["name"], case["image"], case["label"]) == ("a", str(tmp_path / image), str(tmp_path / label))
    assert case.get("labels") == (labels and {"liver": 6})


def test_amos_has_a_split_for_each_purpose(tmp_path):
    lay_out(tmp_path, "imagesTr/a.nii.gz", "labelsTr/a.nii.gz", "imagesVa/b.nii.gz", "labelsVa/b.nii.gz")
    assert [labelled_cases(tmp_path, validation=flag)[0]["name"] for flag in (False, True)] == ["a", "b"]
    assert labelled_cases(tmp_path / "imagesVa")[0]["name"] == "b"


def test_several_folders_keep_their_own_ids_and_distinct_names(tmp_path):
    files = ("imagesTr/a_0000.nii.gz", "labelsTr/a.nii.gz")
    folders = [lay_out(tmp_path / "x", *files, description={"labels": {"liver": 6}}), lay_out(tmp_path / "y", *files)]
    first, second = labelled_cases(folders, labels={"liver": 2})
    assert (first["labels"], second["labels"]) == ({"liver": 6}, {"liver": 2})
    assert first["name"] != second["name"]


def test_flare_s_unlabelled_folders(tmp_path):
    lay_out(tmp_path, "AMOS-833/amos_0507_0000.nii.gz", "LLD-MMRI-3984/MR-1_C+A_0000.nii.gz")
    assert [case["name"] for case in unlabelled_cases(tmp_path)] == ["amos_0507", "MR-1_C+A"]


def test_cases_numbered_from_zero(tmp_path):
    lay_out(
        tmp_path, "imagesTr/a_0000_0000.nii.gz", "labelsTr/a_0000.nii.gz", "imagesTr/b_0000.nii", "labelsTr/b_0000.nii"
    )
    assert [Path(case["label"]).name for case in labelled_cases(tmp_path)] == ["a_0000.nii.gz", "b_0000.nii"]


def test_amos_s_cts_and_mrs_are_told_apart(tmp_path):
    cases = unlabelled_cases(lay_out(tmp_path, "amos_0001.nii.gz", "amos_0507.nii.gz", "other.nii.gz"))
    assert [case["name"] for case in only("MR", cases)] == ["amos_0507", "other"]
    assert only("MR", cases[:1]) == cases[:1]


def test_an_image_without_a_label_is_an_error(tmp_path):
    lay_out(tmp_path, "imagesTr/a.nii.gz", "imagesTr/b.nii.gz", "labelsTr/a.nii.gz")
    with pytest.raises(InputError, match=r"b\.nii\.gz: has no label"):
        labelled_cases(tmp_path)


def test_a_monai_datalist(tmp_path):
    content = {
        "labels": {"1": "spleen"},
        "training": [{"image": "./i/a.nii.gz", "label": "l/a.nii.gz"}],
        "test": ["b.nii"],
    }
    (tmp_path / "list.json").write_text(json.dumps(content), encoding="utf-8-sig")
    [case] = labelled_cases(tmp_path / "list.json")
    assert (Path(case["label"]), case["labels"]) == (tmp_path / "l" / "a.nii.gz", {"spleen": 1})


def test_a_datalist_moves_with_its_run(tmp_path):
    case = {"name": "a", "image": str(tmp_path / "data" / "a.nii"), "label": str(tmp_path / "run" / "masks" / "a.nii")}
    write_datalist(tmp_path / "run" / "stage" / "list.json", [case])
    (tmp_path / "run").rename(tmp_path / "moved")
    assert read_datalist(tmp_path / "moved" / "stage" / "list.json") == [
        case | {"label": str(tmp_path / "moved/masks/a.nii")}
    ]
