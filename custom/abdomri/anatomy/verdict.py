"""Whether a predicted mask is plausible, judged without the truth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from nibabel.orientations import io_orientation

from abdomri.anatomy.atlas import Atlas
from abdomri.anatomy.findings import MISSING, TOO_SMALL, Finding, against_atlas, finding, of_prediction
from abdomri.anatomy.islands import clean_up
from abdomri.anatomy.kinds import MAJOR, OFTEN_REMOVED, SMALL
from abdomri.anatomy.placement import Placement
from abdomri.anatomy.regions import Region, regions_of
from abdomri.anatomy.scale import describe_impossible_width, describe_unit_spacing, find_impossible_volumes
from abdomri.scans.scan import Grid, Scan

NO_ABDOMEN = "No abdomen was recognised: the scan shows something else, or the segmentation failed."
_TURNS = ("mirrored", "front to back", "upside down")
_TURNED_GAIN = 3.0  # in log-likelihood, from flipping an axis
_MIN_EXTENT_FOR_FLIP_MM = 100  # a thinner slab does not show the organs' order along its normal
_MIN_ORGANS_FOR_FLIP = 3
_SURELY_IN_VIEW = 0.1  # with this share in view, an organ must be found
_LEAST_VOLUME = 0.02  # of all the covered organs, for an abdomen
_DOUBTFUL_ORGAN, _FAILED_ORGAN = 0.5, 0.25
_MANY_ORGANS, _MAX_SCORE_WITH_MANY_ORGANS = 3, 0.75
_DOUBTFUL_SCAN, _FAILED_SCAN = 0.6, 0.25


@dataclass(frozen=True)
class Verdict:
    score: float
    """From 0 to 1. It ranks masks by their likely Dice, and is no estimate of it."""
    reason: str
    """Why the scan is doubtful, in one sentence for each cause; empty if it is plausible."""
    geometry_fault: str
    """The part of `reason` that blames the scan's orientation or voxel spacing, if any."""
    doubtful_organs: dict[str, str]
    """Why each is, as words that follow its name: "is too small"."""
    cut: set[str]
    """The organs that touch the scan's edge."""
    outside_field_of_view: set[str]
    """The covered organs that were not found, and are not expected inside the scan."""
    in_view: float
    """The share of the abdomen that the scan surely holds."""
    visible_fractions: dict[str, float]
    """The same for each covered organ."""
    regions: dict[str, Region]
    """The size, position and shape of each organ that was found."""
    largest_share: dict[str, float]
    """The share of each organ's voxels that were in its main piece."""
    confidence: dict[str, float]
    """Each organ's mean probability, where that was given."""
    cleaned: Scan
    """The mask without its islands."""

    @property
    def doubtful(self) -> bool:
        return bool(self.reason)

    @property
    def failed(self) -> bool:
        """Whether the mask as a whole does not resemble an upright abdomen."""
        return self.score < _FAILED_SCAN


