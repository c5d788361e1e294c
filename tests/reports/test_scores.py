from statistics import fmean

from abdomri.organs import ORGANS
from abdomri.reports.scores import PAPER_DSC, Scores
from abdomri.scoring.metrics import Score
from abdomri.scoring.table import ScoreTable


def test_the_papers_figures_give_its_mean():
    assert round(fmean(PAPER_DSC[organ.name] for organ in ORGANS), 3) == PAPER_DSC["mean"] == 0.634


def test_one_case_is_shown_once_and_a_score_of_zero_counts(tmp_path):
    ScoreTable({"a.nii.gz": {ORGANS[0]: Score(0.8, 0.7), ORGANS[2]: Score(0, 0)}}).write(tmp_path / "scores.csv")
    scores = Scores.read(tmp_path, [])
    assert list(scores.dsc) == ["liver", "spleen", "mean"]
    assert [(title, case) for title, case, _ in scores.examples] == [("Only", (0.4, "a", 2))]
