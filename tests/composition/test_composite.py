import numpy as np
import pytest

from abdomri.anatomy.regions import regions_of
from abdomri.composition.composite import BodyCT, compose_ct
from abdomri.composition.matching import choose_ct, fit_axes
from abdomri.datasets.phantoms import phantom
from abdomri.organs import FLARE_IDS, IGNORE_ID
from abdomri.scans.resampling import resample_labels
from abdomri.scans.scan import Scan

SPACING = [4, 4, 6]
LABEL_MAP = phantom("CT", 7)[1]
SPLEEN, AORTA = FLARE_IDS["spleen"], FLARE_IDS["aorta"]


@pytest.fixture(scope="module")
def body():
    image, labels = phantom("CT", 1)
    return BodyCT.resample(Scan(np.float32(image.array), image.affine), labels, list(FLARE_IDS), SPACING)


def transform_grid(labels, scale, shift):
    affine = np.diag([*scale, 1.0])
    affine[:3, 3] = shift
    return Scan(labels.array, affine @ labels.affine)


def test_fit_axes_recovers_scale_and_shift():
    fit = fit_axes(regions_of(LABEL_MAP), regions_of(transform_grid(LABEL_MAP, [1.1, 0.9, 1], [30, -20, 500])))
    np.testing.assert_allclose([*fit.scale, *fit.shift, fit.residual_mm], [1.1, 0.9, 1, 30, -20, 500, 0], atol=1e-6)


def test_choose_ct_prefers_similar_anatomy():
    cts = [regions_of(transform_grid(LABEL_MAP, scale, 0)) for scale in ([2, 2, 2], [1, 1, 1], [0.5, 1, 1])]
    assert choose_ct(regions_of(LABEL_MAP), cts, np.random.default_rng(0)) == 1
    assert choose_ct({}, cts, np.random.default_rng(0)) is None


def test_composite_has_organs_of_label_map_at_densities_of_ct(body):
    label_map = transform_grid(LABEL_MAP, [1, 1, 1], [200, -50, 900]).ordered_like(np.diag([-1, -1, 1, 1]))
    image, labels = compose_ct(label_map, list(FLARE_IDS), body, seed=0)
    expected, actual = regions_of(label_map), regions_of(labels)
    for name in ("liver", "spleen", "left kidney", "pancreas"):
        assert actual[name].ml == pytest.approx(expected[name].ml, rel=0.08)
        np.testing.assert_allclose(actual[name].centre, expected[name].centre, atol=1.5)
        densities = image.array[labels.array == FLARE_IDS[name]], body.image.array[body.labels.array == FLARE_IDS[name]]
        assert np.median(densities[0]) == pytest.approx(np.median(densities[1]), abs=12)


@pytest.mark.parametrize("is_labelled", [True, False])
def test_absent_organ_is_removed_only_if_label_map_labels_it(body, is_labelled):
    label_map = Scan(LABEL_MAP.array * (LABEL_MAP.array != SPLEEN), LABEL_MAP.affine)
    image, labels = compose_ct(label_map, [name for name in FLARE_IDS if is_labelled or name != "spleen"], body, seed=0)
    index = np.rint(np.linalg.inv(image.affine) @ [*regions_of(LABEL_MAP)["spleen"].centre, 1]).astype(int)[:3]
    assert (labels.array == SPLEEN).any() != is_labelled
    assert (image.array[*index] < 0) == is_labelled


def test_aorta_continues_beyond_its_labelled_slices(body):
    array = LABEL_MAP.array.copy()
    array[..., :15][array[..., :15] == AORTA] = 0
    _, labels = compose_ct(Scan(array, LABEL_MAP.affine), list(FLARE_IDS), body, seed=0)
    assert (labels.array == AORTA).any(axis=(0, 1)).all()


def test_ignored_voxels_of_ct_and_label_map_are_ignored_in_composite(body):
    map_array, ct_array = LABEL_MAP.array.copy(), body.labels.array.copy()
    map_array[:, :, 20:23], ct_array[:, :, 8:12] = IGNORE_ID, IGNORE_ID
    ct = BodyCT(body.image, Scan(ct_array, body.labels.affine), body.organs)
    _, labels = compose_ct(Scan(map_array, LABEL_MAP.affine), list(FLARE_IDS), ct, seed=0)
    array = resample_labels(labels, LABEL_MAP.grid).array[20:68, 16:56]
    assert (array[:, :, 21] == IGNORE_ID).all()
    assert np.mean(array[:, :, 6:14] == IGNORE_ID) > 0.1
    assert np.mean(array[LABEL_MAP.array[20:68, 16:56] == FLARE_IDS["left kidney"]] == IGNORE_ID) < 0.05
    assert IGNORE_ID not in array[:, :, 26:]
