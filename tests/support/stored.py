"""Access to the archives in `tests/stored`."""

import tarfile
from pathlib import Path

from tests.support.commands import ROOT


def extract_archive(name: str, directory: Path) -> None:
    with tarfile.open(ROOT / "tests" / "stored" / f"{name}.tar.xz") as archive:
        archive.extractall(directory, filter="data")
