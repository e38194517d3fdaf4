"""How a process that runs for weeks collects its garbage and gives memory back."""

from __future__ import annotations

import ctypes
import gc
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # glibc's names for `mallopt`


def settle_memory() -> None:
    """Call it once all that lives as long as the process is loaded."""
    # A collection that walked all that would stop every click.
    gc.collect()
    gc.freeze()
    # A click makes thousands of objects that die with it. By default they are walked many times.
    gc.set_threshold(20_000, 4, 4)
    if platform.libc_ver()[0] == "glibc":
        # Left to itself, it raises both limits, and each thread keeps the largest buffer it used.
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, 1 << 20)
        libc.mallopt(_TRIM_THRESHOLD, 2 << 20)
