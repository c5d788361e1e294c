"""Choosing the output name of a scan that an output directory has not seen before."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path

NAME_TAKEN_MESSAGE = "%s: the name %s belongs to %s, so its mask is %s.nii.gz"
_MAX_NAME_BYTES = 255 - len(".seg.dcm")
"""The file name limit of common file systems, less the longest suffix of an output."""


def truncate_name(name: str, suffix: str = "") -> str:
    """Return `name + suffix`, with `name` shortened until every output's file name is within the limit."""
    while len(os.fsencode(name + suffix)) > _MAX_NAME_BYTES:
        name = name[:-1]
    return name + suffix


def generate_alternative_names(name: str, location: Path) -> Iterator[str]:
    """Yield names for a scan whose `name` belongs to another: `p2_t2` for `p2/t2.nii`, then `p2_t2_2` and so on."""
    prefix = f"{location.parent.name.lstrip('.')}_"
    if prefix != "_" and not name.startswith(prefix):
        name = prefix + name
        yield truncate_name(name)
    for number in itertools.count(2):
        yield truncate_name(name, f"_{number}")
