"""The picture and the JSON of a range narrowed street by street."""

from handrank.analysis.review import Review, Step
from handrank.cards.card import spelled
from handrank.display.fields import fields
from handrank.display.hand_fields import Json, names
from handrank.display.headings import Nicknames, players_heading
from handrank.display.pictures import range_chart
from handrank.display.shapes import Bar, Bars, Picture, amount, percent, shortened


def review_pictures(found: Review, nicknames: Nicknames) -> list[Picture]:
    """The bars show the last column: the hero's equity if there is a hero, and otherwise the combos that are left."""
    start, last = found.streets[0], found.streets[-1]
    bars = []
    for street in found.streets:
        figures = (shortened(street.keep or "all", 28), amount(street.combos))
        if found.hero:
            bars.append(Bar(_label(street), (*figures, amount(street.blocked), _equity(street)), street.equity or 0))
        else:
            bars.append(Bar(_label(street), figures, street.combos / start.combos if start.combos else 0))
    headings = ["Street", "Keep", "Combos"]
    note = ""
    if found.hero:
        headings += ["Blocked", "Equity"]
        note = "Combos leave out those that the hero blocks. The equity is the hero's."
    if any(street.error for street in found.streets):
        note += " One with ~ is sampled."
    _, *chart = range_chart(last.left, found.setting._replace(dead=found.setting.dead + found.hero, hands=("",)))
    return [
        players_heading("Street by street: {}", found.setting, nicknames),
        Bars("", tuple(headings), bars, note),
        *chart,
    ]


def _equity(street: Step) -> str:
    if street.equity is None:
        return "-"
    return f"~{percent(street.equity)}" if street.error else percent(street.equity)


def _label(street: Step) -> str:
    return f"{street.name.capitalize()} {spelled(street.dealt)}".strip()


@fields.register
def _(found: Review) -> Json:
    streets = [
        {
            "street": street.name,
            "board": names(street.board),
            "keep": street.keep,
            "combos": street.combos,
            "blocked": street.blocked,
            "equity": street.equity,
            **({"error": street.error} if street.error else {}),
            "range": str(street.left),
        }
        for street in found.streets
    ]
    return fields(found.streets[-1].left) | {"hero": names(found.hero), "streets": streets}
