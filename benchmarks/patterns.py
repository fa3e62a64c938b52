"""Reading patterns. Nothing is kept from one reading to the next."""

from functools import partial

from timing import best_times, duration, heading, row

import handrank as hr


def patterns() -> None:
    heading("Reading patterns")
    for game, text in ("omaha", "AA$ds,KK:ss"), ("omaha5", "AA$ds,KK:ss"), ("omaha6", "xxyy"), ("stud", "AA-TT,ss|Ks"):
        (seconds,) = best_times(partial(hr.Range, text, game=game), seconds=0.5)
        row(f"`{text}` in {game}".replace("|", "\\|"), duration(seconds))


BENCHMARKS = [patterns]
