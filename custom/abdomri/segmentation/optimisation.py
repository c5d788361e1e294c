"""The start, rate schedule, precision and gradient clipping of a training. None has a state to resume."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from ignite.engine import Events
from monai.engines import IterationEvents, SupervisedTrainer
from monai.inferers import Inferer
from monai.networks.blocks import UnetOutBlock
from torch.nn.parallel import DistributedDataParallel

from abdomri.bundle.device import mixed_precision
from abdomri.errors import InputError
from abdomri.files import as_path
from abdomri.models.plan import WEIGHTS, Plan
from abdomri.segmentation.network import drop_deep_supervision

log = logging.getLogger(__name__)


class BackgroundBias:
    """Sets the background's bias in every output of a `DynUNet`; list it before a handler that loads weights.

    From equal logits, the first steps push so hard towards background that a short training never recovers.
    """

    def __init__(self, *, bias: float) -> None:
        self.bias = bias

    def attach(self, trainer: SupervisedTrainer) -> None:
        trainer.add_event_handler(Events.STARTED, self._set)

    def _set(self, trainer: SupervisedTrainer) -> None:
        for module in trainer.network.modules():
            if isinstance(module, UnetOutBlock):
                module.get_parameter("conv.conv.bias").data[0] = self.bias


class WarmStart:
    """Starts from the weights of the bundle `model`, if there is one and it has the same network.

    Args:
        required: whether another network is an error, instead of a start from random weights.
    """

    def __init__(self, *, model: Path | str | None, required: bool = False) -> None:
        self.model = model
        self.required = required

    def attach(self, trainer: SupervisedTrainer) -> None:
        if self.model is not None:
            trainer.add_event_handler(Events.STARTED, self._load)

    def _load(self, trainer: SupervisedTrainer) -> None:
        network = trainer.network.module if isinstance(trainer.network, DistributedDataParallel) else trainer.network
        model, own = as_path(self.model), drop_deep_supervision(network.state_dict())
        Plan.of(model)
        weights = torch.load(model / WEIGHTS, map_location="cpu", weights_only=True)
        shapes, own_shapes = ({name: tensor.shape for name, tensor in state.items()} for state in (weights, own))
        if shapes == own_shapes:
            network.load_state_dict(weights, strict=False)  # a model has no deep-supervision heads
            log.info("Starting from the weights of %s", model)
        elif self.required:
            name = min(name for name, _ in shapes.items() ^ own_shapes.items())
            raise InputError(
                f"{model / WEIGHTS}: does not fit the network_def of train.yaml (first at {name}), so it cannot be "
                "fine-tuned; restore the network's settings from plan.json"
            )
        else:
            log.info("Starting from random weights, since %s has another network", model)


class PolynomialRate:
    """Scales the optimiser's rates by `(1 - epoch / epochs) ** power`, and raises them from 0 over `warmup_steps`."""

    def __init__(self, *, power: float, warmup_steps: int = 0) -> None:
        self.power = power
        self.warmup_steps = warmup_steps

    def attach(self, trainer: SupervisedTrainer) -> None:
        trainer.add_event_handler(Events.ITERATION_STARTED, self._set)

    def _set(self, trainer: SupervisedTrainer) -> None:
        state = trainer.state
        share = (1 - (state.epoch - 1) / state.max_epochs) ** self.power
        share *= min(1, state.iteration / max(1, self.warmup_steps))
        for group in trainer.optimizer.param_groups:
            group["lr"] = group.setdefault("initial_lr", group["lr"]) * share


class GradientClipper:
    def __init__(self, *, max_norm: float) -> None:
        self.max_norm = max_norm

    def attach(self, trainer: SupervisedTrainer) -> None:
        trainer.add_event_handler(IterationEvents.BACKWARD_COMPLETED, self._clip)

    def _clip(self, trainer: SupervisedTrainer) -> None:
        weights = [weight for group in trainer.optimizer.param_groups for weight in group["params"]]
        torch.nn.utils.clip_grad_norm_(weights, self.max_norm)


class MixedPrecisionInferer(Inferer):
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled

    def __call__(self, inputs: torch.Tensor, network: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        with mixed_precision(inputs.device, self.enabled):
            return network(inputs, *args, **kwargs)
