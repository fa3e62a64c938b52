"""Who leads, and who takes what when the hands are shown."""

from handrank._kernel.masks import cards_in
from handrank.cards.card import Card
from handrank.equities.result import Equity
from handrank.equities.spot import Spot
from handrank.grammar import listed
from handrank.hands.showdown import Showdown, showdown
from handrank.hands.words import report
from handrank.hands.words.wording import in_a_sentence
from handrank.page.protocol import BoardResult, MadeHand, SeatResult
from handrank.rules.facts import is_split, pot_names

_ERRORS_APART = 3
_ROUNDING = 1e-12


def known_cards(spot: Spot) -> list[tuple[Card, ...] | None]:
    """Each player's cards so far, or None for a range."""
    wide = spot.unlisted or [None] * len(spot.seats)
    return [
        None if seat.is_range or unlisted else cards_in(seat.combos.masks[0])
        for seat, unlisted in zip(spot.seats, wide, strict=True)
    ]


def final_showdown(spot: Spot) -> Showdown | None:
    """The spot's showdown, if every card is known."""
    if spot.to_come or any(seat.missing or seat.is_range for seat in spot.seats):
        return None
    boards = spot.setting.boards if any(spot.setting.boards) else None  # Boards that share every card are one board.
    return showdown(known_cards(spot), board=spot.setting.board, boards=boards, game=spot.game)


def who_won(end: Showdown) -> str:
    if len(end.boards) > 1 or is_split(end.game):
        return report.in_all(end)
    hand = report.without_stand_ins(report.best_first(end)[end.winners[0]])
    return f"{players_named(end.winners)} {'wins' if len(end.winners) == 1 else 'split the pot'}: {hand}."


def leaders(found: Equity) -> tuple[int, ...]:
    """The players with the most equity, and any that a sample cannot tell from them."""
    best = max(found.players, key=lambda player: player.equity)
    return tuple(
        seat
        for seat, player in enumerate(found.players)
        if best.equity - player.equity <= _ERRORS_APART * (best.error + player.error) + _ROUNDING
    )


def players_named(seats: tuple[int, ...]) -> str:
    return f"{'Player' if len(seats) == 1 else 'Players'} {listed(str(seat + 1) for seat in seats)}"


def board_result(end: Showdown) -> BoardResult:
    """The winners come first, and then the others from the best hand down."""
    seats = sorted(report.best_first(end), key=lambda seat: -end.shares[seat])
    return BoardResult(
        reason=report.sentence(end, end.names),
        hands=[SeatResult(seat=seat, takes=winnings(end, seat), made=made_hands(end, seat)) for seat in seats],
    )


def winnings(end: Showdown, seat: int) -> str | None:
    """What the player takes, in a word or two."""
    if not (share := end.shares[seat]):
        return None
    return f"Wins {share}" if share < 1 else "Scoops" if is_split(end.game) else "Wins"


def made_hands(end: Showdown, seat: int) -> list[MadeHand]:
    """The player's hand for each pot."""
    hand = report.best_first(end)[seat]
    by_pot = zip(pot_names(end.game), (hand, hand.low), (end.ranking[0], end.low_winners), strict=False)
    return [
        MadeHand(
            pot=pot if is_split(end.game) else "",
            description=own.description if own else f"No {in_a_sentence(pot)}",
            best=own.best if own else (),
            place=None if seat not in winners else "best" if len(winners) == 1 else "tied",
        )
        for pot, own, winners in by_pot
    ]
