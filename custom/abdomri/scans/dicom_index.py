"""The index of a DICOM directory, zip archive or file: every volume in it, and why any is not segmented."""

import os
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import PurePosixPath

import pydicom

from abdomri.checksums import digest
from abdomri.errors import InputError, SkippedInputError
from abdomri.scans.dicom_acquisition import describe_acquisitions
from abdomri.scans.dicom_files import PREAMBLE_BYTES, Member, OpenMember, list_members, open_members, read_member
from abdomri.scans.dicom_frames import Frame, Series, parse_frames, parse_series
from abdomri.scans.dicom_geometry import validate_slice_gaps
from abdomri.scans.dicom_stacks import MIN_SLICE_COUNT, Stack, build_stacks, group_by, has_repeated_positions
from abdomri.scans.discretion import discreetly
from abdomri.scans.image_types import get_skip_reason
from abdomri.scans.listing import Listing

SEG_PREAMBLE_PREFIX = b"abdomri "
_LOCALIZER_DESCRIPTION = re.compile(r"locali[sz]er|scout|survey", re.IGNORECASE)
_MAX_LOCALIZER_SLICES = 20
_DICOM_SUFFIXES = (".dcm", ".ima", ".dicom")
_EXTRACT_SUFFIXES = (".nii", ".nii.gz", ".mha", ".mhd", ".nrrd", ".nhdr", ".zip")


@dataclass(frozen=True)
class DicomVolume:
    """A stack of frames sorted by height, or a series without usable frames. If `error` is set, it cannot be read."""

    series: Series
    frames: Stack
    error: InputError | None = None
    acquisition: str = ""
    source_id: str = ""

    def get_metadata(self) -> dict[str, str]:
        """Return its `Case.metadata`."""
        values = {"acquisition": self.acquisition, "source_id": self.source_id}
        return self.series.get_metadata() | {key: value for key, value in values.items() if value}


@dataclass(frozen=True)
class DicomIndex:
    volumes: dict[str, DicomVolume]
    """By key, such as `series4` or `series4_2`. They include those that are not anatomical or cannot be read."""
    auxiliary: dict[str, DicomVolume]
    """Localizers and objects that are not volumes. They do not affect the keys or names of `volumes`."""
    file_errors: dict[Member, InputError]
    """Files that belong to no known series."""

    def get_missing_volume_error(self, key: str | None) -> InputError:
        """Return the error for a `key` that names no volume. It may name a rejected file in a zip archive."""
        for member, error in sorted(self.file_errors.items(), key=lambda item: isinstance(item[1], SkippedInputError)):
            if key == member.name:
                return type(error)(str(error))
            if key is None:
                return InputError(f"has no readable DICOM image: {member.name} {error}")
        return InputError(f"has no volume {key!r}" if key else "has no NIfTI, MetaImage, NRRD or DICOM image")


@dataclass
class _Contents:
    frames: list[Frame] = field(default_factory=list)
    skipped_series: dict[tuple[Series, str], None] = field(default_factory=dict)
    """An ordered set of series, each with the reason."""
    file_errors: dict[Member, InputError] = field(default_factory=dict)
    damaged_images: dict[Member, str] = field(default_factory=dict)
    """The series UID, or "" if it is unreadable, of each image file in `file_errors`."""


@lru_cache(maxsize=16)
def build_index(*listings: Listing) -> DicomIndex:
    """Index the files of `listings` together. Each header is read once while its listing stays cached."""
    contents = _merge_contents([_read_contents(listing) for listing in listings])
    stacks = build_stacks(contents.frames)
    auxiliary = [DicomVolume(series, [], SkippedInputError(reason)) for series, reason in contents.skipped_series]
    has_volume = any(len(stack) >= MIN_SLICE_COUNT and not _is_described_as_localizer(stack) for stack in stacks)
    volumes = []
    for stack in stacks:
        if _is_described_as_localizer(stack):
            reason = f"is a localizer: its description says so, and it has at most {_MAX_LOCALIZER_SLICES} slices"
        elif has_volume and len(stack) < MIN_SLICE_COUNT:
            reason = f"is a localizer or a 2D image: it has fewer than {MIN_SLICE_COUNT} parallel slices"
        else:
            volumes.append(DicomVolume(stack[0].series, stack, _find_stack_error(stack, len(stacks))))
            continue
        auxiliary.append(DicomVolume(stack[0].series, stack, SkippedInputError(reason)))
    volumes, file_errors = _attribute_damaged_images(_add_source_ids(_add_acquisitions(volumes)), contents)
    volumes_by_key = _assign_keys(volumes)
    return DicomIndex(volumes_by_key, _assign_auxiliary_keys(auxiliary, volumes_by_key), file_errors)


