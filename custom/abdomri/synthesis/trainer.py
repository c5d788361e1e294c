"""The GAN's trainer. MONAI's own two are for generators of noise and for paired data."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from monai.engines import Trainer
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from abdomri.bundle.device import mixed_precision
from abdomri.bundle.step_loader import StepLoader
from abdomri.synthesis.flat_optimizer import FlatOptimizer
from abdomri.synthesis.losses import Terms, TranslationLoss
from abdomri.synthesis.tissue_training import RenderingInferer, RenderingLoss
from abdomri.synthesis.translation import TranslationInferer


def moving_average(*, network: torch.nn.Module, decay: float) -> AveragedModel:
    """A copy of `network`, under `.module`, that follows its weights."""
    return AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay))


class _Pass(torch.nn.Module):
    """All of a step's calls into `network` as one `forward`, which is what `DistributedDataParallel` watches."""

    def __init__(self, function: Callable[..., Any], network: torch.nn.Module) -> None:
        super().__init__()
        self.function = function
        self.network = network

    def forward(self, inputs: Any, **options: Any) -> Any:
        return self.function(inputs, self.network, **options)


class TranslationTrainer(Trainer):
    """Each step updates the generator, then its moving average, then the discriminators.

    `wrapper`, such as `DistributedDataParallel`, is put around the generator and around the discriminators.
    """

    def __init__(
        self,
        *,
        device: torch.device | str,
        max_epochs: int,
        epoch_length: int | None,
        train_data_loader: StepLoader,
        network: torch.nn.Module,
        average: AveragedModel,
        discriminators: torch.nn.Module,
        generator_optimizer: FlatOptimizer,
        discriminator_optimizer: FlatOptimizer,
        loss_function: TranslationLoss | RenderingLoss,
        inferer: TranslationInferer | RenderingInferer,
        train_handlers: Sequence | None = None,
        amp: bool = False,
        wrapper: Callable[[torch.nn.Module], torch.nn.Module] = lambda module: module,
    ) -> None:
        super().__init__(device, max_epochs, train_data_loader, epoch_length, handlers=train_handlers, decollate=False)
        self.network = network
        self.average = average
        self.discriminators: Any = discriminators
        self.generator_optimizer = generator_optimizer
        self.discriminator_optimizer = discriminator_optimizer
        self.loss_function = loss_function
        self._amp = amp
        self._translate = wrapper(_Pass(inferer, network))
        self._discriminate = wrapper(_Pass(loss_function.of_discriminators, discriminators))

    def _iteration(self, engine: Any, batchdata: Any) -> dict:
        device = self.state.device
        slices = torch.stack([pair[domain] for domain in ("ct", "mr") for pair in batchdata])
        options = {
            key: torch.stack([pair[key] for pair in batchdata]).to(device, non_blocking=True)
            for key in batchdata[0].keys() - {"ct", "mr"}
        }

        self.discriminators.requires_grad_(False)
        with mixed_precision(device, self._amp):
            result = self._translate(slices.to(device, non_blocking=True), **options)
            terms = self.loss_function.of_generator(result, self.discriminators)
        loss = _descend(self.generator_optimizer, terms)
        self.average.update_parameters(self.network)

        self.discriminators.requires_grad_(True)
        with mixed_precision(device, self._amp):
            discriminator_terms = self._discriminate(result)
        _descend(self.discriminator_optimizer, discriminator_terms)

        terms = {name: term.detach() for name, term in (terms | discriminator_terms).items()}
        return {"loss": loss, "terms": terms, "translation": result}


def _descend(optimizer: FlatOptimizer, terms: Terms) -> torch.Tensor:
    loss = torch.stack(list(terms.values())).sum()
    optimizer.descend(loss)
    return loss.detach()
