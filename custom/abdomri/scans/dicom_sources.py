"""The sources and rejected inputs in DICOM directories, zip archives and files."""

from collections import defaultdict
from pathlib import Path

from abdomri.errors import InputError, SkippedInputError
from abdomri.scans.dicom_continuation import find_continued_volumes, list_series
from abdomri.scans.dicom_frames import Series
from abdomri.scans.dicom_index import DicomIndex, DicomVolume, build_index
from abdomri.scans.io import blaming
from abdomri.scans.listing import list_directory
from abdomri.scans.sources import Source, case_name, reject_source
from abdomri.scans.volume_keys import join_volume_key


class DicomSourceFinder:
    """Lists the DICOM sources of one path at a time, and finally joins the volumes that span several directories."""

    def __init__(self) -> None:
        self._directories: dict[Series, list[Path]] = defaultdict(list)
        self._sources: dict[tuple[Path, str], Source] = {}

    def list_sources(self, path: Path) -> list[Source]:
        """Return the sources directly in the directory `path`, or in the zip archive or file `path`."""
        whole = Source(path, case_name(path))
        try:
            with blaming(path):
                index = build_index(list_directory(path))
        except InputError as error:
            return [reject_source(whole, error)]
        sources = {}
        for key, volume in index.volumes.items():
            sources[key] = _describe_source(whole if len(index.volumes) == 1 else _name_by_key(path, key), volume)
        for key, volume in index.auxiliary.items():
            sources[key] = _describe_source(_name_by_key(path, key), volume, is_auxiliary=True)
        if path.is_dir():
            self._sources |= {(path, key): source for key, source in sources.items()}
            for series in list_series(index):
                self._directories[series].append(path)
        return [*sources.values(), *_list_file_errors(whole, index)]

    def join_continued_volumes(self, sources: list[Source]) -> list[Source]:
        """Return `sources` with the fragments of each volume that spans directories replaced by that volume."""
        replacements: dict[Source, list[Source]] = {}
        for series, directories in self._directories.items():
            for continued in find_continued_volumes(series, directories) if len(directories) > 1 else ():
                path, key = continued.directories[0], continued.key
                name = case_name(path) if continued.is_only_volume else _name_by_key(path, key).name
                source = Source(path, name, join_volume_key(key, continued.directories))
                fragments = [self._sources[fragment] for fragment in continued.fragments if fragment in self._sources]
                for fragment in fragments:
                    replacements.setdefault(fragment, [])
                if fragments:
                    replacements[fragments[0]].append(_describe_source(source, continued.volume))
        return [replacement for source in sources for replacement in replacements.get(source, [source])]


def _name_by_key(path: Path, key: str) -> Source:
    return Source(path, f"{case_name(path)}_{key}", key)


def _describe_source(source: Source, volume: DicomVolume, *, is_auxiliary: bool = False) -> Source:
    source = Source(source.path, source.name, source.volume, volume.get_metadata())
    return reject_source(source, volume.error, is_auxiliary=is_auxiliary) if volume.error else source


def _list_file_errors(whole: Source, index: DicomIndex) -> list[Source]:
    """Return a source for each rejected file, or just `whole` if nothing in it is readable."""
    if not (index.volumes or index.auxiliary):
        failure_count = sum(not isinstance(error, SkippedInputError) for error in index.file_errors.values())
        if failure_count > 1 or not whole.path.is_dir():
            return [reject_source(whole, index.get_missing_volume_error(None))]
    sources = []
    for member, error in index.file_errors.items():
        name = "_".join([whole.name, *Path(member.name).parts])
        sources.append(reject_source(Source(member.path, name, member.entry_name), error, is_auxiliary=True))
    return sources
