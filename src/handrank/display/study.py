"""The pictures of ranges compared, and of a range over flops."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate
from math import fsum, sqrt
from typing import NamedTuple, TypeVar

from handrank._kernel.masks import mask_of
from handrank.analysis.compare import ComboEquities, ComboEquity, Comparison, Side, combo_error
from handrank.analysis.flops import Chances, FlopGroup, Flops, Textures
from handrank.cards.card import Card
from handrank.display.headings import Nicknames, labels, name_of, players_heading
from handrank.display.known_cards import known_cards
from handrank.display.shapes import (
    Bar,
    Bars,
    Curve,
    Curves,
    Heading,
    Picture,
    in_words,
    level_in_words,
    percent,
    plus_or_minus,
    shortened,
)
from handrank.equities.setting import setting_of
from handrank.grammar import counted, listed
from handrank.ranges.holdem.classes import CLASS_OF
from handrank.ranges.text import combo_name

T = TypeVar("T")
STRONG = (0.5, 0.75, 0.9)  # Unless the user names others, a report gives the share that is above these equities.

_FEW_ROWS = 8
_BLURRING_ERROR = 0.003
MAX_STEPS = 1326  # A curve with more steps is thinned to this many, which is more than it has pixels.
_MAX_LABEL_LENGTH = 16  # of a row that lists several combos
_TOP_PAIR_TO_SET = ("top_pair", "overpair", "two_pair", "trips", "set")
_BELOW_A_STRAIGHT = ("HIGH_CARD", "PAIR", "TWO_PAIR", "THREE_OF_A_KIND")
_MAX_OWN_ROWS = 50
_MAX_NAMED = 5  # of the flops that cannot come
_MAX_HEADING_LENGTH = 16
_UNNAMED = ("Range", "Opponent")

Groups = Sequence[tuple[str, float, Flops | FlopGroup]]  # each with its label and its chance


class Above(NamedTuple):
    """A result, and the equities above which its JSON is to say more."""

    found: Comparison | Flops
    levels: Sequence[float]


def _sampled_note(found: Comparison | Flops) -> str:
    if found.deals is None:
        return ""
    return f"Sampled from {counted(found.deals, 'deal')}, seed {found.seed}. An error is one standard error."


def _curve(name: str, best_first: Collection[tuple[float, float]]) -> Curve:
    """The curve of some equities, each with its chance."""
    equities, chances = zip(*best_first, strict=True)
    whole = Curve(name, list(zip(accumulate(chances), equities, strict=True)))
    if len(equities) <= MAX_STEPS:
        return whole
    steps = [((step + 1) / MAX_STEPS, whole.height_at((step + 0.5) / MAX_STEPS)) for step in range(MAX_STEPS)]
    return Curve(name, steps)


def _shares_above(found: Sequence[tuple[str, Side | Flops]], levels: Sequence[float], of: str, note: str) -> Bars:
    """Each one's equity, and its share above each level. `of` says what that is a share of."""
    levels, has_error = levels or STRONG, any(each.error for _, each in found)
    bars = []
    for name, each in found:
        figures = [percent(part, 1) for part in (each.equity or 0, *map(each.share_above, levels))]
        if has_error:
            figures.insert(1, plus_or_minus(each.error))
        bars.append(Bar(name, tuple(figures), each.equity))
    overs = [f"Over {level_in_words(level)}" for level in levels]
    note = f"{overs[len(overs) // 2]} is the share of {of} more than that equity. {note}".strip()
    return Bars("", ("Range", "Equity", *(["Error"] if has_error else []), *overs), bars, note, "Bars: equity")


def _with_known_hands(table: Picture, found: Comparison | Flops, names: Nicknames) -> Bars:
    """Draws the known hands as cards, in a table whose rows are the first players."""
    assert isinstance(table, Bars)
    known = known_cards(setting) if (setting := setting_of(found)) else {}
    bars = [
        bar._replace(drawn=((*filter(None, [name_of(seat, names)]), *known[seat]),)) if seat in known else bar
        for seat, bar in enumerate(table.bars)
    ]
    return table._replace(bars=bars)


def _usual_error(whose: str, error: float) -> str:
    size = "under 0.1%" if error < 0.0005 else f"about {percent(error, 1)}"
    blur = ", which blurs the curve and the shares" if error > _BLURRING_ERROR else ""
    return f"{whose} error is {size}{blur}."


def named_sides(found: Comparison, names: Nicknames) -> list[tuple[str, Side]]:
    setting = setting_of(found)
    assert setting
    return list(zip(labels(setting.unwritten_hands, names), found, strict=True))


def comparison(
    found: Comparison, names: Nicknames = (), every_row: bool = False, levels: Sequence[float] = ()
) -> list[Picture]:
    curves, shares, *tables = _sides(named_sides(found, names), every_row, levels, _sampled_note(found))
    return [players_heading("Compare: {}", found, names), curves, _with_known_hands(shares, found, names), *tables]


