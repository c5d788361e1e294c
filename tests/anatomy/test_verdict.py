from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings, strategies

from abdomri.anatomy.atlas import Atlas
from abdomri.anatomy.verdict import judge
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan
from tests.support.abdomens import abdomen, atlas, lacking, slab
from tests.support.volumes import orders, reordered, rotation


def verdict(mask, organs=tuple(FLARE_IDS), **measures):
    mask = mask if isinstance(mask, Scan) else Scan(mask, abdomen().affine)
    return judge(mask, atlas(), organs=organs, **measures)


@pytest.mark.parametrize("cts", [1, 2, 3])
def test_a_true_mask_is_plausible(cts):
    found = judge(abdomen(), atlas(cts), organs=list(FLARE_IDS))
    assert (found.doubtful, found.reason, found.doubtful_organs) == (False, "", {})
    assert found.score > 0.9
    assert {"aorta", "inferior vena cava"} <= found.cut <= {"aorta", "inferior vena cava", "esophagus"}


@settings(max_examples=15)
@given(order=orders, layout=strategies.sampled_from("CF"), tilt=strategies.integers(-12, 12))
def test_the_way_a_mask_is_stored_changes_nothing(order, layout, tilt):
    mask = Scan(slab(abdomen(), 2, 8, 26).array, rotation(tilt, 0, -tilt) @ abdomen().affine)
    stored = reordered(mask, order)
    found = verdict(Scan(stored.array.copy(layout), stored.affine))
    assert found.score == pytest.approx(verdict(mask).score)
    assert not found.doubtful


@pytest.mark.parametrize(("axis", "start", "stop"), [(2, 4, 14), (2, 12, 22), (2, 22, 32), (1, 16, 32), (0, 40, 88)])
def test_a_partial_view_is_no_failure(axis, start, stop):
    found = verdict(slab(abdomen(), axis, start, stop))
    assert (found.reason, found.doubtful_organs) == ("", {})
    assert found.in_view < 0.6


@pytest.mark.parametrize(("axis", "words"), [(0, "mirrored"), (1, "front to back"), (2, "upside down")])
def test_a_flip_is_named(axis, words):
    found = verdict(np.flip(abdomen().array, axis))
    assert found.reason == f"The scan seems to be {words} against its header."
    assert found.score < 0.3


def test_nothing_noise_and_one_blob_are_no_abdomen():
    array = abdomen().array
    for nonsense in (0 * array, np.random.default_rng(0).integers(0, 14, array.shape, np.uint8), array * (array == 1)):
        assert verdict(nonsense).reason.startswith("No abdomen")


def test_a_missing_organ_counts_where_it_is_covered_and_in_view():
    assert verdict(lacking(abdomen(), "liver")).reason == "The liver is missing."
    assert verdict(slab(lacking(abdomen(), "left kidney"), 2, 6, 16)).reason == "The left kidney is missing."
    assert not verdict(lacking(abdomen(), "liver"), organs=list(FLARE_IDS)[1:]).doubtful_organs
    assert not verdict(lacking(abdomen(), "gallbladder")).doubtful_organs


def test_one_doubtful_small_organ_leaves_the_scan_plausible():
    found = verdict(lacking(abdomen(), "left adrenal gland"))
    assert (found.doubtful, found.doubtful_organs) == (False, {"left adrenal gland": "is missing"})


def test_wrong_places_and_sizes_are_named():
    array, table = abdomen().array, np.arange(14, dtype=np.uint8)
    table[[2, 13]] = 13, 2
    assert verdict(table[array]).doubtful_organs == dict.fromkeys(["right kidney", "left kidney"], "is out of place")
    shrunk = lacking(abdomen(), "liver").array
    shrunk[56:66, 36:46, 22:28] = 1
    assert verdict(shrunk).reason == "The liver is too small."


def test_a_liver_and_spleen_of_over_thrice_the_size_are_tolerated():
    norms = dict(atlas().norms)
    for name in ("liver", "spleen", "left kidney"):
        norms[name] = replace(norms[name], ml=norms[name].ml / 3.5)
    assert judge(abdomen(), Atlas(norms), organs=list(FLARE_IDS)).doubtful_organs == {"left kidney": "is too large"}


def test_fragments_count_before_clean_up_or_as_measured():
    array = abdomen().array.copy()
    array[1:14, 1:14, 1:8] = 2
    found = verdict(array)
    assert found.doubtful_organs == {"right kidney": "is in fragments"}
    assert (found.cleaned.array == 2).sum() == (abdomen().array == 2).sum()
    assert verdict(found.cleaned, largest_share=found.largest_share).score == found.score


@pytest.mark.parametrize("measure", ["confidence", "agreement"])
def test_the_score_falls_with_confidence_and_agreement(measure):
    good, fair, poor = (verdict(abdomen(), **{measure: dict.fromkeys(FLARE_IDS, value)}) for value in (0.95, 0.85, 0.5))
    assert good.score > fair.score > poor.score
    assert (fair.doubtful, poor.doubtful) == (False, True)


def test_aorta_and_esophagus_that_continue_through_the_chest_are_plausible():
    labels = np.pad(abdomen().array, ((0, 0), (0, 0), (0, 50)), mode="edge")
    labels[..., 36:] *= np.isin(labels[..., 36:], [FLARE_IDS["aorta"], FLARE_IDS["esophagus"]])
    assert verdict(labels).doubtful_organs == {}


def test_small_gallbladder_does_not_count_towards_several_wrong_organs():
    norms = dict(atlas().norms)
    for name in ("gallbladder", "pancreas", "duodenum"):
        norms[name] = replace(norms[name], ml=norms[name].ml * 20)
    found = judge(abdomen(), Atlas(norms), organs=list(FLARE_IDS))
    assert set(found.doubtful_organs) == {"gallbladder", "pancreas", "duodenum"}
    assert not found.doubtful


def test_organ_outside_the_field_of_view_is_distinguished_from_a_missing_one():
    result = verdict(slab(lacking(abdomen(), "spleen"), 2, 22, 36))
    assert {"right kidney", "left kidney"} <= result.outside_field_of_view
    assert not {"liver", "spleen"} & result.outside_field_of_view
    assert result.doubtful_organs == {"spleen": "is missing"}
    assert verdict(lacking(abdomen(), "gallbladder")).outside_field_of_view == set()


def test_several_wrong_organs_do_not_blame_the_header():
    norms = dict(atlas().norms)
    for name in ("pancreas", "duodenum", "stomach", "aorta", "inferior vena cava"):
        norms[name] = replace(norms[name], ml=norms[name].ml * 30)
    result = judge(abdomen(), Atlas(norms), organs=list(FLARE_IDS))
    assert result.doubtful
    assert "header" not in result.reason


def test_thin_coronal_slab_with_three_unusual_small_organs_is_plausible():
    confidence = dict.fromkeys(["aorta", "inferior vena cava", "esophagus"], 0.55)
    result = verdict(slab(abdomen(), 1, 20, 36), confidence=confidence)
    assert confidence.keys() <= result.doubtful_organs.keys()
    assert not result.doubtful
