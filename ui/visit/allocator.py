"""Makes the memory that Python has freed leave the process. Linux's C library would keep it."""

import ctypes
import platform

import psutil

M_ARENA_MAX = -8
WORTH_IT = 8 * 2**20
"""Bytes. Giving back takes time, and so does taking the memory again."""

_glibc = ctypes.CDLL("libc.so.6") if platform.libc_ver()[0] == "glibc" else None
_beside = 0
"""What the process last held beside the bytes in use: the program itself, mostly."""


def use_one_heap() -> None:
    """Otherwise each thread has its own, and what one visitor's run frees no other can use.

    It must be called before many threads have started.
    """
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def give_back(in_use: int) -> None:
    """Do so if the process has grown by more than the bytes `in_use` explain."""
    global _beside
    if _glibc and _resident() - in_use > _beside + WORTH_IT:
        _glibc.malloc_trim(0)
        _beside = _resident() - in_use
    _beside = min(_beside, _resident() - in_use)


def _resident() -> int:
    return int(psutil.Process().memory_info().rss)
