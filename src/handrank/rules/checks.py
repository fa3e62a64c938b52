"""Which cards a game allows together, and what to say when it does not."""

from collections.abc import Sequence

from handrank.cards.card import JOKER, Card, spelled
from handrank.cards.faces import rank_plural
from handrank.errors import DeckError, HandError, Remedy
from handrank.grammar import quoted
from handrank.rules.catalog import other_game_hint
from handrank.rules.facts import can_rank, max_players
from handrank.rules.game import Game

_ADD_A_JOKER = Remedy("add one to the game", "jokers", 1)


def check_table(
    game: Game, hands: Sequence[Sequence[Card]], board: Sequence[Card] = (), dead: Sequence[Card] = ()
) -> None:
    """Checks that every card is in the game's deck, and that none is used twice."""
    lowest = game.pots[0].ranking.lowest_rank
    places: list[tuple[int | str, Sequence[Card]]] = [("on the board", board), ("among the dead cards", dead)]
    seen: dict[int, int | str] = {}  # from a card's id to its player's number, or to words for its place
    jokers = 0
    for place, cards in [*places, *enumerate(hands)]:
        for card in cards:
            if card.rank is None:
                jokers += 1
                if jokers > game.wilds.jokers:
                    raise _not_in_deck(game, card, place)
            elif card.rank < lowest:
                raise _not_in_deck(game, card, place)
            elif card.id in seen:
                raise _duplicate(card, seen[card.id], place)
            seen[card.id] = place


def _not_in_deck(game: Game, card: Card, place: int | str) -> HandError:
    players = [place] if isinstance(place, int) else []
    if card is not JOKER:
        lowest = rank_plural(game.pots[0].ranking.lowest_rank)
        return HandError(f"{card} is not in the {game.name} deck, which has {lowest} and up", players)
    if game.wilds.jokers:
        return HandError(f"one {card} too many; the deck has {game.wilds.jokers}", players)
    return HandError(f"a {card} (id {card.id}) is not in the {game.name} deck", players, remedy=_ADD_A_JOKER)


def _duplicate(card: Card, first: int | str, second: int | str) -> HandError:
    players = dict.fromkeys(place for place in (first, second) if isinstance(place, int))
    if isinstance(first, int):
        where = "appears twice" if first == second else "is in both hands"
    elif first == second:
        where = f"appears twice {first}"
    else:
        where = f"is both {first} and {second if isinstance(second, str) else 'in the hand'}"
    return HandError(f"{card} {where}; the deck has only one", players)


def check_hand(game: Game, hole: Sequence[Card], board: Sequence[Card]) -> None:
    """Checks that one hand, finished or not, is legal in the game. An error names no player."""
    if not can_rank(game, len(hole), len(board)):
        check_room(game, len(hole), len(board), [*hole, *board])
    try:
        check_table(game, [hole], board)
    except HandError as error:
        error.players = ()
        raise


def check_room(game: Game, hole: int, board: int, cards: Sequence[Card] = ()) -> None:
    """Checks that there are no more cards than the game deals. An error quotes from `cards`: hole, then board."""
    if game.ranks_only:
        if hole + board > game.hole:
            extra = _extra(cards[game.hole :])
            raise HandError(f"the game {game.name!r} takes at most {game.hole} cards, not {hole + board}{extra}")
    elif board > game.board:
        size = f"a board of {game.board} cards, not {board}" if game.board else "no board"
        raise HandError(f"{game.name} has {size}{_extra(cards[hole + game.board :])}")
    elif hole > game.hole:
        raise HandError(too_many_for_a_hand(game, hole, board, cards))


def too_many_for_a_hand(game: Game, hole: int, board: int, cards: Sequence[Card]) -> str:
    """The words of that error. The arguments are as in `check_room`."""
    hint = "; give the board apart from the hand" if game.board and not board else ""
    hint += other_game_hint(hole, bool(game.board))
    return f"{game.name} deals {game.hole} cards to a player, not {hole}{_extra(cards[game.hole : hole])}{hint}"


def _extra(cards: Sequence[Card]) -> str:
    more = " ..." if len(cards) > 8 else ""
    return f" (no room for {spelled(cards[:8])}{more})" if cards else ""


def check_rankable(game: Game, hole: int, board: int, cards: Sequence[Card] = ()) -> None:
    """Checks that there are enough cards for a score, and not too many. `cards` is as in `check_room`."""
    if can_rank(game, hole, board):
        return
    check_room(game, hole, board, cards)
    if not game.board:
        need = max(pot.ranking.plays for pot in game.pots)
        raise HandError(f"the game {game.name!r} needs {need} cards to rank a hand, not {hole + board}{_given(cards)}")
    if hole < game.hole:
        raise HandError(f"{game.name} deals {game.hole} cards to a player, not {hole}{_given(cards[:hole])}")
    need = next(size for size in range(game.board + 1) if can_rank(game, hole, size))
    cause = f"{game.name} needs {need} board cards to rank a hand, not {board}{_given(cards[hole:])}"
    raise HandError(cause, remedy=None if board else Remedy("give the board", "board"))


def _given(cards: Sequence[Card]) -> str:
    return f" ({spelled(cards)})" if cards else ""


def check_seats(game: Game, players: int, dead: int = 0) -> None:
    """Checks that the deck holds a whole deal for this many players."""
    most = max_players(game, dead)
    if players > most:
        less = f", less {dead} dead," if dead else ""
        raise DeckError(
            f"{quoted(players)} players of {game.name} need {quoted(players * game.hole + game.board)} cards; "
            f"the deck of {len(game.deck)}{less} is enough for {most}"
        )
