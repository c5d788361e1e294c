"""The handler that adapts the style encoder and the slice sampler to the MRs before training."""

from pathlib import Path

import numpy as np
import torch
from ignite.engine import Engine, Events

from abdomri.bundle.deadline import Deadline
from abdomri.bundle.prepared import Prepared
from abdomri.bundle.scanwise import scanwise
from abdomri.files import as_path
from abdomri.receipts import Receipts
from abdomri.synthesis.contrast_style import ContrastStyleEncoder
from abdomri.synthesis.slices import SlicePairs, axial_slices
from abdomri.synthesis.styles import central_slices, compute_balanced_weights

_MAX_SLICES_PER_SCAN = 16


class StyleFittingHandler:
    """When training starts, fit `encoder` to the MRs of `dataset`, and make `dataset` sample all clusters equally.

    Args:
        cluster_count: the number of style clusters.
        central_fraction: the fraction of each MR's slices that is used.
        cache_directory: holds each scan's features, so that a resumed run does not compute them again.
    """

    def __init__(
        self,
        *,
        encoder: ContrastStyleEncoder,
        dataset: SlicePairs,
        cluster_count: int,
        central_fraction: float,
        seed: int,
        cache_directory: Path | str,
        deadline: Deadline,
    ) -> None:
        self.encoder = encoder
        self.dataset = dataset
        self.cluster_count = cluster_count
        self.central_fraction = central_fraction
        self.seed = seed
        self.cache = Receipts(as_path(cache_directory), after_work=deadline.check)

    def attach(self, trainer: Engine) -> None:
        trainer.add_event_handler(Events.STARTED, self.fit_styles)

    def fit_styles(self) -> None:
        scan_features = scanwise(self._get_features, self.dataset.mr.volumes, title="Measuring contrast")
        self.encoder.fit_projection(scan_features)
        scan_means = torch.from_numpy(np.stack([features.mean(axis=0) for features in scan_features]))
        codes = self.encoder.project_features(scan_means.to(self.encoder.projection)).cpu().numpy()
        self.dataset.mr_weights = compute_balanced_weights(codes, cluster_count=self.cluster_count, seed=self.seed)

    def _get_features(self, volume: Prepared) -> np.ndarray:
        features = self.cache.once(
            volume.folder.name, lambda: self.central_fraction, lambda: self._compute_features(volume)
        )
        return np.array(features, np.float32)

    def _compute_features(self, volume: Prepared) -> list[list[float]]:
        indices = central_slices(volume["image"].shape[-1], self.central_fraction)
        stride = -(-len(indices) // _MAX_SLICES_PER_SCAN)
        slices = axial_slices(volume["image"][..., indices[::stride]])
        return self.encoder.features(slices.to(self.encoder.projection.device)).tolist()
