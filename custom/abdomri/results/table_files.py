"""Replacing a derived table without overwriting a user's edits."""

import hashlib
import itertools
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from abdomri.files import atomic, format_csv, write_text
from abdomri.results.records import RecordStore

log = logging.getLogger(__name__)


def replace_table(store: RecordStore, filename: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Write a table. An existing file that is not byte for byte what was written there is renamed first."""
    path, content = store.output_directory / filename, format_csv(columns, rows).encode()
    old_checksum, new_checksum = _read_checksum(path), _compute_checksum(content)
    checksum_path = _get_checksum_path(store, filename)
    known_checksums = checksum_path.read_text("ascii", "replace").split() if checksum_path.exists() else []
    if old_checksum not in (*known_checksums, new_checksum) and os.path.lexists(path):
        log.warning("%s: was edited, or not written by abdomri; renamed to %s", path, _set_aside(path).name)
        old_checksum = None
    if old_checksum != new_checksum or new_checksum not in known_checksums:
        # Both are accepted, since the process may be killed between the two writes.
        write_text(checksum_path, " ".join(filter(None, [old_checksum, new_checksum])))
        with atomic(path) as partial:
            partial.write_bytes(content)


def is_tracked(store: RecordStore, filename: str) -> bool:
    """Return whether the table has ever been derived from the store's records."""
    return _get_checksum_path(store, filename).exists()


def mark_replaceable(store: RecordStore, filename: str, content: bytes) -> None:
    """Let `replace_table` overwrite the table if it has this `content`."""
    write_text(_get_checksum_path(store, filename), _compute_checksum(content))


def _get_checksum_path(store: RecordStore, filename: str) -> Path:
    return store.directory / f"{filename}.sha256"


def _compute_checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_checksum(path: Path) -> str | None:
    with suppress(OSError):
        return _compute_checksum(path.read_bytes())
    return None


def _set_aside(path: Path) -> Path:
    candidates = (path.with_stem(f"{path.stem}.edited_{number}") for number in itertools.count(1))
    return path.rename(next(candidate for candidate in candidates if not os.path.lexists(candidate)))
