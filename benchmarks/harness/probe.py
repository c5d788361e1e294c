"""Runs a job, and appends what it measured to a file as JSON lines. It needs only the standard library.

    python -m benchmarks.harness.probe REPORT (-m MODULE ARGS | SCRIPT ARGS | --call MODULE:FUNCTION JSON)

The job runs in a fork: a process's peak RSS starts at that of the one that launched it, so that must be a small one.
"""

import atexit
import json
import os
import pkgutil
import runpy
import sys
from pathlib import Path


def _note(report: Path, **values: object) -> None:
    with report.open("a", encoding="utf-8") as file:
        print(json.dumps(values), file=file)


def _note_device_memory(report: Path) -> None:
    torch = sys.modules.get("torch")
    if torch and torch.cuda.is_initialized():
        _note(report, device_bytes=torch.cuda.max_memory_reserved())


def main(report: Path, job: list[str]) -> None:
    if child := os.fork():
        _, status, usage = os.wait4(child, 0)
        _note(report, rss_bytes=usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
        sys.exit(os.waitstatus_to_exitcode(status))
    atexit.register(_note_device_memory, report)
    if job[0] == "--call":
        if (seconds := pkgutil.resolve_name(job[1])(**json.loads(job[2]))) is not None:
            _note(report, seconds=seconds)
    elif job[0] == "-m":
        sys.argv = job[1:]
        runpy.run_module(job[1], run_name="__main__", alter_sys=True)
    else:
        sys.argv = job
        runpy.run_path(job[0], run_name="__main__")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
