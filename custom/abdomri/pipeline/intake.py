"""Checking a run's data, and listing it for the bundles. A scan that passed is not read again until it changes."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from abdomri import __version__
from abdomri.bundle import ranks
from abdomri.bundle.device import scan_workers
from abdomri.bundle.scanwise import scanwise
from abdomri.datasets.amos import only
from abdomri.datasets.case import Case, identity, with_checksums
from abdomri.datasets.check import Finding, Report, Role, examine
from abdomri.datasets.datalist import read_datalist, write_datalist
from abdomri.datasets.folders import paired_cases, unlabelled_cases
from abdomri.datasets.label_maps import find_label_maps
from abdomri.errors import InputError
from abdomri.files import write_text
from abdomri.pipeline.run import Made, Run, listed
from abdomri.pipeline.settings import Settings
from abdomri.receipts import Receipts
from abdomri.run_files import FOUND, LISTS

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Intake:
    lists: dict[Role, Made]
    findings: dict[Role, list[Finding]]
    """Of the listed scans."""
    left_out: list[str]
    """Why each unreadable MR is not in the list."""
    label_maps: Made | None = None


def site_cases(settings: Settings, *, skip: Path) -> dict[Role, list[Case]]:
    """No MR is looked for in `skip`."""
    return ranks.by_first(
        lambda: {
            "ct": only("CT", paired_cases(settings.ct, labels=settings.labels)),
            "mr": only("MR", unlabelled_cases(settings.mr, skip=skip)),
            "val": only("MR", paired_cases(settings.val, validation=True)),
        }
    )


def take_in(run: Run, cases: Mapping[Role, Sequence[Case]], label_map_directories: Sequence[Path] = ()) -> Intake:
    label_maps = _list_label_maps(run, label_map_directories) if label_map_directories else None
    paths = {role: run.out / LISTS / f"{role}.json" for role in cases}
    before = {
        role: {case["name"]: case for case in read_datalist(path)} if path.exists() else {}
        for role, path in paths.items()
    }
    report = Report(
        {role: _examined(run, own, before[role], paths[role].with_suffix("")) for role, own in cases.items()}
    )
    log.info("Found:\n%s", report)
    usable = {role: [finding for finding in found if finding.spacing] for role, found in report.findings.items()}
    left_out = [finding.problems[0] for finding in report.unreadable_mrs]
    if report.problems() or not all(found for role, found in usable.items() if role != "val"):
        raise InputError("\n".join(report.problems() + left_out) or "there is no scan to train on")
    if lost := [finding for finding in report.unreadable_mrs if finding.case["name"] in before["mr"]]:
        hint = "It could be read before. Mend it, or move it away to train again without it"
        raise InputError("\n".join(f"{finding.problems[0]}. {hint}" for finding in lost))
    for problem in left_out:
        log.warning("Leaving out %s", problem)

    def write() -> None:
        write_text(run.out / LISTS / FOUND, "\n".join([str(report), *(f"Left out {why}" for why in left_out)]))
        for role, path in paths.items():
            write_datalist(path, [finding.case for finding in usable[role]])

    ranks.by_first(write)
    contents = {role: {one.case["name"]: identity(one.case) for one in found} for role, found in usable.items()}
    return Intake({role: Made(path, contents[role]) for role, path in paths.items()}, usable, left_out, label_maps)


def _list_label_maps(run: Run, directories: Sequence[Path]) -> Made:
    """Their content is validated by the first stage, which composes CTs from them."""
    datalist = run.out / LISTS / "label_maps.json"
    ranks.by_first(lambda: write_datalist(datalist, find_label_maps(directories)))
    label_maps = Made(datalist, listed(datalist))
    log.info("Found %d label maps", len(label_maps.content))
    return label_maps


def _examined(run: Run, cases: Sequence[Case], before: Mapping[str, Case], folder: Path) -> list[Finding]:
    """By name, so that the order in which folders are given changes nothing."""
    known, receipts = {name: case.get("checksums", {}) for name, case in before.items()}, Receipts(folder)

    def examined(case: Case) -> Finding:
        case = with_checksums(case | {"checksums": known.get(case["name"], {})})
        origin = [__version__, identity(case)]
        if noted := receipts.find(case["name"], origin):
            return Finding(**noted | {"case": case})
        if not (finding := examine(case)).problems:
            receipts.note(case["name"], origin, asdict(finding) | {"case": None})
            run.deadline.check()
        return finding

    return scanwise(examined, sorted(cases, key=lambda case: case["name"]), title="Checking", workers=scan_workers())
