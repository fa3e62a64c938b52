from collections.abc import Callable
from typing import Any, final, type_check_only

from numpy.typing import NDArray

from handrank.cards.card import Card, Cards
from handrank.rules.game import Game

@final
@type_check_only
class Tables: ...

@final
@type_check_only
class Rules: ...

def choose_avx2(wanted: bool, /) -> bool: ...

# bind_rules.c
def make_tables(
    suiting: int, wilds: int, bugs: int, runs: tuple[tuple[int, int, bool, int, bytes, bytes], ...], /
) -> Tables: ...
def make_rules(
    deck: int,
    wild: int,
    bugs: int,
    shapes: tuple[tuple[int, int], ...],
    pots: tuple[tuple[Tables, int, int, int], ...],
    /,
) -> Rules: ...
def score_side(rules: Rules, side: int, hole: tuple[Card, ...], board: tuple[Card, ...], /) -> int: ...

# one_call.c
def learn_cards(cards: tuple[Card, ...], ranks: bytes, suits: bytes, /) -> None: ...
def learn_fallback(fallback: Callable[..., int], ready: dict[str | Game, Rules], default_game: str, /) -> None: ...
def score(cards: Cards, *, board: Cards = (), game: str | Game = "high") -> int: ...

# bind_batch.c: each returns the number of rows done, which is the index of a bad row if there is one.
def score_batch(rules: Rules, holes: NDArray[Any], boards: NDArray[Any], scores: NDArray[Any], /) -> int: ...
