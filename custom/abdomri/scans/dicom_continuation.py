"""Finding DICOM volumes that continue from one directory into another, as they do on a disc."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from abdomri.scans.dicom_frames import Frame, Series
from abdomri.scans.dicom_index import DicomIndex, DicomVolume, build_index
from abdomri.scans.dicom_stacks import Stack, group_by, is_evenly_spaced
from abdomri.scans.listing import list_directory


@dataclass(frozen=True)
class ContinuedVolume:
    directories: list[Path]
    key: str
    """In the joint index of `directories`."""
    volume: DicomVolume
    is_only_volume: bool
    fragments: list[tuple[Path, str]]
    """The directory and key of each part in the index of its own directory."""


def list_series(index: DicomIndex) -> list[Series]:
    """Return the series in `index` that have frames and a UID."""
    return list(dict.fromkeys(frame.series for _, frame in _iterate_frames(index) if frame.series.uid))


def find_continued_volumes(series: Series, directories: Sequence[Path]) -> Iterator[ContinuedVolume]:
    """Yield the volumes of `series` that have frames in more than one of `directories`.

    Directories that hold copies or repeats of the same slices are not joined.
    """
    frames = {
        directory: {frame: key for key, frame in _iterate_frames(_index(directory)) if frame.series == series}
        for directory in directories
    }
    groups = [list(directories)]
    if not _are_complementary([list(own) for own in frames.values()]):
        siblings = group_by(directories, lambda directory: directory.parent)
        groups = [group for group in siblings if _are_complementary([list(frames[directory]) for directory in group])]
    for group in (group for group in groups if len(group) > 1):
        fragments = defaultdict(list)
        for directory in group:
            for frame, key in frames[directory].items():
                fragments[frame.instance_key].append((directory, key))
        index = _index(*group)
        for key, volume in (index.volumes | index.auxiliary).items():
            parts = [part for frame in volume.frames for part in fragments.get(frame.instance_key, ())]
            if len({directory for directory, _ in parts}) > 1 and _is_one_acquisition(volume.frames):
                yield ContinuedVolume(group, key, volume, len(index.volumes) == 1, list(dict.fromkeys(parts)))


def _index(*directories: Path) -> DicomIndex:
    return build_index(*(list_directory(directory, refresh=False) for directory in directories))


def _iterate_frames(index: DicomIndex) -> Iterator[tuple[str, Frame]]:
    return ((key, frame) for key, volume in (index.volumes | index.auxiliary).items() for frame in volume.frames)


def _is_one_acquisition(frames: Stack) -> bool:
    """Whether `frames`, sorted by height, are evenly spaced or pass through each directory only once."""
    directories = [directory for directory, _ in groupby(frame.member.path.parent for frame in frames)]
    return is_evenly_spaced(frames) or len(set(directories)) == len(directories)


def _are_complementary(parts: Sequence[Sequence[Frame]]) -> bool:
    """Whether each of `parts` is mostly slices that no earlier part has, by position and acquisition."""
    seen: set[Hashable] = set()
    for frames in parts:
        slices = {(round(frame.height, 1), frame.acquisition) for frame in frames}
        if 2 * len(slices & seen) > len(slices):
            return False
        seen |= slices
    return True
