"""Deciding which record of an output directory belongs to each scan."""

import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from abdomri.datasets.case import Case
from abdomri.results.records import Record
from abdomri.results.sources import ScanSource, compute_content_id

KeyFunction = Callable[[ScanSource], Hashable]


def match_records(names: Sequence[str], sources: Sequence[ScanSource], records: Sequence[Record]) -> dict[int, Record]:
    """Return the record of each source that has one, by the source's index. No record is matched twice.

    The rules apply from the strongest evidence to the weakest. Among equal candidates, the one whose name is the
    source's entry in `names` is preferred.
    """
    matches: dict[int, Record] = {}
    unmatched = {record.key: record for record in records if record.name and record.source}

    def apply_rule(get_key: KeyFunction, get_recorded: Callable[[Record], ScanSource | None]) -> None:
        candidates: dict[Hashable, dict[str | None, Record]] = defaultdict(dict)
        for record in unmatched.values():
            if recorded := get_recorded(record):
                candidates[get_key(recorded)][record.name] = record
        for requires_name in (True, False):
            for index, source in enumerate(sources):
                group = {} if index in matches else candidates[get_key(source)]
                if group and (names[index] in group or not requires_name):
                    matches[index] = group.pop(names[index]) if requires_name else group.popitem()[1]
                    del unmatched[matches[index].key]

    # The same scan at the same path.
    apply_rule(lambda source: (source.location, source.content), _get_segmented_source)
    # The same scan under the same file name in another directory.
    apply_rule(lambda source: (Path(source.location).name, source.content), _get_segmented_source)
    # A scan that was modified, or has no result yet, at the same path.
    apply_rule(lambda source: source.address, lambda record: record.source)
    # The same scan under another file name, if the recorded path no longer exists.
    apply_rule(lambda source: source.content, _get_removed_source)
    return matches


def is_copy(source: ScanSource, original: ScanSource) -> bool:
    """Return whether `source` has another location than `original`, which still holds the same content."""
    if source.location == original.location or not source.content:
        return False
    case = Case(name="", image=original.location)
    return compute_content_id(case | {"volume": original.volume} if original.volume else case) == source.content


def _get_segmented_source(record: Record) -> ScanSource | None:
    source = record.result and record.result.source
    return source if source and source.content else None


def _get_removed_source(record: Record) -> ScanSource | None:
    source = _get_segmented_source(record)
    return None if source is None or os.path.lexists(source.location) else source
