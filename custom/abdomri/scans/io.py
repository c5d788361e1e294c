"""The one reader and the one mask writer, for every stage and interface."""

import math
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from abdomri.checksums import checksum, digest, stamp
from abdomri.errors import InputError, SkippedInputError
from abdomri.scans import itk, nifti
from abdomri.scans.archives import is_archive, open_archive
from abdomri.scans.content import is_label_map, validate_anatomical_content
from abdomri.scans.limits import get_expansion_limit, validate_image_size
from abdomri.scans.listing import list_directory
from abdomri.scans.scan import Scan
from abdomri.scans.volume_keys import split_volume_key

SUFFIXES = nifti.SUFFIXES + itk.SUFFIXES
_MASK_MARK = "abdomri mask "


def has_suffix(path: Path, suffixes: tuple[str, ...]) -> bool:
    return path.name.lower().endswith(suffixes) and not path.is_dir()


def files_of(path: Path) -> list[Path]:
    """Every file that the scan at `path` is read from."""
    if path.is_dir():
        return list(list_directory(path).stamps)
    return itk.list_files(path) if has_suffix(path, itk.SUFFIXES) else [path]


def compute_checksums(path: Path, volume: str | None, known: Mapping[str, str]) -> dict[str, str]:
    """Return the content digest of each path that the scan is read from, keyed by the digest of its files' stamps.

    Files whose key is in `known` are not read. The volumes of one directory share its listing and its digests.
    """
    if not path.is_dir():
        files = files_of(path)
        key = digest([path.name, *map(stamp, files)])
        return {key: known.get(key) or digest(list(map(checksum, files)))}
    listings = [list_directory(directory, refresh=volume is None) for directory in split_volume_key(path, volume)[1]]
    return {listing.stamp_digest: known.get(listing.stamp_digest) or listing.content_digest for listing in listings}


