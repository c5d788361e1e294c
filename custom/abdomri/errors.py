"""The errors that a user can mend, and so sees as one line."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """A file, folder or setting is unusable. The message names it and the cause."""


class SkippedInputError(InputError):
    """The input is readable but is not an anatomical scan, such as a label map. It is skipped, not failed."""


class OutOfTime(SystemExit):
    """Ends the process without an error, from work that no engine runs."""


def input_error_behind(error: BaseException | None) -> InputError | None:
    """The `InputError`, or the file system's error, behind `error`. MONAI wraps whatever a component raises."""
    while error is not None and not isinstance(error, InputError | OSError):
        error = error.__cause__
    return InputError(str(error)) if isinstance(error, OSError) else error


def refuse_unknown(kind: str, given: Iterable[str], known: Iterable[str]) -> None:
    """Raise for the first of `given` that is not `known`, suggesting the nearest that is."""
    choices = list(known)
    for word in given:
        if word not in choices:
            nearest = difflib.get_close_matches(str(word), choices, n=1)
            hint = f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(choices)}"
            raise InputError(f"unknown {kind} '{word}'; {hint}")
