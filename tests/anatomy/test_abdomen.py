import numpy as np
import pytest
from hypothesis import given, strategies

from abdomri.anatomy.abdomen import find_abdomen
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan, bounding_box
from tests.support.abdomens import abdomen, lacking, slab

PADDING = 70
"""Slices of 6 mm below and above the phantom's 36."""


def make_whole_body():
    return np.pad(abdomen().array, ((0, 0), (0, 0), (PADDING, PADDING)))


def restrict_labels(labels, confidence=None):
    confidence = np.full_like(labels, 255) if confidence is None else confidence
    return find_abdomen(Scan(labels, abdomen().affine), confidence).labels.array


@pytest.mark.parametrize("order", "CF")
def test_box_spans_the_organs_without_the_length_of_tubular_ones(order):
    labels = make_whole_body().copy(order)
    found = find_abdomen(Scan(labels, abdomen().affine), np.full_like(labels, 255))
    assert found.box == bounding_box(labels * ~np.isin(labels, [5, 6, 10]))
    np.testing.assert_array_equal(found.labels.array, labels)


@pytest.mark.parametrize("organ", ["liver", "left kidney", "duodenum", "aorta", "inferior vena cava"])
@pytest.mark.parametrize("slices", [np.s_[0:45], np.s_[130:175]], ids=["legs", "head"])
def test_distant_false_positive_larger_than_the_organ_is_removed(organ, slices):
    labels = make_whole_body()
    labels[30:60, 20:45, slices] = FLARE_IDS[organ]
    np.testing.assert_array_equal(restrict_labels(labels), make_whole_body())


def test_kidney_just_above_the_liver_is_removed():
    labels = make_whole_body()
    labels[55:70, 20:35, PADDING + 37 : PADDING + 50] = FLARE_IDS["right kidney"]
    np.testing.assert_array_equal(restrict_labels(labels), make_whole_body())


@pytest.mark.parametrize("uncertain_index", [0, 1])
def test_more_confident_of_two_abdomens_is_kept(uncertain_index):
    bodies = [make_whole_body(), make_whole_body()]
    labels = np.concatenate(bodies, axis=2)
    confidence = np.concatenate(
        [np.full_like(body, 230 if i == uncertain_index else 250) for i, body in enumerate(bodies)], 2
    )
    bodies[uncertain_index][:] = 0
    np.testing.assert_array_equal(restrict_labels(labels, confidence), np.concatenate(bodies, axis=2))


def test_aorta_continues_through_the_chest_and_vena_cava_does_not():
    labels = make_whole_body()
    labels[..., PADDING + 36 :] = labels[..., PADDING + 35, None]
    labels[..., [120, 140]] = 0
    restricted = restrict_labels(labels)
    np.testing.assert_array_equal(restricted == FLARE_IDS["aorta"], labels == FLARE_IDS["aorta"])
    assert not (restricted[..., PADDING + 42 :] == FLARE_IDS["inferior vena cava"]).any()


@given(axis=strategies.integers(0, 2), fraction=strategies.floats(0.25, 0.7), thickness=strategies.integers(2, 12))
def test_slab_in_any_plane_keeps_all_its_organs(axis, fraction, thickness):
    start = int(fraction * abdomen().array.shape[axis])
    labels = slab(abdomen(), axis, start, start + thickness).array
    np.testing.assert_array_equal(restrict_labels(labels), labels)


@pytest.mark.parametrize("organs", [["liver"], ["spleen", "left kidney", "stomach"]])
def test_missing_organs_do_not_split_the_abdomen(organs):
    labels = lacking(abdomen(), *organs).array
    np.testing.assert_array_equal(restrict_labels(labels), labels)


def test_spleen_that_reaches_the_pelvis_is_kept_whole():
    labels = make_whole_body()
    labels[10:24, 20:40, PADDING - 25 : PADDING + 25] = FLARE_IDS["spleen"]
    np.testing.assert_array_equal(restrict_labels(labels), labels)


@pytest.mark.parametrize("organ_id", [0, FLARE_IDS["aorta"]])
def test_background_or_a_vessel_alone_is_no_abdomen(organ_id):
    labels = abdomen().array * (abdomen().array == organ_id)
    assert find_abdomen(Scan(labels, abdomen().affine), np.full_like(labels, 255)) is None
