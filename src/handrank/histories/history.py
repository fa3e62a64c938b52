"""One hand as it was played."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from handrank.caching import cached_property
from handrank.cards.card import Card
from handrank.errors import DeckError, HistoryError
from handrank.frozen import Frozen, set_fields
from handrank.grammar import quoted
from handrank.hands.showdown import Showdown, showdown
from handrank.histories.reading import read_records
from handrank.histories.record import Record
from handrank.histories.streets import StreetState, question_of, street_states
from handrank.notebook import Pictured
from handrank.rules.drawing import is_lowball
from handrank.rules.game import Game

if TYPE_CHECKING:
    from handrank._kernel.chunks import Progress
    from handrank.equities.result import Equity

_SEED = 0  # A sampled equity is then the same each time that the hand is read, and the same as the calculator's.


class History(Frozen, Pictured):
    """One hand, read from a site's text or from PHH. It keeps the cards and who acted when, and no amounts.

    Players are numbered from 0, in seat order. `read_histories` reads files of many hands.

    Args:
        text: The hand, as the site wrote it.

    Raises:
        HistoryError: The text is not one whole hand of a site and a game that we know.

    >>> from handrank import History
    >>> hand = History('''
    ...     variant = "NT"
    ...     actions = ["d dh p1 AhKh", "d dh p2 JsJd", "p2 cc", "p1 cc", "d db Qh7h2c",
    ...                "p1 cbr 98", "p2 cc", "d db 3d", "d db 9h", "p1 sm -", "p2 sm -"]
    ... ''')
    >>> hand.all_in, hand.paid
    ('flop', (0,))
    >>> hand.equities["turn"][0] == 15 / 44
    True
    """

    _record: Record
    file: str
    """The file that the hand was read from, if any."""
    line: int
    """The hand's first line there, from 1."""

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise HistoryError(f"expected the text of a hand, not {quoted(text)}; read_histories reads files")
        found = list(islice(read_records([text]), 2))
        if len(found) != 1:
            holds = "several hands" if found else "no hand history"
            raise HistoryError(f"{quoted(text)} holds {holds}; read_histories reads a file, or io.StringIO(text)")
        [(record, line)] = found
        if isinstance(record, HistoryError):
            raise record
        set_fields(self, _record=record, file="", line=line)

    @property
    def site(self) -> str:
        """`pokerstars`, `ggpoker`, `winamax`, `wpn`, `888poker`, `partypoker`, `ignition` or `phh`."""
        return self._record.site

    @property
    def id(self) -> str:
        """The hand's number, as the site wrote it."""
        return self._record.id

    @property
    def game(self) -> Game:
        """The game that was dealt."""
        return self._record.deal.game

    @property
    def names(self) -> tuple[str, ...]:
        """The players who were dealt in."""
        return self._record.deal.names

    @property
    def hero(self) -> int | None:
        """The player whose history it is, if any."""
        return self._record.hero

    @property
    def cards(self) -> tuple[tuple[Card, ...], ...]:
        """Each player's known cards at the end."""
        return self._record.deal.cards

    @property
    def boards(self) -> tuple[tuple[Card, ...], ...]:
        """Each whole board, as far as it was dealt."""
        return self._record.deal.boards

    @property
    def folded(self) -> tuple[str | None, ...]:
        """The street on which each player folded, or None for one who stayed."""
        deal = self._record.deal
        return tuple(None if street is None else deal.streets[street].name for street in deal.folded)

    @property
    def all_in(self) -> str | None:
        """The street on which the betting ended, if two or more players were left and more cards came."""
        deal = self._record.deal
        return deal.streets[deal.last_bet].name if deal.is_all_in else None

    @property
    def cashed_out(self) -> tuple[int, ...]:
        """The players who took the site's offer in place of their chance at the pot."""
        return self._record.cashed_out

    @cached_property
    def paid(self) -> tuple[int, ...]:
        """The players to whom the site gave any pot. Where PHH does not say, those who won it."""
        if self._record.paid is not None:
            return self._record.paid
        stayed = stayed_in(self)
        claims = [player for player in stayed if player not in self._record.mucked] or stayed
        if len(claims) == 1:
            return tuple(claims)
        return self.showdown.among(claims).winners if self.showdown and {*claims} <= {*shown_down(self)} else ()

    @cached_property
    def showdown(self) -> Showdown | None:
        """The showdown of those who stayed and whose cards are known, in their seats. None if they are not two."""
        if not (players := shown_down(self)):
            return None
        _, board, _, own = question_of(self._record.deal, states_of(self)[-1], players)
        hands = [cards if player in players else None for player, cards in enumerate(self.cards)]
        names = [" ".join(name.splitlines()) for name in self.names]
        return showdown(hands, board=board, boards=own or None, game=self.game, names=names)

    @property
    def agrees(self) -> bool | None:
        """Whether the site paid every winner of `showdown` who did not cash out. None without a showdown."""
        if self.showdown is None or not (self.paid or self.cashed_out):
            return None
        return {*self.showdown.winners} <= {*self.paid, *self.cashed_out}

    @property
    def equities(self) -> dict[str, tuple[float | None, ...]]:
        """From each street's name to each player's equity then, among the players of `showdown`.

        It is None for the other players, and for all on a street where their cards are not known. Cards that were
        face up are dead, and folded hole cards are not. In a draw game it counts the draws that were left, as `equity`
        plays them. Without a showdown it is empty.
        """
        found = {}
        for state in self._states if self.showdown else ():
            result = result_on(self, state)
            shown = dict(zip(shown_down(self), result.players, strict=True)) if result else {}
            found[state.name] = tuple(shown[seat].equity if seat in shown else None for seat in range(len(self.names)))
        return found

    @cached_property
    def _results(self) -> dict[tuple[str, int], Equity | None]:
        return {}

    @cached_property
    def _states(self) -> tuple[StreetState, ...]:
        return tuple(street_states(self._record.deal))

    def __eq__(self, other: object) -> bool:
        return self._record == other._record if isinstance(other, History) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.site, self.id))

    def __getstate__(self) -> dict[str, Any]:
        return {"_record": self._record, "file": self.file, "line": self.line}

    def __repr__(self) -> str:
        return f"<History of {self.site} hand {self.id}: {self.game}, {len(self.names)} players>"


