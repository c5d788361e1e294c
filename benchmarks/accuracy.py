"""A model's accuracy through `abdomri segment` on the validation scans in `ABDOMRI_DATA`, as Markdown tables."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from abdomri.cli.launch import launch
from abdomri.datasets.case import Case
from abdomri.datasets.datalist import DATALIST, write_datalist
from abdomri.errors import InputError
from benchmarks.harness.jobs import ROOT
from benchmarks.harness.options import BUNDLES, chosen
from benchmarks.validation.cases import GROUPS, prepare_cases
from benchmarks.validation.measurements import measure_case
from benchmarks.validation.tables import print_report


def report_accuracy(
    *,
    model: str = str(BUNDLES / "seg_small"),
    groups: list[str] | None = None,
    work_directory: str | None = None,
    output_directory: str | None = None,
    executable: str | None = None,
) -> None:
    """Segment the validation scans, and print DSC, NSD and volume errors for each organ and sequence.

    Args:
        model: a trained seg_small bundle.
        groups: some of t2, in_phase, opposed_phase, s0187, s0175, slab, ct and removal; all by default.
        work_directory: caches the generated inputs of the groups ct and removal between runs.
        output_directory: keeps the masks. `abdomri segment` reuses those that the same model and version wrote.
        executable: the `abdomri` command of another installation; by default, this checkout's code is run.
    """
    with TemporaryDirectory() as temporary_directory:
        input_directory = Path(work_directory or temporary_directory, "inputs").absolute()
        mask_directory = Path(output_directory or Path(temporary_directory, "masks")).absolute()
        cases = {group: prepare_cases(group, input_directory) for group in chosen("group", groups, GROUPS)}
        datalist = Path(temporary_directory, DATALIST)
        write_datalist(datalist, [Case(name=c["name"], image=c["image"]) for group in cases.values() for c in group])
        _run_abdomri(["segment", str(datalist), str(mask_directory), "--model", model], executable)
        print_report({group: {c["name"]: measure_case(c, mask_directory) for c in cases[group]} for group in cases})


def _run_abdomri(arguments: Sequence[str], executable: str | None) -> None:
    command = [executable] if executable else [sys.executable, "-m", "abdomri"]
    environment = os.environ | {"PYTHONPATH": "" if executable else str(ROOT / "custom")}
    if status := subprocess.call([*command, *arguments], stdout=sys.stderr, env=environment):
        raise InputError(f"abdomri {arguments[0]} exited with status {status}")


if __name__ == "__main__":
    launch(report_accuracy)
