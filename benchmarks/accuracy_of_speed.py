"""What the fast path costs in Dice, against the float32 Gaussian sliding window at overlap 0.5."""

from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from abdomri.cli.launch import launch
from abdomri.datasets.folders import labelled_cases
from abdomri.files import write_json
from abdomri.organs import FLARE_IDS, ORGANS
from abdomri.scoring.evaluation import evaluate
from benchmarks.harness.inputs import dataset
from benchmarks.harness.jobs import bundle_run, run
from benchmarks.harness.options import BUNDLES, chosen, described, trained_settings
from benchmarks.harness.table import Comparison, head, row

MEAN_LIMIT, ORGAN_LIMIT = 0.005, 0.02
_REFERENCE = {
    "amp": False,
    "inferer": {"_target_": "SlidingWindowInferer", "roi_size": "@patch_size", "overlap": 0.5, "mode": "gaussian"},
}


def accuracy_of_speed(*, model: str = str(BUNDLES / "seg_small"), scans: list[str] | None = None) -> None:
    """Print each organ's mean Dice on the validation MRs, by `abdomri segment` and by the reference.

    Args:
        model: a trained seg_small bundle.
        scans: some of the validation MRs, by name; all if left out.
    """
    bundle = Path(model).absolute()
    known = {case["name"]: case for case in labelled_cases(dataset("mr_validation"), validation=True)}
    cases = [known[name] for name in chosen("scan", scans, list(known))]
    caption = f"Validation MRs: {len(cases)}, by {described(trained_settings(bundle))}."
    with TemporaryDirectory() as work:
        images, overlay, slow, fast = (Path(work, name) for name in ("images", "reference.json", "slow", "fast"))
        images.mkdir()
        for case in cases:
            (images / Path(case["image"]).name).symlink_to(case["image"])
        write_json(overlay, _REFERENCE)
        table = Comparison(caption, unit="Seconds a scan")
        table.add(
            peers={"sliding window": lambda: bundle_run(bundle, overlay, dataset_dir=images, output_dir=slow)},
            ours={"`abdomri segment`": lambda: run("-m", "abdomri", "segment", images, fast, "--model", bundle)},
            per=len(cases),
        )
        table.finish()
        as_truth = [case | {"label": str(slow / f"{case['name']}.nii.gz"), "labels": FLARE_IDS} for case in cases]
        _report(_mean_dice(slow, cases), _mean_dice(fast, cases), _mean_dice(fast, as_truth))


def _mean_dice(masks: Path, cases: list) -> dict[str, float]:
    """Of each organ that every case labels."""
    rows = evaluate(predictions=masks, cases=cases, out=masks.with_suffix(".csv")).rows.values()
    labelled = [organ for organ in ORGANS if all(organ in scores for scores in rows)]
    return {organ.name: fmean(scores[organ].dsc for scores in rows) for organ in labelled}


def _report(slow: dict[str, float], fast: dict[str, float], agreement: dict[str, float]) -> None:
    caption = "\nMean Dice against the truth, and between the two masks, where an organ absent from both scores 1."
    head(caption, "Organ", "Sliding window", "`abdomri segment`", "Change", "Between the two")
    for organ, between in agreement.items():
        row(organ, *(_change(slow[organ], fast[organ]) if organ in slow else ["-"] * 3), f"{between:.4f}")
    row("mean of the labelled", *_change(fmean(slow.values()), fmean(fast.values())), "-")
    falls = [slow[organ] - fast[organ] for organ in slow]
    verdict = "met" if fmean(falls) <= MEAN_LIMIT and max(falls) <= ORGAN_LIMIT else "missed"
    print(f"\nThe mean may fall by {MEAN_LIMIT}, and an organ's by {ORGAN_LIMIT}: {verdict}.")


def _change(before: float, after: float) -> list[str]:
    return [f"{before:.4f}", f"{after:.4f}", f"{after - before:+.4f}"]


if __name__ == "__main__":
    launch(accuracy_of_speed)
