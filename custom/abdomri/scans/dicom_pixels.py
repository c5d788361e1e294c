"""Decoding the pixel data of DICOM files."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import pydicom

from abdomri.checksums import stamp
from abdomri.errors import InputError
from abdomri.scans.dicom_files import Member, OpenMember, open_members, read_member
from abdomri.scans.dicom_frames import Frame
from abdomri.scans.limits import validate_voxel_count

_PIXEL_ATTRIBUTES = (
    "SamplesPerPixel",
    "NumberOfFrames",
    "Rows",
    "Columns",
    "BitsAllocated",
    "BitsStored",
    "HighBit",
    "PixelRepresentation",
    "PixelData",
)


def iterate_planes(frames: Sequence[Frame]) -> Iterator[tuple[int, np.ndarray]]:
    """Yield the index of each of `frames` with its rescaled pixels (columns, rows). Each file is decoded once."""
    indices_by_member = defaultdict(list)
    for index, frame in enumerate(frames):
        indices_by_member[frame.member].append(index)
    with open_members() as open_member:
        for member, indices in indices_by_member.items():
            if len(indices) < frames[indices[0]].frame_count:
                pixels = _decode_shared_member(member, stamp(member.path))
            else:
                pixels = _decode_member(open_member, member)
            for index in indices:
                slope, intercept = frames[index].rescale
                yield index, (pixels[frames[index].index] * slope + intercept).T


@lru_cache(maxsize=1)
def _decode_shared_member(member: Member, _stamp: tuple[int, ...]) -> np.ndarray:
    """Decode a multi-frame file once for all of its volumes."""
    with open_members() as open_member:
        return _decode_member(open_member, member)


def _decode_member(open_member: OpenMember, member: Member) -> np.ndarray:
    """Return the stored values (frames, rows, columns)."""
    dataset = read_member(open_member, member, stop_before_pixels=False)
    if dataset is None:
        raise InputError(f"has the file {member.name}, which is no longer DICOM")
    validate_voxel_count(dataset.Rows * dataset.Columns * int(dataset.get("NumberOfFrames") or 1), member.stored_bytes)
    syntax = dataset.file_meta.TransferSyntaxUID
    try:
        pixels = _decompress_pixels(dataset) if syntax.is_compressed else dataset.pixel_array
        return pixels.reshape(-1, dataset.Rows, dataset.Columns)
    except (AttributeError, RuntimeError, ValueError):
        syntax_name = syntax.keyword or "an unknown transfer syntax"
        raise InputError(
            f"has pixels in {member.name} that are cut short, or cannot be decoded from {syntax_name}"
        ) from None


def _decompress_pixels(dataset: pydicom.Dataset) -> np.ndarray:
    """Decode encapsulated pixel data with SimpleITK, and return the stored values.

    SimpleITK reads only files, and `dataset` may come from a zip. The temporary file holds only `_PIXEL_ATTRIBUTES`,
    so that it has no patient identifier, and ITK neither rescales the values nor inverts MONOCHROME1.
    """
    import SimpleITK as sitk

    image = pydicom.Dataset({dataset[key].tag: dataset[key] for key in _PIXEL_ATTRIBUTES if key in dataset})
    image.PhotometricInterpretation = "MONOCHROME2"
    image.SOPClassUID = pydicom.uid.MultiFrameGrayscaleWordSecondaryCaptureImageStorage
    image.SOPInstanceUID = pydicom.uid.generate_uid()
    image.file_meta = pydicom.FileMetaDataset()
    image.file_meta.TransferSyntaxUID = dataset.file_meta.TransferSyntaxUID
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "pixels.dcm")
        image.save_as(path, enforce_file_format=True)
        return sitk.GetArrayFromImage(sitk.ReadImage(path, imageIO="GDCMImageIO"))
