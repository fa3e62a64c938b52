"""The picture and the JSON of ranges narrowed street by street."""

from collections.abc import Collection

from handrank.analysis.review import Left, Review, Step
from handrank.cards.card import spelled
from handrank.display.fields import fields
from handrank.display.hand_fields import Json, names
from handrank.display.headings import Nicknames, labels, name_of, players_heading
from handrank.display.known_cards import labelled_hands
from handrank.display.ranges import range_chart
from handrank.display.shapes import Bar, Bars, Picture, amount, percent, shortened
from handrank.hands.words.wording import capitalised
from handrank.ranges.range import Range


def review_pictures(found: Review, nicknames: Nicknames) -> list[Picture]:
    return [*street_tables(found, nicknames), *charts_of_left(found, nicknames)]


def street_tables(found: Review, nicknames: Nicknames, shown: Collection[int] | None = None) -> list[Picture]:
    """A heading, and a table for each opponent, or for those that are `shown`."""
    everyone, titles = opponent_labels(found, nicknames), _titles(found, nicknames, shown)
    is_alone = len(titles) == 1
    roles = ["Opponent"] if len(everyone) == 1 else [f"Opponent {number + 1}" for number in range(len(everyone))]
    if found.hero is not None:
        roles.insert(1, "Hero")
    known = labelled_hands(found.setting, lambda seat: name_of(seat, nicknames) or roles[seat])
    shapes: list[Picture] = [players_heading("Street by street: {}", found.setting, nicknames)._replace(hands=known)]
    hero = name_of(1, nicknames) or "the hero"
    shapes += [_table(found, number, "" if is_alone else title, is_alone, hero) for number, title in titles.items()]
    if found.hero is not None and not is_alone:
        bars = [Bar(_label(street), (_equity(street),), street.equity or 0) for street in found.streets]
        shapes.append(Bars(f"{capitalised(hero)} against them all", ("Street", "Equity"), bars, _equity_note(found)))
    return shapes


def charts_of_left(found: Review, nicknames: Nicknames, shown: Collection[int] | None = None) -> list[Picture]:
    """A chart of what is left of each opponent, or of those that are `shown`."""
    titles, shapes = _titles(found, nicknames, shown), list[Picture]()
    for number, title in titles.items():
        left = found.streets[-1].opponents[number]
        setting = found.setting._replace(dead=found.setting.dead + left.blockers, hands=("",))
        _, first, *others = range_chart(left.range, setting)
        shapes += [first if len(titles) == 1 else first._replace(title=f"What is left of {title}"), *others]
    return shapes


def _titles(found: Review, nicknames: Nicknames, shown: Collection[int] | None) -> dict[int, str]:
    everyone = enumerate(opponent_labels(found, nicknames))
    return {number: title for number, title in everyone if shown is None or number in shown}


def opponent_labels(found: Review, nicknames: Nicknames) -> list[str]:
    first, *others = labels(found.setting.unwritten_hands, nicknames)
    return [first, *others[found.hero is not None :]]


def _table(found: Review, opponent: int, title: str, with_equity: bool, hero: str) -> Bars:
    """The bars show the hero's equity if it is in the table, and otherwise the combos that are left."""
    with_equity &= found.hero is not None
    start, bars = found.streets[0].opponents[opponent].combos, []
    blockers = found.streets[0].opponents[opponent].blockers
    for street in found.streets:
        left = street.opponents[opponent]
        figures = [shortened(left.keep or "all", 28), amount(left.combos)]
        figures += ["-" if left.blocked is None else amount(left.blocked)] if blockers else []
        if with_equity:
            bars.append(Bar(_label(street), (*figures, _equity(street)), street.equity or 0))
        else:
            bars.append(Bar(_label(street), tuple(figures), left.combos / start if start else 0))
    headings, notes = ["Street", "Keep", "Combos"], []
    if blockers:
        headings.append("Blocked")
        who = f"{hero} blocks" if blockers == found.blockers else "the other players block"
        notes.append(f"Combos leave out those that {who}.")
    if with_equity:
        headings.append("Equity")
        against = ", against all of the others" if len(found.streets[0].opponents) > 1 else ""
        notes += [f"The equity is {hero}'s{against}.", _equity_note(found)]
    shows = "combos" if blockers and not with_equity else ""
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
