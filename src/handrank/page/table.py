"""Reads the calculator's fields.

A change of game changes no other field, so a table may hold a board or draws that its game does not have. The helpers
here set those aside.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import comb
from typing import TypedDict

from handrank._kernel.masks import CardSet, deck_mask, mask_of
from handrank.cards.card import JOKER, Card
from handrank.display.shapes import amount
from handrank.equities.draws import read_draws
from handrank.equities.reading import read_player, read_spot
from handrank.equities.seating import check_in_deck, is_any_hand
from handrank.equities.spot import Spot
from handrank.equities.typos import good_cards, good_cards_of_hand
from handrank.errors import GameError, PokerError
from handrank.features.classify import is_like_holdem
from handrank.grammar import listed, quoted
from handrank.hands.boards import read_board
from handrank.page.protocol import Field, Rules, Table, TableReading
from handrank.page.views import views_of
from handrank.page.wording import for_players, message_of
from handrank.ranges.range import Range, weight_of, within
from handrank.ranges.warnings import collect_warnings
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_hand, check_room, check_table
from handrank.rules.drawing import is_lowball
from handrank.rules.facts import cards_without_jokers, draw_count, max_players
from handrank.rules.game import Game

_OUT_NOT_KNOWN = "mend the marked cards to see how many are left"


class Arguments(TypedDict):
    """The keyword arguments that every analysis takes."""

    game: Game
    board: str
    dead: str


def game_of(rules: Rules) -> Game:
    try:
        game = find_dealt_game(rules["game"])
    except GameError:
        raise GameError(f"{quoted(rules['game'])} is not one of the games here; choose one from the list") from None
    return game.with_wilds(rules["wild"], rules["jokers"], rules["bug"])


def game_at(table: Table) -> Game:
    """The table's game, with as many draws as are left."""
    game = game_of(table["rules"])
    return read_draws(game, table.get("draws")) if is_lowball(game) else game


def players_of(table: Table) -> list[str]:
    return [text.strip() or "random" for text in table["players"]]


def arguments_of(table: Table) -> Arguments:
    game = game_at(table)
    return Arguments(game=game, board=table["board"] if game.board else "", dead=table["dead"])


def boards_of(table: Table) -> list[str]:
    """Each board's own cards, if there are several."""
    return table["boards"] if game_of(table["rules"]).board else []


def keep_of(table: Table) -> list[str | None] | None:
    """The `keep` argument, with an entry for each seat. It is None unless several draws are left."""
    between = draw_count(game_at(table)) - 1
    if between < 1:
        return None
    given = dict(enumerate(table.get("keep", [])))
    return ["/".join(given.get(seat, "").split("/")[:between]) or None for seat in range(len(table["players"]))]


def spot_of(table: Table) -> Spot:
    return read_spot(players_of(table), boards=boards_of(table) or None, may_sample=True, **arguments_of(table))


def read_table(table: Table) -> TableReading:
    """Reads each field by itself, so that a mistake in one is marked there and hides nothing in the others."""
    game = game_at(table)
    board = _read_board(arguments_of(table)["board"], game, "board", ())
    shared = () if board["problem"] else board["cards"]
    boards = [_read_board(text, game, f"board {n}", shared) for n, text in enumerate(boards_of(table), 1)]
    seats = [_read_player(text, game, f"player {n}") for n, text in enumerate(players_of(table), 1)]
    with _field("dead cards", table["dead"], len(game.deck)) as dead:
        dead["cards"] = read_board(table["dead"], game, "dead cards")
        check_table(game, [], (), dead["cards"])

    players = [field for field, _ in seats]
    fields = [field for field in (board, *boards, *players, dead) if not field["problem"]]
    is_out_known = not any(field["problem"] for field in (board, *boards, dead, *(p for p in players if p["cards"])))
    _mark_repeats(fields, game)
    out = mask_of({card for field in fields for card in field["cards"] if card is not JOKER})
    for field, hands in seats:
        if hands is not None:
            field["combos"] = _combos(hands, game, 0)
        if not field["problem"]:
            field["left"] = _left(field, hands, game, out) if is_out_known else _OUT_NOT_KNOWN
    return TableReading(
        board=board,
        boards=boards,
        players=players,
        dead=dead,
        deck=game.deck,
        wild=[card for card in game.deck if card is JOKER or card.rank in game.wilds.ranks],
        maxPlayers=max_players(game),
        views=views_of(game),
        hasGrid=is_like_holdem(game),
    )


def _read_board(text: str, game: Game, name: str, shared: Sequence[Card]) -> Field:
    with _field(name, text, game.board - len(shared)) as field:
        field["cards"] = cards = read_board(text, game, name)
        check_room(game, 0, len(shared) + len(cards), (*shared, *cards))
        check_table(game, [], cards)
    return field


def _read_player(text: str, game: Game, name: str) -> tuple[Field, Range | None]:
    with _field(name, text, game.hole, game) as field:
        held = read_player(text, game, ())
        if not isinstance(held, Range):
            field["cards"] = held
            check_hand(game, held, ())
        else:
            if held and not is_any_hand(held, game):
                check_in_deck(held, game)
            return field, held
    return field, None


@contextmanager
def _field(name: str, text: str, room: int, player_in: Game | None = None) -> Iterator[Field]:
    """An empty field, which takes any warnings and any error that the block raises.

    For a player's field, which may hold a range, `player_in` is the game.
    """
    field = Field(name=name, cards=(), room=max(room, 0), combos=None, left="", problem=None, clashes=[], warnings=[])
    with collect_warnings() as warnings:
        try:
            yield field
        except PokerError as error:
            field["problem"] = message_of(error, name)
            field["cards"] = field["cards"] or (good_cards_of_hand(text, player_in) if player_in else good_cards(text))
    field["warnings"] = list(map(for_players, warnings))


def _mark_repeats(fields: list[Field], game: Game) -> None:
    """Marks every field that has a card of which the table has more than the deck."""
    extra = Counter(card for field in fields for card in field["cards"]) - Counter(game.deck)
    for field in fields:
        said = []
        for card in dict.fromkeys(card for card in field["cards"] if card in extra):
            others = [other["name"] for other in fields if other is not field and card in other["cards"]]
            field["clashes"] += [name for name in others if name not in field["clashes"]]
            said.append(f"{card} is also {listed(map(_in_field, others))}")
        field["problem"] = "; ".join(said) or None


def _in_field(name: str) -> str:
    if name.startswith("player"):
        return f"in {name}'s hand"
    return {"board": "on the board", "dead cards": "among the dead cards"}.get(name, f"on {name}")


def _left(field: Field, hands: Range | None, game: Game, out: CardSet) -> str:
    if hands is not None:
        before, after = field["combos"], _combos(hands, game, out)
    else:
        known, deck = len(field["cards"]), cards_without_jokers(game)
        missing = counted_size(game, known) - known
        before, after = comb(deck - known, missing), comb(deck - out.bit_count(), missing)
    return "" if after == before else f"{amount(after)} after the cards that are out"


def counted_size(game: Game, known: int) -> int:
    """The cards in a combo of a player who has no range.

    Stud has too many whole hands to list, so only the known cards, or the first street's, are counted.
    """
    return game.hole if game.board else known or game.streets[0].hole


def _combos(hands: Range, game: Game, gone: CardSet) -> float:
    """The weight of the combos that the deck can deal without the cards that are gone."""
    is_whole = not gone and cards_without_jokers(game) == JOKER.id  # Narrowing a stud range is slow.
    return round(weight_of(hands if is_whole else within(hands, deck_mask(game) & ~gone)), 2)


QUESTIONS = {"table": read_table}
