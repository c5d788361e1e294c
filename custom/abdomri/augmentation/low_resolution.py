"""nnU-Net's simulation of a lower in-plane resolution. MONAI's own transform also thickens the slices."""

from collections.abc import Sequence

import torch
from torch.nn.functional import interpolate

from abdomri.augmentation.base import RandImaged
from abdomri.bundle.transforms import Item


class RandLowResolutiond(RandImaged):
    """Shrinks the axial slices of `image` by a factor from `zoom_range`, and enlarges them again."""

    def __init__(self, *, prob: float, zoom_range: Sequence[float]) -> None:
        super().__init__(prob)
        self.zoom_range = (zoom_range[0], zoom_range[1])

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        slices = image.permute(0, 3, 1, 2)
        shrunk = interpolate(
            slices, scale_factor=self.R.uniform(*self.zoom_range), mode="nearest-exact", recompute_scale_factor=True
        )
        return interpolate(shrunk, slices.shape[2:], mode="bicubic").permute(0, 2, 3, 1)
