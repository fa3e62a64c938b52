"""`flops` on given flops and in Omaha, held to a plain list of every deal and to `equity`."""

import pickle
from itertools import combinations

import numpy as np
import pytest

import handrank as hr
from handrank.analysis import flop_rows, flop_sums
from handrank.equities.reading import read_spot
from handrank.features.textures import canonical_flops

pytestmark = pytest.mark.filterwarnings("ignore::handrank.RangeWarning")

OWN = {"4c9hKh": 2.5, "As7s6d": 1, "8d8c2h": 0.5}
RANGES = {
    "holdem": ("AK:0.5,87s,99", "AA,KQs:0.25,76s"),
    "omaha": ("AAKsQs@50,9h8h7d6d", "KKJdTd,AhQhJcTc@25"),
    "omaha8": ("AA2s3s@50,9h8h7d6d", "KK2d3d,Ah2hJcTc@25"),
    "omaha6": ("AAKsQs2c3c", "KKJdTd5c5h,AhQhJcTc4d4h@25"),
}
FEW_LEFT = [card for card in hr.Deck() if card.rank < 10]


def deals_on(flop, first, second, dead=()):
    """Each two hands that can be held with the flop, and their weight."""
    gone = {*flop, *dead}
    return [
        (one, other, first.weight(one) * second.weight(other))
        for one in first
        for other in second
        if not gone & {*one, *other} and not {*one} & {*other}
    ]


@pytest.mark.parametrize("game", RANGES)
def test_given_flops_count_by_their_weights_and_their_chances(game):
    first, second = (hr.Range(text, game=game) for text in RANGES[game])
    found = hr.flops(first, against=second, game=game, only=OWN)
    assert ([row.name for row in found.flops], found.method, found.error) == (list(OWN), "exact", 0)
    deals = {flop: deals_on(hr.parse_cards(flop), first, second) for flop in OWN}
    weights = [OWN[flop] * sum(weight for *_, weight in deals[flop]) for flop in OWN]
    equities = [hr.equity([first, second], board=flop, game=game).players[0].equity for flop in OWN]
    assert [row.chance for row in found.flops] == pytest.approx([weight / sum(weights) for weight in weights])
    assert [row.equity for row in found.flops] == pytest.approx(equities)
    assert found.equity == pytest.approx(np.average(equities, weights=weights))
    for row in found.flops:
        for player, made in enumerate([row.made, row.against_made]):
            labels = [hr.Hand(deal[player], board=row.cards, game=game).label for deal in deals[row.name]]
            each = [weight for *_, weight in deals[row.name]]
            assert made == pytest.approx({key: np.average(np.equal(labels, key), weights=each) for key in made})


def test_work_that_is_cut_into_pieces_adds_up(monkeypatch):
    def study():
        return hr.flops(RANGES["omaha"][0], against=RANGES["omaha"][1], game="omaha", only=OWN)

    whole = study()
    monkeypatch.setattr(flop_sums, "_PIECE", 50)
    for one, other in zip(whole.flops, study().flops, strict=True):
        assert (one.chance, one.equity) == pytest.approx((other.chance, other.equity))
        assert one.against_features == pytest.approx(dict(other.against_features))


@pytest.mark.parametrize("game, players", [("holdem", ["AsKs", "QQ"]), ("omaha", ["AAKsQs", "JJTT"])])
def test_every_flop_equals_the_list_of_them_all(game, players):
    spot = {"against": players[1], "game": game, "dead": FEW_LEFT}
    live = [card for card in hr.Deck() if card not in FEW_LEFT]
    every, listed = hr.flops(players[0], **spot), hr.flops(players[0], only=list(combinations(live, 3)), **spot)
    assert every.equity == pytest.approx(hr.equity(players, game=game, dead=FEW_LEFT).players[0].equity)
    for name, group in every.textures.items():
        other = listed.textures[name]
        assert (group.chance, group.equity) == pytest.approx((other.chance, other.equity))
        assert group.features == pytest.approx(dict(other.features))
        assert group.against_features == pytest.approx(dict(other.against_features))
    # The spread keeps a flop of spades apart from the same flop in hearts.
    for level in 0.1, 0.3, 0.6, 0.9:
        above = sum(row.chance for row in listed.flops if row.chance and row.equity > level + 1e-9)
        assert every.share_above(level) == pytest.approx(above)


@pytest.mark.parametrize("game, only", [("omaha8", OWN), ("holdem", None)])
def test_a_sample_has_honest_errors(game, only):
    first, second = RANGES[game] if only else ("AK:0.5,QJs", "AA,KsQs,TT")
    spot = {"against": second, "game": game, "only": only, "dead": () if only else FEW_LEFT}
    exact, of_all, of_rows, hits = hr.flops(first, **spot), [], [], []
    rows = {row.name: row for row in exact.flops}
    for seed in range(40 if only else 20):
        found = hr.flops(first, **spot, method="sample", trials=10_000 if only else 100_000, seed=seed)
        of_all.append((found.equity - exact.equity) / found.error)
        of_rows += [(row.equity - rows[row.name].equity) / row.error for row in found.flops]
        hits.append([*found.features.values(), *found.against_features.values(), found.flops[1].chance])
    assert 0.65 < np.sqrt(np.mean(np.square(of_all))) < 1.35
    assert 0.75 < np.sqrt(np.mean(np.square(of_rows))) < 1.2
    truth = [*exact.features.values(), *exact.against_features.values(), exact.flops[1].chance]
    assert np.mean(hits, axis=0) == pytest.approx(truth, abs=0.004)


