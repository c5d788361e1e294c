"""From a dataset's own label ids to ours, by name."""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from nibabel.affines import apply_affine

from abdomri.datasets.label_names import is_unassigned_lesion
from abdomri.datasets.label_tables import (
    IGNORE_LABEL,
    LAYER_STRIDE,
    LabelIds,
    LabelTable,
    list_ids,
    read_segment_table,
)
from abdomri.errors import InputError
from abdomri.organs import FLARE_IDS, IGNORE_ID, ORGANS, Organ
from abdomri.scans.io import validate_label_size
from abdomri.scans.scan import Grid, Scan, bounding_box
from abdomri.scans.segments import read_layers, read_segments

_LESION, _UNKNOWN = 254, 255


def labelled_organs(ids: LabelIds | None) -> list[Organ]:
    return [organ for organ in ORGANS if ids is None or organ.name in ids]


def organs_in(cases: Iterable[Mapping[str, Any]]) -> list[str]:
    """The names of the organs that at least one case labels."""
    found = {organ for case in cases for organ in labelled_organs(case.get("labels"))}
    return [organ.name for organ in ORGANS if organ in found]


def build_label_table(organ_names: Iterable[str], *, with_ignore: bool = True) -> LabelTable:
    """Return the `labels` table of a file that has our ids for `organ_names`, and `IGNORE_ID` if `with_ignore`."""
    table: LabelTable = {name: FLARE_IDS[name] for name in organ_names}
    return table | {IGNORE_LABEL: IGNORE_ID} if with_ignore else table


def can_have_ignored_voxels(cases: Iterable[Mapping[str, Any]]) -> bool:
    """Return whether `read_organs` can give `IGNORE_ID` for one of `cases`."""
    return any(
        name == IGNORE_LABEL or is_unassigned_lesion(name) or max(list_ids(ids)) >= LAYER_STRIDE
        for case in cases
        for name, ids in case.get("labels", {}).items()
    )


def clear_ignored(labels: Scan) -> Scan:
    """Return `labels` with background in place of `IGNORE_ID`."""
    return Scan(labels.array * (labels.array != IGNORE_ID), labels.affine)


def renumbered(labels: Scan, ids: LabelIds | None, origin: object, *, keep_ignored: bool = False) -> Scan:
    """`labels` with our ids. Named structures that are not ours become background; an unnamed id is an error.

    Ignored voxels become `IGNORE_ID` with `keep_ignored`, and background without it.
    """
    return _merge_layers([labels], ids, origin, keep_ignored=keep_ignored)


def read_organs(path: Path, ids: LabelIds | None = None, *, on: Grid | None = None, keep_ignored: bool = False) -> Scan:
    """The label map at `path` with our ids. It must lie `on` a grid, if given, and comes in that grid's axis order.

    Without `ids`, those in the file's header apply, or else FLARE's. A Slicer segmentation may be cropped to its
    segments. Only with `keep_ignored` can the result contain `IGNORE_ID`.
    """
    if on is not None:
        validate_label_size(path, math.prod(on.shape))
    labels = _merge_layers(read_layers(path), ids or read_segment_table(path), path, keep_ignored=keep_ignored)
    return labels if on is None else align_to_grid(labels, on, path)


def align_to_grid(labels: Scan, grid: Grid, path: Path) -> Scan:
    """Return `labels`, which were read from `path`, on `grid`. Nothing is interpolated: another grid is an error."""
    labels = labels.ordered_like(grid.affine)
    if labels.grid.matches(grid):
        return Scan(labels.array, grid.affine)
    if read_segments(path):
        content = labels.cropped(bounding_box(labels.array) or np.s_[:0, :0, :0])
        start = np.rint(apply_affine(np.linalg.inv(grid.affine), content.affine[:3, 3])).astype(int).clip(0)
        padded = Scan(np.zeros(grid.shape, np.uint8, order="F"), grid.affine)
        target = padded.cropped(tuple(map(slice, start, start + content.array.shape)))
        if not content.array.size or content.grid.matches(target.grid):
            target.array[:] = content.array
            return padded
    raise InputError(f"{path}: the grids differ: it has {labels.grid}, and should lie on {grid}")


def _merge_layers(layers: Sequence[Scan], ids: LabelIds | None, origin: object, *, keep_ignored: bool) -> Scan:
    """Voxels that two layers give to different organs are ignored."""
    output_ids = {
        id_: _get_output_id(name) for name, own_ids in (ids or FLARE_IDS).items() for id_ in list_ids(own_ids)
    }
    arrays = [_look_up_ids(layer.array, output_ids, index, origin) for index, layer in enumerate(layers)]
    is_lesion = None
    if _LESION in output_ids.values():
        is_lesion = np.logical_or.reduce([array == _LESION for array in arrays])
        arrays = [array * (array != _LESION) for array in arrays]
    merged = arrays[0]
    for array in arrays[1:]:
        is_conflict = (merged > 0) & (array > 0) & (merged != array)
        merged = np.where(is_conflict, np.uint8(IGNORE_ID), np.maximum(merged, array))
    if is_lesion is not None:
        from abdomri.datasets.lesions import assign_lesions  # SciPy takes a large part of a second to import

        assign_lesions(merged, is_lesion)
    labels = Scan(merged, layers[0].affine)
    return clear_ignored(labels) if not keep_ignored and merged.max() == IGNORE_ID else labels


def _get_output_id(name: str) -> int:
    if name == IGNORE_LABEL:
        return IGNORE_ID
    return _LESION if is_unassigned_lesion(name) else FLARE_IDS.get(name, 0)


def _look_up_ids(values: np.ndarray, output_ids: Mapping[int, int], layer: int, origin: object) -> np.ndarray:
    offset = layer * LAYER_STRIDE
    table = np.array([0, *(output_ids.get(offset + v, _UNKNOWN) for v in range(1, int(values.max()) + 1))], np.uint8)
    array = np.empty_like(values, np.uint8)
    for plane, own in zip(array.T, values.T, strict=True):  # `take` widens its indices to 8 bytes
        plane[:] = table.take(own)
    if array.max() == _UNKNOWN:
        unknown = np.unique(values[array == _UNKNOWN]).tolist()
        raise InputError(f"{origin}: has unknown label ids {unknown}; name them under `labels` in dataset.json")
    return array
