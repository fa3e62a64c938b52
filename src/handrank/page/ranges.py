"""The range editor's questions: text to weights, and weights to text."""

from math import comb

from handrank._kernel.masks import mask_of
from handrank.cards.card import JOKER
from handrank.display.hand_fields import Json
from handrank.display.pictures import range_chart
from handrank.display.shapes import range_size
from handrank.equities.reading import read_player
from handrank.equities.setting import Setting
from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.page.drawing import drawing
from handrank.page.table import Rules, game_of
from handrank.ranges.holdem.classes import CLASSES, RANKS_DOWN, combo_name
from handrank.ranges.patterns.order import ORDERED_GAMES
from handrank.ranges.range import Range, combos_of, size_of, weight_of
from handrank.ranges.warnings import collect_warnings
from handrank.rules.checks import check_table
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
_OTHERS = {
    "AA": "starts with two aces",
    "xxx": "starts with three of a suit",
    "[A,2-5][A,2-5][A,2-5]": "starts with three wheel cards",
}
_BADUGI = {
    "A23:xyz": "keeps A-2-3 in three suits",
    "{[7-][7-][7-]}:xyz": "keeps three cards up to a seven that all play",
}


def chart() -> list[list[Json]]:
    cells = [{"name": name, "combos": list(map(combo_name, combos))} for name, combos in CLASSES.items()]
    return [cells[start : start + len(RANKS_DOWN)] for start in range(0, len(cells), len(RANKS_DOWN))]


def examples(game: Game) -> list[Json]:
    found = _TWO_CARDS if game.hole == 2 else _OMAHA if game.board else _OTHERS
    if isinstance(game.pots[0].ranking, BadugiRanking):
        found = _BADUGI
    best = {"15%": "the best 15%"} if game.name in ("holdem", *ORDERED_GAMES) else {}
    return [{"text": text, "meaning": meaning} for text, meaning in (found | best).items()]


def read_range(rules: Rules, text: str) -> Json:
    game = game_of(rules)
    with collect_warnings() as warnings:
        hands = _hands_in(text, game)
    combos, weights = weight_of(hands), None
    if game.hole == 2:
        weights = {combo_name(combo): weight for combo, weight in combos_of(hands).items()}
    share = combos / comb(sum(1 for card in game.deck if card.rank), size_of(hands))
    return {
        "size": range_size(combos, share),
        "share": share,
        "weights": weights,
        "warnings": warnings,
        "drawing": drawing(range_chart(hands, Setting(game, (), (), (text.strip() or "Empty",)))),
    }


def _hands_in(text: str, game: Game) -> Range:
    """A player's text as a range, so known cards are the hands that hold them."""
    held = read_player(text, game, ()) if text.strip() else Range("", game=game)
    if isinstance(held, Range):
        return _dealt(held, game) if game.hole == 2 else held
    check_table(game, [held], ())
    if JOKER in held:
        raise RangeError(f"{quoted(text)} is a hand with a joker, and a range holds no jokers")
    if game.hole == 2:
        return _dealt(Range("random"), game, holding=mask_of(held))
    anything = "*" * game.streets[0].hole  # stud has too many whole hands to list, so its starts are counted
    return Range(combo_name(mask_of(held)) or anything, game=game)


def _dealt(hands: Range, game: Game, holding: int = 0) -> Range:
    """Those that the game's deck can deal."""
    deck = mask_of(card for card in game.deck if card.rank)
    pairs = combos_of(hands).items()
    return Range({combo_name(combo): weight for combo, weight in pairs if not (combo & ~deck or holding & ~combo)})


def write_range(weights: dict[str, float]) -> Json:
    return {"text": str(Range(weights)).replace(",", ", ")}
