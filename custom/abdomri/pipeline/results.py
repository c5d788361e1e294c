"""What follows a finished model: its scores, and the run's report."""

from pathlib import Path

from abdomri.bundle import ranks
from abdomri.errors import InputError
from abdomri.pipeline.segmenter import segment
from abdomri.reports.page import write_report
from abdomri.scoring.evaluation import evaluate, truth_cases
from abdomri.scoring.table import ScoreTable


def scored(model: Path, scans: Path, masks: Path, table: Path) -> ScoreTable:
    if errors := segment(scans, masks, model, match_by_name=True).errors:
        raise InputError("\n".join(errors))
    return evaluate(predictions=masks, cases=truth_cases(scans), out=table)


def conclude(run: Path) -> None:
    def name_the_results() -> None:
        report = write_report(run)
        print(f"The model is in {run / 'model'}\nThe report is {report}")

    ranks.by_first(name_the_results)
