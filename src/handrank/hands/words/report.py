"""A showdown in words. Here, as at a table, players are counted from 1."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from handrank.cards.card import Card, in_order, spelled
from handrank.cards.faces import rank_letter
from handrank.grammar import listed
from handrank.hands.hand import Hand
from handrank.hands.words.reason import why
from handrank.rules.catalog import GAMES, title_of
from handrank.rules.facts import is_split
from handrank.rules.game import Game

if TYPE_CHECKING:
    from handrank.hands.showdown import Showdown

Spell = Callable[[Iterable[Card]], str]

_SHARE_WORDS = {
    Fraction(1): "scoops",
    Fraction(3, 4): "takes three quarters",
    Fraction(1, 2): "takes half",
    Fraction(1, 4): "is quartered",
}


def lines(result: Showdown, spell: Spell = spelled) -> Iterator[str]:
    winners = ", ".join(result.names[player] for player in result.winners)
    yield f"We have {len(result.winners)} winning player(s): {winners}"
    if len(result.boards) == 1:
        yield from _one_board(result, "Board", spell)
    else:
        for number, board in enumerate(result.boards, 1):
            yield from _one_board(board, f"Board {number}", spell)
        yield in_all(result)


def in_all(result: Showdown) -> str:
    """How the pot is shared over several boards."""
    return f"In all, {_division(result)}."


def game_line(game: Game) -> str:
    """Empty where the best high hand wins and there is no board, as a reader who is told no game assumes."""
    return "" if game in (GAMES["high"], GAMES["five-card"]) else f"Game: {title_of(game)}"


def _one_board(result: Showdown, title: str, spell: Spell) -> Iterator[str]:
    if result.board:
        yield f"{title}: {spell(result.board)}"
    for player in best_first(result):
        hand = result.hands[player]
        line = f"{result.names[player]}, {spell(in_order(hand))}, {_ranked(hand)}"
        if is_split(result.game):
            line += f"; low: {_ranked(low)}" if (low := hand.low) else "; no low"
        yield line
    if is_split(result.game):
        low_side = f"Low: {_names(result, result.low_winners)}" if result.low_winners else "There is no low"
        yield f"High: {_names(result, result.ranking[0])}. {low_side}. {_division(result)}."


def reason(result: Showdown) -> str:
    if len(result.boards) > 1:
        each = (f"Board {number}: {reason(board).removesuffix('.')}." for number, board in enumerate(result.boards, 1))
        return f"{' '.join(each)} {in_all(result)}"
    hands = [result.hands[player] for player in best_first(result)]
    if not is_split(result.game):
        return _why(hands)
    lows = [low for hand in hands if (low := hand.low)]
    low_side = f"Low: {_why(lows)}" if lows else "There is no low, so the high takes all"
    sides = f"High: {_why(hands)}. {low_side}.".replace("the only hand", "the only one").replace("the pot", "it")
    return f"{sides} {_division(result)}."


def best_first(result: Showdown) -> list[int]:
    """The players who are in the showdown."""
    return [player for group in result.ranking for player in group]


def name(player: int) -> str:
    return f"Player {player + 1}"


def _names(result: Showdown, players: Iterable[int]) -> str:
    return listed(result.names[player] for player in players)


def _ranked(hand: Hand) -> str:
    return f"{hand.label}, [{', '.join(map(rank_letter, hand.tiebreak))}]{hand._wild_note}"


def _why(hands: Sequence[Hand]) -> str:
    return why(hands[0]._pot.ranking, [hand._class for hand in hands])


def _division(result: Showdown) -> str:
    return "; ".join(
        f"{result.names[player]} {_SHARE_WORDS.get(share, f'takes {share}')}"
        for player, share in enumerate(result.shares)
        if share
    )
