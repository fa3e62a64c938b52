"""The part of a table that a view counts. It reads no other field, and its pictures say what it leaves out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from handrank.cards.card import spelled
from handrank.display.shapes import Heading, Picture
from handrank.errors import PokerError, with_player
from handrank.grammar import listed
from handrank.hands.boards import read_board
from handrank.hands.words import report
from handrank.page.drawing import drawing
from handrank.page.protocol import Table
from handrank.page.shapes import Drawing
from handrank.page.table import Arguments, arguments_of, boards_of, players_of

SEED = 0  # The seed is fixed, so that a link shows everyone the same digits.


class Scope:
    """The players in `seats`, in that order, or else all of them. Seats are counted from 0."""

    def __init__(self, table: Table, seats: Sequence[int] = ()) -> None:
        self._table, self._notes, everyone = table, dict[str, bool](), players_of(table)
        self.limits = dict[str, None]()
        self.seats = list(seats or range(len(everyone)))
        self.players = [everyone[seat] for seat in self.seats]
        self.names = list(map(report.name, self.seats))
        # An empty seat changes nothing for a player who is looked at alone.
        matters = [seat for seat, text in enumerate(table["players"]) if text.strip() or len(self.seats) > 1]
        if absent := [report.name(seat) for seat in matters if seat not in self.seats]:
            self.note(f"{listed(absent)} {'is' if len(absent) == 1 else 'are'} left out.")

    def note(self, sentence: str, on_screen: bool = True) -> None:
        """Adds a line to the heading of a picture."""
        self._notes[sentence] = on_screen

    def limit(self, words: str, sentence: str) -> None:
        """Marks figures that are not the table's own: `words` end each title, and `sentence` is a note."""
        self.limits[words] = None
        self.note(sentence)

    def on_one_board(self) -> Arguments:
        """The game, the board and the dead cards. Of several boards, the first is taken."""
        arguments, boards = arguments_of(self._table), boards_of(self._table)
        if not boards:
            return arguments
        game = arguments["game"]
        own, *others = (read_board(text, game, f"board {number}") for number, text in enumerate(boards, 1))
        board = read_board(arguments["board"], game) + own
        dead = sum(others, read_board(arguments["dead"], game, "dead cards"))
        if others:
            and_cards = ", and their cards are dead" if any(others) else ""
            self.limit("on board 1 alone", f"The other boards are left out{and_cards}.")
        return Arguments(game=game, board=spelled(board), dead=spelled(dead))

    def with_no_board(self) -> Arguments:
        arguments = arguments_of(self._table)
        if any(map(str.strip, (arguments["board"], *boards_of(self._table)))):
            self.note("The table's board is left out.")
        return Arguments(game=arguments["game"], board="", dead=arguments["dead"])

    @contextmanager
    def naming_seats(self, read_first: Callable[[str], object] | None = None) -> Iterator[None]:
        """An error in the block counts `players` from 0. This makes it name their seats at the table.

        Some analyses do not say that the first player is at fault. For those, `read_first` reads that player first.
        """
        try:
            if read_first:
                read_first(self.players[0])
        except PokerError as error:
            raise with_player(error, self.seats[0]) from None
        try:
            yield
        except PokerError as error:
            error.players = tuple(sorted(self.seats[player] for player in error.players))
            raise

    def drawing(
        self,
        shapes: list[Picture],
        download: list[Picture] | None = None,
        key: Sequence[str] = (),
        is_first: bool = True,
    ) -> Drawing:
        """Each picture must start with a heading. On screen only the first picture of a view has the notes.

        A download stands alone, so it has every note, and ends with who is who and then with `key`.
        """
        who = [f"{report.name(seat)}: {text}" for seat, text in sorted(zip(self.seats, self.players, strict=True))]
        shown = [note for note, on_screen in self._notes.items() if on_screen and is_first]
        return drawing(self._noted(shapes, shown, ()), self._noted(download or shapes, list(self._notes), (*who, *key)))

    def _noted(self, shapes: list[Picture], notes: list[str], key: tuple[str, ...]) -> list[Picture]:
        top, *others = shapes
        assert isinstance(top, Heading)
        return [
            top._replace(title=", ".join((top.title, *self.limits)), key=key, readings=(*top.readings, *notes)),
            *others,
        ]
