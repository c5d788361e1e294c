import pytest

from abdomri.errors import InputError
from abdomri.pipeline.settings import Settings


def parse(tmp_path, text, **options):
    (tmp_path / "site.yaml").write_text(text, encoding="utf-8")
    return Settings.parse(options, tmp_path / "site.yaml")


@pytest.mark.parametrize(
    "name", ["2024", "1e3", "010", "1.50", "no", "a,b", "$x", "@y", "%z", "2024-13-45", "12:30", "é"]
)
def test_a_path_is_text_and_starts_at_the_file(tmp_path, name):
    written = f"'{name}'" if name[0] in "@%" else name  # YAML itself forbids these bare
    settings = parse(tmp_path, f"ct: {written}\nmr:\n  - {written}\n  - b\nout: run\n")
    assert (settings.ct, settings.mr) == ([tmp_path / name], [tmp_path / name, tmp_path / "b"])


def test_options_win_over_the_file_and_empty_values_are_left_out(tmp_path):
    settings = parse(
        tmp_path, "{ct: a, mr: b, out: c, seed: 1, max_hours: 2, val: , budget: null}", seed="5", recipe=None
    )
    assert (settings.seed, settings.max_hours, settings.val, settings.budget) == (5, 2, [], None)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("max_hour: 2", "did you mean 'max_hours'"),
        ("budget: cpus", "did you mean 'cpu'"),
        ("recipe: best", "choose from default, paper"),
        ("seed: 1.5", "whole number"),
        ("drop_share: 28", "under 1"),
        ("overrides: {gan: {epochs: 1}}", "did you mean 'msgan'"),
        ("anatomy_filter: never", "true or false"),
        ("val: {a: b}", "must be a folder"),
        ("val: [a", "not valid YAML"),
        ("ct: d", "given twice"),
    ],
)
def test_mistakes_are_named(tmp_path, line, message):
    with pytest.raises(InputError, match=message):
        parse(tmp_path, f"ct: a\nmr: b\nout: c\n{line}\n")


@pytest.mark.parametrize(
    ("line", "options", "expected"),
    [("min_kb: 14", {"drop_share": "0.28"}, (None, 0.28)), ("drop_share: 0.28", {"min_kb": "3"}, (3, None))],
)
def test_size_limit_option_replaces_the_other_limit_in_the_file(tmp_path, line, options, expected):
    settings = parse(tmp_path, f"ct: a\nmr: b\nout: c\n{line}\n", **options)
    assert (settings.min_kb, settings.drop_share) == expected
