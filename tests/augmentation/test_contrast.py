import torch

from abdomri.augmentation.contrast import RandConvolutiond, RandCurved, RandOrganContrastd


def test_curves_often_reverse_contrast_and_leave_air_dark():
    ramp, transform = torch.linspace(0, 1, 50).view(1, 50, 1, 1), RandCurved(prob=1).set_random_state(0)
    curves = torch.stack([transform({"image": ramp})["image"].flatten() for _ in range(40)])
    assert (curves.diff() < 0).any(dim=1).float().mean() > 0.5
    assert not curves[:, 0].any()


def test_each_organ_gets_a_factor_and_a_pair_shares_one():
    data = {"image": torch.ones(1, 14, 1, 1), "label": torch.arange(14).view(1, 14, 1, 1)}
    factors = RandOrganContrastd(prob=1, deviation=0.2).set_random_state(0)(data)["image"].flatten()
    assert (factors[2], factors[7]) == (factors[13], factors[8])
    assert len(factors.unique()) == 12


def test_random_convolution_changes_tissue_and_keeps_air_dark():
    image = torch.rand(1, 12, 12, 4, generator=torch.Generator().manual_seed(0))
    image[:, :4] = 0
    result = RandConvolutiond(prob=1).set_random_state(0)({"image": image})["image"]
    assert not result[:, :4].any()
    assert (result - image).abs().max() > 0.1
