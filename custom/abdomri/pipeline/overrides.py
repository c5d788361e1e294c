"""A user's changes to a bundle's training, checked before hours go into it."""

from collections.abc import Sequence
from typing import Any

from abdomri.bundle.workflows import read_config
from abdomri.errors import InputError, refuse_unknown
from abdomri.models.root import BUNDLES
from abdomri.pipeline.run import HOW
from abdomri.pipeline.settings import Settings


def checked_overrides(settings: Settings, bundle: str, overlays: Sequence[str]) -> dict[str, Any]:
    """Only what the model's plan records may change, and how the work is done. A table is changed by its keys."""
    for overlay in overlays:
        if not (path := BUNDLES / bundle / "configs" / f"{overlay}.yaml").is_file():
            raise InputError(f"{path}: is missing, so '{overlay}' cannot be applied; restore it from abdomri's source")
    base, config = read_config(BUNDLES / bundle, "train"), read_config(BUNDLES / bundle, "train", overlays)
    values: dict[str, Any] = {"seed": settings.seed} | settings.overrides.get(bundle, {})
    refuse_unknown(f"setting of {bundle}:", values, [*config["plan"], *(key for key in HOW if key in config)])
    for key, value in values.items():
        if isinstance(value, dict) and isinstance(table := config[key] or base[key], dict):
            refuse_unknown(f"key of {key}:", value, table)
            values[key] = table | value
        _validate_type(f"`{key}` of {bundle}", values[key], base[key])
        if key.endswith("_name"):
            refuse_unknown(key, [value], config[f"{key.removesuffix('_name')}s"])
    if not _all_positive(values.get("rounds", [1]), int | float):
        raise InputError(f"`rounds` of {bundle} must list each round's share of the epochs, such as [0.65, 0.35]")
    if (zoom := values.get("overview_zoom")) is not None and not (_all_positive(zoom, int) and len(zoom) == 3):
        raise InputError(f"`overview_zoom` of {bundle} must be three whole numbers, such as [3, 3, 2]")
    return values


def _validate_type(name: str, value: Any, default: Any) -> None:
    """Text in place of a boolean or a number would be true, or fail only when its stage starts."""
    if isinstance(value, dict) and isinstance(default, dict):
        for key in value.keys() & default.keys():
            _validate_type(f"`{key}` in {name}", value[key], default[key])
    elif isinstance(default, bool) and not isinstance(value, int):
        raise InputError(f"{name} must be true or false, not {value!r}")
    elif isinstance(default, int | float) and not isinstance(value, int | float | None):
        raise InputError(f"{name} must be a number, such as {default}, not {value!r}")


def _all_positive(numbers: Any, kind: Any) -> bool:
    return isinstance(numbers, list) and bool(numbers) and all(isinstance(n, kind) and n > 0 for n in numbers)
