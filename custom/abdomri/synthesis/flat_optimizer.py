"""Giving an optimiser all of a network's weights as one tensor. AdaBelief loops over its tensors in Python."""

from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from typing import Any

import torch
from adabelief_pytorch import AdaBelief as AdaBelief  # by its own path, MONAI finds a module on Python 3.12


class FlatOptimizer:
    """For an optimiser that treats each weight alone; `optimizer` makes one from a list of tensors."""

    def __init__(
        self, *, params: Iterable[torch.Tensor], optimizer: Callable[..., torch.optim.Optimizer], lr: float
    ) -> None:
        self.weights = list(params)
        self.flat = torch.nn.utils.parameters_to_vector(self.weights).detach()
        torch.nn.utils.vector_to_parameters(self.flat, self.weights)  # they become views of it
        with redirect_stdout(None):  # AdaBelief prints its options, whatever it is told
            self.optimizer = optimizer([self.flat], lr=lr)

    def descend(self, loss: torch.Tensor) -> None:
        loss.backward(inputs=self.weights)  # by `autograd.grad`, the ranks' gradients would not be averaged
        gradients = [torch.zeros_like(weight) if weight.grad is None else weight.grad for weight in self.weights]
        self.flat.grad = torch.cat([gradient.reshape(-1) for gradient in gradients])
        for weight in self.weights:
            weight.grad = None
        self.optimizer.step()

    def state_dict(self) -> dict[str, Any]:
        return self.optimizer.state_dict()

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.optimizer.load_state_dict(state)
