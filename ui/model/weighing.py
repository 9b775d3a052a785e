"""How much memory a value takes, with all that it refers to."""

import gc
import sys
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

LARGE_ARRAY = 32_768
"""Bytes."""
SAMPLE = 16
"""A list that is several times as long is judged by this many of its items."""
ROUNDING = 16
"""What the allocator adds to an object."""
PLAIN = frozenset({str, bytes, int, float, bool, type(None)})
PROGRAM = (type, ModuleType, BuiltinFunctionType)


class Weight(NamedTuple):
    size: int
    """Bytes, without `arrays`."""
    arrays: list[NDArray[Any]]
    """The large arrays. Many values may share one, so it is for the caller to count each once."""


def weigh(value: object, apart: tuple[type, ...] = ()) -> Weight:
    """An estimate that is quick for a value of any size. It leaves out objects of `apart` types."""
    size, arrays, seen, skipped = 0.0, [], set(), PROGRAM + apart
    waiting: list[tuple[Any, float]] = [(value, 1.0)]
    while waiting:
        item, times = waiting.pop()
        if id(item) in seen:
            continue
        seen.add(id(item))
        if type(item) in PLAIN:
            size += times * (sys.getsizeof(item) + ROUNDING)
        elif isinstance(item, np.ndarray) and item is owner(item) and item.nbytes >= LARGE_ARRAY:
            arrays.append(item)
        elif not isinstance(item, skipped):
            size += times * (sys.getsizeof(item) + ROUNDING)
            parts = _parts(item)
            if len(parts) > 4 * SAMPLE:
                # An odd step takes both the keys and the values of a dictionary.
                sample = parts[:: len(parts) // SAMPLE | 1]
                parts, times = sample, times * len(parts) / len(sample)
            waiting += [(part, times) for part in parts]
    return Weight(int(size), arrays)


def owner(array: NDArray[Any]) -> NDArray[Any]:
    """The array whose memory this one is a view of, which it keeps alive as a whole."""
    while isinstance(array.base, np.ndarray):
        array = array.base
    return array


def _parts(item: object) -> list[Any]:
    if isinstance(item, np.ndarray):
        return [] if item.base is None else [item.base]
    if isinstance(item, FunctionType):
        return list(item.__closure__ or ())
    if hasattr(item, "memory_usage"):  # pandas counts its cells in its own size
        return []
    return gc.get_referents(item)
