"""The picture of a range: its 13 by 13 chart, or what it is made of."""

from collections.abc import Mapping
from math import comb, fsum

from handrank._kernel.masks import CardSet, cards_in, deck_mask, mask_of
from handrank.cards.card import JOKER
from handrank.cards.faces import rank_letter
from handrank.display.headings import Nicknames, heading, labels
from handrank.display.make_up import make_up
from handrank.display.shapes import (
    Bar,
    Bars,
    Cell,
    Picture,
    RangeChart,
    amount,
    combo_count,
    in_words,
    percent,
)
from handrank.equities.setting import Setting
from handrank.ranges.holdem.classes import CLASSES, RANKS_DOWN
from handrank.ranges.range import Range, combos_of, size_of
from handrank.ranges.text import combo_name

CHART_LETTERS = [rank_letter(rank) for rank in RANKS_DOWN]
SUITED_NOTE = "Suited is above the diagonal."


def range_chart(hands: Range, setting: Setting, names: Nicknames = (), part: str = "") -> list[Picture]:
    """The 13 by 13 chart of a two-card range, or the make-up of any other.

    If `hands` is only some of the setting's range, `part` says which, and the heading gives the size of the whole too.
    """
    live = deck_mask(setting.game) & ~mask_of(setting.board + setting.dead)
    possible = comb(sum(card is not JOKER for card in cards_in(live)), size_of(hands))
    combos, shapes = _classes(hands, live, setting) if size_of(hands) == 2 else _make_up(hands)
    [label] = labels(setting.unwritten_hands, names, "Range" if hands or part else "Empty")
    size = f"{combo_count(combos)}, {percent(combos / max(possible, 1), 1)}"
    top = heading("", setting, names, draws="", with_readings=bool(part))
    return [top._replace(title=f"{label}, {part}: {size}" if part else f"{label}: {size}"), *shapes]


def _make_up(hands: Range) -> tuple[float, list[Picture]]:
    """The range's weighted combos, and tables of its pairs, its suits and a few of its hands."""
    found = make_up(hands)
    if not found.combos:
        return 0, []
    pairs = combo_table("Pairs", found.pairs, found.combos)._replace(note="")
    suits = combo_table("Suits", found.suits, found.combos)._replace(note="")
    rows = [Bar(combo_name(mask), (percent(weight, 1),), weight) for mask, weight in found.examples.items()]
    some = Bars("", ("Some hands" if len(rows) < len(hands) else "Hands", "Weight"), rows)
    return found.combos, [pairs, suits, some]


def _classes(hands: Range, live: CardSet, setting: Setting) -> tuple[float, list[Picture]]:
    """The range's weighted combos, and its chart. Both count only the combos that are made of `live` cards."""
    weights = dict(combos_of(hands).items())
    classes = {name: [weights.get(each, 0) for each in combos if not each & ~live] for name, combos in CLASSES.items()}
    held = {name: fsum(each) / len(each) for name, each in classes.items() if each}
    note = SUITED_NOTE
    if any(0 < share < 1 for share in held.values()):
        whole = "the live combos" if setting.board or setting.dead else "that class"
        note += f" A number is the percent held of {whole}."
    return fsum(map(fsum, classes.values())), [RangeChart("", CHART_LETTERS, chart_rows(held), note)]


def chart_rows(values: Mapping[str, float]) -> dict[str, list[Cell]]:
    cells = [Cell(name, values.get(name)) for name in CLASSES]
    size = len(CHART_LETTERS)
    return {letter: cells[size * row : size * (row + 1)] for row, letter in enumerate(CHART_LETTERS)}


def combo_table(kind: str, counts: Mapping[str, float], total: float) -> Bars:
    bars = [
        Bar(in_words(label), (amount(count), percent(count / total)), count / total)
        for label, count in counts.items()
        if count
    ]
    return Bars("", (kind, "Combos", "Share"), bars, f"{combo_count(total)} in all.")
