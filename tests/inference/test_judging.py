import numpy as np
import pytest

from abdomri.anatomy.verdict import NO_ABDOMEN
from abdomri.inference.judging import REMOVED, UNCONFIRMED, Judge
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan, label_boxes
from tests.support.abdomens import abdomen, atlas, lacking, slab


def judge_labels(labels, probabilities, *, default=0.96, remove_false_positives=True):
    table = np.full(14, default)
    table[[FLARE_IDS[name] for name in probabilities]] = list(probabilities.values())
    return Judge(atlas(), list(FLARE_IDS), remove_false_positives)(labels, np.uint8(255 * table)[labels.array])


def shrink_organ(name):
    """Return the phantom with only the upper half of the organ."""
    labels = abdomen().array.copy()
    slices = label_boxes(labels)[FLARE_IDS[name]][2]
    lower_half = labels[..., : (slices.start + slices.stop) // 2]
    lower_half[lower_half == FLARE_IDS[name]] = 0
    return Scan(labels, abdomen().affine)


def make_chest():
    labels = abdomen().array * (abdomen().array == FLARE_IDS["aorta"])
    labels[20:26, 45:50, 10:14] = FLARE_IDS["liver"]
    return Scan(labels, abdomen().affine)


@pytest.mark.parametrize("name", ["spleen", "left kidney", "right kidney"])
def test_small_uncertain_organ_is_removed_and_reported_missing(name):
    verdict = judge_labels(shrink_organ(name), {name: 0.82})
    np.testing.assert_array_equal(verdict.cleaned.array, lacking(abdomen(), name).array)
    assert verdict.reason.startswith(f"The {name} is missing: a small, uncertain prediction of about ")
    assert verdict.reason.endswith("ml was removed from the mask; check whether the organ was resected or is atrophic.")
    assert verdict.doubtful_organs == {name: REMOVED}


@pytest.mark.parametrize(
    ("probabilities", "options"),
    [
        ({"spleen": 0.92}, {}),
        ({}, {"default": 0.7}),
        ({"spleen": 0.7}, {"default": 0.86}),
        ({"spleen": 0.82}, {"remove_false_positives": False}),
    ],
    ids=["confident organ", "uncertain model", "weak model", "clean_up off"],
)
def test_small_organ_is_kept(probabilities, options):
    labels = shrink_organ("spleen")
    np.testing.assert_array_equal(judge_labels(labels, probabilities, **options).cleaned.array, labels.array)


def test_uncertain_organ_is_kept_if_truncated_or_large():
    enlarged = abdomen().array.copy()
    enlarged[label_boxes(enlarged)[FLARE_IDS["spleen"]]] = FLARE_IDS["spleen"]
    for labels in (slab(abdomen(), 2, 0, 22), Scan(enlarged, abdomen().affine)):
        assert FLARE_IDS["spleen"] in judge_labels(labels, {"spleen": 0.82}).cleaned.array


def test_scan_without_abdomen_keeps_only_confident_organs():
    verdict = judge_labels(make_chest(), {"liver": 0.8})
    assert set(label_boxes(verdict.cleaned.array)) == {FLARE_IDS["aorta"]}
    assert verdict.reason == NO_ABDOMEN
    assert verdict.doubtful_organs == {"liver": REMOVED}


def test_failed_mask_with_a_confident_major_organ_is_unchanged():
    flipped = Scan(np.flip(abdomen().array, 2), abdomen().affine)
    verdict = judge_labels(flipped, {"pancreas": 0.7})
    np.testing.assert_array_equal(verdict.cleaned.array, flipped.array)
    assert "upside down" in verdict.reason


def test_removal_is_reported_beside_other_faults():
    verdict = judge_labels(lacking(shrink_organ("left kidney"), "spleen"), {"left kidney": 0.82})
    assert "ml was removed from the mask" in verdict.reason
    assert "the spleen is missing" in verdict.reason.lower()


def test_removal_of_an_organ_that_is_not_expected_in_the_scan_is_reported():
    labels = slab(lacking(abdomen(), "left kidney"), 2, 22, 36)
    labels.array[20:24, 20:24, 2:4] = FLARE_IDS["left kidney"]
    verdict = judge_labels(labels, {"left kidney": 0.7})
    assert "about 3 ml was removed" in verdict.reason
    assert "left kidney" not in verdict.outside_field_of_view


@pytest.mark.parametrize(("probability", "default"), [(0.89, 0.96), (0.93, 0.99), (0.7, 0.9)])
def test_uncertain_organ_that_is_kept_is_flagged_at_any_calibration(probability, default):
    verdict = judge_labels(abdomen(), {"spleen": probability}, default=default, remove_false_positives=False)
    assert verdict.reason.startswith("The spleen may be absent")
    assert verdict.doubtful_organs == {"spleen": UNCONFIRMED}


def test_uncertain_tip_of_an_organ_is_not_flagged():
    assert not judge_labels(slab(abdomen(), 2, 22, 36), {"left kidney": 0.85, "right kidney": 0.85}).doubtful


def test_slightly_uncertain_organ_is_flagged_only_if_its_shape_is_irregular():
    labels = abdomen().array.copy()
    assert not judge_labels(Scan(labels, abdomen().affine), {"spleen": 0.93}).doubtful
    sampled_voxels = labels[:, ::3, 1::2]
    sampled_voxels[sampled_voxels == FLARE_IDS["spleen"]] = 0
    labels[::3, ::2][labels[::3, ::2] == FLARE_IDS["spleen"]] = 0
    assert not judge_labels(Scan(labels, abdomen().affine), {}).doubtful
    assert judge_labels(Scan(labels, abdomen().affine), {"spleen": 0.93}).doubtful_organs == {"spleen": UNCONFIRMED}


def test_no_organ_is_removed_from_a_scan_with_a_wrong_spacing():
    labels = Scan(abdomen().array, abdomen().affine @ np.diag([0.6, 0.6, 0.6, 1]))
    verdict = judge_labels(labels, {"left kidney": 0.82})
    assert "check the voxel spacing" in verdict.reason
    assert FLARE_IDS["left kidney"] in verdict.cleaned.array
