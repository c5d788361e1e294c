"""The cases in dataset folders: FLARE's, nnU-Net's, the Decathlon's and AMOS's layouts, or a datalist."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from abdomri.datasets.case import Case, case_of
from abdomri.datasets.datalist import DATALIST, read_datalist
from abdomri.datasets.label_tables import LabelTable, parse_label_ids, read_segment_table
from abdomri.errors import InputError
from abdomri.files import as_path, read_json
from abdomri.scans.io import SUFFIXES, has_suffix
from abdomri.scans.sources import (
    LABEL_FOLDER,
    RejectedInput,
    Source,
    assign_unique_names,
    find_scans,
    find_sources,
    named_apart,
    remove_skipped,
    stem,
)

log = logging.getLogger(__name__)

Folders = str | int | Path | Sequence[str | int | Path] | None
"""One path or several, as a config gives them."""


def as_paths(folders: Folders) -> list[Path]:
    several = folders if isinstance(folders, list | tuple) else [] if folders is None else [folders]
    return list(map(as_path, several))


def datalist_at(path: Path) -> Path | None:
    """`path` if it is a datalist, or the one that it holds."""
    datalist = path if has_suffix(path, (".json",)) else path / DATALIST
    return datalist if datalist.is_file() else None


@dataclass(frozen=True)
class Discovery:
    """Every input found under some paths: it is either a case or has a record of why it is not."""

    cases: list[Case]
    rejected: list[RejectedInput]


def discover_inputs(paths: Folders, *, skip: Path | None = None) -> Discovery:
    """Find the scans in directories, files or datalists, outside the directory `skip`."""
    cases = _find_cases(paths, skip)
    rejected = [source.rejection for source in cases if source.rejection]
    return Discovery([case for source, case in cases.items() if not source.rejection], rejected)


def unlabelled_cases(folders: Folders, *, skip: Path | None = None) -> list[Case]:
    """The cases of `discover_inputs`, and one for each input that failed, so that reading it reports the reason."""
    cases = _find_cases(folders, skip)
    return [cases[source] for source in remove_skipped(list(cases))]


def _find_cases(paths: Folders, skip: Path | None) -> dict[Source, Case]:
    """Return every input with a unique name. The labels in a datalist are not used."""
    cases: dict[Source, Case] = {}
    for path in as_paths(paths):
        if datalist := datalist_at(path):
            for case in read_datalist(datalist, ("training", "testing", "test", "validation")):
                case.pop("label", None), case.pop("labels", None)
                cases[_source(case)] = case
        else:
            cases |= {source: case_of(source) for source in find_sources([path], skip=skip)}
    renamed = zip(assign_unique_names(cases), cases.values(), strict=True)
    return {source: {**case, "name": source.name} for source, case in renamed}


def labelled_cases(folders: Folders, *, labels: Any = None, validation: bool = False) -> list[Case]:
    """Every image with its label; an image without one is an error. See `paired_cases`."""
    cases = paired_cases(folders, labels=labels, validation=validation)
    for case in cases:
        if "label" not in case:
            raise InputError(f"{case['image']}: has no label")
    return cases


def paired_cases(folders: Folders, *, labels: Any = None, validation: bool = False) -> list[Case]:
    """Every image of the datasets, with its label where there is one.

    Args:
        folders: dataset folders or datalists.
        labels: ids by name, for the datasets that do not name their labels themselves.
        validation: of a dataset with several splits, take the validation split instead of the training split.
    """
    cases: dict[Source, Case] = {}
    for path in as_paths(folders):
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        if datalist := datalist_at(path):
            found = read_datalist(datalist, ("validation", "training") if validation else ("training",))
        else:
            found = [case for folder in label_folders(path, validation=validation) for case in _pairs(folder)]
        for case in found:
            if labels and "labels" not in case:
                case["labels"] = parse_label_ids(labels, "the config")
            cases[_source(case)] = case
    return _named_apart(cases)


def all_label_folders(root: Path) -> list[Path]:
    """The folders of labels in or below `root` that have a folder of images beside them; `root` may be that one."""
    beside = root.absolute().with_name(root.absolute().name.replace("images", "labels") or "labels")
    candidates = [beside] if "images" in root.absolute().name and beside.is_dir() else root.rglob("*labels*")
    return sorted(folder for folder in candidates if is_label_folder(folder) and label_files(folder))


def is_label_folder(folder: Path) -> bool:
    return bool(LABEL_FOLDER.fullmatch(folder.name)) and folder.is_dir() and images_beside(folder).is_dir()


def label_folders(root: Path, *, validation: bool) -> list[Path]:
    """Those of the wanted split, or all if `root` has only the other."""
    folders = all_label_folders(root)
    if not folders:
        raise InputError(f"{root}: has no labelled scans: expected imagesTr beside labelsTr, or images beside labels")
    return [folder for folder in folders if folder.name.endswith(("Va", "Val", "Ts")) == validation] or folders


def images_beside(label_folder: Path) -> Path:
    return label_folder.with_name(label_folder.name.replace("labels", "images"))


def label_files(folder: Path) -> dict[str, Path]:
    """The label maps directly in `folder`, by their names without the ending and without Slicer's `.seg`."""
    files: dict[str, Path] = {}
    for file in sorted(folder.iterdir()):
        name = re.sub(r"\.seg$", "", stem(file), flags=re.IGNORECASE)
        if has_suffix(file, SUFFIXES) and not file.name.startswith(".") and files.setdefault(name, file) != file:
            raise InputError(f"{file}: is for the same case as {files[name].name}; keep one")
    return files


def file_for(name: str, files: dict[str, Path]) -> Path | None:
    """The case's label map, which may carry its image's `_0000`."""
    return files.get(name) or files.get(f"{name}_0000")


def label_ids_for(label_folder: Path) -> LabelTable | None:
    """What the `dataset.json` in or beside the folder calls its ids."""
    for description in (label_folder / "dataset.json", label_folder.absolute().parent / "dataset.json"):
        if description.is_file():
            content = read_json(description)
            if isinstance(content, dict) and "labels" in content:
                return parse_label_ids(content["labels"], description)
    return None


def _pairs(label_folder: Path) -> Iterator[Case]:
    files, ids = label_files(label_folder), label_ids_for(label_folder)
    orphans = set(files.values())
    for source in find_scans([images_beside(label_folder)]):
        case = case_of(source)
        if label := file_for(source.name, files):
            case["label"] = str(label.absolute())
            orphans.discard(label)
        if table := read_segment_table(label, ids) if label else ids:
            case["labels"] = table
        yield case
    for orphan in sorted(orphans):
        log.warning("%s: has no image, and is not used", orphan)


def _named_apart(cases: dict[Source, Case]) -> list[Case]:
    return [{**case, "name": source.name} for source, case in zip(named_apart(cases), cases.values(), strict=True)]


def _source(case: Case) -> Source:
    return Source(Path(case["image"]), case["name"], case.get("volume"))
