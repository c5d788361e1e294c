import numpy as np

from abdomri.synthesis.slices import Slices


def test_volume_weights_override_slice_counts():
    slices = Slices([{"image": np.zeros((1, 2, 2, 19))}, {"image": np.ones((1, 2, 2, 1))}])

    def compute_second_volume_fraction(weights):
        random = np.random.default_rng(0)
        return np.mean([slices.sample_slice(random, weights).max() > 0 for _ in range(400)])

    assert compute_second_volume_fraction(None) < 0.1
    assert 0.4 < compute_second_volume_fraction(np.array([0.5, 0.5])) < 0.6
