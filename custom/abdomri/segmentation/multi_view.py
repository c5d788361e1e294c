"""Test-time augmentation: the mean prediction over several views of a scan."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import torch
from monai.inferers import Inferer
from monai.utils import convert_to_tensor
from torch.nn import functional

from abdomri.errors import InputError, refuse_unknown


@dataclass(frozen=True, kw_only=True)
class View:
    """A transform to which training makes the network invariant. The defaults are the identity."""

    zoom: float = 1.0
    """The magnification along the first two axes."""
    gamma: float = 1.0
    """The exponent of the intensities, once scaled to [0, 1]."""
    invert: bool = False
    """Whether the intensity order is reversed."""

    def __post_init__(self) -> None:
        if not all(isinstance(value, int | float) and value > 0 for value in (self.zoom, self.gamma)):
            raise InputError(f"a view's zoom and gamma must be positive numbers, not {self.zoom} and {self.gamma}")

    def transform_image(self, image: torch.Tensor) -> torch.Tensor:
        """Return the view of `image` (1, 1, x, y, z). Intensity curves preserve its mean and standard deviation."""
        if self.gamma != 1 or self.invert:
            curved = ((image - image.min()) / (image.max() - image.min()).clamp_min(1e-6)) ** self.gamma
            standardized = (curved - curved.mean()) / curved.std().clamp_min(1e-6)
            image = (-standardized if self.invert else standardized) * image.std() + image.mean()
        if self.zoom != 1:
            size = [*(max(1, round(length * self.zoom)) for length in image.shape[2:4]), image.shape[4]]
            image = functional.interpolate(image, size=size, mode="trilinear")
        return image


class MultiViewInferer(Inferer):
    """Run `inferer` on each view of a scan, and average the probabilities.

    Args:
        inferer: returns (batch, 2, x, y, z) of uint8, the best class and 255 × its probability, as this class does.
        views: the arguments of each `View`. With none, `inferer` runs once on the scan itself.
    """

    def __init__(self, *, inferer: Inferer, views: Sequence[Mapping[str, Any]] | None) -> None:
        refuse_unknown("key of a view:", [key for view in views or () for key in view], [f.name for f in fields(View)])
        self.inferer = inferer
        self.views = [View(**view) for view in views or [{}]]

    def __call__(self, inputs: torch.Tensor, network: Callable[..., Any], *args: Any, **kwargs: Any) -> torch.Tensor:
        averages = [
            average_predictions([self._predict_view(view, image, network) for view in self.views])
            for image in convert_to_tensor(inputs).float().split(1)
        ]
        return torch.from_numpy(np.stack(averages))

    def _predict_view(self, view: View, image: torch.Tensor, network: Callable[..., Any]) -> np.ndarray:
        """Return the prediction for `view`, resampled to the grid of `image` by nearest neighbour."""
        prediction = self.inferer(view.transform_image(image), network)[0].cpu().numpy()
        for axis, length in enumerate(image.shape[2:], start=1):
            if prediction.shape[axis] != length:
                indices = (np.arange(length) + 0.5) * prediction.shape[axis] / length
                prediction = prediction.take(indices.astype(int), axis=axis)
        return prediction


def average_predictions(predictions: Sequence[np.ndarray]) -> np.ndarray:
    """Average predictions (2, x, y, z) of uint8, which hold the best class and 255 × its probability.

    Where a class did not win a view, it gets the probability that the winner left, and at most the winner's. That is
    exact wherever only two classes compete.
    """
    labels, confidences = np.stack(predictions, axis=1)
    mean_confidence = confidences.sum(axis=0, dtype=np.uint16) // len(predictions)
    average = np.stack([labels[0], mean_confidence.astype(np.uint8)])
    is_disputed = (labels != labels[0]).any(axis=0)
    candidates, winning = labels[:, is_disputed], confidences[:, is_disputed]
    losing = np.minimum(255 - winning, winning)
    scores = np.stack([np.where(candidates == candidate, winning, losing).mean(axis=0) for candidate in candidates])
    average[0][is_disputed] = np.take_along_axis(candidates, scores.argmax(axis=0)[None], axis=0)[0]
    average[1][is_disputed] = scores.max(axis=0)
    return average
