"""The games on offer, a table's equity, and a random deal."""

from fractions import Fraction
from heapq import nlargest

from handrank._kernel import native
from handrank._kernel.chunks import Progress
from handrank.display.draws import draws_in_words, rules_of_keeping
from handrank.display.equity import equity_pictures, outcome_columns
from handrank.display.hands import showdown
from handrank.display.headings import player_names
from handrank.display.shapes import percent
from handrank.equities import result
from handrank.equities.draws import read_keep
from handrank.equities.planner import NEVER, Effort, solve
from handrank.equities.setting import setting_of
from handrank.errors import DeckError
from handrank.grammar import counted
from handrank.hands.boards import read_board
from handrank.hands.deck import Deck
from handrank.page.games import game_summaries
from handrank.page.protocol import Equity, Likelihood, PlayerEquity, Setup, Table
from handrank.page.ranges import chart
from handrank.page.scope import Scope
from handrank.page.showdown import board_result, final_showdown, leaders, players_named, who_won, winnings
from handrank.page.table import boards_of, game_of, keep_of, read_table, spot_of
from handrank.page.wording import figure_of
from handrank.rules.checks import check_table

_FULL = Effort(seed=0)  # The seed is fixed, so that a link shows everyone the same digits.
_ROUGH = _FULL._replace(exact_up_to=NEVER, trials=10_000)
_SHARES = {Fraction(1): "All", Fraction(): "Nothing"}
_MAX_SHARES = 5
_LAST_DIGIT = 0.0001  # of an equity as it is shown


def setup() -> Setup:
    return Setup(games=game_summaries(), chart=chart(), maxBoards=native.MAX_BOARDS)


def table_equity(table: Table, progress: Progress) -> Equity:
    return _equity(table, _FULL, progress)


def estimate(table: Table) -> Equity:
    """A small sample to show, with its error, while a long equity is worked out."""
    return _equity(table, _ROUGH, None)


def _equity(table: Table, effort: Effort, progress: Progress | None) -> Equity:
    spot = spot_of(table)
    keep = read_keep(keep_of(table), spot.game, len(spot.seats))
    found, end = solve(spot, effort, 1, progress, keep=keep), final_showdown(spot)
    sampled, deals, columns = found.method == "sample", counted(found.deals, "deal"), outcome_columns(found)
    players = [
        PlayerEquity(
            equity=player.equity,
            figure=percent(player.equity),
            error=f"±{percent(max(player.error, _LAST_DIGIT))}" if sampled else None,
            parts=[{"label": label, "figure": figures[seat]} for label, figures in columns],
            shares=_shares(player, sampled) if len(spot.contests) > 1 else [],
            keep=player.keep or "",
            takes=winnings(end, seat) if end else None,
        )
        for seat, player in enumerate(found.players)
    ]
    return Equity(
        players=players,
        method=f"Sampled from {deals}; ± is one standard error." if sampled else f"Exact, over {deals}.",
        draws="" if end else _draws(found),
        summary=who_won(end) if end else _favourite(found),
        showdown=list(map(board_result, end.boards)) if end else None,
        drawing=Scope(table).drawing(showdown(end) if end else equity_pictures(found)),
    )


def _draws(found: result.Equity) -> str:
    if not (setting := setting_of(found)) or not (draws := draws_in_words(setting)):
        return ""
    return f"{'. '.join([f'With {draws}', *rules_of_keeping(setting, player_names(len(found.players)))])}."


def _favourite(found: result.Equity) -> str:
    best = leaders(found)
    if len(best) == 1:
        most = found.players[best[0]].equity
        share = figure_of(most, sampled=True) if found.method == "sample" else percent(most)
        return f"{players_named(best)} is the favourite, with {share} of the pot by the end."
    if len(best) == len(found.players):
        return "There is no favourite."
    return f"{players_named(best)} are the favourites by the end."


def _shares(player: result.PlayerEquity, sampled: bool) -> list[Likelihood]:
    """The commonest parts of the money, from the largest down, and then the rest together."""
    shares = player.shares
    common = nlargest(_MAX_SHARES, shares, key=shares.__getitem__)
    rows = {_SHARES.get(share, str(share)): shares[share] for share in sorted(common, reverse=True)}
    if len(shares) > len(common):
        rows["Other parts"] = sum(chance for share, chance in shares.items() if share not in common)
    return [Likelihood(label=label, chance=chance, figure=figure_of(chance, sampled)) for label, chance in rows.items()]


def random_deal(table: Table) -> Table:
    """The table with new cards for every player and board.

    The dead cards are not dealt. Several boards share as many cards as they did before.
    """
    game, boards = game_of(table["rules"]), boards_of(table)
    dead = read_board(table["dead"], game, "dead cards")
    check_table(game, [], (), dead)
    # Boards that share every card would come out alike, so then they share none.
    shared = len(read_table(table)["board"]["cards"]) % game.board if boards else game.board
    sizes = [shared, *(game.board - shared for _ in boards), *(game.hole for _ in table["players"])]
    deck = Deck(game=game)
    deck.remove(dead)
    if sum(sizes) > len(deck):
        raise DeckError(f"this deal needs {sum(sizes)} cards, and the deck has {len(deck)}; remove a player")
    deck.shuffle()
    board, *rest = (" ".join(str(card).capitalize() for card in deck.deal(size)) if size else "" for size in sizes)
    dealt = table | {"players": rest[len(boards) :]}
    return dealt | {"board": board, "boards": rest[: len(boards)]} if game.board else dealt


QUESTIONS = {"setup": setup, "equity": table_equity, "estimate": estimate, "deal": random_deal}
