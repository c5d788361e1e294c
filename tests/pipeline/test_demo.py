from tests.support.commands import abdomri, rows_of


def test_the_demo_learns_to_segment_its_phantoms(tmp_path, capsys):
    abdomri("demo", "--out", tmp_path)
    dsc = {
        row["organ"]: float(row["mean"]) for row in rows_of(tmp_path / "scores_summary.csv") if row["metric"] == "DSC"
    }
    assert dsc["liver"] > 0.7
    assert dsc["mean"] > 0.6
    assert any(row["kept"] == "True" for row in rows_of(tmp_path / "round_2" / "selection" / "selection.csv"))
    assert str(tmp_path / "report.html") in capsys.readouterr().out
    assert (tmp_path / "report.html").stat().st_size > 100_000
