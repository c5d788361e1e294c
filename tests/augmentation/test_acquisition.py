import numpy as np
import pytest
import torch
from hypothesis import given, strategies

from abdomri.augmentation.acquisition import (
    RandFieldOfViewd,
    RandPointSpreadd,
    RandThickSlicesd,
    compute_slice_matrices,
)

seeds = strategies.integers(0, 1000)


@given(strategies.floats(1.01, 6), strategies.floats(0, 0.99))
def test_thick_slices_keep_a_level_and_shift_nothing(thickness, phase):
    averaging, interpolation = compute_slice_matrices(40, thickness, phase)
    matrix, ramp = interpolation.T @ averaging, np.arange(40)
    np.testing.assert_allclose(matrix.sum(axis=1), 1)
    np.testing.assert_allclose((matrix @ ramp)[10:30], ramp[10:30], atol=0.15)


@given(seeds, strategies.integers(0, 2))
def test_thick_slices_blur_along_their_axis_alone(seed, axis):
    stripes = [torch.tensor(np.float32(along % 2))[None] for along in np.indices((24, 24, 24))]
    thicken = RandThickSlicesd(prob=1, axes=[axis], mm=[4, 8], spacing=[1, 1, 1]).set_random_state(seed)
    assert [thicken({"image": image})["image"].std() < 0.25 for image in stripes] == [n == axis for n in range(3)]


@given(seeds)
def test_a_partial_field_of_view_cuts_image_and_label_alike(seed):
    label = torch.arange(1, 241, dtype=torch.uint8).view(1, 8, 5, 6)
    cut = RandFieldOfViewd(prob=1, least_share=0.3, axis_probs=[0.3, 0.3, 0.4]).set_random_state(seed)
    result = cut({"image": label.float(), "label": label})
    assert torch.equal(result["image"], result["label"].float())
    assert 0.2 < (result["label"] == label).float().mean() < 1


def test_thick_slices_cancel_opposed_fat_and_water():
    image = torch.tensor([1.0, -1.0]).repeat(12).expand(1, 4, 4, 24)
    thicken = RandThickSlicesd(prob=1, axes=[2], mm=[4, 4], spacing=[1, 1, 1]).set_random_state(0)
    magnitude = thicken({"image": image})["image"]
    assert magnitude.min() >= 0
    assert magnitude[..., 6:-6].max() < 0.01


@pytest.mark.parametrize(("weight", "expected_peak"), [(1, 1 / 9), (-1, 17 / 9)])
def test_point_spread_blurs_or_sharpens_in_plane(weight, expected_peak):
    image = torch.zeros(1, 7, 7, 3)
    image[0, 3, 3, 1] = 1
    result = RandPointSpreadd(prob=1, weight_range=[weight, weight])({"image": image})["image"]
    assert result[0, 3, 3].tolist() == pytest.approx([0, expected_peak, 0])
