"""Several draws, against a naive simulation and against counts made by hand."""

import json
import pickle
import random
from itertools import combinations_with_replacement
from math import comb, sqrt

import naive_draws
import pytest
from oracle import RULES, Rules

import handrank as hr
from handrank import batch
from handrank._kernel import native
from handrank.rules import BADUGI, HIGH, Pot, Ranking, Street

PAT_JACK = ["Js8d6c4h2s", "7c5d3h2d"]
ACE_TO_SIX = hr.Game("london", hole=5, pots=[Pot(Ranking("ace-to-six", low=True, ace="low"))])
WITH_A_JOKER = hr.GAMES["ace-to-five"].with_wilds(jokers=1, low_bug=True)
WILDS = {
    "plain": {},
    "joker": {"jokers": 1},
    "bug": {"jokers": 1, "bug": True},
    "wild threes": {"wild": "3"},
}


def equities(players, game, **options):
    return [player.equity for player in hr.equity(players, game=game, seed=1, **options).players]


def assert_near(players, game, expected, **options):
    found = hr.equity(players, game=game, seed=1, trials=60_000, **options).players
    for player, equity in zip(found, expected, strict=True):
        assert player.equity == pytest.approx(equity, abs=4.5 * player.error), (players, options)


@pytest.mark.parametrize("wilds", WILDS)
@pytest.mark.parametrize("name", ["deuce-to-seven", "ace-to-five", "badugi", "badeucey", "badacey", "london"])
def test_small_decks_against_every_way_that_the_cards_can_come(name, wilds):
    """The cards are low and mostly of two suits, so that pairs, straights and flushes are common."""
    more = WILDS[wilds]
    rules = RULES.get(name, Rules(5, 0, ("a-6",)))._replace(**more)
    game = hr.GAMES.get(name, ACE_TO_SIX).with_wilds(rules.wild, rules.jokers, rules.bug)
    chance = random.Random(name + wilds)
    # The cards that each player lacks, the cards in the deck, and the draws. In the last two the deck runs out.
    for lacking, left, draws in ((1, 1), 6, 3), ((2, 0), 6, 3), ((3, 0), 6, 2), ((2, 1), 4, 2), ((1, 0, 1), 3, 3):
        suits = dict(zip("CDHS", [1] * 4 if "bad" in name else [30, 6, 1, 1], strict=True))
        cards = [card for card in rules.deck if card[0] in "A2345678" and card != "Joker"]
        cards.sort(key=lambda card: chance.expovariate(suits[card[1]]))
        cards = ["Joker"] * rules.jokers + cards
        cards = chance.sample(cards[: (used := len(lacking) * rules.hole - sum(lacking) + left)], used)
        given = [[cards.pop() for _ in range(rules.hole - count)] for count in lacking]
        keep = ["".join(chance.choices("5678K", k=draws - 1)) for _ in given]
        dead = [card for card in rules.deck if card not in sum(given, cards)]
        expected = naive_draws.exact_equities(given, cards, keep, rules)
        assert_near(given, game, expected, dead=dead, draws=draws, keep=["/".join(ranks) for ranks in keep])


@pytest.mark.parametrize(
    "game, players, keep",
    [
        ("deuce-to-seven", ["732", "8642,7543", "random"], ["79", "88", "TJ"]),
        ("deuce-to-seven", ["2c", "2d", "2h", "2s", "3c", "random"], ["77"] * 6),
        ("badugi", ["A2:xy", "4h5s6c"], ["77", "9Q"]),
    ],
)
def test_a_whole_deck_against_the_naive_simulation(game, players, keep):
    deals = 2500
    ranges = [[[]] if text == "random" else [[str(card) for card in hand] for hand in hr.Range(text, game=game)]
              for text in players]  # fmt: skip
    expected = naive_draws.sampled_equities(ranges, keep, RULES[game], random.Random(1), deals)
    found = equities(players, game, draws=3, keep=["/".join(ranks) for ranks in keep], trials=100_000)
    for ours, theirs in zip(found, expected, strict=True):
        assert ours == pytest.approx(theirs, abs=4 * sqrt(ours * (1 - ours) / deals))


@pytest.mark.parametrize(
    "players, game, draws, outs, unseen, keep",
    [
        (PAT_JACK, "2-7", 2, 20, 43, "J"),
        (PAT_JACK, "2-7-triple-draw", None, 20, 43, "J"),
        (PAT_JACK, "2-7-double-draw", None, 20, 43, "J"),
        (["Ks8d6c4h", "Ac2d3h"], "badugi", 3, 9, 45, "QK"),  # the king of spades is gone, so either rank will do
        (["Tc7d5h3s2c", "6d5d4h3h"], "2-7", 3, 11, 43, "T"),  # an 8, 9 or ten, as a 2 or 7 is a straight
        (["Ts9d7h3s2d", "8c6c4c2c"], "2-7", 3, 11, 43, "T"),  # a 3, 5, 7, 9 or ten that is no club
        (["6c5d3h2sAc", "Ad2d3d4h"], WITH_A_JOKER, 3, 7, 44, "6"),
    ],
)
def test_a_draw_at_a_pat_hand_keeps_just_its_outs(players, game, draws, outs, unseen, keep):
    result = hr.equity(players, game=game, draws=draws, seed=1, error=0.0005)
    assert result.players[1].keep in list(keep)
    left = json.loads(result.to_json())["draws"]
    assert result.players[1].win == pytest.approx(1 - comb(unseen - outs, left) / comb(unseen, left), abs=0.002)


