"""Batches that depend on the step alone, so that a resumed run sees what an undisturbed one would."""

import itertools
from collections.abc import Iterator
from typing import Any

from abdomri.bundle import ranks
from abdomri.parallel import ahead


class StepLoader:
    """Endless batches: each step gets the next `batch_size` samples for each rank, as a list.

    The dataset must make each sample from its number, with no state carried from one to the next. Its `prepare()` is
    called first. The workers are threads, so no shared memory is needed.
    """

    def __init__(self, *, dataset: Any, batch_size: int, num_workers: int = 0) -> None:
        self.dataset = dataset
        self.batch_size = batch_size
        self.num_workers = num_workers
        self.first_step = 0

    def __iter__(self) -> Iterator[list]:
        self.dataset.prepare()
        steps = itertools.count(self.first_step)
        if not self.num_workers:
            return map(self._batch, steps)
        return (batch.result() for batch in ahead(self._batch, steps, self.num_workers))

    def _batch(self, step: int) -> list:
        first = (step * ranks.size() + ranks.rank()) * self.batch_size
        return [self.dataset[first + index] for index in range(self.batch_size)]
