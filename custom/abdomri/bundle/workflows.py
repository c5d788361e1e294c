"""Running a bundle's config in this process, as `python -m monai.bundle run` would."""

import inspect
import json
import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Any

from monai.bundle import ConfigParser, ConfigWorkflow

from abdomri.bundle.device import select_device
from abdomri.checksums import stamp
from abdomri.errors import input_error_behind
from abdomri.models.code import CARRIED, INSTALLED, PACKAGE, naming
from abdomri.models.plan import trained_bundle

PYTHON_OBJECT = "<Python object>"
"""In a normalized config, it replaces each value that JSON cannot hold."""
_FORMAT_1_DEVICE = '$torch.device("cuda" if torch.cuda.is_available() else "cpu")'
"""The default `device` in models stored by 0.1.0. It also selects a GPU that torch has no kernels for."""


def config_files(bundle: Path, config: str, overlays: Sequence[str] = ()) -> list[str]:
    """A recipe or a budget that changes nothing in a bundle has no overlay there."""
    present = [name for name in overlays if (bundle / "configs" / f"{name}.yaml").exists()]
    return [str(bundle / "configs" / f"{name}.yaml") for name in (config, *present)]


def read_config(bundle: Path, config: str, overlays: Sequence[str] = ()) -> dict[str, Any]:
    return deepcopy(_merged(tuple((file, stamp(Path(file))) for file in config_files(bundle, config, overlays))))


@lru_cache(maxsize=64)  # a run asks for each many times, and YAML is slow
def _merged(stamped: tuple[tuple[str, Any], ...]) -> dict[str, Any]:
    files = [file for file, _ in stamped]
    content = ConfigParser.load_config_files(files)
    if any(Path(file).stem == "finetune" for file in files) and "omitted_organs" not in content:
        _upgrade_finetuning(content)
    return content


def _upgrade_finetuning(content: dict[str, Any]) -> None:
    """Add what the `finetune.yaml` of a model stored by 0.1.0 lacks."""
    content["omitted_organs"], content["train"]["dataset"]["omitted_organs"] = "unknown", "@omitted_organs"
    for handler in content["train"]["handlers"]:
        if isinstance(handler, dict) and handler.get("_target_", "").endswith(".WarmStart"):
            handler["required"] = True


def get_running_config() -> dict[str, Any] | None:
    """Return the config, with overlays and overrides, of the innermost workflow that is running on this thread.

    MONAI does not pass it to a component, so the workflow is looked up on the call stack.
    """
    frame = inspect.currentframe()
    while frame and not isinstance(frame.f_locals.get("self"), ConfigWorkflow):
        frame = frame.f_back
    return frame.f_locals["self"].parser.get() if frame else None


def normalize_config(config: dict[str, Any]) -> dict[str, Any]:
    """Return a copy in plain JSON types, with macros expanded, that names our code as the installed package."""
    text = json.dumps(config, default=lambda _: PYTHON_OBJECT)
    parser = ConfigParser(json.loads(naming(INSTALLED, text)), globals=False)
    parser.resolve_macro_and_relative_ids()
    return parser.get()


def run_config(bundle: Path, config: str, overlays: Sequence[str] = (), **values: Any) -> None:
    """Pass paths as `Path`: MONAI would read a string that starts with `$`, `@` or `%` as an expression."""
    with plain_errors():
        workflow_of(bundle, config, overlays, **values).run()


def infer(model: Path, kind: str, **values: Any) -> None:
    run_config(trained_bundle(model, kind)[0], "inference", **values)


def workflow_of(bundle: Path, config: str, overlays: Sequence[str] = (), **values: Any) -> ConfigWorkflow:
    """An exported bundle runs on the code that is running, and not on its own copy."""
    logging.getLogger("monai.bundle.workflows").setLevel(logging.ERROR)
    content = read_config(bundle, config, overlays)
    if content.get("device") == _FORMAT_1_DEVICE:
        values.setdefault("device", select_device())
    if (bundle / CARRIED).is_dir():
        content = json.loads(naming(PACKAGE, json.dumps(content)))
    values = content | values
    files, values["bundle_root"] = config_files(bundle, config, overlays), bundle
    workflow = ConfigWorkflow(files, logging_file=False, workflow_type=None, **values)
    workflow.initialize()
    return workflow


@contextmanager
def plain_errors() -> Iterator[None]:
    """MONAI wraps what a component raises, and leaves the bundle on the search path."""
    search_path = sys.path.copy()
    try:
        yield
    except RuntimeError as error:
        raise input_error_behind(error) or error from error.__cause__
    finally:
        sys.path[:] = search_path
