"""3D Slicer's segmentation files (`.seg.nrrd`): the segments that the header names, and the layers that hold them."""

import itertools
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from abdomri.scans.io import blaming, has_suffix, list_volume_keys, read_labels
from abdomri.scans.scan import Scan

_FIELD = re.compile(r"Segment(\d+)_(Name|LabelValue|Layer):=(.*)")
_MAX_HEADER_LINES = 2**16


class Segment(NamedTuple):
    name: str
    layer: int
    value: int


def read_segments(path: Path) -> list[Segment]:
    """Return the segments in the header of `path`; empty for any file that is not a Slicer segmentation.

    Before Slicer 4.11, a header has neither `Layer` nor `LabelValue`, and each segment is a binary layer.
    """
    if not has_suffix(path, (".nrrd", ".nhdr")) or not path.is_file():
        return []
    fields: dict[int, dict[str, str]] = defaultdict(dict)
    with blaming(path), path.open(encoding="utf-8", errors="replace") as file:
        for line in itertools.takewhile(str.strip, itertools.islice(file, _MAX_HEADER_LINES)):
            if match := _FIELD.match(line):
                fields[int(match[1])][match[2]] = match[3].strip()
        return [
            Segment(
                name=own.get("Name") or f"Segment_{index + 1}",
                layer=int(own.get("Layer", 0 if "LabelValue" in own else index)),
                value=int(own.get("LabelValue", 1)),
            )
            for index, own in sorted(fields.items())
        ]


def read_layers(path: Path) -> list[Scan]:
    """Return the label maps in `path`, on one grid. Only a Slicer segmentation with overlaps has several."""
    volumes = list_volume_keys(path) if read_segments(path) else []
    return [read_labels(path, volume) for volume in volumes] or [read_labels(path)]
