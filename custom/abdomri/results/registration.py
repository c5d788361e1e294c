"""Giving every input of a run a record, and every scan a name that no other source has."""

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from abdomri.datasets.case import Case
from abdomri.inference.outputs import mask_path
from abdomri.results.matching import is_copy, match_records
from abdomri.results.naming import NAME_TAKEN_MESSAGE, generate_alternative_names, truncate_name
from abdomri.results.records import Record, RecordStore, get_record_key
from abdomri.results.sources import InputPaths, ScanSource
from abdomri.results.unknown_sources import import_unrecorded_masks, is_on_mask_grid

log = logging.getLogger(__name__)
NameLookup = Callable[[ScanSource], Sequence[str]]


def register_inputs(
    store: RecordStore,
    cases: Sequence[Case],
    sources: Sequence[ScanSource],
    rejected: Sequence[Record],
    input_paths: InputPaths,
    *,
    find_receipt_names: NameLookup,
    match_by_name: bool,
) -> list[Record]:
    """Write the records of a run's inputs, and return those of `cases`. The caller holds the store's lock.

    Args:
        sources: the source of each case.
        rejected: the records of the inputs that discovery rejected.
        find_receipt_names: returns the names under which receipts show the source to have been segmented.
        match_by_name: give each case its own name, even if another source has it.
    """
    existing = store.read_records()
    stored = {record.key: record for record in [*existing, *import_unrecorded_masks(store, existing)]}
    if match_by_name:
        names = [truncate_name(case["name"]) for case in cases]
        matches = {i: stored.get(get_record_key(name)) or Record(name, None, "pending") for i, name in enumerate(names)}
    else:
        matches = match_records([case["name"] for case in cases], sources, existing)
        _match_unknown_sources(matches, cases, sources, stored, store.output_directory, find_receipt_names)
    retained_keys, locations = {record.key for record in matches.values()}, {source.location for source in sources}
    retained_keys |= {record.key for record in rejected}
    for key, record in list(stored.items()):
        if key not in retained_keys and _is_obsolete(record, input_paths, locations):
            store.delete_record(stored.pop(key))
    _name_new_scans(matches, cases, sources, stored)

    records, unnamed = [], list(rejected)
    for index, source in enumerate(sources):
        record = matches[index]
        if record.source and is_copy(source, record.source):
            reason = f"is a copy of {record.source.location}, and shares its mask {record.name}.nii.gz"
            unnamed.append(Record(None, source, "skipped", reason))
        else:
            record = _assign_source(record, source)
        records.append(record)
    for record in (*records, *unnamed):
        if stored.get(record.key) != record:
            store.write_record(record)
    return records


def _match_unknown_sources(
    matches: dict[int, Record],
    cases: Sequence[Case],
    sources: Sequence[ScanSource],
    stored: Mapping[str, Record],
    output_directory: Path,
    find_receipt_names: NameLookup,
) -> None:
    """Add matches to masks without a recorded source: by a receipt, or else by their name and their grid."""
    unknown = {key: record for key, record in stored.items() if record.source is None}
    for requires_name in (True, False):
        for index, source in enumerate(sources):
            names = find_receipt_names(source) if unknown and index not in matches else []
            names = [name for name in names if name == cases[index]["name"] or not requires_name]
            record = next(filter(None, (unknown.pop(get_record_key(name), None) for name in names)), None)
            if record and record.result:
                matches[index] = replace(record, reason="", result=replace(record.result, source=source))
    for index, case in enumerate(cases):
        if index not in matches and (record := unknown.get(get_record_key(case["name"]))):
            mask = mask_path(output_directory, str(record.name))
            if not mask.exists() or is_on_mask_grid(case, mask):
                matches[index] = replace(unknown.pop(record.key), status="pending", reason="")


def _name_new_scans(
    matches: dict[int, Record], cases: Sequence[Case], sources: Sequence[ScanSource], stored: Mapping[str, Record]
) -> None:
    """Add a new record for each unmatched case. Default names are reserved first, so that no alternative takes one."""
    owners = dict(stored)

    def reserve_name(index: int, name: str) -> bool:
        record = Record(name, sources[index], "pending")
        if owners.setdefault(record.key, record) is record:
            matches[index] = record
        return index in matches

    for index, case in enumerate(cases):
        if index in matches:
            if matches[index].name != case["name"]:
                log.info("%s: keeps the name %s, which it got earlier", case["image"], matches[index].name)
        elif reserve_name(index, name := truncate_name(case["name"])) and name != case["name"]:
            log.warning("%s: its name is too long for a file name, so its mask is %s.nii.gz", case["image"], name)
    for index, case in enumerate(cases):
        if index not in matches:
            location, owner = Path(sources[index].location), owners[get_record_key(truncate_name(case["name"]))]
            names = generate_alternative_names(case["name"], location)
            name = next(name for name in names if reserve_name(index, name))
            other = owner.source.location if owner.source else "an earlier scan"
            log.warning(NAME_TAKEN_MESSAGE, location, owner.name, other, name)


def _assign_source(record: Record, source: ScanSource) -> Record:
    """Return the record with `source`. Its result follows a scan that was moved, and not one that was modified."""
    result = record.result
    if result and result.source and result.source.content == source.content:
        source = replace(source, metadata=result.source.metadata | source.metadata)
        return replace(record, source=source, result=replace(result, source=source))
    return replace(record, source=source, status="pending", reason="")


def _is_obsolete(record: Record, input_paths: InputPaths, locations: set[str]) -> bool:
    """Return whether a record that this run did not match is of an input that was since removed or repaired.

    A record with a result is never obsolete, and a pending one may belong to a concurrent run.
    """
    if record.result or record.source is None:
        return False
    location = record.source.location
    if record.status == "pending" and os.path.lexists(location):
        return False
    return location in locations or input_paths.contains(location)
