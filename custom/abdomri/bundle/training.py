"""Running a trainer that has a `StepLoader`."""

import math
from pathlib import Path
from typing import Any

from abdomri.bundle import ranks
from abdomri.bundle.lock import claimed
from abdomri.files import as_path


def run_training(*, trainer: Any, folder: Path | str) -> None:
    """Prepare the scans, and train. Without an `epoch_length`, an epoch is a pass over the dataset."""
    with claimed(as_path(folder)):
        loader = trainer.data_loader
        loader.dataset.prepare()
        steps = trainer.state.epoch_length or max(1, len(loader.dataset) // loader.batch_size)
        trainer.state.epoch_length = math.ceil(steps / ranks.size())  # each rank takes a whole batch
        trainer.run()


def total_steps(trainer: Any) -> int:
    return int(trainer.state.max_epochs * trainer.state.epoch_length)
