"""Segmenting, or pseudo-labelling with a seg_big bundle, against stock MONAI and nnU-Net."""

import math
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import nibabel

from abdomri.cli.launch import launch
from benchmarks.harness.inputs import scan_kinds, write_scans
from benchmarks.harness.jobs import NNUNET_PYTHON, ROOT, available, bundle_run, call, run
from benchmarks.harness.options import BUNDLES, chosen, counts, described, trained_settings
from benchmarks.harness.table import Comparison, Jobs

_CAPTION = """Segmenting with {}. `scan` and `folder` time a whole process, and `warm` a later call from a file to a \
mask in memory. Stock MONAI has the same weights; nnU-Net has random ones in a network of the same size."""


def segment(
    *,
    model: str = str(BUNDLES / "seg_small"),
    inputs: list[str] | None = None,
    modes: list[str] | None = None,
    contenders: list[str] | None = None,
    folder_size: str = "6",
    repeats: str = "1",
    nnunet_python: str = NNUNET_PYTHON,
) -> None:
    """Print the seconds a scan and the peak memory of each way to segment.

    Args:
        model: a trained seg_small or seg_big bundle.
        inputs: any of real (the validation MRs), one of those by name, a size such as 192x192x100, table7 (the
            paper's eight sizes) and x10 (real, ten times as tall, without peers). Left out, real and 192x192x100.
        modes: any of scan, folder and warm; all if left out.
        contenders: any of monai, nnunet, command, bundle and python; all if left out.
        folder_size: the scans in a folder.
        repeats: the warm calls that are averaged.
        nnunet_python: the Python of nnU-Net's environment.
    """
    bundle, kinds = Path(model).absolute(), scan_kinds(inputs or ["real", "192x192x100"])
    settings, number = trained_settings(bundle), counts(folder_size=folder_size, repeats=repeats)
    modes = chosen("mode", modes, ("scan", "folder", "warm"))
    names = chosen("contender", contenders, ("monai", "nnunet", "command", "bundle", "python"))
    names = available(names, nnunet_python)

    def entered(jobs: Jobs) -> Jobs:
        return {label: job for label, job in jobs.items() if label.split(":")[0] in names}

    with TemporaryDirectory() as work:
        nnunet = partial(call, python=nnunet_python, model=Path(work, "nnunet"))
        if "nnunet" in names:
            nnunet("peers.nnunet_segment:write_model", settings=settings)
        table = Comparison(_CAPTION.format(described(settings)), "Input", "Megavoxels", "Mode", unit="Seconds a scan")
        for kind in kinds:
            for mode in modes:
                here = Path(mkdtemp(dir=work))
                scans = write_scans(kind, number["folder_size"] if mode == "folder" else 1, here / "scans")
                if mode == "warm":
                    task, given = "warm_seconds", {"scan": scans[0], "repeats": number["repeats"]}
                    python = partial(call, "ours.segment:warm_seconds", model=bundle, **given)
                    ours = {"python: `Segmenter.segment`": python} if settings["name"] == "seg_small" else {}
                else:
                    task, given = "segment", {"scans": scans, "out": here / "peer"}
                    ours = _processes(bundle, settings["name"], scans[0] if mode == "scan" else here / "scans", here)
                peers = {
                    "monai: stock": partial(call, f"peers.monai_segment:{task}", model=bundle, **given),
                    "nnunet: no mirroring": partial(nnunet, f"peers.nnunet_segment:{task}", **given),
                }
                voxels = sum(math.prod(nibabel.load(scan).shape) for scan in scans) / len(scans)
                cells = kind, f"{voxels / 1e6:.1f}", f"folder of {len(scans)}" if mode == "folder" else mode
                table.add(*cells, peers={} if kind == "x10" else entered(peers), ours=entered(ours), per=len(scans))
    table.finish()


def _processes(bundle: Path, name: str, scans: Path, out: Path) -> Jobs:
    if name == "seg_big":
        label, words = "pseudo_label.py", [ROOT / "scripts" / "pseudo_label.py", "--mr", scans, "--out"]
    else:
        label, words = "abdomri segment", ["-m", "abdomri", "segment", scans]
    return {
        f"command: `{label}`": partial(run, *words, out / "command", "--model", bundle),
        "bundle: `monai.bundle run`": partial(bundle_run, bundle, dataset_dir=scans, output_dir=out / "bundle"),
    }


if __name__ == "__main__":
    launch(segment)
