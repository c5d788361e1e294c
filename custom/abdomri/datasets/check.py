"""Reading every scan once before a training, to say what was found and all that is wrong."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
from tqdm import tqdm

from abdomri.datasets.anatomy import objections, subsample_labels, validate_label_anatomy
from abdomri.datasets.case import Case
from abdomri.datasets.label_names import describe_unrecognized_names
from abdomri.datasets.label_tables import find_unrecognized_names
from abdomri.datasets.labels import labelled_organs, read_organs
from abdomri.errors import InputError
from abdomri.organs import CLASSES, ORGANS
from abdomri.parallel import ahead
from abdomri.scans.cropping import around_body
from abdomri.scans.intensity import sample
from abdomri.scans.io import read_image
from abdomri.scans.modality import is_ct, is_in_hounsfield_units
from abdomri.scans.scan import Scan

Role = Literal["ct", "mr", "val", "corrected"]
_MIN_UNNAMED_IDS = 10
_MIN_CONFIRMING_RELATIONS = 3
TITLES = {"ct": "labelled CT", "mr": "unlabelled MR", "val": "labelled MR", "corrected": "corrected MR"}


@dataclass
class Finding:
    case: Case
    problems: list[str] = field(default_factory=list)
    spacing: list[float] | None = None
    """`None` if the image cannot be read."""
    voxels: int = 0
    body_mm: list[float] = field(default_factory=list)
    """The extent of the box around the patient, along x, y and z."""
    labelled_mm: float = 0
    """The height of the slices that have a label."""
    fingerprint: str = ""
    """The same for the same voxels, in any format and axis order."""
    in_hounsfield: bool = False
    looks_like_ct: bool = False
    looks_like_offset_ct: bool = False
    """Whether it seems to hold Hounsfield units plus 1024, as a CT does whose rescale intercept was lost."""
    millilitres: dict[str, float] = field(default_factory=dict)
    has_confirmed_ids: bool = False
    """Whether the label has enough organs for their relative positions to confirm its ids."""


def examine(case: Case) -> Finding:
    finding = Finding(case)
    try:
        scan = read_image(Path(case["image"]), case.get("volume"))
        finding.spacing = scan.canonical().grid.spacing.tolist()
        finding.voxels = scan.array.size
        finding.body_mm = around_body(scan, margin_mm=10).canonical().grid.extent.tolist()
        finding.fingerprint = hashlib.sha256(sample(scan).tobytes()).hexdigest()
        finding.in_hounsfield, finding.looks_like_ct = is_in_hounsfield_units(scan), is_ct(scan)
        finding.looks_like_offset_ct = _has_offset_soft_tissue_peak(scan)
        if "label" in case:
            labels = read_organs(Path(case["label"]), case.get("labels"), on=scan.grid)
            validate_label_anatomy(labels, case["label"], has_names="labels" in case)
            violations, relation_count = objections(subsample_labels(labels))
            finding.has_confirmed_ids = not violations and relation_count >= _MIN_CONFIRMING_RELATIONS
            upright = labels.canonical()
            finding.labelled_mm = float(upright.array.any(axis=(0, 1)).sum() * upright.grid.spacing[2])
            counts = np.bincount(labels.array[labels.array > 0], minlength=CLASSES)
            millilitres = counts * abs(np.linalg.det(labels.affine)) / 1000
            finding.millilitres = {organ.name: millilitres[organ.id] for organ in labelled_organs(case.get("labels"))}
            if not counts.any():
                finding.problems.append(f"{case['label']}: is empty: it has none of the 13 organs")
    except InputError as error:
        finding.problems.append(str(error))
    return finding


def _has_offset_soft_tissue_peak(scan: Scan) -> bool:
    """Return whether nearly all of the body lies between -200 and 300 HU, once 1024 is subtracted."""
    body = (voxels := sample(scan))[voxels > 300]
    return body.size > 0.1 * voxels.size and bool(np.mean((body > 824) & (body < 1324)) > 0.8)


def examine_all(cases: Sequence[Case]) -> list[Finding]:
    findings = ahead(examine, cases, min(4, os.cpu_count() or 1))
    return [found.result() for found in tqdm(findings, total=len(cases), desc="Checking", unit="scan", disable=None)]


@dataclass
class Report:
    findings: dict[Role, list[Finding]]

    @property
    def unreadable_mrs(self) -> list[Finding]:
        """These are left out of a training instead of stopping it."""
        return [finding for finding in self.findings.get("mr", []) if finding.spacing is None]

    def problems(self) -> list[str]:
        """All that should stop a training."""
        problems = []
        training = {
            finding.fingerprint: finding.case for role in ("ct", "mr") for finding in self.findings.get(role, [])
        }
        for role, findings in self.findings.items():
            for finding in findings:
                image, readable = finding.case["image"], finding.spacing is not None
                if readable or role != "mr":
                    problems += finding.problems
                if role != "mr" and "label" not in finding.case:
                    problems.append(f"{image}: has no label")
                if role == "ct" and readable and not finding.in_hounsfield:
                    problems.append(f"{image}: is given as a CT, but its values are not in Hounsfield units (HU)")
                if role != "ct" and finding.looks_like_ct:
                    problems.append(f"{image}: is given as an MR, but looks like a CT in Hounsfield units")
                if role == "val" and readable and finding.fingerprint in training:
                    twin = training[finding.fingerprint]["image"]
                    problems.append(f"{image}: is a validation scan, but is also the training scan {twin}")
        return problems + self._too_few_unnamed_ids()

    def _too_few_unnamed_ids(self) -> list[str]:
        """CT labels without names claim all 13 organs. Corrections may have fewer if the anatomy confirms them."""
        seen: dict[Path, set[str]] = defaultdict(set)
        corrections = self.findings.get("corrected", [])
        for finding in self.findings.get("ct", []) + corrections:
            if finding.millilitres and "labels" not in finding.case:
                seen[Path(finding.case["label"]).parent] |= {name for name, ml in finding.millilitres.items() if ml}
        confirmed = {Path(finding.case["label"]).parent for finding in corrections if finding.has_confirmed_ids}
        return [
            f"{folder}: its ids have no names, and only {len(organs)} of FLARE's 13 occur; name them under `labels` "
            "in dataset.json"
            for folder, organs in seen.items()
            if len(organs) < _MIN_UNNAMED_IDS and folder not in confirmed
        ]

    def __str__(self) -> str:
        return "\n".join(line for role, found in self.findings.items() if found for line in _summary(role, found))


def _summary(role: Role, findings: list[Finding]) -> list[str]:
    lines = [f"{len(findings)} {TITLES[role]} scan{'s' * (len(findings) != 1)}"]
    if spacings := [finding.spacing for finding in findings if finding.spacing is not None]:
        ranges = (f"{min(mm):.2f} to {max(mm):.2f}" for mm in zip(*spacings, strict=True))
        lines.append(f"  spacing in x, y, z: {', '.join(ranges)} mm")
    volumes = defaultdict(list)
    for finding in findings:
        for name, millilitres in finding.millilitres.items():
            volumes[name].append(millilitres)
    for organ in ORGANS if volumes else ():
        present = [millilitres for millilitres in volumes[organ.name] if millilitres]
        found = f"in {len(present)}, median {np.median(present):.0f} ml" if present else "in none"
        lines.append(f"  {organ.name:20} {found if volumes[organ.name] else 'not labelled'}")
    if names := find_unrecognized_names(finding.case.get("labels") for finding in findings):
        lines.append(f"  {describe_unrecognized_names(names)}")
    return lines
