"""Going through a dataset one scan at a time, past the scans that cannot be read."""

import logging
from collections.abc import Callable, Iterator
from typing import Any

from monai.data import Dataset, list_data_collate

from abdomri.bundle import ranks
from abdomri.bundle.scanwise import tracked
from abdomri.datasets.case import Case
from abdomri.errors import InputError, SkippedInputError, input_error_behind
from abdomri.parallel import ahead

log = logging.getLogger(__name__)


class ScanLoader:
    """Batches of one scan, read one ahead. It has no length, since it may yield fewer than the dataset holds."""

    def __init__(self, *, dataset: Dataset, title: str, guard: Callable[[Case], None] | None = None) -> None:
        """`guard` may refuse a case, by an `InputError`, before it is read."""
        self.guard = guard
        self.dataset = dataset
        self.title = title
        self.failures: list[str] = []
        self.on_error: Callable[[Case, Exception], None] = self._collect_error
        """Called with each case that cannot be read or preprocessed."""

    def __iter__(self) -> Iterator[Any]:
        self.failures = []
        indices = range(len(self.dataset))
        for index, reading in zip(tracked(indices, self.title), ahead(self._read, indices, 1), strict=True):
            try:
                yield reading.result()
            except Exception as error:
                self.on_error(self.dataset.data[index], error)

    def _collect_error(self, case: Case, error: Exception) -> None:
        if (cause := input_error_behind(error)) is None:
            raise error
        if isinstance(cause, SkippedInputError):
            log.warning("Skipped %s", cause)
        else:
            self.failures.append(str(cause))

    def _read(self, index: int) -> Any:
        if self.guard:
            self.guard(self.dataset.data[index])
        return list_data_collate([self.dataset[index]])

    def raise_failures(self) -> None:
        if failures := [failure for part in ranks.gathered(self.failures) for failure in part]:
            raise InputError("\n".join(failures))
