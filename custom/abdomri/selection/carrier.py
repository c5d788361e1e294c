"""The stage that propagates labels between each patient's scans."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from abdomri import __version__
from abdomri.bundle import ranks
from abdomri.bundle.deadline import Deadline
from abdomri.bundle.device import scan_workers
from abdomri.bundle.scanwise import scanwise
from abdomri.datasets.case import Case, identity
from abdomri.datasets.datalist import DATALIST, read_datalist, write_datalist
from abdomri.datasets.folders import Folders, as_paths, unlabelled_cases
from abdomri.datasets.labels import build_label_table, organs_in, read_organs
from abdomri.errors import InputError
from abdomri.files import read_csv, write_csv
from abdomri.receipts import Receipts
from abdomri.scans import nifti
from abdomri.scans.io import is_our_mask, read_image, write_mask
from abdomri.selection import selector
from abdomri.selection.carrying import LabelledScan, carry
from abdomri.selection.fusion import LabelFusion
from abdomri.selection.patients import Patients
from abdomri.selection.refinement import refine_patient_labels

log = logging.getLogger(__name__)
TABLE = "carrying.csv"
_SEPARATOR = "; "


class Outcome(NamedTuple):
    """A row of `carrying.csv`: what one source did for one scan."""

    scan: str
    source: str
    measure: float | None
    """The edge agreement for a scan that was not kept, and the pair Dice for one that was."""
    used: bool
    reason: str
    kept: bool = False
    """Whether selection kept the scan's own pseudo-label."""
    dropped_organs: str = ""


