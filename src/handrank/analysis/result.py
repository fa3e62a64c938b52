"""What the analyses share: a read-only mapping for results, and the check that a game suits them."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from handrank.equities.setting import Result, Setting, with_setting
from handrank.equities.spot import Spot
from handrank.errors import GameError
from handrank.frozen import set_fields
from handrank.grammar import listed
from handrank.rules.catalog import GAMES, find_game
from handrank.rules.game import Game

K = TypeVar("K")
V = TypeVar("V")


class Table(Result, Mapping[K, V]):
    """A result that is a read-only mapping."""

    _entries: dict[K, V]

    def __init__(self, entries: dict[K, V], setting: Setting | None = None) -> None:
        set_fields(with_setting(self, setting), _entries=entries)

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._entries})"


def setting_for(hands: str, spot: Spot) -> Setting:
    """The spot's setting with this text as its only player, for the title of a result."""
    return spot.setting._replace(hands=(hands,))


def game_for(question: str, game: str | Game, suits: Callable[[Game], bool], kind: str) -> Game:
    """Finds the game, and raises `GameError` unless `suits` accepts it. `kind` describes the games that it accepts."""
    game = find_game(game)
    if not suits(game):
        names = listed(name for name, other in GAMES.items() if suits(other))
        raise GameError(f"{question} is for {kind}, not {game}; it works in {names}")
    return game
