"""What a pay table returns to a player who makes no mistakes."""

from array import array
from itertools import combinations_with_replacement
from math import comb, fsum

from handrank._kernel import native
from handrank._kernel.chunks import Progress, read_progress, read_threads, run_chunks
from handrank.analysis.pay_lines import CARDS_IN_HAND, Final
from handrank.analysis.pay_tables import Pays, PayTable, find_pay_table, paid_for
from handrank.cards.faces import Rank

_WILD = Rank.ACE + 1  # in place of a rank
_ANY_SUIT = 0b1111


def payback(pays: Pays, *, threads: int | None = None, progress: Progress | None = None) -> float:
    """The average pay of a deal that is played best. It is exact: every draw to every deal is counted."""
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
    """In the order that `payback.h` gives."""
    paid = paid_for(table)
    falling = combinations_with_replacement(range(_WILD, Rank.TWO - 1, -1), CARDS_IN_HAND)
    naturals = [tuple(rank for rank in reversed(ranks) if rank != _WILD) for ranks in falling][::-1]
    return array("d", [paid.get(Final(ranks, suited), 0) for ranks in naturals for suited in (False, True)]).tobytes()
