"""Board hits: what a range makes of the board, as each street's filter narrows it."""

from typing import TypedDict

from handrank._kernel.chunks import Progress
from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.breakdown import breakdown
from handrank.analysis.narrow import narrow, read_setting
from handrank.analysis.review import Opponent, review
from handrank.cards.card import Card, spelled
from handrank.display.pictures import breakdown_tables
from handrank.display.review import charts_of_left, street_tables
from handrank.display.shapes import Heading
from handrank.equities.reading import read_player, read_possible_hands, read_spot
from handrank.errors import PokerError, SpotError, with_location
from handrank.features.classify import features_of
from handrank.features.textures import FLOP_CARDS
from handrank.grammar import listed
from handrank.hands.boards import read_board
from handrank.page.protocol import Table
from handrank.page.scope import Scope
from handrank.page.shapes import Drawing
from handrank.page.wording import for_players
from handrank.questions.filters import read_filter
from handrank.questions.offers import Offer, filter_offers
from handrank.questions.syntax import EquityLevel, has_any
from handrank.ranges.range import Range, notation_of, within
from handrank.ranges.warnings import collect_warnings
from handrank.rules.catalog import title_of
from handrank.rules.facts import board_sizes
from handrank.rules.game import Game

# The terms to show as chips. Each game is offered those that it has.
_MADE = ("nuts", "set+", "two_pair+", "overpair", "top_pair+", "second_pair+", "nut_low", "low", "air")
_DRAWS = ("flush_draw", "nut_flush_draw", "wrap", "open_ender", "gutshot", "overcards", "nut_low_draw")
_BY_EQUITY = "equity>50%"
_HERO = 1  # the place in the scope, after the player whose range is on show

Filters = dict[str, str]  # by the names of streets


class StreetFilter(TypedDict):
    name: str
    terms: list[str]  # a few that are common
    offers: list[Offer]  # all that it can say


class Hits(TypedDict):
    left: str | None  # the text of what the filters leave, if there are any and the range is of two cards
    breakdown: Drawing | None
    drawing: Drawing
    warnings: dict[str, list[str]]  # of the range's filters, by street


def street_filters(table: Table, hero: int | None) -> list[StreetFilter]:
    """The streets that the board has reached, each with the terms for its filter."""
    arguments = Scope(table).on_one_board()
    game = arguments["game"]
    features = features_of(game)

    def terms(size: int) -> list[str]:
        offered = _MADE + _DRAWS if size < game.board else _MADE
        words = [term.replace("_", " ") for term in offered if term.removesuffix("+") in features]
        return words if hero is None else [*words, _BY_EQUITY]

    reached = _streets_reached(game, read_board(arguments["board"], game)) if features else {}
    return [
        StreetFilter(name=name, terms=terms(size), offers=filter_offers(game, size, by_equity=hero is not None))
        for name, size in reached.items()
    ]


def _streets_reached(game: Game, board: tuple[Card, ...]) -> dict[str, int]:
    return {name: size for name, size in board_sizes(game).items() if FLOP_CARDS <= size <= len(board)}


def hits(table: Table, player: int, hero: int | None, filters: list[Filters], progress: Progress) -> Hits:
    """How what is left of a range hits the board, and the streets on the way there. `filters` are by seat.

    A hero's equity is against all of the other players, each narrowed by their own filters.
    """
    others = [seat for seat in range(len(table["players"])) if seat not in (player, hero)]
    scope = Scope(table, [player] if hero is None else [player, hero, *others])
    arguments = scope.on_one_board()
    if len(read_board(arguments["board"], arguments["game"])) < FLOP_CARDS:
        raise SpotError("this view needs a flop, so give the board three cards or more")
    game, board, dead = read_setting(**arguments)
    with scope.naming_seats():  # `review` does not say whose text is at fault.
        read_spot(scope.players, board, dead, game, fewest=1, may_sample=True)

    keeps, warnings = _read_filters(scope, filters, game, board)
    opponents = _opponents(scope, keeps, game)
    held = None if hero is None else scope.players[_HERO]
    found = review(opponents, hero=held, progress=progress, **arguments)
    found = found._replace(setting=found.setting._replace(hands=tuple(scope.players)))  # as they were typed
    left = found.streets[-1].opponents[0].range
    top = Heading(f"{'What is left of ' if keeps[0] else ''}{scope.names[0]}'s range", title_of(game), board, dead)
    shown = [number for number, each in enumerate(opponents) if each.keeps or not number]
    tables = breakdown_tables(breakdown(left, **arguments)) if left else []
    charts = charts_of_left(found, scope.names, shown)
    can_replace = keeps[0] and left and notation_of(left).is_compact
    return Hits(
        left=str(_filtered(opponents[0], held, game, board, dead)) if can_replace else None,
        breakdown=scope.drawing([top, *tables, *charts], is_first=False) if left else None,
        drawing=scope.drawing(street_tables(found, scope.names, shown)),
        warnings=warnings,
    )


