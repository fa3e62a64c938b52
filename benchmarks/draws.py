"""Pay tables."""

from functools import partial

from timing import best_times, duration, heading, row

import handrank as hr


def _from_scratch(table: hr.PayTable) -> float:
    return hr.payback(hr.PayTable(table.pays, wild=table.game.wilds.ranks))


def paybacks() -> None:
    heading("The payback of a pay table, with the time to read and check it")
    for name, table in hr.PAY_TABLES.items():
        [seconds] = best_times(partial(_from_scratch, table), least=1)
        row(name, duration(seconds))


BENCHMARKS = [paybacks]
