"""Each stage's time and memory in `abdomri train`, for few and for many small MRs."""

import re
import subprocess
import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml

from abdomri.cli.launch import launch
from abdomri.datasets.phantoms import phantom, write_phantoms
from abdomri.scans import nifti
from abdomri.scans.resampling import resample_image, working_grid
from abdomri.scans.scan import Scan
from benchmarks.harness.options import counts
from benchmarks.harness.table import head, row

_SPACING = (8, 8, 2.7)  # 80 slices, of which 60 are clustered
_ANATOMIES = 100
_OVERRIDES = {
    "msgan": {"spacing": list(_SPACING), "epochs": 2},
    "seg_big": {"rounds": [1], "epochs": 30},
    "seg_small": {"epochs": 10},
}
_PARTS = {  # each ends with a line of the log
    "Start-up": "abdomri ",
    "Finding, checking and listing the scans": "msgan: starting",
    "Preparing the GAN's scans": "the GAN: step",
    "Training the GAN": r"the GAN: step (\d+) of \1,",
    "Encoding and clustering the styles": "synthetic: starting",
    "Synthesis": "seg_big: starting",
    "Training and compiling the teacher": "pseudo_labels: starting",
    "Pseudo-labelling": "selection: starting",
    "Selection": "carried: starting",
    "The kept scans' datalists": "seg_small: starting",
    "Preparing the student's scans": "the student: step",
    "Training the student": r"the student: step (\d+) of \1,",
    "Compiling and scoring": "Scores, in",
    "The report": "The report is",
}


def scale(*, mrs: list[str] | None = None) -> None:
    """Print the seconds and the peak memory of each part of a run, on Linux.

    Args:
        mrs: the numbers of MRs; 500 and 5000 if left out.
    """
    sizes, runs = [counts(mrs=text)["mrs"] for text in mrs or ("500", "5000")], []
    for size in sizes:
        with TemporaryDirectory() as work:
            site = _write_site(Path(work), size)
            runs.append(_measured(site, _PARTS) | _measured(site, {"The same command again": "The report is"}))
            said = re.findall(r"Kept \d+ of \d+|needs up to \S+ .B", (site.parent / "run" / "train.log").read_text())
            used = sum(file.stat().st_blocks * 512 for file in (site.parent / "run").rglob("*"))
            print(f"{size} MRs: {said[0]}, and took {used / 1e6:.0f} MB. {said[1]}.", flush=True)
    caption = "Memory is the process's own, without the mapped files that the system can drop."
    head(caption, "Part", *(f"{size:,} MRs, {unit}" for unit in ("s", "GB") for size in sizes))
    for part in runs[0]:
        row(part, *(f"{run[part][0]:.1f}" for run in runs), *(f"{run[part][1]:.2f}" for run in runs))


def _write_site(folder: Path, size: int) -> Path:
    write_phantoms(folder / "ct", kind="CT", seeds=range(4), labelled=True)
    write_phantoms(folder / "val", kind="MR", seeds=[4], labelled=True)
    random = np.random.default_rng(0)
    for seed in range(_ANATOMIES):
        scan = phantom("MR", 100 + seed)[0]
        scan = resample_image(Scan(np.float32(scan.array), scan.affine), working_grid(scan.grid, _SPACING))
        for number in range(seed, size, _ANATOMIES):
            noisy = np.abs(scan.array + random.normal(0, 5, scan.array.shape))
            nifti.write(folder / "mr" / f"mr_{number:04d}.nii.gz", Scan(np.int16(noisy), scan.affine))
    site = {"ct": "ct", "mr": "mr", "val": "val", "out": "run", "budget": "demo", "drop_share": 0.28}
    (folder / "site.yaml").write_text(yaml.safe_dump(site | {"overrides": _OVERRIDES}))
    return folder / "site.yaml"


def _measured(site: Path, parts: dict[str, str]) -> dict[str, tuple[float, float]]:
    command = [sys.executable, "-u", "-m", "abdomri", "train", "--config", str(site)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    samples, costs, since = [0.0], {}, time.perf_counter()

    def watch() -> None:
        with Path(f"/proc/{process.pid}/status").open() as status:
            while process.returncode is None and (match := re.search(r"RssAnon:\s*(\d+)", status.read())):
                samples.append(int(match[1]) * 1024 / 1e9)
                time.sleep(0.05)
                status.seek(0)

    watcher = threading.Thread(target=watch)
    watcher.start()
    for part, last_line in parts.items():
        if not any(re.search(last_line, line) for line in process.stdout):
            sys.exit(f"error: the run ended during: {part}")
        costs[part], since, samples[:] = (time.perf_counter() - since, max(samples)), time.perf_counter(), samples[-1:]
    watcher.join()
    process.wait()
    return costs


if __name__ == "__main__":
    launch(scale)
