"""The Python call, warm. It does without `clock`, whose import of torch would count as our memory."""

import sys
import time


def warm_seconds(*, model: str, scan: str, repeats: int) -> float:
    from abdomri import Segmenter

    segmenter = Segmenter(model)
    segmenter.segment(scan)
    started = _now()
    for _ in range(repeats):
        segmenter.segment(scan)
    return (_now() - started) / repeats


def _now() -> float:
    if "torch" not in sys.modules:
        return time.perf_counter()
    from benchmarks.harness.clock import now

    return now()
