"""Finding the scans under a path, and giving each a name of its own."""

import logging
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from abdomri.errors import InputError, SkippedInputError
from abdomri.scans.content import LABEL_MAP_REASON
from abdomri.scans.io import SUFFIXES, has_suffix, is_label_file, is_our_mask, list_volume_keys, refuse_by_header
from abdomri.scans.sidecar import read_sidecar

if TYPE_CHECKING:
    from abdomri.scans.dicom_sources import DicomSourceFinder

log = logging.getLogger(__name__)
LABEL_FOLDER = re.compile(r"(.*_)?labels(Tr|Ts|Va|Val)?")
_NEVER_DICOM = (*SUFFIXES, ".zip", ".json", ".csv", ".txt", ".md", ".png", ".log", ".yaml", ".ctbl", ".bval", ".bvec")
_UNSUPPORTED_SUFFIXES = (
    *(".hdr", ".mgh", ".mgz", ".mnc", ".par", ".gipl"),
    *(".tar", ".tgz", ".7z", ".rar", ".iso", ".gz", ".bz2", ".xz", ".zst"),
)


@dataclass(frozen=True)
class RejectedInput:
    """A file, directory or DICOM volume that discovery found and that will not be segmented."""

    path: Path
    volume: str | None
    status: Literal["skipped", "failed"]
    """`skipped` if it is not an anatomical scan; `failed` if it may be one but cannot be read."""
    reason: str
    """A predicate without the path, such as "is a localizer"."""
    metadata: dict[str, str] = field(default_factory=dict, compare=False)
    """See `Case.metadata`."""

    def build_error(self) -> InputError:
        """Return the error that names the input and the reason."""
        error_class = SkippedInputError if self.status == "skipped" else InputError
        return error_class(": ".join(filter(None, [str(self.path), self.volume, self.reason])))


@dataclass(frozen=True)
class Source:
    """One volume: a file, or `volume` of a 4D file, a DICOM directory or a zip. Its outputs are called `name`."""

    path: Path
    name: str
    volume: str | None = None
    metadata: dict[str, str] = field(default_factory=dict, compare=False)
    """See `Case.metadata`."""
    rejection: RejectedInput | None = field(default=None, compare=False)
    is_auxiliary: bool = field(default=False, compare=False)
    """True for a rejected input that is not a volume, such as a localizer. It does not affect other sources' names."""


def reject_source(source: Source, error: InputError, *, is_auxiliary: bool = False) -> Source:
    """Return `source` with `error` as its rejection."""
    status: Literal["skipped", "failed"] = "skipped" if isinstance(error, SkippedInputError) else "failed"
    reason = str(error).removeprefix(f"{source.path}: ")
    rejection = RejectedInput(source.path, source.volume, status, reason, source.metadata)
    return replace(source, rejection=rejection, is_auxiliary=is_auxiliary)


def stem(path: Path) -> str:
    """The name without its format's ending; dots inside it stay."""
    ending = next((suffix for suffix in (*SUFFIXES, ".zip", ".dcm") if has_suffix(path, (suffix,))), "")
    return path.name[: len(path.name) - len(ending)]


def case_name(path: Path) -> str:
    """The stem without nnU-Net's channel number, which an image has and its label has not."""
    return stem(path).removesuffix("_0000")


def find_sources(roots: Sequence[Path], *, skip: Path | None = None) -> list[Source]:
    """Return every input in or below `roots`, outside the directory `skip`, including those with a `rejection`.

    Hidden files, abdomri's own outputs and files that are not medical images are not inputs.
    """
    found = []
    for root in roots:
        if not root.exists():
            raise InputError(f"{root}: no such file or folder")
        root = Path(os.path.abspath(root))  # noqa: PTH100  # links keep their names
        sources = _Search(root, skip).list_sources()
        if not sources:
            raise InputError(f"{root}: holds no scan (NIfTI, MHA, NRRD, or DICOM in a folder or a zip)")
        found += sources
    return assign_unique_names(dict.fromkeys(found))


def find_scans(roots: Sequence[Path], *, skip: Path | None = None) -> list[Source]:
    """Return the sources of `find_sources` that are not skipped. Reading one that failed reports the reason."""
    return remove_skipped(find_sources(roots, skip=skip))


def remove_skipped(sources: Sequence[Source]) -> list[Source]:
    """Log and remove the skipped sources. It is an error if all of them are skipped."""
    skipped = [source.rejection for source in sources if source.rejection and source.rejection.status == "skipped"]
    messages = [str(record.build_error()) for record in skipped]
    if sources and len(skipped) == len(sources):
        raise SkippedInputError(f"{messages[0]}; the input holds no scan to use")
    for message in messages:
        log.info("Skipped %s", message)
    return [source for source in sources if not source.rejection or source.rejection.status == "failed"]


def assign_unique_names(sources: Iterable[Source]) -> list[Source]:
    """Apply `named_apart`, in such a way that auxiliary sources never cause another source to be renamed."""
    sources = list(sources)
    renamed = named_apart(source for source in sources if not source.is_auxiliary)
    use_counts, remaining = Counter(_normalize_name(source.name) for source in renamed), iter(renamed)
    return [_number_if_used(source, use_counts) if source.is_auxiliary else next(remaining) for source in sources]


def _number_if_used(source: Source, use_counts: Counter[str]) -> Source:
    name, key = source.name, _normalize_name(source.name)
    while use_counts[_normalize_name(name)]:
        use_counts[key] += 1
        name = f"{source.name}_{use_counts[key]}"
    use_counts[_normalize_name(name)] += 1
    return replace(source, name=name)