def test_an_ace_that_may_be_low_completes_a_straight():
    """An ace and two sevens are left. Keeping the ace would make a straight, and throwing it leaves only winners."""
    game = hr.Game("wheel counts", hole=5, pots=[Pot(Ranking("low", low=True))])
    players = ["5c4d3h2s", "AcKdQh9s8c"]
    dead = [card for card in hr.Deck() if card not in hr.parse_cards("".join(players) + "Ad7d7h")]
    assert equities(players, game, dead=dead, draws=2, keep=["A", None], trials=1000) == [1, 0]


def test_the_five_card_low_decides_whichever_pot_it_is():
    swapped = hr.Game("swapped", hole=5, pots=hr.GAMES["badeucey"].pots[::-1], streets=hr.GAMES["badeucey"].streets)
    players, options = ["7c4d2h", "8s5c"], {"keep": "8,9", "trials": 5000}
    assert equities(players, swapped, **options) == pytest.approx(equities(players, "badeucey", **options))


def test_no_suit_is_favoured():
    """Each player keeps one of two new cards of a rank, and it must be neither the lower suit nor the higher."""
    options = {"draws": 3, "keep": "K,K", "trials": 400_000}
    one, other = (equities(players, "badugi", **options)[0] for players in (["Ac", "As"], ["As", "Ac"]))
    assert [one, other] == pytest.approx([0.5, 0.5], abs=0.003)


def test_cards_that_a_range_gives_are_kept_even_if_they_are_any():
    """`*****` is too wide to list. Any five cards that are kept do as well as five that are drawn once."""
    options = {"draws": 3, "keep": "Q,9", "trials": 100_000}
    wide, whole = (equities([hand, "Ks8d6c4h3s"], "2-7", **options)[0] for hand in ("****", "*****"))
    assert whole == pytest.approx(equities(["random", "Ks8d6c4h3s"], "2-7")[0], abs=0.005)
    assert wide < equities(["random", "Ks8d6c4h3s"], "2-7", **options)[0] - 0.02
    beside = [equities([hand, "7c5d3h2d"], "2-7", **options)[0] for hand in ("*****", "random")]
    assert beside[0] < beside[1] - 0.02


@pytest.mark.parametrize("players, slack", [(["7c4d2h", "8s5c3d2s"], 0.002), (["random", "random"], 0.005)])
def test_nobody_gains_by_another_rule(players, slack):
    """Between two random hands the best replies go in a circle, so one player can always gain a little."""
    options = {"game": "2-7", "draws": 3, "seed": 5}
    found = [player.keep for player in hr.equity(players, **options).players]
    for seat in range(2):

        def worth(ranks, seat=seat):
            keep = [ranks if other == seat else own for other, own in enumerate(found)]
            return hr.equity(players, keep=keep, trials=100_000, **options).players[seat].equity

        assert max(worth(ranks) for ranks in combinations_with_replacement("89TJ", 2)) < worth(found[seat]) + slack


def test_a_result_repeats_with_the_ranks_that_it_found():
    options = {"game": "badacey", "seed": 3, "trials": 30_000}
    seen = []
    result = hr.equity(["Ac2d3h", "6s5h", "8c7d4h3s2c"], threads=2, progress=seen.append, **options)
    keep = [player.keep for player in result.players]
    assert (keep[2], result.deals, seen[-1]) == (None, 30_000, 1)
    assert seen == sorted(seen)
    for more in {"keep": keep}, {"threads": 1}:
        assert hr.equity(["Ac2d3h", "6s5h", "8c7d4h3s2c"], **options, **more) == result
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, copy._repr_html_()) == (result, result._repr_html_())


@pytest.mark.parametrize("players", [["732", "random"], ["random"] * 6])
def test_every_path_deals_the_same(kernel_path, players):
    found = equities(players, "badeucey", trials=3000)
    native.choose_path("portable")
    assert equities(players, "badeucey", trials=3000) == found


@pytest.mark.parametrize("keep", [["T", "7/9"], "t, 7 / 9", [10, (7, "9")], ("10/ten", "seven/9")])
def test_the_spellings_of_keep(keep):
    result = hr.equity(["7c4d", "8s5c"], game="2-7", draws=3, keep=keep, trials=10)
    assert [player.keep for player in result.players] == ["T", "7/9"]


