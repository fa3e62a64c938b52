"""`batch.potential`, held to Billings' table of ahead, tied and behind, filled in deal by deal."""

import json
import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from uneven import UNEVEN, flushy_rows

import handrank as hr
from handrank import batch

HOLDEM = hr.GAMES["holdem"]
GAMES = {
    "holdem": HOLDEM,
    "short deck": hr.GAMES["short-deck"],
    "deuces wild": HOLDEM.with_wilds("2"),
    "both play": hr.Game("both play", hole=2, board=5, pots=hr.GAMES["omaha"].pots),
    "short board": hr.Game("short board", hole=2, board=4, pots=HOLDEM.pots),
}
AHEAD, TIED, BEHIND = 1, 0, -1


def billings(hand, board, against, game=HOLDEM, dead=()):
    def state(other, cards):
        own, theirs = hr.score(hand, board=cards, game=game), hr.score(other, board=cards, game=game)
        return (own > theirs) - (own < theirs)

    live = [card.id for card in game.deck]
    for card in [*hand, *board, *dead]:
        live.remove(card)
    table = Counter()
    for places in combinations(range(len(live)), 2):
        other = [live[place] for place in places]
        if weight := 1 if against == "random" else Fraction(against.weight(other)):
            now, rest = state(other, board), [card for place, card in enumerate(live) if place not in places]
            ends = Counter(state(other, [*board, *more]) for more in combinations(rest, game.board - len(board)))
            table.update({(now, end): weight * count for end, count in ends.items()})
    ahead, tied, behind = (sum(table[now, end] for end in (AHEAD, TIED, BEHIND)) for now in (AHEAD, TIED, BEHIND))
    gained = table[BEHIND, AHEAD] + table[BEHIND, TIED] / 2 + table[TIED, AHEAD] / 2
    lost = table[AHEAD, BEHIND] + table[AHEAD, TIED] / 2 + table[TIED, BEHIND] / 2
    parts = (ahead + tied / 2, ahead + tied + behind), (gained, behind + tied / 2), (lost, ahead + tied / 2)
    return pytest.approx([float(part / whole) if whole else 0 for part, whole in parts], abs=1e-10)


def ids(text):
    return [card.id for card in hr.parse_cards(text)]


def rows_of(found):
    return np.transpose(found).tolist()


def test_billings_example():
    """The three figures that he gives for it."""
    found = batch.potential(batch.parse(["AdQc"]), board="3h4cJh")
    assert rows_of(found) == [pytest.approx([0.585, 0.208, 0.274], abs=0.0005)]


@pytest.mark.parametrize(("to_come", "rows"), [(0, 12), (1, 8), (2, 4)])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_rows_against_a_range(game, to_come, rows):
    cards, against = flushy_rows(game, rows, 2 + max(game.board - to_come, 3)), hr.Range(UNEVEN)
    found = batch.potential(cards[:, :2], board=cards[:, 2:], against=against, game=game)
    assert rows_of(found) == [billings(row[:2], row[2:], against, game) for row in cards.tolist()]


@pytest.mark.parametrize(
    ("hand", "board", "dead", "game"),
    [
        ("6h5h", "3h4cJh", "", HOLDEM),
        ("Ah2c", "KhQh7h7d", "3h 4h", HOLDEM),
        ("9h8h", "KhQh7h2h", "", HOLDEM),
        ("2c2d", "AhKhQh7h3h", "", HOLDEM),
        ("Joker 2c", "Ks7h2h9c", "Joker", HOLDEM.with_wilds(jokers=3)),
    ],
)
def test_rows_against_a_random_hand(hand, board, dead, game):
    found = batch.potential([ids(hand)], board=board, dead=dead, game=game)
    assert rows_of(found) == [billings(ids(hand), ids(board), "random", game, ids(dead))]


def test_they_add_up_to_the_equity():
    cards, weights = flushy_rows(HOLDEM, 300, 5), np.random.default_rng(1).random(1326) ** 4
    spot = {"board": cards[:, 2:], "against": weights}
    strength, positive, negative = batch.potential(cards[:, :2], **spot)
    assert strength * (1 - negative) + (1 - strength) * positive == pytest.approx(batch.equity(cards[:, :2], **spot))


def test_a_potential_with_no_denominator_is_zero():
    found = batch.potential(batch.parse(["Ah2h", "3c2d"]), board="Kh9h4h", against="KK,99,AK:0.3")
    assert (found.strength.tolist(), found.positive[0], found.negative[1]) == ([1, 0], 0, 0)


def test_a_very_light_combo_is_the_whole_of_a_denominator():
    against = hr.Range({"KK": 1, "99": 0.7, "AcKd": 0.3, "AhQh": 1e-20})
    hand, board = ids("6h5h"), ids("Kh8h7h")
    assert rows_of(batch.potential([hand], board=board, against=against)) == [billings(hand, board, against)]


def test_mixed_streets_mask_the_rows_that_have_no_score():
    hands = batch.parse(["AdQc", "AdQc", None, "Ad", "AdQc", "AdQc"], ragged=True)
    boards = batch.parse(["3h4cJh", "3h4cJh2s", "3h4cJh", "3h4cJh", None, "3h4c"], ragged=True)
    found = batch.potential(hands, board=boards, against="JJ+,AK,KQs")
    rows = list(zip(*json.loads(found.to_json()).values(), strict=True))
    against = hr.Range("JJ+,AK,KQs")
    assert rows[:2] == [billings(ids("AdQc"), ids(board), against) for board in ("3h4cJh", "3h4cJh2s")]
    assert rows[2:] == [(None, None, None)] * 4
    assert "6 rows" in found._repr_html_()


def test_it_is_the_same_on_any_threads_and_pickles():
    cards, shown = batch.deal(800, 5, seed=1), []
    found = batch.potential(cards[:, :2], board=cards[:, 2:], threads=1, progress=shown.append)
    assert rows_of(pickle.loads(pickle.dumps(found))) == rows_of(batch.potential(cards[:, :2], board=cards[:, 2:]))
    assert (len(shown) > 2, shown, shown[-1]) == (True, sorted(shown), 1)
    assert batch.potential([], board="3h4cJh").strength.shape == (0,)


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        ([[0, 1]], {"board": None}, "row 0: holdem needs 3 board cards"),
        ([[0, 1]], {"board": "AsKs"}, "row 0: holdem needs 3 board cards"),
        ([[0]], {}, "row 0: holdem deals 2 cards to a player, not 1"),
        ([[0, 1, 2, 3, 4]], {"board": None}, "row 0: holdem deals 2 cards to a player, not 5"),
        ([[0, 1], [2, 51]], {}, "row 1: AS is both on the board"),
        ([[0, 1], [50, 49]], {"against": "AA"}, "row 1: .* leaves the opponent no hand"),
        ([[0, 1]], {"against": "AXs+?"}, "^against: "),
        ([[0, 1]], {"game": "omaha"}, "potential is for two-card games"),
    ],
)
def test_bad_input_is_named(hands, options, message):
    with pytest.raises(hr.PokerError, match=message):
        batch.potential(hands, **{"board": "AsKsQs", **options})
