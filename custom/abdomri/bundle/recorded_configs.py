"""The train and inference configs of a new model: its bundle's, with the overrides that the training ran with."""

import json
import logging
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from monai.bundle import ConfigParser

from abdomri.bundle.config_text import is_same_value
from abdomri.bundle.workflows import PYTHON_OBJECT, normalize_config, read_config

log = logging.getLogger(__name__)
Config = dict[str, Any]
_RUN_KEYS = {
    *("bundle_root", "start_from", "atlas_from", "labels", "overwrite", "max_hours", "plan", "initialize", "run"),
    *("device", "rank", "amp", "compile", "can_compile", "cuda_graph", "num_workers"),
}
"""With paths and lists of cases, these belong to one run, and no model records them."""
_ENGINE_KEYS = ("trainer", "evaluator")
_PREPROCESSING_IDS = ("deterministic_transforms", "train::ct_preparation::transforms")
_NETWORK_KEYS = ("network_def", "generators", "style_encoders")
_DEEP_SUPERVISION_ARGUMENTS = ("deep_supervision", "deep_supr_num", "deep_supr_output")


def compute_config_changes(bundle: Path, running: Config | None, settings: Mapping[str, Any]) -> dict[str, Config]:
    """Return, for `train` and `inference`, the top-level keys whose values in a model differ from those in `bundle`.

    Inference takes the training's network and, except in fine-tuning, its preprocessing.

    Args:
        running: the config that the training runs, with its overlays and overrides.
        settings: the plan. Its keys are left out of the result.
    """
    train, inference = (normalize_config(read_config(bundle, name)) for name in ("train", "inference"))
    running = normalize_config(running or train)
    is_finetuning = "folder_in_bundle" in running
    baseline = normalize_config(read_config(bundle, "train", ["finetune"])) if is_finetuning else train
    run_keys = _RUN_KEYS | {key for key, value in baseline.items() if _names_data(key, value)}
    keys = [key for key in train if key in running and key not in run_keys and key not in settings]
    new_train = train | {key: _merge_value(train[key], baseline[key], running[key], run_keys) for key in keys}
    _add_referenced_keys(new_train, running)

    new_inference = normalize_config(inference)
    for key in inference.keys() & keys:
        if key in _NETWORK_KEYS and isinstance(new_train[key], dict):
            new_inference[key] = {k: v for k, v in new_train[key].items() if k not in _DEEP_SUPERVISION_ARGUMENTS}
        elif is_same_value(inference[key], train[key]):
            new_inference[key] = new_train[key]
    old_steps, new_steps = _get_preprocessing(train), _get_preprocessing(new_train)
    if not is_same_value(new_steps, own_steps := inference["preprocessing"].get("transforms")):
        if is_finetuning and is_same_value(old_steps, new_steps):
            log.warning("%s: train.yaml and inference.yaml differ in their preprocessing; both are kept", bundle)
        else:
            level = logging.INFO if is_same_value(old_steps, own_steps) else logging.WARNING
            log.log(level, "The model's inference.yaml takes the training's preprocessing in place of its own")
            new_inference["preprocessing"] = {"_target_": "Compose", "transforms": new_steps}
    _add_referenced_keys(new_inference, new_train | dict(settings))
    return {"train": _select_changes(train, new_train), "inference": _select_changes(inference, new_inference)}


def _names_data(key: str, value: Any) -> bool:
    is_case_list = isinstance(value, dict) and str(value.get("_target_")).endswith(".Deferred")
    return is_case_list or key.endswith(("_dir", "_path"))


def _find_references(value: Any) -> set[str]:
    return set(re.findall(r"@(\w+)", json.dumps(value)))


def _merge_value(stored: Any, baseline: Any, running: Any, run_keys: Collection[str]) -> Any:
    """Return `stored` with the differences of `running` from `baseline`, except those that refer to `run_keys`."""
    if is_same_value(baseline, running):
        return stored
    if isinstance(baseline, str) and not _find_references(baseline).isdisjoint(run_keys):
        return stored
    values = (stored, baseline, running)
    if all(isinstance(value, dict) for value in values):
        if baseline.keys() <= running.keys() and baseline.get("_target_") == running.get("_target_"):
            common = [key for key in stored if key in baseline and key not in _ENGINE_KEYS]
            merged = {key: _merge_value(stored[key], baseline[key], running[key], run_keys) for key in common}
            return stored | merged | {key: value for key, value in running.items() if key not in baseline}
    elif all(isinstance(value, list) for value in values):
        if len(stored) == len(baseline) == len(running):
            return [_merge_value(*items, run_keys) for items in zip(*values, strict=True)]
        if not baseline or not _find_references(baseline).isdisjoint(run_keys):  # handlers, which MONAI Label extends
            return stored
    if PYTHON_OBJECT in json.dumps(running):
        log.warning("The model cannot record an override that is a Python object; its config keeps %s", stored)
        return stored
    return running


def _get_preprocessing(train: Config) -> Any:
    parser = ConfigParser(train, globals=False)
    return next(parser[id_] for id_ in _PREPROCESSING_IDS if id_ in parser)


def _add_referenced_keys(config: Config, source: Config) -> None:
    while missing := sorted((_find_references(config) - config.keys()) & source.keys()):
        config |= {key: source[key] for key in missing}


def _select_changes(old: Config, new: Config) -> Config:
    return {key: value for key, value in new.items() if key not in old or not is_same_value(old[key], value)}
