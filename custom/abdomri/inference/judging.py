"""Judging a model's predictions by the anatomy of its training scans."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from nibabel.orientations import io_orientation

from abdomri.anatomy.atlas import ATLAS, Atlas
from abdomri.anatomy.blank_slices import find_organs_with_blank_slices
from abdomri.anatomy.false_positives import (
    find_resected_organs,
    find_uncertain_organs,
    find_unconfirmed_organs,
    is_informative,
)
from abdomri.anatomy.findings import MISSING
from abdomri.anatomy.kinds import MAJOR
from abdomri.anatomy.verdict import NO_ABDOMEN, Verdict, judge
from abdomri.files import read_json
from abdomri.inference.compiled import GRAPH, Compiled, runnable
from abdomri.inference.orientation import FlipSearch
from abdomri.inference.tiles import Network, Tiling
from abdomri.models.plan import Plan
from abdomri.organs import FLARE_IDS, ORGANS
from abdomri.scans.scan import Grid, Scan, label_boxes

REMOVED = "was removed as a probable false positive"
UNCONFIRMED = "may be absent"
BLANK_SLICES = "has blank slices"
_MAX_SCORE_FOR_FLIP_SEARCH = 0.8
"""A plausible mask with a higher score costs no further prediction."""
_NEGLIGIBLE_ML = 1


@dataclass(frozen=True)
class Judge:
    atlas: Atlas
    organs: list[str]
    """Those that the model covers."""
    remove_false_positives: bool = True
    load_network: Callable[[], tuple[Tiling, Network] | None] = lambda: None
    """Called only for a suspicious mask. Without a network, a flip is inferred from the mask alone."""

    @classmethod
    def of(cls, bundle: Path, plan: Plan) -> "Judge":
        load_network = cache(partial(_load_compiled_network, bundle, plan))
        return cls(Atlas.read(bundle / ATLAS), plan.organs, plan.settings["clean_up"], load_network)

    def __call__(
        self, labels: Scan, confidence: np.ndarray, *, image: Scan | None = None, source_grid: Grid | None = None
    ) -> Verdict:
        """Return the verdict, whose `cleaned` mask has neither islands nor organs that are probably absent.

        Args:
            labels: the predicted organ ids, with axes right, anterior and superior.
            confidence: 255 × the probability of each voxel's label.
            image: the network's input. Without it, there is no check for blank slices and no flip search.
            source_grid: the scan's own grid; by default, that of `labels`.
        """
        grid = source_grid or labels.grid
        source_spacing = grid.spacing[np.argsort(io_orientation(grid.affine)[:, 0])]
        assess = partial(self._assess_labels, confidence=confidence, source_spacing=source_spacing)
        verdict = assess(labels)
        if is_informative(confidence):
            if image is not None and (search := self._create_flip_search(verdict, image)):
                assess = partial(assess, flipped_axes=search.find_flipped_axes(image, labels, confidence))
                verdict = assess(labels)
            verdict = self._handle_false_positives(verdict, labels, confidence, assess)
        if image is not None and (names := find_organs_with_blank_slices(image, labels.array, source_spacing)):
            sentence = f"Blank slices pass through the {_join_names(names)}."
            verdict = _add_fault(
                verdict, sentence, dict.fromkeys(sorted(names, key=FLARE_IDS.__getitem__), BLANK_SLICES)
            )
        return verdict

    def _assess_labels(
        self,
        labels: Scan,
        confidence: np.ndarray,
        source_spacing: np.ndarray | None = None,
        flipped_axes: Sequence[int] | None = None,
    ) -> Verdict:
        return judge(
            labels,
            self.atlas,
            organs=self.organs,
            confidence=_organ_confidence(labels.array, confidence),
            sureness=confidence,
            source_spacing=source_spacing,
            flipped_axes=flipped_axes,
        )

    def _create_flip_search(self, verdict: Verdict, image: Scan) -> FlipSearch | None:
        """Return `None` if `verdict` gives no cause for a search, or if the model has no network to run it."""
        is_suspicious = verdict.doubtful or verdict.score < _MAX_SCORE_FOR_FLIP_SEARCH
        if not (is_suspicious and (loaded := self.load_network())):
            return None
        tiling, network = loaded
        return FlipSearch(
            replace(tiling, spacing=image.grid.spacing.tolist()),
            network,
            lambda labels, confidence: self._assess_labels(labels, confidence, flipped_axes=()).score,
        )

    def _handle_false_positives(
        self, verdict: Verdict, labels: Scan, confidence: np.ndarray, assess: Callable[[Scan], Verdict]
    ) -> Verdict:
        """Remove the organs that are probably absent, flag those that may be, and report both."""
        probabilities = _organ_confidence(verdict.cleaned.array, confidence)
        if verdict.failed:
            uncertain = find_uncertain_organs(probabilities, float(confidence.mean()) / 255)
            if not (self.remove_false_positives and uncertain) or (MAJOR & probabilities.keys()) - uncertain:
                return verdict
            return _remove_uncertain_organs(verdict, uncertain)

        unconfirmed = find_unconfirmed_organs(
            probabilities=probabilities,
            regions=verdict.regions,
            visible_fractions=verdict.visible_fractions,
            atlas=self.atlas,
        )
        if self.remove_false_positives and not verdict.geometry_fault:  # with a wrong spacing, any organ may be small
            volumes = {name: region.ml for name, region in verdict.regions.items()}
            resected = find_resected_organs(
                probabilities=probabilities, volumes_ml=volumes, truncated=verdict.cut, atlas=self.atlas
            )
            if resected:
                verdict = assess(_remove_organs(labels, resected))
            for name in sorted(resected):
                verdict = _report_resection(verdict, name, volumes[name])
            unconfirmed -= resected
        for name in sorted(unconfirmed):
            sentence = f"The {name} {UNCONFIRMED}: it is less certain than the other large organs."
            verdict = _add_fault(verdict, sentence, {name: UNCONFIRMED})
        return verdict


def _load_compiled_network(bundle: Path, plan: Plan) -> tuple[Tiling, Network] | None:
    """Return `None` for a teacher, whose network is too slow on a CPU, and for a model without a compiled form."""
    compiled = Compiled.of(bundle, plan)
    if compiled and find_spec("openvino") and read_json(bundle / "configs" / "metadata.json")["name"] == "seg_small":
        return Tiling(**compiled.settings["tiling"]), runnable(bundle / GRAPH)
    return None


def _add_fault(verdict: Verdict, sentence: str, organ_faults: Mapping[str, str]) -> Verdict:
    """Put `sentence` first in the reason, after any geometry fault. A removed organ keeps its fault."""
    removals = {name: fault for name, fault in verdict.doubtful_organs.items() if fault == REMOVED}
    doubtful_organs = {**verdict.doubtful_organs, **organ_faults, **removals}
    sentences = (verdict.geometry_fault, sentence, verdict.reason.removeprefix(verdict.geometry_fault).strip())
    return replace(verdict, reason=" ".join(filter(None, sentences)), doubtful_organs=doubtful_organs)


def _report_resection(verdict: Verdict, name: str, volume_ml: float) -> Verdict:
    """A few voxels of an organ that is not expected inside the scan are listed, and leave the mask plausible."""
    if volume_ml < _NEGLIGIBLE_ML and name in verdict.outside_field_of_view:
        return _add_fault(verdict, "", {name: REMOVED})
    volume = f"about {volume_ml:.0f}" if volume_ml >= _NEGLIGIBLE_ML else f"under {_NEGLIGIBLE_ML}"
    sentence = (
        f"The {name} {MISSING}: a small, uncertain prediction of {volume} ml was removed from the mask; "
        "check whether the organ was resected or is atrophic."
    )
    verdict = replace(
        verdict,
        reason=verdict.reason.replace(f"The {name} {MISSING}.", ""),
        outside_field_of_view=verdict.outside_field_of_view - {name},
    )
    return _add_fault(verdict, sentence, {name: REMOVED})


def _remove_uncertain_organs(verdict: Verdict, names: set[str]) -> Verdict:
    """Return the verdict on a failed mask without the organs `names`. A known cause stays as its reason."""
    return replace(
        verdict,
        reason=verdict.reason if verdict.geometry_fault else NO_ABDOMEN,
        doubtful_organs={name: REMOVED for name in FLARE_IDS if name in names},
        cut=verdict.cut - names,
        regions={name: region for name, region in verdict.regions.items() if name not in names},
        cleaned=_remove_organs(verdict.cleaned, names),
    )


def _join_names(names: set[str]) -> str:
    """Name the major organs among `names`, or all of them if none is major."""
    *others, last = sorted(names & MAJOR or names, key=FLARE_IDS.__getitem__)
    return f"{', '.join(others)} and {last}" if others else last


def _remove_organs(labels: Scan, names: set[str]) -> Scan:
    return Scan(labels.array * ~np.isin(labels.array, [FLARE_IDS[name] for name in names]), labels.affine)


def _organ_confidence(labels: np.ndarray, confidence: np.ndarray) -> dict[str, float]:
    """Each organ's mean probability, from 255 × each voxel's."""
    return {
        ORGANS[label - 1].name: float(confidence[box][labels[box] == label].mean() / 255)
        for label, box in label_boxes(labels).items()
    }
