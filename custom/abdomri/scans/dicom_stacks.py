"""Separating the frames of DICOM series into stacks, each of which is one acquisition of one volume."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import Any, TypeVar

import numpy as np

from abdomri.errors import InputError
from abdomri.scans.dicom_frames import Frame
from abdomri.scans.dicom_pixels import iterate_planes

T = TypeVar("T")
Stack = list[Frame]

MIN_SLICE_COUNT = 4
_POSITION_TOLERANCE_MM = 0.05
_MIN_OVERLAP_FRACTION = 0.75
"""Stacks that overlap by this fraction of the shorter one are separate volumes; with less, stations of one volume."""
_MIN_ECHO_TIME_RATIO, _MIN_ECHO_TIME_GAP_MS = 2, 10
"""Echo times that differ by more than both are different weightings, not a drift within one volume."""
_CONTRAST_FIELDS = ("effective_echo_time", "echo_time", "inversion_time")
_SEPARATING_FIELDS = (
    "effective_echo_time",
    "echo_time",
    "acquisition_number",
    "trigger_time",
    "gradient_direction",
    "vendor_indices",
    "inversion_time",
    "flip_angle",
    "sequence_name",
    "stack_id",
    "acquisition_time",
)
"""Fields that may separate two acquisitions of the same slices, but may also vary within one volume."""


def group_by(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Group `items` by `key`, in the order of first appearance."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def build_stacks(frames: Sequence[Frame]) -> list[Stack]:
    """Return the stacks of `frames`, each sorted by height. The stacks' order determines their stored keys.

    Frames that cannot be separated stay in one stack, for which `has_repeated_positions` is true.
    """
    series_keys = _get_series_keys(frames)
    frames = sorted(frames, key=lambda frame: (series_keys[frame], _get_sort_key(frame)))
    ranks = {frame: rank for rank, frame in enumerate(frames)}
    stacks = []
    for group in group_by(frames, lambda frame: (series_keys[frame], _get_contrast_key(frame), frame.shape)):
        for parallel_frames in _split_by_orientation(group):
            parts = [stack for part in _split_by_content(parallel_frames) for stack in _split_acquisitions(part)]
            stacks += sorted(parts, key=lambda stack: min(ranks[frame] for frame in stack))
    return [sorted(stack, key=attrgetter("height")) for stack in stacks]


def has_repeated_positions(frames: Stack) -> bool:
    return len(_group_by_position(frames)) < len(frames)


def _get_contrast_key(frame: Frame) -> tuple:
    """Frames that differ in this key are never in one stack."""
    acquisition = frame.acquisition
    return acquisition.echo_number, acquisition.standard_b_value, acquisition.temporal_position, acquisition.image_type


def _get_sort_key(frame: Frame) -> tuple:
    acquisition = frame.acquisition
    timing = (acquisition.effective_echo_time, acquisition.echo_time, acquisition.acquisition_number)
    return _get_contrast_key(frame), timing, acquisition.trigger_time, frame.instance_number


def _get_series_keys(frames: Sequence[Frame]) -> dict[Frame, tuple[int, str]]:
    """Return each frame's series number and UID. Where an anonymizer gave each slice its own UID, it is ignored."""
    keys = {frame: (frame.series.number or 0, frame.series.uid) for frame in frames}
    frame_counts = Counter(keys.values())
    single_frames = [frame for frame in frames if frame_counts[keys[frame]] == 1]
    for group in group_by(single_frames, lambda frame: (frame.series.number, frame.series.description)):
        if len(group) >= MIN_SLICE_COUNT:
            keys |= dict.fromkeys(group, (group[0].series.number or 0, group[0].series.description))
    return keys


def _split_by_orientation(frames: Stack) -> list[Stack]:
    """Split by orientation and pixel spacing, which scanners round differently from slice to slice."""
    stacks: list[Stack] = []
    reference_steps = np.empty((len(frames), 6))
    for frame in frames:
        matches = np.flatnonzero(np.abs(reference_steps[: len(stacks)] - frame.steps).max(axis=1) <= 2e-3)
        if matches.size:
            stacks[matches[0]].append(frame)
        else:
            reference_steps[len(stacks)] = frame.steps
            stacks.append([frame])
    return stacks


def _split_by_content(frames: Stack) -> list[Stack]:
    """Split by patient and study, unless an anonymizer made those unique per slice, and by vendor image types."""
    studies = group_by(frames, lambda frame: frame.series.study_digest)
    get_key = attrgetter("series.modality", "acquisition.component", "acquisition.dixon_type")
    return [
        part
        for study in (studies if len(studies) < len(frames) else [frames])
        for comparable_frames in _split_by_frame_of_reference(study)
        for group in group_by(comparable_frames, get_key)
        for part in group_by(group, lambda frame: frame.acquisition.b_value or 0)
    ]


