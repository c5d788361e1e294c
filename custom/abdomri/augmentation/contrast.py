"""Changes of contrast, for images that start at 0."""

import numpy as np
import torch
from monai.transforms import Transform
from torch.nn.functional import conv2d, leaky_relu

from abdomri.augmentation.base import RandImaged, apply_lookup_table, random_curve, sample_smooth_field
from abdomri.bundle.device import beside
from abdomri.bundle.transforms import Item
from abdomri.organs import FLARE_IDS, IGNORE_ID

_LEVELS = 1024


class ToUnitRanged(Transform):
    def __call__(self, data: Item) -> Item:
        low, high = torch.aminmax(data["image"])
        return {**data, "image": (data["image"] - low) / (high - low).clamp_min(1e-6)}


class RandCurved(RandImaged):
    """Mixes an image from 0 to 1 with a function of it that rises and falls. Air stays dark."""

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        levels = np.linspace(0, 1, _LEVELS)
        curve = np.interp(levels**0.6, levels, random_curve(self.R, _LEVELS)) * np.minimum(1, levels / 0.04)
        return apply_lookup_table(levels + self.R.uniform(0.3, 1) * (curve - levels), image * (_LEVELS - 1))


class RandOrganContrastd(RandImaged):
    """Scales each organ by a factor of its own; the two of a pair share one."""

    def __init__(self, *, prob: float, deviation: float) -> None:
        super().__init__(prob)
        self.deviation = deviation

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        factors = np.exp(self.R.normal(0, self.deviation, IGNORE_ID + 1))
        factors[IGNORE_ID] = factors[0]
        for organ in ("kidney", "adrenal gland"):
            factors[FLARE_IDS[f"left {organ}"]] = factors[FLARE_IDS[f"right {organ}"]]
        return image * apply_lookup_table(factors, data["label"])


class RandConvolutiond(RandImaged):
    """Mixes the image with the output of a shallow in-plane network with random weights, as GIN does.

    Unlike an intensity curve, it also changes edges and texture. Air stays dark.
    """

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        slices = image.permute(3, 0, 1, 2)
        hidden_weights = self.R.normal(size=(4, 1, 3, 3))
        hidden_weights -= hidden_weights.mean(axis=(2, 3), keepdims=True) * self.R.randint(2, size=(4, 1, 1, 1))
        hidden = leaky_relu(conv2d(slices, beside(image, hidden_weights), padding=1))
        filtered = (hidden * beside(image, self.R.normal(size=(4, 1, 1)))).sum(dim=1).permute(1, 2, 0)[None]
        deviation, mean = torch.std_mean(filtered)
        filtered = ((filtered - mean) / (deviation + 1e-6)).mul_(0.2).add_(0.5).clamp_(0, 1.2)
        return image.lerp(filtered * (image * 25).clamp_(0, 1), self.R.uniform(0.3, 1))


class RandBiasd(RandImaged):
    """The coils' uneven sensitivity: a smooth factor, whose logarithm deviates by up to `deviation`."""

    def __init__(self, *, prob: float, deviation: float) -> None:
        super().__init__(prob)
        self.deviation = deviation

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        field = sample_smooth_field(self.R, image, self.R.randint(2, 6, 3))
        return field.mul_(self.R.uniform(0, self.deviation)).exp_().mul_(image)


class RandStandardised(RandImaged):
    """A random gamma, then a z-score that is a little off, as that of a whole scan is in any one patch."""

    def __init__(self, *, gamma_deviation: float) -> None:
        super().__init__(1.0)
        self.gamma_deviation = gamma_deviation

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        image = image.clamp_min(0).pow_(float(np.exp(self.R.normal(0, self.gamma_deviation))))
        deviation, mean = torch.std_mean(image)
        return image.sub_(mean).div_(deviation + 1e-6).add_(self.R.uniform(-0.1, 0.7))
