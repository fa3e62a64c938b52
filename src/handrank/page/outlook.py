"""Before the showdown: who is ahead now and with what, and how each hand can end."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypedDict

from handrank._kernel.chunks import Progress
from handrank.display.shapes import in_words
from handrank.equities.costs import SECOND
from handrank.equities.draws import read_keep
from handrank.equities.exact.solve import NARROWER, plans
from handrank.equities.one_hand import DEALS
from handrank.equities.planner import Effort, solve
from handrank.equities.sample.rounds import sample
from handrank.equities.spot import Board, Spot
from handrank.grammar import counted
from handrank.hands.showdown import showdown
from handrank.hands.words import report
from handrank.page.protocol import Likelihood, MadeHand, Table
from handrank.page.showdown import known_cards, leaders, made_hands, players_named
from handrank.page.table import keep_of, spot_of
from handrank.page.wording import figure_of
from handrank.rules.drawing import Keep
from handrank.rules.facts import can_rank, draw_count, is_flop_game, is_split, pot_names
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

_EFFORT = Effort(exact_up_to=SECOND // 10, trials=DEALS, seed=0)
_SAMPLED = f"Figures with ≈ are sampled from {DEALS:,} deals."


class Endings(TypedDict):
    pot: str  # empty in a game of one pot
    hands: list[Likelihood]  # from the best down, and the same for every player


class SeatOutlook(TypedDict):
    now: str  # what the player has, where `made` does not say it all
    made: list[MadeHand]  # if the cards are known, and enough to rank
    endings: list[Endings]


class BoardOutlook(TypedDict):
    lead: str  # a sentence on who is ahead now
    ahead: tuple[int, ...]  # the seats that would take the most
    players: list[SeatOutlook]


class Outlook(TypedDict):
    boards: list[BoardOutlook]  # Boards that have no cards of their own are given once.
    note: str


def outlook(table: Table, progress: Progress) -> Outlook:
    """With several draws left, the table's `keep` must have the ranks of every player who draws."""
    spot = spot_of(table)
    keep = read_keep(keep_of(table), spot.game, len(spot.seats)) or [None] * len(spot.seats)
    counter = _Counter(progress)
    boards = [_board_outlook(each, keep, counter) for each in _on_each_board(spot)]
    notes = [_SAMPLED] if counter.has_sampled else []
    if None in known_cards(spot):
        notes.append("A hand's endings allow for every known card, but not for the other players' ranges.")
    return Outlook(boards=boards, note=" ".join(notes))


def standing(table: Table, progress: Progress) -> Outlook:
    """The outlook without the endings, to show while a long equity is worked out."""
    counter = _Counter(progress)
    boards = [_as_it_stands(each, counter) for each in _on_each_board(spot_of(table))]
    return Outlook(boards=boards, note=_SAMPLED if counter.has_sampled else "")


class _Counter:
    """Counts where that is quick and otherwise samples, and remembers whether it had to."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self.has_sampled = progress, False

    def shares(self, spot: Spot) -> tuple[list[str], tuple[int, ...]]:
        """Each player's share of the pot, and the players who have the most."""
        found = solve(spot, _EFFORT, 1, self._progress)
        return [self._figure(player.equity, found.method == "sample") for player in found.players], leaders(found)

    def hands(self, alone: Spot, side: int, keep: Keep | None = None) -> list[Likelihood]:
        """How often the only player has each kind of hand for one pot, from the best down, even if never."""
        spot = alone.by_score(side)
        plan = None if keep or spot.unlisted else min(plans(spot), key=lambda plan: plan.cost, default=None)
        if plan and plan.cost <= _EFFORT.exact_up_to:
            counts, sampled = plan.run(NARROWER, 1, self._progress).row_weights, False
        else:
            counts, sampled = sample(spot, DEALS, None, 0, 1, self._progress, [keep] if keep else ()).row_weights, True
        ways = {label: sum(counts[scores]) for label, scores in ladder_of(spot.game, side).labels.items()}
        chances = {label: count / sum(counts) for label, count in (ways | {"NO_LOW": counts[0]}).items()}
        return [
            Likelihood(label=in_words(label), chance=chance, figure=self._figure(chance, sampled))
            for label, chance in chances.items()
        ]

    def _figure(self, share: float, sampled: bool) -> str:
        self.has_sampled |= sampled
        return figure_of(share, sampled)


def _on_each_board(spot: Spot) -> Iterator[Spot]:
    """The spot with one board at a time. The cards of the others stay out of the deck."""
    own_cards = spot.setting.boards if any(spot.setting.boards) else ((),)
    for board, own in zip(spot.boards, own_cards, strict=False):
        setting = spot.setting._replace(board=spot.setting.board + own, boards=())
        yield replace(spot, setting=setting, boards=(board,), contests=spot.contests[: len(spot.game.pots)])


