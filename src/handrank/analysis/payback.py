"""What a pay table returns to a player who makes no mistakes."""

from __future__ import annotations

from array import array
from itertools import combinations_with_replacement
from math import comb, fsum

from handrank._kernel import native
from handrank._kernel.chunks import Progress, read_progress, read_threads, run_chunks
from handrank.analysis.pay_lines import CARDS_IN_HAND, FinalHand
from handrank.analysis.pay_tables import Pays, PayTable, find_pay_table, paid_for
from handrank.cards.faces import Rank

_WILD = Rank.ACE + 1  # in place of a rank
_ANY_SUIT = 0b1111


def payback(pays: Pays, *, threads: int | None = None, progress: Progress | None = None) -> float:
    """What a video poker pay table returns for each coin, on average, to a player who always keeps the best cards.

    It is exact: every draw to every deal is counted. A result over 1 favours the player.

    Args:
        pays: A `PayTable`, a name in `PAY_TABLES`, or a dict of each hand with its pay.
        threads, progress: As in `equity`.

    Raises:
        GameError: `pays` is not a pay table.
        ArgumentError: `threads` or `progress` has a bad value.

    >>> from handrank import payback
    >>> round(payback("jacks-9/6"), 4)  # the published return of 9/6 Jacks or Better is 99.54%
    0.9954
    """
    table, threads, progress = find_pay_table(pays), read_threads(threads), read_progress(progress)
    deck = sorted(
        (_WILD, _ANY_SUIT)
        if card.rank is None or card.suit is None or card in table.game.wilds
        else (card.rank, 1 << card.suit)
        for card in table.game.deck
    )
    totals = native.make_pay_totals(
        bytes(rank - Rank.TWO for rank, _ in deck), bytes(suits for _, suits in deck), _pays_by_ranks(table)
    )
    last_cards = range(CARDS_IN_HAND - 1, len(deck))[::-1]  # the longest chunks first
    sums: list[float] = []
    run_chunks(
        len(last_cards), lambda chunk: native.best_holds(totals, last_cards[chunk]), sums.append, threads, progress
    )
    return fsum(sums) / comb(len(deck), CARDS_IN_HAND)


def _pays_by_ranks(table: PayTable) -> bytes:
    """The pay of each combination of ranks, unsuited and then suited, in the order of `payback.h`."""
    paid = paid_for(table)
    falling = combinations_with_replacement(range(_WILD, Rank.TWO - 1, -1), CARDS_IN_HAND)
    naturals = [tuple(rank for rank in reversed(ranks) if rank != _WILD) for ranks in falling][::-1]
    return array(
        "d", [paid.get(FinalHand(ranks, suited), 0) for ranks in naturals for suited in (False, True)]
    ).tobytes()
