"""What to keep in a draw game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from handrank._kernel.chunks import Progress, part_of, read_progress
from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.odds import Odds, as_odds
from handrank.analysis.pay_tables import Pays, PayTable, average_pays, find_pay_table
from handrank.analysis.result import game_for, setting_for
from handrank.cards.card import Card, Cards, in_order, spelled
from handrank.equities.costs import SECOND
from handrank.equities.draws import check_several_draws, read_draws, read_ranks
from handrank.equities.one_hand import Strengths, sampled_counts, score_counts, strengths_in, strongest_keep
from handrank.equities.planner import Effort, solve
from handrank.equities.reading import Player, read_alone, read_spot
from handrank.equities.setting import Result, with_setting
from handrank.equities.spot import Spot
from handrank.errors import ArgumentError, GameError
from handrank.frozen import set_fields
from handrank.hands.hand import cards_for
from handrank.hands.showdown import seats
from handrank.notebook import Reported
from handrank.ranges.range import Range
from handrank.rules.catalog import GAMES, find_game, is_same_but_for_draws
from handrank.rules.checks import check_rankable
from handrank.rules.drawing import is_lowball, keep_text
from handrank.rules.facts import draw_count, is_draw, is_split
from handrank.rules.game import Game

# There are up to 32 holds, so each gets less work than `equity` allows itself.
_EFFORT = Effort(SECOND / 3, error=0.0005, seed=1)


@dataclass(frozen=True)
class Hold(Reported):
    """One way to draw.

    Attributes:
        keep: The cards that are kept.
        counts: The `Odds` of how the hand ends. After several draws they count sampled deals.
        strength: The chance to beat a hand from a full deck, with a tie counting half. In a split game it is the
            average over the pots.
        equity: Against opponents, the share of the pot. Otherwise None.
        error: The standard error of `equity`, which is 0 if it is exact. Without opponents it is that of `strength`
            after several draws, and otherwise None.
        value: With a pay table, the average pay. Otherwise None.
        then_keep: With several draws, the ranks that you and then each opponent keep between them, as `equity` takes
            its `keep`. Otherwise None.

    >>> from handrank import holds, parse_cards
    >>> [draw] = [hold for hold in holds("Ah Kh 9h 4h 2c") if hold.keep == parse_cards("Ah Kh 9h 4h")]
    >>> draw.counts["FLUSH"], draw.counts.total
    (9, 47)
    """

    keep: tuple[Card, ...]
    counts: Odds
    strength: float
    # Older pickles lack these fields, so they need defaults.
    equity: float | None = None
    error: float | None = None
    value: float | None = None
    then_keep: tuple[str | None, ...] | None = None


class Holds(Result, tuple[Hold, ...]):
    """The result of `holds`: a tuple of every `Hold`, best first.

    Attributes:
        pays: The name of the pay table, or None.

    >>> from handrank import holds
    >>> len(holds("Ah Kh 9h 4h 2c"))  # each of the five cards is kept or not
    32
    """

    pays: str | None = None


def holds(
    cards: Cards,
    *,
    dead: Cards = (),
    game: str | Game = "five-card",
    against: Iterable[Player] | str | Range | None = None,
    pays: Pays | None = None,
    progress: Progress | None = None,
    draws: int | None = None,
) -> Holds:
    """Ranks every way to draw to a hand. What it throws now does not go back into the deck.

    Without `against` or `pays`, the order is by the chance to beat a random hand.

    Args:
        cards: The whole hand, as in `Hand`.
        dead, progress: As in `equity`.
        game: A draw game with no board, such as "five-card", "deuce-to-seven", "badugi" or "badeucey".
        against: What each opponent keeps, each as a player of `equity`. The order is then by equity.
        pays: A video poker `PayTable`, or a name in `PAY_TABLES`. The order is then by average pay.
        draws: How many draws are left, as in `equity`. After the first, everyone keeps the ranks that do best.

    Raises:
        GameError: The game is not a draw game, cannot have so many draws, or is not that of the pay table.
        HandError: The hand has too few or too many cards.
        ArgumentError: Both `against` and `pays` are given.
        PokerError: Other bad input, as in `equity`.

    >>> from handrank import holds
    >>> print(*holds("7c 5d 4h 2s Kd", game="deuce-to-seven", against="8c6d4d3c2c")[0].keep)
    7C 5D 4H 2S
    """
    if against is not None and pays is not None:
        raise ArgumentError("give against or pays, not both: a draw is played against opponents or at a machine")
    table = None if pays is None else find_pay_table(pays)
    game = (
        _game_of(table, game)
        if table
        else game_for("ranking holds", game, _has_holds, "draw games with one pot, or two lows")
    )
    game = read_draws(game, draws)
    check_several_draws(game)
    progress = read_progress(progress)
    hand = cards_for(cards, game)
    check_rankable(game, len(hand), 0, hand)
    spot = read_alone(hand, (), dead, game)
    setting = setting_for(spelled(hand), spot)
    opponents = [] if against is None else _read_opponents(against)
    if opponents:
        setting = read_spot([hand, *opponents], (), setting.dead, game, may_sample=True).setting
    if draw_count(game) > 1:
        setting = setting._replace(keep=(None,) * len(setting.hands))
    found = sorted(_each_hold(hand, spot, opponents, progress), key=lambda hold: -hold.strength)
    if opponents:
        found.sort(key=lambda hold: _best_first(hold.equity))
    elif table:
        found = _by_value(found, hand, setting.dead, table)
    if progress:
        progress(1.0)
    result = with_setting(Holds(found), setting)
    set_fields(result, pays=table and table.name)
    return result


def _has_holds(game: Game) -> bool:
    """A pot that nobody may qualify for would make a hand's strength depend on the other pot."""
    return is_draw(game) or (is_lowball(game) and all(pot.ranking.qualifier is None for pot in game.pots))


