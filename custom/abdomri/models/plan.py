"""A model's plan: what its weights were trained for. It lies beside them, and names them by their checksum."""

import hashlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from abdomri.checksums import checksum
from abdomri.errors import InputError
from abdomri.files import atomic, read_json, read_versioned, write_json

FORMAT = 1
WEIGHTS = Path("models", "model.pt")
PLAN = Path("models", "plan.json")
_NEXT_PLAN = Path("models", "next_plan.json")


@dataclass(frozen=True)
class Plan:
    settings: dict[str, Any]
    """The top-level config values that it was trained with."""
    organs: list[str]
    """The organs that its training data labelled. It predicts no other."""
    weights_sha256: str
    format: int = FORMAT

    @classmethod
    def of(cls, bundle: Path) -> Self:
        """The plan of the weights in `bundle`. Missing weights, or another model's, are an error."""
        for needed in (WEIGHTS, PLAN):
            if not (bundle / needed).is_file():
                raise InputError(f"{bundle}: is no trained model: it has no {needed}. A run leaves one in RUN/model")
        weights = checksum(bundle / WEIGHTS)
        for path in (bundle / PLAN, bundle / _NEXT_PLAN):
            if path.exists() and (content := read_versioned(path, FORMAT))["weights_sha256"] == weights:
                return cls(**content)
        raise InputError(f"{bundle / WEIGHTS}: is not the file that {PLAN.name} describes; copy a model's whole folder")

    @classmethod
    def store(cls, bundle: Path, weights: bytes, *, settings: dict[str, Any], organs: list[str]) -> None:
        """Stopped at any moment, it leaves the model that was there, or the new one."""
        write_json(bundle / _NEXT_PLAN, asdict(cls(settings, organs, hashlib.sha256(weights).hexdigest())))
        with atomic(bundle / WEIGHTS) as partial:
            partial.write_bytes(weights)
        (bundle / _NEXT_PLAN).replace(bundle / PLAN)


def bundle_in(folder: Path) -> Path:
    if folder.is_file():
        raise InputError(f"{folder}: is a file, and a model is a folder. If it is an exported zip, unzip it first")
    return folder / "model" if (folder / "model").is_dir() else folder


def trained_bundle(model: Path, kind: str) -> tuple[Path, Plan]:
    """`model` is a trained bundle of that kind, or the folder that holds one as `model`."""
    bundle = bundle_in(model.expanduser())
    plan, name = Plan.of(bundle), read_json(bundle / "configs" / "metadata.json")["name"]
    if name != kind:
        raise InputError(f"{bundle}: is a {name} bundle, where a {kind} bundle is needed")
    return bundle, plan
