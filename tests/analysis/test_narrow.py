import json
import pickle
import random
from collections import defaultdict
from itertools import combinations

import pytest
from naive_features import LADDER, ORDERS, describe

import handrank as hr
from handrank._kernel.combos import Combos
from handrank.features.classify import combos_in, weights_of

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
        ("tpo pair", {}, "'tpo pair'; did you mean .*'top_pair'"),
        ("set, monsters", {}, "'monsters'; the names are straight_flush"),
        ("five of a kind", {}, "unknown filter"),
        ("!!set", {}, "unknown filter '!set'"),
        ("gutshot+", {}, "only after a made hand"),
        ("", {}, "a name is missing"),
        ("set,", {}, "a name is missing"),
        ("set & !", {}, "a name is missing"),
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


def test_sets_of_any_weights():
    combos = Combos.of(4, {15 << place: 1000.0 * place + 0.1 for place in range(40)})
    assert weights_of(combos, [0, 0b101, 1 << 39]) == [0, 2000.1 + 0.1, 39000.1]
    assert dict(combos_in(combos, 0b101).items()) == {15: 0.1, 60: 2000.1}
    with pytest.raises(ValueError, match="bad set"):
        weights_of(combos, [1 << 40])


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
        (["--flop", "sett"], "flop: unknown filter 'sett'"),
        (["set", "--flop", "set"], "give one of them"),
        (["--flop", "set", "--flop", "air"], "only once"),
        (["--hero", "Ah"], "holds 2 cards"),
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
