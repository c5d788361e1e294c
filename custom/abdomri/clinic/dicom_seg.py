"""A mask as a DICOM Segmentation that refers to its source images. Of all outputs, it alone names the patient."""

import hashlib
import io
from pathlib import Path

import highdicom as hd
import numpy as np
from pydicom.sr.codedict import codes
from pydicom.uid import generate_uid

from abdomri import __version__
from abdomri.clinic.source_images import SourceImages
from abdomri.errors import InputError
from abdomri.files import atomic
from abdomri.organs import CLASSES, ORGANS, Organ
from abdomri.scans.dicom_files import PREAMBLE_BYTES
from abdomri.scans.dicom_index import SEG_PREAMBLE_PREFIX
from abdomri.scans.discretion import discreetly
from abdomri.scans.scan import Scan, label_boxes

_SERIES_NUMBER = 900


def write(path: Path, mask: Scan, *, source: Path, volume: str | None = None) -> None:
    """`mask` lies on the grid that the DICOM folder or zip `source` is read on."""
    content = io.BytesIO()
    try:
        with discreetly():
            _segmentation(mask, SourceImages(source, volume)).save_as(content)
    except InputError as error:
        raise InputError(f"{source}: has a mask but no DICOM SEG, since it {error}") from None
    with atomic(path) as partial:
        partial.write_bytes(_signed(content.getvalue()))


def is_unedited(path: Path) -> bool:
    content = path.read_bytes()
    return content == _signed(content)


def _signed(content: bytes) -> bytes:
    """With a checksum in the preamble, which DICOM leaves to the writer."""
    rest = content[PREAMBLE_BYTES:]
    return (SEG_PREAMBLE_PREFIX + hashlib.sha256(rest).hexdigest().encode()).ljust(PREAMBLE_BYTES, b"\0") + rest


def _segmentation(mask: Scan, images: SourceImages) -> hd.seg.Segmentation:
    """A binary one, which more viewers read than a label map. Its segments count from 1, and it needs at least one."""
    organs = [ORGANS[label - 1] for label in label_boxes(mask.array)] or [ORGANS[0]]
    numbers = np.zeros(CLASSES, np.uint8)
    numbers[[organ.id for organ in organs]] = np.arange(len(organs)) + 1
    segmentation = hd.seg.Segmentation(
        source_images=images.stand_ins(mask.grid),
        pixel_array=numbers[images.sample_labels(mask)],
        segmentation_type="BINARY",
        segment_descriptions=[_description(number, organ) for number, organ in enumerate(organs, 1)],
        series_instance_uid=generate_uid(None),
        series_number=_SERIES_NUMBER,
        series_description="abdomri organs, model-labelled",
        sop_instance_uid=generate_uid(None),
        instance_number=1,
        manufacturer="abdomri",
        manufacturer_model_name="abdomri",
        software_versions=__version__,
        device_serial_number="0",
        content_label="ORGANS",
        content_description="Model-labelled, for research",
    )
    images.claim(segmentation)
    return segmentation


def _description(number: int, organ: Organ) -> hd.seg.SegmentDescription:
    description = hd.seg.SegmentDescription(
        segment_number=number,
        segment_label=organ.name,
        segmented_property_category=codes.SCT.AnatomicalStructure,
        segmented_property_type=hd.sr.CodedConcept(organ.snomed[0], "SCT", organ.snomed[1]),
        algorithm_type="AUTOMATIC",
        algorithm_identification=hd.AlgorithmIdentificationSequence(
            "abdomri", codes.DCM.ArtificialIntelligence, __version__
        ),
        display_color=hd.color.CIELabColor.from_rgb(*organ.rgb),
    )
    if organ.side:
        side = hd.sr.CodedConcept.from_code(getattr(codes.SCT, organ.side.title()))
        description.SegmentedPropertyTypeCodeSequence[0].SegmentedPropertyTypeModifierCodeSequence = [side]
    return description
