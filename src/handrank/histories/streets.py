"""The table as it stood on each street, with all that the whole history tells of the cards."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from handrank.cards.card import Card
from handrank.histories.record import Deal
from handrank.histories.recorder import known, plan_of
from handrank.rules.facts import draw_count

Cards = tuple[Card, ...]


class StreetState(NamedTuple):
    name: str
    boards: tuple[Cards, ...]
    cards: tuple[Cards, ...]  # what each player is known to have held
    hole: int  # how many cards each held
    playing: tuple[Cards | None, ...]  # the cards that each keeps from here on, or None if some of those are not known
    exposed: tuple[Cards, ...]  # each player's up cards in stud, or their discards so far in a draw game
    draws: int = 0  # how many are left


class Question(NamedTuple):
    """The arguments of `equity` for some of the players on one street. A player of no cards is random."""

    players: list[Cards]
    board: Cards
    dead: Cards
    boards: tuple[Cards, ...]  # each board's own cards, if they have parted


def street_states(deal: Deal) -> Iterator[StreetState]:
    plan, last = plan_of(deal.game), len(deal.streets) - 1
    nothing: tuple[Cards, ...] = ((),) * len(deal.names)
    for place, street in enumerate(deal.streets):
        if deal.game.streets[-1].draw:
            yield _draw_state(deal, place)
            continue
        size, boards = plan.hole[place], tuple(board[: plan.board[place]] for board in deal.boards)
        cards, exposed = deal.cards, nothing
        if deal.slots:
            cards = cards if place == last else tuple(known(slots[:size]) for slots in deal.slots)
            exposed = tuple(known([slots[up] for up in plan.up[place]]) for slots in deal.slots)
        playing = tuple(each if len(each) == size else None for each in cards)
        yield StreetState(street.name, tuple(dict.fromkeys(filter(None, boards))), cards, size, playing, exposed)


def _draw_state(deal: Deal, place: int) -> StreetState:
    hole, players = deal.game.hole, range(len(deal.names))
    cards = tuple(_held(deal, player, place) for player in players)
    coming = deal.draws[place] if place < len(deal.draws) else (None,) * len(players)
    playing: list[Cards | None] = []
    for held, exchange in zip(cards, coming, strict=True):
        count, discards = (exchange.drawn, exchange.discards) if exchange else (0, ())
        kept = tuple(card for card in held if card not in discards)
        playing.append(kept if len(kept) + count == hole else None)
    exchanges = ([draw[player] for draw in deal.draws[: place + 1]] for player in players)
    discarded = tuple(tuple(chain.from_iterable(each.discards for each in own if each)) for own in exchanges)
    # The game of an older pickle has one draw, however many were made.
    left = max(draw_count(deal.game), len(deal.draws)) - place
    return StreetState(deal.streets[place].name, (), cards, hole, tuple(playing), discarded, left)


def _held(deal: Deal, player: int, draws_made: int) -> Cards:
    """A hand that stood pat is known from what it was later."""
    for draw in deal.draws[draws_made:]:
        if (exchange := draw[player]) and exchange.drawn:
            return exchange.held
    return deal.cards[player]


def question_of(deal: Deal, state: StreetState, players: Sequence[int]) -> Question:
    """Other players' cards are dead only if they were face up."""
    hands = [state.playing[player] or (state.exposed[player] if deal.slots else ()) for player in players]
    seen = chain.from_iterable(state.exposed if deal.slots else map(state.exposed.__getitem__, players))
    dead = tuple(card for card in dict.fromkeys(seen) if not any(card in hand for hand in hands))
    first = state.boards[0] if state.boards else ()
    shared = next((at for at, cards in enumerate(zip(*state.boards, strict=False)) if len(set(cards)) > 1), len(first))
    own = tuple(board[shared:] for board in state.boards) if len(state.boards) > 1 else ()
    return Question(hands, first[:shared], dead, own)
