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

@final
@type_check_only
class Spot: ...

@final
@type_check_only
class Dealer: ...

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
def quick_cards(cards: object, /) -> tuple[Card, ...] | None: ...
def learn_cards(cards: tuple[Card, ...], ranks: bytes, suits: bytes, /) -> None: ...
def learn_fallback(fallback: Callable[..., int], ready: dict[str | Game, Rules], default_game: str, /) -> None: ...
def score(cards: Cards, *, board: Cards = (), game: str | Game = "high") -> int: ...

# bind_batch.c: each returns the number of rows done, which is the index of a bad row if there is one.
def score_batch(rules: Rules, holes: NDArray[Any], boards: NDArray[Any], scores: NDArray[Any], /) -> int: ...

# bind_spot.c: totals come back as the bytes of an array of doubles.
def make_spot(
    rules: Rules,
    payout: bytes,
    live: int,
    board: int,
    to_come: int,
    seats: tuple[tuple[bytes, bytes, int], ...],
    listed: bool,
    by_class: bool,
    /,
) -> Spot: ...
def countable(rules: Rules, filing: int, players: int, /) -> bool: ...
def exact_units(spot: Spot, method: int, filing: int, /) -> int: ...
def run_exact(spot: Spot, method: int, filing: int, start: int, stop: int, /) -> tuple[bytes, int]: ...
def make_dealer(spot: Spot, contested: int, from_deck: int, /) -> tuple[Dealer, bool]: ...
def run_sample(dealer: Dealer, seed: int, stream: int, trials: int, attempts: int, /) -> tuple[bytes, int]: ...
