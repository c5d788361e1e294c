"""A bundle's own training, timed by a handler on its trainer."""

from pathlib import Path
from typing import Any

from ignite.engine import Events
from monai.bundle import ConfigWorkflow

from benchmarks.harness.clock import StepClock


def workflow(configs: list[str], **values: Any) -> ConfigWorkflow:
    root = str(Path(configs[0]).parents[1])
    result = ConfigWorkflow(configs, logging_file=False, workflow_type=None, bundle_root=root, **values)
    result.initialize()
    return result


def step_seconds(*, configs: list[str], values: dict[str, Any], timing: dict[str, int]) -> float:
    """The training is stopped within its first epoch, before a checkpoint or a picture is due."""
    clock = StepClock(**timing)
    training = workflow(configs, epochs=100, epoch_length=clock.total + 1, **values)
    trainer = training.parser.get_parsed_content("train::trainer")
    trainer.add_event_handler(Events.ITERATION_COMPLETED, clock.tick)
    trainer.add_event_handler(Events.ITERATION_COMPLETED(once=clock.total), trainer.terminate, skip_completed=True)
    training.run()
    return clock.seconds
