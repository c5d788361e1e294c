"""Keeping a result before its name goes to a scan with other content."""

import logging
import shutil
from pathlib import Path

from abdomri.checksums import digest
from abdomri.files import atomic
from abdomri.results.naming import truncate_name
from abdomri.results.records import Record, RecordStore, Result
from abdomri.results.unknown_sources import is_format_1_result

log = logging.getLogger(__name__)
SUPERSEDED = "superseded"
_SUFFIXES = (".nii.gz", ".seg.dcm", ".png")


def archive_result(archive: RecordStore, output_directory: Path, name: str, result: Result) -> None:
    """Copy the mask `name`, its companions and its row into `archive`, under a name that depends on the result."""
    source = result.source
    archived_name = truncate_name(name, f"_{digest([source and source.content, result.cells])[:8]}")
    with archive.lock():
        for suffix in _SUFFIXES:
            original, copy = output_directory / (name + suffix), archive.output_directory / (archived_name + suffix)
            if original.is_file() and not copy.exists():
                with atomic(copy) as partial:
                    shutil.copyfile(original, partial)
        archive.write_record(Record(archived_name, source, "segmented", result=result))
    cause = "a scan with other content" if source else "an unrecorded source"
    if is_format_1_result(result):
        cause = "release 0.1.0"
    log.warning("%s: its earlier result, of %s, is kept as %s/%s.nii.gz", name, cause, SUPERSEDED, archived_name)
