"""Stopping cleanly when the time is up."""

import logging
import math
import time

from ignite.engine import Engine, Events
from monai.engines import Trainer

from abdomri.bundle import ranks
from abdomri.errors import OutOfTime

log = logging.getLogger(__name__)


class Deadline:
    """A handler that ends an engine's run after the step or scan during which `hours` have passed."""

    def __init__(self, *, hours: float | None = None) -> None:
        self._end = math.inf if hours is None else time.monotonic() + 3600 * hours
        self._has_said_so = False

    @property
    def hours_left(self) -> float | None:
        return None if self._end == math.inf else (self._end - time.monotonic()) / 3600

    def check(self) -> None:
        if time.monotonic() >= self._end:
            self._say_so()
            raise OutOfTime

    def attach(self, engine: Engine) -> None:
        if self._end < math.inf:
            engine.add_event_handler(Events.ITERATION_COMPLETED, self._stop_if_due)

    def _stop_if_due(self, engine: Engine) -> None:
        due = time.monotonic() >= self._end
        if any(ranks.gathered(due)) if isinstance(engine, Trainer) else due:  # ranks train in step
            self._say_so()
            engine.terminate(skip_completed=True)

    def _say_so(self) -> None:
        if not self._has_said_so:
            self._has_said_so = True
            log.info("The time is up. Run the same command again to carry on.")
