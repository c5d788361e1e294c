"""Two of the decoder's convolutions, rearranged to give the same result sooner."""

import torch
from torch import nn
from torch.nn.functional import avg_pool2d, conv2d, conv_transpose2d, pad


class UpsamplingConv(nn.Conv2d):
    """Doubling each pixel, then a 5 × 5 convolution, with 9 products a pixel in place of 25.

    Doubling is a transposed convolution by 2 × 2 ones, so both together are one, by the kernel summed over 2 × 2.
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 5)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        kernel = avg_pool2d(self.weight, 2, stride=1, padding=1, divisor_override=1)
        return conv_transpose2d(features, kernel.flip(2, 3).transpose(0, 1), self.bias, stride=2, padding=2)


class OutputConv(nn.Conv2d):
    """A 7 × 7 convolution to one channel, reflecting at the edge.

    One channel would leave most of a vector unit idle, so each row of the kernel gets its own, and they are summed.
    """

    def __init__(self, inputs: int) -> None:
        super().__init__(inputs, 1, 7)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        rows = pad(conv2d(pad(features, (3, 3, 0, 0), "reflect"), self.weight.transpose(0, 2)), (0, 0, 3, 3), "reflect")
        parts = [row.narrow(2, shift, features.shape[2]) for shift, row in enumerate(rows.split(1, dim=1))]
        drawn, bias = torch.stack(parts).sum(dim=0), self.bias
        return drawn if bias is None else drawn + bias
