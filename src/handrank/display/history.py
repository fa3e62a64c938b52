"""The pictures of a hand history and of luck."""

from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import accumulate
from math import ceil

from handrank.cards.card import Card, run_together, spelled
from handrank.display.draws import draws_in_words, rules_of_keeping
from handrank.display.headings import Nicknames, name_of
from handrank.display.shapes import (
    Bar,
    Bars,
    CardRow,
    CardRows,
    Curve,
    Curves,
    Heading,
    Picture,
    Pieces,
    percent,
    plus_or_minus,
)
from handrank.equities.setting import setting_of
from handrank.grammar import counted, listed
from handrank.hands.hand import Hand
from handrank.hands.words import report
from handrank.hands.words.wording import capitalised
from handrank.histories.history import History, record_of, result_on, shown_down, states_of, stayed_in
from handrank.histories.luck import AllIn, Luck, all_ins_of
from handrank.histories.record import catalog_title
from handrank.histories.sites import SITES
from handrank.histories.streets import StreetState
from handrank.histories.summary import Summary
from handrank.rules.catalog import GAMES, title_of
from handrank.rules.order import NUMBER_WORDS

MAX_BEATS = 5
_MAX_CHART_STEPS = 600  # about one for each pixel
_TITLES = {site.name: site.title for site in SITES} | {"phh": "PHH"}


@singledispatch
def pictures(value: object, names: Nicknames = ()) -> list[Picture]:
    raise TypeError(f"there is no picture of a {type(value).__name__}")


@pictures.register
def one_hand(hand: History, names: Nicknames = ()) -> list[Picture]:
    deal = record_of(hand).deal
    draws = len(deal.draws)
    game = catalog_title(hand.game)
    if draws:
        game += f", with {NUMBER_WORDS[draws]} {'draw' if draws == 1 else 'draws'}"
    streets = [_street(hand, place, state) for place, state in enumerate(states_of(hand))]
    return [
        Heading(f"{_TITLES[hand.site]} hand {hand.id}", game),
        *streets,
        CardRows("Result", [], " ".join(_result(hand)), drawn_note=" ".join(_result(hand, names_both=True))),
    ]


def _street(hand: History, place: int, state: StreetState) -> CardRows:
    deal = record_of(hand).deal
    several = len(state.boards) > 1
    rows = [CardRow(f"Board {n}" if several else "Board", board) for n, board in enumerate(state.boards, 1)]
    equities = hand.equities.get(state.name, (None,) * len(hand.names))
    for player, (cards, folded) in enumerate(zip(state.cards, deal.folded, strict=True)):
        if cards and (folded is None or folded >= place):
            made = " / ".join(_made(hand, cards, board) for board in state.boards or [()])
            hidden = state.hole - len(cards)
            note = f"{counted(hidden, 'card')} not known" if hidden else made
            won = state is states_of(hand)[-1] and player in hand.paid
            rows.append(CardRow(_name(hand, player), cards, note, strong=won, share=equities[player]))
    title = capitalised(state.name) + (" street" if deal.slots else "")
    return CardRows(title, rows, " ".join(_events(hand, place, state)), in_columns=True)


def _made(hand: History, cards: tuple[Card, ...], board: tuple[Card, ...]) -> str:
    """Before the last street, a low may be yet to come."""
    made = Hand(cards, board=board, game=hand.game)
    is_whole = len(cards) + len(board) == hand.game.hole + hand.game.board
    return report.description_of(made) if is_whole or made.low else made.description


def _events(hand: History, place: int, state: StreetState) -> Iterator[str]:
    deal = record_of(hand).deal
    for player, exchange in enumerate(deal.draws[place - 1] if deal.draws and place else ()):
        if exchange:
            threw = f"threw {spelled(exchange.discards)} and " if exchange.discards else ""
            move = f"{threw}drew {exchange.drawn}" if exchange.drawn else "stood pat"
            yield f"{_name(hand, player)} {move}."
    if folded := [player for player, street in enumerate(deal.folded) if street == place]:
        yield f"{_names(hand, folded)} folded."
    if state.name == hand.all_in:
        yield "All in: the betting ended here."
    if (result := result_on(hand, state)) and result.method == "sample":
        yield f"The equities are sampled, {plus_or_minus(max(player.error for player in result.players))}."
    elif hand.showdown and not result:
        yield "No equities: the history does not say which cards each player had then."
    if result and (setting := setting_of(result)) and any(setting.keep):
        rules = rules_of_keeping(setting, [_name(hand, player) for player in shown_down(hand)])
        yield f"They count {draws_in_words(setting)}, and assume how each is played: {'; '.join(rules)}."


