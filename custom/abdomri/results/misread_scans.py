"""Recognizing the scans whose geometry or voxels release 0.1.0 misread, so that their masks are not reused."""

from pathlib import Path

import numpy as np

from abdomri.results.records import Record
from abdomri.results.unknown_sources import is_format_1_result
from abdomri.scans import itk, nifti
from abdomri.scans.io import blaming, has_suffix
from abdomri.scans.nifti_geometry import get_mm_per_unit
from abdomri.scans.scan import Grid


def is_misread_by_format_1(record: Record, mask: Path) -> bool:
    """Return whether the result of `record` is of format 1, and the scan's headers are interpreted differently now."""
    if not (record.source and record.result and is_format_1_result(record.result)):
        return False
    path = Path(record.source.location)
    with blaming(path):
        mask_grid = _read_format_1_grid(mask)
        for reader in (nifti, itk):
            if has_suffix(path, reader.SUFFIXES):
                return not reader.read_layout(path).grid.matches(mask_grid)
        return _is_misread_dicom(path, record.source.volume, mask_grid)


def _read_format_1_grid(mask: Path) -> Grid:
    """Return the grid on which format 1 measured `mask`: it preferred the sform, whatever the qform was."""
    header = nifti.read_header(mask)
    header["pixdim"][1:4] = np.abs(header["pixdim"][1:4])
    return Grid(header.get_data_shape()[:3], np.diag([*[get_mm_per_unit(header)] * 3, 1]) @ header.get_best_affine())


def _is_misread_dicom(path: Path, volume: str | None, mask_grid: Grid) -> bool:
    """Format 1 assumed even spacing and MONOCHROME2, and paired repeated slices by their instance numbers."""
    from abdomri.scans.dicom import find_stack  # pydicom is slow to import
    from abdomri.scans.dicom_geometry import is_on_grid

    frames = find_stack(path, volume)
    is_one_of_several = "_" in (volume or "").rpartition("series")[2]  # as in `series4_2`
    return is_one_of_several or frames[0].is_inverted or not is_on_grid(frames, mask_grid)
