"""A description of a slice's anatomy that does not depend on its contrast."""

import torch
from torch.nn.functional import avg_pool2d

_SHIFTS = ((2, 0), (-2, 0), (0, 2), (0, -2), (1, 1), (-1, -1), (1, -1), (-1, 1))
_NOISE = 1e-3


def self_similarity(slices: torch.Tensor) -> torch.Tensor:
    """How much each small patch resembles its 8 neighbours (MIND; Heinrich et al., 2012), as 8 channels from 0 to 1.

    It says which way an edge runs, and neither which side is brighter nor by how much.
    """
    slices = slices.float()
    distances = torch.cat([(slices - slices.roll(shift, dims=(2, 3))) ** 2 for shift in _SHIFTS], dim=1)
    distances = avg_pool2d(distances, 3, stride=2, padding=1)
    return torch.exp(-distances / (distances.mean(dim=1, keepdim=True) + _NOISE))