def side(found: Side, names: Nicknames = ()) -> list[Picture]:
    return _sides([("This side", found)], every_row=False)


def combo_equities(found: ComboEquities, names: Nicknames = ()) -> list[Picture]:
    return [_by_combo("Combos", found, every_row=False)]


def leaves_rows_out(found: Comparison) -> bool:
    return any(len(each.combos) > MAX_STEPS or len(list(_rows(each.combos))) > _FEW_ROWS for each in found)


def _sides(
    sides: list[tuple[str, Side]], every_row: bool, levels: Sequence[float] = (), note: str = ""
) -> list[Picture]:
    curves = [_curve(name, each.combos.values()) for name, each in sides]
    return [
        Curves("", curves, "Each combo's equity, from the best of its range to the worst.", levels=tuple(levels)),
        _shares_above(sides, levels, "the range that has", note),
        *(_with_errors(_by_combo(name, each.combos, every_row), each) for name, each in sides),
    ]


def _with_errors(table: Bars, found: Side) -> Bars:
    if not found.error:
        return table
    usual = sqrt(fsum(combo.chance * combo_error(found, combo) ** 2 for combo in found.combos.values()))
    missed = f" The sample never dealt {counted(found.missed, 'other combo')}." if found.missed else ""
    return _noted(table, _usual_error("A combo's", usual) + missed)


def _by_combo(name: str, found: ComboEquities, every_row: bool) -> Bars:
    if len(found) > MAX_STEPS and not every_row:  # Grouping so many into rows would be slow.
        combos, note = _a_few(list(found), "combos")
        rows = list(_rows({cards: found[cards] for cards in combos}))
    else:
        rows = list(_rows(found))
        rows, note = (rows, "") if every_row else _a_few(rows, "rows")
    if len(found) == 1:  # a known hand
        rows = [rows[0]._replace(drawn=tuple(found))]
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
        combo = combo_name(mask := mask_of(cards)) or "Any cards"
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


class _Hits(NamedTuple):
    """One player's figures."""

    made: Mapping[str, float]
    features: Mapping[str, float]
    equity: float | None


def every_flop(
    found: Flops, names: Nicknames = (), levels: Sequence[float] = (), advises_trials: bool = True
) -> list[Picture]:
    setting = setting_of(found)
    players = labels(setting.unwritten_hands, names) if setting else _UNNAMED
    title = f"Flops: {{}}, over {counted(len(found.flops), 'given flop')}" if found.only else "Flops: {}"
    shapes: list[Picture] = [players_heading(title, found, names)]
    if found.spread:
        note = f"The equity of {players[0]} once the flop is dealt, from its best flops to its worst."
        shapes.append(Curves("", [_curve(players[0], found.spread)], note, levels=tuple(levels)))
        note = _sampled_note(found)
        if found.deals:
            note += " " + _usual_error("A flop's", found.flop_error)
            note += " More trials sharpen them." if advises_trials and found.flop_error > _BLURRING_ERROR else ""
        shares = _shares_above([(players[0], found)], levels, "flops that give", note)
        shapes.append(_with_known_hands(shares, found, names))
    shapes += _hit_tables(found, players)
    if found.deals and not found.spread:
        shapes[-1] = _noted(shapes[-1], f"{_sampled_note(found)} Each is at most {plus_or_minus(found.error)}.")
    every = ("These flops" if found.only else "All flops", 1.0, found)
    shapes += _texture_tables([every, *_textures(found.textures)], players)
    return [*shapes, *_own_tables(found, players)] if found.only else shapes


def textures(found: Textures, names: Nicknames = ()) -> list[Picture]:
    return [*_texture_tables(_textures(found), _UNNAMED)]


def flop_group(found: FlopGroup, names: Nicknames = ()) -> list[Picture]:
    title = f"{'Flops like this' if found.cards else in_words(found.name)}: {percent(found.chance)} of flops"
    if found.equity is not None:
        title += f", with {percent(found.equity, 1)} equity"
        title += f" {plus_or_minus(found.error)}" if found.error else ""
    return [Heading(title, board=found.cards), *_hit_tables(found, _UNNAMED)]


def chances(found: Chances, names: Nicknames = ()) -> list[Picture]:
    table = _chances("", [found], ())
    return [table if table.bars else Heading("None of these can come")]


def _noted(table: Picture, note: str) -> Bars:
    assert isinstance(table, Bars)
    return table._replace(note=f"{table.note} {note}".strip())


def _hits_of(found: Flops | FlopGroup) -> list[_Hits]:
    own = _Hits(found.made, found.features, found.equity)
    if found.against_made is None or found.against_features is None:
        return [own]
    return [own, _Hits(found.against_made, found.against_features, None if own.equity is None else 1 - own.equity)]


