"""A labelled dataset that a model writes scan by scan, and can carry on writing."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ignite.engine import Events
from monai.engines import Evaluator

from abdomri.bundle import ranks
from abdomri.bundle.deferred import Deferred
from abdomri.datasets.case import Case, identity, paths_of, with_checksums
from abdomri.datasets.datalist import DATALIST, write_datalist
from abdomri.datasets.folders import as_paths
from abdomri.inference.compiled import config_checksum
from abdomri.models.plan import Plan
from abdomri.receipts import Receipts


class OutputDataset:
    """As a handler, it notes each finished case, and once all ranks are through writes the datalist of what was made.

    `pending` holds this rank's cases that are not finished, or were made from other files, weights, config or seed.
    """

    def __init__(self, *, folder: Path | str, cases: Sequence[Case], bundle_root: Path | str, seed: int = 0) -> None:
        self.folder, self.bundle_root = as_paths([folder, bundle_root])
        self.cases = cases
        self.seed = seed
        self.receipts = Receipts(self.folder)
        self.pending = Deferred(lambda: [case for case in self._own.values() if not self._is_done(case)])

    def made_from(self, case: Case) -> list[Case]:
        raise NotImplementedError

    @cached_property
    def plan(self) -> Plan:
        return Plan.of(self.bundle_root)

    @cached_property
    def _own(self) -> dict[str, Case]:
        return {case["name"]: with_checksums(case) for case in ranks.share(self.cases)}

    @cached_property
    def _model(self) -> list[Any]:
        return [self.plan.weights_sha256, config_checksum(self.bundle_root), self.seed]

    def attach(self, evaluator: Evaluator) -> None:
        evaluator.add_event_handler(Events.STARTED, self._start)
        evaluator.add_event_handler(Events.ITERATION_COMPLETED, self._note)
        evaluator.add_event_handler(Events.COMPLETED | Events.TERMINATE, self._end)

    def _is_done(self, case: Case) -> bool:
        noted = self.receipts.find(case["name"], [self._model, identity(case)])
        return bool(noted) and all(path.exists() for made in self.made_from(case) for path in paths_of(made))

    def _start(self) -> None:
        if any(ranks.gathered(bool(self.pending))):
            ranks.by_first(lambda: (self.folder / DATALIST).unlink(missing_ok=True))

    def _note(self, evaluator: Evaluator) -> None:
        case = self._own[evaluator.state.batch[0]["name"]]
        self.receipts.note(case["name"], [self._model, identity(case)])

    def _end(self, evaluator: Evaluator) -> None:
        if any(ranks.gathered(evaluator.should_terminate == "skip_completed")):
            return
        own = {name: list(map(with_checksums, self.made_from(c))) for name, c in self._own.items() if self._is_done(c)}
        made = {name: cases for part in ranks.gathered(own) for name, cases in part.items()}
        cases = [case for source in self.cases for case in made.get(source["name"], ())]
        ranks.by_first(lambda: write_datalist(self.folder / DATALIST, cases))
