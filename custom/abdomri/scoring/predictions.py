"""A directory of predicted masks, and the table that names each mask's ids."""

import logging
from collections.abc import Sequence
from pathlib import Path

from abdomri.datasets.case import Case
from abdomri.datasets.folders import file_for, label_files, label_ids_for
from abdomri.datasets.label_tables import LabelTable, read_segment_table
from abdomri.datasets.labels import read_organs
from abdomri.organs import FLARE_IDS
from abdomri.scans.io import is_our_mask
from abdomri.scans.scan import Scan
from abdomri.scans.sources import LABEL_FOLDER
from abdomri.scoring.mask_names import MaskNames

log = logging.getLogger(__name__)


class Predictions:
    """A mask's ids are named by its own header, or else by the `dataset.json` in or beside `directory`.

    An unedited mask of abdomri's, and one that nothing names, has FLARE's ids.
    """

    def __init__(self, directory: Path, truths: Sequence[Case]) -> None:
        self.tables: list[LabelTable] = []
        """Of the masks that have been read."""
        self._files = label_files(directory)
        self._names = MaskNames(directory)
        self._table = label_ids_for(directory)
        self._unused_description: Path | None = None
        if self._table and _has_only_sibling_table(directory.resolve(), truths):
            if any(FLARE_IDS.get(name, ids) != ids for name, ids in self._table.items()):
                self._unused_description = directory.resolve().parent / "dataset.json"
            self._table = None

    def find_mask(self, case: Case) -> Path | None:
        """Return the path of the case's mask, or `None` if there is none."""
        name = self._names.find_mask_name(case)
        return file_for(name, self._files) or self._files.get(name.removesuffix("_0000"))

    def read_mask(self, path: Path) -> Scan:
        """Return the mask at `path` with our ids."""
        table = read_segment_table(path, self._table)
        if (table or self._unused_description) and is_our_mask(path, unedited=True):
            table = None
        elif table:
            self.tables.append(table)
        elif self._unused_description:
            log.warning(
                "%s: its masks are read with FLARE's ids. If they have the truth's ids, copy %s into it",
                path.parent,
                self._unused_description,
            )
            self._unused_description = None
        return read_organs(path, table)


def _has_only_sibling_table(directory: Path, truths: Sequence[Case]) -> bool:
    """Return whether the only `dataset.json` for `directory` describes the labels in a sibling directory."""
    if (directory / "dataset.json").is_file() or LABEL_FOLDER.fullmatch(directory.name):
        return False
    if any(LABEL_FOLDER.fullmatch(path.name) for path in directory.parent.glob("*/")):
        return True
    truth_directories = {Path(case["label"]).parent.resolve() for case in truths} - {directory}
    return any(
        own == directory.parent or (own.parent == directory.parent and not (own / "dataset.json").is_file())
        for own in truth_directories
    )
