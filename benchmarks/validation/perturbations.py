"""Modified copies of a real MR: correct scans that are hard to segment, and scans with a known fault.

Each function takes the image and its label map, on one grid with axes right, anterior and superior.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import ndimage

from abdomri.organs import FLARE_IDS
from abdomri.scans.resampling import resample_image, working_grid
from abdomri.scans.scan import Scan
from benchmarks.validation.removal import remove_organ

Perturbation = Callable[[Scan, np.ndarray], Scan]
_KIDNEYS = ("right kidney", "left kidney")


def _find_center_index(labels: np.ndarray, organ_names: tuple[str, ...], axis: int) -> int:
    return round(np.nonzero(np.isin(labels, [FLARE_IDS[name] for name in organ_names]))[axis].mean())


def crop_kidney_slab(image: Scan, labels: np.ndarray, *, axis: int, thickness_mm: float) -> Scan:
    """Return the slab of `thickness_mm` along `axis` through the kidneys, in slices of at least 5 mm."""
    center, radius = _find_center_index(labels, _KIDNEYS, axis), round(thickness_mm / 2 / image.grid.spacing[axis])
    slab = image.cropped(
        (*[slice(None)] * axis, slice(max(0, center - radius), center + radius), *[slice(None)] * 2)[:3]
    )
    return resample_image(slab, working_grid(slab.grid, np.maximum(slab.grid.spacing, 5 * np.eye(3)[axis]).tolist()))


def simulate_diffusion(image: Scan, labels: np.ndarray) -> Scan:
    """Imitate a high b-value: 3 mm pixels, attenuation of all but the spleen and kidneys, and Rician noise."""
    is_restricted = np.isin(labels, [FLARE_IDS[name] for name in ("spleen", *_KIDNEYS)])
    gain = ndimage.gaussian_filter(np.where(is_restricted, 1, 0.35).astype(np.float32), (1, 1, 0))
    weighted = Scan(image.array * gain, image.affine)
    coarse = resample_image(weighted, working_grid(image.grid, (3, 3, image.grid.spacing[2])))
    noise = np.random.default_rng(0).normal(0, 0.05 * np.percentile(coarse.array, 99.5), (2, *coarse.array.shape))
    return Scan(np.hypot(coarse.array + noise[0], noise[1]).astype(np.float32), coarse.affine)


def flip_voxels(image: Scan, labels: np.ndarray, *, axes: tuple[int, ...]) -> Scan:
    return Scan(np.flip(image.array, axes).copy(), image.affine)


def zero_slices(image: Scan, labels: np.ndarray, *, organ_name: str, count: int) -> Scan:
    """Fill `count` axial slices at the center of an organ with zeros."""
    array, start = image.array.copy(), _find_center_index(labels, (organ_name,), 2) - count // 2
    array[..., start : start + count] = 0
    return Scan(array, image.affine)


def reset_spacing(image: Scan, labels: np.ndarray, *, axes: tuple[int, ...]) -> Scan:
    """Set the spacing along `axes` to 1 mm."""
    factors = np.where(np.isin(range(3), axes), 1 / image.grid.spacing, 1)
    return Scan(image.array, image.affine @ np.diag([*factors, 1]))


def scale_spacing(image: Scan, labels: np.ndarray, *, factor: float) -> Scan:
    return Scan(image.array, image.affine @ np.diag([factor, factor, factor, 1]))


def resect_organ(image: Scan, labels: np.ndarray, *, organ_name: str) -> Scan:
    return remove_organ(image, labels, FLARE_IDS[organ_name])


CORRECT: dict[str, Perturbation] = {
    "Coronal slab, 60 mm": partial(crop_kidney_slab, axis=1, thickness_mm=60),
    "Axial slab, 60 mm": partial(crop_kidney_slab, axis=2, thickness_mm=60),
    "Diffusion-like": simulate_diffusion,
}
FAULTY: dict[str, Perturbation] = {
    "Mirrored": partial(flip_voxels, axes=(0,)),
    "Upside down": partial(flip_voxels, axes=(2,)),
    "Mirrored and front to back": partial(flip_voxels, axes=(0, 1)),
    "1 blank slice": partial(zero_slices, organ_name="left kidney", count=1),
    "3 blank slices": partial(zero_slices, organ_name="liver", count=3),
    "Spacing reset to 1 mm": partial(reset_spacing, axes=(0, 1, 2)),
    "Slice spacing reset to 1 mm": partial(reset_spacing, axes=(2,)),
    "Spacing × 0.6": partial(scale_spacing, factor=0.6),
    "Spleen removed": partial(resect_organ, organ_name="spleen"),
    "Left kidney removed": partial(resect_organ, organ_name="left kidney"),
}
