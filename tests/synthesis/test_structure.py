import torch

from abdomri.datasets.phantoms import phantom
from abdomri.synthesis.structure import self_similarity


def test_it_sees_a_moved_edge_and_hardly_another_contrast():
    image = torch.tensor(phantom("CT", 0)[1].array[..., 20] % 3 / 2)[None, None]

    def distance(other):
        return (self_similarity(other) - self_similarity(image)).abs().mean()

    assert distance(image.roll(2, dims=2)) > 10 * distance(0.2 - 0.7 * image)
