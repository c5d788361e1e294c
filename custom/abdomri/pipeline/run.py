"""A run's folder, in which each stage runs one bundle config unless its result is there."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from abdomri.bundle import ranks
from abdomri.bundle.deadline import Deadline
from abdomri.bundle.lock import claimed
from abdomri.bundle.workflows import read_config, run_config
from abdomri.datasets.case import identity, paths_of
from abdomri.datasets.datalist import DATALIST, read_datalist, write_datalist
from abdomri.errors import InputError, OutOfTime
from abdomri.files import read_versioned, write_json
from abdomri.models.plan import PLAN, Plan
from abdomri.pipeline.stage import Stage
from abdomri.run_files import LISTS, LOG, RUN_RECORD, SCORES, STAGE_RECORD, SUMMARY, VALIDATION

log = logging.getLogger(__name__)
FORMAT = 1
HOW = ("device", "amp", "compile", "cuda_graph", "num_workers")
"""Keys that say how the work is done. A run may be carried on with other values."""
_OF_THE_MODEL = ("model", VALIDATION, SCORES, SUMMARY)


class Made(NamedTuple):
    path: Path
    content: Any
    """What later stages depend on: a model's checksum, or each scan's by its name."""


def listed(datalist: Path) -> dict[str, str]:
    return ranks.by_first(lambda: {case["name"]: identity(case) for case in read_datalist(datalist)})


class Run:
    def __init__(self, out: Path, *, max_hours: float | None = None) -> None:
        self.out = out
        self.deadline = Deadline(hours=max_hours)
        self.record: dict[str, Any] = {"format": FORMAT, "recipe": None, "budget": None}
        if (out / RUN_RECORD).exists():
            self.record = read_versioned(out / RUN_RECORD, FORMAT)
        self._stages: list[str] = []

    @contextmanager
    def opened(self, *, last_stage: str) -> Iterator[None]:
        """Hold the folder, and log to it. `last_stage` is the one that leaves `model`."""
        if ranks.launched():
            ranks.join()
        with claimed(self.out), ExitStack() as stack:
            ranks.by_first(lambda: self._begin(last_stage, stack))
            yield

    def training(
        self, name: str, bundle: Path, overlays: Sequence[str], inputs: Mapping[str, Any], *, last: bool, **values: Any
    ) -> Made:
        """`inputs` are what it depends on beside its plan. The `last` training leaves its model in `RUN/model`."""
        model, config = self.out / ("" if last else name) / "model", _settings(bundle, "train", overlays, values)
        inputs = {key: config[key] for key in config["plan"]} | dict(inputs)
        stage = Stage(self.out, name, inputs=inputs, config=config, outside=_OF_THE_MODEL if last else ())
        values |= {"model_dir": model, "prepared_dir": self.out / "prepared"}
        if not self._is_through(stage, (model / PLAN).exists):
            self._work(stage, bundle, "train", overlays, values)
            self._stop_unless((model / PLAN).exists)
        return Made(model, f"weights {Plan.of(model).weights_sha256[:16]}")

    def listing(
        self, name: str, bundle: Path, config: str, overlays: Sequence[str], inputs: Mapping[str, Any], **values: Any
    ) -> Made:
        """A stage that ends in a datalist. If a listed file has gone, the stage makes it again."""
        datalist = self.out / name / DATALIST

        def is_done() -> bool:
            return datalist.exists() and _is_whole(datalist, moved=self.out / LISTS / "mr.json")

        stage = Stage(self.out, name, inputs=inputs, config=_settings(bundle, config, overlays, values))
        if not self._is_through(stage, is_done):
            try:
                self._work(stage, bundle, config, overlays, values)
            except InputError:  # it may have listed the scans that did not fail
                datalist.unlink(missing_ok=True)
                raise
            self._stop_unless(is_done)
        return Made(stage.folder, listed(datalist))

    def _begin(self, last_stage: str, stack: ExitStack) -> None:
        for name, proof in ({LISTS: RUN_RECORD} | dict.fromkeys(_OF_THE_MODEL, f"{last_stage}/{STAGE_RECORD}")).items():
            if (self.out / name).exists() and not (self.out / proof).exists():
                raise InputError(f"{self.out / name}: is not from this run; move it away, or choose another --out")
        write_json(self.out / RUN_RECORD, {"stages": []} | self.record)
        stack.enter_context(_logging_to(self.out / LOG))

    def _is_through(self, stage: Stage, is_done: Callable[[], bool]) -> bool:
        """Open the stage, and say whether it has nothing left to do."""

        def begin() -> bool:
            stage.open()
            self._stages.append(stage.name)
            write_json(self.out / RUN_RECORD, self.record | {"stages": self._stages})
            return is_done()

        done = ranks.by_first(begin)
        log.info("%s: %s", stage.name, "already done" if done else "starting")
        return done

    def _work(self, stage: Stage, bundle: Path, config: str, overlays: Sequence[str], values: dict[str, Any]) -> None:
        started, size = time.monotonic(), ranks.size()
        overlays = [*overlays, f"multi_gpu_{config}"] if size > 1 else overlays
        try:
            run_config(bundle, config, overlays, output_dir=stage.folder, max_hours=self.deadline.hours_left, **values)
        finally:
            if not ranks.rank():
                with suppress(OSError):  # the error that the user must see may be under way
                    stage.note_work(seconds=time.monotonic() - started, ranks=size)

    @staticmethod
    def _stop_unless(is_done: Callable[[], bool]) -> None:
        if not ranks.by_first(is_done):
            raise OutOfTime


def _is_whole(datalist: Path, *, moved: Path) -> bool:
    """Scans that are now where the list `moved` says are pointed to there, so that a user's edits of the list stay."""
    cases = read_datalist(datalist)
    if lost := [case for case in cases if not Path(case["image"]).exists()]:
        places = {case["name"]: case["image"] for case in read_datalist(moved)} if moved.exists() else {}
        for case in lost:
            if not Path(case["image"]).is_relative_to(datalist.parent.resolve()):
                case["image"] = places.get(case["name"], case["image"])
        write_datalist(datalist, cases)
    return all(path.exists() for case in cases for path in paths_of(case))


def _settings(bundle: Path, config: str, overlays: Sequence[str], values: Mapping[str, Any]) -> dict[str, Any]:
    plain = {
        key: value for key, value in values.items() if isinstance(value, bool | int | float | str | list | dict | None)
    }
    return {key: value for key, value in (read_config(bundle, config, overlays) | plain).items() if key not in HOW}


@contextmanager
def _logging_to(path: Path) -> Iterator[None]:
    handler = logging.FileHandler(path, encoding="utf-8", errors="replace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logger = logging.getLogger("abdomri")
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        handler.close()
