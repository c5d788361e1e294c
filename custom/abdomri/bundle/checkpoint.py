"""Saving and resuming a training."""

import logging
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from ignite.engine import Events
from monai.engines import Trainer

from abdomri.bundle import ranks
from abdomri.bundle.training import total_steps
from abdomri.checksums import digest
from abdomri.datasets.case import Case, identity
from abdomri.errors import InputError
from abdomri.files import as_path, atomic

log = logging.getLogger(__name__)
FORMAT = 1
_STEPS_BETWEEN_LOOKS = 100  # on a GPU, reading the loss waits for the device


class Checkpointer:
    """Resumes from `path`, and replaces it atomically every tenth of the training, every `minutes`, and on a stop.

    A loss that is not finite ends the training, and leaves the checkpoint as it was.

    Args:
        parts: everything with a `state_dict` that training changes. Rates and samples follow from the step.
        settings: plain values that must be the same for a checkpoint to be carried on.
        data: the lists of cases, likewise. Files go by their content, so that they may be moved or copied.
    """

    def __init__(
        self,
        *,
        path: Path | str,
        parts: Mapping[str, Any],
        settings: Mapping[str, Any],
        data: Sequence[Sequence[Case]],
        minutes: float = 3,
    ) -> None:
        self.path = as_path(path)
        self.parts = parts
        self.settings = dict(settings)
        self.data = data
        self.minutes = minutes
        self._saved_step = 0
        self._losses: Any = 0

    def attach(self, trainer: Trainer) -> None:
        trainer.add_event_handler(Events.STARTED, self._resume)
        trainer.add_event_handler(Events.ITERATION_COMPLETED, self._after_step)
        trainer.add_event_handler(Events.TERMINATE, self._save)

    def _resume(self, trainer: Trainer) -> None:
        self.settings["data"] = digest([identity(case) for cases in self.data for case in cases])
        self._saved_at = time.monotonic()
        if not self.path.exists():
            return
        stored = torch.load(self.path, map_location="cpu", weights_only=True)
        if stored["format"] > FORMAT:
            raise InputError(f"{self.path}: was written by a later abdomri; upgrade to carry on")
        for key, value in self.settings.items():
            if stored["settings"].get(key, value) != value:
                raise InputError(
                    f"{self.path}: was trained with {key} = {stored['settings'][key]}, not {value}; "
                    "restore that setting or train in another folder"
                )
        for name, part in self.parts.items():
            part.load_state_dict(stored["parts"][name])
        torch.set_rng_state(stored["random"]["cpu"])
        if trainer.state.device.type == "cuda" and "cuda" in stored["random"]:
            torch.cuda.set_rng_state(stored["random"]["cuda"], trainer.state.device)
        step = stored["step"] * total_steps(trainer) // stored["steps"]  # more ranks take fewer steps
        self._saved_step = trainer.state.iteration = trainer.data_loader.first_step = step  # type: ignore[union-attr]
        trainer.state.epoch = step // trainer.state.epoch_length
        log.info("Carrying on from step %d of %d", step, total_steps(trainer))

    def _after_step(self, trainer: Trainer) -> None:
        step, total = trainer.state.iteration, total_steps(trainer)
        self._losses = self._losses + trainer.state.output["loss"].detach()
        if (self._losses.is_cpu or step % _STEPS_BETWEEN_LOOKS == 0) and not self._losses.isfinite():
            raise self._diverged("loss is", step)
        if step % max(1, total // 10) == 0 or step == total or time.monotonic() - self._saved_at > 60 * self.minutes:
            self._save(trainer)

    def _save(self, trainer: Trainer) -> None:
        step, device = trainer.state.iteration, trainer.state.device
        modules = (part for part in self.parts.values() if isinstance(part, torch.nn.Module))
        if not all(weight.isfinite().all() for module in modules for weight in module.parameters()):
            raise self._diverged("weights are", step)
        if not ranks.rank():
            random = {"cpu": torch.get_rng_state()}
            random |= {"cuda": torch.cuda.get_rng_state(device)} if device.type == "cuda" else {}
            content = {"format": FORMAT, "step": step, "steps": total_steps(trainer), "settings": self.settings}
            parts = {name: part.state_dict() for name, part in self.parts.items()}
            with atomic(self.path) as partial, partial.open("wb") as file:
                torch.save(content | {"parts": parts, "random": random}, file)
        self._saved_step, self._saved_at = step, time.monotonic()

    def _diverged(self, what: str, step: int) -> InputError:
        kept = f"The last good checkpoint is {self.path}" if self._saved_step else "There is no checkpoint yet"
        return InputError(f"training diverged: the {what} NaN or infinite at step {step}; try a lower rate. {kept}")
