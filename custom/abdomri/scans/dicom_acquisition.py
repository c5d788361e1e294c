"""The standard and vendor attributes that distinguish the volumes of one DICOM series."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pydicom
from pydicom.datadict import tag_for_keyword
from pydicom.multival import MultiValue
from pydicom.tag import BaseTag, Tag

from abdomri.scans.image_types import get_complex_component, get_dixon_type

PrivateTag = tuple[int, str, int]
"""Group, private creator in upper case, and element within the creator's block."""

_SIEMENS, _GE_ACQUISITION, _GE_PARAMETERS = "SIEMENS MR HEADER", "GEMS_ACQU_01", "GEMS_PARM_01"
_PHILIPS, _PHILIPS_MR_1, _PHILIPS_MR_5 = (
    "PHILIPS IMAGING DD 001",
    "PHILIPS MR IMAGING DD 001",
    "PHILIPS MR IMAGING DD 005",
)
_B_VALUE_TAGS = ((0x2001, _PHILIPS, 0x03), (0x0019, _SIEMENS, 0x0C), (0x0043, _GE_PARAMETERS, 0x39))
_GRADIENT_TAGS = (
    (0x0019, _SIEMENS, 0x0E),
    *((0x0019, _GE_ACQUISITION, element) for element in (0xBB, 0xBC, 0xBD)),
    *((0x2005, _PHILIPS_MR_1, element) for element in (0xB0, 0xB1, 0xB2)),
)
_PHILIPS_INDEX_TAGS = ((0x2005, _PHILIPS_MR_5, 0x12), (0x2005, _PHILIPS_MR_5, 0x13), (0x2001, _PHILIPS, 0x08))
_PHILIPS_MR_5_BLOCK = 0x14
_GE_COMPONENT_TAG = (0x0043, _GE_PARAMETERS, 0x2F)
_GE_COMPONENTS: dict[tuple[float, ...], str] = {(1.0,): "PHASE", (2.0,): "REAL", (3.0,): "IMAGINARY"}
_GE_B_VALUE_OFFSET = 10**9  # some GE software adds a multiple of it
_SIEMENS_IMAGE_TYPE_TAG = (0x0021, "SIEMENS MR SDI 02", 0x75)


class Acquisition(NamedTuple):
    """How one frame was acquired. An absent attribute is 0 or empty, except `b_value`, which is then `None`."""

    echo_number: float
    standard_b_value: float
    temporal_position: tuple[float, float]
    image_type: str
    effective_echo_time: float
    echo_time: float
    acquisition_number: float
    trigger_time: float
    b_value: float | None
    """From the standard attribute or a vendor's."""
    component: str
    """Empty for a magnitude image; otherwise "phase", "real" or "imaginary"."""
    dixon_type: str
    gradient_direction: tuple[float, ...]
    vendor_indices: tuple[float, ...]
    """Philips's b-value number, gradient orientation number and phase number."""
    inversion_time: float
    flip_angle: float
    sequence_name: str
    stack_id: str
    dimension_indices: tuple[float, ...]
    acquisition_time: str


class FrameAttributes:
    """Looks up attributes in a frame's functional group macros, and then in the top-level data set."""

    def __init__(self, datasets: Sequence[pydicom.Dataset]) -> None:
        self._datasets_by_tag: dict[int, list[pydicom.Dataset]] = {}
        self._private_blocks: dict[tuple[int, str], list[tuple[pydicom.Dataset, int]]] = {}
        for dataset in datasets:
            for tag in dataset.keys():  # noqa: SIM118  # iterating a data set would parse every value
                self._datasets_by_tag.setdefault(int(tag), []).append(dataset)
                if tag.is_private_creator:
                    key = (tag.group, str(dataset[tag].value).strip().upper())
                    self._private_blocks.setdefault(key, []).append((dataset, tag.element))

    def get_value(self, keyword: str) -> Any:
        """Return the first value that is not empty, or `None`."""
        tag = _get_tag(keyword)
        values = (dataset[tag].value for dataset in self._datasets_by_tag.get(int(tag), ()))
        return next((value for value in values if value or value == 0), None)

    def get_text(self, keyword: str) -> str:
        return str(self.get_value(keyword) or "")

    def get_number(self, keyword: str) -> float:
        """Return the value, or the largest of several, or 0."""
        return max(map(float, _as_list(self.get_value(keyword))), default=0.0)

    def get_private_value(self, private_tag: PrivateTag) -> Any:
        """Return the value, or `None`. If an anonymizer removed the creator, the vendor's usual block is read."""
        group, creator, element = private_tag
        locations = self._private_blocks.get((group, creator))
        if locations is None:
            block = _PHILIPS_MR_5_BLOCK if creator == _PHILIPS_MR_5 else 0x10
            is_reserved = group << 16 | block in self._datasets_by_tag
            datasets = () if is_reserved else self._datasets_by_tag.get(group << 16 | block << 8 | element, ())
            locations = [(dataset, block) for dataset in datasets]
        for dataset, block in locations:
            with suppress(KeyError, ValueError, pydicom.errors.BytesLengthException):
                return dataset[group, block << 8 | element].value
        return None

    def get_private_numbers(self, private_tag: PrivateTag) -> tuple[float, ...]:
        """Return the values, or none if they are not numbers. Bytes of unknown VR are text or binary numbers."""
        value = self.get_private_value(private_tag)
        with suppress(TypeError, ValueError):
            values = value.rstrip(b"\0").split(b"\\") if isinstance(value, bytes) else _as_list(value)
            return tuple(number for number in map(float, values) if np.isfinite(number))
        if isinstance(value, bytes) and (len(value) in (2, 4) or len(value) % 8 == 0):
            numbers = np.frombuffer(value, {2: "<i2", 4: "<f4"}.get(len(value), "<f8"))
            return tuple(numbers[np.isfinite(numbers)].tolist())
        return ()


