"""The pictures of two ranges compared, and of a range over every flop."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate
from math import fsum
from typing import TypeVar

from handrank._kernel.masks import mask_of
from handrank.analysis.compare import ComboEquities, ComboEquity, Comparison, Side
from handrank.analysis.flops import Chances, FlopGroup, Flops, Textures
from handrank.cards.card import Card
from handrank.display.headings import Nicknames, labels, players_heading
from handrank.display.shapes import Bar, Bars, Curve, Curves, Heading, Picture, in_words, percent
from handrank.equities.setting import setting_of
from handrank.ranges.holdem.classes import CLASS_OF
from handrank.ranges.text import combo_name

T = TypeVar("T")
STRONG = (0.5, 0.75, 0.9)  # A comparison gives the share of each range that is above these equities.

_FEW_ROWS = 8
MAX_STEPS = 1326  # A curve with more steps is thinned to this many, which is more than it has pixels.
_MAX_LABEL_LENGTH = 16  # of a row that lists several combos
_TOP_PAIR_TO_SET = ("top_pair", "overpair", "two_pair", "trips", "set")
_BELOW_A_STRAIGHT = ("HIGH_CARD", "PAIR", "TWO_PAIR", "THREE_OF_A_KIND")


def comparison(found: Comparison, names: Nicknames = (), every_row: bool = False) -> list[Picture]:
    setting = setting_of(found)
    assert setting
    sides = list(zip(labels(setting.unwritten_hands, names), found, strict=True))
    return [players_heading("Compare: {}", setting, names), *_sides(sides, every_row)]


def side(found: Side, names: Nicknames = ()) -> list[Picture]:
    return _sides([("This side", found)], every_row=False)


def combo_equities(found: ComboEquities, names: Nicknames = ()) -> list[Picture]:
    return [_by_combo("Combos", found, every_row=False)]


def leaves_rows_out(found: Comparison) -> bool:
    return any(len(each.combos) > MAX_STEPS or len(list(_rows(each.combos))) > _FEW_ROWS for each in found)


def _sides(sides: list[tuple[str, Side]], every_row: bool) -> list[Picture]:
    curves = [_curve(name, each) for name, each in sides]
    shares = [
        Bar(name, tuple(percent(part, 1) for part in (each.equity, *map(each.share_above, STRONG))), each.equity)
        for name, each in sides
    ]
    headings = ("Range", "Equity", *(f"Over {level:.0%}" for level in STRONG))
    note = "Over 75% is the share of the range that has more than that equity."
    return [
        Curves("", curves, "Each combo's equity, from the best of its range to the worst."),
        Bars("", headings, shares, note, "Bars: equity"),
        *(_by_combo(name, each.combos, every_row) for name, each in sides),
    ]


def _curve(name: str, found: Side) -> Curve:
    equities, chances = zip(*found.combos.values(), strict=True)
    curve = Curve(name, list(zip(accumulate(chances), equities, strict=True)))
    if len(equities) <= MAX_STEPS:
        return curve
    steps = [((step + 1) / MAX_STEPS, curve.height_at((step + 0.5) / MAX_STEPS)) for step in range(MAX_STEPS)]
    return Curve(name, steps)


def _by_combo(name: str, found: ComboEquities, every_row: bool) -> Bars:
    if len(found) > MAX_STEPS and not every_row:  # Grouping so many into rows would be slow.
        combos, note = _a_few(list(found), "combos")
        rows = list(_rows({cards: found[cards] for cards in combos}))
    else:
        rows = list(_rows(found))
        rows, note = (rows, "") if every_row else _a_few(rows, "rows")
    return Bars("", (name, "Equity", "Chance"), rows, note, "Bars: equity")


def _a_few(rows: list[T], unit: str) -> tuple[list[T], str]:
    if len(rows) <= _FEW_ROWS:
        return rows, ""
    few = [rows[round(step * (len(rows) - 1) / (_FEW_ROWS - 1))] for step in range(_FEW_ROWS)]
    return few, f"{_FEW_ROWS} of {len(rows):,} {unit}, at even steps from the best to the worst."


def _rows(found: Mapping[tuple[Card, ...], ComboEquity]) -> Iterator[Bar]:
    """Rows of combos, best first. A class such as AKs is one row, unless its suits change its equity."""
    groups: dict[tuple[str, float], dict[str, float]] = {}
    for cards, (equity, chance) in found.items():
        combo = combo_name(mask := mask_of(cards))
        groups.setdefault((CLASS_OF.get(mask, combo), round(equity, 10)), {})[combo] = chance
    groups_in_class = Counter(name for name, _ in groups)
    for (name, equity), chances in groups.items():
        combos = list(chances)
        whole = groups_in_class[name] == 1 and len(combos) > 1
        size = len(combos) if whole else max(1, _MAX_LABEL_LENGTH // len(combos[0]))
        for start in range(0, len(combos), size):
            row = combos[start : start + size]
            chance = fsum(chances[combo] for combo in row)
            yield Bar(name if whole else " ".join(row), (percent(equity, 1), percent(chance)), equity)


def every_flop(found: Flops, names: Nicknames = ()) -> list[Picture]:
    table = _by_texture(found.textures)
    table.bars.insert(0, _texture("All flops", 1, found))
    return [players_heading("Flops: {}", found, names), *_hits(found), table]


def textures(found: Textures, names: Nicknames = ()) -> list[Picture]:
    return [_by_texture(found)]


def _by_texture(found: Mapping[str, FlopGroup]) -> Bars:
    rows = [_texture(in_words(name), each.chance, each) for name, each in found.items() if each.chance]
    has_equity = any(each.equity is not None for each in found.values())
    headings = ("Texture", "Chance", "Top pair+", "Flush draw", "Open-ender")
    note = f"The bars show {'equity' if has_equity else 'top pair or better'}. A flop has several textures."
    return Bars("", (*headings, "Equity") if has_equity else headings, rows, note)


def _texture(name: str, chance: float, found: Flops | FlopGroup) -> Bar:
    strong = [found.features[feature] for feature in _TOP_PAIR_TO_SET]
    strong += [share for label, share in found.made.items() if label not in _BELOW_A_STRAIGHT]
    hit = min(1.0, round(fsum(strong), 12))
    figures = [chance, hit, found.features["flush_draw"], found.features["open_ender"]]
    if found.equity is not None:
        figures.append(found.equity)
    return Bar(name, tuple(percent(figure, 1) for figure in figures), hit if found.equity is None else found.equity)


def flop_group(found: FlopGroup, names: Nicknames = ()) -> list[Picture]:
    title = f"{'Flops like this' if found.cards else in_words(found.name)}: {percent(found.chance)} of flops"
    if found.equity is not None:
        title += f", with {percent(found.equity, 1)} equity"
    return [Heading(title, board=found.cards), *_hits(found)]


def chances(found: Chances, names: Nicknames = ()) -> list[Picture]:
    table = _chances("", found)
    return [table if table.bars else Heading("None of these can come")]


def _hits(found: Flops | FlopGroup) -> list[Bars]:
    tables = _chances("Hand", found.made), _chances("Feature", found.features)
    return [table for table in tables if table.bars]


def _chances(kind: str, chances: Mapping[str, float]) -> Bars:
    bars = [Bar(in_words(name), (percent(chance),), chance) for name, chance in chances.items() if chance]
    return Bars("", (kind, "Chance"), bars)