def _hit_tables(found: Flops | FlopGroup, players: Sequence[str]) -> list[Bars]:
    made, features, _ = zip(*_hits_of(found), strict=True)
    return [table for table in (_chances("Hand", made, players), _chances("Feature", features, players)) if table.bars]


def _chances(kind: str, tables: Sequence[Mapping[str, float]], players: Sequence[str]) -> Bars:
    second = tables[1] if tables[1:] else {}
    bars = [
        Bar(in_words(name), tuple(percent(table[name]) for table in tables), chance, second_length=second.get(name))
        for name, chance in tables[0].items()
        if any(table[name] for table in tables)
    ]
    if len(tables) == 1:
        return Bars("", (kind, "Chance"), bars)
    headings = [shortened(player, _MAX_HEADING_LENGTH) for player in players]
    return Bars("", (kind, *headings), bars, shows=f"Bars: {headings[0]}")


def _textures(found: Mapping[str, FlopGroup]) -> Groups:
    return [(in_words(name), each.chance, each) for name, each in found.items() if each.chance]


def _texture_tables(groups: Groups, players: Sequence[str]) -> list[Bars]:
    *tables, last = _group_tables("Texture", groups, players)
    return [*tables, _noted(last, "A flop has several textures.")]


def _own_tables(found: Flops, players: Sequence[str]) -> list[Bars]:
    dealt = [(row.name, row.chance, row) for row in found.flops if any(row.made.values())]
    shown, is_weighted = dealt[:_MAX_OWN_ROWS], any(row.weight != 1 for row in found.flops)
    rows = [row for *_, row in shown]
    *tables, last = (_of_own_flops(table, rows, is_weighted) for table in _group_tables("Flop", shown, players))
    if len(dealt) > _MAX_OWN_ROWS:
        last = _noted(last, f"These are the first {_MAX_OWN_ROWS} of {len(dealt):,}.")
    if blocked := [row.name for row in found.flops if not any(row.made.values())]:
        some = blocked if len(blocked) <= _MAX_NAMED else [*blocked[:_MAX_NAMED], f"{len(blocked) - _MAX_NAMED:,} more"]
        verdict = "cannot come, or came too rarely to sample" if found.deals else "cannot come"
        last = _noted(last, f"{listed(some)} {verdict}, given the cards that are held or dead.")
    return [*tables, last]


def _of_own_flops(table: Bars, rows: list[FlopGroup], is_weighted: bool) -> Bars:
    """The table with each flop drawn as cards, and with the weights if the user gave any."""
    bars = [bar._replace(drawn=(row.cards,)) for bar, row in zip(table.bars, rows, strict=True)]
    if not is_weighted:
        return table._replace(bars=bars)
    bars = [bar._replace(figures=(f"{row.weight:g}", *bar.figures)) for bar, row in zip(bars, rows, strict=True)]
    kind, *headings = table.headings
    return table._replace(headings=(kind, "Weight", *headings), bars=bars)


def _group_tables(kind: str, groups: Groups, players: Sequence[str]) -> list[Bars]:
    """A table for each player. The last has the note for all."""
    first = groups[0][2]
    has_equity = first.equity is not None
    straight_draw, heading = ("wrap", "Wrap") if "wrap" in first.features else ("open_ender", "Open-ender")
    headings = (kind, "Chance", "Top pair+", "Flush draw", heading, *(["Equity"] if has_equity else []))
    tables = []
    for player, by_group in zip(players, zip(*(_hits_of(each) for *_, each in groups), strict=True), strict=False):
        bars = [
            _bar(name, chance, hits, straight_draw) for (name, chance, _), hits in zip(groups, by_group, strict=True)
        ]
        tables.append(Bars("" if first.against_made is None else f"{player}, by {kind.lower()}", headings, bars))
    note = f"The bars show {'equity' if has_equity else 'top pair or better'}."
    if error := max(each.error for *_, each in groups):
        note += f" The largest error in a row is {plus_or_minus(error)}."
    return [*tables[:-1], _noted(tables[-1], note)]


def _bar(name: str, chance: float, hits: _Hits, straight_draw: str) -> Bar:
    strong = [hits.features[feature] for feature in _TOP_PAIR_TO_SET]
    strong += [share for label, share in hits.made.items() if label not in _BELOW_A_STRAIGHT]
    hit = min(1.0, round(fsum(strong), 12))
    figures = [chance, hit, hits.features["flush_draw"], hits.features[straight_draw]]
    if hits.equity is not None:
        figures.append(hits.equity)
    return Bar(name, tuple(percent(figure, 1) for figure in figures), hit if hits.equity is None else hits.equity)