def judge(
    mask: Scan,
    atlas: Atlas,
    *,
    organs: Sequence[str],
    confidence: Mapping[str, float] | None = None,
    agreement: Mapping[str, float] | None = None,
    largest_share: Mapping[str, float] | None = None,
    sureness: np.ndarray | None = None,
    source_spacing: np.ndarray | None = None,
    flipped_axes: Sequence[int] | None = None,
) -> Verdict:
    """Judge a prediction as it was before clean-up. Its grid is the field of view.

    Args:
        organs: those that the model covers; no other is judged.
        confidence: each organ's mean winning softmax probability.
        agreement: each organ's Dice with another prediction.
        largest_share: for a mask that is already cleaned, what `clean_up` gave then.
        sureness: as `clean_up` takes it.
        source_spacing: for a resampled mask, the scan's own spacing along the mask's axes.
        flipped_axes: the patient's axes along which the scan is known to be flipped. By default, they are inferred
            from the mask.
    """
    cleaned, own_shares = clean_up(mask, sureness)
    shares, regions = own_shares | dict(largest_share or {}), regions_of(cleaned)
    found = {name: regions[name] for name in organs if name in regions}
    faults = {
        name: of_prediction(
            name,
            region,
            largest_share=shares[name],
            confidence=(confidence or {}).get(name, 1),
            agreement=(agreement or {}).get(name, 1),
        )
        for name, region in found.items()
    }
    norms = {name: atlas.norms[name] for name in organs if name in atlas.norms}
    in_view, is_flip_known = dict.fromkeys(organs, 1.0), flipped_axes is not None
    if known := {name: region for name, region in found.items() if name in norms}:
        placement = Placement.of(known, atlas)
        if not is_flip_known and len(known) >= _MIN_ORGANS_FOR_FLIP:
            flipped_axes = _find_flipped_axes(known, atlas, placement, mask.grid)
        in_view |= {name: placement.least_in_view(norm, mask.grid) for name, norm in norms.items()}
        for name, deviation in placement.deviations.items():
            faults[name] |= against_atlas(name, found[name], norms[name], deviation=deviation, in_view=in_view[name])
    missing = [name for name in norms if name not in found and name not in OFTEN_REMOVED]
    findings = {name: finding(own) for name, own in faults.items()}
    findings |= {name: Finding(0, MISSING) for name in missing if in_view[name] >= _SURELY_IN_VIEW}

    # An organ weighs by how much of it is, or should be, in the mask.
    amounts = in_view | {name: max(in_view[name], min(found[name].ml / (norms[name].ml or 1), 1)) for name in known}
    volume = sum(region.ml for region in found.values())
    if len(found) < min(len(organs), 2) or volume <= _LEAST_VOLUME * sum(norm.ml for norm in norms.values()):
        score = 0.0
    else:
        weights = [_importance(name) * np.sqrt(amounts[name]) for name in findings]
        score = float(np.average([own.plausibility for own in findings.values()], weights=weights))
    doubts = {name: own.fault for name, own in findings.items() if own.plausibility < _DOUBTFUL_ORGAN}
    astray = [name for name in doubts if name in found and "adrenal" not in name]  # a coarse model gets those wrong
    astray = [name for name in astray if name not in OFTEN_REMOVED or doubts[name] != TOO_SMALL]  # it may be absent
    in_sight = {name: own for name, own in findings.items() if amounts[name] >= _SURELY_IN_VIEW}
    impossible = find_impossible_volumes(found, atlas, mask.grid)
    in_sight |= {name: Finding(0, fault) for name, fault in impossible.items()}
    spacing = mask.grid.spacing if source_spacing is None else source_spacing
    reason = _reason(score, in_sight, len(in_sight.keys() & astray))
    if flipped_axes and (score or is_flip_known):
        geometry_fault = f"The scan seems to be {' and '.join(_TURNS[a] for a in flipped_axes)} against its header."
        reason = ""
    else:
        geometry_fault = describe_unit_spacing(mask.grid, spacing, score)
        if not geometry_fault and score >= _FAILED_SCAN:
            geometry_fault = describe_impossible_width(found, atlas)
    return Verdict(
        score=score * (0.25 if flipped_axes else 1),
        reason=f"{geometry_fault} {reason}".strip(),
        geometry_fault=geometry_fault,
        doubtful_organs=doubts | impossible,
        cut={name for name, region in regions.items() if region.cut.any()},
        outside_field_of_view={name for name in organs if name not in found and in_view[name] < _SURELY_IN_VIEW},
        in_view=sum(in_view[name] * _importance(name) for name in organs) / sum(map(_importance, organs)),
        visible_fractions=in_view,
        regions=regions,
        largest_share=shares,
        confidence=dict(confidence or {}),
        cleaned=cleaned,
    )


def _importance(name: str) -> float:
    return 3 if name in MAJOR else 0.5 if name in SMALL else 1


def _find_flipped_axes(regions: Mapping[str, Region], atlas: Atlas, placement: Placement, grid: Grid) -> list[int]:
    """Return the patient's axes along which a flip would make the organs fit the atlas much better."""
    flipped = Placement.of({name: region.inverted() for name, region in regions.items()}, atlas)
    better = (placement.misfit - flipped.misfit > _TURNED_GAIN) & (flipped.misfit < placement.misfit / 2)
    extents = grid.extent[np.argsort(io_orientation(grid.affine)[:, 0])]
    return np.flatnonzero(better & (extents >= _MIN_EXTENT_FOR_FLIP_MM)).tolist()


def _reason(score: float, findings: Mapping[str, Finding], astray: int) -> str:
    if score < _FAILED_SCAN:
        return NO_ABDOMEN
    worst = sorted(findings, key=lambda name: _importance(name) * (findings[name].plausibility - 1))
    doubtful = [name for name in worst if findings[name].plausibility < _DOUBTFUL_ORGAN]
    major = [name for name in doubtful if name in MAJOR]
    failed = len(major) > 1 or any(findings[name].plausibility < _FAILED_ORGAN for name in major)
    failed |= astray > _MANY_ORGANS or (astray == _MANY_ORGANS and score < _MAX_SCORE_WITH_MANY_ORGANS)
    if score >= _DOUBTFUL_SCAN and not failed:
        return ""
    faults = " and ".join(f"the {name} {findings[name].fault}" for name in (major or doubtful)[:2])
    return f"{faults or 'many organs look unusual'}.".capitalize()