def _filtered(player: Opponent, hero: str | None, game: Game, board: tuple[Card, ...], dead: tuple[Card, ...]) -> Range:
    """The range less what its filters and the board remove. Blocked combos stay, since the blockers may change."""
    hands, _ = read_possible_hands(player.range, game)
    for street, keep in player.keeps.items():
        out = dead if has_any(EquityLevel, keep) else ()  # Only an equity depends on the dead cards.
        hands = narrow(hands, keep, board=board[: board_sizes(game)[street]], dead=out, game=game, against=hero)
    return within(hands, deck_mask(game) & ~mask_of(board))


def _read_filters(
    scope: Scope, filters: list[Filters], game: Game, board: tuple[Card, ...]
) -> tuple[list[Filters], dict[str, list[str]]]:
    """The filters that apply to each player of the scope, and the warnings of the first player's."""
    player, hero = scope.seats[0], scope.seats[_HERO] if scope.seats[_HERO:] else None
    keeps, warnings, streets = [Filters() for _ in scope.seats], dict[str, list[str]](), _streets_reached(game, board)
    for seat, name, own in zip(scope.seats, scope.names, keeps, strict=True):
        for street, keep in dict(enumerate(filters)).get(seat, {}).items():
            if street not in streets or not keep.strip():
                continue
            if seat == hero:
                scope.note(f"{name} is the hero, so their {street} filter is left out.")
                continue
            place = street if seat == player else f"{name}'s {street} filter"
            said = _check_filter(keep, game, streets[street], hero is not None, place)
            warnings |= {street: said} if seat == player else {}
            own[street] = keep
            scope.note(f"{name}'s {street} filter: {keep}", on_screen=seat != player)  # The player's is in its box.

    if scope.seats[2:] and any(has_any(EquityLevel, keep) for own in keeps for keep in own.values()):
        scope.note(f"An equity in a filter is against {scope.names[_HERO]} alone.")
    return keeps, warnings


def _check_filter(keep: str, game: Game, board: int, has_hero: bool, place: str) -> list[str]:
    """Returns the filter's warnings, or raises its error at `place`."""

    def by_equity(test: EquityLevel, _: int) -> Range:
        if not has_hero:
            raise test.place.error("is an equity against the hero, so choose a hero")
        return Range("", game=game)

    with collect_warnings() as warnings:
        try:
            read_filter(keep, game, game.hole, board, weighted=True, by_equity=by_equity)
        except PokerError as error:
            raise with_location(error, place) from None
    return list(map(for_players, warnings))


def _opponents(scope: Scope, keeps: list[Filters], game: Game) -> list[Opponent]:
    """Each player but the hero, with the cards that the other opponents are known to hold."""
    held = [read_player(text, game, ()) for text in scope.players]
    known = {place: cards for place, cards in enumerate(held) if cards and not isinstance(cards, Range)}
    if blocking := [f"{scope.names[place]}'s {spelled(cards)}" for place, cards in known.items() if place]:
        scope.note(f"Combos that are blocked by {listed(blocking, 'or')} are not counted.")

    def opponent(place: int) -> Opponent:
        taken = tuple(card for other, cards in known.items() if other not in (place, _HERO) for card in cards)
        hands, _ = read_possible_hands(scope.players[place], game)
        return Opponent(hands, keeps[place], taken)

    return [opponent(place) for place in range(len(held)) if place != _HERO]


QUESTIONS = {"filters": street_filters, "hits": hits}
