"""A dataset's `labels` table: the ids of each named structure."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from abdomri.datasets.label_names import (
    find_parent_organ,
    find_whole_organ,
    is_generic_lesion,
    is_ignore_name,
    is_unassigned_lesion,
)
from abdomri.errors import InputError
from abdomri.organs import FLARE_IDS
from abdomri.scans.segments import read_segments

log = logging.getLogger(__name__)
LabelTable = dict[str, int | list[int]]
LabelIds = Mapping[str, int | list[int]]
IGNORE_LABEL = "ignore"
"""In a `labels` table, as in nnU-Net, the name of the voxels that count in no loss and no score."""
LAYER_STRIDE = 2**16
"""The id of a segment in a Slicer segmentation is `value + LAYER_STRIDE * layer`."""
_DEFAULT_SEGMENT_NAME = re.compile(r"(Segment|Label)?[_ ]?\d+")


def list_ids(ids: int | list[int]) -> list[int]:
    return ids if isinstance(ids, list) else [ids]


def parse_label_ids(table: Any, origin: object) -> LabelTable:
    """Return the ids by name, from `{name: id}` or `{name: [ids]}` (nnU-Net v2) or `{id: name}` (v1, Decathlon, AMOS).

    The 13 organs get our spelling, and the ids of their parts and lesions. Other structures keep their names, and
    the ids that no organ has. Parsing the result again does not change it.
    """
    if not isinstance(table, Mapping):
        raise InputError(f"{origin}: `labels` must give each structure's name and id")
    entries: dict[str, list[int]] = {}
    single_ids = set()
    for key, value in table.items():
        name, ids = _parse_entry(key, value, origin)
        if not any(ids):
            if name in FLARE_IDS:
                raise InputError(f"{origin}: the label '{name}' has id 0, which is the background's")
            continue
        is_single = not isinstance(value, list | tuple)
        if name in entries or (is_single and ids[0] in single_ids):
            raise InputError(f"{origin}: the label '{name}' or its id {ids[0]} is given twice")
        entries[name] = [id_ for id_ in ids if id_]
        single_ids |= set(ids) if is_single else set()
    if not entries.keys() & FLARE_IDS.keys():
        raise InputError(
            f"{origin}: `labels` names none of the 13 organs ({', '.join(FLARE_IDS)}); it has {', '.join(entries)}"
        )
    return _assign_ids(entries, origin)


def read_segment_table(path: Path, default: LabelTable | None = None) -> LabelTable | None:
    """Return the table in the header of the Slicer segmentation `path`, or `default` if it names no organ."""
    ids: dict[str, list[int]] = defaultdict(list)
    for segment in read_segments(path):
        ids[find_whole_organ(segment.name) or segment.name].append(segment.value + LAYER_STRIDE * segment.layer)
    if not ids.keys() & FLARE_IDS.keys() and (default or all(map(_DEFAULT_SEGMENT_NAME.fullmatch, ids))):
        if ids:
            log.warning(
                "%s: none of its segment names (%s) is an organ's, so its values are read as %s",
                path,
                ", ".join(ids),
                "the ids in dataset.json" if default else "FLARE's ids",
            )
        return default
    return parse_label_ids(ids, f"{path} (its segment names)")


def find_unrecognized_names(tables: Iterable[LabelIds | None]) -> list[str]:
    """Return the names in the parsed `tables` whose voxels are read as background."""
    names = {name for table in tables for name in table or ()} - {IGNORE_LABEL, *FLARE_IDS}
    return sorted(name for name in names if not is_unassigned_lesion(name))


def _parse_entry(key: Any, value: Any, origin: object) -> tuple[str, list[int]]:
    is_keyed_by_id = str(key).strip().isdecimal() and isinstance(value, str)
    name, ids = (value, key) if is_keyed_by_id else (key, value)
    texts = [str(id_).strip().removesuffix(".0") for id_ in (ids if isinstance(ids, list | tuple) else [ids])]
    if not isinstance(name, str) or not texts or not all(text.isdecimal() and len(text) < 9 for text in texts):
        raise InputError(f"{origin}: the label {key!r}: {value!r} is not a name with an integer id or a list of ids")
    name = IGNORE_LABEL if is_ignore_name(name) else find_whole_organ(name) or name
    return name, list(map(int, texts))


def _assign_ids(entries: Mapping[str, list[int]], origin: object) -> LabelTable:
    """Give each id to one name: to an organ or `ignore` first, then to an organ's part, then to the smallest region."""
    organs = [name for name in entries if name in FLARE_IDS]
    structure_count = sum(name != IGNORE_LABEL and not is_generic_lesion(name) for name in entries)
    owners: dict[int, str] = {}
    for name in filter(entries.__contains__, [*organs, IGNORE_LABEL]):
        for id_ in entries[name]:
            if owners.setdefault(id_, name) != name:
                raise InputError(f"{origin}: the id {id_} belongs to both '{owners[id_]}' and '{name}'")
    for name in sorted(entries, key=lambda name: (find_parent_organ(name) not in organs, len(entries[name]))):
        parent = organs[0] if structure_count == 1 and is_generic_lesion(name) else find_parent_organ(name)
        for id_ in entries[name]:
            owners.setdefault(id_, parent if parent and parent in organs else name)
    table = {name: sorted(id_ for id_, owner in owners.items() if owner == name) for name in entries}
    return {name: ids if len(ids) > 1 else ids[0] for name, ids in table.items() if ids}
