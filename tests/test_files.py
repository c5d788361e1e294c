import pytest

from abdomri.files import atomic, write_csv
from tests.support.commands import rows_of


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "file.txt"
    path.write_text("old")

    def fail():
        with atomic(path) as partial:
            partial.write_text("half")
            raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        fail()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_names_stay_text_in_a_table(tmp_path):
    write_csv(tmp_path / "t.csv", ["name", "value"], [["=1+1", -1], ['é, "b"', 2]])
    assert rows_of(tmp_path / "t.csv") == [{"name": "'=1+1", "value": "-1"}, {"name": 'é, "b"', "value": "2"}]
