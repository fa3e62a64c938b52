"""The games on offer, a table's equity, and a random deal."""

from handrank._kernel import native
from handrank._kernel.chunks import Progress
from handrank.analysis.pay_tables import PAY_TABLES
from handrank.cards.card import spelled
from handrank.display.hand_fields import Json, names
from handrank.display.pictures import outcome_names, pictures, pots_of
from handrank.display.rulebook import describe_game
from handrank.display.shapes import percent, plus_or_minus
from handrank.equities.equity import equity
from handrank.equities.result import Equity
from handrank.grammar import counted
from handrank.hands.deal import deal
from handrank.hands.hand import Hand, side_of
from handrank.hands.showdown import Showdown, showdown
from handrank.hands.words.report import best_first
from handrank.hands.words.wording import capitalised
from handrank.page.drawing import drawing
from handrank.page.ranges import chart, examples
from handrank.page.table import Rules, Table, game_of, players_of, read_table, setting_of
from handrank.rules.catalog import GAMES
from handrank.rules.facts import is_split, max_players

SEED = 0  # so that a link shows everyone the same digits
_FIRST_TRIALS = 10_000


def setup() -> Json:
    games = [
        {"name": name, "rule": describe_game(game), "hole": game.hole, "board": game.board, "examples": examples(game)}
        for name, game in GAMES.items()
        if not game.ranks_only
    ]
    return {"games": games, "chart": chart(), "payTables": list(PAY_TABLES), "maxBoards": native.MAX_BOARDS}


def table_equity(table: Table, progress: Progress) -> Json:
    boards = table["boards"] or None
    found = equity(players_of(table), boards=boards, seed=SEED, threads=1, progress=progress, **setting_of(table))
    answer = _equity(found)
    read = read_table(table)
    if all(len(field["cards"]) == field["room"] for field in read["players"] + (read["boards"] or [read["board"]])):
        own = boards if any(field["cards"] for field in read["boards"]) else None  # they may share every card
        end = showdown(table["players"], board=table["board"], boards=own, game=game_of(table["rules"]))
        answer |= {"showdown": list(map(_one_board, end.boards)), "drawing": drawing(pictures(end))}
    return answer


def estimate(table: Table) -> Json:
    """Something to show, with its error, while a long equity is worked out."""
    sampling: Json = {"method": "sample", "trials": _FIRST_TRIALS, "seed": SEED, "threads": 1}
    return _equity(equity(players_of(table), boards=table["boards"] or None, **sampling, **setting_of(table)))


def _equity(found: Equity) -> Json:
    return {"players": _players(found), "method": _method(found), "showdown": None, "drawing": drawing(pictures(found))}


def _players(found: Equity) -> list[Json]:
    return [
        {
            "equity": player.equity,
            "figure": percent(player.equity),
            "error": plus_or_minus(player.error) if found.method == "sample" else None,
            "parts": [
                {"label": label, "figure": percent(part)}
                for label, part in (
                    *zip(outcome_names(found), (player.win, player.tie), strict=True),
                    *zip(pots_of(found), (player.high, player.low), strict=False),
                )
                if part is not None
            ],
        }
        for player in found.players
    ]


def _method(found: Equity) -> str:
    deals = counted(found.deals, "deal")
    return f"Sampled from {deals}; ± is one standard error." if found.method == "sample" else f"Exact, over {deals}."


def _one_board(end: Showdown) -> Json:
    shown = best_first(end)
    hands = [{"share": str(end.shares[seat]), "made": _made(shown[seat])} for seat in sorted(shown)]
    return {"reason": capitalised(end.reason), "hands": hands, "bestFirst": list(shown)}


def _made(hand: Hand) -> list[Json]:
    """The high hand, and in a split game any low."""
    sides = [hand, hand.low] if is_split(hand.game) and not side_of(hand) else [hand]
    return [{"description": side.description, "best": names(side.best)} for side in sides if side is not None]


def random_deal(rules: Rules, players: int) -> Json:
    game = game_of(rules)
    end = deal(min(players, max_players(game)), game=game)
    return {"players": [spelled(hand.cards) for hand in end.hands if hand], "board": spelled(end.board)}
