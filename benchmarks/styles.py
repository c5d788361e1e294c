"""Whether a trained GAN's style clusters are sequences, and how its styles render a CT."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np
import torch
from monai.bundle import ConfigParser
from scipy import ndimage

from abdomri.bundle.workflows import read_config
from abdomri.cli.launch import launch
from abdomri.datasets.folders import labelled_cases
from abdomri.files import read_csv
from abdomri.organs import ORGANS
from abdomri.pictures.panels import Panel, save_panels
from abdomri.synthesis.slices import axial_slices
from abdomri.synthesis.styles import STYLES
from benchmarks.harness.inputs import dataset

_HELD_OUT_CTS, _SLICES_PER_CT = slice(5, None, 6), 4
_FAT_HU = (-115, -50)  # the BTCV export clips air to -125 HU
_ORGAN_IDS = {organ.name: organ.id for organ in ORGANS}
_SUMMARY_HEADER = """Purity is the fraction of MR slices whose sequence is the most frequent one in their cluster. The \
rest is measured within the body, on slices of five CTs. Alignment is the correlation of a synthetic slice's edges \
with its CT's. Spread is the mean difference between two styles, from 0 to 1; for contrast, each is z-scored first.

| Model | Purity | Alignment | Spread | Spread of contrast |
| --- | --- | --- | --- | --- |"""
_CLUSTER_HEADER = """
Mean intensities relative to the liver's.

| Model | Style | Scans | Fat | Spleen | Kidneys |
| --- | --- | --- | --- | --- | --- |"""


@dataclass(frozen=True)
class RenderedSlice:
    """A CT slice (x, y) and its `synthetic` versions (styles, x, y), both in [0, 1]."""

    ct: np.ndarray
    hounsfield_units: np.ndarray
    labels: np.ndarray
    synthetic: np.ndarray


def benchmark_styles(*models: str, picture: str | None = None, sequence_pattern: str = r"_(t\d[a-z]*)_") -> None:
    """Print a row for each model, and one for each of its styles.

    Args:
        models: trained msgan bundles, such as RUN/msgan/model.
        picture: a PNG file, for three slices in each model's styles.
        sequence_pattern: a regular expression whose first group is the sequence in a training MR's name.
    """
    print(_SUMMARY_HEADER)
    cluster_rows, panel_rows = [], []
    for model in models:
        slice_counts, scan_counts = count_sequences(read_csv(Path(model) / STYLES), sequence_pattern)
        slices = render_slices(Path(model))
        metrics = [compute_purity(slice_counts), *np.mean([compute_slice_metrics(item) for item in slices], axis=0)]
        print(f"| {model} | {' | '.join(f'{metric:.3f}' for metric in metrics)} |", flush=True)
        for index, (counts, ratios) in enumerate(zip(scan_counts, compute_tissue_ratios(slices), strict=True)):
            members = ", ".join(f"{count} {sequence}" for sequence, count in counts.most_common())
            cluster_rows.append(f"| {model} | {index} | {members} | {' | '.join(f'{r:.2f}' for r in ratios)} |")
        titles = [f"{index}: {counts.most_common(1)[0][0]}" for index, counts in enumerate(slice_counts)]
        for item in slices[2 :: 2 * _SLICES_PER_CT]:
            panel_rows.append([Panel("CT", item.ct, item.labels), *map(Panel, titles, item.synthetic)])
    print(_CLUSTER_HEADER, *cluster_rows, sep="\n")
    if picture:
        save_panels(Path(picture), panel_rows)


def count_sequences(rows: Iterable[dict[str, str]], pattern: str) -> tuple[list[Counter[str]], list[Counter[str]]]:
    """From the rows of `styles.csv`, count each cluster's slices by sequence, and its scans by sequence."""
    members = defaultdict(list)
    for row in rows:
        members[int(row["cluster"])].append(row["scan"])

    def count_names(names: Iterable[str]) -> Counter[str]:
        return Counter(match[1] if (match := re.search(pattern, name)) else "unknown" for name in names)

    clusters = [members[index] for index in sorted(members)]
    return [count_names(names) for names in clusters], [count_names(sorted(set(names))) for names in clusters]


def compute_purity(cluster_counts: list[Counter[str]]) -> float:
    return sum(max(counts.values()) for counts in cluster_counts) / sum(counts.total() for counts in cluster_counts)


@torch.no_grad()
def render_slices(model: Path) -> list[RenderedSlice]:
    """Render slices of the held-out CTs in the model's cluster centers."""
    config = ConfigParser(read_config(model, "inference") | {"bundle_root": model, "device": "cpu"})
    config.get_parsed_content("handlers::0").load()
    network, preprocessing = config.get_parsed_content("network"), config.get_parsed_content("preprocessing")
    rendered = []
    for case in labelled_cases(dataset("ct_btcv"))[_HELD_OUT_CTS]:
        item = preprocessing(case)
        image, labels = item["image"].as_tensor(), item["label"].as_tensor()
        for index in np.linspace(0, image.shape[-1], _SLICES_PER_CT + 2).astype(int)[1:-1]:
            ct = image[0, ..., index].numpy()
            slices, label_slices = axial_slices(image[..., index : index + 1]), labels[None, ..., index]
            synthetic = (network.in_styles(slices, network.typical_styles, label_slices)[0].numpy() + 1) / 2
            hounsfield_units = np.interp(ct, (0, 1), config["ct_window"])
            rendered.append(RenderedSlice(ct, hounsfield_units, labels[0, ..., index].numpy(), synthetic))
    return rendered


def compute_slice_metrics(item: RenderedSlice) -> list[float]:
    """Return the alignment, the spread and the spread of contrast."""
    body = ndimage.binary_erosion(ndimage.binary_fill_holes(item.ct > item.ct.min() + 0.02), iterations=3)
    edges = [ndimage.gaussian_gradient_magnitude(image, 0.8)[body] for image in (item.ct, *item.synthetic)]
    values = item.synthetic[:, body]
    scores = (values - values.mean(axis=1, keepdims=True)) / values.std(axis=1, keepdims=True)
    spreads = [np.mean([np.abs(a - b).mean() for a, b in combinations(images, 2)]) for images in (values, scores)]
    return [np.corrcoef(edges)[0, 1:].mean(), *spreads]


def compute_tissue_ratios(slices: list[RenderedSlice]) -> np.ndarray:
    """Return the mean intensity of fat, spleen and kidneys over the liver's, as (styles, 3)."""
    values = np.stack([item.synthetic for item in slices], axis=1)
    labels = np.stack([item.labels for item in slices])
    hounsfield_units = np.stack([item.hounsfield_units for item in slices])
    liver, spleen = labels == _ORGAN_IDS["liver"], labels == _ORGAN_IDS["spleen"]
    kidneys = np.isin(labels, [_ORGAN_IDS["right kidney"], _ORGAN_IDS["left kidney"]])
    in_plane = ndimage.generate_binary_structure(2, 1)[None]
    fat = ndimage.binary_erosion((hounsfield_units > _FAT_HU[0]) & (hounsfield_units < _FAT_HU[1]), in_plane)
    means = np.stack([values[:, mask].mean(axis=1) for mask in (liver, fat, spleen, kidneys)], axis=1)
    return means[:, 1:] / means[:, :1]


if __name__ == "__main__":
    launch(benchmark_styles)
