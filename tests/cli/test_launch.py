import pytest
from hypothesis import given, strategies

from abdomri import __version__
from abdomri.cli.launch import launch
from tests.support.commands import abdomri, python, refusal


def received(*words):
    calls = []

    def command(first: str, *, several: list[str] | None = None, one_more: str | None = None):
        calls.append((first, several, one_more))

    launch(command, words)
    return calls[0]


@given(
    strategies.sampled_from(["2024", "1e3", "a,b", "$x", "@y", "None", "[a]", "a#b", "it's", "-", "1_0"])
    | strategies.text().filter(lambda text: not text.startswith("-"))
)
def test_values_stay_text(text):
    assert received(text, "--several", text, "b", f"--one-more={text}", "--several", "c") == (
        text,
        [text, "b", "c"],
        text,
    )


@pytest.mark.parametrize(
    ("words", "expected"),
    [("a", False), ("--overlay a", True), ("a --overlay", True), ("-o a", True), ("--overlay=False a", False)],
)
def test_a_flag_takes_no_word(words, expected):
    calls = []

    def command(output: str, *, overlay: bool = False):
        calls.append((output, overlay))

    launch(command, words.split())
    assert calls == [("a", expected)]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["segmnet"], "did you mean 'segment'"),
        (["segment", "a", "b", "--modle", "c"], "did you mean '--model'"),
        (["segment", "a", "b", "c"], "one argument too many"),
        (["segment", "a", "b", "--model"], "takes a value"),
        (["segment", "a", "b", "--overlay=c"], "takes no value"),
        (["train", "--ct", "a", "--mr", "b"], "--out is needed"),
        (["finetune", "--data", "a"], "--out is needed"),
        (["segment", ".", "b", "--model", __file__], "unzip"),
        (["train", "--max-hour", "1"], "did you mean '--max-hours'"),
    ],
)
def test_mistakes_are_caught_before_any_work(words, message):
    assert message in refusal(*words)


@pytest.mark.parametrize("command", ["segment", "train", "finetune", "evaluate", "check", "export", "demo"])
def test_help_has_an_example(command):
    done = python("-m", "abdomri", command, "--help")
    assert f"Example: abdomri {command}" in done.stdout + done.stderr


def test_the_first_help_lists_the_commands(capsys):
    abdomri("--help")
    assert "  finetune  Fine-tune a model" in capsys.readouterr().out


def test_version():
    assert python("-m", "abdomri", "--version").stdout == f"abdomri {__version__}\n"
