import json
import pickle
from math import comb, inf

import pytest

import handrank as hr
from handrank.questions import sampled

FLOPS = comb(52, 3)


@pytest.mark.parametrize(
    "question, players, options, expected",
    [
        ("p1: royal flush", 1, {"game": "five-card"}, 4 / comb(52, 5)),
        ("p1: quads on turn", 1, {}, 13 * comb(48, 2) / comb(52, 6)),
        ("p1: any two pair on flop", 1, {}, 123_552 / comb(52, 5)),
        ("p1: two pair on flop", "AsKd", {}, 3 * 3 * 44 / comb(50, 3)),
        ("p1: pair on preflop", 9, {}, 1 / 17),
        ("p1: 8 low+ on third", 1, {"game": "razz"}, comb(8, 3) * 4**3 / FLOPS),
        ("p1: 8 low+ on fifth", 1, {"game": "stud8"}, comb(8, 5) * 4**5 / comb(52, 5)),
        ("p1: [!A] on fourth street", 1, {"game": "stud"}, comb(48, 4) / comb(52, 4)),
        ("p1: pair on third", ["As Kd Qh Ah"], {"game": "stud"}, 0),
        ("p1: pair on third", ["As Kd Ah Qh"], {"game": "stud"}, 1),
        ("p1: four card badugi", 1, {"game": "badugi"}, comb(13, 4) * 24 / comb(52, 4)),
        (
            "p1: [AA]",
            1,
            {"game": hr.GAMES["five-card"].with_wilds(jokers=1)},
            1 - (comb(49, 5) + 4 * comb(49, 4)) / comb(53, 5),
        ),
        ("p1: [Ah]", 1, {"game": hr.GAMES["holdem"].with_wilds(jokers=1)}, 52 / comb(53, 2)),
        ("p1: [AA**] & [*] & ![AAA]", ["As Ah Joker Joker"], {"game": hr.GAMES["omaha"].with_wilds(jokers=2)}, 1),
        ("p1: openender on flop", ["9s8d"], {"board": "7h6c2d"}, 1),
        ("board: paired", 1, {}, 13 * 6 * 48 / FLOPS),
        ("board: ace high & !rainbow on flop", 1, {}, (FLOPS - comb(48, 3) - 4 * (13**3 - 12**3)) / FLOPS),
        ("board: flush+ & !full house & !quads", 1, {"game": "omaha"}, 4 * comb(13, 5) / comb(52, 5)),
        ("board: two pair on turn", 1, {}, comb(13, 2) * 36 / comb(52, 4)),
        ("p1: [AA]", ["random", "AA,KK"], {}, (1 + 6) / 2 / comb(50, 2)),
        ("(p1: [AA] or p1: [KK]) and p2: [AA]", 2, {}, 6 * (1 + 6) / comb(52, 2) / comb(50, 2)),
        ("p1: wins", ["AhKh", "QsQd"], {"board": "Qh7h2c5d3s"}, 0),
        ("p1: flush for the draw & !flush", ["AhKhQhJh"], {"game": "drawmaha", "board": "2s3s4c5c9d"}, 8 / 43),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_counted_by_hand(question, players, options, expected):
    found = hr.chance(question, players, **options)
    assert (found.method, found.error, found.seed, found.chance) == ("exact", 0, None, pytest.approx(expected))
    assert found.one_in == (pytest.approx(1 / expected) if expected else inf)


def test_only_what_is_needed_is_dealt():
    assert hr.chance("p3: set on flop", ["AsAh", "random", "8s8h", "random"]).deals == comb(48, 3)


@pytest.mark.parametrize("outcome", ["wins", "splits", "loses"])
def test_an_outcome_is_exact_wherever_equity_is(outcome):
    own = hr.equity(["AhKh", "15%"]).players[1]
    found = hr.chance(f"p2: {outcome}", ["AhKh", "15%"])
    expected = {"wins": own.win, "splits": own.tie, "loses": 1 - own.win - own.tie}[outcome]
    assert (found.method, found.chance) == ("exact", pytest.approx(expected))
    for hands, board in found.examples:
        share = hr.showdown(hands, board=board).shares[1]
        assert outcome == ("wins" if share == 1 else "splits" if share else "loses")
    assert found.examples


def test_several_draws_are_played():
    """Twenty of 43 cards beat the pat jack. Of the 48 that 7-4-3-2 can draw, twelve make an eight or better."""
    jack = hr.chance("p1: wins", ["Js8d6c4h2s", "7c5d3h2d"], game="2-7-triple-draw", seed=1)
    assert (jack.draws, jack.keep[0], jack.chance) == (3, None, pytest.approx(comb(23, 3) / comb(43, 3), abs=0.001))
    alone = hr.chance("p1: 8 low+", ["7c4d3h2s"], game="2-7", draws=2, keep=["8"], seed=1)
    assert (alone.keep, alone.chance) == (("8",), pytest.approx(1 - comb(36, 2) / comb(48, 2), abs=0.001))
    assert all(hr.Hand(hand, game="2-7").label in ("7_LOW", "8_LOW") for [hand], _ in alone.examples)


def test_a_report_says_which_draws_were_played(run):
    once = run("chance", "p1: 8 low+", "7c4d3h2s", "-g", "2-7").output
    assert all(words in once for words in ("with one draw", "25.00%", "--draws"))
    assert (
        "with three draws" in run("chance", "p1: 8 low+", "7c4d3h2s", "-g", "2-7", "--draws", 3, "--trials", 9).output
    )
    assert "with no draw" in run("chance", "p1: pair", "-g", "2-7-triple-draw").output
    assert "with no draw" in run("chance", "anyone: pair on predraw", "-p", 2, "-g", "badeucey", "--trials", 99).output
    assert "with three draws" in run("chance", "p1: wins", "-p", 2, "-g", "badeucey", "--trials", 99).output


@pytest.mark.parametrize("name", [name for name, game in hr.GAMES.items() if not game.ranks_only])
def test_every_game_agrees_with_equity(name):
    options = {"game": name, "method": "sample", "trials": 20_000, "seed": 1}
    own = hr.equity(["Ah", "random", "random"], **options).players[0]
    assert hr.chance("p1: wins", ["Ah", "random", "random"], **options).chance == pytest.approx(own.win, abs=0.02)
    first = hr.GAMES[name].streets[0].name
    assert hr.chance(f"anyone: ahead on {first}", 2, **options).chance == 1


def test_a_range_that_is_too_wide_to_list():
    found = hr.chance("p1: [AA]", ["A"], game="omaha5", seed=1)
    with_an_ace = comb(52, 5) - comb(48, 5)
    assert abs(found.chance - (1 - 4 * comb(48, 4) / with_an_ace)) < 4 * found.error


@pytest.mark.parametrize("given, expected", [(None, 6 / 1326), ("p1: [22+]", 1 / 13)])
def test_the_error_covers_the_truth(given, expected):
    runs = [hr.chance("p1: [AA]", given=given, method="sample", trials=20_000, seed=seed) for seed in range(200)]
    distances = [abs(run.chance - expected) / run.error for run in runs]
    assert 0.92 <= sum(distance <= 2 for distance in distances) / len(runs) <= 0.99
    assert 0.6 <= sum(distance <= 1 for distance in distances) / len(runs) <= 0.78


def test_sampling_stops_at_the_smaller_of_its_two_errors():
    common, rare = (hr.chance(f"anyone: {word} on flop", 6, seed=1) for word in ("pair", "quads"))
    assert 0.00018 < common.error <= 0.0002
    assert 0.01 < rare.error / rare.chance <= 0.02
    assert 0.002 < hr.chance("anyone: pair", 6, error=0.004, seed=1).error <= 0.004


def test_what_was_never_seen_is_not_called_impossible(run, monkeypatch):
    monkeypatch.setattr(sampled, "USUAL_TRIALS", 90_000)
    found = hr.chance("3 players: quads on flop", 6, seed=1)
    assert (found.chance, found.deals, found.examples) == (0, 90_000, ())
    assert found.error > 0
    printed = " ".join(run("chance", "3 players: quads on flop", "-p", 6).output.split())
    assert "not seen" in printed
    assert "may still be possible, but is likely rarer than 1 in 30,000" in printed
    with pytest.raises(hr.SpotError, match="in 90,000 deals it never happened that exactly 3 players have four"):
        hr.chance("p1: wins", 6, given="3 players: quads on flop", error=0.01)


def test_a_seed_repeats_on_any_number_of_threads(kernel_path):
    question = "anyone: top pair+ on flop & loses"
    one, two = (hr.chance(question, ["15%", "30%", "random"], trials=300_000, seed=5, threads=n) for n in (1, 2))
    assert one == two == pickle.loads(pickle.dumps(one))
    assert one != hr.chance(question, ["15%", "30%", "random"], trials=300_000, seed=6)


def test_the_examples_are_deals_in_which_it_happened():
    found = hr.chance("2+ players: set on flop", 6, dead="As", seed=1)
    assert len(set(found.examples)) == 2
    for hands, board in found.examples:
        assert sum("set" in hr.Hand(hand, board=board, game="holdem").features for hand in hands) >= 2
        assert len({hr.Card("As"), *board, *(card for hand in hands for card in hand)}) == 16


def test_an_example_keeps_the_order_of_stud_cards():
    [(hand,), _] = hr.chance("p1: pair on third", ["2h2cAsKd"], game="stud").examples[0]
    assert hand == hr.parse_cards("2h2cAsKd")


def test_progress_ends_at_one():
    for method in "exact", "sample":
        seen = []
        hr.chance("p1: flush", ["AhKh"], method=method, error=0.001, progress=seen.append)
        assert seen == sorted(seen)
        assert seen[-1] == 1


@pytest.mark.parametrize(
    "question, game, words",
    [
        ("P1: Top-Pair+ on the Flop", "holdem", "player 1 has top pair or better on the flop"),
        ("2+ players: (set, trips) on turn", "holdem", "at least 2 players have a set or trips on the turn"),
        ("2 players: !loses", "holdem", "exactly 2 players do not lose"),
        ("nobody else: [AA]", "holdem", "no opponent of player 1 holds AA"),
        (
            "everyone: !(pair & [AK]) & wins",
            "holdem",
            "every player (does not have a pair on the river or does not hold AK) and wins the whole pot",
        ),
        (
            "p1: wins or p2: pair on preflop and board: low",
            "omaha",
            "player 1 wins the whole pot, or (player 2 has a pair before the flop, and the board is six high or lower "
            "on the flop)",
        ),
        (
            "anyone: ahead on third",
            "stud8",
            "at least one player has the best hand for the high (or shares it) on third street",
        ),
        ("p1: 8 low+", "drawmaha-2-7", "player 1 has an 8 low or better for the Draw on the river"),
        ("p2: 8 low+", "2-7", "player 2 has an 8 low or better"),
    ],
)
def test_the_question_in_plain_words(question, game, words):
    assert hr.chance(question, 2, game=game, method="sample", trials=1).question == words


@pytest.mark.parametrize(
    "question, options, cause",
    [
        ("p3: wins", {}, "needs 3 players, and the table has 2; add players, with players=3"),
        ("3+ players: wins", {}, "needs 3 players"),
        ("p1: wins", {"players": 1}, "needs two or more players; add players, with players=2"),
        ("anyone else: pair", {"players": 1}, "needs 2 players"),
        ("p0: wins", {}, "does not say who; expected p1"),
        ("everyon: wins", {}, "did you mean 'everyone'"),
        ("p1: pair & sett", {}, "'sett', at character 12 .* did you mean 'set'"),
        ("p1: flush drw", {}, "did you mean 'flush draw'"),
        ("p1: flush draw", {}, "cannot apply on the river; write 'flush draw on flop' or 'flush draw on turn'"),
        ("p1: backdoor flush draw on turn", {}, "write 'backdoor flush draw on flop'$"),
        ("p1: straight on fourth", {"game": "stud"}, "write 'straight on fifth', "),
        ("p1: set", {"game": "stud"}, "not a word of seven-card stud"),
        ("p1: set", {"game": hr.GAMES["holdem"].with_wilds("2")}, "not a word of hold'em \\(twos wild\\)"),
        ("p1: set on fifth", {}, "expected preflop, flop, turn or river"),
        ("p1: wins on turn", {}, "use 'ahead'"),
        ("p1: monotone", {}, "'board:' clause"),
        ("p1: pocket pair", {}, "write '\\[22\\+\\]'"),
        ("board: trips on turn", {}, "write 'three of a kind on turn'"),
        ("p1: 8 low+ on preflop", {"game": "omaha8"}, "write '8 low on flop'"),
        ("p1: [15%] on third", {"game": "stud"}, "order"),
        ("p1: pair on predraw & flush", {"game": "five-card", "players": 1}, "but not both"),
        ("board: set", {}, "not the board"),
        ("board: [AA]", {}, "not the board's"),
        ("board: monotone on turn", {}, "write 'monotone on flop'"),
        ("board: pair", {"game": "stud"}, "has no board"),
        ("set on flop", {}, "not the start of a clause"),
        ("p1: set and flush", {}, "within one clause, '&' is and"),
        ("p1: set, p2: set", {}, "joined by 'and' or 'or'"),
        ("p1: set:0.5", {}, "only narrow"),
        ("p1: equity>50%", {}, "only for narrow"),
        ("p1: [AA|K]", {"game": "stud"}, "cannot tell up cards"),
        ("p1: [AAKK] on third", {"game": "stud"}, "is of 4 cards, and a player has 3"),
        ("p1: pair on third", {"game": "stud", "players": ["AAKK"]}, "in no order"),
        ("p1: pair on predraw", {"game": "five-card", "players": ["AsKs"]}, "those kept"),
        ("p1: pair on first draw", {"game": "badacey"}, "not on 'first draw'"),
        ("p1: pair on predraw & wins", {"game": "badacey"}, "but not both"),
        ("p1: wins", {"game": "badacey", "method": "exact"}, "cannot be counted exactly"),
        ("p1: wins", {"draws": 2}, "has no draw"),
        ("(" * 30 + "p1: set" + ")" * 30, {}, "more than 20 brackets"),
        ("p1: set or " * 200 + "p1: set", {}, "at most 2,000 characters"),
        (None, {}, "a question is text"),
        ("p1: wins", {"given": "p1: sett"}, "given: 'sett'"),
        ("p1: wins", {"given": "p1: [AA] & [KK]", "players": 9}, "given: it cannot happen"),
        ("p1: wins", {"players": 0}, "at least 1"),
        ("p1: wins", {"players": True}, "whole number"),
        ("p1: wins", {"players": 10**9}, "enough for 23"),
        ("p1: wins", {"players": ["AA", "AA", "AA"]}, "cannot all be dealt"),
        ("p1: pair", {"players": ["AA", "AA", "AA"], "method": "exact"}, "cannot all be dealt"),
        ("anyone: set", {"players": 6, "method": "exact"}, "sample instead"),
        ("p1: pair", {"game": "high"}, "only ranks hands"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(question, options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.chance(question, **{"players": 2} | options)


def test_the_command_fills_the_table(run, tmp_path):
    (tmp_path / "kings.txt").write_text("KK\n")
    found = json.loads(run("chance", "p3: [AA]", "@kings.txt", "--players", 3, "--json").output)
    assert (found["chance"], found["names"]) == (pytest.approx(6 / 1225), ["kings"])
    assert "kings v 2 random hands" in run("chance", "p3: [AA]", "@kings.txt", "-p", 3, "--svg", "-").output


@pytest.mark.parametrize(
    "args, cause",
    [
        (["p1:", "set", "on", "flop", "88"], "put the question in quotes"),
        (["2+", "players:", "set"], "put the question in quotes"),
        (["88", "p1: set"], "the question comes first"),
        (["p2: set", "88"], "with --players 2"),
        (["p1: set", "88", "99", "-p", 1], "2 players are given"),
        (["p1: set", "--given", "p1: pair", "--given", "p1: flush"], "only once"),
    ],
)
def test_the_command_refuses(run, args, cause):
    assert cause in run("chance", *args, status=2).output
