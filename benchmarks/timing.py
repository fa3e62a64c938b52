"""Times handrank and a peer in turn, and prints the ratio."""

import gc
import time
from collections.abc import Callable

Work = Callable[[], object]

_TURN = 0.02  # short work is repeated, or it would be timed on the caches that the other side left


def best_times(*works: Work, seconds: float = 2.0, least: int = 3) -> list[float]:
    """The quickest run of each after a warm-up. They take turns, so that noise falls on all alike."""
    best = [float("inf")] * len(works)
    for work in works:
        work()
    gc.collect()
    end, rounds = time.perf_counter() + seconds, 0
    while rounds < least or time.perf_counter() < end:
        rounds += 1
        for place, work in enumerate(works):
            now = time.perf_counter()
            turn_ends = now + _TURN
            while now < turn_ends:
                start = time.perf_counter()
                work()
                now = time.perf_counter()
                best[place] = min(best[place], now - start)
    return best


def duration(seconds: float) -> str:
    unit, scale = next(((u, s) for u, s in [("s", 1.0), ("ms", 1e-3), ("us", 1e-6)] if seconds >= s), ("ns", 1e-9))
    return f"{seconds / scale:.3g} {unit}"


def heading(title: str) -> None:
    print(f"\n## {title}\n\n| work | handrank | against | ratio |\n|---|---|---|---|", flush=True)


def row(work: str, ours: str, against: str = "", ratio: str = "") -> None:
    print(f"| {work} | {ours} | {against} | {ratio} |", flush=True)


def race(work: str, ours: Work, peer_name: str, peer: Work, items: tuple[int, int] = (1, 1)) -> None:
    """`items` is how many things each side does in a run; the times shown are for one."""
    mine, theirs = (total / count for total, count in zip(best_times(ours, peer), items, strict=True))
    row(work, duration(mine), f"{peer_name}, {duration(theirs)}", f"{theirs / mine:.1f}x")


def cost(work: str, ours: Work, other_name: str, other: Work, items: int = 1) -> None:
    """For work that is bound to take longer than what it is measured against."""
    mine, theirs = (total / items for total in best_times(ours, other, seconds=1))
    row(work, duration(mine), f"{other_name}, {duration(theirs)}", f"{mine / theirs:.1f}x its time")
