import torch

from abdomri.synthesis.body_alignment import resample_to_body_grid


def test_shifted_and_scaled_bodies_coincide_and_keep_their_axes():
    slices = torch.zeros(2, 1, 96, 96)
    slices[0, :, 10:50, 20:80], slices[0, :, 10:30, 20:80] = 0.5, 1
    slices[1, :, 30:90, 10:50], slices[1, :, 30:60, 10:50] = 0.5, 1
    first, second = resample_to_body_grid(slices, (slices > 0).float())[:, 0]
    assert (first - second).abs().mean() < 0.02
    torch.testing.assert_close(first[[8, 22], 16], torch.tensor([1, 0.5]))
