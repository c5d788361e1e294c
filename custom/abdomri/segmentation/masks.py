"""From a network's output to a judged mask on the scan's grid. `pred` holds logits, or what `decided` gives."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from ignite.engine import Engine, Events
from monai.transforms import MapTransform, SaveImaged, Transform
from monai.utils import convert_to_tensor

from abdomri.bundle.deferred import Deferred
from abdomri.bundle.outputs import OutputDataset
from abdomri.bundle.transforms import Item, scan_of, source_of, tensor_of
from abdomri.datasets.case import Case
from abdomri.datasets.folders import Discovery, as_paths, discover_inputs, unlabelled_cases
from abdomri.datasets.labels import build_label_table
from abdomri.errors import InputError
from abdomri.files import as_path, write_json
from abdomri.inference.judging import Judge
from abdomri.inference.outputs import MEASURES, mask_path
from abdomri.models.plan import Plan
from abdomri.results.tables import read_model_version
from abdomri.results.writer import ResultWriter
from abdomri.scans import nifti
from abdomri.scans.io import write_mask
from abdomri.scans.restoration import restore_mask
from abdomri.scans.scan import Scan
from abdomri.segmentation.inferer import decided
from abdomri.segmentation.result_handler import DEFERRED_MASK, WRITER_DIRECTORY, connect_writer

log = logging.getLogger(__name__)


def _prediction(data: Item) -> tuple[Scan, np.ndarray]:
    pred = convert_to_tensor(data["pred"])
    labels, confidence = (decided(pred[None].float())[0] if pred.is_floating_point() else pred).cpu().numpy()
    return Scan(labels, data["image"].affine.cpu().numpy()), confidence


class Judged(Transform):
    """Adds the `verdict` on `pred`, and with `clean_up` removes its stray islands."""

    def __init__(self, *, bundle_root: Path | str, clean_up: bool) -> None:
        self.bundle_root = as_path(bundle_root)
        self.clean_up = clean_up

    def __call__(self, data: Item) -> Item:
        labels, confidence = _prediction(data)
        plan = Plan.of(self.bundle_root)
        judge, version = Judge.of(self.bundle_root, plan), read_model_version(self.bundle_root, plan)
        judge = replace(judge, remove_false_positives=self.clean_up)
        verdict = judge(labels, confidence, image=scan_of(data["image"]), source_grid=source_of(data["image"])[1])
        pred = torch.from_numpy(np.stack([(verdict.cleaned if self.clean_up else labels).array, confidence]))
        return {**data, "pred": pred, "verdict": verdict, "covered": judge.organs, "model_version": version}


class RestoreMaskd(Transform):
    """Turns `pred` into a uint8 mask on the grid that `image` was read on."""

    def __call__(self, data: Item) -> Item:
        mask = restore_mask(*_prediction(data), source_of(data["image"])[1])
        return {**data, "pred": tensor_of(mask, data["image"].meta)}


class Saving(SaveImaged):
    """Writes to `output_dir`. MONAI Label, which returns the mask itself, leaves out every kind of `SaveImaged`."""

    def __init__(self, *, output_dir: Path | str) -> None:
        MapTransform.__init__(self, keys="pred")
        self.output_dir = as_path(output_dir)


class SaveMaskd(Saving):
    """Writes `pred` to `output_dir/NAME.nii.gz`, or leaves that to the `VolumeWriter` of the same directory."""

    def __call__(self, data: Item) -> Item:
        if data.get(WRITER_DIRECTORY) == str(self.output_dir):
            return {**data, DEFERRED_MASK: scan_of(data["pred"])}
        write_mask(mask_path(self.output_dir, data["name"]), scan_of(data["pred"]), source=source_of(data["image"])[0])
        return data


class SaveMeasuresd(Saving):
    """Writes what selection needs, and a cleaned mask no longer shows, to `output_dir/measures/NAME.json`."""

    def __call__(self, data: Item) -> Item:
        measures = {"confidence": data["verdict"].confidence, "largest_share": data["verdict"].largest_share}
        write_json(self.output_dir / MEASURES / f"{data['name']}.json", measures)
        return data


class SaveConfidenced(Saving):
    """Write 255 × the probability of each voxel's class to `output_dir/measures/NAME.nii.gz`, on the network's grid.

    It must precede `RestoreMaskd`, which discards the probabilities.
    """

    def __call__(self, data: Item) -> Item:
        labels, confidence = _prediction(data)
        nifti.write(mask_path(self.output_dir / MEASURES, data["name"]), Scan(confidence, labels.affine))
        return data


class VolumeWriter:
    """A handler that keeps a record of every input in `output_dir`, and derives volumes.csv and inputs.csv from them.

    It gives each scan a name that no other source has there, and writes the masks of a `SaveMaskd` of that directory.
    """

    def __init__(self, *, output_dir: Path | str) -> None:
        self.output_dir = as_path(output_dir)

    def attach(self, evaluator: Engine) -> None:
        evaluator.add_event_handler(Events.STARTED, self._register_inputs)
        evaluator.add_event_handler(Events.COMPLETED, self._finish_run)

    def _register_inputs(self, evaluator: Any) -> None:
        cases = self._configured_cases = evaluator.data_loader.dataset.data
        if isinstance(cases, Deferred) and cases.function is unlabelled_cases:  # it would omit the rejected inputs
            input_paths = as_paths(cases.arguments["folders"])
            discovery = discover_inputs(input_paths, skip=cases.arguments.get("skip"))
        else:
            input_paths, discovery = [], Discovery(list(cases), [])
        self._writer = ResultWriter(self.output_dir)
        connect_writer(evaluator, self._writer, self._writer.register(discovery, input_paths))

    def _finish_run(self, evaluator: Any) -> None:
        evaluator.data_loader.dataset.data = self._configured_cases
        summary = self._writer.finish()
        log.info("%s", summary)
        if summary.errors:
            raise InputError("\n".join(summary.errors))


class PseudoLabels(OutputDataset):
    """A folder of a teacher's masks, paired with their scans. They label the organs that the teacher learned."""

    def made_from(self, case: Case) -> list[Case]:
        labels = build_label_table(self.plan.organs, with_ignore=False)
        return [case | {"label": str(mask_path(self.folder, case["name"])), "labels": labels}]
