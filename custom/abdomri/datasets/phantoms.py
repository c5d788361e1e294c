"""Made-up abdomens of ellipsoids, as CT or MR. They show that the stages work together, not how accurate they are."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import numpy as np
from nibabel.affines import from_matvec

from abdomri.files import write_json
from abdomri.organs import FLARE_IDS
from abdomri.scans import nifti
from abdomri.scans.scan import Scan

Kind = Literal["CT", "MR"]
_SHAPE, _SPACING = (88, 72, 36), np.array([4.0, 4.0, 6.0])

# Centre and radii in mm (right, anterior, superior), HU, MR signal. Later parts are drawn over earlier ones.
_PARTS = {
    "fat": ((0, 0, 0), (155, 115, 900), -100, 0.12),
    "muscle": ((0, 0, 0), (143, 103, 900), -40, 0.22),
    "spine": ((0, -62, 0), (19, 19, 900), 500, 0.06),
    "liver": ((68, 15, 42), (64, 68, 52), 95, 0.55),
    "spleen": ((-98, -30, 42), (30, 40, 42), 140, 0.75),
    "stomach": ((-52, 45, 45), (36, 30, 36), 30, 0.4),
    "right kidney": ((62, -48, -45), (28, 28, 46), 210, 0.95),
    "left kidney": ((-62, -48, -40), (28, 28, 46), 210, 0.95),
    "pancreas": ((-28, 16, -14), (52, 15, 16), 110, 0.55),
    "duodenum": ((34, 22, -50), (16, 16, 32), 40, 0.42),
    "gallbladder": ((66, 58, -16), (18, 20, 22), 50, 0.5),
    "aorta": ((-16, -26, 0), (13, 13, 900), 280, 0.85),
    "inferior vena cava": ((20, -22, 0), (13, 12, 900), 160, 0.7),
    "right adrenal gland": ((40, -52, 12), (9, 13, 13), 70, 0.6),
    "left adrenal gland": ((-42, -40, 18), (9, 13, 13), 70, 0.6),
    "esophagus": ((-8, 4, 84), (10, 10, 34), 50, 0.5),
}


def phantom(kind: Kind, seed: int) -> tuple[Scan, Scan]:
    """An image and its labels. The anatomy, and an MR's contrast, vary with `seed`."""
    random = np.random.default_rng(seed)
    origin = -_SPACING * (np.array(_SHAPE) - 1) / 2
    points = np.moveaxis(np.indices(_SHAPE), 0, -1) * _SPACING + origin
    points = points / random.uniform(0.92, 1.06, 3) + random.uniform(-6, 6, 3)
    gamma = random.uniform(0.7, 1.3)
    image, labels = np.full(_SHAPE, -1000.0 if kind == "CT" else 0.0), np.zeros(_SHAPE, np.uint8)
    for name, (centre, radii, hounsfield, signal) in _PARTS.items():
        offsets = (points - centre - random.uniform(-3, 3, 3)) / (random.uniform(0.92, 1.08, 3) * radii)
        inside = (offsets**2).sum(axis=-1) < 1
        image[inside] = hounsfield if kind == "CT" else 800 * signal**gamma
        labels[inside] = FLARE_IDS.get(name, 0)
    image += random.normal(0, 10, _SHAPE)
    if kind == "MR":
        image = np.abs(image) * np.exp(points @ random.normal(0, 5e-4, 3))
    affine = from_matvec(np.diag(_SPACING), origin)
    return Scan(image.astype(np.int16), affine), Scan(labels, affine)


def write_phantoms(folder: Path, *, kind: Kind, seeds: Iterable[int], labelled: bool) -> None:
    """An nnU-Net dataset, or a plain folder of images. Files that are already there stay."""
    for seed in seeds:
        name = f"{kind.lower()}_{seed:03d}"
        path = folder / ("imagesTr" if labelled else "") / f"{name}_0000.nii.gz"
        if not path.exists():
            image, labels = phantom(kind, seed)
            if labelled:
                nifti.write(folder / "labelsTr" / f"{name}.nii.gz", labels)
            nifti.write(path, image)
    if labelled:
        write_json(folder / "dataset.json", {"channel_names": {"0": kind}, "labels": {"background": 0, **FLARE_IDS}})
