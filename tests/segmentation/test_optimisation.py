import pytest
import torch
from ignite.engine import Events
from monai.engines import SupervisedTrainer

from abdomri.segmentation.optimisation import GradientClipper, PolynomialRate


def test_the_rate_warms_up_and_falls_by_epoch_and_gradients_are_clipped():
    network, seen = torch.nn.Linear(1, 1, bias=False), []
    optimizer, batch = torch.optim.SGD(network.parameters(), 0.01), (torch.full((1, 1), 1e3), torch.full((1, 1), 1e9))
    handlers = [PolynomialRate(power=0.9, warmup_steps=2), GradientClipper(max_norm=12)]
    trainer = SupervisedTrainer("cpu", 4, [batch], network, optimizer, torch.nn.L1Loss(), train_handlers=handlers)
    trainer.on(Events.ITERATION_COMPLETED)(
        lambda: seen.append((optimizer.param_groups[0]["lr"], network.weight.grad.item()))
    )
    trainer.run()
    assert seen == [pytest.approx((0.01 * (1 - epoch / 4) ** 0.9 * min(1, (epoch + 1) / 2), -12)) for epoch in range(4)]
