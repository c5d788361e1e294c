"""Reading one volume from a DICOM directory, zip archive or file."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from abdomri.checksums import stamp
from abdomri.errors import InputError
from abdomri.scans.dicom_geometry import compute_grid, resample_frames
from abdomri.scans.dicom_index import DicomIndex, DicomVolume, build_index
from abdomri.scans.dicom_pixels import iterate_planes
from abdomri.scans.dicom_stacks import Stack
from abdomri.scans.limits import validate_image_size
from abdomri.scans.listing import list_directory
from abdomri.scans.scan import Scan
from abdomri.scans.volume_keys import split_volume_key


def find_stack(path: Path, volume: str | None = None) -> Stack:
    """Return the frames of `volume`, or of the only volume at `path`, sorted along the slice normal."""
    key, paths = split_volume_key(path, volume)
    if key is not None:  # validate the cached index against this volume's files alone, not the whole directory
        listings = [list_directory(own_path, refresh=False) for own_path in paths]
        with suppress(InputError, OSError):
            frames = _select_frames(build_index(*listings), key)
            files = {frame.member.path for frame in frames}
            if all(any(listing.stamps.get(file) == stamp(file) for listing in listings) for file in files):
                return frames
    return _select_frames(build_index(*map(list_directory, paths)), key)


def _select_frames(index: DicomIndex, key: str | None) -> Stack:
    if key is None and len(index.volumes) > 1:
        raise InputError(f"holds several volumes ({', '.join(index.volumes)}) where one is needed")
    entry: DicomVolume | None
    if key is None:
        entry = next(iter((index.volumes or index.auxiliary).values()), None)
    else:
        entry = index.volumes.get(key) or index.auxiliary.get(key)
    if entry is None:
        raise index.get_missing_volume_error(key)
    if entry.error:
        raise type(entry.error)(str(entry.error))
    return entry.frames


def read(path: Path, volume: str | None = None) -> Scan:
    frames = find_stack(path, volume)
    grid = compute_grid(frames)
    validate_image_size(grid, sum(member.stored_bytes for member in {frame.member for frame in frames}))
    planes = np.empty((*frames[0].shape, len(frames)), np.float32, order="F")
    for index, plane in iterate_planes(frames):
        planes[..., index] = plane
    if frames[0].is_inverted and frames[0].series.modality != "CT":  # Hounsfield units do not depend on the display
        np.subtract(planes.min() + planes.max(), planes, out=planes)
    return Scan(resample_frames(planes, frames, grid), grid.affine)
