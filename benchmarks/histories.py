"""Reading hand histories."""

import io
import random
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

from pokerkit import HandHistory
from processes import fresh
from timing import heading, race, row

import handrank as hr

NAMES = "North", "East", "South", "West", "Hero", "Sixth seat", "Seventh", "Eighth", "Ninth"
BOARD_STREETS = {"FLOP": 3, "TURN": 4, "RIVER": 5}


def _hand(number: int, players: int, ante: int) -> Iterator[str]:
    """A hand of hold'em on PokerStars. Two players see a flop, and a fold or a showdown ends it on a random street."""
    chance = random.Random(number)
    deck = [card.short for card in chance.sample(hr.GAMES["holdem"].deck, 9)]
    small, big, *others = names = chance.sample(NAMES, players)
    holes, board = {big: " ".join(deck[:2]), others[-1]: " ".join(deck[2:4])}, deck[4:]
    raiser, ends_on = others[-1], chance.choice([*BOARD_STREETS, "SHOW DOWN"])
    yield f"PokerStars Hand #{number}:  Hold'em No Limit ($1/$2 USD) - 2024/03/01 20:12:00 ET"
    yield f"Table 'Vela' {players}-max Seat #{players} is the button"
    yield from (f"Seat {seat}: {name} ($200 in chips) " for seat, name in enumerate(names, 1))
    yield from (f"{name}: posts the ante ${ante}" for name in names if ante)
    yield from (f"{small}: posts small blind $1", f"{big}: posts big blind $2", "*** HOLE CARDS ***")
    yield f"Dealt to {raiser} [{holes[raiser]}]"
    yield from (f"{name}: folds " for name in others[:-1])
    yield from (f"{raiser}: raises $4 to $6", f"{small}: folds ", f"{big}: calls $4")
    pot, winner, dealt = 13 + players * ante, raiser, 0
    for street, size in BOARD_STREETS.items():
        parts = filter(None, (board[:dealt], board[dealt:size]))
        yield f"*** {street} *** " + " ".join(f"[{' '.join(part)}]" for part in parts)
        yield from (f"{big}: checks ", f"{raiser}: bets $8")
        dealt = size
        if street == ends_on:
            yield from (f"{big}: folds ", f"Uncalled bet ($8) returned to {raiser}")
            break
        yield f"{big}: calls $8"
        pot += 16
    else:
        winner = max(holes, key=lambda name: hr.score(f"{holes[name]} {' '.join(board)}"))
        yield from ("*** SHOW DOWN ***", *(f"{name}: shows [{cards}] (a hand)" for name, cards in holes.items()))
    yield from (f"{winner} collected ${pot} from pot", "*** SUMMARY ***", f"Total pot ${pot} | Rake $0 ")
    yield f"Board [{' '.join(board[:dealt])}]"
    for seat, name in enumerate(names, 1):
        ending = f"collected (${pot})" if name == winner else f"folded on the {ends_on.title()}"
        if name in holes and ends_on == "SHOW DOWN":
            ending = f"showed [{holes[name]}] and " + (f"won (${pot})" if name == winner else "lost")
        yield f"Seat {seat}: {name} " + (ending if name in holes else "folded before Flop (didn't bet)")


def _text(hands: int, players: int = 6, ante: int = 0) -> str:
    return "".join("\n".join(_hand(number, players, ante)) + "\n\n\n\n" for number in range(1, hands + 1))


def _race(work: str, players: int, ante: int) -> None:
    ours, theirs = _text(1000, players, ante).encode(), _text(20, players, ante)
    assert len(list(HandHistory.from_pokerstars(theirs, error_status=True))) == 20
    race(
        work,
        lambda: sum(1 for _ in hr.read_histories(io.BytesIO(ours))),
        "PokerKit's `from_pokerstars`",
        lambda: list(HandHistory.from_pokerstars(theirs)),
        (1000, 20),
    )


def reading_histories() -> None:
    heading("Reading PokerStars' text, time for one hand")
    with warnings.catch_warnings(action="ignore"):  # PokerKit warns of a field of its own
        _race("six players", players=6, ante=0)
        _race("nine players, with antes", players=9, ante=1)
    with tempfile.TemporaryDirectory() as folder:
        path, peaks = Path(folder, "hands.txt"), []
        for hands in 10_000, 100_000:
            path.write_text(_text(hands))
            code = f"assert sum(1 for _ in hr.read_histories({str(path)!r})) == {hands}"
            peaks.append(fresh(code, "import handrank as hr")[1])
        row("peak memory", f"{peaks[0]:.1f} MB at 10,000 hands, {peaks[1]:.1f} MB at 100,000")


BENCHMARKS = [reading_histories]
