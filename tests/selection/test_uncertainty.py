import numpy as np
import pytest

from abdomri.bundle.transforms import LoadScand
from abdomri.bundle.workflows import run_config
from abdomri.datasets.datalist import read_datalist, write_datalist
from abdomri.errors import InputError
from abdomri.models.root import BUNDLES
from abdomri.organs import IGNORE_ID
from abdomri.scans.io import write_mask
from abdomri.scans.scan import Scan
from abdomri.selection.uncertainty import UncertaintyRule
from tests.support.volumes import ORDERS, noise, reordered, save

IMAGE = noise((30, 30, 6), (1, 1, 5))
MASK = Scan(np.zeros(IMAGE.array.shape, np.uint8), IMAGE.affine)
MASK.array[:15] = 3
UNCERTAIN_BOX = np.s_[20:28, 4:12, 2:4]


def select_training_label(directory, *, recipe="default", edited=False):
    confidence = np.full(MASK.array.shape, 255, np.uint8)
    confidence[14:16] = confidence[UNCERTAIN_BOX] = 150
    image, label = save(directory / "a.nii.gz", IMAGE), directory / "masks" / "a.nii.gz"
    save(label, MASK) if edited else write_mask(label, MASK, source=image)
    save(directory / "masks" / "measures" / "a.nii.gz", reordered(Scan(confidence, MASK.affine), ORDERS[29]))
    write_datalist(directory / "masks" / "datalist.json", [{"name": "a", "image": image, "label": label}])
    paths = {"dataset_dir": directory / "masks", "output_dir": directory / "selection"}
    run_config(BUNDLES / "seg_big", "select", [recipe], min_kb=0, **paths)
    [case] = read_datalist(directory / "selection" / "datalist.json")
    return LoadScand()(case)["label"].numpy()[0]


def test_training_ignores_uncertain_region_but_not_border(tmp_path):
    expected = MASK.array.copy()
    expected[UNCERTAIN_BOX] = IGNORE_ID
    np.testing.assert_array_equal(select_training_label(tmp_path), expected)


@pytest.mark.parametrize("options", [{"recipe": "paper"}, {"edited": True}])
def test_paper_recipe_and_edited_mask_ignore_nothing(tmp_path, options):
    np.testing.assert_array_equal(select_training_label(tmp_path, **options), MASK.array)


def test_invalid_probability_is_rejected():
    with pytest.raises(InputError, match="min_probability is 80"):
        UncertaintyRule(min_probability=80, min_thickness_mm=5)
