"""Which of a player's combos leave a hand for each of the other players."""

from collections.abc import Sequence
from itertools import chain

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, cards_in, mask_of
from handrank.cards.faces import JOKER_ID

_DECK = (1 << JOKER_ID) - 1
_MOST_WORK = 500_000_000  # in combos that the kernel looks at: about a second
_CALL_WORK, _PYTHON_WORK = 1000, 20  # for one call to the kernel, and for a combo that Python looks at


class _TooLongError(Exception):
    pass


def count_dealable(combos: Sequence[CardSet], others: Sequence[Combos]) -> int:
    """How many of the combos can be dealt along with a hand from each of the other ranges.

    Each search settles many combos: all that fit beside the hands that it finds, or else all that hold the cards which
    stopped it. Proving that there is no deal can take very long, so combos that are not settled in time are counted.
    """
    search, count = _Search(), len(combos)
    try:
        while combos:
            search.spend(_PYTHON_WORK * len(combos))
            if (taken := search.deal(others, combos[-1])) is not None:
                combos = [combo for combo in combos if combo & taken]
                continue
            blockers = combos[-1]
            for card in cards_in(blockers):
                if search.deal(others, fewer := blockers ^ mask_of([card])) is None:
                    blockers = fewer
            left = [combo for combo in combos if blockers & ~combo]
            count, combos = count - (len(combos) - len(left)), left
    except _TooLongError:
        pass
    return count


class _Search:
    def __init__(self) -> None:
        self._work = 0

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise _TooLongError

    def deal(self, ranges: Sequence[Combos], gone: CardSet) -> CardSet | None:
        """The cards of one hand from each range, with none that is `gone`. None if there are no such hands."""
        live = []
        for combos in sorted(ranges, key=lambda combos: combos.length):
            self.spend(_CALL_WORK + combos.length)
            live.append(combos.within(_DECK & ~gone))
            if not live[-1].length:
                return None
        if not live:
            return 0
        narrowest, *rest = sorted(live, key=lambda combos: combos.length)
        start = self._work % narrowest.length  # Hands that vary from search to search settle more combos.
        hands = chain(narrowest.masks[start:], narrowest.masks[:start])
        return next((hand | more for hand in hands if (more := self.deal(rest, hand)) is not None), None)
