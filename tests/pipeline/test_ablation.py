from abdomri.cli.stages import ablation
from abdomri.datasets.folders import labelled_cases
from abdomri.pipeline.ablation import update_held_out_scans
from tests.support.commands import rows_of, tiny_site


def test_rows_share_their_stages_and_every_organ_is_scored(phantoms, tmp_path, capsys):
    rows = ["ct_alone", "synthetic_alone", "all_pseudo_labels"]
    ablation(config=tiny_site(tmp_path, phantoms), kept_out=[phantoms / "val"], rows=rows)
    table = rows_of(tmp_path / "run" / "ablation.csv")
    assert [(row["row"], row["scans"]) for row in table[::14]] == [(r, s) for r in rows for s in ("val", "kept_out")]
    assert [folder.parent.name for folder in (tmp_path / "run").glob("*/msgan")] == ["paper"]
    assert len(list((tmp_path / "run" / "ct_alone" / "kept_out").glob("*.nii.gz"))) == 4
    assert "all_pseudo_labels  kept_out" in capsys.readouterr().out


def test_held_out_scans_are_rewritten_only_when_the_cts_change(phantoms, tmp_path):
    first, second = labelled_cases(phantoms / "ct")
    image = tmp_path / "ct_000_inverted_0000.nii.gz"
    update_held_out_scans([first], tmp_path)
    modification_time = image.stat().st_mtime_ns
    update_held_out_scans([first], tmp_path)
    assert image.stat().st_mtime_ns == modification_time
    update_held_out_scans([second], tmp_path)
    assert {case["label"] for case in labelled_cases(tmp_path)} == {second["label"]}
