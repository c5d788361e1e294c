"""Marking the regions of a pseudo-label where the teacher is uncertain, so that training ignores them."""

from dataclasses import dataclass

import numpy as np

from abdomri.errors import InputError
from abdomri.organs import IGNORE_ID
from abdomri.scans.resampling import resample_labels
from abdomri.scans.scan import Scan
from abdomri.selection.morphology import remove_thin_regions


@dataclass(frozen=True, kw_only=True)
class UncertaintyRule:
    """Ignore the regions, at least `min_thickness_mm` thick, whose best class has under `min_probability`.

    Probabilities fall to a half at every border. The thickness limit keeps those thin bands, and so the edges.
    """

    min_probability: float
    min_thickness_mm: float

    def __post_init__(self) -> None:
        if not 0 <= self.min_probability <= 1:
            raise InputError(f"min_probability is {self.min_probability}; it must be from 0 to 1")

    def mark_ignored(self, mask: Scan, confidence: Scan) -> Scan:
        """Return `mask` with `IGNORE_ID`. `confidence` is 255 × the best class's probability, on any grid."""
        is_uncertain = confidence.array < 255 * self.min_probability
        regions = remove_thin_regions(is_uncertain, confidence.grid.spacing, self.min_thickness_mm)
        is_ignored = resample_labels(Scan(regions.view(np.uint8), confidence.affine), mask.grid).array
        return Scan(np.where(is_ignored, np.uint8(IGNORE_ID), mask.array), mask.affine)
