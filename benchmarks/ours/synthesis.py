"""Synthesis by the `inferer` and `network` of a trained msgan bundle."""

from pathlib import Path
from typing import Any

import torch
from monai.bundle import ConfigParser

from benchmarks.harness.clock import DEVICE, volume_seconds
from benchmarks.ours.training import workflow


def train_briefly(*, configs: list[str], values: dict[str, Any]) -> None:
    workflow(configs, epochs=1, epoch_length=2, **values).run()


def save_ct(*, model: str, cts: str, slices: int | None, out: str) -> None:
    """The first CT as the inferer gets it, or its central `slices`: the input of both contenders."""
    volume = next(iter(_inference(model, cts, out).get_parsed_content("dataloader")))["image"]
    first = max(0, volume.shape[-1] - slices) // 2 if slices else 0
    torch.save(volume[..., first : first + slices if slices else None].clone(), out)


def seconds(*, model: str, cts: str, ct: str) -> float:
    config = _inference(model, cts, ct)
    network, inferer = config.get_parsed_content("network").eval(), config.get_parsed_content("inferer")
    network.load_state_dict(torch.load(Path(model, "models", "model.pt"), map_location="cpu"))
    amp = "amp" in config and bool(config.get_parsed_content("amp"))
    with torch.no_grad(), torch.autocast(DEVICE.type, enabled=amp):
        return volume_seconds(lambda volume: inferer(volume.to(DEVICE), network), torch.load(ct, weights_only=False))


def _inference(model: str, cts: str, ct: str) -> ConfigParser:
    config = str(Path(model, "configs", "inference.yaml"))
    return workflow([config], dataset_dir=cts, output_dir=Path(ct).with_name("synthetic")).parser
