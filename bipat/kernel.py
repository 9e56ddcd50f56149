"""What every Numba kernel shares: how it is compiled, and how it sees Arrow strings."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

import numba
import numpy as np
import pyarrow as pa

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the machine code wherever Numba finds a writable folder."""
    try:
        return cast(Function, numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:  # a read-only installation and home, as on some executors
        return cast(Function, numba.njit(nogil=True)(function))


class Strings(NamedTuple):
    """UTF-8 strings end to end: string i is `data[offsets[i]:offsets[i + 1]]`."""

    data: np.ndarray
    offsets: np.ndarray


def from_arrow(strings: pa.Array) -> Strings:
    """A read-only view of the text. Offsets need not start at 0."""
    large = strings.cast(pa.large_string())
    _, offsets, data = large.buffers()
    view = np.frombuffer(data or b"", np.uint8)
    view.flags.writeable = False  # one array type, so that each kernel compiles once
    return Strings(view, np.frombuffer(offsets, np.int64, len(large) + 1, 8 * large.offset).copy())


def to_arrow(strings: Strings) -> pa.LargeStringArray:
    return pa.LargeStringArray.from_buffers(
        len(strings.offsets) - 1, pa.py_buffer(strings.offsets), pa.py_buffer(strings.data)
    )
