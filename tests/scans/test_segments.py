from pathlib import Path

import numpy as np
import pytest

from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.labels import read_organs
from abdomri.errors import InputError
from abdomri.files import write_json
from abdomri.organs import IGNORE_ID
from abdomri.scans.scan import Scan, bounding_box
from abdomri.scans.segments import Segment, read_segments
from tests.support.abdomens import abdomen, replace_ids
from tests.support.segments import save_segmentation
from tests.support.volumes import ORDERS, reordered, save

TWO_ORGANS = replace_ids(abdomen(), dict.fromkeys(range(2, 13), 0))
CONSECUTIVE = replace_ids(TWO_ORGANS, {13: 2})


def test_cropped_segmentation_is_paired_and_its_names_override_dataset_json(tmp_path):
    save(tmp_path / "images" / "a.nii.gz", abdomen())
    write_json(tmp_path / "dataset.json", {"labels": {"spleen": 1, "liver": 2}})
    cropped = reordered(CONSECUTIVE.cropped(bounding_box(CONSECUTIVE.array)), ORDERS[13])
    save_segmentation(tmp_path / "labels" / "a.seg.nrrd", [cropped], {(0, 1): "Liver", (0, 2): "left_kidney"})
    write_json(tmp_path / "list.json", [{"image": "images/a.nii.gz", "label": "labels/a.seg.nrrd"}])
    for [case] in (labelled_cases(tmp_path), labelled_cases(tmp_path / "list.json")):
        assert case["labels"] == {"liver": 1, "left kidney": 2}
        np.testing.assert_array_equal(read_organs(Path(case["label"]), on=abdomen().grid).array, TWO_ORGANS.array)


def test_overlapping_layers_are_merged(tmp_path):
    first, second = np.zeros((2, 6, 4, 4), np.uint8)
    first[:3], second[1], second[2:4] = 1, 1, 2
    layers = [Scan(array, np.diag([2.0, 3, 4, 1])) for array in (first, second)]
    path = save_segmentation(tmp_path / "a.seg.nrrd", layers, {(0, 1): "spleen", (1, 1): "cyst", (1, 2): "liver"})
    labels = read_organs(path, on=layers[0].grid, keep_ignored=True)
    assert labels.array[:, 0, 0].tolist() == [3, 3, IGNORE_ID, 1, 0, 0]


def test_default_segment_names_mean_flare_ids_and_other_names_raise(tmp_path):
    path = save_segmentation(tmp_path / "a.seg.nrrd", [TWO_ORGANS], {(0, 1): "Segment_1", (0, 13): "Segment_13"})
    np.testing.assert_array_equal(read_organs(path).array, TWO_ORGANS.array)
    with pytest.raises(InputError, match="it has bladder, prostate"):
        read_organs(save_segmentation(path, [CONSECUTIVE], {(0, 1): "bladder", (0, 2): "prostate"}))


def test_header_without_label_values_has_one_layer_per_segment(tmp_path):
    (tmp_path / "a.nrrd").write_bytes(b"NRRD0004\r\nSegment0_Name:=liver\r\nSegment1_Name:=spleen\r\n\r\n\xff")
    assert read_segments(tmp_path / "a.nrrd") == [Segment("liver", 0, 1), Segment("spleen", 1, 1)]
