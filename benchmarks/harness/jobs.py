"""Work in a process of its own, with its time and peak memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
NNUNET_PYTHON = os.environ.get("ABDOMRI_NNUNET_PYTHON", str(ROOT / "runs" / "nnunet-env" / "bin" / "python"))


class JobError(Exception):
    """A job ended with an error; the message is the end of its output."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    rss_bytes: int
    """The peak of the largest process: workers are not added up."""
    device_bytes: int | None = None
    """The peak that PyTorch reserved, without CUDA's context."""


def run(*arguments: object, python: str = sys.executable) -> Cost:
    """The cost of `python ARGUMENTS`, start-up included."""
    search_path = os.pathsep.join(filter(None, [str(ROOT), str(ROOT / "custom"), os.environ.get("PYTHONPATH")]))
    with tempfile.NamedTemporaryFile("r") as report, tempfile.TemporaryFile("w+", errors="replace") as log:
        command = [python, "-m", "benchmarks.harness.probe", report.name, *map(str, arguments)]
        started = time.perf_counter()
        status = subprocess.call(command, stdout=log, stderr=log, env=os.environ | {"PYTHONPATH": search_path})
        measured = {"seconds": time.perf_counter() - started}
        if status:
            log.seek(0)
            raise JobError(f"{log.read()[-4000:]}\nexit status {status}")
        for line in report:
            measured |= json.loads(line)
    return Cost(**measured)


def call(function: str, *, python: str = sys.executable, **arguments: object) -> Cost:
    """The cost of `module:function` under `benchmarks`, with paths passed as text. It may return its own seconds."""
    return run("--call", f"benchmarks.{function}", json.dumps(arguments, default=str), python=python)


def bundle_run(bundle: Path, *overlays: Path, **values: object) -> Cost:
    """The cost of `python -m monai.bundle run` on the bundle's inference config."""
    files = [str(file) for file in (bundle / "configs" / "inference.yaml", *overlays)]
    options = [f"--{key}={value}" for key, value in values.items()]
    return run("-m", "monai.bundle", "run", f"--config_file={files}", f"--bundle_root={bundle}", *options)


def available(contenders: Sequence[str], nnunet_python: str) -> list[str]:
    """Without nnU-Net, where its environment is absent."""
    if "nnunet" not in contenders or Path(nnunet_python).is_file():
        return list(contenders)
    print(f"nnU-Net is skipped: there is no {nnunet_python}. `make nnunet-env` builds its environment.\n")
    return [name for name in contenders if name != "nnunet"]
