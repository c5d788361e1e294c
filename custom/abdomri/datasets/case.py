"""A case: one item of a MONAI datalist."""

from contextlib import suppress
from pathlib import Path
from typing import NotRequired, TypedDict

from abdomri.checksums import digest
from abdomri.scans.io import compute_checksums
from abdomri.scans.sources import Source


class Case(TypedDict):
    name: str
    """Unique in its list; outputs are called by it."""
    image: str
    volume: NotRequired[str]
    """Which of several volumes in a DICOM directory, a zip or a 4D file."""
    metadata: NotRequired[dict[str, str]]
    """Header values that describe the scan. They do not affect `identity`, and a key with no value is omitted.

    `series_number`, `series_description` and `modality` are the DICOM attributes. `acquisition` distinguishes the
    volumes of one series or 4D file. `source_id` is a digest that identifies a DICOM volume independently of its path.
    """
    label: NotRequired[str]
    labels: NotRequired[dict[str, int | list[int]]]
    """The ids of each structure that the dataset labels. Left out, the ids are FLARE's and all 13 are labelled."""
    checksums: NotRequired[dict[str, str]]
    """Of its files, each under their stamp, so that unchanged files need not be read again."""


def case_of(source: Source) -> Case:
    case = Case(name=source.name, image=str(source.path))
    if source.volume:
        case["volume"] = source.volume
    if source.metadata:
        case["metadata"] = source.metadata
    return case


def paths_of(case: Case) -> list[Path]:
    return [Path(path) for path in (case["image"], case.get("label")) if path]


def with_checksums(case: Case) -> Case:
    """Of the image, then the label. One that cannot be opened has none."""
    known = case.get("checksums", {})
    current: dict[str, str] = {}
    for path, volume in zip(paths_of(case), (case.get("volume"), None), strict=False):
        with suppress(OSError):
            current |= compute_checksums(path, volume, known)
    return case | {"checksums": current} if current or known else case


def identity(case: Case) -> str:
    """The same for the same files and label ids, wherever they lie."""
    return digest([*with_checksums(case).get("checksums", {}).values(), case.get("volume"), case.get("labels")])


def spread(cases: int, most: int) -> list[int]:
    """The indices of up to `most` of so many cases, evenly from the first to the last."""
    return sorted({round(place * (cases - 1) / (most - 1)) for place in range(most)})
