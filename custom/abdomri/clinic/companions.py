"""The files that are made from a mask on request. Like a mask, each carries a checksum that shows it to be ours."""

import importlib
import logging
import os
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from abdomri.datasets.case import Case
from abdomri.errors import InputError
from abdomri.inference.outputs import mask_path
from abdomri.scans.io import SUFFIXES, has_suffix, read_labels

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Companion:
    title: str
    ending: str
    module: str
    """It has `write` and `is_unedited`, and is slow to import."""
    needs_dicom: bool = False

    def add(self, folder: Path, case: Case) -> None:
        """Ours is left as it is: it went if its mask was replaced."""
        path, source = folder / f"{case['name']}{self.ending}", Path(case["image"])
        if self.needs_dicom and has_suffix(source, SUFFIXES):
            log.warning("%s: is not DICOM, so it has a mask but no %s", source, self.title)
        elif not os.path.lexists(path):
            mask = read_labels(mask_path(folder, case["name"]))
            self._format.write(path, mask, source=source, volume=case.get("volume"))
        elif not self._is_ours(path):
            raise InputError(f"{source}: its {self.title} would overwrite {path}, which is edited or not abdomri's")

    def remove(self, folder: Path, name: str) -> None:
        path = folder / f"{name}{self.ending}"
        if self._is_ours(path):
            path.unlink()
        elif path.exists() and mask_path(folder, name).exists():
            log.warning("%s: is edited or not abdomri's, so it stays; it does not show the new mask", path)

    def _is_ours(self, path: Path) -> bool:
        try:
            return path.is_file() and self._format.is_unedited(path)
        except OSError:
            return False

    @property
    def _format(self) -> ModuleType:
        return importlib.import_module(self.module)


SEG = Companion("DICOM SEG", ".seg.dcm", "abdomri.clinic.dicom_seg", needs_dicom=True)
OVERLAY = Companion("overlay", ".png", "abdomri.pictures.overlay")
COMPANIONS = (SEG, OVERLAY)
