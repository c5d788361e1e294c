import json
from pathlib import Path

import nibabel as nib
import numpy as np
from nibabel.processing import resample_from_to

from abdomri.cli.stages import synthesize
from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.labels import read_organs
from abdomri.datasets.phantoms import phantom
from abdomri.organs import FLARE_IDS, IGNORE_ID
from abdomri.scans.scan import Scan
from tests.support.commands import ROOT, python
from tests.support.volumes import ORDERS, dice, reordered, save


def test_eight_volumes_lie_on_the_ct_and_its_label_whatever_its_axis_order(tiny_run, tmp_path):
    image, labels = phantom("CT", 0)
    liver = Scan(np.uint8(6 * (labels.array == 1)), labels.affine)
    save(tmp_path / "ct" / "imagesTr" / "ct_000_0000.nii.gz", reordered(image, ORDERS[37]))
    truth = save(tmp_path / "ct" / "labelsTr" / "ct_000.nii.gz", reordered(liver, ORDERS[10]))
    (tmp_path / "ct" / "dataset.json").write_text(json.dumps({"labels": {"liver": 6}}))
    python(
        ROOT / "scripts/synthesize.py",
        "--model",
        tiny_run / "msgan",
        "--ct",
        tmp_path / "ct",
        "--out",
        tmp_path / "out",
    )

    cases = labelled_cases(tmp_path / "out")
    assert len({Path(case["image"]).read_bytes() for case in cases}) == 8
    assert (tmp_path / "out" / "pictures" / "ct_000.png").exists()
    for case in cases:
        drawn, label = nib.load(case["image"]), nib.load(case["label"])
        assert case["labels"] == {"liver": 1}
        np.testing.assert_array_equal(drawn.affine, label.affine)
        assert dice(label.get_fdata() == 1, resample_from_to(nib.load(truth), label, order=0).get_fdata() == 6) > 0.95
        # The same CT, stored upright and drawn in the same style, during the run.
        upright = nib.load(tiny_run / "synthetic" / "imagesTr" / Path(case["image"]).name)
        upright = resample_from_to(upright, drawn, order=1, mode="nearest")
        assert np.corrcoef(drawn.get_fdata().ravel(), upright.get_fdata().ravel())[0, 1] > 0.9


def test_ignored_voxels_of_ct_are_named_in_synthetic_labels(tiny_run, tmp_path):
    image, labels = phantom("CT", 0)
    labels.array[:, :, 10:16] = 20
    save(tmp_path / "ct" / "imagesTr" / "a.nii.gz", image)
    save(tmp_path / "ct" / "labelsTr" / "a.nii.gz", labels)
    (tmp_path / "ct" / "dataset.json").write_text(json.dumps({"labels": FLARE_IDS | {"ignore": 20}}))
    synthesize(model=str(tiny_run / "msgan"), ct=[str(tmp_path / "ct")], out=str(tmp_path / "out"))
    case = labelled_cases(tmp_path / "out")[0]
    assert case["labels"] == FLARE_IDS | {"ignore": IGNORE_ID}
    assert IGNORE_ID in read_organs(Path(case["label"]), case["labels"], keep_ignored=True).array
