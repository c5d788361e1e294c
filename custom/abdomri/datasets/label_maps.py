"""Label maps that have no image. Each is a case whose `image` is the label map."""

from pathlib import Path

from abdomri.datasets.anatomy import validate_label_anatomy
from abdomri.datasets.case import Case
from abdomri.datasets.datalist import read_datalist
from abdomri.datasets.folders import Folders, as_paths, datalist_at, label_files, label_ids_for
from abdomri.datasets.label_tables import read_segment_table
from abdomri.datasets.labels import read_organs
from abdomri.errors import InputError
from abdomri.scans.scan import Scan
from abdomri.scans.sources import LABEL_FOLDER, Source, named_apart


def find_label_maps(directories: Folders) -> list[Case]:
    """The label maps in each directory's `labels*` subdirectories, or else in the directory itself, or in a datalist.

    A `dataset.json` in or beside their directory names the ids. Without one, they must be FLARE's.
    """
    cases: dict[Source, Case] = {}
    for path in as_paths(directories):
        if not path.exists():
            raise InputError(f"{path}: no such file or directory")
        found = read_datalist(datalist) if (datalist := datalist_at(path)) else _list_directory(path)
        if not found:
            raise InputError(f"{path}: has no label map; expected a directory of label files, or one with labelsTr")
        cases |= {Source(Path(case["image"]), case["name"], None): case for case in found}
    return [case | {"name": source.name} for source, case in zip(named_apart(cases), cases.values(), strict=True)]


def read_label_map(case: Case, *, keep_ignored: bool = False) -> Scan:
    """With our organ ids. Ids that the anatomy contradicts are an error."""
    labels = read_organs(Path(case["image"]), case.get("labels"), keep_ignored=keep_ignored)
    validate_label_anatomy(labels, case["image"], has_names="labels" in case)
    return labels


def _list_directory(root: Path) -> list[Case]:
    subdirectories = [path for path in sorted(root.glob("*/")) if LABEL_FOLDER.fullmatch(path.name)]
    cases = []
    for directory in subdirectories or [root] * root.is_dir():
        ids = label_ids_for(directory)
        for name, file in label_files(directory).items():
            case = Case(name=name, image=str(file.absolute()))
            table = read_segment_table(file, ids)
            cases.append(case | {"labels": table} if table else case)
    return cases
