"""The DICOM images that a segmentation refers to.

highdicom refuses much that scanners and de-identifiers write: missing or malformed attributes, an orientation for each
frame, several echoes in a file, a volume in several multi-frame files. So it is given a plain, nameless stand-in for
each slice, and the real references, patient and study are put in afterwards.
"""

from pathlib import Path
from typing import Any

import highdicom as hd
import numpy as np
import pydicom
from pydicom.uid import MRImageStorage, generate_uid
from pydicom.valuerep import format_number_as_ds

from abdomri.errors import InputError
from abdomri.scans.dicom import find_stack
from abdomri.scans.dicom_files import open_members, read_member
from abdomri.scans.dicom_geometry import sample_at_frames
from abdomri.scans.dicom_stacks import group_by
from abdomri.scans.scan import Grid, Scan

_BLANK = (
    "PatientID",
    "PatientName",
    "PatientBirthDate",
    "PatientSex",
    "AccessionNumber",
    "StudyID",
    "StudyDate",
    "StudyTime",
)
_TAKEN_OVER = (
    "SpecificCharacterSet",
    "PositionReferenceIndicator",
    "BodyPartExamined",
    "LossyImageCompression",
    "LossyImageCompressionRatio",
    "LossyImageCompressionMethod",
)


class SourceImages:
    """Of one volume in a DICOM folder or zip."""

    def __init__(self, path: Path, volume: str | None) -> None:
        self._frames = {generate_uid(None): frame for frame in find_stack(path, volume)}
        with open_members() as open_member:
            self._headers = {
                member: read_member(open_member, member, stop_before_pixels=True) or pydicom.Dataset()
                for member in dict.fromkeys(frame.member for frame in self._frames.values())
            }
        for keyword in ("SOPClassUID", "SOPInstanceUID", "SeriesInstanceUID"):
            if not all(header.get(keyword) for header in self._headers.values()):
                raise InputError(f"has images with no {keyword} to refer to")
        self._first = next(iter(self._headers.values()))
        for keyword in ("StudyInstanceUID", "FrameOfReferenceUID"):
            setattr(self._first, keyword, self._first.get(keyword) or generate_uid(None))

    def sample_labels(self, mask: Scan) -> np.ndarray:
        """Return the labels (images, rows, columns) at the source images' pixels. `mask` is on the volume's grid."""
        return sample_at_frames(mask, list(self._frames.values()))

    def stand_ins(self, grid: Grid) -> list[pydicom.Dataset]:
        """One for each source image, in the order of `sample_labels`. `grid` is the volume's."""
        frames = list(self._frames.values())
        steps = np.reshape(frames[0].steps, (2, 3))
        spacing = np.linalg.norm(steps, axis=1)
        [gap] = _decimals([(frames[-1].height - frames[0].height) / (grid.shape[2] - 1)])
        shared = dict.fromkeys(_BLANK) | {
            "SOPClassUID": MRImageStorage,
            "Modality": "MR",
            "StudyInstanceUID": self._first.StudyInstanceUID,
            "SeriesInstanceUID": self._first.SeriesInstanceUID,
            "FrameOfReferenceUID": self._first.FrameOfReferenceUID,
            "Columns": frames[0].shape[0],
            "Rows": frames[0].shape[1],
            "ImageOrientationPatient": _decimals((steps / spacing[:, None]).ravel()),
            "PixelSpacing": _decimals(spacing[::-1]),
            "SliceThickness": gap,
            "SpacingBetweenSlices": gap,
        }
        return [
            _dataset(**shared, SOPInstanceUID=uid, ImagePositionPatient=_decimals(frame.position))
            for uid, frame in self._frames.items()
        ]

    def claim(self, segmentation: hd.seg.Segmentation) -> None:
        """Make what was built on the stand-ins the real images' own."""
        # highdicom looks up the modules to copy by the SOP class, which may be private or hashed by an anonymizer.
        patient_and_study = pydicom.Dataset({element.tag: element for element in self._first.elements()})
        patient_and_study.add_new("SOPClassUID", "UI", MRImageStorage)
        segmentation.copy_patient_and_study_information(patient_and_study)
        segmentation.update(_dataset(**{key: self._first.get(key) for key in _TAKEN_OVER if self._first.get(key)}))
        segmentation.ReferencedSeriesSequence = [
            _dataset(
                SeriesInstanceUID=headers[0].SeriesInstanceUID,
                ReferencedInstanceSequence=list(map(_reference, headers)),
            )
            for headers in group_by(self._headers.values(), lambda header: header.SeriesInstanceUID)
        ]
        segmentation.SourceImageSequence = list(map(_reference, self._headers.values()))
        groups = segmentation.PerFrameFunctionalGroupsSequence
        references = [group.DerivationImageSequence[0].SourceImageSequence[0] for group in groups]
        # Segments share the reference to a slice, so all are looked up before any is changed.
        frames = [self._frames[reference.ReferencedSOPInstanceUID] for reference in references]
        for reference, frame in zip(references, frames, strict=True):
            reference.update(_reference(self._headers[frame.member]))
            if "PerFrameFunctionalGroupsSequence" in self._headers[frame.member]:
                reference.ReferencedFrameNumber = frame.index + 1


def _reference(header: pydicom.Dataset) -> pydicom.Dataset:
    return _dataset(ReferencedSOPClassUID=header.SOPClassUID, ReferencedSOPInstanceUID=header.SOPInstanceUID)


def _dataset(**attributes: Any) -> pydicom.Dataset:
    dataset = pydicom.Dataset()
    for keyword, value in attributes.items():
        setattr(dataset, keyword, value)
    return dataset


def _decimals(numbers: Any) -> list[str]:
    return [format_number_as_ds(float(number)) for number in numbers]
