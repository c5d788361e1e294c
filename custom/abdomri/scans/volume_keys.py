"""The `volume` key of a DICOM volume whose files are in several directories, as on a disc.

The case's path is the first directory, and the key lists the others relative to it: `series4//../0002//../0003`.
"""

import os
from collections.abc import Sequence
from pathlib import Path

_SEPARATOR = "//"  # it occurs in no normalized path


def join_volume_key(key: str, directories: Sequence[Path]) -> str:
    """Return the `volume` value for the volume `key` in `directories`, the first of which is the case's path."""
    return _SEPARATOR.join(
        [key, *(Path(os.path.relpath(other, directories[0])).as_posix() for other in directories[1:])]
    )


def split_volume_key(path: Path, volume: str | None) -> tuple[str | None, list[Path]]:
    """Return the key within the volume's paths, and those paths, starting with `path`."""
    if volume is None or not path.is_dir():
        return volume, [path]
    key, *relative_paths = volume.split(_SEPARATOR)
    return key, [path, *(Path(os.path.normpath(path / relative_path)) for relative_path in relative_paths)]
