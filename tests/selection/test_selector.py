from types import SimpleNamespace

import numpy as np
import pytest

from abdomri.cli.stages import filter_pseudo_labels
from abdomri.datasets.datalist import read_datalist, write_datalist
from abdomri.datasets.phantoms import phantom
from abdomri.errors import InputError
from abdomri.scans.scan import Scan
from abdomri.selection.selector import Selector, SizeRule
from tests.support.commands import ROOT, python, rows_of
from tests.support.volumes import save


@pytest.fixture
def masks(tmp_path):
    labels = phantom("MR", 0)[1]
    scans = {"good": labels, "empty": Scan(np.zeros((512, 512, 72), np.uint8), np.eye(4))}
    cases = [
        {"name": n, "image": "x.nii", "label": save(tmp_path / "masks" / f"{n}.nii.gz", s)} for n, s in scans.items()
    ]
    write_datalist(tmp_path / "masks" / "datalist.json", cases)
    return tmp_path / "masks"


@pytest.mark.parametrize(("recipe", "kept"), [("default", "good"), ("paper", "empty")])
def test_the_script_says_why_and_deletes_nothing(masks, tmp_path, recipe, kept):
    python(ROOT / "scripts/filter_pseudo_labels.py", masks, tmp_path / "out", "--recipe", recipe, "--min-kb", 10)
    reasons = {row["kept"]: (row["scan"], row["reason"]) for row in rows_of(tmp_path / "out" / "selection.csv")}
    assert reasons["True"] == (kept, "at least 10.00 KB")
    assert reasons["False"][1] == "under 10.00 KB"
    assert [case["name"] for case in read_datalist(tmp_path / "out" / "datalist.json")] == [kept]
    assert len(list(masks.glob("*.nii.gz"))) == 2


def test_keeping_nothing_is_a_warning_with_the_cause(masks, tmp_path, caplog):
    filter_pseudo_labels(str(masks), str(tmp_path / "out"), min_kb="500")
    assert "the limit is 500.00 KB" in caplog.text
    assert read_datalist(tmp_path / "out" / "datalist.json") == []


@pytest.mark.parametrize("in_view", [[1.0], [0.9], [0.8], [1.0, 0.5, 0.7]])
def test_drop_share_drops_that_fraction_whatever_is_in_view(tmp_path, in_view):
    fractions = {f"m{index:02}": in_view[index % len(in_view)] for index in range(25)}
    for index, (name, fraction) in enumerate(fractions.items()):
        array = np.uint8(np.arange(1000) < fraction * (800 + 8 * index)).reshape(10, 10, 10)
        save(tmp_path / "masks" / f"{name}.nii.gz", Scan(array, np.eye(4)))
    anatomy = SimpleNamespace(
        origin=str,
        verdict=lambda name, *_, **__: SimpleNamespace(score=1, reason="", doubtful_organs={}, in_view=fractions[name]),
    )
    rule = SizeRule(lambda mask: mask.array.sum(), 14, drop_share=0.28)
    Selector(masks_dir=tmp_path / "masks", output_dir=tmp_path / "out", rule=rule, anatomy=anatomy).run()
    assert [row["kept"] for row in rows_of(tmp_path / "out" / "selection.csv")] == ["False"] * 7 + ["True"] * 18


def test_script_rejects_both_limits(masks, tmp_path):
    with pytest.raises(InputError, match="not both"):
        filter_pseudo_labels(str(masks), str(tmp_path / "out"), min_kb="5", drop_share="0.2")