@pytest.mark.parametrize("game, players", [("omaha", ["AsAh", "25%"]), ("big-o", ["xxyy", "random"])])
def test_wide_omaha_ranges_are_sampled(game, players):
    flop = "Js9s2c"
    spot = {"against": players[1], "game": game, "only": [flop], "method": "sample", "error": 0.002, "seed": 5}
    found = hr.flops(players[0], **spot)
    truth = hr.equity(players, game=game, board=flop, method="sample", error=0.001, seed=1).players[0].equity
    assert 0.0015 < found.error <= 0.002
    assert found.equity == pytest.approx(truth, abs=0.008)
    again = pickle.loads(pickle.dumps(hr.flops(players[0], **spot, threads=1)))
    assert (again, again.seed) == (found, 5)


def test_a_range_alone():
    found, flop = hr.flops("AA", game="omaha", only="Js9s2c"), hr.breakdown("AA", board="Js9s2c", game="omaha")
    assert found.features == pytest.approx({name: count / flop.combos for name, count in flop.features.items()})
    assert (found.equity, found.against_made, found.spread, found.error) == (None, None, (), 0)
    sampled = hr.flops("AA", game="omaha", only="Js9s2c", method="sample", trials=40_000, seed=1)
    assert sampled.error == pytest.approx(0.5 / 200, rel=0.02)
    assert sampled.features == pytest.approx(dict(found.features), abs=4 * sampled.error)
    with pytest.raises(hr.SpotError, match="opponent"):
        found.share_above(0.5)


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_a_flop_that_cannot_come_keeps_its_row(method):
    only = {"AsAhAd": 1, "2c3c4c": 1, "7s6s5d": 1, "Kh9h4d": 0}
    found = hr.flops("AA", against="KK", dead="2c", only=only, method=method, trials=1000, seed=1)
    assert [(row.chance, row.equity is None) for row in found.flops] == [(0, True), (0, True), (1, False), (0, False)]
    with pytest.raises(hr.SpotError, match="none of the flops"):
        hr.flops("AA", against="KK", only=["AsAhAd"], method=method, trials=1000)


@pytest.mark.parametrize(
    "only, cause",
    [
        ([], "one or more"),
        (7, "a list of flops"),
        (["Kh9h"], "item 0: a flop is three cards"),
        (["Kh", "9h", "4c"], "three cards"),
        (["KhKh4c"], "twice"),
        (["Kh9h4c", "4c9hKh"], "repeats item 0"),
        (["Kh9h Joker"], "not in the holdem deck"),
        ({"Kh9h4c": 0}, "above 0"),
        *(({"Kh9h4c": weight}, "from 0 up") for weight in (-1, "2", None, float("nan"), float("inf"), 10**400)),
    ],
)
def test_bad_flops(only, cause):
    with pytest.raises(hr.PokerError, match=f"only: .*{cause}"):
        hr.flops("AA", only=only)


def test_too_much_work_is_refused():
    with pytest.raises(hr.SpotError, match="method='sample'"):
        hr.flops("AA", against="25%", game="omaha", method="exact")
    with pytest.raises(hr.SpotError, match="larger error"):
        hr.flops("AA", against="25%", game="omaha", only=["Kh9h4c"], method="sample", error=1e-300)


@pytest.mark.parametrize(
    "text, classes",
    [("AA", [0, 0, 0, 0]), ("As", [0, 0, 0, 3]), ("Ac,Ah", [0, 1, 0, 1]), ("As@50,Ah", [0, 0, 2, 3])],
)
def test_a_range_too_wide_to_list_pools_the_suits_that_do_not_matter(text, classes):
    spot = read_spot([hr.Range(text, game="omaha6"), "random"], (), (), "omaha6", may_sample=True)
    assert spot.unlisted[0]
    assert flop_rows.canonical_in(spot) == canonical_flops(bytes(classes))


def test_known_cards_still_keep_suits_apart_beside_a_wide_range():
    spot = read_spot(["AA", "random"], (), "2s", "omaha6", may_sample=True)
    assert flop_rows.canonical_in(spot) == canonical_flops(bytes([0, 0, 0, 3]))


def test_the_curve_of_wide_aces_is_that_of_the_rows():
    found = hr.flops("AA", against="random", game="omaha6", trials=1, seed=1)
    assert [equity for equity, _ in found.spread] == pytest.approx(sorted(row.equity for row in found.flops)[::-1])


def test_the_error_of_a_flop_is_how_far_the_flops_are_off():
    exact = {row.name: row.equity for row in hr.flops("AA", against="KK").flops}
    found = hr.flops("AA", against="KK", method="sample", trials=1, seed=1)
    off = sum(row.chance * (row.equity - exact[row.name]) ** 2 for row in found.flops) ** 0.5
    assert found.flop_error == pytest.approx(off, rel=0.1)


def test_flops_that_were_saved_with_no_spread_say_so():
    found = hr.flops("88", against="AKo", only=["Kh9h4c"])
    del vars(found)["spread"]
    with pytest.raises(hr.SpotError, match="call flops again"):
        pickle.loads(pickle.dumps(found)).share_above(0.5)


def test_own_flops_may_be_pairs_but_not_text_with_a_weight():
    for pairs in OWN.items(), [list(pair) for pair in OWN.items()]:
        assert [(row.name, row.weight) for row in hr.flops("AA", only=pairs).flops] == list(OWN.items())
    for only in ["Kh9h4c:2.5"], "Kh9h4c:2.5", ["Kh9h4c 2.5"]:
        with pytest.raises(hr.ArgumentError, match="give a mapping"):
            hr.flops("AA", only=only)
