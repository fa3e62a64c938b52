"""What the tests share: the games to try, each beside the oracle's rules for it."""

import itertools
import os
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest
from oracle import ORDERS, RULES, Rules

import handrank as hr
from handrank.rules import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    THREE_CARD,
    Pot,
    Ranking,
    Selection,
    ThreeCardRanking,
)
from handrank.rules.catalog import with_draws
from handrank.rules.facts import draw_count

# The published counts, from high card up.
FIVE_CARD_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
SEVEN_CARD_COUNTS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]

ACE_TO_SIX = Ranking("ace-to-six low", low=True, ace="low")
_TRIPS_HIGHEST = [hr.Category[name] for name in ORDERS["brag"]]
BRAG = ThreeCardRanking("brag", categories=_TRIPS_HIGHEST, ace_two_three="highest")
TEEN_PATTI = ThreeCardRanking("teen patti", categories=_TRIPS_HIGHEST, ace_two_three="second")
MUFLIS = ThreeCardRanking("muflis", low=True, categories=_TRIPS_HIGHEST, ace_two_three="second")
# The tests that use these count a single draw.
NATURAL = {
    name: (with_draws(game, 1) if draw_count(game := hr.GAMES[name]) else game, rules) for name, rules in RULES.items()
}


def _own(name, rules, *rankings):
    counts = [rules.hole_cards_in(side) for side in range(len(rankings))]
    pots = tuple(Pot(ranking, Selection(min(own), max(own))) for ranking, own in zip(rankings, counts, strict=True))
    return name, (hr.Game(name, hole=rules.hole, board=rules.board, pots=pots), rules)


USER_MADE = dict(
    [
        _own("london", Rules(7, 0, ("a-6",)), ACE_TO_SIX),
        _own("low-omaha", Rules(4, 5, ("2-7",), (2,)), DEUCE_TO_SEVEN),
        _own("holdem8", Rules(2, 5, ("high", "8-or-better")), HIGH, EIGHT_OR_BETTER),
        _own("greek", Rules(2, 5, ("high",), (2,)), HIGH),
        _own("pineapple", Rules(4, 5, ("high", "8-or-better"), (0, 1, 2)), HIGH, EIGHT_OR_BETTER),
        _own("one-of-three", Rules(3, 5, ("high",), (0, 1)), HIGH),
        _own("super-holdem", Rules(3, 5, ("high",)), HIGH),
        _own("razz-holdem", Rules(2, 5, ("a-5",)), ACE_TO_FIVE),
        _own("four-board", Rules(3, 4, ("high",)), HIGH),
        _own("badugi-first", Rules(5, 0, ("badugi", "a-5")), BADUGI, ACE_TO_FIVE),
        _own("board-badugi", Rules(3, 3, ("badugi",), (2,)), BADUGI),
        _own("brag", Rules(3, 0, ("brag",)), BRAG),
        _own("six-card-patti", Rules(6, 0, ("teen-patti", "muflis")), TEEN_PATTI, MUFLIS),
        _own("three-card-holdem", Rules(2, 5, ("three",)), THREE_CARD),
        _own("three-card-omaha", Rules(4, 5, ("three",), (2,)), THREE_CARD),
    ]
)


def wild(name, ranks="", jokers=0, bug=False, low_bug=False):
    game, rules = (NATURAL | USER_MADE)[name]
    return game.with_wilds(ranks, jokers, bug, low_bug), rules._replace(
        wild=ranks, jokers=jokers, bug=bug, low_bug=low_bug
    )


WILD = {
    str(game): (game, rules)
    for game, rules in [
        wild("five-card", "2"),
        wild("five-card", "2J", 3, bug=True),
        wild("holdem", "", 2),
        wild("stud", "A", 4, bug=True),
        wild("omaha8", "3", 1),
        wild("stud8", "", 4, bug=True),
        wild("short-deck", "6", 2, bug=True),
        wild("stud8", "", 3, bug=True, low_bug=True),
        wild("razz", "K", 2),
        wild("ace-to-five", "", 8, bug=True),
        wild("deuce-to-seven", "9", 4, bug=True),
        wild("london", "2", 3, bug=True),
        wild("badugi", "K", 4, bug=True),
        wild("three-card", "2", 2, bug=True),
        wild("six-card-patti", "9", 2, bug=True),
        wild("lazy-pineapple", "2", 1),
        wild("drawmaha-2-7", "", 2),
    ]
}
ALL_GAMES = NATURAL | USER_MADE | WILD

# In these games, the two pots allow different numbers of hole cards.
_HI_LO, _ANY = ("high", "8-or-better"), (0, 1, 2, 3, 4, 5)
TWO_SELECTIONS = dict(
    [
        _own("omaha-free-low", Rules(4, 5, _HI_LO, (2,), second_from_hole=_ANY), HIGH, EIGHT_OR_BETTER),
        _own("holdem-greek-low", Rules(2, 5, _HI_LO, _ANY, second_from_hole=(2,)), HIGH, EIGHT_OR_BETTER),
        _own("three-in-hand", Rules(4, 5, ("high", "three"), (2,), second_from_hole=(3,)), HIGH, THREE_CARD),
    ]
)


def names(cards):
    return [str(card) for card in cards]


def ids(cards):
    return [hr.Card(card).id for card in cards]


def every_hand(card_ids, size):
    flat = itertools.chain.from_iterable(itertools.combinations(card_ids, size))
    return np.fromiter(flat, np.uint8).reshape(-1, size)


def symlink(target, name):
    with suppress(OSError):
        os.symlink(target, name)
    if not os.path.islink(name):  # Windows wants a privilege, and Wine only pretends
        pytest.skip("cannot make a symbolic link")


def python(*args, **options):
    return subprocess.run([sys.executable, *map(str, args)], capture_output=True, encoding="utf-8", **options)
