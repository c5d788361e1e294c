"""Masks whose source is not recorded: those of format 1, and those whose records were deleted."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from abdomri.checksums import checksum, digest
from abdomri.datasets.case import Case
from abdomri.errors import InputError
from abdomri.files import as_text
from abdomri.inference.outputs import VOLUMES, mask_path
from abdomri.receipts import Receipts
from abdomri.results.records import Record, RecordStore, Result, get_record_key
from abdomri.results.table_files import is_tracked, mark_replaceable
from abdomri.results.tables import ABSENCE_COLUMNS, AMOUNT_COLUMNS, FORMAT_1_COLUMNS, MODEL_COLUMN
from abdomri.scans.io import is_our_mask, read_image, read_labels
from abdomri.scans.scan import Scan

_NOT_RECORDED = "not recorded"
"""The value of the cells that a row of format 1 lacks."""
_AMOUNT = re.compile(r"\d+\.\d|not covered")
_MIN_DICE = 0.8
"""Over all organs' voxels, between two masks of one scan."""
_REASON = "was segmented earlier, and its source was not recorded"


def import_unrecorded_masks(store: RecordStore, records: Sequence[Record]) -> list[Record]:
    """Write and return a record for each mask that has none, and for each unedited row of a format-1 volumes.csv.

    That table is the only copy of its rows. It is marked as replaceable only if receipts confirm all of them.
    """
    directory, known_keys = store.output_directory, {record.key for record in records}
    mask_names = [path.name.removesuffix(".nii.gz") for path in sorted(directory.glob("[!.]*.nii.gz"))]
    names = [name for name in mask_names if get_record_key(name) not in known_keys]
    names = [name for name in names if is_our_mask(mask_path(directory, name))]
    content = b""
    if not is_tracked(store, VOLUMES):
        with suppress(OSError):
            content = (directory / VOLUMES).read_bytes()
    cells_by_name, is_confirmed = _parse_format_1_table(content, directory, mask_names)
    imported = []
    for name in dict.fromkeys([*names, *cells_by_name]):
        if get_record_key(name) not in known_keys:
            imported.append(build_unknown_record(name, Result(None, cells_by_name.get(name, {}))))
            store.write_record(imported[-1])
            known_keys.add(imported[-1].key)
    if is_confirmed:
        mark_replaceable(store, VOLUMES, content)
    return imported


def build_unknown_record(name: str, result: Result) -> Record:
    return Record(name, None, "segmented", _REASON, result)


def is_format_1_result(result: Result) -> bool:
    return result.cells.get(MODEL_COLUMN) == _NOT_RECORDED


def compute_row_digest(name: str, cells: Mapping[str, str]) -> str:
    """Return the digest that a receipt holds: that of the row as format 1 wrote it."""
    return digest([_format_name(name), *(cells[column] for column in FORMAT_1_COLUMNS[1:])])


def is_on_mask_grid(case: Case, mask: Path) -> bool:
    """Return whether the scan has the shape and the position in the scanner that the mask has."""
    with suppress(InputError):
        return read_labels(mask).grid.matches(read_image(Path(case["image"]), case.get("volume")).grid)
    return False


def is_other_anatomy(mask: Scan, earlier_path: Path) -> bool:
    """Return whether `mask` differs from the mask at `earlier_path` by more than a change of model would explain."""
    if not earlier_path.exists():
        return False
    earlier = read_labels(earlier_path)
    if not earlier.grid.matches(mask.grid):
        return True
    equal_count = np.count_nonzero((mask.array == earlier.array) & (mask.array > 0))
    return bool(2 * equal_count < _MIN_DICE * (np.count_nonzero(mask.array) + np.count_nonzero(earlier.array)))


def _parse_format_1_table(
    content: bytes, directory: Path, mask_names: Sequence[str]
) -> tuple[dict[str, dict[str, str]], bool]:
    """Return the cells of the unedited rows by name, and whether receipts confirm every row."""
    try:
        header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))
    except (ValueError, csv.Error):
        return {}, False
    if header[: len(FORMAT_1_COLUMNS)] != FORMAT_1_COLUMNS or ABSENCE_COLUMNS[0] in header:
        return {}, False
    receipts = Receipts(directory).read_entries()
    rows_by_cell = {row[0]: row for row in rows if len(row) >= len(FORMAT_1_COLUMNS)}
    cells_by_name, confirmed_count = {}, 0
    for name in dict.fromkeys([*mask_names, *receipts]):
        if row := rows_by_cell.get(_format_name(name)):
            cells = dict(zip(FORMAT_1_COLUMNS[1:], row[1:], strict=False))
            receipt = receipts[name].result if name in receipts else None
            if isinstance(receipt, dict) and receipt["row"] == compute_row_digest(name, cells):
                confirmed_count += len(row) == len(FORMAT_1_COLUMNS)
            elif not _is_unconfirmed_row_valid(cells, mask_path(directory, name), receipt):
                continue
            cells_by_name[name] = cells | dict.fromkeys([*ABSENCE_COLUMNS, MODEL_COLUMN], _NOT_RECORDED)
    return cells_by_name, header == FORMAT_1_COLUMNS and confirmed_count == len(rows)


def _is_unconfirmed_row_valid(cells: Mapping[str, str], mask: Path, receipt: object) -> bool:
    """`python -m monai.bundle run` wrote rows without receipts. A row that contradicts its mask's receipt is edited."""
    with suppress(OSError):
        mask_checksum = checksum(mask)
        has_receipt = isinstance(receipt, dict) and receipt["mask"] == mask_checksum
        return not has_receipt and all(_AMOUNT.fullmatch(cells[column]) for column in AMOUNT_COLUMNS)
    return False


def _format_name(name: str) -> str:
    return as_text(name.encode(errors="replace").decode())
