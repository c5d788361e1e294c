"""Scans preprocessed once and memory-mapped, so that training's memory does not grow with their number."""

import hashlib
import io
import logging
import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from monai.transforms import Compose

from abdomri import __version__
from abdomri.bundle.deadline import Deadline
from abdomri.bundle.device import scan_workers
from abdomri.bundle.scanwise import scanwise
from abdomri.checksums import digest
from abdomri.datasets.case import Case, identity
from abdomri.errors import InputError, input_error_behind
from abdomri.files import as_path, atomic

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Prepared:
    case: Case
    folder: Path

    def __getitem__(self, key: str) -> np.ndarray:
        return _mapped(self.folder, key)


@lru_cache(maxsize=128)  # each keeps a file open
def _mapped(folder: Path, key: str) -> np.ndarray:
    return np.load(folder / f"{key}.npy", mmap_mode="r")


def close_prepared() -> None:
    """Some file systems cannot delete a file that is mapped."""
    _mapped.cache_clear()


class PreparedStore:
    """Keeps some of what a deterministic transform makes of each case, in `folder`.

    An entry is named after its files and the transform's parameters, so a change to either makes a new one.
    Arrays keep their shape but lie slice after slice on disk, and floats are stored at half precision.
    """

    def __init__(self, *, folder: Path | str, deadline: Deadline | None = None) -> None:
        self.folder = as_path(folder)
        self.deadline = deadline or Deadline()

    def prepare(self, cases: Sequence[Case], transform: Compose, keys: Sequence[str]) -> list[Prepared]:
        """Prepare what is missing. An unlabelled scan that cannot be read is left out, with a warning."""
        recipe = hashlib.sha256(pickle.dumps((__version__, transform.transforms, tuple(keys)))).hexdigest()

        def prepared(case: Case) -> Prepared | None:
            entry = Prepared(case, self.folder / digest([recipe, case.get("name"), identity(case)]))
            if not all((entry.folder / f"{key}.npy").exists() for key in keys):
                try:
                    self._write(entry, transform, keys)
                except RuntimeError as error:
                    if "label" in case or (failure := input_error_behind(error)) is None:
                        raise
                    log.warning("Left out %s", failure)
                    return None
                self.deadline.check()
            return entry

        if entries := list(filter(None, scanwise(prepared, cases, title="Preparing", workers=scan_workers()))):
            return entries
        raise InputError("there is no scan to train on")

    @staticmethod
    def _write(entry: Prepared, transform: Compose, keys: Sequence[str]) -> None:
        result = transform(entry.case)
        for key in keys:
            array = np.asarray(result[key])
            content = io.BytesIO()  # into a file, NumPy would not say that the disk is full
            np.save(content, array.astype(np.float16 if array.dtype.kind == "f" else array.dtype, order="F"))
            with atomic(entry.folder / f"{key}.npy") as partial:
                partial.write_bytes(content.getbuffer())