@lru_cache(maxsize=16)
def _read_contents(listing: Listing) -> _Contents:
    contents = _Contents()
    with open_members() as open_member:
        for member in list_members(listing):
            try:
                with discreetly():
                    _add_member(contents, open_member, member)
            except InputError as error:
                contents.file_errors[member] = type(error)(str(error))  # without the traceback's references
            except (zlib.error, zipfile.BadZipFile) as error:
                contents.file_errors[member] = InputError(f"is cut short or damaged ({error})")
            except OSError as error:
                contents.file_errors[member] = InputError(f"cannot be read: {error.strerror}")
    return contents


def _add_member(contents: _Contents, open_member: OpenMember, member: Member) -> None:
    dataset = read_member(open_member, member, stop_before_pixels=True)
    if dataset is None:
        _reject_non_dicom(open_member, member)
        return
    if "DirectoryRecordSequence" in dataset or (dataset.preamble or b"").startswith(SEG_PREAMBLE_PREFIX):
        return
    sop_class = dataset.file_meta.get("MediaStorageSOPClassUID") or dataset.get("SOPClassUID")
    is_image = "BitsAllocated" in dataset or "Image Storage" in getattr(sop_class, "name", "")
    if is_image:
        contents.damaged_images[member] = str(dataset.get("SeriesInstanceUID") or "")
    if "BitsAllocated" not in dataset and (is_image or not dataset):
        raise InputError("is cut short")
    series = parse_series(dataset)
    reason = _get_dataset_skip_reason(dataset)
    frames = [] if reason else list(parse_frames(member, dataset, series))
    if not frames:
        reason = reason or "has no ImagePositionPatient, ImageOrientationPatient or PixelSpacing"
        contents.skipped_series[series, reason] = None
    contents.frames += frames
    contents.damaged_images.pop(member, None)


def _reject_non_dicom(open_member: OpenMember, member: Member) -> None:
    """Raise for a file whose name suggests a scan. Other files, such as a viewer or a README, are not inputs."""
    name = PurePosixPath(member.name.lower())
    if member.entry_name and name.name.endswith(_EXTRACT_SUFFIXES):
        raise SkippedInputError("is inside a zip archive, from which only DICOM is read; extract it first")
    if name.suffix in _DICOM_SUFFIXES or re.fullmatch(r"[a-z_]{0,6}[\d._-]+", name.name):
        with open_member(member) as file:
            start = file.read(PREAMBLE_BYTES + 4)
        if not start:
            raise InputError("is empty")
        if len(start) < PREAMBLE_BYTES + 4 and not any(start[:PREAMBLE_BYTES]):
            raise InputError("is cut short")
        raise SkippedInputError("is not DICOM")


def _get_dataset_skip_reason(dataset: pydicom.Dataset) -> str:
    image_type = str(dataset.get("ImageType"))
    if "SegmentSequence" in dataset:
        return "is a DICOM segmentation, not an anatomical scan"
    if "Rows" not in dataset:
        return "is a DICOM object without an image, such as a report"
    if "LOCALIZER" in image_type:
        return "is a localizer: its ImageType says so"
    if dataset.get("SamplesPerPixel", 1) != 1:
        return "is a colour image, not an anatomical scan"
    return ""


def _merge_contents(parts: Sequence[_Contents]) -> _Contents:
    """Concatenate `parts`, keeping one frame of each SOP instance that was copied."""
    merged = _Contents()
    frames: dict[Hashable, Frame] = {}
    for part in parts:
        frames |= {frame.instance_key: frame for frame in part.frames}
        merged.skipped_series |= part.skipped_series
        merged.file_errors |= part.file_errors
        merged.damaged_images |= part.damaged_images
    merged.frames = list(frames.values())
    return merged


def _is_described_as_localizer(stack: Stack) -> bool:
    return len(stack) <= _MAX_LOCALIZER_SLICES and bool(_LOCALIZER_DESCRIPTION.search(stack[0].series.description))


