"""The output directory of `abdomri segment`: it skips the scans that are done, and adds companions to their masks."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from tqdm import tqdm

from abdomri import __version__
from abdomri.anatomy.atlas import ATLAS
from abdomri.checksums import checksum, digest
from abdomri.clinic.colour_tables import write_colour_tables
from abdomri.clinic.companions import COMPANIONS, Companion
from abdomri.datasets.case import Case
from abdomri.datasets.folders import Discovery
from abdomri.errors import InputError
from abdomri.files import as_path
from abdomri.inference.compiled import Compiled, config_checksum
from abdomri.inference.outputs import mask_path
from abdomri.models.plan import Plan
from abdomri.receipts import Receipts
from abdomri.results.misread_scans import is_misread_by_format_1
from abdomri.results.records import Record
from abdomri.results.sources import ScanSource
from abdomri.results.unknown_sources import compute_row_digest
from abdomri.results.writer import ResultWriter, RunSummary

_FORMAT_1_SHIPPED_MODEL = "1ccdc4bbaf212f8742e82c7d"
"""The `model_identity` of the model in release 0.1.0. Its receipts are the only record of its masks' sources."""


def model_identity(bundle: Path, plan: Plan) -> str:
    """The same for two models that give the same masks and verdicts, wherever they lie."""
    compiled, atlas = Compiled.of(bundle, plan), (bundle / ATLAS).is_file() and checksum(bundle / ATLAS)
    return digest([__version__, asdict(plan), config_checksum(bundle), compiled and asdict(compiled), atlas])


class MaskFolder:
    """For each scan its old companions are deleted, then its mask, its record and its receipt are written.

    So wherever a run is killed, no companion shows another mask, and no unfinished scan is skipped.
    """

    def __init__(self, path: Path, bundle: Path, plan: Plan) -> None:
        self.path = as_path(path)
        self.writer = ResultWriter(self.path, before_write=self._remove_companions, after_write=self._write_receipt)
        self._model = model_identity(bundle, plan)
        self._receipts = Receipts(self.path)
        self._cases: list[Case] = []

    def register_inputs(self, discovery: Discovery, input_path: Path, *, match_by_name: bool = False) -> list[Case]:
        """Record every input, and return the cases that lack an intact result of this model for their content."""
        self._cases = self.writer.register(
            discovery, [input_path], find_receipt_names=self._find_receipt_names, match_by_name=match_by_name
        )
        pending_cases = []
        for case in self._cases:
            if self._is_done(self.writer.records[case["name"]]):
                self.writer.set_status(case, "segmented")
            else:
                pending_cases.append(case)
        return pending_cases

    def add_companions(self, companions: Sequence[Companion]) -> None:
        """Write the companions that the segmented scans lack. One that fails is reported, and the mask is kept."""
        records = self.writer.records
        cases = [case for case in self._cases if records[case["name"]].status == "segmented"]
        for companion in companions:
            for case in tqdm(cases, desc=companion.title, unit="scan", disable=None):
                try:
                    companion.add(self.path, case | {"name": str(records[case["name"]].name)})
                except ModuleNotFoundError:  # of the installation, not of this scan
                    raise
                except Exception as error:
                    self.writer.set_status(case, "segmented", error)

    def finish(self) -> RunSummary:
        summary = self.writer.finish()
        try:
            if summary.counts["segmented"]:
                write_colour_tables(self.path)
        except OSError as error:
            summary.errors.append(str(error))
        return summary

    @cached_property
    def _names_by_origin(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name, entry in self._receipts.read_entries().items():
            names[entry.origin_digest].append(name)
        return names

    def _find_receipt_names(self, source: ScanSource) -> list[str]:
        origins = dict.fromkeys(digest([source.content, model]) for model in (self._model, _FORMAT_1_SHIPPED_MODEL))
        return [name for origin in origins for name in self._names_by_origin.get(origin, [])]

    def _remove_companions(self, name: str) -> None:
        for companion in COMPANIONS:
            companion.remove(self.path, name)

    def _write_receipt(self, record: Record) -> None:
        with suppress(OSError):  # without its receipt, the scan is only segmented again
            if receipt := self._compute_receipt(record):
                self._receipts.note(*receipt)

    def _is_done(self, record: Record) -> bool:
        with suppress(InputError, OSError):
            if receipt := self._compute_receipt(record):
                name, origin, state = receipt
                has_receipt = self._receipts.find(name, origin) == state
                return has_receipt and not is_misread_by_format_1(record, mask_path(self.path, name))
        return False

    def _compute_receipt(self, record: Record) -> tuple[str, list[str | None], dict[str, str]] | None:
        """Return the receipt's name, origin and result. A scan without a row has none, and so is never skipped."""
        if not (record.name and record.source and record.result and record.result.cells):
            return None
        mask_checksum = checksum(mask_path(self.path, record.name))
        state = {"mask": mask_checksum, "row": compute_row_digest(record.name, record.result.cells)}
        return record.name, [record.source.content, self._model], state
