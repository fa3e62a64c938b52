"""What every format is read into. A pickled `History` holds these, so their fields may only be added to."""

from functools import cache
from typing import NamedTuple

from handrank.cards.card import Card
from handrank.rules.catalog import GAMES, is_same_but_for_draws, title_of
from handrank.rules.game import Game
from handrank.rules.street import Street


class Exchange(NamedTuple):
    """One player's draw."""

    held: tuple[Card, ...]  # the cards that they are known to have had before it
    drawn: int
    discards: tuple[Card, ...]  # those that are known


class Deal(NamedTuple):
    """What a hand's events add up to. A street is given by its place in `streets`."""

    game: Game
    streets: tuple[Street, ...]  # as far as the hand went
    names: tuple[str, ...]
    cards: tuple[tuple[Card, ...], ...]
    slots: tuple[tuple[Card | None, ...], ...]  # in stud, each player's cards in the order dealt, as far as known
    draws: tuple[tuple[Exchange | None, ...], ...]  # for each draw, each player's
    boards: tuple[tuple[Card, ...], ...]
    folded: tuple[int | None, ...]
    last_bet: int  # the street of the last bet, call, check or fold
    is_all_in: bool  # two or more players were left then, and more cards came


class Record(NamedTuple):
    site: str
    id: str
    hero: int | None
    deal: Deal
    paid: tuple[int, ...] | None  # None if the format does not say, so that it follows from the cards
    cashed_out: tuple[int, ...] = ()
    mucked: tuple[int, ...] = ()  # where `paid` is None, those who gave up their claim at the showdown


def is_in_catalog(game: Game) -> bool:
    """Whether a hand's game can be asked for by name. Stud with a shared last card cannot."""
    return is_same_but_for_draws(game, GAMES[game.name])


def catalog_title(game: Game) -> str:
    """What people call a hand's game, even if its last card was shared."""
    return _title(game.name)


@cache
def _title(name: str) -> str:
    return title_of(GAMES[name])
