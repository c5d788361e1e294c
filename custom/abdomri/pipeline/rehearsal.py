"""A few steps of each training before the first begins. They give the run's time, and meet a lack of memory early."""

import logging
import math
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from ignite.engine import Events

from abdomri.bundle import ranks
from abdomri.bundle.deferred import Deferred
from abdomri.bundle.prepared import close_prepared
from abdomri.bundle.workflows import plain_errors, workflow_of
from abdomri.files import scratch
from abdomri.models.root import BUNDLES
from abdomri.pipeline.chain import Chain
from abdomri.pipeline.intake import Intake
from abdomri.reports.page import duration

log = logging.getLogger(__name__)
_TITLES = {"msgan": "the GAN", "seg_big": "the teacher", "seg_small": "the student"}
_LEAST_STEPS = 2000  # of all the trainings; fewer are over before a forecast helps
_WARM_UP, _TIMED = 2, 3


def forecast(chain: Chain, data: Intake) -> None:
    bundles = [bundle for bundle in _TITLES if bundle != "msgan" or chain.uses_kind("synthetic")]
    steps = {bundle: _steps(chain.config(bundle), data) / ranks.size() for bundle in bundles}
    if sum(steps.values()) * ranks.size() >= _LEAST_STEPS:
        log.info("Timing a few steps of each training")
        seconds = ranks.by_first(
            lambda: {bundle: count * _pace(chain, bundle, data) for bundle, count in steps.items()}
        )
        parts = ", ".join(f"{_TITLES[bundle]} {duration(own)}" for bundle, own in seconds.items())
        log.info("At that pace the trainings take about %s: %s", duration(sum(seconds.values())), parts)


def _steps(config: dict[str, Any], data: Intake) -> float:
    slices = sum(scan.labelled_mm for scan in data.findings["ct"]) / config["spacing"][2]
    return config["epochs"] * (config["epoch_length"] or math.ceil(slices / config["batch_size"]))


def _pace(chain: Chain, bundle: str, data: Intake) -> float:
    """Seconds a step, on one CT and one MR, with no handler and nothing compiled."""
    cts, mrs = (Deferred(lambda found=found: [found[0].case]) for found in (data.findings["ct"], data.findings["mr"]))
    values = chain.overrides[bundle] | {"epochs": 1, "epoch_length": _WARM_UP + _TIMED, "compile": False}
    values |= {"cts": cts, "mrs": mrs, "cases": cts, "train::handlers": []}
    ends: list[float] = []

    def note() -> None:
        float(trainer.state.output["loss"].detach())  # that waits for the device
        ends.append(time.monotonic())

    with scratch(chain.run.out) as folder, plain_errors():
        workflow = workflow_of(BUNDLES / bundle, "train", chain.overlays, prepared_dir=Path(folder), **values)
        trainer = workflow.parser.get_parsed_content("train::trainer")
        trainer.add_event_handler(Events.ITERATION_COMPLETED, note)
        trainer.run()
        close_prepared()
    torch.cuda.empty_cache()
    return float(np.median(np.diff(ends)[-_TIMED:]))
