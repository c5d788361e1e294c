from dataclasses import replace

import numpy as np
import pytest
from nibabel.affines import from_matvec

from abdomri.organs import FLARE_IDS, IGNORE_ID
from abdomri.scans.scan import Scan
from abdomri.selection.fusion import LabelFusion, compute_pair_dice
from abdomri.selection.votes import RegisteredLabels

FUSION = LabelFusion(max_sources=3, min_pair_dice=0.7, min_organ_dice=0.3, min_thickness_mm=7, volume_tolerance=1.05)
ORGAN_NAMES = ["spleen", "stomach"]
SPLEEN, STOMACH = (FLARE_IDS[name] for name in ORGAN_NAMES)
CUBE, TWO_THIRDS, LAST_THIRD = (np.s_[start:stop, 5:35, 5:35] for start, stop in [(5, 35), (5, 25), (25, 35)])


def make_labels(*regions):
    array = np.zeros((40, 40, 40), np.uint8)
    for label, box in regions:
        array[box] = label
    return Scan(array, np.diag([2.0, 2, 2, 1]))


def fuse(own, *sources, fusion=FUSION):
    return fusion.fuse_labels(own, ORGAN_NAMES, [RegisteredLabels(labels, ORGAN_NAMES, {}) for labels in sources])


def test_missed_third_of_solid_organ_is_added():
    fused = fuse(make_labels((SPLEEN, TWO_THIRDS)), make_labels((SPLEEN, CUBE))).labels.array
    assert (fused == SPLEEN).sum() == pytest.approx(30**3 / 1.05, rel=0.03)
    assert (fused[CUBE] == SPLEEN).sum() == (fused == SPLEEN).sum()


@pytest.mark.parametrize(("organ_id", "volume_tolerance"), [(STOMACH, 1.05), (SPLEEN, None)])
def test_thick_disagreement_is_ignored_in_both_scans(organ_id, volume_tolerance):
    fusion = replace(FUSION, volume_tolerance=volume_tolerance)
    pair = make_labels((organ_id, TWO_THIRDS)), make_labels((organ_id, CUBE))
    expected = make_labels((organ_id, TWO_THIRDS), (IGNORE_ID, LAST_THIRD))
    for own, source in (pair, pair[::-1]):
        np.testing.assert_array_equal(fuse(own, source, fusion=fusion).labels.array, expected.array)


def test_small_registration_error_changes_nothing():
    own = make_labels((SPLEEN, CUBE))
    np.testing.assert_array_equal(fuse(own, make_labels((SPLEEN, np.s_[7:37, 5:35, 4:34]))).labels.array, own.array)


def test_ignored_interior_is_filled_from_source():
    own = make_labels((SPLEEN, CUBE), (IGNORE_ID, np.s_[15:25, 15:25, 15:25]))
    source = make_labels((SPLEEN, CUBE))
    np.testing.assert_array_equal(fuse(own, source).labels.array, source.array)


@pytest.mark.parametrize("own_regions", [[], [(STOMACH, np.s_[5:9, 5:9, 5:9])]])
def test_organ_that_disagrees_grossly_is_dropped(own_regions):
    fused = fuse(make_labels(*own_regions), make_labels((STOMACH, CUBE)))
    assert fused.dropped_organs == ["stomach"]
    assert not fused.labels.array.any()


def test_single_wrong_source_is_outvoted():
    own = make_labels((STOMACH, CUBE))
    np.testing.assert_array_equal(fuse(own, make_labels(), own, own).labels.array, own.array)


def test_source_abstains_where_it_is_ignored_out_of_view_or_unlabelled():
    own = make_labels((SPLEEN, CUBE))
    for source in (
        RegisteredLabels(make_labels((SPLEEN, TWO_THIRDS), (IGNORE_ID, LAST_THIRD)), ORGAN_NAMES, {}),
        RegisteredLabels(own.cropped(np.s_[:, :, :20]), ORGAN_NAMES, {}),
        RegisteredLabels(make_labels(), ["stomach"], {}),
    ):
        fused = FUSION.fuse_labels(own, ORGAN_NAMES, [source])
        np.testing.assert_array_equal(fused.labels.array, own.array)


def test_pair_dice_applies_organ_transform():
    own, source = make_labels((SPLEEN, np.s_[5:15, 5:35, 5:35])), make_labels((SPLEEN, LAST_THIRD))
    for transforms, expected in [({}, 0), ({SPLEEN: from_matvec(np.eye(3), [-40, 0, 0])}, 1)]:
        assert compute_pair_dice(own, ORGAN_NAMES, RegisteredLabels(source, ORGAN_NAMES, transforms)) == expected
