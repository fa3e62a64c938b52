"""The games on offer, a table's equity, and a random deal."""

from handrank._kernel import native
from handrank._kernel.chunks import Progress
from handrank._kernel.masks import cards_in
from handrank.analysis.pay_tables import PAY_TABLES
from handrank.cards.card import spelled
from handrank.display.draws import draws_in_words, rules_of_keeping
from handrank.display.headings import player_names
from handrank.display.pictures import outcome_columns, pictures
from handrank.display.shapes import percent, plus_or_minus
from handrank.equities.draws import read_keep
from handrank.equities.planner import NEVER, Effort, solve
from handrank.equities.reading import read_spot
from handrank.equities.setting import setting_of
from handrank.equities.spot import Spot
from handrank.grammar import counted
from handrank.hands.deal import deal
from handrank.hands.hand import Hand
from handrank.hands.showdown import Showdown, showdown
from handrank.hands.words.report import best_first
from handrank.hands.words.wording import capitalised
from handrank.page.drawing import drawing
from handrank.page.games import game_summaries
from handrank.page.protocol import BoardResult, Deal, Equity, MadeHand, PlayerEquity, Rules, Setup, Table
from handrank.page.ranges import chart
from handrank.page.table import arguments_of, boards_of, game_of, keep_of, players_of
from handrank.rules.facts import max_players, pot_names

_FULL = Effort(seed=0)  # The seed is fixed, so that a link shows everyone the same digits.
_ROUGH = _FULL._replace(exact_up_to=NEVER, trials=10_000)


def setup() -> Setup:
    return Setup(games=game_summaries(), chart=chart(), payTables=list(PAY_TABLES), maxBoards=native.MAX_BOARDS)


def table_equity(table: Table, progress: Progress) -> Equity:
    return _equity(table, _FULL, progress)


def estimate(table: Table) -> Equity:
    """A small sample to show, with its error, while a long equity is worked out."""
    return _equity(table, _ROUGH, None)


def _equity(table: Table, effort: Effort, progress: Progress | None) -> Equity:
    spot = read_spot(players_of(table), boards=boards_of(table) or None, may_sample=True, **arguments_of(table))
    keep = read_keep(keep_of(table), spot.game, len(spot.seats))
    found, end = solve(spot, effort, 1, progress, keep=keep), _showdown(spot)
    sampled, deals, columns = found.method == "sample", counted(found.deals, "deal"), outcome_columns(found)
    players = [
        PlayerEquity(
            equity=player.equity,
            figure=percent(player.equity),
            error=plus_or_minus(player.error) if sampled else None,
            parts=[{"label": label, "figure": figures[seat]} for label, figures in columns],
        )
        for seat, player in enumerate(found.players)
    ]
    method = f"Sampled from {deals}; ± is one standard error." if sampled else f"Exact, over {deals}."
    if (setting := setting_of(found)) and not end and (draws := draws_in_words(setting)):
        method += f" {'. '.join([f'With {draws}', *rules_of_keeping(setting, player_names(len(players)))])}."
    boards = list(map(_board_result, end.boards)) if end else None
    return Equity(players=players, method=method, showdown=boards, drawing=drawing(pictures(end or found)))


def _showdown(spot: Spot) -> Showdown | None:
    """The spot's showdown, if every card is known."""
    if spot.to_come or any(seat.missing or seat.is_range for seat in spot.seats):
        return None
    holes = [cards_in(seat.combos.masks[0]) for seat in spot.seats]
    boards = spot.setting.boards if any(spot.setting.boards) else None  # Boards that share every card are one board.
    return showdown(holes, board=spot.setting.board, boards=boards, game=spot.game)


def _board_result(end: Showdown) -> BoardResult:
    hands = best_first(end)
    return BoardResult(
        reason=capitalised(end.reason),
        hands=[{"share": str(share), "made": _made(hands[seat])} for seat, share in enumerate(end.shares)],
        bestFirst=list(hands),
    )


def _made(hand: Hand) -> list[MadeHand]:
    by_pot = zip(pot_names(hand.game), (hand, hand.low), strict=False)
    return [MadeHand(pot=pot, description=made.description, best=made.best) for pot, made in by_pot if made]


def random_deal(rules: Rules, players: int) -> Deal:
    game = game_of(rules)
    end = deal(min(players, max_players(game)), game=game)
    return Deal(players=[spelled(hand.cards) for hand in end.hands if hand], board=spelled(end.board))


QUESTIONS = {"setup": setup, "equity": table_equity, "estimate": estimate, "deal": random_deal}
