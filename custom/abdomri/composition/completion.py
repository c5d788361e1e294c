"""The stage that adds, to each CT's labels, a teacher's prediction of the organs that its dataset omits."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from abdomri.bundle import ranks
from abdomri.bundle.device import scan_workers
from abdomri.bundle.scanwise import scanwise
from abdomri.datasets.case import Case
from abdomri.datasets.datalist import DATALIST, write_datalist
from abdomri.datasets.labels import align_to_grid, build_label_table, can_have_ignored_voxels, organs_in, read_organs
from abdomri.files import as_path
from abdomri.organs import FLARE_IDS
from abdomri.scans import nifti
from abdomri.scans.scan import Scan
from abdomri.scans.segments import read_layers

log = logging.getLogger(__name__)


def complete_labels(*, cts: Sequence[Case], predictions: Sequence[Case], output_dir: Path | str) -> None:
    """Write the completed label maps, and a datalist of all `cts`, to `output_dir`. No given label is changed.

    Args:
        predictions: the teacher's pseudo-labels of the CTs, under the same names. A CT without one is listed as it is.
    """
    output_directory = as_path(output_dir)
    by_name = {case["name"]: case for case in predictions}

    def complete_case(case: Case) -> Case:
        prediction, own_organs = by_name.get(case["name"]), organs_in([case])
        missing = [organ for organ in organs_in([prediction] if prediction else []) if organ not in own_organs]
        if not prediction or not missing:
            return case
        label_path = Path(case["label"])
        layers = read_layers(label_path)
        predicted_labels = read_organs(Path(prediction["label"]), prediction.get("labels"))
        predicted_labels = predicted_labels.ordered_like(layers[0].affine)
        labels = read_organs(label_path, case.get("labels"), on=predicted_labels.grid, keep_ignored=True)
        predicted = predicted_labels.array
        added = np.isin(predicted, [FLARE_IDS[organ] for organ in missing])
        for layer in layers:  # not even over a structure that is none of the 13 organs
            added &= align_to_grid(Scan(layer.array > 0, layer.affine), labels.grid, label_path).array == 0
        found = [organ for organ in missing if (predicted[added] == FLARE_IDS[organ]).any()]
        path = output_directory / "labels" / f"{case['name']}.nii.gz"
        nifti.write(path, Scan(np.where(added, predicted, labels.array), labels.affine))
        table = build_label_table(own_organs + found, with_ignore=can_have_ignored_voxels([case]))
        return case | {"label": str(path), "labels": table}

    cases = scanwise(complete_case, cts, title="Completing labels", workers=scan_workers())
    ranks.by_first(lambda: write_datalist(output_directory / DATALIST, cases))
    completed_count = sum(new["label"] != old["label"] for new, old in zip(cases, cts, strict=True))
    log.info("Completed the labels of %d of %d CTs: %s", completed_count, len(cts), output_directory / DATALIST)
