"""The per-scan records of an output directory, from which its tables are derived."""

import json
import logging
import unicodedata
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, Self

from filelock import FileLock

from abdomri.checksums import digest
from abdomri.errors import InputError
from abdomri.files import write_json
from abdomri.results.sources import ScanSource

log = logging.getLogger(__name__)
FORMAT = 2
RECORD_DIRECTORY = ".records"
Status = Literal["pending", "segmented", "skipped", "failed"]


@dataclass
class Result:
    """What is known of a mask on disk."""

    source: ScanSource | None
    """The scan as it was when it was segmented. `None` for a mask of format 1, which recorded no source."""
    cells: dict[str, str]
    """The measurements and the model version, by column of volumes.csv. Empty if the mask has no row."""


@dataclass
class Record:
    """One input, and the outcome of the last attempt to segment it."""

    name: str | None
    """The stem of its output files. `None` for an input that discovery rejected, and for a copy of another scan."""
    source: ScanSource | None
    """The scan that owns `name`, as it was last found. `None` for a mask that no scan has been matched to."""
    status: Status
    reason: str = ""
    result: Result | None = None
    """It outlasts a failed attempt, as the mask does."""

    @property
    def key(self) -> str:
        return get_record_key(self.name) if self.name else digest([self.source and self.source.address, self.reason])

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> Self:
        def parse_source(fields: dict[str, Any] | None) -> ScanSource | None:
            return ScanSource(**fields) if fields else None

        stored = content["result"]
        result = stored and Result(parse_source(stored["source"]), stored["cells"])
        return cls(content["name"], parse_source(content["source"]), content["status"], content["reason"], result)


def get_record_key(name: str) -> str:
    """Return the same key for names that a case-insensitive file system takes for one."""
    return digest(unicodedata.normalize("NFC", name).casefold())


class RecordStore:
    """One JSON file per record, in `output_directory/.records`. Hold `lock()` to read or write them."""

    def __init__(self, output_directory: Path) -> None:
        self.output_directory = output_directory
        self.directory = output_directory / RECORD_DIRECTORY

    def lock(self) -> FileLock:
        """Return a lock that excludes other threads and processes. The system releases it if its process dies."""
        self.directory.mkdir(parents=True, exist_ok=True)
        return FileLock(self.directory / "lock")

    def read_record(self, name: str) -> Record | None:
        path = self._get_path(get_record_key(name))
        return _read_record(path) if path.exists() else None

    def read_records(self) -> list[Record]:
        return [record for path in sorted(self.directory.glob("scan-*.json")) if (record := _read_record(path))]

    def write_record(self, record: Record) -> None:
        write_json(self._get_path(record.key), {"format": FORMAT, **asdict(record)})

    def delete_record(self, record: Record) -> None:
        self._get_path(record.key).unlink(missing_ok=True)

    def _get_path(self, key: str) -> Path:
        return self.directory / f"scan-{key}.json"


def _read_record(path: Path) -> Record | None:
    """Return `None` for a corrupt record, after renaming it. Its mask is then treated as one of unknown source."""
    content = path.read_bytes()
    try:
        fields = json.loads(content)
        if fields["format"] > FORMAT:
            raise InputError(f"{path}: has format {fields['format']}, written by a later abdomri; upgrade to use it")
        return Record.from_json(fields)
    except (ValueError, KeyError, TypeError):
        log.warning("%s: is not a valid record; renamed to %s", path, path.replace(path.with_suffix(".corrupt")).name)
        return None
