import json
import pickle
import random
from collections import defaultdict
from itertools import combinations

import pytest
from naive_features import LADDER, ORDERS, describe

import handrank as hr

FLOP = "Kh9h4c"
AWKWARD = [
    "KsKh7d",
    "Ks7h7d2c",
    "KsKh7d7c2s",
    "9s9h9d",
    "9s9h9d9cKs",
    "9s8h7s6h",
    "Ah7h2h",
    "AhKh7h2h",
    "As2h3d",
    "5s6h7d8c9s",
]


def boards(game, count):
    chance = random.Random(game)
    return [(game, " ".join(map(str, chance.sample(hr.GAMES[game].deck, 3 + n % 3)))) for n in range(count)]


@pytest.mark.parametrize(
    "game, board",
    [
        *(("holdem", board) for board in AWKWARD),
        *boards("holdem", 6),
        *boards("short-deck", 9),
        *boards("short-deck-trips", 9),
    ],
)
def test_every_name_equals_its_definition(game, board):
    cards, expected = hr.parse_cards(board), defaultdict(set)
    for hole in combinations([card for card in hr.GAMES[game].deck if card not in cards], 2):
        for name in describe(hole, cards, game):
            expected[name].add(frozenset(hole))
    features = hr.breakdown("random", board=board, game=game).features
    assert dict(features) == {name: len(expected[name]) for name in features}
    labels = [label for label in ORDERS[game].split() if label != "TWO_PAIR"]
    for name in {*expected, *features, *labels, *(f"{name}+" for name in LADDER + labels)}:
        assert set(map(frozenset, hr.narrow("random", name, board=board, game=game))) == expected[name], name


@pytest.mark.parametrize(
    "keep, kept",
    [
        ("top pair top kicker", "AsKs,AdKd,AcKc"),
        ("Middle_Pocket_Pair", "QQ"),
        ("weak pair+ & !second pair+", "88,Ah4h"),
        ("pair plus draw", "Ah4h"),
        ("air", "7s6s:0.5"),
        ("set,gutshot&flush-draw", "4s4h,4s4d,4h4d,QhJh:0.25"),
        (" ! pair+ & ! air ", "QhJh:0.25"),
        ("THREE OF A KIND +", "4s4h,4s4d,4h4d"),
        ("a set or better", "4s4h,4s4d,4h4d"),
        ("!(pair+, air)", "QhJh:0.25"),
        ("(set, underpair) & ![88+] & !!pair", "22"),
        ("[22,76s], set:50%", "22,7s6s:0.5,4s4h:0.5,4s4d:0.5,4h4d:0.5"),
        ("gutshot:0.1, flush draw:0.3, underpair & [88]:0", "QhJh:0.075,Ah4h:0.3"),
        ("(gutshot:0.5, weak pair) & flush draw:0.5", "QhJh:0.0625,Ah4h:0.5"),
        ("pair on preflop & !pair", "4s4h,4s4d,4h4d"),
        ("set:0", ""),
        ("air:1/4", "7s6s:0.125"),
    ],
)
def test_the_language(keep, kept):
    assert hr.narrow("QQ,88,44,22,AKs,Ah4h,QhJh:0.25,7s6s:0.5", keep, board=FLOP) == hr.Range(kept)


@pytest.mark.parametrize("hands", [hr.Range("AA") - hr.Range("AA"), "AA:0", "", "KhKd", "AsAd,Kh9h", hr.Range("AsAh")])
def test_nothing_live_gives_an_empty_range(hands):
    left = hr.narrow(hands, "high card+", board=FLOP, dead="As")
    assert len(left) == 0
    assert pickle.loads(pickle.dumps(left)) == left


def test_one_known_card_stands_for_every_hand_with_it():
    assert hr.narrow("Ks", "set", board=FLOP, dead=None) == hr.Range("KsKd,KsKc")


