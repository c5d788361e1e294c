"""Muon (Jordan et al., 2024), for convolutions. PyTorch's own takes only matrices, and computes in bfloat16."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import torch

_QUINTIC = (3.4445, -4.7750, 2.0315)
_ITERATIONS = 5


class Muon(torch.optim.AdamW):
    """Moves each hidden convolution along its orthogonalised Nesterov momentum, and all other weights by AdamW."""

    def __init__(
        self, params: Iterable[torch.Tensor], *, lr: float, momentum: float, weight_decay: float, adam_lr: float
    ) -> None:
        weights = list(params)
        hidden = {"params": list(filter(_is_hidden, weights)), "lr": lr, "weight_decay": weight_decay}
        others = {"params": [weight for weight in weights if not _is_hidden(weight)], "lr": adam_lr, "weight_decay": 0}
        super().__init__([hidden | {"momentum": momentum}, others], betas=(0.9, 0.99), capturable=weights[0].is_cuda)

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """`capturable` belongs to the current device, and not to the one that wrote `state_dict`."""
        groups = [group | {"capturable": self.defaults["capturable"]} for group in state_dict["param_groups"]]
        super().load_state_dict(state_dict | {"param_groups": groups})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        group = self.param_groups[0]
        weights = group["params"]
        for weight in weights:
            if not self.state[weight]:  # AdamW wants a `step` in every state that it loads
                self.state[weight].update(step=torch.tensor(0.0), momentum=torch.zeros_like(weight))
        gradients, momenta = [weight.grad for weight in weights], [self.state[weight]["momentum"] for weight in weights]
        torch._foreach_lerp_(momenta, gradients, 1 - group["momentum"])
        directions = torch._foreach_lerp(gradients, momenta, group["momentum"])
        updates = orthogonalised([direction.movedim(1, -1).flatten(1) for direction in directions])
        views = [weight.movedim(1, -1) for weight in weights]
        torch._foreach_mul_(weights, 1 - group["lr"] * group["weight_decay"])
        torch._foreach_add_(views, list(map(torch.Tensor.view_as, updates, views)), alpha=-group["lr"])
        for weight in weights:
            weight.grad = None  # so AdamW passes over it
        super().step()


def orthogonalised(matrices: Sequence[torch.Tensor]) -> list[torch.Tensor]:
    """Each wide matrix with its singular values brought near 1, by Newton-Schulz iteration.

    An iteration multiplies X by a polynomial of X Xᵀ. So only that small product is iterated, for all matrices of
    one height at once, and X is multiplied once, at the end. On a GPU, where calls cost more than arithmetic,
    all are padded to one height.
    """
    by_height, tallest = defaultdict(list), max(map(len, matrices))
    for index, matrix in enumerate(matrices):
        by_height[tallest if matrix.is_cuda else len(matrix)].append(index)
    results, (a, b, c) = list(matrices), _QUINTIC
    for height, indices in by_height.items():
        gram = matrices[0].new_zeros(len(indices), height, height)
        for index, own in zip(indices, gram, strict=True):
            torch.mm(matrices[index], matrices[index].T, out=own[: len(matrices[index]), : len(matrices[index])])
        squared_norm = gram.diagonal(dim1=1, dim2=2).sum(dim=1)[:, None, None] + 1e-30
        identity = torch.eye(height, device=gram.device)
        gram, product = gram / squared_norm, identity * squared_norm.rsqrt()
        for _ in range(_ITERATIONS):
            factor = torch.baddbmm(gram, gram, gram, beta=b, alpha=c).add_(identity, alpha=a)
            gram, product = factor.bmm(gram).bmm(factor), factor.bmm(product)
        for index, left in zip(indices, product, strict=True):
            results[index] = left[: len(matrices[index]), : len(matrices[index])] @ matrices[index]
    return results


def _is_hidden(weight: torch.Tensor) -> bool:
    """Neither the first convolution, which has one input, nor an output, which has a kernel of one voxel."""
    return weight.ndim > 2 and weight.shape[1] > 1 and weight[0, 0].numel() > 1
