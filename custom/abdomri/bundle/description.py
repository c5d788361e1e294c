"""All of a bundle but its weights: configs, metadata, model card and licences."""

import platform
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from abdomri import __version__
from abdomri.bundle.config_text import replace_values
from abdomri.files import read_json, write_json, write_text
from abdomri.models.code import INSTALLED, naming

METADATA = Path("configs", "metadata.json")
_README, _DATA_LICENSE = Path("docs", "README.md"), Path("docs", "data_license.txt")
_TERMS = ("data_source", "weights_license")
_CARD = """# {name}

{description}

These weights were trained by `configs/train.yaml`, which states their plan, and have the terms of the data that they
were trained on. They are for research, and no medical device. Score them on your own labelled scans before use.
{inherited}
Organs labelled in the training data: {organs}.

| Setting | Value |
|---|---|
{settings}
{commands}"""


def copy_configs(
    source: Path, target: Path, *, package: str, settings: Mapping[str, Any], changes: Mapping[str, Any] | None = None
) -> None:
    """The copies name our code as `package`, and those for training and inference state `settings`.

    `changes` has further top-level values by the name of their config. Its keys are added where they are missing.
    """
    for config in sorted((source / "configs").iterdir()):
        if config.suffix in (".yaml", ".conf"):
            text = config.read_text(encoding="utf-8")
            if own_changes := (changes or {}).get(config.stem):
                text = replace_values(text, own_changes, add_missing=True)
            if settings and config.stem in ("train", "inference"):
                text = replace_values(text, settings)
            write_text(target / "configs" / config.name, naming(package, text))


def get_required_packages(metadata: Mapping[str, Any]) -> dict[str, str]:
    """Return the versions by package name, without python-gdcm, which models stored by 0.1.0 list but do not need."""
    return {name: number for name, number in metadata["required_packages_version"].items() if name != "python-gdcm"}


def _get_versions(packages: Mapping[str, str]) -> dict[str, Any]:
    """Return the metadata's version fields for this process. An entry of `packages` that is not installed is kept."""
    required = dict(packages)
    for name in required:
        with suppress(PackageNotFoundError):
            required[name] = __version__ if name == INSTALLED else _get_public_version(name)
    return {
        "python_version": platform.python_version(),
        "monai_version": _get_public_version("monai"),
        "pytorch_version": _get_public_version("torch"),
        "numpy_version": _get_public_version("numpy"),
        "required_packages_version": required,
    }


def _get_public_version(package: str) -> str:
    """The Model Zoo installs these versions from PyPI, which has no local versions such as `2.15.0+cpu`."""
    return version(package).partition("+")[0]


def write_description(
    source: Path, target: Path, *, settings: Mapping[str, Any], organs: Sequence[str], start: Path | None
) -> None:
    """Without what `source` said of its own weights, but with the terms of the model `start`, where training began."""
    terms = {key: value for key, value in read_json(start / METADATA).items() if key in _TERMS} if start else {}
    metadata = {
        key: value for key, value in read_json(source / METADATA).items() if key not in (*_TERMS, "eval_metrics")
    }
    write_json(target / METADATA, metadata | _get_versions(get_required_packages(metadata)) | terms)
    inherited = terms.get("weights_license")
    commands = re.search(r"\n## Commands\n.*?(?=\n## |\Z)", (source / _README).read_text(encoding="utf-8"), re.DOTALL)
    fields = {
        "commands": commands[0] if commands else "",
        "inherited": f"\nThey started from a model whose terms hold for them too: {inherited}.\n" if inherited else "",
        "organs": ", ".join(organs),
        "settings": "\n".join(f"| `{key}` | {value} |" for key, value in settings.items()),
    }
    write_text(target / _README, _CARD.format_map(metadata | fields))
    write_text(target / "LICENSE", (source / "LICENSE").read_text(encoding="utf-8"))
    if start and (start / _DATA_LICENSE).exists():
        write_text(target / _DATA_LICENSE, (start / _DATA_LICENSE).read_text(encoding="utf-8"))
