import numpy as np

from abdomri.scans.scan import Scan
from abdomri.selection.organ_registration import register_organs

AFFINE = np.diag([4.0, 4, 4, 1])
CENTERS_MM = {1: np.array([60, 80, 90]), 3: np.array([170, 80, 90])}


def render_spheres(offsets_mm, intensity):
    points = np.moveaxis(np.indices((60, 40, 45)), 0, -1) * 4
    image, labels = np.random.default_rng(0).normal(0.5, 0.01, points.shape[:3]), np.zeros(points.shape[:3], np.uint8)
    for organ_id, center in CENTERS_MM.items():
        depth = 30 - np.linalg.norm(points - center - offsets_mm.get(organ_id, 0), axis=-1)
        image += (intensity - 0.5) * np.clip(depth / 4 + 0.5, 0, 1)
        labels[depth > 0] = organ_id
    return Scan(image.astype(np.float32), AFFINE), Scan(labels, AFFINE)


def test_each_organ_translation_is_found_across_contrasts():
    offsets_mm = {1: np.array([0, 6, -18]), 3: np.array([-5, 0, 10])}
    transforms = register_organs(*render_spheres({}, 0.9), render_spheres(offsets_mm, 0.1)[0])
    for organ_id, expected in offsets_mm.items():
        np.testing.assert_allclose(transforms[organ_id][:3, 3], expected, atol=1.5)


def test_scans_without_overlap_give_no_transform():
    image, labels = render_spheres({}, 0.9)
    distant_affine = AFFINE.copy()
    distant_affine[2, 3] = 1000
    assert register_organs(image, labels, Scan(image.array, distant_affine)) == {}
