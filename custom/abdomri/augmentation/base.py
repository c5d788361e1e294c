"""What the random transforms share."""

from collections.abc import Sequence

import numpy as np
import torch
from monai.transforms import RandomizableTransform
from monai.utils import MAX_SEED
from torch.nn.functional import interpolate

from abdomri.bundle.device import beside
from abdomri.bundle.transforms import Item


class RandImaged(RandomizableTransform):
    """With probability `prob`, replaces `image` by what `transform_image` returns."""

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        raise NotImplementedError

    def __call__(self, data: Item) -> Item:
        return {**data, "image": self.transform_image(data["image"], data)} if self.R.rand() < self.prob else data


def sample_noise(random: np.random.RandomState, shape: Sequence[int], device: torch.device) -> torch.Tensor:
    """Standard normal values, generated on `device` from a seed that `random` provides."""
    generator = torch.Generator(device).manual_seed(int(random.randint(MAX_SEED, dtype=np.int64)))
    return torch.randn(tuple(shape), generator=generator, device=device)


def sample_smooth_field(
    random: np.random.RandomState, image: torch.Tensor, knot_counts: Sequence[int] | np.ndarray
) -> torch.Tensor:
    """Standard normal values at `knot_counts` points along each axis, interpolated over `image`."""
    values = sample_noise(random, (1, 1, *map(int, knot_counts)), image.device)
    return interpolate(values, image.shape[1:], mode="trilinear", align_corners=True)[0]


def apply_lookup_table(table: np.ndarray, index: torch.Tensor) -> torch.Tensor:
    return beside(index, table.ravel()).index_select(0, index.flatten().int()).view(index.shape)


def random_curve(random: np.random.RandomState, points: int) -> np.ndarray:
    """A function from 0 to 1 that rises and falls between a few random knots, at `points` evenly spread places."""
    heights = random.rand(random.randint(3, 8))
    heights = (heights - heights.min()) / np.ptp(heights)
    places = np.cumsum(random.uniform(0.4, 1, len(heights)))
    return np.interp(np.linspace(places[0], places[-1], points), places, heights)
