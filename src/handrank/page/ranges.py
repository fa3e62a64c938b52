"""The range editor's questions: text to weights, and weights to text."""

from math import comb

from handrank._kernel.masks import deck_mask, mask_of
from handrank.cards.card import JOKER
from handrank.display.ranges import range_chart
from handrank.display.shapes import combo_count, percent
from handrank.equities.reading import read_player
from handrank.equities.setting import Setting
from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.page.drawing import drawing
from handrank.page.protocol import Example, HandClass, RangeReading, Rules
from handrank.page.table import counted_size, game_of
from handrank.ranges.holdem.classes import CLASSES, RANKS_DOWN
from handrank.ranges.range import Range, combos_of, hands_holding, notation_for, range_of, size_of, weight_of
from handrank.ranges.text import combo_name
from handrank.rules.checks import check_hand
from handrank.rules.facts import cards_without_jokers
from handrank.rules.game import Game
from handrank.rules.ranking import BadugiRanking

_TWO_CARDS = {
    "77+, ATs+, KQo": "pairs, suited aces and one offsuit hand",
    "QQ+, AK:0.5": "AK half of the time",
}
_OMAHA = {
    "AA": "two aces or more",
    "AA$ds": "double-suited aces",
    "KK:ss": "kings with two spades",
    "AA,KK!$rb": "aces, or kings that are not rainbow",
}
_THREE_CARDS = {"AA": "two aces or more", "AxKx": "an ace and a king of one suit"}
_OTHERS = {
    "AA": "starts with two aces",
    "xxx": "starts with three of a suit",
    "[A,2-5][A,2-5][A,2-5]": "starts with three wheel cards",
}
_BADUGI = {
    "A23:xyz": "keeps A-2-3 in three suits",
    "{[7-][7-][7-]}:xyz": "keeps three cards up to a seven that all play",
}


def chart() -> list[list[HandClass]]:
    cells = [HandClass(name=name, combos=list(map(combo_name, combos))) for name, combos in CLASSES.items()]
    return [cells[start : start + len(RANKS_DOWN)] for start in range(0, len(cells), len(RANKS_DOWN))]


def examples(game: Game) -> list[Example]:
    notation = notation_for(game)
    found = _TWO_CARDS if notation.is_compact else _OMAHA if game.board else _OTHERS
    if game.hole == 3:
        found = _THREE_CARDS
    if isinstance(game.pots[0].ranking, BadugiRanking):
        found = _BADUGI
    if notation.has_best_first_order and notation.game.deck == game.deck:  # Short deck borrows hold'em's order.
        found = found | {"15%": "the best 15%"}
    return [Example(text=text, meaning=meaning) for text, meaning in found.items()]


def read_range(rules: Rules, text: str) -> RangeReading:
    game = game_of(rules)
    hands = _hands_in(text, game)
    combos, weights = weight_of(hands), None
    if notation_for(game).is_compact:
        weights = {combo_name(combo): weight for combo, weight in combos_of(hands).items()}
    share = combos / comb(cards_without_jokers(game), size_of(hands))
    picture = drawing(range_chart(hands, Setting(game, (), (), (text.strip() or "Empty",))))
    size = f"{combo_count(combos)}, {percent(share, 1)}"
    return RangeReading(size=size, share=share, weights=weights, drawing=picture)


def _hands_in(text: str, game: Game) -> Range:
    """A player's text as a range, without the hands that the game's deck cannot deal."""
    hands = read_player(text, game, ()) if text.strip() else Range("", game=game)
    if not isinstance(hands, Range):
        check_hand(game, hands, ())
        if JOKER in hands:
            raise RangeError(f"{quoted(text)} is a hand with a joker, and a range holds no jokers")
        if game.board:
            hands = hands_holding(mask_of(hands), game)
        else:
            hands = Range(combo_name(mask_of(hands)) or "*" * counted_size(game, 0), game=game)
    return range_of(combos_of(hands).within(deck_mask(game)), game) if notation_for(game).is_compact else hands


def write_range(weights: dict[str, float]) -> str:
    return str(Range(weights)).replace(",", ", ")


QUESTIONS = {"readRange": read_range, "writeRange": write_range}
