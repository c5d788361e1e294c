import torch
from hypothesis import given, strategies

from abdomri.segmentation.inferer import SlabInferer


@given(strategies.integers(1, 12))
def test_the_network_sees_no_empty_slice_and_the_result_stays_in_place(slices):
    def network(window):
        assert window.shape[2:] == (4, 4, 8)
        assert window.min() >= 1
        return 2 * window

    image = torch.arange(1.0, 1 + 24 * slices).reshape(1, 1, 6, 4, slices)
    torch.testing.assert_close(SlabInferer((4, 4, 8))(image, network), 2 * image)
