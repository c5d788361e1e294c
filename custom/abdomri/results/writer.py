"""Writing one run's masks and outcomes into an output directory, which other processes may be writing too."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tqdm import tqdm

from abdomri.anatomy.verdict import Verdict
from abdomri.datasets.case import Case
from abdomri.datasets.folders import Discovery
from abdomri.errors import InputError, SkippedInputError, input_error_behind
from abdomri.files import escape_undecodable
from abdomri.inference.outputs import mask_path, refuse_to_overwrite
from abdomri.results.naming import NAME_TAKEN_MESSAGE, generate_alternative_names
from abdomri.results.records import Record, RecordStore, Result, Status
from abdomri.results.registration import NameLookup, register_inputs
from abdomri.results.sources import InputPaths, ScanSource
from abdomri.results.superseded import SUPERSEDED, archive_result
from abdomri.results.tables import AMOUNT_COLUMNS, INPUTS, MODEL_COLUMN, format_measurements, write_tables
from abdomri.results.unknown_sources import build_unknown_record, is_format_1_result, is_other_anatomy
from abdomri.scans.io import write_mask
from abdomri.scans.scan import Scan

log = logging.getLogger(__name__)
_TABLE_INTERVAL_FACTOR = 50
"""During a run, the tables are next written after this multiple of their last write's duration, so time is linear."""


@dataclass(frozen=True)
class ScanOutput:
    """What a model made of one scan. An edited inference config may give no mask to save, or no verdict."""

    mask: Scan | None
    volumes_ml: dict[str, float]
    verdict: Verdict | None
    model_version: str
    is_ct: bool


@dataclass(frozen=True)
class RunSummary:
    counts: Counter[Status]
    errors: list[str]
    """One message for each failed input or write."""
    table: Path

    def __str__(self) -> str:
        statuses: list[Status] = ["segmented", "skipped", "failed"]
        counts = ", ".join(f"{self.counts[status]} {status}" for status in statuses)
        return escape_undecodable(f"{counts}; see {self.table}")


