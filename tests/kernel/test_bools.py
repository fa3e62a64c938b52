"""NumPy 1.26 lets its bools pass for integers, and handrank must not. `make platforms` runs these on that NumPy."""

import numpy as np
import pytest

import handrank as hr
from handrank import batch, rules

FOUR = [51, 47, 43, 39]
CALLS = {
    "score": lambda one: hr.score([*FOUR, one]),
    "board": lambda one: hr.Hand(FOUR, board=[one], game="high"),
    "card id": hr.Card.from_id,
    "suit": lambda one: hr.Card(14, one),
    "seed": lambda one: hr.Deck(seed=one),
    "cards to deal": lambda one: hr.Deck().deal(one),
    "seat": lambda one: hr.deal(2, seed=1).among([one]),
    "jokers": lambda one: hr.GAMES["stud"].with_wilds(jokers=one),
    "selection": lambda one: rules.Selection(one, 2),
    "threads": lambda one: hr.equity(["AhKh", "QsQd"], board="2c3c4c9d", threads=one),
    "rows to deal": lambda one: batch.deal(one, 5),
    "rounds": lambda one: batch.Indexer((one,)),
    "list of rows": lambda one: batch.score([[*FOUR, one]]),
    "row of cards": lambda one: batch.score([[*map(hr.Card.from_id, FOUR), one]]),
    "array of objects": lambda one: batch.score(np.array([[*FOUR, one]], object)),
    "array of no dimensions in a row": lambda one: batch.score([[*FOUR, np.array(one)]]),
    "board of a batch": lambda one: batch.score([FOUR], board=[one]),
    "scores": lambda one: batch.categories([7462, one]),
    "indexes": lambda one: batch.Indexer((2,)).cards([5, one]),
}


# Users do not see NumPy's warning by default, so it must not be what stops the call.
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("true", [True, np.True_], ids=["Python's", "NumPy's"])
@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_true_is_not_the_number_one(call, true):
    call(1)
    call(np.int64(1))
    with pytest.raises(hr.PokerError):
        call(true)
