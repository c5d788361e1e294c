"""Segmenting by a model's own inference config: one scan in memory, or a folder with its savers and handlers."""

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch

from abdomri.bundle.transforms import scan_of
from abdomri.bundle.workflows import plain_errors, run_config, workflow_of
from abdomri.datasets.case import Case
from abdomri.errors import InputError
from abdomri.inference.direct import ReadCase, Segmentation
from abdomri.inference.outputs import volumes_ml
from abdomri.results.writer import ResultWriter
from abdomri.segmentation.masks import Saving, VolumeWriter
from abdomri.segmentation.result_handler import connect_writer


class LoadedBundle:
    """A segmenter's inference config, built once, and run without its loader and savers."""

    def __init__(self, bundle: Path, *, device: str) -> None:
        with plain_errors():
            part = workflow_of(bundle, "inference", device=device).parser.get_parsed_content
            self.preprocessing, self.inferer, self.network = part("preprocessing"), part("inferer"), part("network")
            self.steps = [step for step in part("postprocessing").transforms if not isinstance(step, Saving)]
            self.device, self.amp = torch.device(device), part("amp")
            part("handlers::0").load()
        self.network.eval()

    def segment(self, case: ReadCase) -> Segmentation:
        with plain_errors():
            data = self.preprocessing(case)
        with torch.no_grad(), torch.autocast(self.device.type, enabled=self.amp):
            data["pred"] = self.inferer(data["image"].as_tensor()[None].to(self.device), self.network)[0]
        for step in self.steps:
            data = step(data)
        if "verdict" not in data:
            raise InputError("the model's inference config gives no verdict: its postprocessing needs `Judged`")
        mask = scan_of(data["pred"])
        return Segmentation(mask, volumes_ml(mask, data["covered"]), data["verdict"])


def segment_by_bundle(bundle: Path, cases: Sequence[Case], writer: ResultWriter) -> None:
    """Run the bundle's inference config on `cases`, with `writer` in place of its own `VolumeWriter`."""

    def replace_volume_writer(handlers: Sequence[Any]) -> list[Any]:
        handler = SimpleNamespace(attach=lambda evaluator: connect_writer(evaluator, writer, cases))
        return [*(other for other in handlers if not isinstance(other, VolumeWriter)), handler]

    # MONAI looks for expressions in lists but not in tuples, and copies every value but a function.
    values: dict[str, Any] = {"cases": tuple(cases), "output_dir": writer.output_directory}
    values |= {"replace_writer": replace_volume_writer, "evaluator::val_handlers": "$@replace_writer(@handlers)"}
    run_config(bundle, "inference", **values)
