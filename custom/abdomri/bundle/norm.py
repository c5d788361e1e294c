"""Instance norm by the fastest kernel at hand. PyTorch's own copies channels-last features to the other layout."""

import torch
from torch import nn
from torch.nn.functional import batch_norm, group_norm

EPS = 1e-5


def instance_norm(features: torch.Tensor, scale: torch.Tensor, shift: torch.Tensor, eps: float = EPS) -> torch.Tensor:
    """Normalize `features` per sample and channel. `scale` and `shift` have shape (channels,) or (batch, channels).

    MONAI's `ckpt_export` scripts this function, so it avoids star arguments, keyword arguments to `zip` and globals.
    """
    shape = list(scale.shape) + [1] * (features.ndim - 2)
    if torch.compiler.is_compiling():
        spatial_axes = list(range(2, features.ndim))
        variance, mean = torch.var_mean(features.float(), dim=spatial_axes, correction=0, keepdim=True)
        gain = scale.view(shape) * (variance + eps).rsqrt()
        return ((features - mean) * gain + shift.view(shape)).to(features.dtype)
    if features.is_cpu:
        return _batch_norm_per_sample(features, scale, shift, eps)
    return torch.addcmul(shift.view(shape), group_norm(features, features.shape[1], eps=eps), scale.view(shape))


def _batch_norm_per_sample(
    features: torch.Tensor, scale: torch.Tensor, shift: torch.Tensor, eps: float
) -> torch.Tensor:
    """Batch norm of a single sample equals instance norm, and has a channels-last CPU kernel."""
    samples = features.movedim(1, -1).contiguous().movedim(-1, 1).split(1)
    scales, shifts = scale.expand(len(samples), -1).unbind(), shift.expand(len(samples), -1).unbind()
    outputs = [
        batch_norm(sample, None, None, scales[index], shifts[index], training=True, eps=eps)
        for index, sample in enumerate(samples)
    ]
    return torch.cat(outputs) if len(outputs) > 1 else outputs[0]


class InstanceNorm(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.ones(channels)), nn.Parameter(torch.zeros(channels))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return instance_norm(features, self.weight, self.bias)
