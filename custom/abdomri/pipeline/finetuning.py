"""From a model and corrected MR labels to `RUN/model`."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from abdomri.bundle import ranks
from abdomri.datasets.folders import paired_cases
from abdomri.errors import InputError, OutOfTime
from abdomri.models.plan import trained_bundle
from abdomri.models.root import BUNDLES
from abdomri.pipeline import disk
from abdomri.pipeline.intake import take_in
from abdomri.pipeline.results import conclude
from abdomri.pipeline.run import Run
from abdomri.run_files import FINETUNING
from abdomri.segmentation.compilation import compile_if_possible


def finetune(data: list[Path], out: Path, model: Path | None, *, max_hours: float | None = None, **values: Any) -> None:
    """`values` are keys of `finetune.yaml`. The model that it starts from is left as it is."""
    bundle, plan = trained_bundle(model or BUNDLES / "seg_small", "seg_small")
    if bundle.resolve().is_relative_to(out.resolve()):
        raise InputError(f"{out}: holds the model to start from; choose another --out")
    run = Run(out, max_hours=max_hours)
    with run.opened(last_stage=FINETUNING), suppress(OutOfTime):
        intake = take_in(run, {"corrected": ranks.by_first(lambda: paired_cases(data))})
        scans, findings = intake.lists["corrected"], intake.findings["corrected"]
        needed = disk.of_segmenter(plan.settings, findings) + disk.of_weights(plan.settings)
        ranks.by_first(lambda: disk.make_sure_of(needed, out))
        inputs = {"the corrected MRs": scans.content, "the model to start from": f"weights {plan.weights_sha256[:16]}"}
        tuned = run.training(FINETUNING, bundle, ["finetune"], inputs, last=True, dataset_dir=scans.path, **values)
        compile_if_possible(model=tuned.path, cases=[finding.case for finding in findings])  # if a stop came between
        conclude(out)
