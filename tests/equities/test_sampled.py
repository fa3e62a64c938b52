from statistics import fmean, stdev

import brute
import pytest
from support import ALL_GAMES

import handrank as hr
from handrank import _kernel
from handrank.equities.reading import read_spot
from handrank.equities.sample import dealers, rounds
from handrank.rules.facts import draw_count

OVERLAPPING = {"players": ["AA,KK:0.3,AKs", "AK,KK", "AA:0.1,KK,QQ,AQs", "Ax:0.5,KQs"], "board": "7h6h2c9d"}


def assert_near(sampled, truth):
    for estimate, player in zip(sampled.players, truth.players, strict=True):
        assert abs(estimate.equity - player.equity) < 4.5 * estimate.error
        assert (estimate.win, estimate.tie) == pytest.approx((player.win, player.tie), abs=2.5 / sampled.deals**0.5)


@pytest.mark.parametrize("name", ALL_GAMES)
def test_sampled_agrees_with_exact(name):
    for seed in range(4):
        spot = brute.small_spot(ALL_GAMES[name][0], seed)
        spot["draws"] = min(draw_count(spot["game"]), 1) or None  # Only one can be counted.
        assert_near(hr.equity(**spot, method="sample", trials=20_000, seed=seed), hr.equity(**spot, method="exact"))


@pytest.mark.parametrize(
    "contested, from_deck", [(0, 0), (0xFFF << 40, 0), (0x3C << 44, 0), (0, 0b1000), (0xF << 48, 0b1000)]
)
def test_every_way_of_dealing_is_unbiased(kernel_path, monkeypatch, contested, from_deck):
    monkeypatch.setattr(dealers, "_ways", lambda spot: [(contested, from_deck)])
    assert_near(hr.equity(**OVERLAPPING, method="sample", trials=60_000, seed=1), hr.equity(**OVERLAPPING))


@pytest.mark.parametrize("spot", [OVERLAPPING, {"players": ["AhKh", "QsQd", "random"], "board": "Qh7h2c"}])
@pytest.mark.unsanitized
def test_the_error_is_honest(spot):
    truth = hr.equity(**spot, method="exact").players
    runs = [hr.equity(**spot, method="sample", trials=2000, seed=seed).players for seed in range(400)]
    for seat, player in enumerate(truth):
        within = sum(abs(run[seat].equity - player.equity) <= 2 * run[seat].error for run in runs)
        assert 0.92 <= within / len(runs) <= 0.985


def with_strata(spot, dealer, deals):
    kernel, _ = _kernel.native.make_dealer(spot.kernel, 0, 0, (None,) * len(spot.seats), True)
    return dealer._replace(kernel=kernel, by_strata=True)


@pytest.mark.parametrize(
    "spot, error, boards_each, by_strata",
    [
        ({"players": ["AK,KK:0.3", "AQ,QQ", "KQ"], "board": "7h6h2c"}, 0.0011, 3, False),
        (OVERLAPPING, 0.0011, 3, True),
        ({"players": ["AA,72o:0.3", "KK,AK:0.5,72s"]}, 0.001, 3, True),
        ({"players": ["QQ+,AK", "15%:0.4,88+", "TT+,AJs+,KQs,AQo+"]}, 0.0008, 9, True),  # The widest is not listed.
        ({"players": ["AhKh", "random"]}, 0.0008, 9, False),
        ({"players": ["AsAd", "22,33:0.2"], "board": "AhKc7d"}, 0.00006, 30, True),  # more boards than a deck has
        ({"players": ["Ah", "QQ"], "board": "Kh7h2c9d", "dead": "3c", "boards": 2}, 0.0011, 3, False),
    ],
)
@pytest.mark.unsanitized
def test_the_error_is_honest_when_hands_have_several_boards(monkeypatch, spot, error, boards_each, by_strata):
    monkeypatch.setattr(rounds, "best_boards_each", lambda spot, dealer: boards_each)
    monkeypatch.setattr(rounds, "dealer_for_blocks", with_strata if by_strata else lambda spot, dealer, deals: dealer)
    truth = hr.equity(**spot, method="exact").players
    runs = [hr.equity(**spot, method="sample", error=error, seed=seed, threads=1) for seed in range(200)]
    assert min(run.deals for run in runs) > 100_000  # enough for several boards each
    for seat, player in enumerate(truth):
        misses = [(run.players[seat].equity - player.equity) / run.players[seat].error for run in runs]
        assert abs(fmean(misses)) < 3.5 / len(runs) ** 0.5
        assert 0.83 < stdev(misses) < 1.17


