"""The library's errors, warnings and names, in the words of players, who see no arguments, flags or ids."""

import re
from functools import cache

from handrank.display.shapes import percent
from handrank.errors import PokerError, Remedy, location_of, message_with, remedy_of
from handrank.hands.words.wording import capitalised
from handrank.page.protocol import Problem
from handrank.rules.catalog import GAMES, title_of
from handrank.rules.game import Game

# How to follow a remedy on the page, by its option. The page has no way to follow any other that names an option.
_ADVICE = {
    "against": "choose an opponent",
    "board": "give the board",
    "draws": "set Draws left to {}",
    "jokers": "add one under Wild cards",
    "method": "give more of the cards, or narrower ranges",
    "players": "add a player",
    "trials": "if it can, give the cards that make it likely",
}
_QUOTED = r"""(?<!\w)(?:'.*?'|".*?")(?!\w)"""
_CARD_ID = r" \(id \d+\)"


def game_title(game: Game) -> str:
    """What players call the game, to stand alone."""
    return capitalised(title_of(game))


def figure_of(share: float, sampled: bool) -> str:
    """A percentage that has no error beside it."""
    return f"≈{percent(share, 1)}" if sampled else percent(share, 1)


def problem_of(error: PokerError) -> Problem:
    return Problem(message=message_of(error), players=list(error.players), place=location_of(error))


def message_of(error: PokerError, field: str = "") -> str:
    """The error as the page shows it. Under a `field`, such as "player 2", it does not start with that name."""
    remedy = remedy_of(error)
    return for_players(message_with(error, 1, _advice(remedy) if remedy else "").removeprefix(f"{field}: "))


def for_players(message: str) -> str:
    """The message with each game's title in place of its name, and no card's id. What it quotes stays as typed."""
    titles = _titles()
    names = "|".join(map(re.escape, sorted(titles, key=len, reverse=True)))
    parts = rf"{_QUOTED}|(?<![\w-])(?:{names})(?![\w-])"
    return capitalised(re.sub(parts, lambda found: titles.get(found[0], found[0]), re.sub(_CARD_ID, "", message)))


@cache
def _titles() -> dict[str, str]:
    """A title stands for itself, so that the name within it, as in "seven-card stud", is left alone."""
    titles = {name: title_of(game) for name, game in GAMES.items() if not game.ranks_only}
    in_quotes = {f"the game {name!r}": title for name, title in titles.items()}
    return {title: title for title in titles.values()} | titles | in_quotes


def _advice(remedy: Remedy) -> str:
    return _ADVICE.get(remedy.option, "").format(remedy.value) if remedy.option else remedy.action
