"""Prints, as JSON, a digest of each kind of result that must be the same to the bit everywhere."""

import hashlib
import json
from collections.abc import Iterator

import numpy as np

import handrank as hr
from handrank import _kernel, batch

SPOTS = [
    ("holdem", ["AhKh", "QQ+,AKs"], "Qh7h2c"),
    ("holdem", ["AA:0.3,KQs:0.7,76s", "TT+,AJs+", "9c9d"], "Ts8s2d3h"),
    ("short-deck", ["AhKh", "random"], "Qh7h6c"),
    ("omaha", ["AhKhQsJs", "9c9d8c7d"], ""),
    ("omaha8", ["Ah2hKs3s", "random"], "4h7c8dQs"),
    ("stud8", ["Ah2h3h4c9d", "KsKdQs7c8c"], ""),
    ("razz", ["Ah2h3h9cKd", "4s5d6sQcJc"], ""),
]


def results() -> Iterator[tuple[str, object]]:
    for name, game in [*hr.GAMES.items(), ("wild", hr.GAMES["five-card"].with_wilds("2", 2))]:
        cards = batch.deal(5003, game.hole + game.board, game=game, seed=1)
        hands, board = np.hsplit(cards, [game.hole]) if game.board else (cards, None)
        yield f"{name}: seeded rows", cards
        yield f"{name}: scores", batch.score(hands, board=board, game=game)
        if not game.ranks_only:
            table = hr.deal(2, game=game, seed=2)
            yield f"{name}: a seeded table", ([str(hand) for hand in table.hands], table.shares, table.reason)
    for number, (game, players, board) in enumerate(SPOTS):
        exact = hr.equity(players, board=board, game=game, method="exact")
        sampled = hr.equity(players, board=board, game=game, method="sample", trials=30_000, seed=3)
        yield f"spot {number}: exact equity", [float(player.equity).hex() for player in exact.players]
        yield f"spot {number}: seeded equity", [float(player.equity).hex() for player in sampled.players]
    to_an_error = hr.equity(["TT+,AQs+", "random", "random"], method="sample", error=0.003, seed=4)
    yield "seeded equity to an error", (to_an_error.deals, [player.equity.hex() for player in to_an_error.players])
    for method in "exact", "sample":
        question = "anyone: (nuts, gutshot) on turn & !wins"
        found = hr.chance(question, ["AA:0.3,KQs", "15%"], board="Jh9h4c", method=method, trials=30_000, seed=7)
        yield f"{method} chance", (found.chance.hex(), found.examples)
    yield "equity of every combo", batch.combo_equity("22+,A2s+", board="Qh7h2c")
    for board in "Qh7h2c9h", "Qh7h2c9h9d":
        terminal, reach = batch.Terminal(board), 1 / np.arange(1, 1327)
        yield f"terminal values on {board}", np.array([terminal.showdown(reach), terminal.fold(reach)])
    yield "seeded equity of rows", batch.equity(batch.deal(8, 2, seed=5), opponents=2, error=0.01, seed=6)


def digest(value: object) -> str:
    if isinstance(value, np.ndarray):
        value = np.nan_to_num(value, nan=-1).tolist()  # the sign of a NaN is up to the CPU
    return hashlib.sha256(repr(value).encode()).hexdigest()


if __name__ == "__main__":
    digests = {name: digest(value) for name, value in results()}
    print(
        json.dumps(
            {"kernel": _kernel.native.__file__, "path": _kernel.PATH, "paths": _kernel.PATHS, "digests": digests}
        )
    )
