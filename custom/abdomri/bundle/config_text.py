"""Changing values in the text of a YAML config, so that its comments and its layout stay."""

import json
import math
from collections.abc import Iterator, Mapping
from typing import Any

import yaml


def is_same_value(first: Any, second: Any) -> bool:
    """Compare as JSON does, for which `1`, `1.0` and `true` differ, and a tuple is a list."""
    return json.dumps(first, default=repr) == json.dumps(second, default=repr)


def replace_values(text: str, values: Mapping[str, Any], *, add_missing: bool = False) -> str:
    """Return `text` with `values` for its top-level keys. Only the smallest nodes that differ are rewritten.

    A key that `text` lacks is appended with `add_missing`, and skipped without it.
    """
    loader = yaml.SafeLoader(text)
    root: Any = loader.get_single_node()
    content = loader.construct_document(root)
    edits = [
        edit
        for key, node in root.value
        if key.value in values
        for edit in _find_edits(text, key, node, content[key.value], values[key.value])
    ]
    for start, stop, replacement in reversed(edits):
        text = text[:start] + replacement + text[stop:]
    added = [f"{key}: {_format_value(value)}\n" for key, value in values.items() if add_missing and key not in content]
    return "\n".join([text, "".join(added)]) if added else text


def _find_edits(text: str, key: Any, node: Any, old: Any, new: Any) -> Iterator[tuple[int, int, str]]:
    """Yield (start, stop, replacement) in ascending order. `key` is the node of a mapping's key, or `None`."""
    if is_same_value(old, new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(new) == [own.value for own, _ in node.value]:
        for own, child in node.value:
            yield from _find_edits(text, own, child, old[own.value], new[own.value])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for child, old_item, new_item in zip(node.value, old, new, strict=True):
            yield from _find_edits(text, None, child, old_item, new_item)
    else:
        start, prefix = (key.end_mark.index, ": ") if key else (node.start_mark.index, "")
        yield start, len(text[: _find_end(node)].rstrip()), prefix + _format_value(new)


def _find_end(node: Any) -> int:
    """A block collection's own end mark lies after the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node.end_mark.index


def _format_value(value: Any) -> str:
    return yaml.safe_dump([value], default_flow_style=True, width=math.inf, sort_keys=False).strip()[1:-1]
