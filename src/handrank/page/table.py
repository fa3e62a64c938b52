"""Reads the calculator's fields."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict

from handrank.cards.card import JOKER, Card
from handrank.equities.reading import read_player
from handrank.errors import PokerError, format_error
from handrank.features.classify import is_like_holdem
from handrank.hands.boards import read_board
from handrank.page.protocol import Field, Rules, Table, TableReading
from handrank.ranges.range import Range, weight_of
from handrank.ranges.warnings import collect_warnings
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_room, check_table
from handrank.rules.facts import max_players
from handrank.rules.game import Game


class Arguments(TypedDict):
    """The keyword arguments that every analysis takes."""

    game: Game
    board: str
    dead: str


def game_of(rules: Rules) -> Game:
    return find_dealt_game(rules["game"]).with_wilds(rules["wild"], rules["jokers"], rules["bug"])


def players_of(table: Table) -> list[str]:
    return [text.strip() or "random" for text in table["players"]]


def arguments_of(table: Table) -> Arguments:
    return Arguments(game=game_of(table["rules"]), board=table["board"], dead=table["dead"])


def read_table(table: Table) -> TableReading:
    """Reads each field by itself, so that a mistake in one is marked there and hides nothing in the others.

    A card that is in two fields is marked in the one that is read later.
    """
    game = game_of(table["rules"])
    on_boards: list[Card] = []
    hands: list[tuple[Card, ...]] = []

    def read_one_board(text: str, name: str, shared: int) -> Field:
        with _field(game.board - shared) as field:
            field["cards"] = cards = read_board(text, game, name)
            check_room(game, 0, shared + len(cards), (*on_boards[:shared], *cards))
            check_table(game, [], (*on_boards, *cards))
            on_boards.extend(cards)
        return field

    def read_one_player(text: str) -> Field:
        hands.append(())
        with _field(game.hole) as field:
            held = read_player(text, game, ())
            if isinstance(held, Range):
                field["combos"] = round(weight_of(held), 2)
            else:
                field["cards"] = held
                check_table(game, [*hands[:-1], held], on_boards)
                hands[-1] = held
        return field

    board = read_one_board(table["board"], "board", 0)
    boards = [read_one_board(text, f"board {n}", len(board["cards"])) for n, text in enumerate(table["boards"], 1)]
    players = list(map(read_one_player, players_of(table)))
    with _field(len(game.deck)) as dead:
        dead["cards"] = read_board(table["dead"], game, "dead cards")
        check_table(game, hands, on_boards, dead["cards"])
    return TableReading(
        board=board,
        boards=boards,
        players=players,
        dead=dead,
        deck=game.deck,
        wild=[card for card in game.deck if card is JOKER or card.rank in game.wilds.ranks],
        maxPlayers=max_players(game),
        hasGrid=is_like_holdem(game),
    )


@contextmanager
def _field(room: int) -> Iterator[Field]:
    """An empty field, which takes any warnings and any error that the block raises."""
    with collect_warnings() as warnings:
        field = Field(cards=(), room=max(room, 0), combos=None, problem=None, warnings=warnings)
        try:
            yield field
        except PokerError as error:
            field["problem"] = format_error(error, 1, None)


QUESTIONS = {"table": read_table}
