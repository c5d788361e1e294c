"""Dice plus cross-entropy, with deep supervision, for scans that label only some organs."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import nn

from abdomri.bundle import ranks
from abdomri.organs import IGNORE_ID, ORGANS

_SMOOTH = 1e-5


class Target(NamedTuple):
    labels: torch.Tensor
    """(batch, 1, x, y, z) class ids. Voxels with `IGNORE_ID` count in neither term of the loss."""
    labelled: torch.Tensor
    """(batch, classes): whether the scan labels the class. The background always counts as labelled."""


class PartialDiceCELoss(nn.Module):
    """Where a scan does not label an organ, its background means "background or that organ".

    Dice is taken over all ranks' batches, and without background. A class that no training scan labels, so none of
    `organs`, is left out of the softmax. Of a list of outputs, each is scored at its own resolution, at half the
    weight of the one before.
    """

    def __init__(self, *, organs: Sequence[str], compiled: bool = False) -> None:
        super().__init__()
        self.organs = organs
        self._of_heads = torch.compile(_of_heads, dynamic=False) if compiled else _of_heads
        self._trained: torch.Tensor | None = None

    def forward(self, outputs: torch.Tensor | Sequence[torch.Tensor], target: Target) -> torch.Tensor:
        heads = [outputs] if isinstance(outputs, torch.Tensor) else outputs
        if self._trained is None:  # a CUDA graph cannot capture the copy from the host
            self._trained = target.labelled.new_tensor([True, *(organ.name in self.organs for organ in ORGANS)])
        sums, entropies = self._of_heads(heads, *target, self._trained)
        overlap, sizes, scans = ranks.summed(sums).unbind(dim=1)
        scored = scans > 0
        dice = ((2 * overlap + _SMOOTH) / (sizes + _SMOOTH) * scored).sum(dim=1) / scored.sum(dim=1).clamp_min(1)
        weights = torch.arange(len(heads), device=dice.device).neg().exp2()
        return (1 - dice + entropies) @ (weights / weights.sum())


def _of_heads(heads: Sequence[torch.Tensor], *truth: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each head's sums (3, organs) of overlap, of sizes and of scans that label the organ; and its cross-entropy."""
    sums, entropies = zip(*(_of_head(head, *truth) for head in heads), strict=True)
    return torch.stack(sums), torch.stack(entropies)


def _of_head(
    logits: torch.Tensor, labels: torch.Tensor, labelled: torch.Tensor, trained: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """Nothing here is one-hot, or waits for the device. Classes come last, where they lie in memory."""
    x, y, z = (full // own for full, own in zip(labels.shape[2:], logits.shape[2:], strict=True))
    labels = labels[:, 0, x // 2 :: x, y // 2 :: y, z // 2 :: z].flatten(2).long()  # (batch, x, y × z)
    is_scored = labels != IGNORE_ID
    labels = labels * is_scored
    p = (logits.movedim(1, -1).flatten(2, 3).float() + torch.where(trained, 0, -torch.inf)).softmax(dim=-1)

    as_background = ~labelled | (torch.arange(len(trained), device=p.device) == 0)
    own = torch.where(
        labels == 0, (p * as_background[:, None, None]).sum(dim=-1), p.gather(3, labels[..., None])[..., 0]
    )

    def by_class(values: torch.Tensor) -> torch.Tensor:  # along x alone at first, or a GPU's threads queue for 14 sums
        return p.new_zeros(len(p), len(trained), labels.shape[2]).scatter_add(1, labels, values).sum(dim=2)

    overlap = by_class(own * is_scored)
    sizes = by_class(is_scored.float()) + (p * is_scored[..., None]).sum(dim=(1, 2))
    sums = (torch.stack([overlap, sizes, torch.ones_like(sizes)]) * labelled).sum(dim=1)
    return sums[:, 1:], -((own + 1e-30).log() * is_scored).mean()
