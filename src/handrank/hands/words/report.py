"""A showdown in words. Here, as at a table, players are counted from 1."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from handrank.cards.card import Card, in_order, spelled
from handrank.cards.faces import rank_letter
from handrank.grammar import listed
from handrank.hands.hand import Hand, side_of
from handrank.hands.words.reason import naming_both, why
from handrank.hands.words.wording import capitalised, in_a_sentence
from handrank.rules.catalog import GAMES, title_of
from handrank.rules.facts import is_split, pot_names
from handrank.rules.game import Game

if TYPE_CHECKING:
    from handrank.hands.showdown import Showdown

Spell = Callable[[Iterable[Card]], str]

_SHARE_WORDS = {
    Fraction(1): "scoops",
    Fraction(3, 4): "takes three quarters",
    Fraction(1, 2): "takes half",
    Fraction(1, 4): "takes a quarter",
}
_ON_ONE_BOARD = _SHARE_WORDS | {Fraction(1, 4): "is quartered"}  # Over several, a quarter may be a pot won outright.


class Line(NamedTuple):
    """A line of the report. A player's line starts with their `name`, which a terminal highlights if they `won`."""

    text: str
    name: str = ""
    won: bool = False

    def __str__(self) -> str:
        return self.name + self.text


def lines(result: Showdown, spell: Spell = spelled) -> Iterator[Line]:
    winners = ", ".join(result.names[player] for player in result.winners)
    yield Line(f"We have {len(result.winners)} winning player(s): {winners}")
    if len(result.boards) == 1:
        yield from _one_board(result, "Board", spell)
    else:
        for number, board in enumerate(result.boards, 1):
            yield from _one_board(board, f"Board {number}", spell)
        yield Line(in_all(result))


def in_all(result: Showdown) -> str:
    """How the pot is shared over several boards or pots."""
    return f"In all, {_division(result)}."


def game_line(game: Game) -> str:
    """The line that names the game. It is empty for plain high hands, which a reader assumes when told nothing."""
    return "" if game in (GAMES["high"], GAMES["five-card"]) else f"Game: {title_of(game)}"


def _one_board(result: Showdown, title: str, spell: Spell) -> Iterator[Line]:
    pots = pot_names(result.game)
    if result.board:
        yield Line(f"{title}: {spell(result.board)}")
    for player, hand in best_first(result).items():
        text = f", {spell(in_order(hand))}, {_ranked(hand)}"
        if is_split(result.game):
            second = in_a_sentence(pots[1])
            text += f"; {second}: {_ranked(low)}" if (low := hand.low) else f"; no {second}"
        yield Line(text, result.names[player], player in result.winners)
    if is_split(result.game):
        winners = result.low_winners
        other = f"{pots[1]}: {_names(result, winners)}" if winners else f"There is no {in_a_sentence(pots[1])}"
        yield Line(f"{pots[0]}: {_names(result, result.ranking[0])}. {other}. {_division(result)}.")


def reason(result: Showdown, names: Sequence[str] = ()) -> str:
    """`names` are as in `pot_reasons`."""
    if len(result.boards) > 1:
        each = (f"Board {number}: {_reason(board, names)}." for number, board in enumerate(result.boards, 1))
        return f"{' '.join(each)} {in_all(result)}"
    return f"{_reason(result, names)}." if is_split(result.game) else _reason(result, names)


def sentence(result: Showdown, names: Sequence[str] = ()) -> str:
    """The reason, with a capital and a full stop."""
    return reason(result, names) if len(result.boards) > 1 else as_sentence(_reason(result, names), names)


def as_sentence(words: str, names: Sequence[str]) -> str:
    """A reason that starts with a player's name keeps the name as it was written."""
    return f"{words if any(words.startswith(f'{name} and ') for name in names) else capitalised(words)}."


def _reason(result: Showdown, names: Sequence[str] = ()) -> str:
    """The reason on one board, with no full stop."""
    if not is_split(result.game):
        return pot_reasons(result, names)[0]
    (first, second), (for_first, for_second) = pot_names(result.game), pot_reasons(result, names)
    other = f"{second}: {for_second}" if result.low_winners else capitalised(for_second)
    return f"{first}: {for_first}. {other}. {_division(result)}"


def pot_reasons(result: Showdown, names: Sequence[str] = ()) -> list[str]:
    """On one board, the reason for each pot, with no capital and no full stop.

    Given the `names` of three players or more, it says which two "both" are.
    """

    def for_pot(side: int, hands: dict[int, Hand]) -> str:
        """The hands come best first."""
        words = why(result.game.pots[side].ranking, [hand._class for hand in hands.values()], is_split(result.game))
        if len(names) < 3 or len(hands) < 2:
            return words
        best, next_best, *_ = hands
        return naming_both(words, names[best], names[next_best])

    hands = best_first(result)
    for_first = for_pot(0, hands)
    if not is_split(result.game):
        return [for_first]
    if lows := {player: low for player, hand in hands.items() if (low := hand.low)}:
        order = sorted(lows, key=lambda player: (-lows[player].score, player))
        return [for_first, for_pot(1, {player: lows[player] for player in order})]
    first, second = map(in_a_sentence, pot_names(result.game))
    return [for_first, f"there is no {second}, so the {first} takes all"]


def description_of(hand: Hand) -> str:
    """In a split game, this describes the hand for each pot."""
    if not is_split(hand.game) or side_of(hand):
        return hand.description
    return f"{hand.description}; {hand.low.description if hand.low else 'no ' + in_a_sentence(pot_names(hand.game)[1])}"


def without_stand_ins(hand: Hand) -> str:
    """The description, for a picture that itself shows what the wild cards stand for."""
    return hand.description.removesuffix(hand._wild_note)


def best_first(result: Showdown) -> dict[int, Hand]:
    """Maps each player who is in the showdown to their hand, the best hand first."""
    hands = result._players
    return {player: hands[player] for group in result.ranking for player in group}


def is_named(result: Showdown) -> bool:
    """Whether any player has a name of their own."""
    return any(given != name(player) for player, given in enumerate(result._names))


def name(player: int) -> str:
    return f"Player {player + 1}"


def _names(result: Showdown, players: Iterable[int]) -> str:
    return listed(result.names[player] for player in players)


def _ranked(hand: Hand) -> str:
    return f"{hand.label}, [{', '.join(map(rank_letter, hand.tiebreak))}]{hand._wild_note}"


def _division(result: Showdown) -> str:
    words = _SHARE_WORDS if len(result.boards) > 1 else _ON_ONE_BOARD
    return "; ".join(
        f"{result.names[player]} {words.get(share, f'takes {share}')}"
        for player, share in enumerate(result.shares)
        if share
    )
