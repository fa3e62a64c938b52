"""Follows a hand event by event, whatever its format, and checks that the events make a deal."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, chain
from typing import NamedTuple, TypeAlias

from handrank.cards.card import CARDS, Card, spelled
from handrank.errors import HistoryError
from handrank.grammar import counted, listed, quoted
from handrank.histories.record import Deal, Exchange, catalog_title
from handrank.rules.game import Game
from handrank.rules.street import Street

Slots: TypeAlias = Sequence[Card | None]  # cards in the order dealt, with None for each that is not known

MAX_SEATS = 23
_CARD = re.compile(r"10\w|[^\s,]{1,2}")
_BY_SPELLING: dict[str, Card | None] = {
    **{card.short.replace("T", ten): card for card in CARDS if card.rank for ten in ("T", "10")},
    **dict.fromkeys(["??", "-", "--", "X", "Xx"]),
}


def read_cards(text: str) -> list[Card | None]:
    try:
        return list(map(_BY_SPELLING.__getitem__, text.split()))  # the usual spelling is the quickest to read
    except KeyError:
        words = [word.capitalize() for word in _CARD.findall(text)]
    if unknown := [word for word in words if word not in _BY_SPELLING]:
        raise HistoryError(f"{quoted(unknown[0])} in {quoted(text)} is not a card")
    return [_BY_SPELLING[word] for word in words]


def known(slots: Iterable[Card | None]) -> tuple[Card, ...]:
    return tuple(filter(None, slots))


class _Plan(NamedTuple):
    """A game's streets, and for each of them what has been dealt by its end."""

    streets: tuple[Street, ...]
    names: tuple[str, ...]
    hole: tuple[int, ...]
    board: tuple[int, ...]
    up: tuple[tuple[int, ...], ...]  # the slots that are face up
    deck: frozenset[int]  # the ids of its cards, which hash much faster than cards do


@cache
def plan_of(game: Game) -> _Plan:
    streets = game.streets
    hole = tuple(accumulate(street.hole for street in streets))
    up = accumulate(tuple(range(end - street.up, end)) for street, end in zip(streets, hole, strict=True))
    board = tuple(accumulate(street.board for street in streets))
    names, deck = tuple(street.name for street in streets), frozenset(card.id for card in game.deck)
    return _Plan(streets, names, hole, board, tuple(up), deck)


