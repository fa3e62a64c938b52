"""What each player's text was taken to mean, so that a report shows when it has answered another question."""

from handrank.cards.card import Card
from handrank.display.make_up import examples
from handrank.display.shapes import amount
from handrank.equities.reading import read_player
from handrank.errors import PokerError
from handrank.grammar import counted, listed
from handrank.ranges.range import Range, notation_of, size_of, weight_of
from handrank.ranges.text import combo_name
from handrank.ranges.warnings import collect_warnings
from handrank.rules.facts import draw_count
from handrank.rules.game import Game

_EXAMPLES = 3


def reading_of(player: str | Range, game: Game) -> str:
    """Such as '864 combos, such as ...'. Empty for a whole hand and for `random`, which speak for themselves."""
    try:
        with collect_warnings():  # the call that is being reported has already given them
            held = read_player(player, game, ())
    except PokerError:  # an empty range, which has no text
        return ""
    return _of_range(held, game) if isinstance(held, Range) else _of_cards(held, game)


def _of_cards(cards: tuple[Card, ...], game: Game) -> str:
    if len(cards) in (0, game.hole):
        return ""
    if draw_count(game):
        return f"keeps {counted(len(cards), 'card')} and draws {game.hole - len(cards)}"
    return f"{counted(len(cards), 'known card')} and {game.hole - len(cards)} at random"


def _of_range(hands: Range, game: Game) -> str:
    text, size = counted(len(hands), "combo"), size_of(hands)
    if size < game.hole:
        text += f" of {counted(size, 'card')}"
    if (weight := weight_of(hands)) != len(hands):
        text += f" ({amount(weight)} by weight)"
    if hands and not notation_of(hands).is_compact:
        some = list(map(combo_name, examples(hands, _EXAMPLES)))
        text += f"{', such as' if len(some) < len(hands) else ':'} {listed(some)}"
    if size < game.hole:
        text += f"; {'draws' if draw_count(game) else 'is dealt'} {game.hole - size} more"
    elif draw_count(game) and game.board:  # Here a pattern is a whole hand, unlike in the other draw games.
        text += "; stands pat"
    return text
