"""Running a function as a command, through Fire: its arguments stay text, and a user's error is one line."""

import inspect
import logging
import re
import sys
from collections.abc import Callable, Mapping, Sequence

import fire

from abdomri.errors import InputError, refuse_unknown

Command = Callable[..., None]
_OPTION = re.compile(r"--?([A-Za-z][\w-]*)(?:=(.*))?", re.DOTALL)
_HELP = {"-h", "--help"}


def launch(
    commands: Command | Mapping[str, Command], arguments: Sequence[str] | None = None, name: str | None = None
) -> None:
    from tqdm.contrib.logging import logging_redirect_tqdm

    words = list(sys.argv[1:] if arguments is None else arguments)
    logging.basicConfig(format="%(message)s")
    logging.raiseExceptions = False  # on a full disk, each line of the log would bring a traceback
    logging.getLogger("abdomri").setLevel(logging.INFO)
    logging.getLogger("ignite").setLevel(logging.CRITICAL)  # it logs each exception before it raises it
    try:
        with logging_redirect_tqdm():
            fire.Fire(commands, _for_fire(commands, words), name)
    except (InputError, OSError) as error:
        sys.exit("\n".join(f"error: {line}" for line in str(error).splitlines()))
    except ModuleNotFoundError as error:
        sys.exit(
            f"error: this command needs the module '{error.name}', which is not installed. For the full installation, "
            "with PyTorch and MONAI, run `pip install .` in a clone of abdomri, or install its wheel without --no-deps"
        )
    except KeyboardInterrupt:
        print("Interrupted. What is finished is kept, and the same command carries on.", file=sys.stderr)
        sys.exit(130)


def _for_fire(commands: Command | Mapping[str, Command], words: list[str]) -> list[str]:
    """Fire reads each value as Python, and finds a mistyped option only after the command has run.

    So options are checked here, and values are quoted. An option that is declared as a list takes several values,
    or is given several times. One that is declared as a bool takes none, unless after `=`.
    """
    if isinstance(commands, Mapping):
        refuse_unknown("command", words[:1], commands)
        return [words[0], *_for_fire(commands[words[0]], words[1:])]
    if _HELP.intersection(words):
        return ["--", "--help"]

    parameters = inspect.signature(commands).parameters
    named = {f"--{name.replace('_', '-')}": p for name, p in parameters.items() if p.kind != p.VAR_POSITIONAL}
    positional: list[str] = []
    options: dict[str, list[str]] = {}
    taking = None
    for word in words:
        value: str | None = word
        if match := _OPTION.fullmatch(word):
            taking, value = _spelled_out(match[1], named), match[2]
            value = "true" if value is None and named[taking].annotation is bool else value
            options.setdefault(taking, [])
        if value is not None:
            (options[taking] if taking else positional).append(value)
            taking = taking if taking and _takes_several(named[taking]) else None

    quoted = [repr(word) for word in positional]
    quoted += [f"{option}={_value(option, named[option], values)!r}" for option, values in options.items()]
    places = [option for option, p in named.items() if p.kind == p.POSITIONAL_OR_KEYWORD and option not in options]
    if len(positional) > len(places) and len(named) == len(parameters):
        raise InputError(f"'{positional[len(places)]}' is one argument too many; see --help")
    for option, parameter in named.items():
        if parameter.kind == parameter.KEYWORD_ONLY and parameter.default is parameter.empty and option not in options:
            raise InputError(f"{option} is needed; see --help")
    return quoted


def _value(option: str, parameter: inspect.Parameter, values: list[str]) -> bool | str | list[str]:
    if parameter.annotation is bool:
        if values[-1].lower() not in ("true", "false"):
            raise InputError(f"{option} takes no value")
        return values[-1].lower() == "true"
    if not values or (len(values) > 1 and not _takes_several(parameter)):
        raise InputError(f"{option} takes {'a' if not values else 'one'} value")
    return values if _takes_several(parameter) else values[0]


def _spelled_out(name: str, options: Mapping[str, inspect.Parameter]) -> str:
    """Fire's help offers an option's first letter for it, where no other option starts with that."""
    option = f"--{name.replace('_', '-')}"
    starting = [known for known, p in options.items() if known.startswith(option) and p.default is not p.empty]
    option = starting[0] if len(name) == 1 and len(starting) == 1 else option
    refuse_unknown("option", [option], options)
    return option


def _takes_several(parameter: inspect.Parameter) -> bool:
    return str(parameter.annotation).startswith("list")