class ResultWriter:
    """Call `register`, then `save_result` or `record_error` for each case, then `finish`.

    Args:
        before_write: called with a scan's name before its mask is written.
        after_write: called with a scan's record once its mask and that record are written.
    """

    def __init__(
        self,
        output_directory: Path,
        *,
        before_write: Callable[[str], None] = lambda name: None,
        after_write: Callable[[Record], None] = lambda record: None,
    ) -> None:
        self.output_directory = output_directory
        self.records: dict[str, Record] = {}
        """The records of the registered cases, by the name that `register` returned."""
        self._before_write, self._after_write = before_write, after_write
        self._store, self._archive = RecordStore(output_directory), RecordStore(output_directory / SUPERSEDED)
        self._rejected: list[Record] = []
        self._errors: list[str] = []
        self._next_table_time = 0.0
        self._match_by_name = False

    def register(
        self,
        discovery: Discovery,
        input_paths: Sequence[Path],
        *,
        find_receipt_names: NameLookup = lambda source: (),
        match_by_name: bool = False,
    ) -> list[Case]:
        """Record every input, and return the cases under their names in this directory. See `register_inputs`."""
        paths, cases, self._match_by_name = InputPaths(input_paths), discovery.cases, match_by_name
        sources = list(map(paths.describe_case, tqdm(cases, desc="Comparing", unit="scan", disable=None, delay=1)))
        for rejected in discovery.rejected:
            source = paths.describe_path(rejected.path, rejected.volume, rejected.metadata)
            self._rejected.append(Record(None, source, rejected.status, rejected.reason))
            self._report(rejected.status, _format_prefix(rejected.path, rejected.volume) + rejected.reason)
        with self._store.lock():
            records = register_inputs(
                self._store,
                cases,
                sources,
                self._rejected,
                paths,
                find_receipt_names=find_receipt_names,
                match_by_name=match_by_name,
            )
        self.records = {str(record.name): record for record in records}
        return [case | {"name": name} for case, name in zip(cases, self.records, strict=True)]

    def check_writable(self, case: Case) -> None:
        refuse_to_overwrite(case, output_dir=self.output_directory)

    def save_result(self, case: Case, output: ScanOutput) -> None:
        cells = {}
        if output.verdict:
            cells = format_measurements(output.volumes_ml, output.verdict) | {MODEL_COLUMN: output.model_version}
        source = self.records[case["name"]].source
        source = _label_ct(source) if output.is_ct else source
        result = Result(source, cells)
        with self._store.lock():
            name = self._protect_earlier_result(case, output.mask, result)
            if output.mask:
                self._before_write(name)
                write_mask(mask_path(self.output_directory, name), output.mask, source=Path(case["image"]))
            self._store.write_record(record := Record(name, source, "segmented", result=result))
            self.records[case["name"]] = record
            self._after_write(record)
        if source and source.metadata.get("modality") == "CT":
            log.warning("%s: is a CT, and the model is trained for MR", name)
        if output.verdict and output.verdict.doubtful:
            log.warning("%s: the mask is doubtful. %s", name, output.verdict.reason)
        self._refresh_tables()

    def record_error(self, case: Case, error: Exception) -> None:
        """Record the case as failed, or as skipped for a `SkippedInputError`. An earlier result of it is kept."""
        status: Status = "skipped" if isinstance(input_error_behind(error), SkippedInputError) else "failed"
        self.set_status(case, status, error)
        self._refresh_tables()

    def set_status(self, case: Case, status: Status, error: Exception | None = None) -> None:
        """Record the case's status, with `error` as its reason. The error is also reported."""
        name, reason = case["name"], ""
        if error:
            prefix = _format_prefix(case["image"], case.get("volume"))
            reason = _describe_error(error).removeprefix(prefix).removeprefix(f"{case['image']}: ")
            self._report(status, prefix + reason)
        if (record := replace(self.records[name], status=status, reason=reason)) != self.records[name]:
            self.records[name] = record
            try:
                with self._store.lock():
                    current = self._store.read_record(str(record.name)) or record
                    self._store.write_record(replace(current, status=status, reason=reason))
            except OSError as write_error:
                self._errors.append(f"{case['image']}: its record cannot be written ({write_error})")

    def finish(self) -> RunSummary:
        """Write the tables, and return the outcome of this run's inputs."""
        for store in (self._store, self._archive):
            try:
                if store.directory.is_dir():
                    with store.lock():
                        write_tables(store)
            except OSError as error:
                self._errors.append(f"{store.output_directory}: a table cannot be written ({error})")
        counts = Counter(record.status for record in [*self.records.values(), *self._rejected])
        if not (counts["segmented"] or self._errors):
            self._errors.append("no input is an anatomical scan, so no mask was written")
        return RunSummary(counts, list(map(escape_undecodable, self._errors)), self.output_directory / INPUTS)

    def _protect_earlier_result(self, case: Case, mask: Scan | None, result: Result) -> str:
        """Return the name under which to save `result`, after archiving an earlier result that it would replace.

        A mask of unknown source was matched by its name and grid alone. If `mask` contradicts that, it stays.
        """
        name = case["name"]
        previous = self._store.read_record(name)
        if not (previous and previous.result):
            return name
        is_tentative = previous.result.source is None and not self._match_by_name
        if is_tentative and mask and is_other_anatomy(mask, mask_path(self.output_directory, name)):
            self._store.write_record(build_unknown_record(name, previous.result))
            new_name = next(filter(self._is_unused, generate_alternative_names(name, Path(case["image"]))))
            self.records[name] = Record(new_name, result.source, "pending")
            self._store.write_record(self.records[name])
            log.warning(NAME_TAKEN_MESSAGE, case["image"], name, "an earlier scan", new_name)
            return new_name
        if _must_archive(previous.result, result):
            archive_result(self._archive, self.output_directory, name, previous.result)
        return name

    def _is_unused(self, name: str) -> bool:
        return not (self._store.read_record(name) or mask_path(self.output_directory, name).exists())

    def _report(self, status: Status, message: str) -> None:
        if status == "skipped":
            log.info("Skipped %s", message)
        else:
            self._errors.append(message)

    def _refresh_tables(self) -> None:
        if time.monotonic() >= self._next_table_time:
            with suppress(OSError), self._store.lock():  # `finish` reports an error that persists
                start_time = time.monotonic()
                try:
                    write_tables(self._store)
                finally:
                    self._next_table_time = start_time + _TABLE_INTERVAL_FACTOR * (time.monotonic() - start_time)


def _label_ct(source: ScanSource | None) -> ScanSource | None:
    """Return the source with the modality CT, unless its header states one."""
    return source and replace(source, metadata={"modality": "CT"} | source.metadata)


def _must_archive(old: Result, new: Result) -> bool:
    """Return whether `new` would replace different volumes, which are of format 1 or may be of other content."""
    if old.source and new.source and old.source.content == new.source.content and not is_format_1_result(old):
        return False
    return not old.cells or any(old.cells.get(column) != new.cells.get(column) for column in AMOUNT_COLUMNS)


def _describe_error(error: Exception) -> str:
    cause: BaseException = input_error_behind(error) or error
    while not isinstance(cause, InputError) and cause.__cause__:
        cause = cause.__cause__
    message = " ".join(str(cause).splitlines())
    return message if isinstance(cause, InputError) else f"raised {type(cause).__name__}: {message}"


def _format_prefix(path: Path | str, volume: str | None) -> str:
    return f"{path}: {volume}: " if volume else f"{path}: "
