from abdomri.reports.folder import StageFolder, found


def test_a_later_round_says_its_number(tmp_path):
    assert [StageFolder(tmp_path, name).title for name in ("seg_big", "round_2/seg_big")] == [
        "Teacher",
        "Teacher, round 2",
    ]


def test_a_long_summary_is_cut_short(tmp_path):
    path = tmp_path / "found.txt"
    path.write_text("1 labelled CT scan\n  liver in 1\n" + "left out\n" * 5000)
    first, *_, last = blocks = found(path)
    assert first == "1 labelled CT scan\n  liver in 1"
    assert len(blocks) == 60
    assert "4,942 more lines" in last
