"""Keeping two runs out of one folder."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from abdomri.bundle import ranks
from abdomri.errors import InputError
from abdomri.files import remove_partials


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """The system frees the lock when the process ends, however it ends."""

    def claim() -> None:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            stack.enter_context(FileLock(folder / ".lock", timeout=0))
        except Timeout:
            raise InputError(f"{folder}: another run is working there; wait for it, or choose another folder") from None
        remove_partials(folder)

    with ExitStack() as stack:
        ranks.by_first(claim)
        yield
