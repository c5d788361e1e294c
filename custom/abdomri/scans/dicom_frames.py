"""The frames of a DICOM data set, classic or enhanced."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

import numpy as np
import pydicom

from abdomri.checksums import digest
from abdomri.errors import InputError
from abdomri.scans.dicom_acquisition import Acquisition, FrameAttributes, parse_acquisition
from abdomri.scans.dicom_files import Member

_GEOMETRY_KEYWORDS = ("ImagePositionPatient", "ImageOrientationPatient", "PixelSpacing")


@dataclass(frozen=True)
class Series:
    """The series-level attributes of one file."""

    number: int | None
    uid: str
    description: str
    modality: str
    study_digest: str
    """Of the patient and the study. It is compared between files, and is part of what `source_id` digests."""
    frame_of_reference_uid: str = field(default="", compare=False)

    def get_metadata(self) -> dict[str, str]:
        """Return its part of `Case.metadata`."""
        number = "" if self.number is None else str(self.number)
        values = {"series_number": number, "series_description": self.description, "modality": self.modality}
        return {key: value for key, value in values.items() if value}


@dataclass(frozen=True, eq=False, slots=True)
class Frame:
    """One slice. Positions are in DICOM's patient coordinates: millimetres left, posterior and superior."""

    member: Member
    index: int
    """Among the `frame_count` frames of its file."""
    frame_count: int
    uid: str
    series: Series
    acquisition: Acquisition
    instance_number: int
    shape: tuple[int, int]
    """Columns, rows."""
    steps: tuple[float, ...]
    """From one column to the next (3), then from one row to the next (3)."""
    position: tuple[float, ...]
    height: float
    """The component of `position` along the slice's normal."""
    rescale: tuple[float, float]
    is_inverted: bool
    """Whether the minimum value is white (MONOCHROME1)."""

    @property
    def instance_key(self) -> Hashable:
        """Equal for the same frame in copies of a file. It includes more than the UID, which anonymizers may reuse."""
        return self.uid or self.member, self.index, self.position, self.series, self.acquisition


def parse_series(dataset: pydicom.Dataset) -> Series:
    number, modality = dataset.get("SeriesNumber"), str(dataset.get("Modality") or "").upper()
    return Series(
        number=None if number in (None, "") else int(number),
        uid=str(dataset.get("SeriesInstanceUID") or ""),
        # A corrupt length makes a value include the following elements, whose tags contain control characters.
        description=re.split(r"[\x00-\x1f]", str(dataset.get("SeriesDescription") or ""))[0][:64],
        modality=modality if re.fullmatch(r"[A-Z]{2,16}", modality) else "",
        study_digest=digest([str(dataset.get(key) or "") for key in ("PatientID", "PatientName", "StudyInstanceUID")]),
        frame_of_reference_uid=str(dataset.get("FrameOfReferenceUID") or ""),
    )


def parse_frames(member: Member, dataset: pydicom.Dataset, series: Series) -> Iterator[Frame]:
    """Yield the frames that have a position, an orientation and a pixel spacing."""
    shared_macros = [
        macro for group in dataset.get("SharedFunctionalGroupsSequence", []) for macro in _get_macros(group)
    ]
    frame_groups = dataset.get("PerFrameFunctionalGroupsSequence", [pydicom.Dataset()])
    for index, group in enumerate(frame_groups):
        attributes = FrameAttributes([*_get_macros(group), *shared_macros, dataset])
        position, cosines, spacing = map(attributes.get_value, _GEOMETRY_KEYWORDS)
        if not (position and cosines and spacing):
            continue
        steps = np.array(cosines, float) * np.repeat(np.array(spacing, float)[::-1], 3)
        normal = np.cross(steps[:3], steps[3:])
        if not (np.isfinite([*steps, *map(float, position)]).all() and normal.any()):
            raise InputError("has an invalid ImagePositionPatient, ImageOrientationPatient or PixelSpacing")
        yield Frame(
            member=member,
            index=index,
            frame_count=len(frame_groups),
            uid=str(dataset.get("SOPInstanceUID") or ""),
            series=series,
            acquisition=parse_acquisition(attributes),
            instance_number=int(attributes.get_number("InstanceNumber")),
            shape=(dataset.Columns, dataset.Rows),
            steps=tuple(steps.tolist()),
            position=tuple(map(float, position)),
            height=float(normal @ np.array(position, float) / np.linalg.norm(normal)),
            rescale=(attributes.get_number("RescaleSlope") or 1, attributes.get_number("RescaleIntercept")),
            is_inverted=dataset.get("PhotometricInterpretation") == "MONOCHROME1",
        )


def _get_macros(group: pydicom.Dataset) -> list[pydicom.Dataset]:
    """Return the first item of each functional group macro, and of the gradient direction nested in one."""
    macros = [element.value[0] for element in group if element.VR == "SQ" and element.value]
    return macros + [item for macro in macros for item in macro.get("DiffusionGradientDirectionSequence", [])[:1]]
