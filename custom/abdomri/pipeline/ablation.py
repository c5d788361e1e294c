"""The paper's ablation, and that of our default recipe, at one budget. The paper's rows share their common stages."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from abdomri.datasets.case import Case, identity
from abdomri.datasets.datalist import DATALIST
from abdomri.datasets.folders import labelled_cases
from abdomri.errors import InputError, refuse_unknown
from abdomri.files import write_csv
from abdomri.pipeline.chain import Chain
from abdomri.pipeline.intake import site_cases, take_in
from abdomri.pipeline.results import scored
from abdomri.pipeline.settings import Settings
from abdomri.receipts import Receipts
from abdomri.run_files import STUDENT
from abdomri.scoring.contrasts import write_in_contrasts
from abdomri.scoring.table import ScoreTable

PAPER_ROWS = ("ct_alone", "synthetic_alone", "all_pseudo_labels", "paper")
PART_ROWS = ("appearance", "with_gan", "with_label_maps", "with_pseudo_labels", "with_propagation")
"""The default recipe on the CTs alone, and with one part added. Propagation is added to the pseudo-labels."""
ROWS = (*PAPER_ROWS, *PART_ROWS, "default")
_SYNTHETIC_SHARE, _MR_SHARE = 0.15, 0.3
_NO_PATIENT = re.compile(r"(?!)()")


def ablate(settings: Settings, *, kept_out: Sequence[Path] = (), rows: Sequence[str] = ()) -> str:
    """Train and score each row in a folder of its own. Writes every organ to `ablation.csv`, and returns the means."""
    rows = rows or [row for row in ROWS if row != "with_label_maps" or settings.label_maps]
    refuse_unknown("row", rows, ROWS)
    if "with_label_maps" in rows and not settings.label_maps:
        raise InputError("the row with_label_maps needs `label_maps` in the config")
    if not settings.val:
        raise InputError("--val is needed: the rows are scored on it")
    contrasts = settings.out / "kept_out"
    if kept_out:
        update_held_out_scans(labelled_cases(kept_out, labels=settings.labels), contrasts)

    tables: dict[tuple[str, str], ScoreTable] = {}
    for row in rows:
        folder = settings.out / row
        datalists = {"val": _train(row, settings)} | ({"kept_out": contrasts / DATALIST} if kept_out else {})
        for name, scans in datalists.items():
            tables[row, name] = scored(folder / "model", scans, folder / name, folder / f"{name}.csv")

    lines = [
        [*key, organ, *scores.mean(axis=0).round(3), scores[:, 0].min().round(3)]
        for key, table in tables.items()
        for organ, scores in table.columns().items()
    ]
    header = ["row", "scans", "organ", "DSC", "NSD", "worst DSC"]
    write_csv(settings.out / "ablation.csv", header, lines)
    means = [header, *(line for line in lines if line[2] == "mean")]
    return "\n".join(f"{row:18} {scans:9} {dsc:<6} {nsd:<6} {worst}" for row, scans, _, dsc, nsd, worst in means)


def update_held_out_scans(cts: Sequence[Case], directory: Path) -> None:
    """Write `cts` in each contrast to `directory`, unless its datalist was made from the same CTs and labels."""
    inputs = [[case["name"], case["label"], identity(case)] for case in cts]
    receipts = Receipts(directory)
    if not (receipts.find(DATALIST, inputs) and (directory / DATALIST).exists()):
        receipts.clear()
        write_in_contrasts(cts, directory)
        receipts.note(DATALIST, inputs)


def _train(row: str, settings: Settings) -> Path:
    """Leave the row's model, and return the datalist of the validation scans."""

    chain = Chain(_configure_row(row, settings))
    with chain.run.opened(last_stage=STUDENT):
        data = take_in(chain.run, site_cases(settings, skip=settings.out), chain.settings.label_maps)
        if row in ("paper", *PART_ROWS, "default"):
            chain.stages(data)
        elif row == "ct_alone":
            cts = data.lists["ct"]
            chain.training(STUDENT, STUDENT, {"the CTs": cts.content}, dataset_dir=cts.path)
        else:
            shared = Chain(_configure_row("paper", settings))
            with shared.run.opened(last_stage=STUDENT):
                sources = shared.collect_sources(data)
                pseudo_labels = shared.rounds(data, sources).pseudo_labels if row == "all_pseudo_labels" else None
            chain.segmenter(STUDENT, STUDENT, sources._replace(mrs=pseudo_labels))
    return data.lists["val"].path


def _configure_row(row: str, settings: Settings) -> Settings:
    settings = replace(settings, out=settings.out / row, recipe="paper" if row in PAPER_ROWS else "default")
    if row not in ("with_label_maps", "default"):
        settings = replace(settings, label_maps=[])
    if row not in PART_ROWS:
        return settings
    synthetic, mr = _SYNTHETIC_SHARE * (row == "with_gan"), _MR_SHARE * (row in PART_ROWS[-2:])
    shares = {"shares": {"ct": 1 - synthetic - mr, "synthetic": synthetic, "mr": mr}}
    overrides = {bundle: settings.overrides.get(bundle, {}) | shares for bundle in ("seg_big", STUDENT)}
    pattern = settings.patient_pattern if row == "with_propagation" else _NO_PATIENT
    return replace(settings, overrides=settings.overrides | overrides, patient_pattern=pattern)
