"""The MRs' styles, and their clusters."""

import csv
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import torch
from ignite.engine import Engine, Events

from abdomri.bundle import ranks
from abdomri.bundle.deadline import Deadline
from abdomri.bundle.prepared import Prepared
from abdomri.bundle.scanwise import scanwise
from abdomri.errors import InputError
from abdomri.files import as_path, write_csv
from abdomri.receipts import Receipts
from abdomri.synthesis.generator import Generator
from abdomri.synthesis.slices import axial_slices
from abdomri.synthesis.tissue_generator import TissueGenerator

STYLES = Path("models", "styles.csv")


def central_slices(count: int, share: float) -> range:
    margin = int(count * (1 - share) / 2)
    return range(margin, count - margin)


def count_distinct_codes(codes: np.ndarray) -> int:
    return len(np.unique(codes, axis=0))


def compute_balanced_weights(scan_codes: np.ndarray, *, cluster_count: int, seed: int) -> np.ndarray:
    """Return a probability for each of `scan_codes` (scans, style_size), with the same sum in each k-means cluster."""
    cluster_count = min(cluster_count, count_distinct_codes(scan_codes))
    clusters = Styles.clustered(scan_codes, clusters=cluster_count, seed=seed).clusters
    weights = 1 / np.bincount(clusters)[clusters]
    return weights / weights.sum()


@dataclass(frozen=True)
class Styles:
    codes: np.ndarray
    """(slices, style_size)"""
    clusters: np.ndarray
    """(slices,), numbered from 0."""

    @classmethod
    def clustered(cls, codes: np.ndarray, *, clusters: int, seed: int) -> Self:
        from sklearn.cluster import KMeans

        if count_distinct_codes(codes) < clusters:
            raise InputError(f"the MRs have too few distinct slices for {clusters} styles")
        return cls(codes, KMeans(clusters, n_init=10, random_state=seed).fit_predict(codes))

    @classmethod
    def cluster_scans(cls, slice_codes: Sequence[np.ndarray], *, clusters: int, seed: int) -> Self:
        """Cluster each scan's mean code, and give it to all its slices. With too few scans, cluster the slices.

        Args:
            slice_codes: for each scan, the codes (slices, style_size).
        """
        scan_codes = np.stack([codes.mean(axis=0) for codes in slice_codes])
        if count_distinct_codes(scan_codes) < clusters:
            return cls.clustered(np.concatenate(slice_codes), clusters=clusters, seed=seed)
        scan_clusters = cls.clustered(scan_codes, clusters=clusters, seed=seed).clusters
        slice_counts = [len(codes) for codes in slice_codes]
        return cls(scan_codes.repeat(slice_counts, axis=0), scan_clusters.repeat(slice_counts))

    @classmethod
    def read(cls, path: Path) -> Self:
        with path.open(newline="", encoding="utf-8") as file:
            rows = csv.reader(file)
            table = np.fromiter((row[2:] for row in rows), np.dtype((np.float32, len(next(rows)) - 2)))
        return cls(table[:, 1:], table[:, 0].astype(int))

    def write(self, path: Path, origins: Iterable[tuple[str, int]]) -> None:
        """`origins` gives each code's scan and slice."""
        header = ["scan", "slice", "cluster", *(f"code_{index}" for index in range(self.codes.shape[1]))]
        rows = zip(origins, self.clusters, self.codes, strict=True)
        write_csv(path, header, ([*origin, cluster, *code] for origin, cluster, code in rows))

    @cached_property
    def members(self) -> list[np.ndarray]:
        return [self.codes[self.clusters == cluster] for cluster in np.unique(self.clusters)]

    def draw(self, *, seed: int, name: str) -> np.ndarray:
        """One member of each cluster. The draw depends on the CT's name, not on which CTs came before it."""
        random = np.random.default_rng([seed, zlib.crc32(name.encode(errors="replace"))])
        return np.stack([random.choice(members) for members in self.members])


class StyleClustering:
    """When training completes, clusters the styles of the central `share` of every MR's slices.

    All the codes go to the model's `styles.csv`, and the clusters' centres into the network.

    Args:
        per_scan: whether the codes are averaged over each scan first, so that a cluster holds whole scans.
    """

    def __init__(
        self,
        *,
        network: Generator | TissueGenerator,
        volumes: Sequence[Prepared],
        share: float,
        seed: int,
        model_dir: Path | str,
        deadline: Deadline,
        per_scan: bool = False,
    ) -> None:
        self.network = network
        self.volumes = volumes
        self.share = share
        self.seed = seed
        self.per_scan = per_scan
        self.model_dir = as_path(model_dir)
        self.receipts = Receipts(self.model_dir, after_work=deadline.check)

    def attach(self, trainer: Engine) -> None:
        trainer.add_event_handler(Events.COMPLETED, self.cluster)

    def cluster(self) -> None:
        encoder = [float(weight.double().sum()) for weight in self.network.mr_style_encoder.state_dict().values()]

        def codes_of(volume: Prepared) -> np.ndarray:
            codes = self.receipts.once(volume.folder.name, lambda: [encoder, self.share], lambda: self._encoded(volume))
            return np.array(codes, np.float32)

        codes = scanwise(codes_of, self.volumes, title="Encoding styles")
        ranks.by_first(lambda: self._save(codes))

    def _heights(self, volume: Prepared) -> range:
        return central_slices(volume["image"].shape[-1], self.share)

    @torch.no_grad()
    def _encoded(self, volume: Prepared) -> list[list[float]]:
        batches = axial_slices(volume["image"][..., self._heights(volume)]).split(8)
        device = self.network.typical_styles.device
        return torch.cat([self.network.mr_style_encoder(slices.to(device)) for slices in batches]).tolist()

    def _save(self, codes: Sequence[np.ndarray]) -> None:
        typical = self.network.typical_styles
        if self.per_scan:
            styles = Styles.cluster_scans(codes, clusters=len(typical), seed=self.seed)
        else:
            styles = Styles.clustered(np.concatenate(codes), clusters=len(typical), seed=self.seed)
        origins = ((volume.case["name"], height) for volume in self.volumes for height in self._heights(volume))
        styles.write(self.model_dir / STYLES, origins)
        typical.copy_(torch.from_numpy(np.stack([members.mean(axis=0) for members in styles.members])))
        self.receipts.clear()
