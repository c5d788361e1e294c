import torch

from abdomri.synthesis.contrast_features import FEATURE_COUNT, ContrastFeatures, compute_body_depth


def test_body_depth_ignores_enclosed_dark_regions():
    body = torch.zeros(1, 1, 32, 32)
    body[..., 6:26, 6:26] = 1
    with_lung = body.clone()
    with_lung[..., 10:20, 10:20] = 0
    depth = compute_body_depth(with_lung)
    torch.testing.assert_close(depth, compute_body_depth(body))
    assert depth[0, 0, 16, :9].tolist() == [0, 0, 0, 0, 0, 1, 2, 3, 4]  # smoothing widens the body by one pixel


def test_features_do_not_depend_on_gain():
    intensities = torch.zeros(1, 1, 64, 64)
    intensities[..., 8:56, 8:56] = torch.rand(48, 48, generator=torch.Generator().manual_seed(0))
    features = ContrastFeatures(pixel_size=3)
    torch.testing.assert_close(features(0.6 * intensities - 1), features(2 * intensities - 1), atol=1e-3, rtol=0)


def test_features_and_gradients_of_an_empty_slice_are_finite():
    slices = torch.full((2, 1, 16, 16), -1.0, requires_grad=True)
    features = ContrastFeatures(pixel_size=3)(slices)
    features.sum().backward()
    assert features.shape == (2, FEATURE_COUNT)
    assert features.isfinite().all()
    assert slices.grad.isfinite().all()
