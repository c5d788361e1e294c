"""Remembering which scans are finished, so that an interrupted stage carries on from the next."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from abdomri.checksums import digest
from abdomri.errors import InputError
from abdomri.files import read_json, write_json


class ReceiptEntry(NamedTuple):
    origin_digest: str
    result: Any


class Receipts:
    """A small file for each name, hidden in `folder`. It holds only while its origin, any JSON value, is the same."""

    def __init__(self, folder: Path, *, after_work: Callable[[], None] = lambda: None) -> None:
        """`after_work` is called whenever `once` has noted something new, which is a good moment to stop."""
        self.folder = folder / ".done"
        self.after_work = after_work

    def find(self, name: str, origin: Any) -> Any:
        """What was noted, or `None`."""
        path = self.folder / f"{name}.json"
        noted = read_json(path) if path.exists() else {}
        return noted["result"] if noted.get("origin") == digest(origin) else None

    def read_entries(self) -> dict[str, ReceiptEntry]:
        """Return every readable receipt by name."""
        entries = {}
        for path in sorted(self.folder.glob("[!.]*.json")):
            with suppress(InputError):
                content = read_json(path)
                entries[path.stem] = ReceiptEntry(content["origin"], content["result"])
        return entries

    def note(self, name: str, origin: Any, result: Any = True) -> None:
        write_json(self.folder / f"{name}.json", {"origin": digest(origin), "result": result})

    def once(self, name: str, origin: Callable[[], Any], work: Callable[[], Any]) -> Any:
        """What `work` gives, or gave before. The origin is taken again after it, and so may cover its files."""
        if (result := self.find(name, origin())) is None:
            result = work()
            self.note(name, origin(), result)
            self.after_work()
        return result

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
