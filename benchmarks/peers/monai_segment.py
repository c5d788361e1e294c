"""A stock MONAI pipeline around a bundle's weights.

python -m benchmarks.peers.monai_segment MODEL OUT SCAN...
"""

import sys
from collections.abc import Callable
from pathlib import Path

import torch
from monai import transforms as t
from monai.data import MetaTensor
from monai.inferers import SlidingWindowInferer

from benchmarks.harness.clock import CUDA, DEVICE, StepClock
from benchmarks.harness.options import trained_settings
from benchmarks.peers.monai_network import dynunet


def pipeline(model: Path) -> tuple[t.Compose, Callable[[dict], MetaTensor]]:
    """The preprocessing, and what turns its result into a mask on the scan's grid."""
    torch.backends.cudnn.benchmark = True
    settings = trained_settings(model)
    network = dynunet(settings).to(DEVICE).eval()
    network.load_state_dict(torch.load(model / "models" / "model.pt", map_location="cpu"))
    preprocessing = t.Compose(
        [
            t.LoadImaged("image", ensure_channel_first=True),
            t.EnsureTyped("image", device=DEVICE),
            t.Orientationd("image", "RAS"),
            t.Spacingd("image", settings["spacing"], mode="bilinear"),
        ]
    )
    normalise = t.NormalizeIntensityd("image")  # apart, or `Invertd` would undo it on the mask
    inferer = SlidingWindowInferer(settings["patch_size"], sw_batch_size=4 if CUDA else 2, overlap=0.5, mode="gaussian")
    postprocessing = t.Compose(
        [t.AsDiscreted("pred", argmax=True), t.Invertd("pred", preprocessing, "image", nearest_interp=True)]
    )

    def predict(item: dict) -> MetaTensor:
        with torch.no_grad(), torch.autocast(DEVICE.type, enabled=CUDA):
            logits = inferer(normalise({"image": item["image"].clone()})["image"][None], network)[0]
        return postprocessing(item | {"pred": logits})["pred"]

    return preprocessing, predict


def segment(*, model: str, scans: list[str], out: str) -> None:
    preprocessing, predict = pipeline(Path(model))
    save = t.SaveImage(out, output_postfix="", output_dtype="uint8", separate_folder=False, resample=False)
    for scan in scans:
        save(predict(preprocessing({"image": scan})))


def warm_seconds(*, model: str, scan: str, repeats: int) -> float:
    preprocessing, predict = pipeline(Path(model))
    return StepClock(warm_up=1, steps=repeats).time(lambda: predict(preprocessing({"image": scan})).cpu())


if __name__ == "__main__":
    segment(model=sys.argv[1], out=sys.argv[2], scans=sys.argv[3:])