def _normalize_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def named_apart(sources: Iterable[Source]) -> list[Source]:
    """Lengthen the names that clash, on any file system, by the part of the path that tells them apart."""
    renamed = list(sources)
    clashing: dict[str, list[int]] = {}
    for index, source in enumerate(renamed):
        clashing.setdefault(_normalize_name(source.name), []).append(index)
    for group in (group for group in clashing.values() if len(group) > 1):
        shared = os.path.commonpath([renamed[index].path.parent for index in group])
        for index in group:
            source = renamed[index]
            renamed[index] = replace(
                source, name="_".join([*source.path.parent.relative_to(shared).parts, source.name])
            )
    uses = Counter(_normalize_name(source.name) for source in renamed)
    for index, source in enumerate(renamed):
        if uses[_normalize_name(source.name)] > 1:
            number = 1
            while uses[_normalize_name(f"{source.name}_{number}")]:
                number += 1
            renamed[index] = replace(source, name=f"{source.name}_{number}")
            uses[_normalize_name(renamed[index].name)] = 1
    return renamed


class _Search:
    """One depth-first traversal of `root`, which visits each directory once however many links lead to it."""

    def __init__(self, root: Path, skip: Path | None) -> None:
        self._root, self._resolved_root = root, root.resolve()
        self._skip = skip and skip.resolve()
        self._visited: dict[Path, Path] = {}
        """By resolved path, the path under which each directory was searched."""
        self._has_dicom = False

    def list_sources(self) -> list[Source]:
        if not self._root.is_dir():
            return self._search_file(self._root)
        sources = list(self._search_directory(self._root, may_hold_labels=False))
        return self._dicom_finder.join_continued_volumes(sources) if self._has_dicom else sources

    @cached_property
    def _dicom_finder(self) -> "DicomSourceFinder":
        from abdomri.scans.dicom_sources import DicomSourceFinder  # pydicom is slow to import

        self._has_dicom = True
        return DicomSourceFinder()

    def _search_directory(self, directory: Path, *, may_hold_labels: bool) -> Iterator[Source]:
        self._visited[directory.resolve()] = directory
        try:
            entries = sorted(entry for entry in directory.iterdir() if not _is_hidden(entry.name))
            os.stat(os.path.join(directory, os.curdir))  # noqa: PTH116, PTH118  # it needs search permission
        except OSError as error:
            yield _reject_path(directory, InputError(f"cannot be listed: {error.strerror}"))
            return
        if any(os.path.isfile(entry) and not has_suffix(entry, _NEVER_DICOM) for entry in entries):  # noqa: PTH113
            yield from self._dicom_finder.list_sources(directory)
        for entry in entries:
            if os.path.isdir(entry):  # noqa: PTH112  # `Path.is_dir` raises for some errors before Python 3.14
                yield from self._search_subdirectory(entry, may_hold_labels=may_hold_labels)
            elif not os.path.exists(entry):  # noqa: PTH110
                error_class = (
                    InputError if entry.name.lower().endswith((*SUFFIXES, ".zip", ".dcm")) else SkippedInputError
                )
                yield _reject_path(entry, error_class("is a symbolic link whose target is missing or inaccessible"))
            elif has_suffix(entry, _UNSUPPORTED_SUFFIXES) and not has_suffix(entry, SUFFIXES):
                yield _reject_path(entry, SkippedInputError("has an unsupported format; extract or convert it first"))
            elif has_suffix(entry, (*SUFFIXES, ".zip")) and not is_our_mask(entry):
                if may_hold_labels and is_label_file(entry):
                    yield _reject_path(entry, SkippedInputError(LABEL_MAP_REASON))
                else:
                    yield from self._search_file(entry)

    def _search_subdirectory(self, directory: Path, *, may_hold_labels: bool) -> Iterator[Source]:
        target, has_label_name = directory.resolve(), bool(LABEL_FOLDER.fullmatch(directory.name))
        if target == self._skip:
            return
        if original := self._find_original(directory, target):
            yield _reject_path(directory, SkippedInputError(f"is another path to the directory {original.name}"))
        elif has_label_name and directory.with_name(directory.name.replace("labels", "images")).is_dir():
            yield _reject_path(directory, SkippedInputError("is a dataset's directory of label maps"))
        else:
            yield from self._search_directory(directory, may_hold_labels=may_hold_labels or has_label_name)

    def _find_original(self, directory: Path, target: Path) -> Path | None:
        """Return the path that takes precedence over `directory`, which resolves to `target`, if there is one."""
        if target in self._visited:
            return self._visited[target]
        if not directory.is_symlink():
            return None
        if directory.parent.resolve().is_relative_to(target) or self._resolved_root.is_relative_to(target):
            return target
        if target.is_relative_to(self._resolved_root):
            return None if any(map(_is_hidden, target.relative_to(self._resolved_root).parts)) else target
        return None

    def _search_file(self, path: Path) -> list[Source]:
        if not has_suffix(path, SUFFIXES):
            return self._dicom_finder.list_sources(path)
        metadata, skip_reason = read_sidecar(path.with_name(f"{stem(path)}.json"))
        source = Source(path, case_name(path), metadata=metadata)
        if skip_reason:
            return [reject_source(source, SkippedInputError(skip_reason))]
        with suppress(InputError):  # reading the source reports it
            if keys := list_volume_keys(path):
                refuse_by_header(path)
                return [
                    Source(
                        path, f"{source.name}_{key}", key, metadata | {"acquisition": f"volume {number} of {len(keys)}"}
                    )
                    for number, key in enumerate(keys, 1)
                ]
        return [source]


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX"))


def _reject_path(path: Path, error: InputError) -> Source:
    return reject_source(Source(path, case_name(path)), error, is_auxiliary=True)
