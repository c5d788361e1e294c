"""Timing inside a job. The clock is read only once the device has caught up."""

import time
from collections.abc import Callable

import torch

CUDA = torch.cuda.is_available()
DEVICE = torch.device("cuda" if CUDA else "cpu")


def now() -> float:
    if CUDA:
        torch.cuda.synchronize()
    return time.perf_counter()


class StepClock:
    """The mean time of `steps` steps that follow `warm_up` others. By default there are more on a GPU."""

    def __init__(self, *, warm_up: int | None = None, steps: int | None = None) -> None:
        self.warm_up = warm_up or (30 if CUDA else 3)
        self.steps = steps or (150 if CUDA else 15)
        self.total = self.warm_up + self.steps
        self.done = 0

    def tick(self) -> None:
        self.done += 1
        if self.done == self.warm_up:
            self._started = now()
        elif self.done == self.total:
            self.seconds = (now() - self._started) / self.steps

    def time(self, step: Callable[[], object]) -> float:
        for _ in range(self.total):
            step()
            self.tick()
        return self.seconds


def volume_seconds(work: Callable[[torch.Tensor], object], volume: torch.Tensor) -> float:
    """Of one pass over `volume`. A GPU warms up on all of it, to meet every shape; a CPU on four slices."""
    work(volume if CUDA else volume[..., :4])
    started = now()
    work(volume)
    return now() - started
