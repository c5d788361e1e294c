"""What the two networks need beyond a stock `DynUNet`."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

import torch
from monai.networks.blocks import UnetBasicBlock
from monai.networks.nets import DynUNet
from torch import nn

from abdomri.bundle.device import Device
from abdomri.bundle.norm import EPS, InstanceNorm
from abdomri.organs import ORGANS

_SILENCE = 10.0


class ThreeConvDynUNet(DynUNet):
    """A `DynUNet` with a third convolution in every stage of its encoder and decoder, as FLARE22's big network."""

    def __init__(self, *, third_convolution: bool = True, **dynunet_arguments: Any) -> None:
        super().__init__(**dynunet_arguments)
        for block in [module for module in self.modules() if third_convolution and isinstance(module, UnetBasicBlock)]:
            third = deepcopy(block.conv2).apply(self.initialize_weights)
            block.conv2 = nn.Sequential(block.conv2, deepcopy(block.norm2), block.lrelu, third)


def on_device(network: nn.Module, *, device: Device, compiled: bool = False, cuda_graph: bool = False) -> nn.Module:
    """`network` in its fastest form on `device`, with the same weights under the same names.

    With `cuda_graph`, the trainer captures the whole step, so the compiled network must not capture graphs of its own.
    """
    for parent in list(network.modules()) if compiled or torch.device(device).type == "cpu" else ():
        for name, norm in parent.named_children():
            if isinstance(norm, nn.InstanceNorm3d) and norm.affine and norm.eps == EPS and not norm.track_running_stats:
                faster = InstanceNorm(norm.num_features)
                faster.weight, faster.bias = norm.weight, norm.bias
                setattr(parent, name, faster)
    network.to(device, memory_format=torch.channels_last_3d)  # type: ignore[call-overload]
    if compiled:
        network.compile(mode=None if cuda_graph else "reduce-overhead", dynamic=False)
    return network


def drop_deep_supervision(weights: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    heads = {"deep_supervision_heads", "super_head"}
    return {name: tensor for name, tensor in weights.items() if heads.isdisjoint(name.split("."))}


class DeployedWeights:
    """The weights of a `DynUNet` in training, as one without deep supervision loads them.

    An organ that is not among `organs` was never trained. Its output becomes the background's less a margin, so
    it wins nowhere, whichever program runs the network.
    """

    def __init__(self, *, network: DynUNet, organs: Sequence[str]) -> None:
        self.network = network
        self.organs = organs

    def state_dict(self) -> dict[str, torch.Tensor]:
        untrained = [organ.id for organ in ORGANS if organ.name not in self.organs]
        weights = drop_deep_supervision(self.network.state_dict())
        for name, margin in (("output_block.conv.conv.weight", 0), ("output_block.conv.conv.bias", _SILENCE)):
            weights[name] = weights[name].clone()
            weights[name][untrained] = weights[name][0] - margin
        return weights
