"""Describing where a scan came from, and what it contained."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from abdomri.datasets.case import Case, identity, with_checksums


@dataclass(frozen=True)
class ScanSource:
    location: str
    """The absolute path of the file or DICOM directory, with the symbolic links in its parents resolved."""
    volume: str | None
    """See `Case.volume`."""
    content: str | None
    """The case's `identity`. `None` if its files were not read, or cannot be."""
    input_directory: str
    relative_path: str
    """The path as it was found, relative to `input_directory`."""
    metadata: dict[str, str]
    """See `Case.metadata`."""

    @property
    def address(self) -> tuple[str, str | None]:
        """The location, and the volume there. A DICOM `source_id` tells apart two discs with one mount point."""
        return self.location, self.metadata.get("source_id") or self.volume


class InputPaths:
    """The files, directories and datalists that a run was given."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = {_make_absolute(path) for path in paths}
        self._locations = set(map(_resolve_parent, self._paths)) | {path.resolve() for path in self._paths}
        self._base_directories = {path if path.is_dir() else path.parent for path in self._paths}

    def contains(self, location: str) -> bool:
        return not self._locations.isdisjoint([Path(location), *Path(location).parents])

    def describe_case(self, case: Case) -> ScanSource:
        content = compute_content_id(case)
        return self.describe_path(Path(case["image"]), case.get("volume"), case.get("metadata", {}), content)

    def describe_path(
        self, path: Path, volume: str | None, metadata: Mapping[str, str], content: str | None = None
    ) -> ScanSource:
        """A path that is itself an input, or that a datalist names outside its directory, is relative to its parent."""
        path = _make_absolute(path)
        base = next((parent for parent in reversed(path.parents) if parent in self._base_directories), path.parent)
        relative_path = path.relative_to(base).as_posix()
        return ScanSource(str(_resolve_parent(path)), volume, content, str(base), relative_path, dict(metadata))


def compute_content_id(case: Case) -> str | None:
    """Return the case's `identity`, or `None` if its files cannot be read."""
    case = with_checksums(case)
    return identity(case) if case.get("checksums") else None


def _make_absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100  # unlike `resolve`, it keeps the names of symbolic links


def _resolve_parent(path: Path) -> Path:
    return path.parent.resolve() / path.name