class Recorder:
    """Players are given by their places in `names`."""

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        if len(set(names)) < len(names):
            raise HistoryError(f"two players are called {quoted(max(names, key=names.count))}")
        self.game, self.plan, self.names = game, plan_of(game), names
        self.street = 0
        self.folded: list[int | None] = [None] * len(names)
        self._is_stud = bool(self.plan.up[-1])
        unknown: list[Card | None] = [None] * game.hole
        self._slots: dict[int, list[Card | None]] = defaultdict(unknown.copy)
        self._shown: dict[int, tuple[Card, ...]] = {}  # stud hands that were shown out of order
        self._draws: list[dict[int, Exchange]] = [{} for street in self.plan.streets if street.draw]
        self._boards: list[list[Card]] = []
        self._last_bet = 0

    @property
    def lacks_early_cards(self) -> bool:
        """Whether the game has board cards on its first street, as Courchevel does, and they are not yet known."""
        return bool(self.plan.board[0]) and not self._boards

    def start_street(self, street: int) -> None:
        if street > self.street + 1:
            raise HistoryError(f"the {self.plan.streets[self.street + 1].name} is missing")
        if street > self.street:
            self.street = street

    def deal_board(self, street: int, cards: Slots, number: int = 0) -> None:
        """The cards are the street's own, or the whole board so far. Board `number` shares the first's start."""
        if self.lacks_early_cards and street == 1 and len(cards) == self.plan.board[1]:
            self.deal_board(0, cards[: self.plan.board[0]])
        if self._is_stud and street == len(self.plan.streets) - 1:
            self._share_last_card()
        name, size, new = self.plan.streets[street].name, self.plan.board[street], self.plan.streets[street].board
        if not all(cards) or len(cards) not in (new, size):
            raise HistoryError(f"the {name} has {counted(new, 'card')}, not {spelled(known(cards)) or 'none'}")
        if number == len(self._boards):
            self._boards.append(self._boards[0][: size - new] if number else [])
        if number > len(self._boards) or len(board := self._boards[number]) != size - new:
            raise HistoryError(f"the {name} is dealt twice, or out of turn")
        if len(cards) > new and cards[:-new] != board and set(cards[:-new]) != set(board):
            raise HistoryError(f"the {name} repeats the board as {spelled(known(cards[:-new]))}, not {spelled(board)}")
        board += filter(None, cards[-new:])

    def _share_last_card(self) -> None:
        """When the deck runs short in stud, the last card is dealt once, for all."""
        game = self.game
        streets = *game.streets[:-1], Street(game.streets[-1].name, board=1)
        self.game = Game(game.name, hole=game.hole - 1, board=1, pots=game.pots, streets=streets)
        self.plan = plan_of(self.game)
        self._slots = {player: self._slots[player][:-1] for player in range(len(self.names))}

    def deal(self, player: int, cards: Slots) -> None:
        """The cards are the street's own or all so far, or in stud all that are face up."""
        street, size, cards = self.plan.streets[self.street], self.plan.hole[self.street], self._without_board(cards)
        if street.draw:
            self._add(player, cards)
            return
        for places in range(size), self.plan.up[self.street], range(size - street.hole, size):
            if len(places) == len(cards):
                self._place(player, places, cards)
                return
        raise HistoryError(
            f"{quoted(self.names[player])} is dealt {counted(len(cards), 'card')} on the {street.name} street, "
            f"which does not fit {catalog_title(self.game)}"
        )

    def draw(self, player: int, count: int, discards: Slots) -> None:
        """Some formats mark no draw, so a player's second exchange starts the next."""
        first = len(self.plan.streets) - len(self._draws)
        if self.street < first or player in self._draws[self.street - first]:
            self.street += 1
        if not first <= self.street < len(self.plan.streets) or count > self.game.hole:
            raise HistoryError(
                f"{quoted(self.names[player])} makes a draw that {catalog_title(self.game)} does not have"
            )
        self._add(player, discards)
        held, gone = known(self._slots[player]), known(discards)
        self._draws[self.street - first][player] = Exchange(held, count, gone)
        kept = [card for card in held if card not in gone]
        if len(kept) + count > self.game.hole:  # known cards went, and the history does not say which
            kept = []
        self._slots[player] = [*kept, *[None] * (self.game.hole - len(kept))]

    def show(self, player: int, cards: Slots) -> None:
        """All of a hand, or some of it."""
        cards, slots = self._without_board(cards), self._slots[player]
        if not self._is_stud:
            self._add(player, cards)
        elif len(cards) == len(slots) and all(old in (None, new) for old, new in zip(slots, cards, strict=True)):
            self._place(player, range(len(cards)), cards)
        else:
            self._shown[player] = self._joined(player, [*self._shown.get(player, ()), *cards])

    def bet(self, player: int) -> None:
        """A bet, a call or a check."""
        if self.folded[player] is not None:
            raise HistoryError(f"{quoted(self.names[player])} acts after folding")
        self._last_bet = self.street

    def fold(self, player: int) -> None:
        if self.folded[player] is None:
            self.folded[player] = self._last_bet = self.street

    def _without_board(self, cards: Slots) -> Slots:
        """A site may list stud's shared card among a player's own."""
        return [card for card in cards if card not in self._boards[0]] if self._is_stud and self._boards else cards

    def _add(self, player: int, cards: Slots) -> None:
        joined = self._joined(player, cards)
        self._slots[player] = [*joined, *[None] * (self.game.hole - len(joined))]

    def _joined(self, player: int, cards: Slots) -> tuple[Card, ...]:
        """The player's known cards, with these."""
        held = known(self._slots[player])
        joined = (*held, *[card for card in cards if card and card not in held])
        if len(joined) > self.game.hole:
            rule = f"{catalog_title(self.game)} deals {self.game.hole} cards"
            raise HistoryError(f"{quoted(self.names[player])} has {spelled(joined)}, but {rule}")
        return joined

    def _place(self, player: int, places: Iterable[int], cards: Slots) -> None:
        slots = self._slots[player]
        for place, card in zip(places, cards, strict=True):
            if card and slots[place] and slots[place] is not card:
                raise HistoryError(f"{quoted(self.names[player])} was dealt {slots[place]}, and now has {card} for it")
            slots[place] = card or slots[place]

    def finish(self, players: Sequence[int]) -> Deal:
        """The deal among these players, who are those that were dealt in."""
        if len(players) < 2:
            raise HistoryError("it is cut short: fewer than two players take part")
        streets = self.plan.streets[: self.street + 1]
        stayed = [player for player in players if self.folded[player] is None]
        if len(stayed) > 1 and (len(streets) < len(self.plan.streets) or {*map(len, self._boards)} - {self.game.board}):
            raise HistoryError(f"it is cut short: {len(stayed)} players are still in, and the deal is not over")
        cards: dict[int, tuple[Card, ...]] = dict.fromkeys(players, ())
        for player, slots in self._slots.items():
            if player in cards:
                cards[player] = known(slots)
        for player, shown in self._shown.items():
            cards[player] = self._joined(player, shown)
        # The cards of a player who folded in a draw game may be shuffled back into the deck.
        self._check_cards({player: cards[player] for player in stayed} if self._draws else cards)
        draws = self._draws[: self.street]  # the first draw is the second street
        if self._draws:
            cards_came = any(exchange.drawn for draw in draws[self._last_bet :] for exchange in draw.values())
        else:
            cards_came = self.street > self._last_bet
        return Deal(
            self.game,
            streets,
            tuple([self.names[player] for player in players]),
            tuple(cards.values()),
            tuple(tuple(self._slots[player]) for player in players) if self._is_stud else (),
            tuple([tuple(map(draw.get, players)) for draw in draws]),
            tuple(map(tuple, self._boards)),
            tuple([self.folded[player] for player in players]),
            self._last_bet,
            len(stayed) > 1 and cards_came,
        )

    def _check_cards(self, hands: dict[int, tuple[Card, ...]]) -> None:
        # Boards share the cards that they start with, and no others.
        board = list(self._boards[0]) if self._boards else []
        for number, cards in enumerate(self._boards[1:], 1):
            starts = [earlier[:end] for earlier in self._boards[:number] for end in range(1, len(cards) + 1)]
            board += [card for end, card in enumerate(cards, 1) if cards[:end] not in starts]
        every = list(chain(board, *hands.values()))
        if len(self.plan.deck.intersection([card.id for card in every])) == len(every):
            return
        card = next(card for card in every if every.count(card) > 1 or card.id not in self.plan.deck)
        if card.id not in self.plan.deck:
            raise HistoryError(f"{card} is not in the deck of {catalog_title(self.game)}")
        places = [f"to {quoted(self.names[player])}" for player, cards in hands.items() if card in cards]
        raise HistoryError(f"{card} is dealt twice, {listed([*places, 'to the board'] if card in board else places)}")
