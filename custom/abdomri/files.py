"""Writing files so that a reader finds the whole file or none."""

import csv
import io
import json
import os
import shutil
import threading
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from abdomri.errors import InputError

_PARTIAL = ".partial"
_PARTIAL_NAME_CHARACTERS = 48
"""Of the final name's end. At 4 bytes each and with the prefix, they fit in a file name of 255 bytes."""


def as_path(path: object) -> Path:
    """As a config gives it: MONAI's command line reads the folder `2024` as a number."""
    return Path(os.path.expanduser(str(path)))  # noqa: PTH111  # `~x.nii` is a file


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a hidden path with the same ending as `path`, which becomes `path` if the block succeeds.

    The block makes a file or a folder there.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    name = path.name
    if len(name) > _PARTIAL_NAME_CHARACTERS:
        name = f"{zlib.crc32(os.fsencode(name)):08x}{name[-_PARTIAL_NAME_CHARACTERS:]}"
    partial = path.with_name(f"{_PARTIAL}{os.getpid()}.{threading.get_native_id()}-{name}")
    try:
        yield partial
        if partial.is_file():
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
        partial.replace(path)
    except (OSError, RuntimeError) as error:  # a write's error names no file, and PyTorch buries it under its own
        cause = error.__context__ if isinstance(error, RuntimeError) else error
        if isinstance(cause, OSError) and cause.errno and not cause.filename:
            raise OSError(cause.errno, cause.strerror, str(path)) from None
        raise
    finally:
        _remove(partial)


def scratch(folder: Path) -> TemporaryDirectory[str]:
    """A folder in `folder` that goes afterwards, or else with `remove_partials`."""
    return TemporaryDirectory(prefix=f"{_PARTIAL}{os.getpid()}.0-", dir=folder, ignore_cleanup_errors=True)


def remove_partials(folder: Path) -> None:
    """What killed processes left of their files, in or below a `folder` that no other process writes in."""
    for partial in list(folder.rglob(f"{_PARTIAL}[0-9]*.[0-9]*-*")):
        _remove(partial)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic(path) as partial:
        partial.write_text(text, encoding="utf-8", errors="replace")


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be read as JSON ({error})") from error


def read_versioned(path: Path, known_format: int) -> dict[str, Any]:
    """A JSON file of ours that states its `format`."""
    content = read_json(path)
    if not (isinstance(content, dict) and isinstance(content.get("format"), int)):
        raise InputError(f"{path}: is not a file of abdomri's: it states no format")
    if content["format"] > known_format:
        raise InputError(f"{path}: was written by a later abdomri; upgrade to use it")
    return content


def write_json(path: Path, content: Any) -> None:
    write_text(path, json.dumps(content, indent=2, default=os.fspath) + "\n")


def as_text(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    return f"'{text}" if text.startswith(tuple("=+-@\t\r")) else text


def escape_undecodable(text: str) -> str:
    r"""Return `text` with each byte of a file name that is not UTF-8 as an escape, such as `\xfc`."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def format_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def format_cell(value: object) -> object:
        return as_text(value) if isinstance(value, str) else value

    csv.writer(text := io.StringIO()).writerows(chain([header], (map(format_cell, row) for row in rows)))
    return escape_undecodable(text.getvalue())


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with atomic(path) as partial:
        partial.write_bytes(format_csv(header, rows).encode())


def read_csv(path: Path) -> Iterator[dict[str, str]]:
    """The rows of what `write_csv` wrote, with their text as it was given."""
    with path.open(newline="", encoding="utf-8-sig", errors="replace") as file:
        for row in csv.DictReader(file, restval="", restkey=""):
            yield {key: _as_given(cell) for key, cell in row.items() if key}


def _as_given(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell
