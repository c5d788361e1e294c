import torch
from hypothesis import given, strategies

from abdomri.segmentation.muon import Muon, orthogonalised


@given(strategies.integers(0, 99), strategies.sampled_from([1e-6, 1, 1e3]))
def test_singular_values_come_near_one_and_directions_stay(seed, scale):
    torch.manual_seed(seed)
    matrices = [scale * torch.randn(shape) for shape in ((4, 30), (8, 72), (4, 12))]
    for matrix, result in zip(matrices, orthogonalised(matrices), strict=True):
        left, _, right = torch.linalg.svd(matrix, full_matrices=False)
        within = left.T @ result @ right.T
        torch.testing.assert_close(within, within.diagonal().diag(), atol=1e-3, rtol=0)
        assert ((within.diagonal() > 0.6) & (within.diagonal() < 1.25)).all()


def test_it_moves_every_weight_and_fits():
    torch.manual_seed(0)
    layers = [torch.nn.Conv3d(1, 4, 3, padding=1), torch.nn.Conv3d(4, 4, 3, padding=1), torch.nn.Conv3d(4, 1, 1)]
    network, image = torch.nn.Sequential(*layers).to(memory_format=torch.channels_last_3d), torch.randn(2, 1, 6, 6, 6)
    before = [weight.clone() for weight in network.parameters()]
    optimizer = Muon(network.parameters(), lr=0.02, momentum=0.9, weight_decay=0, adam_lr=0.01)
    for _ in range(80):
        optimizer.zero_grad()
        (loss := (network(image) - image).square().mean()).backward()
        optimizer.step()
    assert loss < 0.02
    assert not any(map(torch.equal, before, network.parameters()))
