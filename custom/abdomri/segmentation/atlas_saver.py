"""Leaving a model the anatomy of its training scans, by which its masks are judged."""

from pathlib import Path

import numpy as np
from ignite.engine import Engine, Events

from abdomri.anatomy.atlas import ATLAS, Atlas
from abdomri.bundle import ranks
from abdomri.datasets.case import spread
from abdomri.files import as_path
from abdomri.organs import IGNORE_ID
from abdomri.scans.scan import Scan
from abdomri.segmentation.dataset import Patches

_SCANS = 50


class AtlasSaver:
    """Measures the CTs; or without those, the synthetic scans, which have their labels; or else the MRs."""

    def __init__(self, *, dataset: Patches, model_dir: Path | str, copy_from: Path | str | None = None) -> None:
        """With `copy_from`, that model's atlas is kept instead."""
        self.dataset = dataset
        self.model_dir = as_path(model_dir)
        self.copy_from = copy_from

    def attach(self, trainer: Engine) -> None:
        trainer.add_event_handler(Events.COMPLETED, lambda: ranks.by_first(self.save))

    def save(self) -> None:
        atlas = Atlas.read(as_path(self.copy_from) / ATLAS) if self.copy_from else self._measured()
        atlas.write(self.model_dir / ATLAS)

    def _measured(self) -> Atlas:
        scans, affine = next(iter(self.dataset.scans.values())), np.diag([*self.dataset.cutter.spacing, 1])
        labels = (scans[index]["label"][0] for index in spread(len(scans), _SCANS))
        return Atlas.of(Scan(np.where(label == IGNORE_ID, 0, label), affine) for label in labels)
