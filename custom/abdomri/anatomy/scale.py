"""Checks of absolute size, which hold in any field of view and so reveal a wrong voxel spacing."""

from collections.abc import Mapping

import numpy as np
from nibabel.affines import apply_affine

from abdomri.anatomy.atlas import Atlas, Norm
from abdomri.anatomy.regions import Region
from abdomri.scans.scan import Grid

_VOLUME_LIMITS = {"liver": (0.3, 3.6), "spleen": (0.04, 15), "right kidney": (0.1, 5), "left kidney": (0.1, 5)}
"""Multiples of the atlas's median. In adults: about 500 to 6,000 ml, 10 to 3,500 ml, and 15 to 800 ml."""
_EDGE_MARGIN_MM = 10
"""A prediction may stop this far from the edge of a scan that truncates its organ."""
_WIDTH_LIMITS, _MIN_WIDTH_ORGAN_ML = (0.65, 1.5), 3
"""Multiples of the atlas's distance from the liver's right end to the spleen's left end."""
_MAX_UNIT_SPACING_EXTENT_MM, _MAX_UNIT_SPACING_SCORE = 120, 0.88


def find_impossible_volumes(regions: Mapping[str, Region], atlas: Atlas, grid: Grid) -> dict[str, str]:
    """Return the fault of each major organ outside `_VOLUME_LIMITS`. One near the edge of `grid` has no lower limit."""
    faults = {}
    for name, (lower, upper) in _VOLUME_LIMITS.items():
        if name in regions and name in atlas.norms and (median_ml := atlas.norms[name].ml):
            if regions[name].ml > upper * median_ml:
                faults[name] = "is too large"
            elif regions[name].ml < lower * median_ml and not _is_near_edge(regions[name], grid):
                faults[name] = "is too small"
    return faults


def describe_unit_spacing(grid: Grid, source_spacing: np.ndarray, score: float) -> str:
    """Return a sentence if the spacing was probably reset to 1 mm, or else an empty string.

    That compresses the abdomen into a slab, in which any volume could be that of an organ's tip.

    Args:
        grid: the mask's field of view.
        source_spacing: the scan's own spacing along the axes of `grid`.
        score: the mask's anatomical score. A slab that really has 1 mm slices scores high.
    """
    extent = grid.extent[np.isclose(source_spacing, 1, rtol=0, atol=1e-3)].min(initial=np.inf)
    if extent >= _MAX_UNIT_SPACING_EXTENT_MM or score >= _MAX_UNIT_SPACING_SCORE:
        return ""
    return f"The volumes may be far too small: the voxel spacing is exactly 1 mm along an axis of only {extent:.0f} mm."


def describe_impossible_width(regions: Mapping[str, Region], atlas: Atlas) -> str:
    """Return a sentence if the span of the liver and spleen is outside `_WIDTH_LIMITS`, or else an empty string."""
    if not all(n in atlas.norms and n in regions and regions[n].ml >= _MIN_WIDTH_ORGAN_ML for n in ("liver", "spleen")):
        return ""
    liver, spleen = regions["liver"], regions["spleen"]
    width, expected = _measure_width(liver, spleen), _measure_width(atlas.norms["liver"], atlas.norms["spleen"])
    is_measurable = spleen.centre[0] < liver.centre[0] and not (liver.cut[1, 0] or spleen.cut[0, 0])
    if not is_measurable or _WIDTH_LIMITS[0] * expected <= width <= _WIDTH_LIMITS[1] * expected:
        return ""
    return f"The liver and spleen span {width:.0f} mm, where {expected:.0f} mm is usual: check the voxel spacing."


def _measure_width(liver: Region | Norm, spleen: Region | Norm) -> float:
    return float(liver.centre[0] + liver.reach[1, 0] - spleen.centre[0] + spleen.reach[0, 0])


def _is_near_edge(region: Region, grid: Grid) -> bool:
    """Return whether a face of the bounding box of `region` has its center within `_EDGE_MARGIN_MM` of the edge."""
    offsets = np.vstack([-np.diag(region.reach[0] + _EDGE_MARGIN_MM), np.diag(region.reach[1] + _EDGE_MARGIN_MM)])
    indices = apply_affine(np.linalg.inv(grid.affine), region.centre + offsets)
    return bool(region.cut.any() or ((indices < -0.5) | (indices > np.subtract(grid.shape, 0.5))).any())
