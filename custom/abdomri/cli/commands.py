"""The subcommands of `abdomri`. Each imports what it needs when it runs, so that `--help` is quick."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

from abdomri import __version__
from abdomri.cli.launch import launch
from abdomri.errors import InputError


def segment(
    input: str, output_dir: str, *, model: str | None = None, dicom_seg: bool = False, overlay: bool = False
) -> None:
    """Write a mask of the organs for each MRI, and their volumes. The same command again skips what is done.

    Example: abdomri segment scan.nii.gz masks

    Args:
        input: a NIfTI, MHA or NRRD file, a DICOM folder or zip, or a folder of those.
        output_dir: X.nii.gz and X_0000.nii.gz both give OUTPUT_DIR/X.nii.gz, unless another scan has that name.
        model: a trained bundle, such as RUN/model. Left out, the one that comes with abdomri.
        dicom_seg: also write X.seg.dcm, a DICOM SEG, for each DICOM scan. Takes no value.
        overlay: also write X.png, a picture of the mask on its scan in three planes. Takes no value.
    """
    _import_nibabel_alone()
    from abdomri.pipeline import segmenter

    bundle = Path(model) if model else None
    summary = segmenter.segment(Path(input), Path(output_dir), bundle, dicom_seg=dicom_seg, overlay=overlay)
    for message in summary.errors:
        print(f"error: {message}", file=sys.stderr)
    print(summary)
    if summary.errors:
        sys.exit(1)


def train(
    *,
    ct: list[str] | None = None,
    mr: list[str] | None = None,
    out: str | None = None,
    val: list[str] | None = None,
    label_maps: list[str] | None = None,
    recipe: str | None = None,
    budget: str | None = None,
    seed: str | None = None,
    max_hours: str | None = None,
    min_kb: str | None = None,
    drop_share: str | None = None,
    config: str | None = None,
) -> None:
    """Train an MR segmenter from labelled CTs and unlabelled MRs. The same command again carries on.

    Example: abdomri train --ct data/ct --mr data/t1 data/t2 --out runs/first

    Args:
        ct: one or more folders or datalists of labelled CTs.
        mr: one or more folders or datalists of MRs.
        out: the run's folder. The finished bundle is left in OUT/model.
        val: labelled MRs, on which the finished model is scored. Training never sees them.
        label_maps: one or more directories of label maps without images. Each is given the body of one of the CTs.
        recipe: default or paper.
        budget: demo, cpu, gpu or full. Left out, gpu with a GPU and cpu without.
        seed: of every random choice; 0 if left out.
        max_hours: stop cleanly after this long.
        min_kb: drop the pseudo-labels that compress to less; 14 if left out.
        drop_share: instead, drop this share of them, the smallest first.
        config: a YAML file with the same keys. Options win over it.
    """
    options = {key: value for key, value in locals().items() if key != "config"}
    from abdomri.pipeline.settings import Settings

    settings = Settings.parse(options, Path(config) if config else None)
    from abdomri.pipeline import training

    training.train(settings)


def finetune(
    *,
    data: list[str],
    out: str,
    model: str | None = None,
    epochs: str | None = None,
    seed: str | None = None,
    max_hours: str | None = None,
    absent_is_background: bool = False,
) -> None:
    """Fine-tune a model on MRs whose masks were corrected. The same command again carries on.

    Example: abdomri finetune --data data/corrected --out runs/tuned

    Args:
        data: one or more folders with `images` beside `labels`, or datalists.
        out: the run's folder. The new model is left in OUT/model.
        model: the model to start from, which is left as it is. Left out, the one that comes with abdomri.
        epochs: each takes one patch of each scan; 50 if left out.
        seed: of every random choice; the model's own if left out.
        max_hours: stop cleanly after this long.
        absent_is_background: train an organ that a label lacks entirely as background, not as unknown. Takes no value.
    """
    from abdomri.datasets.folders import as_paths
    from abdomri.files import as_path
    from abdomri.pipeline.settings import number

    texts = {"epochs": epochs, "seed": seed, "max_hours": max_hours}
    values = {key: number(key, text) for key, text in texts.items() if text is not None}
    values |= {"omitted_organs": "background"} if absent_is_background else {}
    from abdomri.pipeline import finetuning

    finetuning.finetune(as_paths(data), as_path(out).absolute(), Path(model) if model else None, **values)


def export(bundle: str, out_dir: str, *, weights_url: str | None = None) -> None:
    """Write a bundle that carries its own code, for MONAI Label or the Model Zoo.

    Example: abdomri export runs/first/model apps/monaibundle/model/abdomen

    Args:
        bundle: a trained bundle or a run; or seg_small, seg_big or msgan for those that come with abdomri.
        out_dir: the new bundle's folder, or a name that ends in .zip.
        weights_url: where you will host model.pt. Files over the Zoo's 25 MB are then set apart, in large_files.yml.
    """
    from abdomri.pipeline.export import export

    export(bundle, Path(out_dir).expanduser().resolve(), weights_url=weights_url)
    print(f"The bundle is {out_dir}")


def evaluate(predictions: str, truth: str, *, out: str = "scores.csv", challenge_rule: bool = False) -> None:
    """Score masks by DSC and NSD, as the FLARE challenge does.

    Example: abdomri evaluate masks data/val --out scores.csv

    Args:
        predictions: a folder of masks.
        truth: a folder of true masks with the same names, or a labelled dataset.
        out: a row for each case. A summary is written beside it.
        challenge_rule: score an organ that no true mask has as 1 where it is not predicted either. Takes no value.
    """
    from abdomri.scoring.evaluation import evaluate, truth_cases

    cases = truth_cases(Path(truth))
    print(evaluate(predictions=Path(predictions), cases=cases, out=Path(out), challenge_rule=challenge_rule))


def check(*folders: str) -> None:
    """Say what is in some data folders, and all that is wrong with it.

    Example: abdomri check data/ct data/mr data/val

    Args:
        folders: labelled datasets, folders of MRs, or datalists.
    """
    from abdomri.datasets.survey import survey

    if not folders:
        raise InputError("name at least one folder to check")
    report, problems = survey([Path(folder) for folder in folders])
    print(report)
    if problems := problems + report.problems() + [finding.problems[0] for finding in report.unreadable_mrs]:
        raise InputError("\n".join(problems))
    print("No problem found.")


def demo(*, out: str = "runs/demo") -> None:
    """Train and score every stage on generated phantoms, in a few minutes.

    Example: abdomri demo --out runs/demo

    Args:
        out: the run's folder.
    """
    from abdomri.pipeline.demo import demo

    demo(Path(out).absolute())


def _import_nibabel_alone() -> None:
    """It would import pydicom, for a header extension that we never read, which costs a twentieth of a scan's time."""
    if "pydicom" not in sys.modules:
        sys.modules["pydicom"] = None  # type: ignore[assignment]
        importlib.import_module("nibabel")
        del sys.modules["pydicom"]


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    commands = {command.__name__: command for command in (segment, train, finetune, evaluate, check, export, demo)}
    if words == ["--version"]:
        print(f"abdomri {__version__}")
    elif not words or words[0] in ("-h", "--help"):
        print("Usage: abdomri COMMAND [--help], or abdomri --version\nExample: abdomri segment scan.nii.gz masks\n")
        print(*(f"  {name:10}{str(command.__doc__).partition('.')[0]}" for name, command in commands.items()), sep="\n")
    else:
        launch(commands, words, "abdomri")
