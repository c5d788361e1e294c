"""MetaImage and NRRD, through SimpleITK."""

import math
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from nibabel.affines import from_matvec

from abdomri.checksums import stamp
from abdomri.errors import InputError
from abdomri.scans.layout import FileLayout
from abdomri.scans.limits import MAX_DEFLATE_RATIO, split_shape, validate_grid, validate_stored_size
from abdomri.scans.listing import list_directory
from abdomri.scans.scan import LPS_TO_RAS, Grid, Scan

SUFFIXES = (".mha", ".mhd", ".nrrd", ".nhdr")
_ORIENTATION = re.compile(rb"^(space( directions)? *:|(TransformMatrix|Rotation|Orientation) *=)", re.MULTILINE)
_DATA_FILE = re.compile(rb"^(?:ElementDataFile *=|data ?file:) *(.*?)\s*$", re.MULTILINE)
_UNITS = re.compile(rb"^(?:space ?units:|DistanceUnits *=)(.*)$", re.MULTILINE)
_FOUR_DIMENSIONS = re.compile(rb"^(dimension:|NDims *=) *4\b", re.MULTILINE)
_SERIES_AXIS = re.compile(rb"^kinds:.*\b(list|time)\b", re.MULTILINE)
_MAX_COMPRESSION_RATIOS = {  # by the header line that selects an encoding other than raw
    rb"(?im)^(encoding: *gz|CompressedData *= *[t1])": MAX_DEFLATE_RATIO,
    rb"(?im)^encoding: *bz": 10**5,
    rb"(?im)^(encoding: *(ascii|te?xt)|BinaryData *= *[f0])": 8,
}
_HEADER_BYTES = 2**16
_MM_PER_UNIT = {
    **dict.fromkeys(("", "?", "mm", "millimeter", "millimetre"), 1.0),
    **dict.fromkeys(("um", "\N{GREEK SMALL LETTER MU}m", "micron", "micrometer", "micrometre"), 1e-3),
    **dict.fromkeys(("cm", "centimeter", "centimetre"), 10.0),
    **dict.fromkeys(("m", "meter", "metre"), 1e3),
    **dict.fromkeys(("nm", "nanometer", "nanometre"), 1e-6),
}


def _read_header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES)


def _get_data_path(path: Path) -> Path | None:
    """Return the header's data file field, relative to its directory, or `None` if the voxels follow the header."""
    match = _DATA_FILE.search(_read_header(path))
    return Path(os.fsdecode(match[1])) if match and match[1].upper() != b"LOCAL" else None


def list_files(path: Path) -> list[Path]:
    """Return the header and its data file; for a list or a pattern of data files, all files in its directory."""
    if (data_path := _get_data_path(path)) is None:
        return [path]
    data_file = path.parent / data_path
    return [path, data_file] if data_file.is_file() else list(list_directory(path.parent).stamps)


@contextmanager
def open_reader(path: Path) -> Iterator[Any]:
    """Yield a `SimpleITK.ImageFileReader` for `path`.

    SimpleITK aborts the process on a path that is not valid UTF-8, so such a file is read through a symbolic link.
    """
    import SimpleITK as sitk

    reader = sitk.ImageFileReader()
    reader.SetImageIO("MetaImageIO" if path.suffix.lower() in (".mha", ".mhd") else "NrrdImageIO")
    if not re.search("[\ud800-\udfff]", str(path)):
        reader.SetFileName(str(path))
        yield reader
        return
    with tempfile.TemporaryDirectory() as temporary_directory:
        parent = path.absolute().parent
        for name in os.listdir(parent) if _get_data_path(path) else ():  # noqa: PTH208
            Path(temporary_directory, name).symlink_to(parent / name)
        link = Path(temporary_directory, Path(temporary_directory).name + path.suffix)
        link.symlink_to(path.absolute())
        reader.SetFileName(str(link))
        yield reader


def _parse_units(header: bytes) -> list[float]:
    """Return the millimetres per unit along each world axis. ITK ignores the units."""
    match = _UNITS.search(header)
    text = match[1].replace(b"\xc2\xb5", b"u").replace(b"\xb5", b"u").decode(errors="replace") if match else ""
    scales = []
    for unit in (re.findall(r'"([^"]*)"', text) or [text])[:3]:
        if (scale := _MM_PER_UNIT.get(unit.strip().lower().removesuffix("s"))) is None:
            raise InputError(f"has the unknown length unit {unit.strip()[:20]!r}; expected um, mm, cm or m")
        scales.append(scale)
    return scales if len(scales) == 3 else scales[:1] * 3


def read_layout(path: Path) -> FileLayout:
    """Read and validate the header alone."""
    import SimpleITK as sitk

    header = _read_header(path)
    if not header:
        raise InputError("is empty")
    data_path = _get_data_path(path)
    if data_path and not re.match(r"LIST|.*%", str(data_path)) and not (path.parent / data_path).is_file():
        raise InputError(f"has its voxels in {data_path}, which does not exist or is not a regular file")
    with open_reader(path) as reader:
        reader.ReadImageInformation()
    size, component_count = reader.GetSize(), reader.GetNumberOfComponents()
    if component_count > 1 and not _SERIES_AXIS.search(header):
        raise InputError(f"is a colour or vector image with {component_count} components, not a scan")
    shape, volume_count = split_shape(
        size if component_count == 1 else (*size, *[1] * (3 - len(size)), component_count)
    )
    if not _ORIENTATION.search(header):  # ITK would assume one
        raise InputError("has no orientation in its header, so left and right are unknown")
    axes = np.reshape(reader.GetDirection(), (len(size), len(size))) * reader.GetSpacing()
    affine = np.diag([*_parse_units(header), 1]) @ LPS_TO_RAS @ from_matvec(axes[:3, :3], reader.GetOrigin()[:3])
    grid, stored_bytes = validate_grid(Grid(shape, affine)), sum(file.stat().st_size for file in list_files(path))
    item_bytes = sitk.Image([1, 1], reader.GetPixelID()).GetSizeOfPixelComponent()
    max_ratio = next((ratio for pattern, ratio in _MAX_COMPRESSION_RATIOS.items() if re.search(pattern, header)), 1)
    validate_stored_size(math.prod(shape) * volume_count * item_bytes, stored_bytes, max_ratio)
    return FileLayout(grid, volume_count, stored_bytes)


def count_volumes(path: Path) -> int:
    return read_layout(path).volume_count if _FOUR_DIMENSIONS.search(_read_header(path)) else 1


def read(path: Path, volume: str | None = None) -> Scan:
    import SimpleITK as sitk

    layout = read_layout(path)
    volume_index = layout.get_volume_index(volume)
    image = _read_series(path, tuple(map(stamp, list_files(path)))) if volume else _read_voxels(path)
    array = sitk.GetArrayViewFromImage(image)
    if volume:
        array = array[..., volume_index] if image.GetNumberOfComponentsPerPixel() > 1 else array[volume_index]
    return Scan(array.T.reshape(layout.grid.shape).astype(np.float32), layout.grid.affine)


def _read_voxels(path: Path) -> Any:
    try:
        with open_reader(path) as reader:
            return reader.Execute()
    except RuntimeError:
        raise InputError("is cut short or damaged: its voxels cannot be read") from None


@lru_cache(maxsize=1)
def _read_series(path: Path, _stamps: tuple) -> Any:
    """Decode a 4D file once for all of its volumes."""
    return _read_voxels(path)
