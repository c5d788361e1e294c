"""Showing how far a training is, and keeping its loss curve."""

import logging
import math
import time
from pathlib import Path
from typing import Any

import torch
from ignite.engine import Events
from monai.engines import Trainer
from tqdm import tqdm

from abdomri.bundle.scanwise import SECONDS_BETWEEN_LINES
from abdomri.bundle.training import total_steps
from abdomri.files import as_path, read_csv, write_csv

log = logging.getLogger(__name__)
_POINTS, _LINES, _STEPS_FOR_A_PACE = 200, 20, 10


class Progress:
    """A bar on a terminal, lines in the log with the time left, and the mean loss of short stretches in `table`."""

    def __init__(self, *, title: str, table: Path | str) -> None:
        self.title = title
        self.table = as_path(table)

    def attach(self, trainer: Trainer) -> None:
        trainer.add_event_handler(Events.STARTED, self._start)
        trainer.add_event_handler(Events.ITERATION_COMPLETED, self._advance)
        trainer.add_event_handler(Events.COMPLETED | Events.TERMINATE, self._end)

    def _start(self, trainer: Trainer) -> None:
        self._first, self._total = trainer.state.iteration, total_steps(trainer)
        rows = read_csv(self.table) if self.table.exists() else ()
        self._rows: list[dict[str, Any]] = [row for row in rows if int(row["step"]) <= self._first]
        self._losses: list[torch.Tensor] = []
        self._bar = tqdm(desc=self.title, total=self._total, initial=self._first, unit="step", disable=None)

    def _advance(self, trainer: Trainer) -> None:
        step, output, now = trainer.state.iteration, trainer.state.output, time.monotonic()
        if step == self._first + 1:  # the first step warms up, and says nothing of the pace
            self._warm_at = self._logged_at = now
        terms = {"loss": output["loss"]} | output.get("terms", {})
        self._losses.append(torch.stack([term.detach().float() for term in terms.values()]))
        self._bar.update()
        line_is_due = step % max(1, self._total // _LINES) == 0 or step in (
            self._first + _STEPS_FOR_A_PACE,
            self._total,
        )
        line_is_due |= now - self._logged_at > SECONDS_BETWEEN_LINES
        if line_is_due or step % math.ceil(self._total / _POINTS) == 0:
            means, self._losses = torch.stack(self._losses).mean(dim=0).tolist(), []  # that waits for the device
            self._rows.append({"step": step} | {name: f"{mean:.4g}" for name, mean in zip(terms, means, strict=True)})
            self._bar.set_postfix(loss=self._rows[-1]["loss"], refresh=False)
        if line_is_due:
            timed = step - self._first - 1
            left = (
                f", {tqdm.format_interval((now - self._warm_at) / timed * (self._total - step))} left" if timed else ""
            )
            log.info("%s: step %d of %d, loss %s%s", self.title, step, self._total, self._rows[-1]["loss"], left)
            self._logged_at = now
            self._write()

    def _end(self) -> None:
        self._bar.close()
        self._write()

    def _write(self) -> None:
        if self._rows:
            write_csv(self.table, list(self._rows[-1]), (list(row.values()) for row in self._rows))
