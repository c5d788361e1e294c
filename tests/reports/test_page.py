import os
import shutil
from html.parser import HTMLParser

import pytest

from abdomri.files import read_json, write_csv, write_json
from abdomri.reports.page import duration, write_report


class Page(HTMLParser):
    def __init__(self, run):
        super().__init__()
        self.tags, self.addresses, self.pieces = set(), [], []
        self.feed(write_report(run).read_text(encoding="utf-8"))
        self.text = " ".join(" ".join(self.pieces).split())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for key, value in attrs if key in ("src", "href")]

    def handle_data(self, data):
        self.pieces.append(data)

    def lacks(self, *phrases):
        return [phrase for phrase in phrases if phrase not in self.text]


def restate(run, **record):
    write_json(run / "run.json", read_json(run / "run.json") | record)


def test_a_finished_run_is_one_page_that_needs_nothing_else(run):
    before = set(run.iterdir())
    page = Page(run)
    assert set(run.iterdir()) - before == {run / "report.html"}
    assert not page.lacks("Finished.", "75.0% mean DSC of 4 organs in 2 validation MRs", "1 of 2 model-labelled")
    assert not page.lacks("not comparable", "63.4", "this run's of 4", "Best case · mr_001", "Worst case · mr_000")
    assert not page.lacks("liver in 2", "20 MR slices", "Why: under 14.00 KB", "carried to 1 more scan ")
    assert not page.lacks("7 min in 7 stages, on cpu", "1,234", "torch 2.13.0", "spacing [8, 8, 12]")
    assert len(page.addresses) == 12  # 2 cases, 2 of styles, 2 histograms, 2 masks, 4 of losses
    assert all(address.startswith("data:image/") for address in page.addresses)
    assert not page.tags & {"script", "link", "a", "iframe"}
    assert "url(" not in page.text


def test_a_stopped_run_shows_nothing_that_an_earlier_start_left(run):
    restate(run, stages=["msgan"])
    shutil.rmtree(run / "msgan" / "model")
    (run / "msgan" / "stage.json").unlink()
    write_csv(run / "msgan" / "losses.csv", ["step", "loss"], [])
    page = Page(run)
    assert not page.lacks("Not finished", "not scored yet", "No loss was recorded")
    assert not page.addresses


def test_a_run_that_reached_no_stage(tmp_path):
    write_json(tmp_path / "run.json", {"format": 1, "recipe": "paper", "budget": "cpu", "stages": []})
    assert not Page(tmp_path).lacks("Not finished", "no summary of its data")


def test_a_fine_tuning_run_without_validation(run):
    restate(run, recipe=None, budget=None, stages=["finetuning"])
    (run / "seg_small").rename(run / "finetuning")
    (run / "datalists" / "ct.json").rename(run / "datalists" / "corrected.json")
    for role in ("mr", "val"):
        (run / "datalists" / f"{role}.json").unlink()
    page = Page(run)
    assert not page.lacks("fine-tuning run", "Finished.", "2 MRs with corrected labels", "Not scored", "1,234")
    assert "None" not in page.text
    assert len(page.addresses) == 1


def test_scans_that_have_moved_cost_only_their_pictures(run):
    restate(run, stages=["selection", "seg_small"])
    shutil.rmtree(run / "scans")
    page = Page(run)
    assert page.text.count("No picture: ") == 4
    assert not page.lacks("75.0%", "Why: under 14.00 KB")


@pytest.mark.parametrize(("fate", "line"), [(True, "Nothing was dropped"), (False, "Nothing was kept")])
def test_a_selection_that_is_all_of_one_kind_says_so(run, fate, line):
    restate(run, stages=["selection"])
    table = run / "selection" / "selection.csv"
    table.write_text(table.read_text().replace(str(not fate), str(fate)))
    assert not Page(run).lacks(line)


def test_names_stay_text(run):
    name = os.fsdecode(b'=1+1<script>$a_b${{x}}"\xff')
    restate(run, stages=["selection", "seg_small"])
    for datalist in (run / "datalists" / "val.json", run / "pseudo_labels" / "datalist.json"):
        first, second = read_json(datalist)["training"]
        write_json(datalist, {"training": [first | {"name": name}, second]})
    for table in (run / "scores.csv", run / "selection" / "selection.csv"):
        table.write_text(table.read_text().replace("mr_000", f"'{name}"), errors="replace")
    (run / "validation" / "mr_000.nii.gz").rename(run / "validation" / f"{name}.nii.gz")
    (run / "datalists" / "found.txt").write_bytes(os.fsencode(name))
    page = Page(run.rename(run.with_name(name)))
    assert page.text.count(' =1+1<script>$a_b${{x}}"') == 4  # the heading, the worst case, the data, the kept mask
    assert "script" not in page.tags
    assert "No picture" not in page.text


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(0.04, "0.0 s"), (61.4, "61 s"), (150.1, "3 min"), (3590, "1 h 0 min"), (230700, "64 h 5 min")],
)
def test_durations(seconds, text):
    assert duration(seconds) == text
