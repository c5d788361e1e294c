"""The GAN's training step and synthesis as one first writes them: each domain, direction and slice in its own call."""

from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
from monai import transforms as t
from torch.nn.functional import l1_loss

from benchmarks.harness.clock import CUDA, DEVICE, StepClock, volume_seconds
from benchmarks.peers.plain_networks import Generator, discriminators


def generator_loss(
    net: Generator, judges: torch.nn.ModuleDict, ct: torch.Tensor, mr: torch.Tensor, weights: dict[str, float]
) -> torch.Tensor:
    ct_content, mr_content, ct_style, mr_style = net.content(ct), net.content(mr), net.ct_style(ct), net.mr_style(mr)
    as_mr, as_ct = net.decode(ct_content, mr_style), net.decode(mr_content, ct_style)
    ct_content2, mr_content2 = net.content(as_mr), net.content(as_ct)
    ct_style2, mr_style2 = net.ct_style(as_ct), net.mr_style(as_mr)
    terms = {
        "reconstruction": l1_loss(net.decode(ct_content, ct_style), ct) + l1_loss(net.decode(mr_content, mr_style), mr),
        "cycle": l1_loss(net.decode(ct_content2, ct_style2), ct) + l1_loss(net.decode(mr_content2, mr_style2), mr),
        "content": l1_loss(ct_content2, ct_content) + l1_loss(mr_content2, mr_content),
        "style": l1_loss(ct_style2, ct_style) + l1_loss(mr_style2, mr_style),
        "adversarial": judges.mr(as_mr, 1) + judges.ct(as_ct, 1),
        "content_adversarial": judges.content(ct_content, 1) + judges.content(mr_content, 0),
    }
    return sum(weights[name] * term for name, term in terms.items())


def discriminator_loss(net: Generator, judges: torch.nn.ModuleDict, ct: torch.Tensor, mr: torch.Tensor) -> torch.Tensor:
    with torch.no_grad():
        ct_content, mr_content = net.content(ct), net.content(mr)
        as_mr, as_ct = net.decode(ct_content, net.mr_style(mr)), net.decode(mr_content, net.ct_style(ct))
    pairs = ((judges.ct, ct, as_ct), (judges.mr, mr, as_mr), (judges.content, mr_content, ct_content))
    return sum(judge(real, 1) + judge(fake, 0) for judge, real, fake in pairs)


def step_seconds(*, settings: dict[str, Any], cts: str, mrs: str, timing: dict[str, int]) -> float:
    from adabelief_pytorch import AdaBelief

    torch.backends.cudnn.benchmark = True
    ct_slices = _slices(Path(cts, "imagesTr"), t.ScaleIntensityRange(*settings["ct_window"], -1, 1, True), settings)
    mr_slices = _slices(Path(mrs), t.ScaleIntensity(-1, 1), settings)
    net, judges = Generator(settings).to(DEVICE), discriminators(settings).to(DEVICE)
    average, decay = deepcopy(net), settings["average_decay"]
    generator_optimizer, discriminator_optimizer = (
        AdaBelief(part.parameters(), settings[rate], betas=(0.5, 0.9), eps=1e-16, print_change_log=False)
        for part, rate in ((net, "generator_rate"), (judges, "discriminator_rate"))
    )

    def descend(optimizer: torch.optim.Optimizer, loss_function: Any, *arguments: Any) -> None:
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=CUDA):
            loss = loss_function(net, judges, *arguments)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()

    def step() -> None:
        ct, mr = (s[torch.randint(len(s), [settings["batch_size"]])].to(DEVICE) for s in (ct_slices, mr_slices))
        descend(generator_optimizer, generator_loss, ct, mr, settings["loss_weights"])
        for averaged, parameter in zip(average.parameters(), net.parameters(), strict=True):
            averaged.data.lerp_(parameter.data, 1 - decay)
        descend(discriminator_optimizer, discriminator_loss, ct, mr)

    return StepClock(**timing).time(step)


def synthesis_seconds(*, settings: dict[str, Any], ct: str) -> float:
    """`ct` holds a prepared volume (1, 1, x, y, z) in [0, 1]. Weights and styles are random."""
    torch.backends.cudnn.benchmark = True
    net = Generator(settings).to(DEVICE).eval()
    styles = torch.randn(settings["clusters"], 1, settings["style_size"], device=DEVICE)

    def draw(volume: torch.Tensor) -> list[torch.Tensor]:
        slices = (volume.to(DEVICE) * 2 - 1).movedim(-1, 0).contiguous()
        drawn = (torch.stack([net.decode(net.content(image), style) for image in slices], -1) for style in styles)
        return [(styled.float().cpu() + 1) / 2 for styled in drawn]

    with torch.no_grad(), torch.autocast(DEVICE.type, enabled=CUDA):
        return volume_seconds(draw, torch.load(ct, weights_only=False).as_tensor())


def _slices(folder: Path, scaling: t.Transform, settings: dict[str, Any]) -> torch.Tensor:
    """Every slice of the folder's scans, in memory, as (slices, 1, x, y)."""
    size = settings["slice_size"]
    resampling = [t.Orientation("RAS"), t.Spacing(settings["spacing"]), t.ResizeWithPadOrCrop((size, size, -1))]
    prepare = t.Compose([t.LoadImage(ensure_channel_first=True), *resampling, scaling])
    return torch.cat([prepare(file).as_tensor().movedim(-1, 0) for file in sorted(folder.iterdir())]).contiguous()
