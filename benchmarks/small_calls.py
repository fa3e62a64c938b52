"""The calls that servers, bots and solvers make all day. Each is timed over many different deals."""

import numba
import numpy as np
import pkrbot
import treys
from pokerfast import equity as pokerfast
from scoring import CALLS, NAMES, as_texts, random_hands
from threadpoolctl import threadpool_limits
from timing import best_times, cost, duration, heading, race, row

import handrank as hr
from handrank import batch

DEALS = 100


def deals(players: int, board: int) -> list[tuple[list[str], str]]:
    cards = random_hands(DEALS, 2 * players + board)
    hands = [as_texts(deal[board:].reshape(players, 2)) for deal in cards]
    return list(zip(hands, as_texts(cards[:, :board]), strict=True))


def small_calls() -> None:
    heading("Small calls")
    for street, size in ("river", 5), ("flop", 3):
        _race_equity(street, deals(2, size))

    tables, evaluate = deals(6, 5), treys.Evaluator().evaluate
    prepared = [(list(map(_for_treys, hands)), _for_treys(board)) for hands, board in tables]

    def winners() -> list[tuple[int, ...]]:
        return [hr.showdown(hands, board=board, game="holdem").winners for hands, board in tables]

    def reports() -> list[str]:
        return [hr.showdown(hands, board=board, game="holdem").to_json() for hands, board in tables]

    def peer() -> list[list[int]]:
        return [[evaluate(hand, board) for hand in hands] for hands, board in prepared]

    assert winners() == [tuple(np.flatnonzero(np.equal(ranks, min(ranks)))) for ranks in peer()]
    race(
        "`showdown(...).winners`, six players", winners, "treys' `evaluate` of six prepared hands", peer, (DEALS, DEALS)
    )
    cost("the same with `to_json()`", reports, "the same", peer, DEALS)

    score, hands = hr.score, random_hands(10_000, 7)
    rows, lists = list(hands), hands.tolist()
    cost("`score` of a NumPy row", lambda: list(map(score, rows)),
         "of a list of ids", lambda: list(map(score, lists)), len(hands))  # fmt: skip


def _race_equity(street: str, tables: list[tuple[list[str], str]]) -> None:
    def ours() -> list[float]:
        return [hr.equity(hands, board=board, threads=1).players[0].equity for hands, board in tables]

    def peer() -> list[float]:
        return [pokerfast.equity(hands, board=board, threads=1)[0] for hands, board in tables]

    assert np.allclose(ours(), peer())
    race(f"`equity` of two known hands on a {street}", ours, "pokerfast", peer, (DEALS, DEALS))


def _for_treys(text: str) -> list[int]:
    return [card.to_treys() for card in hr.parse_cards(text)]


def tight_loops() -> None:
    heading("Tight loops")
    boards = {"a river": "2c3d9hJsTs", "a river of four hearts": "Kh9h4h2h7d", "a turn": "Kh9h4c7h", "a flop": "Kh9h4c"}
    with threadpool_limits(1):
        for name, board in boards.items():
            _race_terminal(name, board)
    prepare = best_times(*(lambda board=board: batch.Terminal(board) for board in boards.values()), seconds=0)
    row("preparing each of those", ", ".join(map(duration, prepare)))

    hands, scorer = random_hands(CALLS, 7), batch.Scorer()
    masks, function = (np.uint64(1) << hands.astype(np.uint64)).sum(axis=1, dtype=np.uint64), scorer.function

    @numba.njit
    def scores(rules: int, masks: np.ndarray) -> np.ndarray:
        found = np.empty(len(masks), np.int32)
        for place, mask in enumerate(masks):
            found[place] = function(rules, mask, 0)
        return found

    deck = [pkrbot.Card(name) for name in NAMES]
    peer_cards = [[deck[card] for card in hand] for hand in hands.tolist()]
    assert np.array_equal(scores(scorer.rules, masks), batch.score(hands))
    race("`Scorer` in a Numba loop, seven cards", lambda: scores(scorer.rules, masks),
         "`map(pkrbot.evaluate)`", lambda: list(map(pkrbot.evaluate, peer_cards)), (CALLS, CALLS))  # fmt: skip


def _race_terminal(name: str, board: str) -> None:
    terminal, reaches = batch.Terminal(board), list(np.random.default_rng(1).random((10, 1326)))
    matrix = np.nan_to_num(2 * batch.matrix(board=board) - 1)
    assert np.allclose(terminal.showdown(reaches[0]), matrix @ reaches[0])

    def ours() -> None:
        for reach in reaches:
            terminal.showdown(reach)

    def peer() -> None:
        for reach in reaches:
            matrix @ reach

    race(f"`Terminal.showdown` on {name}", ours, "a matrix times the vector", peer, (len(reaches), len(reaches)))


BENCHMARKS = [small_calls, tight_loops]