@cache
def _get_tag(keyword: str) -> BaseTag:
    return Tag(tag_for_keyword(keyword) or keyword)


def _as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, MultiValue | list) else [value]


def parse_acquisition(attributes: FrameAttributes) -> Acquisition:
    get_number, get_text = attributes.get_number, attributes.get_text
    image_type = attributes.get_value("FrameType") or attributes.get_value("ImageType")
    type_values = [
        *_as_list(image_type)[2:],
        *_as_list(attributes.get_private_value(_SIEMENS_IMAGE_TYPE_TAG))[2:],
        get_text("ComplexImageComponent"),
        _GE_COMPONENTS.get(attributes.get_private_numbers(_GE_COMPONENT_TAG), ""),
    ]
    type_values = [str(value).upper() for value in type_values]
    gradient_direction = _as_list(attributes.get_value("DiffusionGradientOrientation")) or [
        number for tag in _GRADIENT_TAGS for number in attributes.get_private_numbers(tag)
    ]
    return Acquisition(
        echo_number=get_number("EchoNumbers"),
        standard_b_value=get_number("DiffusionBValue"),
        temporal_position=(get_number("TemporalPositionIdentifier"), get_number("TemporalPositionIndex")),
        image_type=str(image_type or 0),
        effective_echo_time=get_number("EffectiveEchoTime"),
        echo_time=get_number("EchoTime"),
        acquisition_number=get_number("AcquisitionNumber"),
        trigger_time=get_number("TriggerTime"),
        b_value=_parse_b_value(attributes),
        component=get_complex_component(type_values),
        dixon_type=get_dixon_type(type_values),
        gradient_direction=tuple(round(float(number), 3) for number in gradient_direction),
        vendor_indices=tuple(number for tag in _PHILIPS_INDEX_TAGS for number in attributes.get_private_numbers(tag)),
        inversion_time=get_number("InversionTime") or get_number("InversionTimes"),
        flip_angle=get_number("FlipAngle"),
        sequence_name=get_text("SequenceName"),
        stack_id=get_text("StackID"),
        dimension_indices=tuple(map(float, _as_list(attributes.get_value("DimensionIndexValues")))),
        acquisition_time=get_text("FrameAcquisitionDateTime")
        or get_text("AcquisitionDateTime")
        or get_text("AcquisitionDate") + get_text("AcquisitionTime"),
    )


def _parse_b_value(attributes: FrameAttributes) -> float | None:
    if attributes.get_value("DiffusionBValue") is not None:
        return attributes.get_number("DiffusionBValue")
    numbers = next(filter(None, map(attributes.get_private_numbers, _B_VALUE_TAGS)), ())
    return round(numbers[0] % _GE_B_VALUE_OFFSET) if numbers else None


def describe_acquisitions(acquisitions: Sequence[Acquisition]) -> list[str]:
    """Return, for each volume of a series, the attributes in which the volumes differ, such as "b=800; phase 2".

    A Dixon type, a complex component and a b-value above 0 are always stated. Volumes that differ in none of these
    attributes are numbered.
    """
    labels = [_format_labels(acquisition) for acquisition in acquisitions]
    varies = [len(set(column)) > 1 for column in zip(*labels, strict=True)]
    descriptions = []
    for acquisition, own_labels in zip(acquisitions, labels, strict=True):
        required = {
            acquisition.dixon_type,
            _format_component(acquisition),
            _format_b_value(acquisition.b_value or None),
        }
        selected = (label for label, differs in zip(own_labels, varies, strict=True) if differs or label in required)
        descriptions.append("; ".join(filter(None, selected)))
    indices_by_description: dict[str, list[int]] = {}
    for index, description in enumerate(descriptions):
        indices_by_description.setdefault(description, []).append(index)
    for description, indices in indices_by_description.items():
        for number, index in enumerate(indices if len(indices) > 1 else (), 1):
            descriptions[index] = "; ".join(filter(None, [description, f"volume {number} of {len(indices)}"]))
    return descriptions


def _format_labels(acquisition: Acquisition) -> list[str]:
    echo_time = acquisition.effective_echo_time or acquisition.echo_time
    direction = ", ".join(f"{number:g}" for number in acquisition.gradient_direction)
    return [
        acquisition.dixon_type,
        _format_component(acquisition),
        f"echo {acquisition.echo_number:g}" if acquisition.echo_number else "",
        f"TE {echo_time:g} ms" if echo_time else "",
        f"TI {acquisition.inversion_time:g} ms" if acquisition.inversion_time else "",
        f"flip angle {acquisition.flip_angle:g}" if acquisition.flip_angle else "",
        _format_b_value(acquisition.b_value),
        f"direction ({direction})" if any(acquisition.gradient_direction) else "",
        f"phase {max(acquisition.temporal_position):g}" if any(acquisition.temporal_position) else "",
        f"trigger time {acquisition.trigger_time:g} ms" if acquisition.trigger_time else "",
        f"acquisition {acquisition.acquisition_number:g}" if acquisition.acquisition_number else "",
    ]


def _format_component(acquisition: Acquisition) -> str:
    return f"{acquisition.component} image" if acquisition.component else ""


def _format_b_value(b_value: float | None) -> str:
    return "" if b_value is None else f"b={b_value:g}"
