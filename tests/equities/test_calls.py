"""What `equity` accepts and refuses, and how it behaves while it runs."""

import pickle
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import handrank as hr

RIVER = "2c7d9c3d4s"


@pytest.mark.parametrize(
    "player, deals",
    [("AsKs", 1), ("As Ks", 1), (["As", "Ks"], 1), ("AsKs,AhKh", 2), ("AKs", 4), (hr.Range("AK"), 16), ("As", 44),
     ("Random", 990), ([], 990), (hr.Hand("As Ks", board=RIVER, game="holdem"), 1)],
)  # fmt: skip
def test_kinds_of_player(player, deals):
    assert hr.equity([player, "QdQc"], board=RIVER).deals == deals


@pytest.mark.parametrize("method", ["exact", "sample"])
@pytest.mark.parametrize(
    "players, options, message",
    [
        (["AhKh", "AhQd"], {}, "players 0 and 1: AH is in both hands"),
        (["AhKh", "QQ"], {"dead": "Kh"}, "player 0: KH is both among the dead cards"),
        (["AA", ""], {}, "player 1: '' is empty"),
        (["AA", "KK:0"], {}, "player 1: the range is empty"),
        (["KK", "AA"], {"board": "AsAhAd"}, "player 1: the range has no combo left"),
        (
            ["AsKs,AhKh", "AhKh,AdKd", "AA"],
            {"board": "As2c3c", "dead": "Ac"},
            "player [12]: the range has no combo left",
        ),
        (["AA"] * 3, {}, "players 0, 1 and 2: these ranges cannot all be dealt"),
        (["Ax"] * 5, {}, "players 0, 1, 2, 3 and 4: these ranges cannot all be dealt"),
        (["TT+"] * 11, {}, "cannot all be dealt"),
        (["Ax,Kx,Qx,Jx,Tx"] * 21, {}, "cannot all be dealt"),
        (["AsAhKsKh", hr.Range("QQ+")], {"game": "omaha"}, "player 1: the range is of hands of 2 cards"),
        (["AsAhKsK?", "random"], {"game": "omaha"}, "player 0: 'K.' .* is not a card"),
        (["As Ah Ks", "random"], {}, "player 0: holdem deals 2 cards to a player, not 3"),
        (["AA", "KK:-1"], {}, "player 1: cannot read 'KK:-1'"),
        (["AA", "22"], {"game": "short-deck"}, "player 1: no combo"),
        (["random"] * 24, {}, "enough for 23"),
        (["AA"], {}, "2 or more players"),
        ("AA KK", {}, "one hand for each player"),
        (["AA", "KK"], {"board": "2c3c4c5c6c7c"}, "a board of 5 cards"),
        (["AA", "KK"], {"game": "high"}, "only ranks"),
        (["AA", "KK"], {"trials": 0}, "trials"),
        (["AA", "KK"], {"trials": 2**64}, "trials"),
        (["AA", "KK"], {"error": float("nan")}, "error"),
        (["AA", "KK"], {"threads": 0}, "threads"),
    ],
)
def test_refusals(players, options, message, method):
    with pytest.raises(hr.PokerError, match=message):
        hr.equity(players, method=method, **options)


def test_a_job_of_hours_is_refused_with_its_size():
    with pytest.raises(hr.SpotError, match=r"[0-9,]{20,} deals.*method='sample'"):
        hr.equity(["random"] * 6, method="exact")


def test_combos_outside_a_short_deck_are_left_out_with_a_warning():
    with pytest.warns(hr.RangeWarning, match="24 combos"):
        assert hr.equity(["22+", "AhKh"], game="short-deck") == hr.equity(["66+", "AhKh"], game="short-deck")


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("options", [{"method": "exact"}, {"method": "sample", "error": 5e-4}])
def test_progress_rises_to_one(options, threads):
    seen = []
    hr.equity(["10%", "10%"], dead="2c", progress=seen.append, threads=threads, **options)
    assert len(seen) > 2
    assert seen == sorted(seen)
    assert seen[0] >= 0
    assert seen[-1] == 1


@pytest.mark.parametrize("options", [{"method": "exact"}, {"method": "sample", "trials": 10**14}])
def test_ctrl_c_stops_the_run_and_its_threads(options, request):
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores the signal
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        hr.equity(["random"] * 3, threads=3, progress=lambda _: signal.raise_signal(signal.SIGINT), **options)
    assert threading.active_count() == before


def test_calls_from_many_threads():
    spots = [["AhKh", f"{size}%"] for size in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hr.equity, spots)) == list(map(hr.equity, spots))


def test_a_result_is_a_frozen_value():
    result = hr.equity(["AhKh", "QQ"])
    assert pickle.loads(pickle.dumps(result)) == result
    assert [player.hand for player in result.players] == ["AhKh", "QQ"]
    with pytest.raises(AttributeError):
        result.players[0].equity = 1


@pytest.mark.parametrize("text", ["AhKhQh", "AhKhQsQd", "Ah Kh Qs Qd", "Ah5h-Ah2s", "AhKh,Qs"])
@pytest.mark.parametrize("caught", [hr.RangeError, hr.HandError])
def test_too_many_cards_are_neither_a_hand_nor_a_range(text, caught):
    with pytest.raises(caught, match="player 0: holdem deals 2 cards"):
        hr.equity([text, "random"])


def test_a_draw_player_is_not_sent_to_omaha():
    with pytest.raises(hr.HandError, match=r"not 6 \(no room for 8C\)$"):
        hr.equity(["7d5c3h2s9c8c", "random"], game="2-7")
