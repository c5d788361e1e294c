"""Pictures of the GAN at work."""

from pathlib import Path

from ignite.engine import Events
from monai.engines import Trainer

from abdomri.bundle.training import total_steps
from abdomri.files import as_path
from abdomri.pictures.panels import Panel, save_panels


class SampleSaver:
    """Saves the current step's real and generated slices, `times` in a training."""

    def __init__(self, *, folder: Path | str, times: int) -> None:
        self.folder = as_path(folder)
        self.times = times

    def attach(self, trainer: Trainer) -> None:
        trainer.add_event_handler(Events.ITERATION_COMPLETED, self._save_if_due)

    def _save_if_due(self, trainer: Trainer) -> None:
        if trainer.state.iteration % max(1, total_steps(trainer) // self.times):
            return
        rows = [
            [Panel(title, (image[0].detach().float().cpu().numpy() + 1) / 2) for title, image in row.items()]
            for row in trainer.state.output["translation"].get_sample_rows()
        ]
        save_panels(self.folder / f"step_{trainer.state.iteration:07d}.png", rows)
