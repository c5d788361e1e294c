"""Putting the report's parts on one page."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from abdomri.files import read_json, write_text
from abdomri.organs import ORGANS
from abdomri.reports.folder import StageFolder, cases_in, found
from abdomri.reports.scores import PAPER_DSC, Scores
from abdomri.reports.selection import Selection
from abdomri.reports.styles import Clusters, StyledCT
from abdomri.reports.trainings import LOSSES, Training
from abdomri.run_files import FOUND, LISTS, RUN_RECORD, SCORES, SUMMARY
from abdomri.selection.selector import TABLE
from abdomri.synthesis.styles import STYLES

REPORT = "report.html"


def write_report(run: Path) -> Path:
    """Write the page of a run that is finished or not, and return its path."""
    templates = Environment(
        loader=PackageLoader("abdomri.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"duration": duration, "grouped": "{:,}".format, "percent": lambda share: f"{100 * share:.1f}"}
    page = templates.get_template("page.html").render(_contents(run), organs=ORGANS, paper=PAPER_DSC)
    write_text(run / REPORT, page)
    return run / REPORT


def duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if seconds >= 120 else f"{seconds:.{int(seconds < 10)}f} s"


def _contents(run: Path) -> dict[str, Any]:
    """Only the stages that the last start reached count: others may be left from earlier settings, as may scores."""
    record, lists = read_json(run / RUN_RECORD), run / LISTS
    stages = [StageFolder(run, name) for name in record["stages"]]
    finished = any(stage.ends_the_run for stage in stages)
    val = cases_in(lists / "val.json")
    scored = finished and val and (run / SCORES).exists() and (run / SUMMARY).exists()
    styles = [stage.model / STYLES for stage in stages if (stage.model / STYLES).exists()]
    pictures = [stage.folder / "pictures" for stage in stages if stage.kind == "synthetic"]
    return {
        "name": run.resolve().name,
        "recipe": record["recipe"],
        "budget": record["budget"],
        "stages": stages,
        "finished": finished,
        "scans": {role: len(cases_in(lists / f"{role}.json")) for role in ("ct", "mr", "corrected")}
        | {"val": len(val)},
        "found": found(lists / FOUND),
        "scores": Scores.read(run, val) if scored else None,
        "clusters": Clusters.read(styles[0]) if styles else None,
        "styled": StyledCT.first_in(pictures[0]) if pictures else None,
        "selections": [Selection.of(stage) for stage in stages if (stage.folder / TABLE).exists()],
        "trainings": {stage.name: Training.of(stage) for stage in stages if (stage.folder / LOSSES).exists()},
    }
