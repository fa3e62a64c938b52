"""Where randomness comes from. Users store seeds, so what a seed gives must never change."""

import os
from hashlib import shake_256

from handrank.arguments import as_integer
from handrank.errors import ArgumentError
from handrank.grammar import quoted


def read_seed(seed: object) -> int | None:
    number = None if seed is None else as_integer(seed)
    if number is None and seed is not None:
        raise ArgumentError(f"a seed must be a whole number, not {quoted(seed)}")
    return number


def random_number(size: int, seed: int | None, purpose: str) -> int:
    """A number of `size` bytes: from the operating system, or from a hash of the seed and its purpose."""
    data = os.urandom(size) if seed is None else shake_256(f"handrank {purpose} {seed:x}".encode()).digest(size)
    return int.from_bytes(data, "little")
