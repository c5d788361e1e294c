"""Reading the options that several benchmarks take, and the settings that those select."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from abdomri.errors import InputError, refuse_unknown
from abdomri.files import read_json
from benchmarks.harness.jobs import ROOT

BUNDLES = ROOT / "bundles"
BUDGETS = ("demo", "cpu", "gpu", "full")


def chosen(what: str, names: Sequence[str] | None, known: Sequence[str]) -> list[str]:
    refuse_unknown(what, names or (), known)
    return list(names or known)


def counts(**options: str | None) -> dict[str, int]:
    """Those of the options that were given, as numbers."""
    for name, text in options.items():
        if text is not None and not (text.isdecimal() and int(text)):
            raise InputError(f"--{name.replace('_', '-')} takes a whole number above 0, not '{text}'")
    return {name: int(text) for name, text in options.items() if text}


def trained_settings(model: Path) -> dict[str, Any]:
    """The plan's settings, and the bundle's `name`."""
    name = read_json(model / "configs" / "metadata.json")["name"]
    return read_json(model / "models" / "plan.json")["settings"] | {"name": name}


def train_configs(bundle: str, budget: str, recipe: str = "default") -> list[str]:
    refuse_unknown("budget", [budget], BUDGETS)
    files = (BUNDLES / bundle / "configs" / f"{name}.yaml" for name in ("train", recipe, budget))
    return [str(file) for file in files if file.exists()]


def config_values(configs: Sequence[str], keys: Sequence[str]) -> dict[str, Any]:
    from monai.bundle import ConfigParser

    parser = ConfigParser(ConfigParser.load_config_files(list(configs)))
    return {key: parser.get_parsed_content(key) for key in keys}


def described(settings: dict[str, Any]) -> str:
    spacing, patch = (" × ".join(map(str, settings[key])) for key in ("spacing", "patch_size"))
    return f"{settings['name']} at {spacing} mm, patch {patch}, filters {settings['filters']}"