@pytest.mark.parametrize(
    "keep, options, cause",
    [
        ("tpo pair", {}, "'tpo pair' .* did you mean .*'top pair'"),
        ("set, monsters", {}, "'monsters', at character 6 .* the words are straight flush"),
        ("five of a kind", {}, "not a word"),
        ("wrap", {}, "not a word of hold'em, but of games such as omaha"),
        ("gutshot+", {}, "only after a made hand"),
        ("", {}, "the text is empty"),
        ("set,", {}, "the end of 'set,' is where a word was expected"),
        ("set & !", {}, "a word was expected"),
        ("set or flush", {}, "in a filter, write ','"),
        ("(set, flush", {}, "never closed"),
        ("set)", {}, "no bracket is open"),
        ("[AA", {}, "never closed"),
        ("[]", {}, "holds no range"),
        ("[AA:0.5]", {}, "has weights"),
        ("set, [AAA]", {}, "'AAA', at character 7"),
        ("set:2", {}, "not a number from 0 to 1"),
        ("set:0.5 & [AA]", {}, "a weight goes last"),
        ("set:", {}, "needs a weight"),
        ("!(set:0.5)", {}, "not after a '!'"),
        ("&".join(f"(set,air:0.{prime})" for prime in (2, 3, 7, 11, 13, 17)), {}, "at most 32 different weights"),
        ("(" * 21 + "set" + ")" * 21, {}, "more than 20 brackets"),
        ("set on turn", {}, "has not been dealt; expected preflop or flop"),
        ("flush draw on river", {"board": FLOP + "7s2d"}, "write 'flush draw on flop' or 'flush draw on turn'"),
        ("wins", {}, "only for chance"),
        ("equity>50%", {}, "say whom it is against, with against="),
        ("equity>50", {"against": "KK"}, "such as 0.5, 50% or 1/2"),
        ("equity", {"against": "KK"}, "needs a level"),
        ("set", {"against": "KhKs"}, "against: KH is both"),
        (["set"], {}, "a filter is text"),
        ("set," * 1000, {}, "at most 2,000"),
        ("set", {"board": None}, "needs 3 board cards"),
        ("set", {"board": "2c3c4c5c6c7c"}, "board of 5"),
        ("set", {"dead": "Kh"}, "KH is both"),
        ("set", {"game": "stud"}, "works in holdem"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(keep, options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.narrow("AA", keep, **{"board": FLOP} | options)


def test_the_command_ends_with_the_range(run):
    printed = run("narrow", "QQ+,", "AKs", "top", "pair+", "--board", FLOP).output
    assert hr.Range(printed.splitlines()[-1]) == hr.Range("AA,KsKd,KsKc,KdKc,AsKs,AdKd,AcKc")


def test_street_by_street(run):
    filters = ["--flop", "second pair+", "--turn", "top pair+", "--river", "set"]
    found = json.loads(run("narrow", "QQ+,22", "-b", FLOP + "7s2d", *filters, "--hero", "AsKs", "--json").output)
    counts = [(street["combos"], street["blocked"]) for street in found["streets"]]
    assert counts == [(18, 6), (10, 5), (4, 5), (1, 2)]
    assert found["range"] == "KdKc"
    turn = hr.equity(["AsKs", "AhAd,AhAc,AdAc,KdKc"], board=FLOP + "7s").players[0].equity
    assert [street["equity"] for street in found["streets"][2:]] == [pytest.approx(turn), 0]


def test_a_range_from_a_file_keeps_its_name(run, tmp_path):
    (tmp_path / "button.txt").write_text("QQ+,\nAKs\n")
    found = json.loads(run("narrow", f"@{tmp_path / 'button.txt'}", "overpair", "-b", FLOP, "--json").output)
    assert (found["range"], found["names"]) == ("AA", ["button"])


def test_a_review_may_run_out_of_combos(run):
    found = json.loads(run("narrow", "AA", "set", "-b", FLOP, "--hero", "2c2d", "--json").stdout)
    assert (found["range"], found["streets"][-1]["equity"]) == ("", None)


@pytest.mark.parametrize(
    "args, cause",
    [
        ([], "say what to keep"),
        (["--turn", "set"], "needs 4 board cards"),
        (["--flop", "sett"], "flop: 'sett' is not a word"),
        (["set", "--flop", "set"], "give one of them"),
        (["--flop", "set", "--flop", "air"], "only once"),
        (["--hero", "AhKsQs"], "hero: "),
        (["--hero", "Kh9h,Kh4c"], "hero: the range has no combo that is live"),
        (["--opponent", "KK", "--flop", "sett"], "opponent 2: flop: 'sett'"),
        (["--opponent", "KK", "set"], "give each range's filter after it"),
        (["equity>50%"], "with --against"),
        (["--hero", "AhKh"], "hero: KH is both"),
    ],
)
def test_the_command_refuses(run, args, cause):
    assert cause in run("narrow", "AA", *args, "--board", FLOP, status=2).output


def test_a_range_of_another_game_is_refused_or_read_by_its_size():
    with pytest.raises(hr.SpotError, match="hands of 4 cards, but holdem deals 2"):
        hr.narrow(hr.Range("AAKK", game="omaha"), "overpair", board=FLOP)
    assert not hr.narrow(hr.Range("", game="omaha"), "overpair", board=FLOP)
    two_cards = hr.Range("AK", game="stud")
    assert hr.narrow(two_cards, "top pair", board=FLOP) == hr.Range("AK") - hr.Range("KhA")
    assert hr.breakdown(two_cards, board=FLOP).made["PAIR"] == 12


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_the_text_of_an_empty_result_can_be_narrowed_again(game):
    nothing = hr.narrow("AA", "flush", board=FLOP, game=game)
    assert hr.narrow(str(nothing), "overpair", board=FLOP, game=game) == nothing == hr.Range("")


def test_a_word_is_judged_on_its_street():
    board = FLOP + "7s2h"
    assert hr.narrow("AQs,K2s", "flush draw on flop", board=board) == hr.Range("AhQh")
    assert hr.narrow("AQs,K2s", "(top pair, flush draw) on turn & two pair", board=board) == hr.Range("Ks2s,Kd2d,Kc2c")
    assert hr.narrow("77,99", "(set & underpair on flop) on turn", board=board) == hr.Range("7h7d,7h7c,7d7c")
    assert not hr.narrow("AQs", "flush draw", board=board)


@pytest.mark.parametrize("keep, size", [("equity>50%", 4), ("equity<30% on flop", 3), ("equity>=50%", 4)])
def test_an_equity_is_that_of_each_combo(keep, size):
    board, against = hr.parse_cards(FLOP + "7s"), "KsQd,99:0.5,KcJc"
    live = hr.narrow("88+,KQ,QJs,T8s", "high card+", board=board)
    equities = {hand: hr.equity([hand, against], board=board[:size]).players[0].equity for hand in live}
    test = {">5": lambda own: own > 0.5, "<3": lambda own: own < 0.3, ">=": lambda own: own >= 0.5}[keep[6:8]]
    kept = hr.narrow(live, keep, board=board, against=against)
    assert kept
    assert set(kept) == {hand for hand, own in equities.items() if test(own)}


def test_a_tie_is_neither_above_nor_below_a_half():
    kept = [hr.narrow("AsKs,AhKd", f"equity{sign}50%", board="2c7d9hJs3c", against="AhKh") for sign in ("<", ">", ">=")]
    assert kept == [hr.Range(""), hr.Range(""), hr.Range("AsKs")]


def test_ranges_and_equities_need_no_board():
    assert hr.narrow("JJ+,AK", "equity>50% & ![AA]", against="QsQh") == hr.Range("KK")


def test_weights_on_a_range_that_is_too_wide_to_list():
    kept = hr.narrow("*", "top set, [KK]:0.5", board="Js8s2c", game="omaha")
    weights = [kept.weight(hand) for hand in ("JhJdKsKh", "JhJd4c3c", "KsKh4c3c", "QsQh4c3c")]
    assert weights == [1, 1, 0.5, 0]


def test_a_range_as_the_hero_and_two_opponents(run):
    others = ["--opponent", "QJs,99", "--flop", "gutshot:0.5", "--hero", "AK,44"]
    found = json.loads(run("narrow", "QQ+", "--flop", "top pair+", *others, "-b", FLOP, "--json").output)
    flop = found["streets"][-1]
    assert (flop["combos"], flop["opponents"][0]["combos"], found["hero_range"]) == (9, 2, str(hr.Range("AK,44")))
    assert flop["equity"] == pytest.approx(hr.equity(["AK,44", "KK+", "QJs"], board=FLOP).players[0].equity)


def test_a_review_measures_equity_against_the_hero(run):
    printed = run("narrow", "AA,QQ,99", "--flop", "equity>50%", "--hero", "KsQd", "-b", FLOP, "--json").output
    assert hr.Range(json.loads(printed)["range"]) == hr.Range("AA,9s9d,9s9c,9d9c")
    assert [street["blocked"] for street in json.loads(printed)["streets"]] == [3, None]


def test_ranges_that_cannot_all_be_dealt_have_no_equity(run):
    printed = run(
        "narrow",
        "KK,AA",
        "--flop",
        "set",
        "--opponent",
        "KK,QQ",
        "--flop",
        "set",
        "--hero",
        "2c2d",
        "-b",
        FLOP,
        "--json",
    )
    assert [street["equity"] is None for street in json.loads(printed.output)["streets"]] == [False, True]


def test_the_features_of_one_hand():
    assert hr.Hand("AhQh", board=FLOP).features == {"ace_high", "flush_draw", "nut_flush_draw"}
    assert hr.Hand("KsQs9h3h", board="JsTs2c", game="omaha").features == {"flush_draw", "wrap", "wrap_17"}


def test_a_hand_that_has_no_features():
    assert hr.Hand("AhQh2c3d4d", game="stud").features == hr.Hand("AhAs", game="holdem").features == frozenset()
    with pytest.raises(hr.HandError, match="give the board apart"):
        _ = hr.Hand("AhQh" + FLOP, game="holdem").features