@contextmanager
def blaming(path: Path | str) -> Iterator[None]:
    """Turn whatever a format's library raises into one line that names `path`."""
    try:
        yield
    except SkippedInputError as error:
        raise SkippedInputError(f"{path}: {error}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (EOFError, zlib.error, zipfile.BadZipFile) as error:
        raise InputError(f"{path}: is cut short or damaged ({error})") from None
    except Exception as error:
        cause = (str(error).strip().splitlines() or [type(error).__name__])[-1]
        raise InputError(f"{path}: cannot be read; it may be cut short or damaged ({cause})") from None


def _format(path: Path) -> ModuleType:
    path.stat()
    if not (path.is_file() or path.is_dir()):  # opening a named pipe would block
        raise InputError("is not a regular file")
    for module in (nifti, itk):
        if has_suffix(path, module.SUFFIXES):
            return module
    from abdomri.scans import dicom

    return dicom


def _read(path: Path, volume: str | None) -> Scan:
    return _format(path).read(path, volume)


def list_volume_keys(path: Path) -> list[str]:
    """Return the keys of the volumes in a 4D NIfTI, MetaImage or NRRD file, and no key for a 3D file."""
    with blaming(path):
        reader = _format(path)
        return reader.read_layout(path).list_volume_keys() if reader.count_volumes(path) > 1 else []


def _validate_header(path: Path) -> None:
    layout = _format(path).read_layout(path)
    validate_image_size(layout.grid, layout.stored_bytes, layout.volume_count)


def refuse_by_header(path: Path) -> None:
    """Raise at once for a path that does not exist, or a file that its header rules out."""
    with blaming(path):
        path.stat()
        if has_suffix(path, SUFFIXES):
            _validate_header(path)
        elif is_archive(path):
            open_archive(path).close()


def read_image(path: Path, volume: str | None = None) -> Scan:
    """The image as float32, in its own axis order. Voxels that are not finite take the lowest finite value.

    `volume` selects one of several in a DICOM directory, a zip or a 4D file. An image that is not an anatomical scan
    raises `SkippedInputError`.
    """
    with blaming(path if volume is None else f"{path}: {volume}"):
        if has_suffix(path, SUFFIXES):
            _validate_header(path)
        return _usable(_read(path, volume))


def copy_image(image: Any) -> Scan:
    """What `read_image` would give for the file of a nibabel image."""
    with blaming("the image"):
        layout = nifti.parse_image_layout(image)
        validate_image_size(layout.grid, layout.stored_bytes)
        return _usable(nifti.from_image(image))


def _usable(scan: Scan) -> Scan:
    low, high = scan.array.min(), scan.array.max()
    if not np.isfinite([low, high]).all():
        finite = np.isfinite(scan.array)
        if not finite.any():
            raise InputError("has no finite voxel")
        low = scan.array.min(where=finite, initial=np.inf)
        np.nan_to_num(scan.array, copy=False, nan=low, posinf=low, neginf=low)
        high = scan.array.max()
    if low == high:
        raise InputError(f"is a constant image: every voxel is {low:g}")
    validate_anatomical_content(scan.array, float(low), float(high))
    return scan


def read_labels(path: Path, volume: str | None = None) -> Scan:
    """A label map in its own axis order and numbering, as the smallest unsigned type that holds it."""
    with blaming(path):
        scan = _read(path, volume)
        for plane in scan.array.T:
            whole = np.rint(plane)
            if not (np.abs(plane - whole).max() < 1e-2 and whole.min() >= 0 and whole.max() < 2**16):
                raise InputError("is not a label map: its values are not all whole numbers from 0 to 65535")
            plane[:] = whole
        return Scan(scan.array.astype(np.min_scalar_type(int(scan.array.max()))), scan.affine)


def read_voxel_count(path: Path) -> int:
    """Return the voxels per volume that the header of a NIfTI, MetaImage or NRRD file declares; 0 for DICOM."""
    with blaming(path):
        return math.prod(_format(path).read_layout(path).grid.shape) if has_suffix(path, SUFFIXES) else 0


def validate_label_size(path: Path, reference_voxel_count: int) -> None:
    """Reject a label file that is compressed more than any image, and has more voxels than the grid it must lie on."""
    if (voxel_count := read_voxel_count(path)) > reference_voxel_count:
        with blaming(path):
            if voxel_count > get_expansion_limit(_format(path).read_layout(path).stored_bytes):
                raise InputError(
                    f"the grids differ: it declares {voxel_count:,} voxels, and should have {reference_voxel_count:,}"
                )


def is_label_file(path: Path) -> bool:
    """Whether `path` is a label map. A file that is compressed more than any image is one, and is not decoded."""
    try:
        with blaming(path):
            if not has_suffix(path, SUFFIXES):
                return False
            layout = _format(path).read_layout(path)
        is_overcompressed = math.prod(layout.grid.shape) > get_expansion_limit(layout.stored_bytes)
        return is_overcompressed or is_label_map(read_labels(path).array)
    except InputError:
        return False


def nifti_header(path: Path) -> Any:
    """`None` for another format."""
    return nifti.read_header(path) if has_suffix(path, nifti.SUFFIXES) else None


def write_mask(path: Path, mask: Scan, *, source: Path) -> None:
    """Write a uint8 mask that lies on the scan at `source`, with that file's own geometry if it is a NIfTI."""
    mask = Scan(mask.array.astype(np.uint8, copy=False), mask.affine)
    nifti.write(path, mask, like=nifti_header(source), description=_signature(mask))


def is_our_mask(path: Path, *, unedited: bool = False) -> bool:
    """Whether `write_mask` wrote the file; with `unedited`, also whether its voxels are still the ones written."""
    try:
        with blaming(path):
            description = nifti.read_header(path)["descrip"].item().decode() if path.is_file() else ""
            return description.startswith(_MASK_MARK) and (not unedited or description == _signature(read_labels(path)))
    except InputError:
        return False


def _signature(mask: Scan) -> str:
    return f"{_MASK_MARK}{zlib.crc32(np.asfortranarray(mask.array).T.data):08x}"
