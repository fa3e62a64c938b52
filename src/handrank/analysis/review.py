"""Ranges narrowed street by street, against a hero."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from handrank._kernel.chunks import Progress, part_of
from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.narrow import narrow, read_setting
from handrank.cards.card import Card, Cards, spelled
from handrank.equities.equity import equity
from handrank.equities.reading import Player, name_of, read_player, read_possible_hands
from handrank.equities.setting import Names, Setting
from handrank.errors import PokerError, SpotError, with_location
from handrank.grammar import quoted
from handrank.questions.syntax import EquityLevel, has_any
from handrank.ranges.range import Range, weight_of, within
from handrank.rules.checks import check_table
from handrank.rules.facts import board_sizes
from handrank.rules.game import Game


class Opponent(NamedTuple):
    range: Player
    keeps: Mapping[str, str]  # filters, by the names of streets
    blockers: tuple[Card, ...] = ()  # cards that other opponents are known to hold


class Left(NamedTuple):
    """What is left of one opponent's range on one street."""

    keep: str | None
    range: Range  # without the combos that are blocked
    combos: float  # the weight of those left
    # The weight of those that would be left too, but for `blockers`. It is None after a filter of equity against the
    # hero, since those that the hero blocks have none.
    blocked: float | None
    blockers: tuple[Card, ...]  # the hero's known cards, and the opponent's `blockers`


class Step(NamedTuple):
    name: str
    board: tuple[Card, ...]
    dealt: tuple[Card, ...]  # the cards that this street added to the board
    opponents: tuple[Left, ...]
    equity: float | None  # the hero's, if there is a hero and everybody has a combo left
    error: float  # its standard error, which is 0 if it is exact


class Review(NamedTuple):
    setting: Setting  # its players are the first opponent, the hero if there is one, and the other opponents
    hero: tuple[Card, ...] | Range | None
    streets: tuple[Step, ...]

    @property
    def blockers(self) -> tuple[Card, ...]:
        """The cards that the hero is known to hold."""
        return self.hero if isinstance(self.hero, tuple) else ()


def review(
    opponents: Sequence[Opponent],
    *,
    hero: Player | None,
    against: Player | None = None,
    board: Cards,
    dead: Cards,
    game: str | Game,
    progress: Progress | None = None,
) -> Review:
    """Each filter sees the board as it was on its street. One about equity is against `against`, or else the hero."""
    game, board, dead = read_setting(board, dead, game)
    sizes = board_sizes(game)
    for name in (name for opponent in opponents for name in opponent.keeps):
        if sizes[name] > len(board):
            raise SpotError(f"the {name}'s filter needs {sizes[name]} board cards, not {quoted(spelled(board))}")
    held = None if hero is None else _read_hero(hero, board, dead, game)
    is_against_hero, against = against is None, held if against is None else against
    streets = {name: board[:size] for name, size in sizes.items() if size <= len(board)}

    by_opponent = []
    for number, opponent in enumerate(opponents, 1):
        try:
            by_street = _narrowed(opponent, streets, against, dead, game)
        except PokerError as error:
            raise with_location(error, f"opponent {number}" if len(opponents) > 1 else "") from None
        blockers = (held if isinstance(held, tuple) else ()) + opponent.blockers
        lefts, is_known, unblocked = [], True, deck_mask(game) & ~mask_of(blockers)
        for name, hands in by_street.items():
            keep, left = opponent.keeps.get(name), within(hands, unblocked)
            is_known &= not (keep and is_against_hero and has_any(EquityLevel, keep))
            lefts.append(Left(keep, left, weight_of(left), weight_of(hands - left) if is_known else None, blockers))
        by_opponent.append(lefts)

    steps, before = list[Step](), 0
    for (name, shown), *lefts in zip(streets.items(), *by_opponent, strict=True):
        report = part_of(progress, len(steps), 1, len(streets))
        share, spread = _equity(held, [each.range for each in lefts], shown, dead, game, report)
        steps.append(Step(name, shown, shown[before:], tuple(lefts), share, spread))
        before = len(shown)
    players = [each.range if isinstance(each.range, Range) else str(each.range) for each in opponents]
    if hero is not None and held is not None:
        players.insert(1, spelled(held) if isinstance(held, tuple) and held else name_of(hero, held))
    return Review(Setting(game, board, dead, Names(players)), held, tuple(steps))


def _narrowed(
    opponent: Opponent,
    streets: Mapping[str, tuple[Card, ...]],
    against: Player | None,
    dead: tuple[Card, ...],
    game: Game,
) -> dict[str, Range]:
    (hands, _), found = read_possible_hands(opponent.range, game), {}
    for name, shown in streets.items():
        try:
            if name in opponent.keeps:
                hands = narrow(hands, opponent.keeps[name], board=shown, dead=dead, game=game, against=against)
        except PokerError as error:
            raise with_location(error, name) from None
        found[name] = hands = within(hands, deck_mask(game) & ~mask_of(shown + dead))
    return found


def _equity(
    hero: tuple[Card, ...] | Range | None,
    left: list[Range],
    board: tuple[Card, ...],
    dead: tuple[Card, ...],
    game: Game,
    progress: Progress | None,
) -> tuple[float | None, float]:
    if hero is None or not all(left):
        return None, 0.0
    method: Literal["auto", "exact"] = "exact" if game.hole == 2 and len(left) == 1 else "auto"
    try:
        found = equity([hero, *left], board=board, dead=dead, game=game, method=method, seed=0, progress=progress)
    except SpotError as error:
        if not error.players:
            raise
        return None, 0.0  # What is left of the ranges cannot all be dealt.
    return found.players[0].equity, found.players[0].error


def _read_hero(hero: Player, board: tuple[Card, ...], dead: tuple[Card, ...], game: Game) -> tuple[Card, ...] | Range:
    try:
        held = read_player(hero, game, board)
        if isinstance(held, Range) and len(held) == 1:
            [held] = held
        if not isinstance(held, Range):
            check_table(game, [held], board, dead)
        elif not within(held, deck_mask(game) & ~mask_of(board + dead)):
            raise SpotError("the range has no combo that is live")
    except PokerError as error:
        error.players = ()
        raise with_location(error, "hero") from None
    return held
