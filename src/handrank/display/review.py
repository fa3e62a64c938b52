"""The picture and the JSON of ranges narrowed street by street."""

from handrank.analysis.review import Left, Review, Step
from handrank.cards.card import spelled
from handrank.display.fields import fields
from handrank.display.hand_fields import Json, names
from handrank.display.headings import Nicknames, labels, name_of, players_heading
from handrank.display.known_cards import labelled_hands
from handrank.display.pictures import range_chart
from handrank.display.shapes import Bar, Bars, Picture, amount, percent, shortened
from handrank.ranges.range import Range


def review_pictures(found: Review, nicknames: Nicknames) -> list[Picture]:
    """A table for each opponent, and a chart of what is left of each."""
    titles = opponent_labels(found, nicknames)
    is_alone = len(titles) == 1
    roles = ["Opponent"] if is_alone else [f"Opponent {number + 1}" for number in range(len(titles))]
    if found.hero is not None:
        roles.insert(1, "Hero")
    known = labelled_hands(found.setting, lambda seat: name_of(seat, nicknames) or roles[seat])
    shapes: list[Picture] = [players_heading("Street by street: {}", found.setting, nicknames)._replace(hands=known)]
    shapes += [_table(found, number, "" if is_alone else title, is_alone) for number, title in enumerate(titles)]
    if found.hero is not None and not is_alone:
        bars = [Bar(_label(street), (_equity(street),), street.equity or 0) for street in found.streets]
        shapes.append(Bars("The hero against them all", ("Street", "Equity"), bars, _equity_note(found)))
    setting = found.setting._replace(dead=found.setting.dead + found.blockers, hands=("",))
    for title, left in zip(titles, found.streets[-1].opponents, strict=True):
        _, first, *others = range_chart(left.range, setting)
        shapes += [first if is_alone else first._replace(title=f"What is left of {title}"), *others]
    return shapes


def opponent_labels(found: Review, nicknames: Nicknames) -> list[str]:
    first, *others = labels(found.setting.unwritten_hands, nicknames)
    return [first, *others[found.hero is not None :]]


def _table(found: Review, opponent: int, title: str, with_equity: bool) -> Bars:
    """The bars show the hero's equity if it is in the table, and otherwise the combos that are left."""
    with_equity &= found.hero is not None
    start, bars = found.streets[0].opponents[opponent].combos, []
    for street in found.streets:
        left = street.opponents[opponent]
        figures = [shortened(left.keep or "all", 28), amount(left.combos)]
        figures += ["-" if left.blocked is None else amount(left.blocked)] if found.blockers else []
        if with_equity:
            bars.append(Bar(_label(street), (*figures, _equity(street)), street.equity or 0))
        else:
            bars.append(Bar(_label(street), tuple(figures), left.combos / start if start else 0))
    headings, notes = ["Street", "Keep", "Combos"], []
    if found.blockers:
        headings.append("Blocked")
        notes.append("Combos leave out those that the hero blocks.")
    if with_equity:
        headings.append("Equity")
        notes += ["The equity is the hero's.", _equity_note(found)]
    shows = "combos" if found.blockers and not with_equity else ""
    return Bars(title, tuple(headings), bars, " ".join(notes).strip(), shows)


def _equity_note(found: Review) -> str:
    notes = ["One with ~ is sampled."] if any(street.error for street in found.streets) else []
    if any(street.equity is None and all(left.range for left in street.opponents) for street in found.streets):
        notes.append("Where it is -, the ranges cannot all be dealt.")
    return " ".join(notes)


def _equity(street: Step) -> str:
    if street.equity is None:
        return "-"
    return f"~{percent(street.equity)}" if street.error else percent(street.equity)


def _label(street: Step) -> str:
    return f"{street.name.capitalize()} {spelled(street.dealt)}".strip()


@fields.register
def _(found: Review) -> Json:
    streets = []
    for street in found.streets:
        first, *others = map(_left_fields, street.opponents)
        about = {"street": street.name, "board": names(street.board), **first, "equity": street.equity}
        streets.append(
            about | ({"error": street.error} if street.error else {}) | ({"opponents": others} if others else {})
        )
    hero: Json = {"hero": names(found.blockers)}
    if isinstance(found.hero, Range):
        hero["hero_range"] = str(found.hero)
    return fields(found.streets[-1].opponents[0].range) | hero | {"streets": streets}


def _left_fields(left: Left) -> Json:
    return {"keep": left.keep, "combos": left.combos, "blocked": left.blocked, "range": str(left.range)}
