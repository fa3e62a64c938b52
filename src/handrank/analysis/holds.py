"""What to keep in a draw game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, combinations
from operator import mul

from handrank._kernel.chunks import Progress, read_progress
from handrank._kernel.masks import deck_mask, mask_of
from handrank.analysis.odds import Odds, as_odds, score_counts
from handrank.analysis.pay_tables import Pays, PayTable, average_pays, find_pay_table
from handrank.analysis.result import game_for, setting_for
from handrank.cards.card import Card, Cards, in_order, spelled
from handrank.equities.costs import SECOND
from handrank.equities.planner import Effort, solve
from handrank.equities.reading import Player, read_alone, read_spot
from handrank.equities.setting import Result, Setting, with_setting
from handrank.equities.spot import Spot
from handrank.errors import ArgumentError, GameError
from handrank.frozen import set_fields
from handrank.hands.hand import cards_for
from handrank.hands.showdown import seats
from handrank.notebook import Reported
from handrank.ranges.range import Range
from handrank.rules.catalog import GAMES, find_game
from handrank.rules.checks import check_rankable
from handrank.rules.facts import is_draw
from handrank.rules.game import Game

# There are up to 32 holds, so each gets less work than `equity` allows itself.
_EFFORT = Effort(SECOND / 3, error=0.0005, seed=1)


@dataclass(frozen=True)
class Hold(Reported):
    """One way to draw.

    Attributes:
        keep: The cards that are kept.
        counts: The `Odds` of how the hand ends.
        strength: The chance to beat a hand from a full deck, with a tie counting half.
        equity, error: Against opponents, the share of the pot and its standard error, which is 0 if it is exact.
            Otherwise None.
        value: With a pay table, the average pay. Otherwise None.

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
) -> Holds:
    """Ranks every way to draw once to a hand. Discards do not go back into the deck.

    Without `against` or `pays`, the order is by the chance to beat a random hand.

    Args:
        cards: The whole hand, as in `Hand`.
        dead, progress: As in `equity`.
        game: A draw game with one pot, such as "five-card", "deuce-to-seven" or "badugi".
        against: What each opponent keeps, each as a player of `equity`. The order is then by equity.
        pays: A video poker `PayTable`, or a name in `PAY_TABLES`. The order is then by average pay.

    Raises:
        GameError: The game is not a draw game, or is not that of the pay table.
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
    game = _game_of(table, game) if table else game_for("holds", game, is_draw, "draw games with one pot")
    progress = read_progress(progress)
    hand = cards_for(cards, game)
    check_rankable(game, len(hand), 0, hand)
    spot = read_alone(hand, (), dead, game)
    setting = setting_for(spelled(hand), spot)
    if against is not None:
        opponents = _read_opponents(against)
        setting = read_spot([hand, *opponents], (), setting.dead, game, may_sample=True).setting
        found = _by_equity(_by_strength(hand, spot, len(opponents)), hand, opponents, setting, progress)
    elif table:
        found = _by_value(_by_strength(hand, spot), hand, setting.dead, table)
    else:
        found = _by_strength(hand, spot)
    if progress:
        progress(1.0)
    result = with_setting(Holds(found), setting)
    set_fields(result, pays=table and table.name)
    return result


def _game_of(table: PayTable, game: str | Game) -> Game:
    """The pay table's game. The default, plain "five-card", suits every table, which brings its own wild cards."""
    if (game := find_game(game)) not in (GAMES["five-card"], table.game):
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


def _by_strength(hand: tuple[Card, ...], spot: Spot, opponents: int = 0) -> list[Hold]:
    game = spot.game
    gone = deck_mask(game) & ~spot.live
    others = score_counts(Spot.empty(game).dealing_only(game.hole))
    # For each score, the hands that it beats, with a tie counting half. These sums are exact, so equal holds tie.
    beaten = [up_to - level / 2 for up_to, level in zip(accumulate(others), others, strict=True)]
    all_others = sum(others)
    spare = spot.unseen.bit_count() - opponents * game.hole

    found = {}
    for draws in range(min(len(hand), spare) + 1):
        for keep in combinations(hand, len(hand) - draws):
            if in_order(keep) in found:  # the same hold, but with another of the jokers
                continue
            counts = score_counts(spot.drawing(mask_of(keep, used=gone), draws))
            ways = as_odds(counts, game, setting_for(f"keeping {spelled(keep) or 'nothing'}", spot))
            found[in_order(keep)] = Hold(keep, ways, sum(map(mul, counts, beaten)) / (ways.total * all_others))
    return sorted(found.values(), key=lambda hold: -hold.strength)


def _by_value(found: list[Hold], hand: tuple[Card, ...], dead: tuple[Card, ...], table: PayTable) -> list[Hold]:
    values = average_pays(table, hand, dead, [hold.keep for hold in found])
    rated = (replace(hold, value=value) for hold, value in zip(found, values, strict=True))
    return sorted(rated, key=lambda hold: _best_first(hold.value))


def _by_equity(
    found: list[Hold], hand: tuple[Card, ...], opponents: list[Player], setting: Setting, progress: Progress | None
) -> list[Hold]:
    rated: list[Hold] = []

    def report(fraction: float) -> None:
        if progress:
            progress((len(rated) + fraction) / len(found))

    for hold in found:
        discards = (Counter(hand) - Counter(hold.keep)).elements()
        spot = read_spot([hold.keep, *opponents], (), (*setting.dead, *discards), setting.game, may_sample=True)
        own = solve(spot, _EFFORT, None, report).players[0]
        rated.append(replace(hold, equity=own.equity, error=own.error))
    return sorted(rated, key=lambda hold: _best_first(hold.equity))


def _best_first(worth: float | None) -> float:
    """A sort key. It is rounded so that holds of the same worth stay in order of strength."""
    return -round(worth or 0, 12)