def _result(hand: History, names_both: bool = False) -> Iterator[str]:
    stayed, shown = stayed_in(hand), shown_down(hand)
    if hand.showdown:
        winners = hand.showdown.winners
        yield f"{_names(hand, winners)} {'wins' if len(winners) == 1 else 'share the pot'}."
        yield report.sentence(hand.showdown, hand.showdown.names if names_both else ())
    elif len(stayed) == 1:
        yield f"{_names(hand, stayed)} wins, since everyone else folded."
    if len(stayed) > 1 and (hidden := [player for player in stayed if len(hand.cards[player]) < hand.game.hole]):
        yield f"{_names(hand, hidden)} stayed to the end, with cards that are not known."
    if hand.cashed_out:
        yield f"{_names(hand, hand.cashed_out)} cashed out."
    if hand.paid and (len(stayed) > 1 or list(hand.paid) != stayed) and record_of(hand).paid is not None:
        otherwise = ", which is not how we rank the hands" if hand.agrees is False else ""
        yield f"The site paid {_names(hand, hand.paid)}{otherwise}."
    elif hand.paid and len(stayed) > 1 and (not hand.showdown or hand.agrees is False):
        yield f"The pot went to {_names(hand, hand.paid)}, since the others mucked."
    if shown and len(shown) < len(hand.names):
        yield "The equities are among the players of the showdown."


def _name(hand: History, player: int) -> str:
    return name_of(player, hand.names)


def _names(hand: History, players: Iterable[int]) -> str:
    return listed(_name(hand, player) for player in players)


@pictures.register
def luck(found: Luck, names: Nicknames = ()) -> list[Picture]:
    all_ins = all_ins_of(found)
    top = Heading("Luck in all-ins")
    if not all_ins:
        return [top, CardRows("", [], str(found))]
    height = 4 * ceil(max(found.won, found.expected, 1) / 4)
    curves = [
        _running_sum("Pots won", [each.share for each in all_ins], height),
        _running_sum("Pots expected", [each.equity for each in all_ins], height),
    ]
    across = ("first", "", "all-ins, as read", "", f"{len(all_ins):,}")
    chart = Curves("", curves, str(found), across, tuple(f"{height * quarter // 4:,}" for quarter in range(5)))
    beats = [
        Bar(
            each.id,
            (_matchup(each), each.street, percent(each.equity, 1), percent(each.share, 0)),
            None,
            drawn=((), _matchup_cards(each)),
        )
        for each in worst_beats(found)
    ]
    return [top, chart, *([Bars("Worst beats", ("Hand", "Cards", "Street", "Equity", "Won"), beats)] if beats else [])]


@pictures.register
def summary(found: Summary, names: Nicknames = ()) -> list[Picture]:
    total = found.sites.total()

    def counts(title: str, rows: Iterable[tuple[str, int]], note: str = "") -> Bars:
        bars = [Bar(label, (f"{count:,}", percent(count / total, 1)), count / total) for label, count in rows]
        return Bars("", (title, "Hands", "Share"), bars, note)

    unread = f", and {found.errors:,} that could not be read" if found.errors else ""
    top = Heading(counted(total, "hand") + unread)
    if not total:
        return [top]
    agreed = "" if found.disagreements or not found.showdowns else "Every showdown was paid as we rank it."
    shapes: list[Picture] = [
        top,
        counts("Site", ((_TITLES[site], count) for site, count in found.sites.most_common())),
        counts("Game", ((capitalised(title_of(GAMES[game])), count) for game, count in found.games.most_common())),
        counts("Ending", [("Showdown", found.showdowns), ("All in", found.all_ins)], agreed),
    ]
    for number, hand in enumerate(found.disagreements):
        winners = _names(hand, hand.showdown.winners if hand.showdown else ())
        note = f"Hand {hand.id}, on line {hand.line} of {hand.file}: paid {_names(hand, hand.paid or hand.cashed_out)}"
        title = "" if number else "Paid otherwise than we rank them"
        shapes.append(CardRows(title, [], f"{note}, but {winners} had the best cards."))
    return [*shapes, *luck(found.luck)]


def _running_sum(label: str, values: list[float], height: int) -> Curve:
    sums = list(accumulate(values))
    ends = sorted({ceil(len(sums) * step / _MAX_CHART_STEPS) for step in range(1, _MAX_CHART_STEPS + 1)})
    return Curve(label, [(end / len(sums), sums[end - 1] / height) for end in ends])


def worst_beats(found: Luck) -> list[AllIn]:
    """The all-ins in which the player was the favourite and fell furthest short of their equity."""
    lost = (each for each in all_ins_of(found) if each.share < 1 / (len(each.against) + 1) < each.equity)
    return sorted(lost, key=lambda each: each.share - each.equity)[:MAX_BEATS]


def _matchup_cards(all_in: AllIn) -> Pieces:
    pieces: Pieces = all_in.cards
    for word, cards in [*(("v", cards) for cards in all_in.against), ("on", all_in.board)]:
        pieces += (word, *cards) if cards else ()
    return pieces


def _matchup(all_in: AllIn) -> str:
    hands = " v ".join(map(run_together, [all_in.cards, *all_in.against]))
    return f"{hands} on {run_together(all_in.board)}" if all_in.board else hands
