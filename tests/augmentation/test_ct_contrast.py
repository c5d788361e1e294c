from functools import cache

import numpy as np
import pytest
import torch

from abdomri.augmentation.ct_contrast import RandCTContrastd
from abdomri.augmentation.tissues import AIR, BONE, ToTissueCodesd, find_regions
from abdomri.bundle.transforms import tensor_of
from abdomri.datasets.phantoms import phantom
from abdomri.scans.scan import Scan

CT, LABELS = phantom("CT", 0)
FAT, SPINE, CORNER = (44, 10, 18), (44, 20, 18), (0, 0, 0)


@cache
def drawn():
    coded = ToTissueCodesd()({"image": tensor_of(Scan(np.float32(CT.array), CT.affine)), "label": tensor_of(LABELS)})
    transform = RandCTContrastd(spacing=[4, 4, 6], spread=0.2, curve_prob=0).set_random_state(0)
    return np.stack([transform(coded | {"image": torch.tensor(coded["image"])})["image"][0] for _ in range(60)])


@pytest.mark.parametrize("window", [(-1024, 3000), (-125, 275)])
def test_air_fat_and_bone_are_told_apart_even_in_a_clipped_ct(window):
    regions = find_regions(np.float32(CT.array).clip(*window), LABELS.array, CT.grid.spacing)
    assert [regions[place] for place in (CORNER, FAT, SPINE)] == [AIR, 0, BONE]


def test_each_of_two_tissues_is_at_times_the_brighter_and_air_stays_dark():
    liver, spleen, aorta, gallbladder = (drawn()[:, LABELS.array == organ].mean(axis=1) for organ in (1, 3, 5, 9))
    for other in (spleen, aorta, gallbladder, drawn()[:, *FAT]):
        assert 0.1 < np.mean(other > liver) < 0.9
    assert not drawn()[:, *CORNER].any()


def test_the_two_kidneys_look_alike():
    right, left = (drawn()[:, LABELS.array == organ].mean(axis=1) for organ in (2, 13))
    np.testing.assert_allclose(right, left, rtol=0.05)


def test_signed_contrast_has_negative_fat_in_some_samples_and_reports_it():
    coded = ToTissueCodesd()({"image": tensor_of(Scan(np.float32(CT.array), CT.affine)), "label": tensor_of(LABELS)})
    transform = RandCTContrastd(spacing=[4, 4, 6], spread=0.2, curve_prob=0, signed=True).set_random_state(0)
    results = [transform(coded | {"image": torch.tensor(coded["image"])}) for _ in range(40)]
    fat_signals = np.array([result["image"][0, *FAT] for result in results])
    assert 0 < np.mean(fat_signals < 0) < 0.4
    np.testing.assert_allclose(fat_signals, [result["fat_signal"] for result in results], atol=0.02)
    assert drawn().min() >= 0
