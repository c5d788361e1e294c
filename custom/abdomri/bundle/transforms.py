"""Thin MONAI transforms around the plain functions of `abdomri.scans`."""

from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from monai.data import MetaTensor
from monai.transforms import Transform

from abdomri.datasets.anatomy import validate_label_anatomy
from abdomri.datasets.label_tables import read_segment_table
from abdomri.datasets.labels import read_organs
from abdomri.scans import cropping, intensity, resampling
from abdomri.scans.io import read_image
from abdomri.scans.modality import is_ct
from abdomri.scans.scan import Grid, Scan

Item = Mapping[Hashable, Any]


def scan_of(tensor: MetaTensor) -> Scan:
    """The first channel as a `Scan`."""
    return Scan(tensor.as_tensor()[0].cpu().numpy(), tensor.affine.cpu().numpy())


def tensor_of(scan: Scan, meta: Mapping[str, Any] | None = None) -> MetaTensor:
    return MetaTensor(torch.from_numpy(scan.array)[None], meta={**(meta or {}), "affine": torch.tensor(scan.affine)})


def source_of(image: MetaTensor) -> tuple[Path, Grid]:
    """The file that `LoadScand` read the image from, and that file's grid."""
    grid = Grid(tuple(map(int, image.meta["spatial_shape"])), np.asarray(image.meta["original_affine"]))
    return Path(image.meta["filename_or_obj"]), grid


class LoadScand(Transform):
    """Read a case's `image`, and its `label`, if it has one, with our organ ids in the image's axis order.

    Ignored voxels get `IGNORE_ID`. If the case has no `labels` table, the label's anatomy must agree with its ids.
    """

    def __call__(self, data: Item) -> Item:
        scan = data.get("scan") or read_image(Path(data["image"]), data.get("volume"))  # `Segmenter` brings its own
        meta = {
            "filename_or_obj": str(data["image"]),
            "original_affine": scan.affine,
            "spatial_shape": np.array(scan.array.shape),
            "name": data.get("name", ""),
            "is_ct": is_ct(scan),
        }
        loaded = {**data, "image": tensor_of(scan, meta)}
        if "label" in data:
            labels = read_organs(Path(data["label"]), data.get("labels"), on=scan.grid, keep_ignored=True)
            if "labels" not in data:
                has_names = read_segment_table(Path(data["label"])) is not None
                validate_label_anatomy(labels, data["label"], has_names=has_names)
            loaded["label"] = tensor_of(Scan(np.ascontiguousarray(labels.array), labels.affine))
        return loaded


class ImageTransformd(Transform):
    """Changes `image` by a plain function. `label` keeps its own place in the world until `ToSpacingd`."""

    def changed(self, scan: Scan, data: Item) -> Scan:
        raise NotImplementedError

    def __call__(self, data: Item) -> Item:
        return {**data, "image": tensor_of(self.changed(scan_of(data["image"]), data), data["image"].meta)}


class CropPaddingd(ImageTransformd):
    """Drop constant planes from every side."""

    def changed(self, scan: Scan, data: Item) -> Scan:
        return cropping.without_padding(scan)


class CropToBodyd(ImageTransformd):
    def __init__(self, *, margin_mm: float) -> None:
        self.margin_mm = margin_mm

    def changed(self, scan: Scan, data: Item) -> Scan:
        return cropping.around_body(scan, margin_mm=self.margin_mm)


class CropToLabelledSlicesd(ImageTransformd):
    def __init__(self, *, margin: int) -> None:
        self.margin = margin

    def changed(self, scan: Scan, data: Item) -> Scan:
        return cropping.around_labelled_slices(scan, scan_of(data["label"]), margin=self.margin)


class Rescaled(ImageTransformd):
    """Clip to `window`, by default the 0.1th to the 99.9th percentile, and map it to [0, 1]."""

    def __init__(self, *, window: Sequence[float] | None = None) -> None:
        self.window = (window[0], window[1]) if window else None

    def changed(self, scan: Scan, data: Item) -> Scan:
        return intensity.rescaled(scan, self.window)


class ZScored(ImageTransformd):
    def changed(self, scan: Scan, data: Item) -> Scan:
        return intensity.z_scored(scan)


class ToSpacingd(ImageTransformd):
    """Resample `image` and `label` to `spacing` (x, y, z), with axes running right, anterior and superior.

    With `in_plane`, slices are padded or cropped to that many voxels a side.
    """

    def __init__(self, *, spacing: Sequence[float], in_plane: int | None = None) -> None:
        self.spacing = tuple(spacing)
        self.in_plane = in_plane

    def changed(self, scan: Scan, data: Item) -> Scan:
        return resampling.resample_image(scan, resampling.working_grid(scan.grid, self.spacing, in_plane=self.in_plane))

    def __call__(self, data: Item) -> Item:
        data = super().__call__(data)
        if "label" not in data:
            return data
        return {
            **data,
            "label": tensor_of(resampling.resample_labels(scan_of(data["label"]), scan_of(data["image"]).grid)),
        }
