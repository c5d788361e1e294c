"""The benchmarks' inputs, made from the real scans in `ABDOMRI_DATA`."""

import os
import re
import shutil
from itertools import cycle, islice
from pathlib import Path

import nibabel
import numpy as np
from scipy import ndimage

from abdomri.errors import InputError, refuse_unknown

TABLE_7 = "192x192x100 256x256x80 320x290x72 400x400x115 432x432x40 512x152x512 576x468x72 1024x1024x82"
"""The sizes that the paper times. It gives no spacings."""
_SIZE = re.compile(r"[1-9]\d*x[1-9]\d*x[1-9]\d*")


def dataset(name: str) -> Path:
    folder = Path(os.environ.get("ABDOMRI_DATA", "../shared/data"), name).absolute()
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder; set ABDOMRI_DATA to the folder of real scans")
    return folder


def images(name: str) -> list[Path]:
    return sorted(file for file in dataset(name).rglob("*.nii.gz") if not file.parent.name.startswith("labels"))


def case_name(image: Path) -> str:
    return image.name.removesuffix(".nii.gz").removesuffix("_0000")


def scan_kinds(names: list[str]) -> list[str]:
    """The names, checked, with `table7` spelled out."""
    kinds = [kind for name in names for kind in (TABLE_7.split() if name == "table7" else [name])]
    known = ["real", "x10", "table7", *map(case_name, images("mr_validation"))]
    refuse_unknown("input", [kind for kind in kinds if not _SIZE.fullmatch(kind)], known)
    return kinds


def write_scans(kind: str, count: int, folder: Path) -> list[Path]:
    """`count` scans of one kind, from the validation MRs in turn."""
    real = images("mr_validation")
    sources = islice(cycle([image for image in real if case_name(image) == kind] or real), count)
    scans = [folder / f"scan{number}_0000.nii.gz" for number in range(count)]
    folder.mkdir(parents=True)
    for source, scan in zip(sources, scans, strict=True):
        image = nibabel.load(source)
        if kind == "x10":
            nibabel.Nifti1Image(np.tile(image.dataobj, (1, 1, 10)), image.affine).to_filename(scan)
        elif _SIZE.fullmatch(kind):
            _resized(image, np.array(kind.split("x"), int)).to_filename(scan)
        else:
            shutil.copyfile(source, scan)
    return scans


def _resized(image: nibabel.Nifti1Image, shape: np.ndarray) -> nibabel.Nifti1Image:
    """The same field of view in `shape` voxels."""
    step = image.shape / shape
    array = ndimage.zoom(np.asarray(image.dataobj), 1 / step, order=1, mode="nearest", grid_mode=True)
    return nibabel.Nifti1Image(array, image.affine @ nibabel.affines.from_matvec(np.diag(step), (step - 1) / 2))


def write_cts(count: int, folder: Path) -> Path:
    """The first labelled CTs, as a dataset in nnU-Net's layout."""
    source = dataset("ct_btcv")
    for part in ("imagesTr", "labelsTr"):
        _copy(sorted((source / part).iterdir())[:count], folder / part)
    return _copy([source / "dataset.json"], folder)


def write_mrs(count: int, folder: Path) -> Path:
    return _copy(images("mr_unlabelled")[:count], folder)


def _copy(files: list[Path], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
    return folder