def _game_of(table: PayTable, game: str | Game) -> Game:
    """The pay table's game. The default, plain "five-card", suits every table, which brings its own wild cards."""
    game = find_game(game)
    if not any(is_same_but_for_draws(game, own) for own in (GAMES["five-card"], table.game)):
        raise GameError(
            f"the pay table {table.name} is for {table.game}, not {game}; leave out the game and its wild cards"
        )
    return table.game


def _read_opponents(against: Iterable[Player] | str | Range) -> list[Player]:
    if isinstance(against, str | Range):
        return [against]
    opponents = seats(against)
    if not opponents:
        raise ArgumentError("against is empty; list what each opponent keeps, such as ['8c6d4d2c', 'random']")
    if any(isinstance(opponent, Card) for opponent in opponents):
        raise ArgumentError("against lists opponents, not cards; put each one's cards in a list or a text of their own")
    return opponents


def _each_hold(
    hand: tuple[Card, ...], spot: Spot, opponents: list[Player], progress: Progress | None
) -> Iterator[Hold]:
    game = spot.game
    strengths = strengths_in(game)
    spare = spot.unseen.bit_count() - len(opponents) * game.hole
    ways: dict[tuple[Card, ...], tuple[Card, ...]] = {}
    for drawn in range(min(len(hand), spare) + 1):
        for keep in combinations(hand, len(hand) - drawn):
            ways.setdefault(in_order(keep), keep)  # Keeping another of the jokers is the same hold.

    for number, keep in enumerate(ways.values()):
        report = part_of(progress, number, 1, len(ways))
        if not opponents:
            yield _alone(keep, spot, strengths, None)
            if report:
                report(1.0)
            continue
        discards = (Counter(hand) - Counter(keep)).elements()
        table = read_spot([keep, *opponents], (), (*spot.setting.dead, *discards), game, may_sample=True)
        players = solve(table, _EFFORT, None, report).players
        hold = _alone(keep, spot, strengths, players[0].keep)
        then_keep = hold.then_keep and tuple(player.keep for player in players)
        yield replace(hold, equity=players[0].equity, error=players[0].error, then_keep=then_keep)


def _alone(keep: tuple[Card, ...], spot: Spot, strengths: list[Strengths], ranks: str | None) -> Hold:
    """A hold, with nobody else's cards taken out. Between draws it keeps `ranks`, or else the strongest."""
    game, setting = spot.game, setting_for(f"keeping {spelled(keep) or 'nothing'}", spot)
    spot = spot.drawing(mask_of(keep, used=deck_mask(game) & ~spot.live), game.hole - len(keep))
    error = 0.0 if draw_count(game) > 1 else None
    if spot.has_several_draws:
        rule = read_ranks(ranks, game) or strongest_keep(spot, strengths)
        ranks, counts = keep_text(rule), sampled_counts(spot, rule)
        # The error of an average is at most the average of the errors.
        error = sum(map(Strengths.error, strengths, counts)) / len(counts)
    else:
        counts = [score_counts(spot, side) for side in range(len(strengths))]
    then_keep = (ranks,) if draw_count(game) > 1 else None
    setting = setting._replace(keep=then_keep or ())
    ways = as_odds(counts[0], game, setting, low=as_odds(counts[1], game, setting, 1) if is_split(game) else None)
    strength = sum(map(Strengths.mean, strengths, counts)) / len(counts)
    return Hold(keep, ways, strength, error=error, then_keep=then_keep)


def _by_value(found: list[Hold], hand: tuple[Card, ...], dead: tuple[Card, ...], table: PayTable) -> list[Hold]:
    values = average_pays(table, hand, dead, [hold.keep for hold in found])
    rated = (replace(hold, value=value) for hold, value in zip(found, values, strict=True))
    return sorted(rated, key=lambda hold: _best_first(hold.value))


def _best_first(worth: float | None) -> float:
    """A sort key. It is rounded so that holds of the same worth stay in order of strength."""
    return -round(worth or 0, 12)
