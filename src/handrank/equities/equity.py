"""`equity`: checks its arguments, and hands the spot to the planner."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank.cards.card import Cards
from handrank.equities.draws import KeepRanks, read_draws, read_keep
from handrank.equities.effort import read_effort
from handrank.equities.known_hands import quick_equity
from handrank.equities.planner import ALWAYS, NEVER, solve
from handrank.equities.reading import Player, read_spot
from handrank.equities.result import Equity
from handrank.hands.boards import Boards
from handrank.rules.catalog import find_dealt_game
from handrank.rules.game import Game


def equity(
    players: Iterable[Player],
    *,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    method: Literal["auto", "exact", "sample"] = "auto",
    trials: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    boards: Boards | None = None,
    draws: int | None = None,
    keep: KeepRanks | None = None,
) -> Equity:
    """Each player's average share of the pot, and their chances to win and to tie.

    Args:
        players: Two or more. Each is their cards ("AhKh"), some of their cards ("Ah"), "random", or a range
            ("QQ+,AKs", or a `Range`). Cards that are missing are dealt at random.
        board: The board so far: text such as "Qh 7h 2c", or an iterable of `Card`s, texts or card ids.
        dead: Cards that are out of the deck, such as discards or a folded hand, in the same forms.
        game: A name in `GAMES` or an alias such as "plo", or a `Game`.
        method: "exact" counts every deal, and refuses a job of more than about an hour. "sample" deals at random.
            "auto" counts if that would take about a second or less on two cores, and otherwise samples.
        trials: Sampling stops after this many deals. It does not cap the work of method="auto", which may still
            count for a second, so give method="sample" as well if time is short.
        error: Sampling stops once every player's standard error is at most this. With `trials` too, it stops at
            whichever comes first. With neither, the error is 0.0002.
        seed: Any integer, which repeats a sampled result on any machine, within one release. With None a seed is
            chosen, and the result has it.
        threads: How many threads to use. None uses all cores. The result is the same for any number.
        progress: A function that is called on your thread with the fraction done. If it raises, the run ends.
        boards: For up to six boards, their number, or each one's own cards beside those in `board`.
        draws: How many draws are left, up to three. Each player keeps the cards that are given. None means the game's
            own number: three if its name says triple draw and in badeucey and badacey, and otherwise one. Several
            draws are for the lowball games and badugi, and are sampled.
        keep: With several draws, the highest rank that each player keeps between them, as in ["8", "7/9"], where the
            second player keeps a 7 after the first draw and a 9 after the second. A card that would spoil the hand
            is never kept. For None, in place of the list or of one rank, the best ranks are found, as if the cards
            that are given were face up.

    Returns:
        An `Equity`, whose `players` has a `PlayerEquity` for each player, in order.

    Raises:
        CardError, RangeError: A card or a range cannot be read.
        HandError: A card is used twice or is not in the deck, or a hand or the board has too many.
        DeckError: The deck has too few cards for so many players.
        GameError: The game is unknown, only ranks hands, or cannot have such draws.
        SpotError: There are too few players, their ranges cannot all be dealt, or the job is too large.
        ArgumentError: Another argument has a bad value.

    Nine hearts, three aces and three kings win for the first player, out of 44 rivers:

    >>> from handrank import equity
    >>> result = equity(["AhKh", "JsJd"], board="Qh 7h 2c 3d")
    >>> result.method, result.deals, result.players[0].equity == 15 / 44
    ('exact', 44, True)
    """
    effort, threads = read_effort(method, trials, error, seed), read_threads(threads)
    game = find_dealt_game(game) if draws is None else read_draws(game, draws)
    is_plain = keep is None and boards is None and progress is None and effort.exact_up_to != NEVER
    if is_plain and (found := quick_equity(players, board, dead, game)):
        return found
    progress = read_progress(progress)
    spot = read_spot(players, board, dead, game, may_sample=effort.exact_up_to != ALWAYS, boards=boards)
    return solve(spot, effort, threads, progress, keep=read_keep(keep, spot.game, len(spot.seats)))
