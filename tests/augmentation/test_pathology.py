import numpy as np
import pytest
import torch

from abdomri.augmentation.body_parts import RandBodyPartd
from abdomri.augmentation.pathology import RandAscitesd, RandLesiond, RandOrganRemovald, RandSignalLossd
from abdomri.augmentation.tissues import AIR, BONE, FLUID, HOUNSFIELD, REGIONS, ToTissueCodesd
from abdomri.bundle.transforms import tensor_of
from abdomri.datasets.phantoms import phantom
from abdomri.organs import FLARE_IDS, IGNORE_ID
from abdomri.scans.scan import Scan

SPACING = [4, 4, 6]
SEEDS = range(16)
CT, LABELS = phantom("CT", 0)
LABEL = torch.from_numpy(LABELS.array)[None]
KIDNEY_IDS = {FLARE_IDS["right kidney"], FLARE_IDS["left kidney"]}
ORGAN_VOXELS = {organ_id: np.argwhere(LABELS.array == organ_id) for organ_id in FLARE_IDS.values()}
MR_ITEM = {"image": 0.2 + 0.4 * (LABEL > 0), "label": LABEL, "organ_voxels": ORGAN_VOXELS, "fluid_signal": 1.0}


@pytest.fixture(scope="module")
def ct_item():
    coded = ToTissueCodesd()({"image": tensor_of(Scan(np.float32(CT.array), CT.affine)), "label": tensor_of(LABELS)})
    return {"image": torch.tensor(coded["image"]).float(), "label": LABEL, "organ_voxels": ORGAN_VOXELS}


def apply_with_seeds(transform, item):
    return [transform.set_random_state(seed)(item) for seed in SEEDS]


def test_lesions_belong_to_one_organ_and_only_kidneys_grow():
    grown_ids = set()
    for result in apply_with_seeds(RandLesiond(prob=1, spacing=SPACING, radius_mm=[15, 40], max_count=3), MR_ITEM):
        [host_id] = result["label"][result["image"] != MR_ITEM["image"]].unique().tolist()
        assert host_id > 0
        assert torch.equal(result["label"][LABEL > 0], LABEL[LABEL > 0])
        grown_ids |= set(result["label"][result["label"] != LABEL].tolist())
    assert grown_ids
    assert grown_ids <= KIDNEY_IDS


def test_signal_loss_darkens_only_liver_and_spleen():
    results = apply_with_seeds(RandSignalLossd(prob=1, factor_range=[0.2, 0.5]), MR_ITEM)
    darkened = {tuple(LABEL[result["image"] < MR_ITEM["image"]].unique().tolist()) for result in results}
    assert darkened == {(1,), (3,), (1, 3)}


def test_removed_organ_leaves_neither_label_nor_signal():
    removed_ids = set()
    for result in apply_with_seeds(RandOrganRemovald(prob=1, spacing=SPACING), MR_ITEM):
        [removed_id] = LABEL[result["label"] != LABEL].unique().tolist()
        assert not (result["label"] == removed_id).any()
        assert result["image"][removed_id == LABEL].mean() == pytest.approx(0.2, abs=0.08)
        removed_ids.add(removed_id)
    assert removed_ids == {FLARE_IDS["spleen"], FLARE_IDS["gallbladder"], *KIDNEY_IDS}


def test_ascites_is_background_around_liver_and_spleen(ct_item):
    for result in apply_with_seeds(RandAscitesd(prob=1, spacing=SPACING, max_depth_mm=12), ct_item):
        is_fluid = result["image"] // len(HOUNSFIELD) == FLUID
        assert is_fluid.any()
        assert not result["label"][is_fluid].any()
        assert set(LABEL[is_fluid].tolist()) <= {0, 1, 3}
        assert (result["label"] == 1).sum() > 0.5 * (LABEL == 1).sum()


def test_body_parts_have_tissue_but_no_organ_label(ct_item):
    results = apply_with_seeds(RandBodyPartd(prob=1, spacing=SPACING), ct_item)
    assert {label for result in results for label in result["label"].unique().tolist()} == {0, IGNORE_ID}
    for result in results:
        regions = set((result["image"] // len(HOUNSFIELD)).unique().tolist())
        assert {0, AIR, BONE} <= regions <= {0, AIR, BONE, FLUID}
        assert result["image"].max() < REGIONS * len(HOUNSFIELD)
