"""What a scanner does to an image that starts at 0: noise, ghosts, coarse voxels and a limited field of view."""

from collections.abc import Sequence

import numpy as np
import torch
from monai.transforms import RandomizableTransform
from torch.nn.functional import avg_pool3d

from abdomri.augmentation.base import RandImaged, sample_noise
from abdomri.bundle.device import beside
from abdomri.bundle.transforms import Item


class RandNoised(RandImaged):
    """The magnitude of the image plus noise, whose deviation is up to `share` of the image's mean."""

    def __init__(self, *, prob: float, share: float) -> None:
        super().__init__(prob)
        self.share = share

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        noise = sample_noise(self.R, image.shape, image.device)
        return noise.mul_(image.abs().mean() * (self.share * self.R.rand() ** 2)).add_(image).abs_()


class RandPointSpreadd(RandImaged):
    """Mixes the image with its 3 × 3 in-plane average, at a weight from `weight_range`. A negative weight sharpens."""

    def __init__(self, *, prob: float, weight_range: Sequence[float]) -> None:
        super().__init__(prob)
        self.weight_range = (weight_range[0], weight_range[1])

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        average = avg_pool3d(image[None], (3, 3, 1), stride=1, padding=(1, 1, 0), count_include_pad=False)[0]
        return image.lerp(average, self.R.uniform(*self.weight_range))


class RandMotiond(RandImaged):
    """Breathing: a faint copy shifted from front to back, and slices of uneven brightness."""

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        ghost = image.roll(int(self.R.randint(image.shape[2])), dims=2)
        return image.lerp(ghost, self.R.uniform(0, 0.15)) * beside(image, self.R.normal(1, 0.04, image.shape[3]))


class RandThickSlicesd(RandImaged):
    """As if the image had voxels of a size within `mm` along `axes`, and had been resampled to `spacing`.

    The magnitude is taken after averaging and before interpolation, as a scanner does. So where fat is negative, it
    cancels water throughout a thick voxel, which gives opposed phase its wide dark border.
    """

    def __init__(self, *, prob: float, axes: Sequence[int], mm: Sequence[float], spacing: Sequence[float]) -> None:
        super().__init__(prob)
        self.axes = axes
        self.mm = (mm[0], mm[1])
        self.spacing = spacing

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        mm = self.R.uniform(*self.mm)
        for axis in self.axes:
            if mm > self.spacing[axis]:
                matrices = compute_slice_matrices(image.shape[axis + 1], mm / self.spacing[axis], self.R.rand())
                averaging, interpolation = beside(image, matrices)
                image = ((image.movedim(axis + 1, -1) @ averaging.T).abs_() @ interpolation).movedim(-1, axis + 1)
        return image.contiguous()


def compute_slice_matrices(length: int, thickness: float, phase: float) -> np.ndarray:
    """Weights (2, slice, length) that average voxels into slices of `thickness` voxels, and interpolate them back."""
    distances = np.abs(np.arange(-phase * thickness, length + thickness, thickness)[:, None] - np.arange(length))
    averaging = np.clip((thickness + 1) / 2 - distances, 0, 1)
    inside = averaging.any(axis=1)
    averaging, interpolation = averaging[inside], np.clip(thickness - distances[inside], 1e-9, None)
    return np.stack([averaging / averaging.sum(axis=1, keepdims=True), interpolation / interpolation.sum(axis=0)])


class RandFieldOfViewd(RandomizableTransform):
    """Keeps a slab of `image` and `label`, at least `least_share` of the patch along one axis.

    Beyond it, either the end slices repeat, as they do around a thin scan at inference, or there is nothing.
    """

    def __init__(self, *, prob: float, least_share: float, axis_probs: Sequence[float]) -> None:
        super().__init__(prob)
        self.least_share = least_share
        self.axis_probs = axis_probs

    def __call__(self, data: Item) -> Item:
        if self.R.rand() >= self.prob:
            return data
        axis = 1 + int(self.R.choice(3, p=self.axis_probs))
        length = data["image"].shape[axis]
        kept = max(1, round(self.R.uniform(self.least_share, 0.9) * length))
        first = int(self.R.randint(length - kept + 1))
        places = torch.arange(length, device=data["image"].device)
        nearest = places.clamp(first, first + kept - 1)
        if self.R.rand() < 0.7:
            return {**data, **{key: data[key].index_select(axis, nearest) for key in ("image", "label")}}
        inside = (places == nearest).view([-1] + [1] * (3 - axis))
        return {**data, **{key: data[key] * inside for key in ("image", "label")}}