def histories_in(pieces: Iterable[str], file: str) -> Iterator[History | HistoryError]:
    """Each hand of a text, or the error that keeps it from being read."""
    for record, line in read_records(pieces, file):
        yield record if isinstance(record, HistoryError) else _history(record, file, line)


def _history(record: Record, file: str, line: int) -> History:
    vars(hand := History.__new__(History)).update(_record=record, file=file, line=line)
    return hand


def with_hero(hand: History, name: str) -> History:
    """The hand as the player of that name saw it. It has no hero if they are not in it."""
    hero = seat_of(hand, name)
    return hand if hero == hand.hero else _history(hand._record._replace(hero=hero), hand.file, hand.line)


def seat_of(hand: History, name: str | None) -> int | None:
    """The player of that name, or without a name the hero. None if there is no such player."""
    if name is None:
        return hand.hero
    return hand.names.index(name) if name in hand.names else None


def record_of(hand: History) -> Record:
    return hand._record


def states_of(hand: History) -> tuple[StreetState, ...]:
    return hand._states


def stayed_in(hand: History) -> list[int]:
    return [player for player, street in enumerate(hand._record.deal.folded) if street is None]


def shown_down(hand: History) -> list[int]:
    """The players of the showdown, if there is one."""
    players = [player for player in stayed_in(hand) if len(hand.cards[player]) == hand.game.hole]
    return players if len(players) > 1 else []


def result_on(hand: History, state: StreetState, runs: int = 1, progress: Progress | None = None) -> Equity | None:
    """The equities on a street, whose players are those of the showdown. Each is worked out once.

    Dealing the rest of the board for several `runs` changes how far the shares vary, and not the equities.
    """
    if (state.name, runs) not in hand._results:
        hand._results[state.name, runs] = _equity_on(hand, state, runs, progress) if hand.showdown else None
    return hand._results[state.name, runs]


def _equity_on(hand: History, state: StreetState, runs: int, progress: Progress | None) -> Equity | None:
    from handrank.equities.equity import equity  # reading alone does not load the engine

    shown = shown_down(hand)
    if any(state.playing[player] is None for player in shown) or (state.draws > 1 and not is_lowball(hand.game)):
        return None
    players, board, dead, own = question_of(hand._record.deal, state, shown)
    boards, draws = own or (runs if runs > 1 else None), state.draws or None
    try:
        return equity(
            players, board=board, dead=dead, boards=boards, game=hand.game, seed=_SEED, draws=draws, progress=progress
        )
    except DeckError:  # the discards so far were shuffled back, and `equity` keeps them dead
        return None
