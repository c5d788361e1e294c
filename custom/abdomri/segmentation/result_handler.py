"""Connecting an evaluator to a `ResultWriter`."""

import inspect
from collections.abc import Sequence
from functools import wraps
from typing import Any

from monai.engines import Evaluator

from abdomri.bundle.transforms import scan_of
from abdomri.datasets.case import Case
from abdomri.inference.outputs import volumes_ml
from abdomri.results.writer import ResultWriter, ScanOutput

WRITER_DIRECTORY, DEFERRED_MASK = "writer_directory", "deferred_mask"
"""Keys of a batch item. A mask that is to be saved in the former is passed to the writer under the latter."""


def connect_writer(evaluator: Evaluator, writer: ResultWriter, cases: Sequence[Case]) -> None:
    """Make `evaluator` segment `cases`, which `writer` has registered, and pass each one's result or error to it."""
    loader: Any = evaluator.data_loader
    loader.dataset.data, loader.guard, loader.on_error = cases, writer.check_writable, writer.record_error
    cases_by_name = {case["name"]: case for case in cases}

    # Ignite has no event from which a run continues after an exception, so the iteration itself is wrapped.
    @wraps(process_batch := inspect.unwrap(evaluator._process_function))
    def run_iteration(engine: Any, batch: dict[str, Any]) -> Any:
        case = cases_by_name[batch["name"][0]]
        batch[WRITER_DIRECTORY] = [str(writer.output_directory)]
        try:
            process_batch(engine, batch)
            writer.save_result(case, _get_output(engine.state.batch[0] | engine.state.output[0]))
        except Exception as error:
            writer.record_error(case, error)
        return engine.state.output

    evaluator._process_function = run_iteration


def _get_output(data: dict[str, Any]) -> ScanOutput:
    verdict = data.get("verdict")
    return ScanOutput(
        mask=data.get(DEFERRED_MASK),
        volumes_ml=volumes_ml(scan_of(data["pred"]), data["covered"]) if verdict else {},
        verdict=verdict,
        model_version=data.get("model_version", ""),
        is_ct=bool(data["image"].meta.get("is_ct")),
    )
