"""What the analyses share: their read-only result, and how they refuse a game."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from handrank.equities.spot import Spot
from handrank.errors import GameError
from handrank.grammar import listed
from handrank.notebook import Pictured
from handrank.rules.catalog import GAMES, find_game
from handrank.rules.facts import is_split, plays_any
from handrank.rules.game import Game

if TYPE_CHECKING:
    from handrank.analysis.outs import Outs

K = TypeVar("K")
V = TypeVar("V")

_LONGEST_HANDS = 38  # leaves room for the board in a title of 80 columns


class Table(Pictured, Mapping[K, V]):
    """A read-only mapping. `subject` says what it is about, for the title of its picture."""

    _entries: dict[K, V]
    _subject: str

    def __init__(self, entries: dict[K, V], subject: str = "", **more: object) -> None:
        vars(self).update(more, _entries=entries, _subject=subject)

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


def subject(hands: str, spot: Spot) -> str:
    """'AhKh on QH 7H 2C, holdem'."""
    if len(hands) > _LONGEST_HANDS:
        hands = hands[: _LONGEST_HANDS - 3] + "..."
    return f"{hands} {spot.setting}"


def subject_of(result: "Table[Any, Any] | Outs") -> str:
    """What the result is about, for the title of its picture."""
    return result._subject


def game_for(question: str, game: str | Game, suits: Callable[[Game], bool], kind: str) -> Game:
    game = find_game(game)
    if not suits(game):
        names = listed(name for name, other in GAMES.items() if suits(other))
        raise GameError(f"{question} is for {kind}, not {game}; it works in {names}")
    return game


def is_like_holdem(game: Game) -> bool:
    plain = not (game.wilds or is_split(game) or game.pots[0].ranking.low)
    return plain and (game.hole, game.board) == (2, 5) and plays_any(game, 0)