@pytest.mark.parametrize(
    "spot",
    [
        {
            "players": ["AA,KK:0.1", "AA,KK:0.1,QQ:0.01", "random:0.00002,AA"],
            "board": "7h6h2c",
        },  # Little fits the rest.
        {"players": ["AsAhKsKh", "QQJT"], "board": "9s8h2c", "game": "omaha8"},
    ],
)
def test_strata_deal_fairly_and_the_same_on_each_cpu_path(kernel_path, monkeypatch, spot):
    monkeypatch.setattr(rounds, "dealer_for_blocks", with_strata)
    sampled = hr.equity(**spot, method="sample", error=0.0008, seed=1)
    assert_near(sampled, hr.equity(**spot, method="exact"))
    _kernel.native.choose_path("portable")
    assert hr.equity(**spot, method="sample", error=0.0008, seed=1, threads=1) == sampled


@pytest.mark.parametrize(
    "players, error",
    [(["33,AA:0.0001", "KsKd"], 1e-5), (["33,AA:0.00003", "KsKd", "QhJh"], 3e-4)],
    ids=["it decides the pot", "the others contest the pot"],
)
@pytest.mark.unsanitized
def test_the_error_is_honest_when_a_player_wins_only_with_a_rare_hand(monkeypatch, players, error):
    monkeypatch.setattr(rounds, "best_boards_each", lambda spot, dealer: 12)
    spot = {"players": players, "board": "AhKc7d2s"}
    truth = hr.equity(**spot, method="exact").players[0].equity
    runs = [hr.equity(**spot, method="sample", error=error, seed=seed, threads=1).players[0] for seed in range(100)]
    assert sum(abs(player.equity - truth) <= 2 * player.error for player in runs) >= 0.92 * len(runs)
    assert all(abs(player.equity - truth) < 4 * player.error for player in runs)


@pytest.mark.parametrize("trials", [300, 1000, 3000, 6000, 20_000])
def test_the_error_of_a_rare_outcome_is_honest(trials):
    truth = 1 / 990  # only the last two deuces win
    spot = {"players": ["AsAd", "2c2d"], "board": "AhKc7d", "method": "sample", "trials": trials}
    runs = [hr.equity(**spot, seed=seed).players[1] for seed in range(300)]
    assert sum(abs(player.equity - truth) <= 2 * player.error for player in runs) >= 0.93 * len(runs)


@pytest.mark.parametrize(
    "players",
    [["QQ+,AK"] * 6, ["TT+,AK"] * 9, ["10%"] * 9, ["90%"] * 20, ["random"] * 23, ["AA,KK:1e-9"] * 3],
    ids=lambda players: f"{len(players)} of {players[0]}",
)
def test_players_with_one_range_have_one_equity(players):
    for player in hr.equity(players, method="sample", trials=5000, seed=1).players:
        assert abs(player.equity - 1 / len(players)) < 4.5 * player.error


def test_chunks_that_run_out_of_attempts_are_made_up_for(monkeypatch):
    monkeypatch.setattr(dealers.Dealer, "attempts_in", lambda self, work: 256)
    result = hr.equity(**OVERLAPPING, method="sample", trials=5000, seed=1)
    assert result.deals == 5000
    assert_near(result, hr.equity(**OVERLAPPING))


def test_ranges_that_fit_too_rarely_are_refused_as_that():
    with pytest.raises(hr.SpotError, match="fit together too rarely to sample"):
        hr.equity(["22+"] * 20)


def test_a_seed_repeats_on_any_number_of_threads():
    players = ["AhKh", "22+,A2s+", "random"]
    first = hr.equity(players, method="sample", error=5e-4, threads=1)
    assert hr.equity(players, method="sample", error=5e-4, threads=3, seed=first.seed) == first
    assert hr.equity(players, method="sample", error=5e-4, seed=first.seed + 1).players != first.players
    assert 4e-4 < max(player.error for player in first.players) <= 5e-4


@pytest.mark.parametrize("spot", [OVERLAPPING, {"players": ["AhKh", "90%", "random"]}])
def test_a_seed_repeats_on_each_cpu_path(kernel_path, spot):
    on_this_path = hr.equity(**spot, method="sample", trials=5000, seed=1)
    _kernel.native.choose_path("portable")
    assert hr.equity(**spot, method="sample", trials=5000, seed=1) == on_this_path


def test_sampling_stops_at_whichever_limit_comes_first():
    players = ["AhKh", "random"]
    assert hr.equity(players, method="sample", trials=12_345, error=1e-9).deals == 12_345
    assert hr.equity(players, method="sample", trials=10**9, error=0.01).deals < 10**5
    assert hr.equity(players, method="sample", trials=1).deals == 1


def test_no_spread_is_not_taken_for_certainty():
    result = hr.equity(["AhKh", "random"], board="QhJhTh", method="sample", trials=1000)
    assert (result.players[0].equity, result.players[0].error) == (1, pytest.approx(0.002))


def test_auto_goes_by_the_work():
    assert hr.equity(["QQ+,AK", "20%"]).method == "exact"
    result = hr.equity(["random"] * 4)
    assert result.method == "sample"
    assert 0.00015 < max(player.error for player in result.players) <= 0.0002


def test_a_full_range_is_dealt_as_unknown_cards():
    assert read_spot([hr.Range("100%"), "AA"], (), (), "holdem").seats[0].missing == 2
