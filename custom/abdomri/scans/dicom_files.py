"""Reading DICOM data sets from a directory, a zip archive or a single file."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO, cast

import pydicom
from pydicom import uid
from pydicom.filereader import data_element_generator, read_dataset

from abdomri.errors import InputError
from abdomri.scans.archives import is_archive, open_archive
from abdomri.scans.discretion import discreetly
from abdomri.scans.limits import get_expansion_limit
from abdomri.scans.listing import Listing

PREAMBLE_BYTES = 128
_INFLATE_CHUNK_BYTES = 2**13
_PREFIX = b"DICM"
_TRANSFER_SYNTAXES = {  # by (is implicit VR, is little endian)
    (True, True): uid.ImplicitVRLittleEndian,
    (False, True): uid.ExplicitVRLittleEndian,
    (False, False): uid.ExplicitVRBigEndian,
}


@dataclass(frozen=True)
class Member:
    """A file that may be DICOM: `path` itself, or the entry `entry_name` of the zip archive `path`."""

    path: Path
    entry_name: str | None
    stored_bytes: int

    @property
    def name(self) -> str:
        return self.entry_name or self.path.name

    @property
    def archive_directory(self) -> tuple[str, ...]:
        """The components of the entry's directory within its archive; empty outside an archive."""
        return PurePosixPath(self.name).parent.parts


OpenMember = Callable[[Member], IO[bytes]]


def list_members(listing: Listing) -> list[Member]:
    """Return the visible files of a directory or zip archive, or a single file, sorted by name."""
    if not is_archive(listing.path):
        return [Member(file, None, file_stamp[0]) for file, file_stamp in listing.stamps.items()]
    with open_archive(listing.path) as archive:
        entries = {entry.filename: entry for entry in archive.infolist() if not entry.is_dir()}
    visible_names = sorted(name for name in entries if not Path(name).name.startswith("."))
    return [Member(listing.path, name, entries[name].compress_size) for name in visible_names]


@contextmanager
def open_members() -> Iterator[OpenMember]:
    """Yield a function that opens members. Within the block, each archive is opened once, and pydicom is silent."""
    archives: dict[Path, zipfile.ZipFile] = {}
    with ExitStack() as exit_stack, discreetly():

        def open_member(member: Member) -> IO[bytes]:
            if member.entry_name is None:
                return member.path.open("rb")
            if member.path not in archives:
                archives[member.path] = exit_stack.enter_context(open_archive(member.path))
            return archives[member.path].open(member.entry_name)

        yield open_member


def read_member(open_member: OpenMember, member: Member, *, stop_before_pixels: bool) -> pydicom.FileDataset | None:
    """Return the data set, with or without a preamble and file meta information, or `None` if it is not DICOM."""
    with open_member(member) as file:
        start = file.read(PREAMBLE_BYTES + len(_PREFIX))
        has_preamble = start[PREAMBLE_BYTES:] == _PREFIX
        if not (has_preamble or _starts_with_data_elements(start)):
            return None
        file.seek(len(start) if has_preamble else 0)
        file_meta = read_dataset(cast(BinaryIO, file), False, True, stop_when=lambda tag, _vr, _length: tag.group != 2)
        if file_meta.get("TransferSyntaxUID") == uid.DeflatedExplicitVRLittleEndian:
            _validate_inflated_size(file, get_expansion_limit(member.stored_bytes))
        file.seek(0)
        dataset = pydicom.dcmread(file, stop_before_pixels=stop_before_pixels, force=True)
    if "TransferSyntaxUID" not in dataset.file_meta:
        is_implicit_vr, is_little_endian = dataset.original_encoding
        dataset.file_meta.TransferSyntaxUID = _TRANSFER_SYNTAXES[bool(is_implicit_vr), bool(is_little_endian)]
    return dataset


def _starts_with_data_elements(start: bytes) -> bool:
    """Whether `start` is two ascending elements of group 0002 or 0008, in any encoding."""
    for is_implicit_vr, is_little_endian in _TRANSFER_SYNTAXES:
        with suppress(EOFError, OSError, ValueError, NotImplementedError, struct.error):
            elements = data_element_generator(io.BytesIO(start), is_implicit_vr, is_little_endian)
            first, second = (element.tag for element in islice(elements, 2))
            if first < second and {first.group, second.group} <= {2, 8}:
                return True
    return False


def _validate_inflated_size(file: IO[bytes], limit: int) -> None:
    """Count the inflated bytes in constant memory. pydicom inflates the whole file, even to read its header."""
    decompressor, inflated_bytes = zlib.decompressobj(-zlib.MAX_WBITS), 0
    while not decompressor.eof and (chunk := file.read(_INFLATE_CHUNK_BYTES)):
        inflated_bytes += len(decompressor.decompress(chunk))
        if inflated_bytes > limit:
            raise InputError(f"is deflated DICOM that unpacks to more than the limit of {limit:,} bytes")
