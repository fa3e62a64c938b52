"""Scores: one call at a time, in batches, and from a cold start."""

import numpy as np
import pkrbot
import poker_equity
from numpy.typing import NDArray
from phevaluator import evaluate_omaha_cards
from processes import fresh
from timing import duration, heading, race, row

import handrank as hr
from handrank import _kernel, batch

NAMES = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
CALLS = 100_000
PEER_RANKINGS = {
    "stud": "high",
    "deuce-to-seven": "deuce_seven",
    "ace-to-five": "low_a5",
    "razz": "low_a5",
    "short-deck": "short_deck",
    "badugi": "badugi",
}


def random_hands(count: int, size: int, lowest_id: int = 0) -> NDArray[np.uint8]:
    decks = np.tile(np.arange(lowest_id, 52, dtype=np.uint8), (count, 1))
    return np.random.default_rng(1).permuted(decks, axis=1, out=decks)[:, :size].copy()


def as_texts(hands: NDArray[np.uint8]) -> list[str]:
    return ["".join(NAMES[card] for card in hand) for hand in hands.tolist()]


def check_same_order(ours: object, theirs: object) -> None:
    _, mine = np.unique(np.asarray(ours), return_inverse=True)
    _, peers = np.unique(np.asarray(theirs), return_inverse=True)
    assert np.array_equal(mine, peers), "the peer orders these hands differently"


def high() -> None:
    heading("Seven-card hands, time for one")
    many = random_hands(10_000_000, 7)
    texts = as_texts(many[:CALLS])
    cards = [list(hr.parse_cards(text)) for text in texts]
    peer_deck = [pkrbot.Card(name) for name in NAMES]
    peer_cards = [[peer_deck[card] for card in hand] for hand in many[:CALLS].tolist()]
    score, evaluate, score_batch = hr.score, pkrbot.evaluate, poker_equity.score_batch
    check_same_order(batch.score(many[:CALLS]), list(map(evaluate, peer_cards)))

    each = (CALLS, CALLS)
    race("`score(cards)`", lambda: [score(hand) for hand in cards],
         "pkrbot", lambda: [evaluate(hand) for hand in peer_cards], each)  # fmt: skip
    race("`score(text)`", lambda: [score(text) for text in texts],
         "poker-equity", lambda: [score_batch("high", [text]) for text in texts], each)  # fmt: skip
    race("`batch.score`, 10 M hands", lambda: batch.score(many, threads=1),
         "`map(pkrbot.evaluate)`", lambda: list(map(evaluate, peer_cards)), (len(many), CALLS))  # fmt: skip
    race("the same on two threads", lambda: batch.score(many, threads=2),
         "one thread", lambda: batch.score(many, threads=1), (len(many), len(many)))  # fmt: skip
    for path in reversed(_kernel.PATHS):
        _kernel.native.choose_path(path)
        race(f"one thread, `{path}` path", lambda: batch.score(many, threads=1),
             "`map(pkrbot.evaluate)`", lambda: list(map(evaluate, peer_cards)), (len(many), CALLS))  # fmt: skip
    _kernel.native.choose_path(_kernel.PATH)


def start_up() -> None:
    heading("Import, and score one hand")
    first_score = "import handrank; handrank.score('AsKdQh7c7d2s3h')"
    peer_cards = "[treys.Card.new(name) for name in 'As Kd Qh 7c 7d 2s 3h'.split()]"
    peer_score = f"import treys; treys.Evaluator().evaluate({peer_cards}, [])"
    runs = [(fresh(first_score), fresh(peer_score)) for _ in range(15)]
    (ours, memory), (peer, _) = map(min, zip(*runs, strict=True))
    row("time", duration(ours), f"treys, {duration(peer)}", f"{ours / peer:.1f}x its time")
    extra = memory - fresh("pass")[1]
    row("memory above bare Python", f"{extra:.1f} MB")

    games = [f"hr.GAMES[{name!r}]" for name in hr.GAMES if name != "high"]
    games += [f"{game}.with_wilds('9J', jokers=8, bug=True)" for game in games]
    _, before = fresh("pass", "import handrank as hr")
    first_use = "g = {}; hr.score(g.deck[:g.hole], board=g.deck[12:12 + g.board], game=g)"
    costs = [fresh(first_use.format(game), "import handrank as hr", runs=2) for game in games]
    seconds, peak = map(max, zip(*costs, strict=True))
    row("the costliest game's look-up tables", f"{duration(seconds)}, {peak - before:.1f} MB")


def games() -> None:
    heading("Other games, time for one hand")
    deals = random_hands(CALLS, 9).tolist()
    split = [(deal[5:], deal[:5]) for deal in deals]
    score = hr.score

    def ours() -> list[int]:
        return [score(hole, board=board, game="omaha") for hole, board in split]

    def peer() -> list[int]:
        return [evaluate_omaha_cards(*deal) for deal in deals]

    assert ours() == [7463 - rank for rank in peer()]
    race("`score`, Omaha", ours, "phevaluator", peer, (CALLS, CALLS))
    for game, kernel in PEER_RANKINGS.items():
        _batch_race(hr.GAMES[game], kernel)


def _batch_race(game: hr.Game, kernel: str) -> None:
    hands = random_hands(1_000_000, game.hole + game.board, game.deck[0].id)
    texts = as_texts(hands[:CALLS])

    def ours() -> NDArray[np.uint16]:
        return batch.score(hands[:, : game.hole], board=hands[:, game.hole :], game=game, threads=1)

    def peer() -> list[int]:
        return poker_equity.score_batch(kernel, texts)

    check_same_order(ours()[:CALLS], -np.array(peer()))
    race(f"`batch.score`, {game}", ours, "poker-equity", peer, (len(hands), CALLS))


BENCHMARKS = [high, start_up, games]
