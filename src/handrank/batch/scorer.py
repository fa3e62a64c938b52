"""A function that compiled code can call to score a hand."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import cache
from html import escape
from typing import final

from handrank._kernel import native
from handrank._kernel.tables import rules_of
from handrank.frozen import Frozen, set_fields
from handrank.rules.catalog import find_game
from handrank.rules.game import Game

_Function = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_size_t, ctypes.c_uint64, ctypes.c_uint64)


@final
class Scorer(Frozen):
    """`score` as a C function, for loops in Numba, Cython or C. It needs no GIL, and any thread may call it.

    `function(rules, hand, board)` takes two sets of cards, each a 64-bit mask with the bit `1 << id` for each card.
    Jokers share an id, so the first is bit 52, the second bit 53, and so on. It gives what `handrank.score` does, or 0
    for cards that the game does not allow.

    Args:
        game: A name in `GAMES`, or a `Game`.

    Attributes:
        function: A ctypes function, of the C type `int32_t (uintptr_t rules, uint64_t hand, uint64_t board)`.
        rules: The address of the game's tables. Pass it unchanged: the function cannot check it. Like `function`, it
            is good for as long as this process lives and in no other, so do not store it or compile it into a cache.
        game: The `Game`.

    Raises:
        GameError: The game is unknown.

    >>> from handrank import batch, parse_cards
    >>> scorer = batch.Scorer("holdem")
    >>> hand, board = (sum(1 << card.id for card in parse_cards(text)) for text in ("As Ks", "Qs Js Ts"))
    >>> scorer.function(scorer.rules, hand, board), scorer.function(scorer.rules, hand, 0)
    (7462, 0)
    """

    __slots__ = ("function", "game", "rules")

    function: Callable[[int, int, int], int]
    rules: int
    game: Game

    def __init__(self, game: str | Game = "high") -> None:
        game = find_game(game)
        function, rules = _addresses(game)
        set_fields(self, function=_Function(function), rules=rules, game=game)

    def __eq__(self, other: object) -> bool:
        return self.game == other.game if isinstance(other, Scorer) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.game)

    def __reduce__(self) -> tuple[type[Scorer], tuple[Game]]:
        return Scorer, (self.game,)

    def __repr__(self) -> str:
        return f"Scorer({str(self.game)!r})"

    def _repr_html_(self) -> str:
        return f"<p><code>{escape(repr(self))}</code> scores hands for compiled code.</p>"


@cache
def _addresses(game: Game) -> tuple[int, int]:
    """The rules are never freed, so each game's are made only once."""
    return native.scorer_addresses(rules_of(game))
