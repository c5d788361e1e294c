"""Leaving a training's result as a whole bundle, and loading one."""

import io
import json
import logging
import shutil
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from ignite.engine import Engine, Events

from abdomri.bundle import ranks
from abdomri.bundle.description import copy_configs, write_description
from abdomri.bundle.recorded_configs import compute_config_changes
from abdomri.bundle.workflows import get_running_config
from abdomri.checksums import checksum
from abdomri.datasets.folders import as_paths
from abdomri.errors import InputError
from abdomri.files import as_path, atomic
from abdomri.models.code import CARRIED, PACKAGE, carry_code
from abdomri.models.plan import PLAN, WEIGHTS, Plan

log = logging.getLogger(__name__)
_EARLIER = "earlier"


class ModelSaver:
    """When training completes, writes a copy of the bundle to `model_dir`, with the weights and their plan.

    The copy's configs also state the overrides that the training ran with, except its paths and devices.

    Args:
        network: gives the weights, by `state_dict()`. They are stored at half precision.
        settings: top-level config values. They replace those of the copy's train and inference configs.
        start_from: the model that training started from, whose terms the new one inherits.
        overwrite: whether a model that is already in `model_dir` may be replaced. It is kept there, in `earlier`.
    """

    def __init__(
        self,
        *,
        network: Any,
        bundle_root: Path | str,
        model_dir: Path | str,
        settings: Mapping[str, Any],
        organs: Sequence[str],
        start_from: Path | str | None = None,
        overwrite: bool = False,
    ) -> None:
        self.network = network
        self.bundle_root, self.model_dir = as_paths([bundle_root, model_dir])
        self.settings = dict(settings)
        self.organs = organs
        self.start_from = as_path(start_from) if start_from else None
        self.overwrite = overwrite

    def attach(self, trainer: Engine) -> None:
        trainer.add_event_handler(Events.STARTED, lambda: ranks.by_first(self._make_room))
        trainer.add_event_handler(Events.COMPLETED, self._record_epochs)
        trainer.add_event_handler(Events.COMPLETED, lambda: ranks.by_first(self.save))

    def _record_epochs(self, trainer: Engine) -> None:
        """`train::trainer::max_epochs`, MONAI's conventional override, bypasses the key `epochs`."""
        if "epochs" in self.settings:
            self.settings["epochs"] = trainer.state.max_epochs

    def _make_room(self) -> None:
        if not (self.model_dir / PLAN).exists():
            return
        if not self.overwrite:
            raise InputError(f"{self.model_dir}: already holds a model; choose another folder, or set `overwrite`")
        weights = self.model_dir / WEIGHTS
        made = time.strftime("%Y-%m-%d_%H%M%S", time.gmtime(weights.stat().st_mtime))
        if not (kept := self.model_dir / _EARLIER / f"{made}_{checksum(weights)[:8]}").exists():
            with atomic(kept) as partial:
                shutil.copytree(self.model_dir, partial, ignore=shutil.ignore_patterns(_EARLIER, "runs", "__pycache__"))
        log.info("The present model is kept in %s", kept)

    def save(self) -> None:
        """The plan is written last: a folder that has one is complete."""
        source, target, organs = self.bundle_root, self.model_dir, list(self.organs)
        package = CARRIED if (target / CARRIED / "bundle").is_dir() else PACKAGE
        if package == CARRIED and source.resolve() != target.resolve():
            carry_code(target)
        changes = compute_config_changes(source, get_running_config(), self.settings)
        copy_configs(source, target, package=package, settings=self.settings, changes=changes)
        write_description(source, target, settings=self.settings, organs=organs, start=self.start_from)
        torch.save(_halved(self.network.state_dict()), weights := io.BytesIO())
        Plan.store(target, weights.getvalue(), settings=self.settings, organs=organs)
        log.info("Saved the model in %s", target)


class ModelLoader:
    """Loads the bundle's weights strictly when an engine starts, provided that `settings` agree with their plan."""

    def __init__(self, *, network: torch.nn.Module, bundle_root: Path | str, settings: Mapping[str, Any]) -> None:
        self.network = network
        self.bundle_root = as_path(bundle_root)
        self.settings = settings

    def attach(self, engine: Engine) -> None:
        engine.add_event_handler(Events.STARTED, self.load)

    def load(self) -> None:
        plan = Plan.of(self.bundle_root)
        for key, value in self.settings.items():
            if json.loads(json.dumps(value)) != plan.settings[key]:
                raise InputError(
                    f"{self.bundle_root}: the weights were trained with {key} = {plan.settings[key]}, not {value}. "
                    f"To depart from their plan on purpose, take {key} out of the config's `checked_settings`"
                )
        try:
            self.network.load_state_dict(torch.load(self.bundle_root / WEIGHTS, map_location="cpu", weights_only=True))
        except RuntimeError as error:
            raise InputError(f"{self.bundle_root / WEIGHTS}: does not fit the config's network_def") from error


def _halved(weights: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """At half precision. `DynUNet` lists each tensor under two names; they stay one, and are stored once."""
    halves = {tensor.data_ptr(): tensor.to("cpu", torch.half).contiguous() for tensor in weights.values()}
    return {name: halves[tensor.data_ptr()] for name, tensor in weights.items()}
