"""The table as it was typed, and how each of its fields reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict

from handrank.cards.card import JOKER, Card
from handrank.display.hand_fields import Json, names
from handrank.equities.reading import read_player
from handrank.errors import PokerError, format_error
from handrank.hands.boards import read_board
from handrank.ranges.range import Range, weight_of
from handrank.ranges.warnings import collect_warnings
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_room, check_table
from handrank.rules.facts import max_players
from handrank.rules.game import Game


class Rules(TypedDict):
    game: str
    wild: str
    jokers: int
    bug: bool


class Table(TypedDict):
    rules: Rules
    players: list[str]  # an empty one is a random hand
    board: str
    boards: list[str]  # if there are several, the cards that each has beside `board`
    dead: str


def game_of(rules: Rules) -> Game:
    return find_dealt_game(rules["game"]).with_wilds(rules["wild"], rules["jokers"], rules["bug"])


def players_of(table: Table) -> list[str]:
    return [text.strip() or "random" for text in table["players"]]


def setting_of(table: Table) -> Json:
    """The arguments that every analysis takes."""
    return {"game": game_of(table["rules"]), "board": table["board"], "dead": table["dead"]}


def read_table(table: Table) -> Json:
    """Each field is read by itself, so that a slip in one is marked there and hides nothing in the others."""
    game = game_of(table["rules"])
    reader = _Reader(game)
    board = reader.board(table["board"], "board")
    shared = len(board["cards"])
    return {
        "board": board,
        "boards": [reader.board(text, f"board {number}", shared) for number, text in enumerate(table["boards"], 1)],
        "players": list(map(reader.player, players_of(table))),
        "dead": reader.dead(table["dead"]),
        "deck": names(game.deck),
        "wild": names(card for card in game.deck if card is JOKER or card.rank in game.wilds.ranks),
        "maxPlayers": max_players(game),
    }


class _Reader:
    """A card that is in two fields is the fault of the one that is read later."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._board: tuple[Card, ...] = ()
        self._hands: list[tuple[Card, ...]] = []

    def board(self, text: str, name: str, shared: int = 0) -> Json:
        with _field(self._game.board - shared) as field:
            cards = read_board(text, self._game, name)
            field["cards"] = names(cards)
            check_room(self._game, 0, shared + len(cards), self._board[:shared] + cards)
            check_table(self._game, [], self._board + cards)
            self._board += cards
        return field

    def player(self, text: str) -> Json:
        self._hands.append(())
        with _field(self._game.hole) as field:
            held = read_player(text, self._game, ())
            if isinstance(held, Range):
                field["combos"] = round(weight_of(held), 2)
            else:
                field["cards"] = names(held)
                check_table(self._game, [*self._hands[:-1], held], self._board)
                self._hands[-1] = held
        return field

    def dead(self, text: str) -> Json:
        with _field(len(self._game.deck)) as field:
            cards = read_board(text, self._game, "dead cards")
            field["cards"] = names(cards)
            check_table(self._game, self._hands, self._board, cards)
        return field


@contextmanager
def _field(room: int) -> Iterator[Json]:
    field: Json = {"cards": [], "room": max(room, 0), "combos": None, "problem": None}
    try:
        with collect_warnings() as field["warnings"]:
            yield field
    except PokerError as error:
        field["problem"] = format_error(error, 1, None)
