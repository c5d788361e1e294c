import numpy as np
import pytest

from abdomri.anatomy.kinds import MAJOR
from abdomri.scans.io import read_image, read_labels
from abdomri.scans.resampling import resample_labels
from abdomri.scans.scan import Scan
from abdomri.selection.carrying import LabelledScan, carry
from tests.support.volumes import dice


def chaos(real_data, name):
    folder = real_data / "mr_validation"
    image = read_image(folder / "imagesVal" / f"chaos_{name}_0000.nii.gz")
    return image, read_labels(folder / "labelsVal" / f"chaos_{name}.nii.gz")


@pytest.mark.parametrize("names", [("t1_01", "t2_01"), ("t2_01", "t1_01")])
def test_a_real_pair(real_data, names):
    (source, labels), (target, truth) = (chaos(real_data, name) for name in names)
    carried = carry(LabelledScan.from_image(source, labels, sorted(MAJOR)), target)
    truth, unmoved = (resample_labels(mask, carried.image.grid).array for mask in (truth, labels))
    assert carried.agreement > 0.5
    assert carried.flipped_agreement < 0.3
    for organ in np.unique(truth)[1:]:
        assert dice(carried.labels.array == organ, truth == organ) > 0.85
        assert dice(unmoved == organ, truth == organ) < 0.6


def test_a_flipped_scan_and_another_patient_do_not_agree(real_data):
    source, t1 = LabelledScan.from_image(*chaos(real_data, "t2_01"), sorted(MAJOR)), chaos(real_data, "t1_01")[0]
    flipped = carry(source, Scan(t1.array[..., ::-1], t1.affine))
    assert flipped.agreement < 0.3
    assert flipped.flipped_agreement > 0.5
    assert carry(source, chaos(real_data, "t2_20")[0]).agreement < 0.3
