"""Cached listings of files, so that the scans in one directory share the work that is done per file."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from abdomri.checksums import checksum, digest, stamp


@dataclass(frozen=True, eq=False)
class Listing:
    """The visible files directly in the directory `path`, or the single file `path`.

    While the files are unchanged, `list_directory` returns the same object, which is therefore a cache key.
    """

    path: Path
    path_stamp: tuple[int, ...]
    stamps: dict[Path, tuple[int, ...]]
    """By file, in sorted order."""

    @cached_property
    def stamp_digest(self) -> str:
        return digest([self.path.name, *self.stamps.values()])

    @cached_property
    def content_digest(self) -> str:
        return digest([checksum(file) for file in self.stamps])


def list_directory(path: Path, *, refresh: bool = True) -> Listing:
    """List `path`, which may also be a single file.

    Args:
        path: a directory or a file.
        refresh: whether to stat every file. If false, an earlier listing is reused unless a file was added, removed
            or renamed, which takes constant time.
    """
    cache_entry, path_stamp = _get_cache_entry(os.fspath(path.absolute())), stamp(path)
    cached = cache_entry.get(path)
    if cached and cached.path_stamp == path_stamp and not refresh:
        return cached
    stamps = {}
    for file in sorted(file for file in path.iterdir() if not file.name.startswith(".")) if path.is_dir() else [path]:
        with suppress(FileNotFoundError):  # removed since it was listed
            if os.path.isfile(file):  # noqa: PTH113  # `Path.is_file` raises for some errors before Python 3.14
                stamps[file] = stamp(file)
    if not (cached and cached.path_stamp == path_stamp and cached.stamps == stamps):
        cached = cache_entry[path] = Listing(path, path_stamp, stamps)
    return cached


@lru_cache(maxsize=64)
def _get_cache_entry(_absolute_path: str) -> dict[Path, Listing]:
    return {}
