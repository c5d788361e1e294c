from dataclasses import replace

import numpy as np
import torch
from hypothesis import given, strategies

from abdomri.segmentation.patch import CutPatchd, Cutter
from tests.support.volumes import dice, noise

PLAIN = Cutter(
    patch_size=[6, 4, 4],
    spacing=[2, 2, 4],
    rotation_prob=0,
    rotation_degrees=[10, 10, 180],
    scale_prob=0,
    scale_range=[0.7, 1.4],
    scale_slices=True,
    elastic_prob=0,
    elastic_mm=[3, 3, 3],
)
seeds = strategies.integers(0, 1000)


def patch(cutter, image, labels, seed=0, around=None):
    cut = cutter.draw(np.random.default_rng(seed), image.shape, around and np.array(around))
    parts = {"image": torch.tensor(np.float32(image[cut.box]))[None], "label": torch.tensor(labels[cut.box])[None]}
    result = CutPatchd()(parts | {"cut": cut})
    return result["image"][0].numpy(), result["label"][0].numpy()


@given(strategies.tuples(*[strategies.integers(0, 5)] * 3))
def test_an_unwarped_patch_is_a_plain_crop_that_stays_inside(around):
    volume = noise().array
    image, label = patch(PLAIN, volume, np.uint8(volume % 14), around=around)
    x, y, z = np.clip(np.subtract(around, [3, 2, 2]), 0, [3, 4, 2])
    expected = volume[x : x + 6, y : y + 4, z : z + 4]
    np.testing.assert_allclose(image, expected, atol=1e-2)
    np.testing.assert_array_equal(label, expected % 14)


@given(seeds)
def test_the_end_slices_of_a_thin_scan_repeat(seed):
    volume = noise((6, 4, 1)).array
    np.testing.assert_allclose(patch(PLAIN, volume, np.uint8(volume), seed)[0], np.tile(volume, 4), atol=1e-2)


@given(seeds)
def test_image_and_label_are_warped_together_about_the_organ(seed):
    labels = np.zeros((80, 70, 20), np.uint8)
    labels[40:60, 20:36, 6:14] = 1
    cutter = replace(PLAIN, patch_size=[32, 32, 12], rotation_prob=1, scale_prob=1, elastic_prob=1, stretch=0.1)
    image, label = patch(cutter, labels, labels, seed, (50, 28, 10))
    assert label[16, 16, 6] == 1
    assert dice(image > 0.5, label == 1) > 0.95


@given(seeds)
def test_an_overview_repeats_the_shrunk_scan_and_never_mirrors_it(seed):
    ramp = np.indices((24, 12, 8))[0]
    cutter = replace(PLAIN, patch_size=[24, 4, 4], overview_prob=1, overview_zoom=[3, 3, 2])
    steps = np.diff(patch(cutter, ramp, np.uint8(ramp), seed)[1][:, 0, 0].astype(int))
    assert set(steps % 24) == {3}
