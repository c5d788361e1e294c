"""How a network is run over a whole scan."""

import math
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import torch
from monai.inferers import Inferer, SlidingWindowInferer
from monai.utils import convert_to_tensor, ensure_tuple

from abdomri.files import as_path
from abdomri.inference.compiled import GRAPH, Compiled, runnable
from abdomri.inference.tiles import Network, Tiling
from abdomri.models.plan import PLAN, Plan


def decided(logits: torch.Tensor) -> torch.Tensor:
    """From (batch, classes, x, y, z) to (batch, 2, x, y, z) of uint8: the best class, and 255 × its probability."""
    probability, best = logits.softmax(dim=1, dtype=logits.dtype).max(dim=1, keepdim=True)
    return torch.cat([best.to(torch.uint8), (probability * 255).to(torch.uint8)], dim=1)


@torch.no_grad()
def probe(network: Callable[..., Any], tiling: Tiling) -> np.ndarray:
    """Each class's mean and largest logit for a small, fixed image."""
    image = torch.arange(math.prod(tiling.least_size)).square().remainder(101).view(1, 1, *tiling.least_size) / 50 - 1
    logits = network(image)[0].flatten(1)
    return torch.cat([logits.mean(dim=1), logits.amax(dim=1)]).numpy()


class TileInferer(Inferer):
    """Gives what `decided` gives, for one scan, by `tiling`.

    On a processor it runs the compiled form in `bundle_root`, provided that this is still the network it is handed.
    """

    def __init__(self, *, tiling: Tiling, bundle_root: Path | str | None = None) -> None:
        self.tiling = tiling
        self.bundle_root = None if bundle_root is None else as_path(bundle_root)
        self._loaded: tuple[Compiled, Network] | None = None

    def _compiled(self, network: Callable[..., Any]) -> Network | None:
        """It looks anew for each scan, since a server outlives its bundle's weights."""
        root = self.bundle_root
        compiled = (
            Compiled.of(root, Plan.of(root)) if root and (root / PLAN).exists() and find_spec("openvino") else None
        )
        if not (root and compiled and compiled.answers(probe(network, self.tiling))):
            return None
        if self._loaded is None or self._loaded[0] != compiled:
            self._loaded = compiled, runnable(root / GRAPH)
        return self._loaded[1]

    def __call__(self, inputs: torch.Tensor, network: Callable[..., Any], *args: Any, **kwargs: Any) -> torch.Tensor:
        def in_torch(tile: np.ndarray) -> np.ndarray:
            return decided(network(torch.from_numpy(tile)[None, None].to(inputs.device)))[0].cpu().numpy()

        run = (self._compiled(network) if inputs.is_cpu else None) or in_torch
        with torch.backends.cudnn.flags(enabled=True, benchmark=False):  # each tile has a size of its own
            images = convert_to_tensor(inputs)[:, 0].float().cpu().numpy()
            return torch.stack([torch.from_numpy(self.tiling.predict(image, run)) for image in images])


class SlabInferer(SlidingWindowInferer):
    """Fills a window that is taller than the scan with the scan's end slices.

    A window that is mostly zeros has other statistics than instance norm saw in training, and its organs are missed.
    """

    def __call__(self, inputs: torch.Tensor, network: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        slices = inputs.shape[-1]
        missing = ensure_tuple(self.roi_size)[-1] - slices
        if missing <= 0:
            return super().__call__(inputs, network, *args, **kwargs)
        below = missing // 2
        filled = torch.nn.functional.pad(inputs, (below, missing - below, 0, 0, 0, 0), mode="replicate")
        logits: Any = super().__call__(filled, network, *args, **kwargs)
        return logits[..., below : below + slices]
