"""The whole method on generated phantoms."""

from pathlib import Path

from abdomri.datasets.phantoms import write_phantoms
from abdomri.pipeline.settings import Settings
from abdomri.pipeline.training import train


def demo(out: Path) -> None:
    data = out / "phantoms"
    write_phantoms(data / "ct", kind="CT", seeds=range(6), labelled=True)
    write_phantoms(data / "mr", kind="MR", seeds=range(100, 107), labelled=False)
    write_phantoms(data / "val", kind="MR", seeds=range(200, 203), labelled=True)
    train(Settings(ct=[data / "ct"], mr=[data / "mr"], val=[data / "val"], out=out, budget="demo", drop_share=0.28))
