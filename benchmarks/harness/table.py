"""Markdown tables, printed row by row, under the hardware's name."""

import os
import platform
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

import torch

from benchmarks.harness.jobs import Cost, JobError

Jobs = Mapping[str, Callable[[], Cost]]
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = f"{model[1] if model else platform.machine()} ({torch.backends.cpu.get_cpu_capability()})"
    gpu = torch.cuda.get_device_name() if torch.cuda.is_available() else "no GPU"
    return f"{processor}, {CORES} cores, {gpu}; torch {torch.__version__}, threads: {torch.get_num_threads()}."


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(caption: str, *columns: str) -> None:
    print(f"{caption}\n\n{hardware()}\n")
    row(*columns)
    row(*["---"] * len(columns))


class Comparison:
    """A table of costs. A contender that fails gets a row that says so, and the others still run."""

    def __init__(self, caption: str, *columns: str, unit: str) -> None:
        head(caption, *columns, "Contender", unit, "Peak RSS, GB", "Peak GPU memory, GB", "Faster peer / this")
        self.failures = 0

    def add(self, *cells: object, peers: Jobs, ours: Jobs, per: int = 1) -> None:
        """Run the peers, then ours. Seconds are divided by `per`."""
        peer_seconds: list[float] = []
        for name, job in {**peers, **ours}.items():
            try:
                cost = job()
            except JobError as error:
                self.failures += 1
                print(f"{name} failed:\n{error}", file=sys.stderr)
                row(*cells, name, "failed", "-", "-", "-")
                continue
            if name in peers:
                peer_seconds.append(cost.seconds)
            ratio = "peer" if name in peers else f"{min(peer_seconds) / cost.seconds:.2f}×" if peer_seconds else "-"
            memory = (f"{size / 1e9:.2f}" if size else "-" for size in (cost.rss_bytes, cost.device_bytes))
            row(*cells, name, f"{cost.seconds / per:.4g}", *memory, ratio)

    def finish(self) -> None:
        if self.failures:
            sys.exit(f"error: {self.failures} of the runs failed")