def _split_by_frame_of_reference(frames: Stack) -> list[Stack]:
    """Positions in two frames of reference are not comparable. UIDs that an anonymizer set per slice are ignored."""
    parts = group_by(frames, lambda frame: frame.series.frame_of_reference_uid)
    return parts if min(map(len, parts)) >= MIN_SLICE_COUNT else [frames]


def _split_acquisitions(frames: Stack) -> list[Stack]:
    """Split parallel frames that cover some positions more than once, and join overlapping stations."""
    if is_evenly_spaced(frames) or is_evenly_spaced(frames := _remove_duplicates(frames)):
        return _split_by_weighting(frames)
    partitions = [parts for parts in _iterate_partitions(frames) if len(parts) > 1]
    positions = _group_by_position(frames)
    for is_separation in (_cover_same_positions, _cover_same_range):
        for parts in partitions:
            if is_separation(parts, positions):
                return [stack for part in parts for stack in _split_acquisitions(part)]
    if stacks := _split_by_order(positions):
        return stacks
    for parts in partitions:
        if _are_stations(parts):
            return [_join_stations(parts)] if _have_same_contrast(frames) else parts
    return [frames]


def _split_by_weighting(frames: Stack) -> list[Stack]:
    """Split evenly spaced `frames` that are acquisitions with very different echo times, at complementary positions."""
    echo_times = {frame: frame.acquisition.effective_echo_time or frame.acquisition.echo_time for frame in frames}
    boundaries = [
        longer
        for shorter, longer in pairwise(sorted(set(echo_times.values())))
        if shorter and longer > max(_MIN_ECHO_TIME_RATIO * shorter, shorter + _MIN_ECHO_TIME_GAP_MS)
    ]
    parts = group_by(frames, lambda frame: sum(echo_times[frame] >= boundary for boundary in boundaries))
    return parts if min(map(len, parts)) >= MIN_SLICE_COUNT else [frames]


def _iterate_partitions(frames: Stack) -> Iterator[list[Stack]]:
    """Yield the candidate partitions of `frames`, from the most to the least reliable."""
    for field in _SEPARATING_FIELDS:
        yield group_by(frames, attrgetter(f"acquisition.{field}"))
    for axis in range(min(len(frame.acquisition.dimension_indices) for frame in frames)):
        yield group_by(frames, lambda frame, axis=axis: frame.acquisition.dimension_indices[axis])  # type: ignore[misc]
    yield group_by(frames, attrgetter("member.archive_directory"))
    if frames[0].frame_count > 1:
        yield group_by(frames, attrgetter("member"))
    yield group_by(frames, lambda frame: _get_in_plane_offset(frame, frames[0]))
    yield _split_into_runs(frames)


def _get_in_plane_offset(frame: Frame, reference: Frame) -> tuple[int, ...]:
    """Return the offset from `reference` in whole columns and rows."""
    steps = np.reshape(reference.steps, (2, 3))
    return tuple(np.rint(steps @ np.subtract(frame.position, reference.position) / (steps**2).sum(axis=1)))


def _split_into_runs(frames: Stack) -> list[Stack]:
    """Split into runs of consecutively numbered frames with a constant slice step."""
    runs: list[Stack] = []
    for frame in sorted(frames, key=attrgetter("instance_number", "index")):
        run = runs[-1] if runs else []
        if len(run) == 1 or (run and np.isclose(frame.height - run[-1].height, run[1].height - run[0].height, 0.1)):
            run.append(frame)
        else:
            runs.append([frame])
    return runs if all(len(run) >= MIN_SLICE_COUNT for run in runs) else [frames]


def _group_by_position(frames: Stack) -> list[Stack]:
    """Group frames of equal height, in ascending order."""
    positions: list[Stack] = []
    for frame in sorted(frames, key=attrgetter("height")):
        if positions and frame.height - positions[-1][0].height <= _POSITION_TOLERANCE_MM:
            positions[-1].append(frame)
        else:
            positions.append([frame])
    return positions


def is_evenly_spaced(frames: Stack) -> bool:
    gaps = np.diff(sorted(frame.height for frame in frames))
    return gaps.size == 0 or bool(gaps.min() > max(0.75 * gaps.max(), _POSITION_TOLERANCE_MM))


def _get_range(frames: Stack) -> tuple[float, float]:
    return min(frame.height for frame in frames), max(frame.height for frame in frames)


def _have_overlapping_ranges(first: tuple[float, float], second: tuple[float, float]) -> bool:
    overlap = min(first[1], second[1]) - max(first[0], second[0])
    return overlap + _POSITION_TOLERANCE_MM >= _MIN_OVERLAP_FRACTION * min(first[1] - first[0], second[1] - second[0])


