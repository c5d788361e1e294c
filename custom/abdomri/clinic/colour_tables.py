"""The organs' names and colours, as 3D Slicer and ITK-SNAP load them."""

import os
from pathlib import Path

from abdomri.files import write_text
from abdomri.organs import ORGANS

SLICER, ITK_SNAP = "slicer_colours.ctbl", "itksnap_labels.txt"


def write_colour_tables(folder: Path) -> None:
    """A file that is already there stays, since a user may have edited it."""
    slicer = ["# Color table file: id, name, red, green, blue, opacity", "0 background 0 0 0 0"]
    snap = ["# ITK-SnAP Label Description File: id, red, green, blue, opacity, visible, mesh visible, name"]
    snap.append('0 0 0 0 0 0 0 "Clear Label"')
    for organ in ORGANS:
        colour = " ".join(map(str, organ.rgb))
        slicer.append(f"{organ.id} {organ.name.replace(' ', '_')} {colour} 255")
        snap.append(f'{organ.id} {colour} 1 1 1 "{organ.name}"')
    for name, lines in ((SLICER, slicer), (ITK_SNAP, snap)):
        if not os.path.lexists(folder / name):
            write_text(folder / name, "\n".join(lines) + "\n")
