"""MONAI datalists: the JSON files in which stages meet."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from abdomri.datasets.case import Case, with_checksums
from abdomri.datasets.label_tables import parse_label_ids, read_segment_table
from abdomri.errors import InputError
from abdomri.files import read_json, write_json
from abdomri.scans.sources import case_name

DATALIST = "datalist.json"


def read_datalist(path: Path, sections: Sequence[str] = ("training",)) -> list[Case]:
    """The cases of the first of `sections` that the file has. Relative paths start at the file's folder."""
    content = read_json(path)
    if isinstance(content, list):
        content = {sections[0]: content}
    present = [content[section] for section in sections if isinstance(content, dict) and section in content]
    if not present or not all(isinstance(items, list) for items in present):
        raise InputError(f"{path}: is no datalist: it has no list called {' or '.join(sections)}")
    return [_case(item, path, content.get("labels")) for item in next(filter(None, present), [])]


def write_datalist(path: Path, cases: Sequence[Case]) -> None:
    """Files in the run that holds the list (its folder's parent) get relative paths, so that the run can be moved."""
    folder = path.parent.resolve()

    def portable(file: str) -> str:
        inside = Path(file).resolve().is_relative_to(folder.parent)
        return Path(os.path.relpath(Path(file).resolve(), folder)).as_posix() if inside else str(Path(file).absolute())

    items = [
        {key: portable(str(value)) if key in ("image", "label") else value for key, value in case.items()}
        for case in map(with_checksums, cases)
    ]
    write_json(path, {"training": items})


def _case(item: Any, path: Path, labels: Any) -> Case:
    item = {"image": item} if isinstance(item, str) else item
    if (
        not isinstance(item, dict)
        or not isinstance(item.get("image"), str)
        or not isinstance(item.get("label", ""), str)
    ):
        raise InputError(f"{path}: the item {item!r} needs one `image` path, and at most one `label` path")
    folder = path.parent.resolve()
    image = Path(os.path.normpath(folder / item["image"]))
    case = Case(name=Path(str(item.get("name") or case_name(image))).name, image=str(image))
    if item.get("volume"):
        case["volume"] = item["volume"]
    if item.get("label"):
        case["label"] = os.path.normpath(folder / item["label"])
    table = parse_label_ids(labels, path) if (labels := item.get("labels", labels)) else None
    if "label" in case and not item.get("labels"):
        table = read_segment_table(Path(case["label"]), table)
    if table:
        case["labels"] = table
    if isinstance(item.get("checksums"), dict):
        case["checksums"] = item["checksums"]
    return case