def test_whole_hands_are_counted_exactly():
    result = hr.equity(["Js8d6c4h2s", "7c5d4d3h2d,KKQQJ"], game="2-7-triple-draw", method="exact")
    assert (result.method, result.players[0].keep) == ("exact", None)


def test_one_draw_of_a_game_of_three():
    assert equities(PAT_JACK, "2-7-triple-draw", draws=1)[0] == pytest.approx(23 / 43)


HIGH_TRIPLE = hr.Game("high triple", hole=5, pots=[Pot(HIGH)], streets=hr.GAMES["badeucey"].streets)
SPARE_CARD = hr.Game(
    "spare card", hole=5, pots=[Pot(BADUGI)], streets=[Street("deal", hole=5), Street("draw", draw=True)]
)


@pytest.mark.parametrize(
    "options, advice",
    [
        ({"game": "holdem", "draws": 1}, "has no draw"),
        ({"game": "razz", "draws": 2}, "has no draw.*deuce-to-seven"),
        ({"game": "five-card", "draws": 2}, "lowball.*draws=1"),
        ({"game": HIGH_TRIPLE}, "lowball.*draws=1"),
        ({"game": SPARE_CARD, "draws": 2}, "lowball"),
        *(({"draws": draws}, "from 1 to 3") for draws in (0, 4, 2.5, "3", True)),
        ({"game": "2-7-double-draw", "draws": 3}, "draws=2"),
        ({"game": "2-7 single draw", "draws": 3}, "has 1 draw, so 3 cannot be left"),
        ({"game": "crazy pineapple"}, "the third as dead"),
        ({"keep": ["8", "8"]}, "only one draw.*draws=3"),
        ({"game": "holdem", "keep": ["8", "8"]}, "leave it out"),
        *(({"draws": 3, "keep": keep}, "each of the 2 players") for keep in ("8", [], ["8"] * 3)),
        *(({"draws": 3, "keep": keep}, "must list") for keep in (8, {"8", "9"}, b"88")),
        ({"draws": 2, "keep": "8,8/9"}, "player 1: keep has 2 ranks"),
        ({"draws": 3, "keep": "7/8/9,8"}, "player 0: keep has 3 ranks"),
        *(({"draws": 3, "keep": ["8", rank]}, "from 2 to A") for rank in ("x", "", "8/", "8c", 15, 0, 8.5, True)),
        ({"draws": 3, "method": "exact"}, "method='sample'"),
    ],
)
def test_what_makes_no_sense(options, advice):
    with pytest.raises(hr.PokerError, match=advice):
        hr.equity(["7c", "8d"], **{"game": "2-7"} | options)


def test_the_report_states_the_draws_and_the_rules(run):
    shown = run("equity", *PAT_JACK, "random", "-g", "2-7", "--draws", 3, "--keep", "J,8,7/T", "--trials", 99).stdout
    assert "with three draws" in shown
    assert "1 stands pat\nPlayer 2 keeps an 8 or better\nPlayer 3 keeps a 7 or better, then a ten or better" in shown
    assert "--draws" not in shown


@pytest.mark.parametrize("command", ["equity Ks8d6c4h Ac2d3h", "holds Ks8d6c4h"])
def test_a_plain_name_says_that_it_counts_one_draw(run, command):
    shown = run(*command.split(), "-g", "badugi").stdout
    assert "with one draw" in shown
    assert "--draws 3" in shown
    assert "--draws" not in run(*command.split(), "-g", "badugi", "--draws", 1).stdout


@pytest.mark.parametrize("command", ["odds 7c5d3h2d", "compare 7c5d3h2d Js8d6c4h2s"])
def test_what_counts_one_draw_of_three_says_so(run, command):
    assert "one draw, the last of three" in " ".join(run(*command.split(), "-g", "2-7-triple-draw").stdout.split())
    three, one = (run(*command.split(), "-g", game, "--json").stdout for game in ("2-7-triple-draw", "2-7"))
    assert (three, json.loads(three)["draws"]) == (one, 1)


def test_rows_count_the_draws():
    [found] = batch.equity(batch.parse(PAT_JACK[1:]), against=PAT_JACK[0], game="2-7-triple-draw", seed=1)
    assert found == pytest.approx(1 - comb(23, 3) / comb(43, 3), abs=0.02)


def test_spots_in_a_file(run):
    spots = [{"keep": ["J", 8]}, {"draws": 2, "keep": "9,best"}, {"draws": 1, "draw": "one card"}]
    lines = "\n".join(json.dumps({"players": PAT_JACK} | spot) for spot in spots)
    printed = run("equity", "-f", "-", "-g", "2-7", "--draws", 3, "--trials", 200_000, stdin=lines).stdout
    found = [(row["draws"], [each["keep"] for each in row["players"]]) for row in map(json.loads, printed.splitlines())]
    assert found == [(3, ["J", "8"]), (2, ["9", "J"]), (1, [None, None])]
