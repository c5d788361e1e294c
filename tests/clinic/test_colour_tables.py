import shlex

from abdomri.clinic.colour_tables import ITK_SNAP, SLICER, write_colour_tables


def entries(path):
    return [shlex.split(line) for line in path.read_text().splitlines() if not line.startswith("#")]


def test_each_viewer_gets_its_own_columns(tmp_path):
    write_colour_tables(tmp_path)
    slicer, snap = entries(tmp_path / SLICER), entries(tmp_path / ITK_SNAP)
    assert [(int(entry[0]), len(entry)) for entry in slicer] == [(number, 6) for number in range(14)]
    assert [(int(entry[0]), len(entry)) for entry in snap] == [(number, 8) for number in range(14)]
    assert slicer[2] == ["2", "right_kidney", "76", "175", "80", "255"]
    assert snap[2] == ["2", "76", "175", "80", "1", "1", "1", "right kidney"]


def test_an_edited_table_stays(tmp_path):
    (tmp_path / SLICER).write_text("mine")
    write_colour_tables(tmp_path)
    assert (tmp_path / SLICER).read_text() == "mine"
