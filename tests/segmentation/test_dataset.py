from collections import Counter

import pytest
import torch
from monai.bundle import ConfigParser

from abdomri.bundle.workflows import read_config
from abdomri.models.root import BUNDLES


def patches(phantoms, tmp_path, recipe):
    folders = {"ct_dir": phantoms / "ct", "dataset_dir": phantoms / "val", "output_dir": tmp_path}
    config = read_config(BUNDLES / "seg_small", "train", [recipe, "demo"]) | folders
    return ConfigParser(config).get_parsed_content("train::dataset")


@pytest.mark.parametrize(("recipe", "ct_share"), [("default", 2 / 3), ("paper", 0)])
def test_kinds_of_scan_are_drawn_by_their_shares(phantoms, tmp_path, recipe, ct_share):
    dataset = patches(phantoms, tmp_path, recipe)
    assert Counter(dataset[number]["kind"] for number in range(400))["ct"] / 400 == pytest.approx(ct_share, abs=0.06)


def test_the_default_never_swaps_left_and_right_and_repeats_by_number(phantoms, tmp_path):
    dataset, compared = patches(phantoms, tmp_path, "default"), 0
    images, target = dataset.prepare_batch([dataset[number] for number in range(60)], "cpu")
    assert images.isfinite().all()
    assert torch.equal(dataset.prepare_batch([dataset[17]], "cpu")[0][0], images[17])
    for labels in target.labels[:, 0]:
        right, left = (torch.nonzero(labels == organ)[:, 0].float().mean() for organ in (2, 13))
        assert not right < left
        compared += bool(right > left)
    assert compared > 40


def test_composites_take_their_fraction_of_ct_samples(phantoms, tmp_path):
    paths = {"ct_dir": phantoms / "ct", "composite_dir": phantoms / "ct", "dataset_dir": phantoms / "val"}
    config = read_config(BUNDLES / "seg_small", "train", ["demo"]) | paths | {"output_dir": tmp_path}
    config |= {"shares": {"ct": 0.8, "synthetic": 0, "mr": 0.2}, "composite_fraction": 0.75}
    dataset = ConfigParser(config).get_parsed_content("train::dataset")
    counts = Counter(dataset[number]["kind"] for number in range(600))
    assert [counts[kind] / 600 for kind in ("ct", "composite", "mr")] == pytest.approx([0.2, 0.6, 0.2], abs=0.06)
