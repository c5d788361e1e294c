from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, strategies

from abdomri.inference.tiles import Tiling
from abdomri.scans.intensity import z_scored
from abdomri.scans.scan import Scan

TILING = Tiling(
    spacing=[4, 4, 6],
    patch_size=[16, 16, 8],
    strides=[[2, 2, 1], [2, 2, 2]],
    tile_patches=[2, 2, 1],
    overview_zoom=None,
)
LOCATING = replace(TILING, overview_zoom=[3, 3, 2], tile_patches=[9, 9, 9])


@pytest.fixture
def without_normalization(monkeypatch):
    monkeypatch.setattr("abdomri.inference.tiles.normalize_by_region", lambda image, box: image)


class Network:
    """Its label is the voxel's value."""

    def __init__(self):
        self.shapes = []

    def __call__(self, tile):
        self.shapes.append(tile.shape)
        return np.stack([tile, np.full_like(tile, 255)]).astype(np.uint8)


@given(strategies.tuples(strategies.integers(1, 90), strategies.integers(1, 50), strategies.integers(1, 30)))
def test_every_voxel_is_predicted_in_its_place_by_tiles_that_fit_the_network(shape):
    image, network = np.float32(np.random.default_rng(0).choice([0, 5, 6, 10], shape)), Network()
    np.testing.assert_array_equal(TILING.predict(image, network)[0], image)
    shapes = np.array(network.shapes)
    assert not (shapes % [4, 4, 2]).any()
    assert ((shapes >= [16, 16, 6]) & (shapes <= [32, 32, 8])).all()


def abdomen():
    image = np.zeros((90, 90, 120), np.float32)
    image[20:45, 30:50, 60:75] = 1
    return image


@pytest.mark.usefixtures("without_normalization")
def test_little_more_than_the_organs_is_looked_at_closely():
    network = Network()
    np.testing.assert_array_equal(LOCATING.predict(abdomen(), network)[0], abdomen())
    assert len(network.shapes) == 2
    assert np.prod(network.shapes[1]) < 3 * abdomen().sum()


@pytest.mark.parametrize("organ", [1, 5])
@pytest.mark.parametrize("line", [np.s_[45:80, 33, 60], np.s_[21, :30, 60], np.s_[21, 33, :]], ids=str)
@pytest.mark.usefixtures("without_normalization")
def test_an_organ_that_the_overview_sees_in_part_is_followed_to_its_end(organ, line):
    image, network = abdomen(), Network()
    image[line] = organ  # between the overview's voxels
    image[21:45, 30:34, 60] = organ
    np.testing.assert_array_equal(LOCATING.predict(image, network)[0], image)
    assert np.prod(network.shapes[1:], axis=1).sum() < image.size / 10


@pytest.mark.usefixtures("without_normalization")
def test_if_the_overview_finds_nothing_everything_is_looked_at():
    image = np.zeros((60, 60, 20), np.float32)
    image[3, 3, 2] = 7
    np.testing.assert_array_equal(LOCATING.predict(image, Network())[0], image)


@pytest.mark.usefixtures("without_normalization")
@pytest.mark.parametrize("tiling", [TILING, LOCATING], ids=["without overview", "with overview"])
def test_organ_far_from_the_abdomen_is_not_returned(tiling):
    image = abdomen()
    image[30:40, 30:40, 105:115] = 12
    np.testing.assert_array_equal(tiling.predict(image, Network())[0], abdomen())


@pytest.mark.usefixtures("without_normalization")
def test_false_positive_in_the_overview_does_not_enlarge_the_tiles():
    image, network, reference_network = abdomen(), Network(), Network()
    image[30:40, 30:40, 105:115] = 13
    LOCATING.predict(image, network)
    LOCATING.predict(abdomen(), reference_network)
    assert network.shapes == reference_network.shapes


@pytest.mark.parametrize("tiling", [TILING, LOCATING], ids=["without overview", "with overview"])
def test_intensities_outside_the_abdomen_do_not_change_its_tiles(tiling):
    def record_last_tile(leg_intensity):
        image, tiles = abdomen(), []
        image[..., :30] = leg_intensity

        def threshold(tile):
            tiles.append(tile)
            return np.stack([tile > 1, np.full(tile.shape, 255)]).astype(np.uint8)

        tiling.predict(z_scored(Scan(image, np.eye(4))).array, threshold)
        return tiles[-1]

    tile = record_last_tile(0)
    assert tile.max() > 1
    np.testing.assert_allclose(record_last_tile(-0.5), tile, atol=1e-3)
