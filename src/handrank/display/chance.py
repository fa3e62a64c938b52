"""The picture and the JSON of the answer to a question."""

from collections.abc import Sequence
from math import floor, log10

from handrank.cards.card import Card
from handrank.display.hand_fields import Json, names
from handrank.display.headings import Nicknames, name_of, players_heading
from handrank.display.shapes import Bar, Bars, CardRow, CardRows, Picture
from handrank.equities.setting import Names, Setting, setting_of
from handrank.grammar import counted
from handrank.hands.hand import Hand
from handrank.hands.words.wording import capitalised
from handrank.questions.chance import Chance
from handrank.questions.job import Example
from handrank.rules.facts import can_rank
from handrank.rules.game import Game

_RULE_OF_THREE = 3  # What was not seen in n deals has a chance below 3 / n, with 95% confidence.


def chance_pictures(found: Chance, nicknames: Nicknames = (), limits: Sequence[str] = ()) -> list[Picture]:
    """`limits`, such as "on board 1 alone", start the sentence that says what was asked."""
    setting = setting_of(found)
    assert setting
    hands = list(setting.unwritten_hands)
    while hands and hands[-1] == "random" and not found.keep and not name_of(len(hands) - 1, nicknames):
        hands.pop()
    players = ["{}"] if hands else []
    if randoms := len(setting.hands) - len(hands):
        players.append(counted(randoms, "random hand"))
    about = setting._replace(hands=Names(hands))
    top = players_heading(f"Chance: {' v '.join(players)}", about, nicknames, draws=None if found.draws else "no draw")
    examples = [_example(each, number, setting, nicknames) for number, each in enumerate(found.examples, 1)]
    return [top, _answer(found, limits), *examples]


def _answer(found: Chance, limits: Sequence[str]) -> Bars:
    chance, counting = found.chance, round(found.deals * found.given_chance)
    headings, figures = ["Chance", "One in"], [_percent(chance), _figure(found.one_in) if chance else "-"]
    if found.method == "exact":
        note = f"Exact, over {counted(found.deals, 'deal')}."
        if chance in (0, 1):
            note += " It always happens." if chance else " It cannot happen."
    else:
        headings.append("Error")
        figures.append(f"±{_percent(found.error, 2)}")
        note = f"Sampled from {counted(found.deals, 'deal')}, with the seed {found.seed}."
        if chance in (0, 1):
            figures[0] = "every time" if chance else "not seen"
            bound = f"1 in {_figure(counting / _RULE_OF_THREE)}"
            likely = f"{'The opposite' if chance else 'It'} may still be possible"
            note += f" {likely}, but is likely rarer than {bound}." if counting > _RULE_OF_THREE else f" {likely}."
    if found.given:
        note += f" What is given happened in {_percent(found.given_chance)} of them."
    given = f", given that {found.given}" if found.given else ""
    asked = capitalised(", ".join((*limits, f"how often {found.question}{given}.")))
    return Bars(asked, tuple(headings), [Bar(figures[0], tuple(figures[1:]), None)], note)


def _figure(value: float, digits: int = 3) -> str:
    """With at least so many significant digits, and never an exponent."""
    return f"{value:,.{max(digits - 1 - floor(log10(value)), 0)}f}" if value else "0"


def _percent(chance: float, digits: int = 4) -> str:
    """A chance near 1 gets as many decimals as it takes not to round to 100%."""
    if 0.9999 < chance < 1:
        return f"{100 * chance:.{1 - floor(log10(100 - 100 * chance))}f}%"
    return f"{'100' if chance == 1 else _figure(100 * chance, digits)}%"


def _example(deal: Example, number: int, setting: Setting, nicknames: Nicknames) -> CardRows:
    rows = [CardRow("Board", deal.board)] if deal.board else []
    for player, cards in enumerate(deal.hands):
        if cards:
            note = _made(cards, deal.board, setting.game)
            rows.append(CardRow(name_of(player, nicknames) or f"Player {player + 1}", cards, note))
    title = "An example deal"
    if any(row.note for row in rows):
        title += ", with the final hands"
    return CardRows("Another" if number > 1 else title, rows, in_columns=True)


def _made(cards: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> str:
    if not can_rank(game, len(cards), len(board)):
        return ""
    hand = Hand(cards, board=board, game=game)
    return "; ".join(each.description for each in (hand, hand.low) if each is not None)


def chance_fields(found: Chance) -> Json:
    return {
        "question": found.question,
        "given": found.given,
        "chance": found.chance,
        "one_in": found.one_in if found.chance else None,
        "error": found.error,
        "method": found.method,
        "deals": found.deals,
        "seed": found.seed,
        "given_chance": found.given_chance,
        "draws": found.draws,
        "keep": list(found.keep),
        "examples": [{"hands": list(map(names, each.hands)), "board": names(each.board)} for each in found.examples],
    }