def _cover_same_positions(parts: list[Stack], positions: list[Stack]) -> bool:
    return all(len(_group_by_position(part)) == len(positions) for part in parts)


def _cover_same_range(parts: list[Stack], positions: list[Stack]) -> bool:
    """Whether `parts` acquire one range repeatedly, although some are shifted, incomplete or lack a slice."""
    ranges = [_get_range(part) for part in parts]
    longest_range = max(ranges, key=lambda bounds: bounds[1] - bounds[0])
    if not all(_have_overlapping_ranges(bounds, longest_range) for bounds in ranges):
        return False
    if all(len(position) == 1 for position in positions):
        # Interleaved halves of a volume that lacks a slice also share no position, but one of them is shorter.
        return len({len(part) for part in parts}) == 1 and all(map(is_evenly_spaced, parts))
    distinct_frames = [[position[0] for position in _group_by_position(part)] for part in parts]
    if not is_evenly_spaced([position[0] for position in positions]) and all(map(is_evenly_spaced, distinct_frames)):
        return min(map(len, distinct_frames)) >= MIN_SLICE_COUNT
    # A part that has only every second position in its range is one pass of an interleaved acquisition.
    heights = np.array([position[0].height for position in positions])
    return all(
        len(frames) > 0.75 * np.count_nonzero((heights >= low - _POSITION_TOLERANCE_MM) & (heights <= high))
        for frames, (low, high) in zip(distinct_frames, ranges, strict=True)
    )


def _split_by_order(positions: list[Stack]) -> list[Stack]:
    """Assign the k-th frame at each position to volume k, if times or instance numbers follow a regular order.

    The order is regular if it completes either each volume or each position before the next. Otherwise return [].
    """
    if len({len(position) for position in positions}) > 1 or len(positions[0]) == 1:
        return []
    for get_key in (attrgetter("acquisition.acquisition_time"), attrgetter("instance_number", "index")):
        if all(len(set(map(get_key, position))) == len(position) for position in positions):
            sorted_positions = [sorted(position, key=get_key) for position in positions]
            volumes = [list(frames) for frames in zip(*sorted_positions, strict=True)]
            if _are_sequential(volumes, get_key) or _are_sequential(positions, get_key):
                return volumes
    return []


def _are_sequential(groups: list[Stack], get_key: Callable[[Frame], Any]) -> bool:
    bounds = sorted((min(map(get_key, group)), max(map(get_key, group))) for group in groups)
    return all(first[1] <= second[0] for first, second in pairwise(bounds))


def _are_stations(parts: list[Stack]) -> bool:
    """Whether `parts` are evenly spaced stacks that follow each other along the normal, with little or no overlap."""
    if not all(len(part) > 1 and is_evenly_spaced(part) for part in parts):
        return False
    return not any(_have_overlapping_ranges(*pair) for pair in pairwise(sorted(map(_get_range, parts))))


def _have_same_contrast(frames: Stack) -> bool:
    values = np.array([attrgetter(*_CONTRAST_FIELDS)(frame.acquisition) for frame in frames])
    return bool((values.min(axis=0) >= 0.8 * values.max(axis=0)).all())


def _join_stations(parts: list[Stack]) -> Stack:
    """Concatenate the stations. Where two overlap, each contributes the frames on its side of the midpoint."""
    joined: Stack = []
    for part in sorted(parts, key=_get_range):
        part = sorted(part, key=attrgetter("height"))
        if joined and part[0].height <= joined[-1].height + _POSITION_TOLERANCE_MM:
            midpoint, spacing = (part[0].height + joined[-1].height) / 2, part[1].height - part[0].height
            joined = [frame for frame in joined if frame.height <= midpoint + _POSITION_TOLERANCE_MM]
            part = [frame for frame in part if frame.height > joined[-1].height + 0.25 * spacing]
        joined += part
    return joined


def _remove_duplicates(frames: Stack) -> Stack:
    """Remove frames that were sent twice: their position, acquisition and pixels equal those of an earlier frame."""
    groups = [
        group
        for group in group_by(frames, attrgetter("position", "acquisition", "member.archive_directory"))
        if len(group) > 1
    ]
    candidates = [frame for group in groups for frame in group]
    try:
        digests = {
            candidates[index]: hashlib.sha256(plane.tobytes()).digest() for index, plane in iterate_planes(candidates)
        }
    except InputError:  # reading the volume reports the file
        return frames
    duplicates = {frame for group in groups for equal in group_by(group, digests.get) for frame in equal[1:]}
    unique_frames = [frame for frame in frames if frame not in duplicates]
    # Blank slices are also equal between distinct volumes; removing those would leave the volumes incomplete.
    was_complete, is_complete = (len(set(map(len, _group_by_position(own)))) == 1 for own in (frames, unique_frames))
    return frames if was_complete and not is_complete else unique_frames