class Carrier:
    """Give each scan that was not kept the labels of its patient's best one, and correct the kept ones by `fusion`.

    It writes to `output_dir` the new files, `carrying.csv` and, last, a datalist of the kept and the added cases.
    Work is repeated only if its inputs have changed. A pseudo-label that was edited is a source, but is not changed.
    """

    def __init__(
        self,
        *,
        dataset_dir: Folders,
        selection_dir: Path | str,
        output_dir: Path | str,
        patient_pattern: str | None,
        min_agreement: float,
        deadline: Deadline,
        fusion: LabelFusion | None = None,
    ) -> None:
        self.dataset_dir = dataset_dir
        self.selection_dir, self.output_dir = as_paths([selection_dir, output_dir])
        self.patients = None if patient_pattern is None else Patients(patient_pattern)
        self.min_agreement = min_agreement
        self.fusion = fusion
        self.receipts = Receipts(self.output_dir, after_work=deadline.check)

    def run(self) -> None:
        if self.output_dir.resolve() in (path.resolve() for path in (self.selection_dir, *as_paths(self.dataset_dir))):
            raise InputError(f"{self.output_dir}: holds the selection or the scans; choose another output folder")
        kept = read_datalist(self.selection_dir / DATALIST)
        tasks = self._list_tasks(kept)
        ranks.by_first(lambda: (self.output_dir / DATALIST).unlink(missing_ok=True))
        results = scanwise(lambda task: task(), tasks, title="Propagating labels", workers=scan_workers())
        ranks.by_first(lambda: self._write_results(kept, [outcome for outcomes in results for outcome in outcomes]))

    def _list_tasks(self, kept: Sequence[Case]) -> list[Callable[[], list[Outcome]]]:
        """Return one task for each scan that was not kept, and one for each patient with several kept scans."""
        if not (self.patients and any(map(self.patients.of, kept))):
            return []
        scores = self._read_scores()
        pairs = self.patients.pairs(unlabelled_cases(self.dataset_dir, skip=self.output_dir), kept, scores)
        tasks: list[Callable[[], list[Outcome]]] = [partial(self._resume_pair, *pair) for pair in pairs]
        if self.fusion:
            groups = self.patients.group_cases(kept, scores).values()
            tasks += [partial(self._resume_patient, cases, self.fusion) for cases in groups if len(cases) > 1]
        return tasks

    def _read_scores(self) -> dict[str, float]:
        table = self.selection_dir / selector.TABLE
        try:
            return {row["scan"]: float(row.get("score") or 0) for row in read_csv(table)}
        except (OSError, KeyError, ValueError) as error:
            raise InputError(f"{table}: cannot be read as a table of scans and scores ({error})") from None

    def _write_results(self, kept: Sequence[Case], outcomes: Sequence[Outcome]) -> None:
        selected = {case["name"]: case for case in kept}
        changed = {outcome.scan: self._build_case(outcome, selected) for outcome in outcomes if outcome.used}
        write_csv(self.output_dir / TABLE, Outcome._fields, outcomes)
        write_datalist(self.output_dir / DATALIST, list((selected | changed).values()))
        if outcomes:
            counts = len(changed.keys() & selected.keys()), len(changed.keys() - selected.keys())
            log.info("Corrected %d kept pseudo-labels and labelled %d more scans: %s", *counts, self.output_dir / TABLE)

    def _build_case(self, outcome: Outcome, selected: dict[str, Case]) -> Case:
        name = outcome.scan
        if outcome.kept:
            case, dropped_organs = selected[name], outcome.dropped_organs.split(_SEPARATOR)
            organ_names = [organ for organ in organs_in([case]) if organ not in dropped_organs]
        else:
            case = Case(name=name, image=str(self._get_image_path(name)))
            organ_names = organs_in([selected[outcome.source]])
        return case | {"label": str(self._get_label_path(name)), "labels": build_label_table(organ_names)}

    def _get_image_path(self, name: str) -> Path:
        return self.output_dir / "images" / f"{name}_0000.nii.gz"

    def _get_label_path(self, name: str) -> Path:
        return self.output_dir / "labels" / f"{name}.nii.gz"

    def _resume_pair(self, source: Case, target: Case) -> list[Outcome]:
        build_outcome = partial(Outcome, target["name"], source["name"])
        try:
            return self._compute_once(
                [source], [target], self.min_agreement, lambda: [build_outcome(*self._label_target(source, target))]
            )
        except InputError as error:
            log.warning("Left out %s", error)
            return [build_outcome(None, False, str(error))]

    def _resume_patient(self, cases: Sequence[Case], fusion: LabelFusion) -> list[Outcome]:
        try:
            return self._compute_once([], cases, asdict(fusion), partial(self._refine_patient, cases, fusion))
        except InputError as error:
            log.warning("The pseudo-labels of one patient were not corrected: %s", error)
            return [Outcome(case["name"], "", None, False, str(error), kept=True) for case in cases]

    def _compute_once(
        self, sources: Sequence[Case], targets: Sequence[Case], settings: object, work: Callable[[], list[Outcome]]
    ) -> list[Outcome]:
        """Return the cached result of `work`, unless the inputs, `settings` or the targets' output files changed."""
        names = [target["name"] for target in targets]

        def compute_cache_key() -> list[object]:
            outputs = [
                Case(name=n, image=str(self._get_image_path(n)), label=str(self._get_label_path(n))) for n in names
            ]
            inputs = [[case["name"], identity(case)] for case in (*sources, *targets)]
            return [__version__, settings, inputs, *map(identity, outputs)]

        def replace_outputs() -> list[Outcome]:
            for name in names:
                self._get_image_path(name).unlink(missing_ok=True)
                self._get_label_path(name).unlink(missing_ok=True)
            return work()

        return [Outcome(*row) for row in self.receipts.once(names[0], compute_cache_key, replace_outputs)]

    def _label_target(self, source: Case, target: Case) -> tuple[float | None, bool, str]:
        """Write the target's image and label if the scans agree, and return the measure, that decision and why."""
        carried = carry(_read_labelled_scan(source), read_image(Path(target["image"]), target.get("volume")))
        if carried is None:
            return None, False, "the scans do not overlap"
        measure = round(carried.agreement, 3)
        if carried.flipped_agreement > max(measure, self.min_agreement):
            return measure, False, "one of the two scans is stored head to foot against its header"
        if measure < self.min_agreement:
            causes = "movement, little overlap or another patient"
            return measure, False, f"edges agree by under {self.min_agreement}: {causes}"
        nifti.write(image_path := self._get_image_path(target["name"]), carried.image)
        write_mask(self._get_label_path(target["name"]), carried.labels, source=image_path)
        return measure, True, f"edges agree by at least {self.min_agreement}"

    def _refine_patient(self, cases: Sequence[Case], fusion: LabelFusion) -> list[Outcome]:
        outcomes = []
        refinements = refine_patient_labels(list(map(_read_labelled_scan, cases)), fusion)
        for case, (source_dice, fused) in zip(cases, refinements, strict=True):
            name = case["name"]
            if not is_our_mask(Path(case["label"]), unedited=True):
                outcomes.append(Outcome(name, "", None, False, "its label was edited, and is not changed", kept=True))
                continue
            if fused:
                write_mask(self._get_label_path(name), fused.labels, source=Path(case["image"]))
            for index, dice in source_dice.items():
                used = dice >= fusion.min_pair_dice
                reason = f"labels agree by a Dice of {'at least' if used else 'under'} {fusion.min_pair_dice}"
                dropped_organs = _SEPARATOR.join(fused.dropped_organs) if fused and used else ""
                outcomes.append(Outcome(name, cases[index]["name"], dice, used, reason, True, dropped_organs))
        return outcomes


def _read_labelled_scan(case: Case) -> LabelledScan:
    image = read_image(Path(case["image"]), case.get("volume"))
    labels = read_organs(Path(case["label"]), case.get("labels"), on=image.grid, keep_ignored=True)
    return LabelledScan.from_image(image, labels, organs_in([case]))
