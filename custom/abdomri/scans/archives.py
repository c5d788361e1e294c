"""Opening zip archives, after validating their central directory."""

import zipfile
from pathlib import Path

from abdomri.errors import InputError
from abdomri.scans.limits import get_expansion_limit, validate_unpacked_size

_ENCRYPTED_FLAG = 0x1
_SUPPORTED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def open_archive(path: Path) -> zipfile.ZipFile:
    """Open `path`, or raise `InputError` if it is encrypted, uses an unsupported method or unpacks to too much."""
    archive = zipfile.ZipFile(path)
    try:
        entries = archive.infolist()
        if any(entry.flag_bits & _ENCRYPTED_FLAG for entry in entries):
            raise InputError("is an encrypted zip archive; extract it with its password first")
        if methods := {entry.compress_type for entry in entries}.difference(_SUPPORTED_METHODS):
            raise InputError(f"uses the unsupported zip compression method {min(methods)}; extract it first")
        validate_unpacked_size(sum(entry.file_size for entry in entries), get_expansion_limit(path.stat().st_size))
    except InputError:
        archive.close()
        raise
    return archive
