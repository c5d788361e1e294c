from copy import deepcopy

import torch

from abdomri.synthesis.flat_optimizer import AdaBelief, FlatOptimizer


def test_it_takes_the_steps_of_the_plain_optimiser():
    plain, image = torch.nn.Sequential(torch.nn.Conv2d(1, 3, 3), torch.nn.Conv2d(3, 1, 3)), torch.randn(1, 1, 8, 8)
    flat = deepcopy(plain)
    optimizer, flat_optimizer = (
        AdaBelief(plain.parameters(), lr=0.01),
        FlatOptimizer(params=flat.parameters(), optimizer=AdaBelief, lr=0.01),
    )
    for _ in range(10):
        optimizer.zero_grad()
        plain(image).square().mean().backward()
        optimizer.step()
        flat_optimizer.descend(flat(image).square().mean())
    torch.testing.assert_close(flat.state_dict(), plain.state_dict())
