"""Arrays and files."""

import tempfile
from pathlib import Path

import treys
from processes import fresh
from scoring import as_texts
from timing import heading, race, row

from handrank import batch

PLAYERS = 6
RUN = """
from handrank.cli.main import main
try:
    main()
except SystemExit as end:
    assert not end.code
"""


def arrays() -> None:
    heading("Dealing and settling six-player hold'em, time for one deal")
    deals, peer_deals = 1_000_000, 1000
    evaluator = treys.Evaluator()

    def ours() -> object:
        cards = batch.deal(deals, 5 + 2 * PLAYERS, game="holdem")
        return batch.showdown(cards[:, 5:].reshape(deals, PLAYERS, 2), board=cards[:, :5], game="holdem")

    def peer() -> object:
        winners = []
        for _ in range(peer_deals):
            deck = treys.Deck()
            board = deck.draw(5)
            ranks = [evaluator.evaluate(deck.draw(2), board) for _ in range(PLAYERS)]
            winners.append([player for player, rank in enumerate(ranks) if rank == min(ranks)])
        return winners

    race("`batch.deal` and `batch.showdown`, two cores", ours, "a loop over treys", peer, (deals, peer_deals))


def files() -> None:
    heading("Files, the whole command with its imports")
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.txt"), Path(folder, "out.csv")
        hands = as_texts(batch.deal(1_000_000, 7, seed=1))
        deals = as_texts(batch.deal(1_000_000, 10, seed=1))
        table = [f"{number},table {number % 90},{hand},{number % 200 - 100}" for number, hand in enumerate(hands)]
        for work, header, lines, args in [
            ("`rank --summary`, plain lines", "", hands, ["rank", "--summary"]),
            ("`showdown --summary`, plain lines", "", deals, ["showdown", "--summary", "--players", "2"]),
            ("`rank`, CSV written out again", "id,place,hand,won\n", table, ["rank"]),
        ]:
            text, peaks = "\n".join(lines) + "\n", []
            for millions in 1, 10:
                with source.open("w") as out:
                    out.writelines([header, *[text] * millions])
                command = ["handrank", *args, "--file", str(source), "-o", str(target)]
                seconds, peak = fresh(RUN, f"import sys; sys.argv = {command}")
                peaks.append(peak)
            rate = 10_000_000 / seconds
            found = f"{round(rate, -4):,.0f} rows/s; {peaks[0]:.0f} MB at 1 M rows, {peaks[1]:.0f} MB at 10 M"
            row(work, found)


BENCHMARKS = [arrays, files]
