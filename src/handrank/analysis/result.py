"""What the analyses share: their read-only result, and how they refuse a game."""

from collections.abc import Callable, Iterator, Mapping
from typing import NoReturn, TypeVar

from handrank.equities.setting import Setting
from handrank.equities.spot import Spot
from handrank.errors import GameError
from handrank.grammar import listed
from handrank.notebook import Pictured
from handrank.rules.catalog import GAMES, find_game
from handrank.rules.facts import is_split, plays_any
from handrank.rules.game import Game

K = TypeVar("K")
V = TypeVar("V")


class Table(Pictured, Mapping[K, V]):
    """A read-only mapping. `setting` says what it is about, for its picture."""

    _entries: dict[K, V]

    def __init__(self, entries: dict[K, V], setting: Setting | None = None, **more: object) -> None:
        vars(self).update(more, _entries=entries, _setting=setting)

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a result cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a result cannot be changed")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._entries})"


def subject(hands: str, spot: Spot) -> Setting:
    """The spot's setting, for a result that is about just these hands."""
    return spot.setting._replace(hands=(hands,))


def setting_of(result: object) -> Setting | str:
    """What a result is about. Some stored pickles have it only in words, and a part of a result may not say."""
    return getattr(result, "_setting", None) or getattr(result, "_subject", "")


def game_for(question: str, game: str | Game, suits: Callable[[Game], bool], kind: str) -> Game:
    game = find_game(game)
    if not suits(game):
        names = listed(name for name, other in GAMES.items() if suits(other))
        raise GameError(f"{question} is for {kind}, not {game}; it works in {names}")
    return game


def is_like_holdem(game: Game) -> bool:
    plain = not (game.wilds or is_split(game) or game.pots[0].ranking.low)
    return plain and (game.hole, game.board) == (2, 5) and plays_any(game, 0)
