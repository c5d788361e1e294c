"""NIfTI 1 and 2."""

import gzip
import logging
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BufferedIOBase
from pathlib import Path
from typing import Any

import nibabel as nib
import numpy as np

from abdomri.checksums import stamp
from abdomri.errors import InputError
from abdomri.files import atomic
from abdomri.scans.layout import FileLayout
from abdomri.scans.limits import MAX_DEFLATE_RATIO, split_shape, validate_grid, validate_stored_size
from abdomri.scans.nifti_geometry import compute_affine
from abdomri.scans.scan import Grid, Scan

SUFFIXES = (".nii.gz", ".nii")
_GZIP_MAGIC = b"\x1f\x8b"
_SILENT_LOGGER = logging.Logger("nibabel", logging.CRITICAL)  # nibabel logs each header field that it fixes
_open_streams: dict[tuple, BufferedIOBase] = {}
"""At most one stream, positioned after the 4D volume that was read last. A backward seek would inflate from byte 0."""


def _is_gzipped(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC


def _open_file(path: Path) -> BufferedIOBase:
    """The content decides whether the file is gzip data: downloads add and remove compression without renaming."""
    return gzip.open(path) if _is_gzipped(path) else path.open("rb")


def read_header(path: Path) -> Any:
    """Return the header with nibabel's fixes, except that pixdim keeps its signs, which ITK applies to the axes."""
    with _open_file(path) as file:
        block = file.read(nib.Nifti2Header.sizeof_hdr)
    for header_class in (nib.Nifti1Header, nib.Nifti2Header):
        if header_class.may_contain_header(block):
            header: Any = header_class(block[: header_class.sizeof_hdr], check=False)
            signs = np.where(header["pixdim"][1:4] < 0, -1, 1)
            header.check_fix(_SILENT_LOGGER)
            header["pixdim"][1:4] *= signs
            return header
    cause = "it is not a NIfTI file, or is cut short" if block else "it is empty, so it is not a NIfTI file"
    raise InputError(f"cannot be read: {cause}")


def header_of(image: Any) -> Any:
    """The header that the nibabel `image` would be saved with. Its own may lag behind its affine, and stays so."""
    if not isinstance(image, nib.Nifti1Pair):
        raise InputError(f"is a {type(image).__name__}, where a path or a nibabel NIfTI image is needed")
    return type(image)(image.dataobj, image.affine, image.header).header


def _parse_layout(header: Any, stored_bytes: int) -> FileLayout:
    shape, volume_count = split_shape(header.get_data_shape())
    affine = compute_affine(header)
    if header.get_data_dtype().fields:
        raise InputError("is a colour image, not a scan")
    return FileLayout(validate_grid(Grid(shape, affine)), volume_count, stored_bytes)


def read_layout(path: Path) -> FileLayout:
    """Read and validate the header alone."""
    header = read_header(path)
    layout = _parse_layout(header, path.stat().st_size)
    unpacked_bytes = header.get_data_offset() + math.prod(header.get_data_shape()) * header.get_data_dtype().itemsize
    validate_stored_size(unpacked_bytes, layout.stored_bytes, MAX_DEFLATE_RATIO if _is_gzipped(path) else 1)
    return layout


def count_volumes(path: Path) -> int:
    return math.prod(read_header(path).get_data_shape()[3:])


def read(path: Path, volume: str | None = None) -> Scan:
    layout, header = read_layout(path), read_header(path)
    volume_index, dtype = layout.get_volume_index(volume), header.get_data_dtype()
    array = np.empty(layout.grid.shape, np.float32, order="F")
    slope, intercept = header.get_slope_inter()
    data_offset = max(header.get_data_offset(), header.single_vox_offset)
    if layout.volume_count > 1:
        _verify_checksum(path, stamp(path), data_offset + layout.volume_count * array.size * dtype.itemsize)
    with _open_reusing_stream(path, keep_open=volume_index + 1 < layout.volume_count) as file:
        file.seek(data_offset + volume_index * array.size * dtype.itemsize)
        for plane in array.T:  # a plane at a time, so that the stored type is never in memory beside the floats
            stored = np.frombuffer(file.read(plane.size * dtype.itemsize), dtype, plane.size).reshape(plane.shape)
            plane[:] = _real(stored) if slope is None else _real(stored) * slope + intercept
        if layout.volume_count == 1:
            file.read(1)  # reaching the end makes gzip verify its checksum
    return Scan(array, layout.grid.affine)


@lru_cache(maxsize=16)
def _verify_checksum(path: Path, _stamp: tuple[int, ...], unpacked_bytes: int) -> None:
    """Read to the end of the file, where gzip stores the checksum that covers every volume."""
    with _open_file(path) as file:
        file.seek(unpacked_bytes)
        file.read(1)


@contextmanager
def _open_reusing_stream(path: Path, *, keep_open: bool) -> Iterator[BufferedIOBase]:
    key = (path, stamp(path), os.getpid())  # a forked process shares the file offset with its parent
    file = _open_streams.pop(key, None) or _open_file(path)
    try:
        yield file
    except BaseException:
        file.close()
        raise
    if keep_open:
        for stale_key in list(_open_streams):
            if stale_file := _open_streams.pop(stale_key, None):
                stale_file.close()
        _open_streams[key] = file
    else:
        file.close()


def parse_image_layout(image: Any) -> FileLayout:
    """Return the layout of a nibabel image, whose size is that of its uncompressed voxels."""
    header = header_of(image)
    return _parse_layout(header, math.prod(header.get_data_shape()) * header.get_data_dtype().itemsize)


def from_image(image: Any) -> Scan:
    """A copy of a nibabel image, as `read` would give its file."""
    layout = parse_image_layout(image)
    layout.get_volume_index(None)
    array = _real(np.asarray(image.dataobj)).reshape(layout.grid.shape)
    return Scan(array.astype(np.float32, order="F"), layout.grid.affine)


def _real(values: np.ndarray) -> np.ndarray:
    return np.abs(values) if values.dtype.kind == "c" else values


def to_image(scan: Scan, *, like: Any = None) -> nib.Nifti1Image:
    """`like` is the header of a file on the same grid.

    Its shape, pixdim, qform, sform, codes and units are kept bit for bit, so that any program gives the two the same
    position, whichever form it uses. Its free text is not copied. If `like` has several volumes, the result is 3D.
    """
    image: Any
    if like is None:
        image = nib.Nifti1Image(scan.array, scan.affine)
        image.set_qform(scan.affine, code="scanner")
        image.set_sform(scan.affine, code="scanner")
        image.header.set_xyzt_units("mm")
        return image
    header = type(like)()
    header.set_data_dtype(scan.array.dtype)
    for field in like:
        if field.startswith(("dim", "pixdim", "xyzt", "qform", "sform", "quatern", "qoffset", "srow")):
            header[field] = like[field]
    header["pixdim"][1:4] = np.abs(like["pixdim"][1:4])  # nibabel's constructor would log this fix
    shape = like.get_data_shape() if math.prod(like.get_data_shape()) == scan.array.size else scan.array.shape
    # With a negative pixdim and no sform, nibabel saves the header unchanged only if the image has no affine.
    affine = None if like["sform_code"] == 0 and (like["pixdim"][1:4] < 0).any() else header.get_best_affine()
    image_class = nib.Nifti2Image if isinstance(like, nib.Nifti2Header) else nib.Nifti1Image
    image = image_class(scan.array.reshape(shape), affine, header)
    image.header["pixdim"][1:4] = like["pixdim"][1:4]
    return image


def write(path: Path, scan: Scan, *, like: Any = None, description: str = "") -> None:
    """Write what `to_image` gives to a `.nii.gz` file, whole or not at all."""
    image: Any = to_image(scan, like=like)
    image.header["descrip"] = description
    with atomic(path) as partial, partial.open("wb") as raw, gzip.GzipFile("", "wb", 3, raw, mtime=0) as file:
        image.to_stream(file)
