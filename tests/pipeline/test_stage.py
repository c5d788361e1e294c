import pytest

from abdomri.errors import InputError
from abdomri.files import read_json, write_json
from abdomri.pipeline.stage import Stage


def open_stage(run, config=None, **inputs):
    Stage(run, "round_2/a", inputs=inputs, config=config or {}, outside=["model"]).open()
    return run / "round_2" / "a"


def test_the_reason_names_the_scans(tmp_path, caplog):
    open_stage(tmp_path, scans={"a": "1", "b": "1"})
    open_stage(tmp_path, scans={"a": "2"} | dict.fromkeys("cdefg", "1"))
    assert "scans changed (new: c, d, e and 2 more; gone: b; changed: a)" in caplog.text


def test_each_result_is_kept_and_comes_back_with_its_inputs(tmp_path):
    for seed in range(3):
        assert not (open_stage(tmp_path, seed=seed) / "weights").exists()
        assert not (tmp_path / "model").exists()
        for file in (tmp_path / "model", tmp_path / "round_2" / "a" / "weights"):
            file.write_text(str(seed))
    for seed in (1, 0, 2):
        assert (
            (open_stage(tmp_path, seed=seed) / "weights").read_text() == (tmp_path / "model").read_text() == str(seed)
        )


def test_an_edited_config_counts_but_one_that_an_upgrade_changed_does_not(tmp_path, caplog):
    open_stage(tmp_path, {"scanner": 1})
    record = open_stage(tmp_path, {"scanner": 2}) / "stage.json"
    assert "its config changed (changed: scanner)" in caplog.text
    write_json(record, read_json(record) | {"code": "an earlier release's"})
    open_stage(tmp_path, {"scanner": 3}, a_new_setting=1)
    assert len(list((tmp_path / "superseded").iterdir())) == 1
    assert "is kept, though abdomri's code and its config changed" in caplog.text
    open_stage(tmp_path, {"scanner": 4})
    assert len(list((tmp_path / "superseded").iterdir())) == 2


def test_a_folder_of_the_user_s_or_of_a_later_version_is_left_alone(tmp_path):
    record = open_stage(tmp_path) / "stage.json"
    write_json(record, {"format": 2})
    with pytest.raises(InputError, match="later abdomri"):
        open_stage(tmp_path)
    record.rename(record.with_name("notes.txt"))
    with pytest.raises(InputError, match="not from this run"):
        open_stage(tmp_path)
