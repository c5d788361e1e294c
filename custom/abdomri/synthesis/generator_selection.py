"""Selecting the generator with which a training run starts or resumes."""

from pathlib import Path

import torch

from abdomri.errors import refuse_unknown
from abdomri.files import as_path


def select_generator_name(*, name: str, checkpoint: Path | str) -> str:
    """Return `name`, unless `checkpoint` predates the `generator_name` setting and so holds an autoencoder."""
    refuse_unknown("generator_name", [name], ["tissue", "autoencoder"])
    if not as_path(checkpoint).exists():
        return name
    settings = torch.load(as_path(checkpoint), map_location="cpu", weights_only=True, mmap=True)["settings"]
    return name if "generator_name" in settings else "autoencoder"
