"""A trainer that replays each step as one CUDA graph, so that the host only has to augment the next batch."""

from typing import Any

import torch
from monai.engines import SupervisedTrainer
from torch.nn.parallel import DistributedDataParallel
from torch.utils._pytree import tree_leaves, tree_map

_WARMUP_STEP_COUNT = 3


class GraphedTrainer(SupervisedTrainer):
    """A `SupervisedTrainer` that captures the forward pass, loss, backward pass and optimizer step in a CUDA graph.

    Learning rates are constants of the graph: a step that changes them runs eagerly, and the next step captures again.
    Handlers of events inside a step, such as gradient clipping, are captured too, so they must not synchronize with
    the host. `prepare_batch` runs on its own stream, concurrently with the previous step, and must return fixed shapes.

    Args:
        cuda_graph: if false, on a CPU, or under `DistributedDataParallel`, every step runs eagerly.
        **trainer_arguments: those of `SupervisedTrainer`.
    """

    def __init__(self, *, cuda_graph: bool, **trainer_arguments: Any) -> None:
        super().__init__(**trainer_arguments)
        self.cuda_graph = (
            cuda_graph
            and self.state.device.type == "cuda"
            and not isinstance(self.network, DistributedDataParallel)
            and all(group.get("capturable", True) for group in self.optimizer.param_groups)
        )
        if self.cuda_graph:
            self._batch_stream, self._step_stream = (torch.cuda.Stream(self.state.device) for _ in range(2))
            self._prepare_new_batch, self.prepare_batch = self.prepare_batch, lambda batch, *_: batch
        self._static_batch: Any = None
        self._graph: Any = None
        self._eager_step_count = 0
        self._previous_rates: list[float] = []
        self._captured_rates: list[float] = []

    def _iteration(self, engine: SupervisedTrainer, batchdata: Any) -> dict:
        if not self.cuda_graph:
            return super()._iteration(engine, batchdata)
        with torch.cuda.stream(self._batch_stream):
            batch = self._prepare_new_batch(batchdata, self.state.device)
        handler_stream = torch.cuda.current_stream(self.state.device)
        self._step_stream.wait_stream(handler_stream)
        self._step_stream.wait_stream(self._batch_stream)
        with torch.cuda.stream(self._step_stream):
            self._copy_to_static_batch(batch)
            loss = self._run_step()
        handler_stream.wait_stream(self._step_stream)
        return {"loss": loss.clone()}

    def _copy_to_static_batch(self, batch: Any) -> None:
        if self._static_batch is None:
            self._static_batch = tree_map(torch.empty_like, batch)
        for target, source in zip(tree_leaves(self._static_batch), tree_leaves(batch), strict=True):
            target.copy_(source)
            source.record_stream(self._step_stream)

    def _run_step(self) -> torch.Tensor:
        """Train on the static batch, and return the loss."""
        rates = [group["lr"] for group in self.optimizer.param_groups]
        rates_changed, self._previous_rates = rates != self._previous_rates, rates
        if rates_changed or self._eager_step_count < _WARMUP_STEP_COUNT:
            self._eager_step_count += 1
            return super()._iteration(self, self._static_batch)["loss"].detach()
        if rates != self._captured_rates:
            graph = torch.cuda.CUDAGraph()
            graph.capture_begin(self._graph and self._graph.pool(), capture_error_mode="thread_local")
            self._static_loss = super()._iteration(self, self._static_batch)["loss"].detach()
            graph.capture_end()
            self._graph, self._captured_rates = graph, rates
        self._graph.replay()
        return self._static_loss
