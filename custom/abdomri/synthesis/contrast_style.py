"""Style codes that describe an MR's contrast, so that their clusters are sequences."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy import linalg
from torch import nn

from abdomri.synthesis.contrast_features import FEATURE_COUNT, ContrastFeatures

_SHRINKAGE = 0.1  # added to the diagonal of the standardized within-scan covariance
_MIN_DEVIATION = 0.02


class ContrastStyleEncoder(nn.Module):
    """Encode MR slices by a linear projection of their `ContrastFeatures`. Gradient descent does not change it.

    Args:
        pixel_size: the in-plane spacing in mm.
        style_size: the length of a code, at most `FEATURE_COUNT`.
    """

    feature_mean: torch.Tensor
    feature_deviation: torch.Tensor
    projection: torch.Tensor

    def __init__(self, *, pixel_size: float, style_size: int = 8) -> None:
        super().__init__()
        self.features = ContrastFeatures(pixel_size=pixel_size)
        self.register_buffer("feature_mean", torch.zeros(FEATURE_COUNT))
        self.register_buffer("feature_deviation", torch.ones(FEATURE_COUNT))
        self.register_buffer("projection", torch.zeros(FEATURE_COUNT, style_size))

    def fit_projection(self, scan_features: Sequence[np.ndarray]) -> None:
        """Fit a linear discriminant analysis whose classes are the scans.

        A scan's slices share a contrast and differ in anatomy. The directions with the most variance between scans,
        relative to that within a scan, therefore describe contrast. Codes get a mean square of about 1.

        Args:
            scan_features: for each scan, the features (slices, `FEATURE_COUNT`) of some of its slices.
        """
        scan_means = np.stack([features.mean(axis=0, dtype=float) for features in scan_features])
        within = np.mean([np.cov(features.T, bias=True) for features in scan_features], axis=0)
        between = np.cov(scan_means.T, bias=True)
        variances = np.diag(between + within) + _MIN_DEVIATION**2
        component_count = self.projection.shape[1]
        _, eigenvectors = linalg.eigh(between, within + _SHRINKAGE * np.diag(variances))
        components = eigenvectors[:, ::-1][:, :component_count]
        components = components * np.sign(components.sum(axis=0))  # LAPACK builds differ in the sign
        deviation = np.sqrt(np.trace(components.T @ (between + within) @ components) / component_count)
        self.feature_mean.copy_(torch.from_numpy(scan_means.mean(axis=0)))
        self.feature_deviation.copy_(torch.from_numpy(np.sqrt(variances)))
        self.projection.copy_(torch.from_numpy(components / max(deviation, 1.0)))

    def project_features(self, features: torch.Tensor) -> torch.Tensor:
        """Map features (batch, `FEATURE_COUNT`) to codes (batch, style_size)."""
        return (features - self.feature_mean) @ self.projection

    @torch.jit.unused  # synthesis does not call it, and TorchScript cannot compile it
    def forward(self, slices: torch.Tensor) -> torch.Tensor:
        with torch.autocast(slices.device.type, enabled=False):
            return self.project_features(self.features(slices))
