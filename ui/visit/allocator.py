"""Makes the memory that Python has freed leave the process. The allocators would keep it."""

import ctypes
import platform

import psutil

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
LARGE_ARRAY = 4 * 2**20
WORTH_IT = 8 * 2**20
"""Bytes. Giving back takes time, and so does taking the memory again."""

_glibc = ctypes.CDLL("libc.so.6") if platform.libc_ver()[0] == "glibc" else None
_beside = 0
"""What the process last held beside the bytes in use: the program itself, mostly."""


def set_up() -> None:
    """Before many threads have started."""
    if _glibc:
        # With a heap for each thread, what one visitor's run frees no other could use.
        _glibc.mallopt(M_ARENA_MAX, 1)
        # A large array gets pages of its own, which go back as soon as it is freed.
        _glibc.mallopt(M_MMAP_THRESHOLD, LARGE_ARRAY)
        _glibc.mallopt(M_TRIM_THRESHOLD, WORTH_IT)


def give_back(in_use: int) -> None:
    """Do so if the process's size has changed in a way that the bytes `in_use` do not explain."""
    import pyarrow as pa  # the server starts listening before this is imported

    global _beside
    if abs(_resident() - in_use - _beside) > WORTH_IT:
        pa.default_memory_pool().release_unused()
        if _glibc:
            _glibc.malloc_trim(0)
        _beside = _resident() - in_use


def _resident() -> int:
    return int(psutil.Process().memory_info().rss)
