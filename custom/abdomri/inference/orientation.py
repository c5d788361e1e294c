"""Testing whether a scan fits the anatomy better when it is flipped, by segmenting flipped copies of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from abdomri.inference.tiles import Network, Tiling
from abdomri.scans.scan import Scan

_MIN_FLIPPED_SCORE, _MIN_SCORE_GAIN = 0.7, 0.12
_MIN_LOCATED_SCORE = 0.6
"""A mask with this score has located the abdomen, so the overviews of a long scan need show no more than that."""


@dataclass(frozen=True)
class FlipSearch:
    tiling: Tiling
    network: Network
    compute_score: Callable[[Scan, np.ndarray], float]
    """From labels and 255 × their probabilities to the anatomical score."""

    def find_flipped_axes(self, image: Scan, labels: Scan, confidence: np.ndarray) -> tuple[int, ...]:
        """Return the axes along which `image` is flipped, or none if no flip is clearly better than `labels`.

        Overviews select the candidate. Its full prediction must then be plausible, score clearly higher, and be more
        confident.
        """
        baseline = self.compute_score(labels, confidence)
        is_located = baseline >= _MIN_LOCATED_SCORE
        axes = self._select_candidate(
            self.tiling.crop_to_abdomen(image.array, labels.array, confidence) if is_located else image.array
        )
        if not axes:
            return ()
        flipped_labels, flipped_confidence = self.tiling.predict(np.flip(image.array, axes), self.network)
        score = self.compute_score(Scan(flipped_labels, image.affine), flipped_confidence)
        if score < max(_MIN_FLIPPED_SCORE, baseline + _MIN_SCORE_GAIN):
            return ()
        is_more_confident = not labels.array.any() or (
            flipped_confidence[flipped_labels > 0].mean() > confidence[labels.array > 0].mean()
        )
        return axes if is_more_confident else ()

    def _select_candidate(self, image: np.ndarray) -> tuple[int, ...]:
        """Flip one axis at a time for as long as the overview's score rises. A correct scan takes four overviews."""

        @cache
        def score_overview(axes: frozenset[int]) -> float:
            return self.compute_score(*self.tiling.predict_overview(np.flip(image, tuple(axes)), self.network))

        current: frozenset[int] = frozenset()
        while (best := max([current, *(current ^ {axis} for axis in range(3))], key=score_overview)) != current:
            current = best
        return tuple(sorted(current))
