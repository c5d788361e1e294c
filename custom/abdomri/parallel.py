"""Working ahead in threads. Reading, compression and array arithmetic all release the interpreter's lock."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def ahead(function: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Generator[Future[Result]]:
    """`function` of each item, in order, with `workers` more under way than the caller has taken."""
    pending: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(max(1, workers))
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > workers:
                yield pending.popleft()
        while pending:
            yield pending.popleft()
    except GeneratorExit:
        for future in pending:
            future.cancel()
        raise
    finally:
        pool.shutdown()
