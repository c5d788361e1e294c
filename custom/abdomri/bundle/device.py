"""What makes a network fast on its device."""

import ctypes
import importlib.util
import logging
import platform
import shutil
from contextlib import AbstractContextManager
from functools import cache

import numpy as np
import torch

log = logging.getLogger(__name__)
Device = torch.device | str


@cache
def has_usable_gpu() -> bool:
    """Return whether there is a GPU for which this PyTorch build has kernels. Warn once about an unsupported GPU."""
    if not torch.cuda.is_available():
        return False
    capability, architectures = torch.cuda.get_device_capability(), torch.cuda.get_arch_list()
    if torch.version.hip or any(_is_compatible(architecture, capability) for architecture in architectures):
        return True
    log.warning(
        "Skipping GPU %s and using the CPU: torch %s has no kernels for compute capability %d.%d, only for %s. "
        "To use this GPU, install a torch build that supports it",
        torch.cuda.get_device_name(),
        torch.__version__,
        *capability,
        ", ".join(architectures),
    )
    return False


def _is_compatible(architecture: str, capability: tuple[int, int]) -> bool:
    """Binary code (`sm_86`) runs on later GPUs of the same major version, and PTX (`compute_86`) on all later GPUs."""
    kind, _, number = architecture.rstrip("af").partition("_")
    target = divmod(int(number), 10)
    return target <= capability and (kind == "compute" or target[0] == capability[0])


def select_device() -> torch.device:
    """Return the default value of a config's `device`: the GPU if it is usable, otherwise the CPU."""
    return torch.device("cuda" if has_usable_gpu() else "cpu")


def device_name() -> str:
    return torch.cuda.get_device_name() if has_usable_gpu() else "cpu"


def can_compile(device: Device) -> bool:
    """Whether `torch.compile` pays there, and works: Triton needs an Ampere GPU or later, and a C compiler."""
    if torch.device(device).type != "cuda" or torch.cuda.get_device_capability(device) < (8, 0):
        return False
    return bool(importlib.util.find_spec("triton") and any(map(shutil.which, ("gcc", "clang"))))


def keep_freed_memory(*, enabled: bool) -> None:
    """Have glibc reuse large blocks. It would hand each back to the system, and fault it in again the next step."""
    if enabled and platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4  # from malloc.h
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)
        ctypes.CDLL(None).mallopt(mmap_max, 0)


def scan_workers() -> int:
    """Threads for work on whole scans, each of which takes memory."""
    return min(8, torch.get_num_threads())


def mixed_precision(device: Device, enabled: bool) -> AbstractContextManager:
    """bfloat16, on a GPU that has it. It needs no loss scaling, which would make each step wait for the GPU."""
    native = torch.device(device).type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.autocast("cuda", torch.bfloat16) if enabled and native else torch.autocast("cpu", enabled=False)


def beside(tensor: torch.Tensor, array: np.ndarray) -> torch.Tensor:
    """A small `array` as float32 on the device of `tensor`, without waiting for that device."""
    return torch.from_numpy(np.asarray(array, np.float32)).to(tensor.device, non_blocking=True)
