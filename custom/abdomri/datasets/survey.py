"""Checking folders whose roles are not given."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from abdomri.datasets.amos import amos_modality
from abdomri.datasets.check import Finding, Report, Role, examine_all
from abdomri.datasets.datalist import read_datalist
from abdomri.datasets.folders import all_label_folders, datalist_at, images_beside, paired_cases, unlabelled_cases
from abdomri.errors import InputError
from abdomri.files import read_json

_CT_WORD = re.compile(r"(?<![a-z])(n?ce?)?cta?s?(?![a-z])", re.IGNORECASE)


def survey(folders: Sequence[Path]) -> tuple[Report, list[str]]:
    """A report on the folders, and the problems that kept some from being read at all."""
    report, problems = Report({"ct": [], "mr": [], "val": [], "corrected": []}), []
    for root in folders:
        try:
            for role, findings in _datasets_in(root):
                for finding in findings:
                    is_amos_mr = role == "ct" and amos_modality(finding.case) == "MR" and not finding.in_hounsfield
                    report.findings["val" if is_amos_mr else role].append(finding)
        except InputError as error:
            problems.append(str(error))
    return report, problems


def _datasets_in(root: Path) -> Iterator[tuple[Role, list[Finding]]]:
    """Unlabelled scans are taken for MRs, except a labelled dataset's own test images."""
    if datalist := datalist_at(root):
        findings = examine_all(read_datalist(datalist, ("training", "validation", "testing", "test")))
        is_labelled = any("label" in found.case for found in findings)
        yield ("ct" if _are_cts(findings) else "val") if is_labelled else "mr", findings
        return
    taken = set()
    for folder in all_label_folders(root):
        findings = examine_all(paired_cases(images_beside(folder)))
        taken |= {
            Path(os.path.normpath(images.absolute()))
            for images in (images_beside(folder), folder.with_name("imagesTs"))
        }
        yield _infer_role(findings, folder), findings
    yield "mr", examine_all([c for c in unlabelled_cases(root) if taken.isdisjoint(Path(c["image"]).parents)])


def _infer_role(findings: list[Finding], label_directory: Path) -> Role:
    """A dataset is CT by its intensities, its `dataset.json` or, if that declares no modality, its directory's name."""
    root = label_directory.absolute().parent
    content = read_json(root / "dataset.json") if (root / "dataset.json").is_file() else {}
    declared = content.get("channel_names") or content.get("modality") if isinstance(content, dict) else None
    if _are_cts(findings) or _CT_WORD.search(str(declared or "")):
        return "ct"
    if declared or label_directory.name.endswith(("Va", "Val", "Ts")):
        return "val"
    is_offset = 2 * sum(finding.looks_like_offset_ct for finding in findings) > len(findings)
    return "ct" if is_offset or _CT_WORD.search(root.name) else "corrected"


def _are_cts(findings: list[Finding]) -> bool:
    return 2 * sum(finding.in_hounsfield for finding in findings) > len(findings)