def _find_stack_error(stack: Stack, stack_count: int) -> InputError | None:
    first = stack[0]
    if reason := get_skip_reason(first.series.modality, first.acquisition.component):
        return SkippedInputError(reason)
    if "MOSAIC" in first.acquisition.image_type:
        return InputError("is a Siemens mosaic, which is not supported; convert it with dcm2niix")
    if len(stack) == 1:
        hint = f" ({stack_count} stacks differ in series UID, series number or orientation)" if stack_count > 1 else ""
        return InputError(f"is a 2D image{hint}; a volume is needed")
    if has_repeated_positions(stack):
        return InputError(
            "is an ambiguous series: several different images have the same slice position, and no attribute (echo, "
            "b-value, direction, time, stack, regular instance numbers) assigns them to complete volumes"
        )
    try:
        validate_slice_gaps(stack)
    except InputError as error:
        return InputError(str(error))
    return None


def _add_acquisitions(volumes: list[DicomVolume]) -> list[DicomVolume]:
    described = list(volumes)
    for indices in group_by(range(len(volumes)), lambda index: volumes[index].series):
        descriptions = describe_acquisitions([volumes[index].frames[0].acquisition for index in indices])
        for index, description in zip(indices, descriptions, strict=True):
            described[index] = replace(volumes[index], acquisition=description)
    return described


def _add_source_ids(volumes: list[DicomVolume]) -> list[DicomVolume]:
    """Identify each volume by its series, its study and its acquisition, and number those that are equal in these."""
    identified, counts = [], Counter[str]()
    for volume in volumes:
        series, acquisition = volume.series, volume.frames[0].acquisition
        contrast = (acquisition.echo_number, acquisition.b_value, acquisition.temporal_position, acquisition.image_type)
        key = digest([series.uid, series.number, series.study_digest, contrast])
        counts[key] += 1
        identified.append(replace(volume, source_id=digest([key, counts[key]])) if series.uid else volume)
    return identified


def _attribute_damaged_images(
    volumes: list[DicomVolume], contents: _Contents
) -> tuple[list[DicomVolume], dict[Member, InputError]]:
    """Fail the series of each damaged image, since a slice that is lost at the end of a stack leaves no gap.

    Returns the volumes, and the errors of the files that belong to none of them.
    """
    series_uids = {volume.series.uid for volume in volumes}
    errors_by_series, file_errors = {}, dict(contents.file_errors)
    for member, series_uid in contents.damaged_images.items():
        if len(series_uids) == 1 and (only_uid := next(iter(series_uids))).startswith(series_uid):
            series_uid = only_uid  # the file ends before or within its UID
        if series_uid in series_uids:
            errors_by_series[series_uid] = InputError(f"has the file {member.name}, which {file_errors.pop(member)}")
    failed = [
        volume
        if isinstance(volume.error, SkippedInputError)
        else replace(volume, error=errors_by_series.get(volume.series.uid, volume.error))
        for volume in volumes
    ]
    return failed, file_errors


def _assign_keys(volumes: list[DicomVolume]) -> dict[str, DicomVolume]:
    """Key each volume by its series number. In a zip with several directories, the key starts with the directory."""
    directories = [volume.frames[0].member.archive_directory for volume in volumes]
    shared_count = len(os.path.commonprefix(directories))  # noqa: RUF071  # it compares tuples of components
    prefixes = [
        "_".join([*directory[shared_count:], f"series{volume.series.number or 0}"])
        for directory, volume in zip(directories, volumes, strict=True)
    ]
    return {
        prefix + (f"_{number}" if len(group) > 1 else ""): volume
        for group in group_by(zip(prefixes, volumes, strict=True), lambda pair: pair[0])
        for number, (prefix, volume) in enumerate(group, 1)
    }


def _assign_auxiliary_keys(auxiliary: list[DicomVolume], volumes: dict[str, DicomVolume]) -> dict[str, DicomVolume]:
    """Return one entry per series and reason, under a key that none of `volumes` has."""
    entries, counts = {}, Counter[str]()
    for group in group_by(auxiliary, lambda volume: (volume.series, str(volume.error))):
        prefix = f"series{group[0].series.number or 0}"
        key = next(key for key in _iterate_keys(prefix, counts) if key not in volumes)
        entries[key] = replace(group[0], frames=[frame for volume in group for frame in volume.frames])
    return entries


def _iterate_keys(prefix: str, counts: Counter[str]) -> Iterator[str]:
    while True:
        counts[prefix] += 1
        yield prefix if counts[prefix] == 1 else f"{prefix}_skipped{counts[prefix] - 1}"
