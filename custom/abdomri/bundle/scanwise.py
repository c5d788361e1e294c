"""Work that is done scan by scan, shared among the ranks."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import Any, TypeVar

from tqdm import tqdm

from abdomri.bundle import ranks
from abdomri.parallel import ahead

log = logging.getLogger(__name__)
Item = TypeVar("Item")
Result = TypeVar("Result")
SECONDS_BETWEEN_LINES = 600


def tracked(items: Sequence[Item], title: str) -> Iterator[Item]:
    """With a bar on a terminal, and now and then a line in the log."""
    started = logged = time.monotonic()
    for done, item in enumerate(tqdm(items, desc=title, unit="scan", disable=bool(ranks.rank()) or None), start=1):
        yield item
        if (now := time.monotonic()) - logged > SECONDS_BETWEEN_LINES:
            left = tqdm.format_interval((now - started) * (len(items) / done - 1))
            log.info("%s: %.0f%% of the scans, %s left", title, 100 * done / len(items), left)
            logged = now


def scanwise(work: Callable[[Item], Result], items: Sequence[Item], *, title: str, workers: int = 0) -> list[Result]:
    """`work` of every item. One rank does each, with `workers` threads ahead, and all get the results."""
    own = ranks.share(items)

    def own_results() -> list[Result]:
        if not workers:
            return [work(item) for item in tracked(own, title)]
        with closing(ahead(work, own, workers)) as futures:
            return [future.result() for _, future in zip(tracked(own, title), futures, strict=True)]

    results: list[Any] = [None] * len(items)
    for rank, part in enumerate(ranks.together(own_results)):
        results[rank :: ranks.size()] = part
    return results
