"""Working as one of `torchrun`'s processes. In a process of its own, each function does the plain thing."""

import atexit
import logging
import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import distributed

from abdomri.bundle.device import has_usable_gpu
from abdomri.errors import OutOfTime, input_error_behind
from abdomri.models.code import PACKAGE

T = TypeVar("T")
_PATIENCE = timedelta(days=7)  # one rank may wait for another's whole share of a stage. A dead one is noticed at once


@dataclass
class _Job:
    rank: int = 0
    size: int = 1
    group: Any = None


_job = _Job()


def launched() -> bool:
    return "WORLD_SIZE" in os.environ and "RANK" in os.environ


def join() -> torch.device:
    """Meet the other ranks, if that is not done yet, and give this rank's device."""
    global _job
    has_gpu = has_usable_gpu()
    device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))) if has_gpu else torch.device("cpu")
    if not distributed.is_initialized():
        if has_gpu:
            torch.cuda.set_device(device)
        distributed.init_process_group("nccl" if has_gpu else "gloo")
        group = distributed.new_group(backend="gloo", timeout=_PATIENCE)
        atexit.register(distributed.destroy_process_group, group if has_gpu else None)  # NCCL would wait for the others
        _job = _Job(distributed.get_rank(), distributed.get_world_size(), group)
        warnings.filterwarnings("ignore", "Grad strides do not match")  # only along axes of length 1
        if rank():
            logging.getLogger(PACKAGE).setLevel(logging.WARNING)
    return device


def rank() -> int:
    return _job.rank


def size() -> int:
    return _job.size


def share(items: Sequence[T]) -> list[T]:
    """This rank's part. Each item is in one part."""
    return list(items)[rank() :: size()]


def gathered(value: T) -> list[T]:
    """Every rank's `value`, once all have come here."""
    values = [value] * size()
    if size() > 1:
        distributed.all_gather_object(values, value, _job.group)
    return values


def together(work: Callable[[], T]) -> list[T]:
    """Every rank's result of `work`. If one meets a user's error or the deadline, all do."""
    if size() == 1:
        return [work()]
    outcome: Any
    try:
        outcome = work()
    except OutOfTime as stop:
        outcome = stop
    except Exception as error:
        if (outcome := input_error_behind(error)) is None:
            raise
    outcomes = gathered(outcome)
    for outcome in outcomes:
        if isinstance(outcome, BaseException):
            raise outcome
    return outcomes


def by_first(work: Callable[[], T]) -> T:
    """The first rank does `work`, as if it were alone, and the others wait for its result."""

    def alone() -> Any:
        global _job
        job, _job = _job, _Job()
        try:
            return None if job.rank else work()
        finally:
            _job = job

    return together(alone)[0]


def summed(tensor: torch.Tensor) -> torch.Tensor:
    """Over the ranks. Its gradient is right once `DistributedDataParallel` has averaged it."""
    if size() == 1:
        return tensor
    total = tensor.detach().clone()
    distributed.all_reduce(total)
    return total + size() * (tensor - tensor.detach())