def _board_outlook(spot: Spot, keep: list[Keep | None], counter: _Counter) -> BoardOutlook:
    found = _as_it_stands(spot, counter)
    pots = pot_names(spot.game) if is_split(spot.game) else ("",)
    for seat, player in enumerate(found["players"]):
        ranks = keep[seat] if spot.to_draw(seat) else None
        if spot.to_come or not player["made"] or spot.to_draw(seat):
            alone = _alone(spot, seat)
            player["endings"] = [Endings(pot=pot, hands=counter.hands(alone, n, ranks)) for n, pot in enumerate(pots)]
    for of_one_pot in zip(*(player["endings"] for player in found["players"] if player["endings"]), strict=True):
        _drop_unreached(of_one_pot)
    return found


def _drop_unreached(players: tuple[Endings, ...]) -> None:
    """Leaves every player the same rows: the hands that any of them can end with."""
    reached = {hand["label"] for endings in players for hand in endings["hands"] if hand["chance"]}
    for endings in players:
        endings["hands"] = [hand for hand in endings["hands"] if hand["label"] in reached]


def _as_it_stands(spot: Spot, counter: _Counter) -> BoardOutlook:
    game, board = spot.game, spot.setting.board
    holes = [hole if hole and can_rank(game, len(hole), len(board)) else None for hole in known_cards(spot)]
    players = [SeatOutlook(now=_lacking(spot, seat), made=[], endings=[]) for seat in range(len(holes))]
    if any(holes):
        now = showdown(holes, board=board, game=game)
        for seat in report.best_first(now):
            made = made_hands(now, seat)
            players[seat]["made"] = made if all(holes) else [each | {"place": None} for each in made]
        if all(holes):
            lead = f"{_ahead(now.winners)}: {report.reason(now, now.names)}."
            if is_split(game):
                lead = f"As if the hands were shown now. {report.sentence(now, now.names)}"
            best = tuple(seat for seat in now.winners if now.shares[seat] == max(now.shares))
            return BoardOutlook(lead=lead, ahead=best, players=players)
    if why := _why_no_lead(spot):
        return BoardOutlook(lead=why, ahead=(), players=players)

    stopped = _stopped(spot)
    shares, best = counter.shares(stopped)
    for seat, player in enumerate(players):
        player["now"] = f"Takes {shares[seat]} of the pot if shown now."
        if not player["made"]:
            usual = max(counter.hands(_alone(stopped, seat), 0), key=lambda hand: hand["chance"])
            player["now"] += f" Likeliest hand now: {usual['label'].lower()}, {usual['figure']}."
    lead = f"{_ahead(best)}, on average over the hands that can be held."
    return BoardOutlook(lead=lead, ahead=best, players=players)


def _ahead(seats: tuple[int, ...]) -> str:
    return f"{players_named(seats)} {'is ahead' if len(seats) == 1 else 'are level'} now"


def _why_no_lead(spot: Spot) -> str:
    """Why hands that are not all known cannot be compared as they stand. It is empty if they can."""
    game = spot.game
    if draw_count(game) and any(map(spot.to_draw, range(len(spot.seats)))):
        return "There are cards to draw, so the hands cannot be compared yet."
    if not is_flop_game(game):
        return f"Hands are compared once {game.pots[0].ranking.plays} of each player's cards are known."
    if not can_rank(game, game.hole, len(spot.setting.board)):
        return "No hand is made until the flop is out."
    return ""


def _lacking(spot: Spot, seat: int) -> str:
    """In a draw game, what the player does at the next draw."""
    if not draw_count(spot.game):
        return ""
    return f"Draws {counted(missing, 'card')}." if (missing := spot.to_draw(seat)) else "Stands pat."


def _stopped(spot: Spot) -> Spot:
    """The spot in a game whose board ends with the cards that are out."""
    game, [board] = spot.game, spot.boards
    short = Game(game.name, hole=game.hole, board=len(spot.setting.board), pots=game.pots, wilds=game.wilds)
    return replace(spot, setting=spot.setting._replace(game=short), boards=(Board(board.mask, 0),))


def _alone(spot: Spot, seat: int) -> Spot:
    """The spot with one of its players. The known cards of the others stay out of the deck."""
    own, unlisted = spot.seats[seat], spot.unlisted[seat] if spot.unlisted else None
    live = spot.unseen if own.is_range else spot.unseen | own.combos.masks[0]
    return replace(spot, seats=(own,), live=live, unlisted=(unlisted,) if unlisted else ())


QUESTIONS = {"outlook": outlook, "standing": standing}
