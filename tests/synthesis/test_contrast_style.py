import numpy as np
import pytest
import torch

from abdomri.synthesis.contrast_style import ContrastStyleEncoder
from abdomri.synthesis.styles import Styles

# The intensities of air, fat, the border between fat and water, and water.
SEQUENCES = {"in_phase": (0, 1, 0.7, 0.4), "opposed_phase": (0, 1, 0.05, 0.4), "fat_suppressed": (0, 0.3, 0.6, 1)}


def make_scan(sequence, random):
    """Return 6 slices of concentric tissues, with random radii, noise and gain."""
    radius = np.hypot(*np.mgrid[-32:32, -32:32])
    slices = []
    for outer, thickness in zip(random.uniform(22, 30, 6), random.uniform(4, 8, 6), strict=True):
        tissues = (radius < outer).astype(int) + (radius < outer - thickness) + (radius < outer - thickness - 1.5)
        slices.append(np.take(SEQUENCES[sequence], tissues) * random.normal(1, 0.03, radius.shape))
    return torch.from_numpy(2 * random.uniform(0.3, 0.9) * np.stack(slices)[:, None] - 1).float()


def fit_encoder(scans):
    encoder = ContrastStyleEncoder(pixel_size=3)
    encoder.fit_projection([encoder.features(scan).numpy() for scan in scans])
    return encoder


def test_clusters_separate_sequences_despite_gain_and_anatomy():
    random = np.random.default_rng(0)
    scans = [make_scan(sequence, random) for sequence in SEQUENCES for _ in range(4)]
    encoder = fit_encoder(scans)
    styles = Styles.cluster_scans([encoder(scan).numpy() for scan in scans], clusters=3, seed=0)
    assert sorted(np.unique(clusters).tolist() for clusters in np.split(styles.clusters, 3)) == [[0], [1], [2]]


@pytest.mark.parametrize("slice_count", [1, 6])
def test_one_scan_gives_finite_codes(slice_count):
    scan = make_scan("in_phase", np.random.default_rng(0))[:slice_count]
    assert fit_encoder([scan])(scan).isfinite().all()


def test_code_is_float32_and_differentiable_under_autocast():
    random = np.random.default_rng(0)
    scans = [make_scan(sequence, random) for sequence in SEQUENCES]
    encoder, slices = fit_encoder(scans), scans[0].clone().requires_grad_()
    with torch.autocast("cpu", torch.bfloat16):
        codes = encoder(slices)
    codes.sum().backward()
    torch.testing.assert_close(codes, encoder(slices))
    assert slices.grad.abs().sum() > 0
