"""Telling whether files and values have changed, by their content and not by their place or time."""

import hashlib
import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any


def digest(value: Any) -> str:
    """A short name for anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, default=os.fspath, sort_keys=True).encode()).hexdigest()[:24]


def stamp(file: Path) -> tuple[int, ...]:
    """It changes whenever the file does, and also when the file is copied."""
    status = file.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def checksum(file: Path) -> str:
    """SHA-256. A process reads a file again only if its stamp has changed."""
    return _checksum(os.fspath(file), stamp(file))


@lru_cache(maxsize=2**15)
def _checksum(path: str, _stamp: tuple[int, ...]) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
