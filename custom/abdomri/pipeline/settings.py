"""What a user says about a run: on the command line, or in a `site.yaml` with the same keys."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Self

import yaml

from abdomri.datasets.folders import as_paths
from abdomri.datasets.label_tables import LabelTable, parse_label_ids
from abdomri.errors import InputError, refuse_unknown
from abdomri.selection.patients import Patients

RECIPES = ("default", "paper")
BUDGETS = ("demo", "cpu", "gpu", "full")
TRAINED_BUNDLES = ("msgan", "seg_big", "seg_small")
_PATHS = ("ct", "mr", "val", "label_maps", "out")
_TYPED_KEYS = ("overrides", "anatomy_filter")
_SIZE_LIMITS = ("min_kb", "drop_share")
"""Alternatives: an option for either replaces both in the file."""
_NUMBERS = {
    "seed": (int, 0, 2**32),
    "epochs": (int, 1, math.inf),
    "max_hours": (float, 0, math.inf),
    "min_kb": (float, 0, math.inf),
    "drop_share": (float, 0, 1),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    ct: list[Path]
    mr: list[Path]
    out: Path
    val: list[Path] = field(default_factory=list)
    label_maps: list[Path] = field(default_factory=list)
    """Directories of label maps without images, from which more training CTs are composed."""
    recipe: str = "default"
    budget: str | None = None
    """Left out, it is that of the run being resumed, or else `gpu` with a GPU and `cpu` without."""
    seed: int = 0
    max_hours: float | None = None
    min_kb: float | None = None
    drop_share: float | None = None
    anatomy_filter: bool = True
    """Whether the default recipe also selects pseudo-labels by their anatomy, and not by their size alone."""
    labels: LabelTable | None = None
    """Ids by name, for the CT datasets that do not name their labels."""
    patient_pattern: re.Pattern | None = None
    """Its first group finds the patient in an MR's name. Left out, it is that of `carry.yaml`."""
    overrides: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By bundle, values for the keys under `plan` in its `train.yaml`."""

    @classmethod
    def parse(cls, options: Mapping[str, Any], config: Path | None = None) -> Self:
        """From options given as text, which win over the file `config`. `None` stands for one left out."""
        values = _read(config) if config else {}
        given = {key: value for key, value in options.items() if value is not None}
        if given.keys() & _SIZE_LIMITS:
            values = {key: value for key, value in values.items() if key not in _SIZE_LIMITS}
        values |= given
        for key in ("ct", "mr", "out"):
            if not values.get(key):
                raise InputError(f"--{key} is needed, on the command line or in the file given by --config")
        for key in values.keys() & _PATHS:
            values[key] = _paths(key, values[key])
        if len(values["out"]) > 1:
            raise InputError("--out takes one folder")
        for key in values.keys() & _NUMBERS:
            values[key] = number(key, values[key])
        if not isinstance(values.get("anatomy_filter", True), bool):
            raise InputError(f"anatomy_filter must be true or false, not {values['anatomy_filter']!r}")
        if "labels" in values:
            values["labels"] = parse_label_ids(values["labels"], config)
        if "patient_pattern" in values:
            values["patient_pattern"] = Patients(values["patient_pattern"]).pattern
        settings = cls(**values | {"out": values["out"][0]})
        refuse_unknown("recipe", [settings.recipe], RECIPES)
        refuse_unknown("budget", [settings.budget] if settings.budget else [], BUDGETS)
        refuse_unknown("bundle under `overrides`:", settings.overrides, TRAINED_BUNDLES)
        if settings.min_kb is not None and settings.drop_share is not None:
            raise InputError("give min_kb or drop_share, not both")
        return settings


def number(key: str, text: Any) -> Any:
    kind, least, limit = _NUMBERS[key]
    try:
        value = kind(text)
    except (TypeError, ValueError):
        value = math.nan
    if not least <= value < limit:
        bounds = f"of {least} or more" if limit == math.inf else f"from {least} to under {limit}"
        raise InputError(f"{key} must be a {'whole ' * (kind is int)}number {bounds}, not {text!r}")
    return value


def _paths(key: str, value: Any, base: Path = Path()) -> list[Path]:
    several = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(path, str | Path) and path for path in several):
        raise InputError(f"{key} must be a folder or a list of folders, not {value!r}")
    return [(base / path).absolute() for path in as_paths(several)]


class _TypedLoader(yaml.SafeLoader):
    """Reads `1e-4` as the number that people mean by it."""


_TypedLoader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"\d+(\.\d*)?[eE][-+]?\d+$"), list("0123456789")
)


def _read(config: Path) -> dict[str, Any]:
    """All but `_TYPED_KEYS` are read as text, so that `2024` stays a folder. Paths start at the file's folder."""
    try:
        root = yaml.compose(config.read_bytes(), _TypedLoader)
    except yaml.YAMLError as error:
        hint, cause = "put a path with special characters in single quotes", " ".join(str(error).split())
        raise InputError(f"{config}: is not valid YAML; {hint} ({cause})") from None
    if not isinstance(root, yaml.MappingNode):
        raise InputError(f"{config}: must hold keys with values, such as `ct: data/ct`")
    keys = [str(key.value) for key, _ in root.value]
    refuse_unknown(f"key in {config}:", keys, [key.name for key in fields(Settings)])
    values = {}
    for key, (_, node) in zip(keys, root.value, strict=True):
        if keys.count(key) > 1:
            raise InputError(f"{config}: `{key}` is given twice; several folders go in one list")
        if not node.tag.endswith(":null"):
            values[key] = (_TypedLoader if key in _TYPED_KEYS else yaml.BaseLoader)("").construct_document(node)
    overrides = values.get("overrides", {})
    if not isinstance(overrides, dict) or not all(isinstance(changes, dict) for changes in overrides.values()):
        raise InputError(f"{config}: `overrides` must hold, for each bundle, keys with values")
    return values | {key: _paths(key, values[key], config.parent) for key in values.keys() & _PATHS}
