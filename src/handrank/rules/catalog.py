"""The common games, and the names that people call them by."""

from collections.abc import Mapping
from functools import cache, lru_cache

from handrank.arguments import whole_number
from handrank.errors import GameError
from handrank.frozen import Catalog
from handrank.grammar import listed, quoted
from handrank.rules.category import FLUSHES, STRAIGHTS, Category
from handrank.rules.facts import draw_count
from handrank.rules.game import Game, Pot
from handrank.rules.naming import bare, draws_in, is_well_spelled, words_of
from handrank.rules.ranking import USUAL_ORDER, BadugiRanking, Ranking, ThreeCardRanking
from handrank.rules.selection import AT_MOST_TWO, TWO_OF_HOLE, Selection
from handrank.rules.street import DRAWS, MAX_DRAWS, Street


def _swapped(order: tuple[Category, ...], one: Category, other: Category) -> tuple[Category, ...]:
    return tuple({one: other, other: one}.get(category, category) for category in order)


_SETS_ONLY = tuple(category for category in USUAL_ORDER if category not in STRAIGHTS | FLUSHES)
_FLUSH_OVER_FULL_HOUSE = _swapped(USUAL_ORDER, Category.FLUSH, Category.FULL_HOUSE)
_TRIPS_OVER_STRAIGHT = _swapped(_FLUSH_OVER_FULL_HOUSE, Category.THREE_OF_A_KIND, Category.STRAIGHT)

HIGH = Ranking("high")
SHORT_DECK = Ranking("short-deck high", lowest_rank=6, categories=_FLUSH_OVER_FULL_HOUSE)
SHORT_DECK_TRIPS = Ranking("short-deck-trips high", lowest_rank=6, categories=_TRIPS_OVER_STRAIGHT)
ACE_TO_FIVE = Ranking("ace-to-five low", low=True, ace="low", categories=_SETS_ONLY)
EIGHT_OR_BETTER = Ranking("eight-or-better low", low=True, ace="low", categories=_SETS_ONLY, qualifier=8)
DEUCE_TO_SEVEN = Ranking("deuce-to-seven low", low=True, ace="high")
BADUGI = BadugiRanking("badugi")
THREE_CARD = ThreeCardRanking("three-card high")
_ACE_HIGH_BADUGI = BadugiRanking("ace-high badugi", ace="high")

_OMAHA_HIGH = Pot(HIGH, TWO_OF_HOLE)
_OMAHA_LOW = Pot(EIGHT_OR_BETTER, TWO_OF_HOLE)
_OMAHA_HALF = Pot(HIGH, TWO_OF_HOLE, "Omaha")
_FIVE_OF_HOLE = Selection(5, 5)

_TURN_AND_RIVER = Street("turn", board=1), Street("river", board=1)
_TRIPLE_DRAW = Street("predraw", hole=5), *DRAWS
_DRAWMAHA = Street("preflop", hole=5), Street("flop", board=3), DRAWS[0], *_TURN_AND_RIVER
_COURCHEVEL = Street("preflop", hole=5, board=1), Street("flop", board=2), *_TURN_AND_RIVER
_FIVE_CARD_STUD = Street("second", hole=2, up=1), *(Street(name, hole=1, up=1) for name in ("third", "fourth", "fifth"))

_GAMES = (
    Game("high", hole=7, pots=(Pot(HIGH),), ranks_only=True),
    Game("five-card", hole=5, pots=(Pot(HIGH),)),
    Game("holdem", hole=2, board=5, pots=(Pot(HIGH),)),
    Game("stud", hole=7, pots=(Pot(HIGH),)),
    Game("omaha", hole=4, board=5, pots=(_OMAHA_HIGH,)),
    Game("omaha5", hole=5, board=5, pots=(_OMAHA_HIGH,)),
    Game("omaha6", hole=6, board=5, pots=(_OMAHA_HIGH,)),
    Game("omaha8", hole=4, board=5, pots=(_OMAHA_HIGH, _OMAHA_LOW)),
    Game("big-o", hole=5, board=5, pots=(_OMAHA_HIGH, _OMAHA_LOW)),
    Game("stud8", hole=7, pots=(Pot(HIGH), Pot(EIGHT_OR_BETTER))),
    Game("short-deck", hole=2, board=5, pots=(Pot(SHORT_DECK),)),
    Game("short-deck-trips", hole=2, board=5, pots=(Pot(SHORT_DECK_TRIPS),)),
    Game("razz", hole=7, pots=(Pot(ACE_TO_FIVE),)),
    Game("ace-to-five", hole=5, pots=(Pot(ACE_TO_FIVE),)),
    Game("deuce-to-seven", hole=5, pots=(Pot(DEUCE_TO_SEVEN),)),
    Game("badugi", hole=4, pots=(Pot(BADUGI),)),
    Game("badeucey", hole=5, pots=(Pot(DEUCE_TO_SEVEN), Pot(_ACE_HIGH_BADUGI)), streets=_TRIPLE_DRAW),
    Game("badacey", hole=5, pots=(Pot(ACE_TO_FIVE), Pot(BADUGI)), streets=_TRIPLE_DRAW),
    Game("drawmaha", hole=5, board=5, pots=(_OMAHA_HALF, Pot(HIGH, _FIVE_OF_HOLE, "Draw")), streets=_DRAWMAHA),
    Game(
        "drawmaha-2-7",
        hole=5,
        board=5,
        pots=(_OMAHA_HALF, Pot(DEUCE_TO_SEVEN, _FIVE_OF_HOLE, "Draw")),
        streets=_DRAWMAHA,
    ),
    Game("courchevel", hole=5, board=5, pots=(_OMAHA_HIGH,), streets=_COURCHEVEL),
    Game("courchevel8", hole=5, board=5, pots=(_OMAHA_HIGH, _OMAHA_LOW), streets=_COURCHEVEL),
    Game("lazy-pineapple", hole=3, board=5, pots=(Pot(HIGH, AT_MOST_TWO),)),
    Game("five-card-stud", hole=5, pots=(Pot(HIGH),), streets=_FIVE_CARD_STUD),
    Game("razz-2-7", hole=7, pots=(Pot(DEUCE_TO_SEVEN),)),
    Game("stud-no-qualifier", hole=7, pots=(Pot(HIGH), Pot(ACE_TO_FIVE))),
    Game("three-card", hole=3, pots=(Pot(THREE_CARD),)),
)
_BY_OWN_NAME = {game.name: game for game in _GAMES}


class _Catalog(Catalog[Game]):
    __slots__ = ()
    names, find = tuple(_BY_OWN_NAME), staticmethod(_BY_OWN_NAME.__getitem__)


GAMES: Mapping[str, Game] = _Catalog()

# Each game's title, as a sentence uses it, and then its aliases.
_OTHER_NAMES = {
    "high": ("high poker",),
    "five-card": ("five-card draw", "draw", "five-card-draw", "5-card", "5-card-draw"),
    "holdem": ("hold'em", "texas", "texas-holdem", "nlhe", "nlh", "lhe"),
    "stud": ("seven-card stud", "seven-card-stud", "7-card-stud", "7-stud"),
    "omaha": ("Omaha", "plo", "plo4", "omaha4", "omaha-hi"),
    "omaha5": ("five-card Omaha", "plo5", "5-card-omaha"),
    "omaha6": ("six-card Omaha", "plo6", "6-card-omaha"),
    "omaha8": ("Omaha hi/lo", "plo8", "o8", "omaha-hi-lo"),
    "big-o": ("Big O (five-card Omaha hi/lo)", "plo5/8", "5-card-omaha-hi-lo"),
    "stud8": ("seven-card stud hi/lo", "stud-hi-lo"),
    "short-deck": ("short-deck hold'em", "6+", "six-plus"),
    "short-deck-trips": ("short-deck hold'em (trips beat a straight)",),
    "ace-to-five": ("ace-to-five lowball", "a-5", "california-lowball", "a-5-triple-draw"),
    "deuce-to-seven": ("deuce-to-seven lowball", "2-7", "kansas-city-lowball", "2-7-triple-draw"),
    "badugi": ("badugi", "badugi-triple-draw"),
    "badeucey": ("badeucey", "badeucy", "baducey", "baduci"),
    "badacey": ("badacey", "badacy", "badaci"),
    "drawmaha": ("drawmaha", "dramaha", "sviten-special"),
    "drawmaha-2-7": ("deuce-to-seven drawmaha", "2-7-drawmaha", "dramaha-2-7"),
    "courchevel": ("Courchevel",),
    "courchevel8": ("Courchevel hi/lo", "courchevel-hi-lo"),
    "lazy-pineapple": ("lazy pineapple", "tahoe", "tahoe-pineapple"),
    "five-card-stud": ("five-card stud", "5-card-stud", "stud5"),
    "razz-2-7": ("deuce-to-seven razz", "2-7-razz"),
    "stud-no-qualifier": ("seven-card stud hi/lo with no qualifier", "stud-hi-lo-regular", "stud-nq"),
    "three-card": ("three-card poker", "three-card-poker", "3-card", "tri-card"),
}
_A_RECIPE = "docs/games.md shows how to make it of a ThreeCardRanking; 'three-card' has the casino's order of hands"
_NOT_IN_THE_CATALOG = {
    "pineapple": "give the two cards that are kept to 'holdem' and the third as dead, or choose 'lazy-pineapple'",
    "patti": _A_RECIPE,
    "brag": _A_RECIPE,
}
ALIASES = {name: tuple(aliases) for name, (_, *aliases) in _OTHER_NAMES.items() if aliases}


@cache
def _by_name() -> dict[str, Game]:
    """Built on first use, like `_by_words`, to keep the import quick."""
    return {bare(alias): game for game in _GAMES for alias in (game.name, *ALIASES.get(game.name, ()))}


@cache
def _by_words() -> dict[frozenset[str], Game]:
    return {words: game for name, game in _by_name().items() if (words := words_of(name))}


def find_game(game: str | Game) -> Game:
    """The game that a `game=` argument means."""
    if isinstance(game, Game):
        return game
    if not isinstance(game, str):
        raise GameError(f"game must be a name such as 'holdem', or a Game, not {quoted(game)}")
    return _game_named(game)


@lru_cache(64)
def _game_named(text: str) -> Game:
    name = text[:100]  # no name is longer, and matching a huge text would be slow
    if found := _BY_OWN_NAME.get(text) or _by_name().get(bare(text)) or _by_words().get(words_of(name)):
        draws = draws_in(name) if found.name != text and draw_count(found) else None
        return with_draws(found, draws) if draws else found
    raise GameError(f"{quoted(text)} is not a game; {_hint(bare(name))}")


def with_draws(game: Game, draws: int) -> Game:
    """The same game, under the same name, with this many draws in place of those that it has."""
    if not draw_count(game):
        raise GameError(f"{game.name} has no draw; draws are for games such as 'deuce-to-seven' and 'badugi'")
    draws = whole_number(draws, "draws", 1, MAX_DRAWS, GameError)
    if draws == draw_count(game):
        return game
    streets = game.streets
    first = next(place for place, street in enumerate(streets) if street.draw)
    later = tuple(street for street in streets[first:] if not street.draw)
    return _with_streets(game, (*streets[:first], *DRAWS[:draws], *later), tuple(pot.name for pot in game.pots))


@lru_cache(64)
def _with_streets(game: Game, streets: tuple[Street, ...], pot_names: tuple[str, ...]) -> Game:
    """Equal games may name their pots differently, so `pot_names` is part of the cache's key."""
    return game._with_streets(streets)


def is_same_but_for_draws(one: Game, other: Game) -> bool:
    """Whether a hand of one game is a hand of the other. A hand is worth the same after any number of draws."""
    return one == other or bool(draw_count(one) and draw_count(other) and with_draws(one, 1) == with_draws(other, 1))


def _hint(name: str) -> str:
    """Advice for an unknown name. It guesses only at typos: a name that differs by a word or digit is another game."""
    from difflib import get_close_matches

    if advice := next((advice for word, advice in _NOT_IN_THE_CATALOG.items() if word in name), None):
        return advice
    digits = list(filter(str.isdigit, name))
    names = _by_name()
    close = [each for each in names if abs(len(each) - len(name)) < 2 and list(filter(str.isdigit, each)) == digits]
    near = [] if is_well_spelled(name) else get_close_matches(name, close, n=1, cutoff=0.83)
    return f"did you mean {names[near[0]].name!r}?" if near else f"expected {listed(GAMES, 'or')}"


def other_game_hint(cards: int, board: bool = True) -> str:
    """For an error about too many cards, advice that names a game which deals that many. Empty if none does.

    It is also empty for three cards, which are likelier a slip in hold'em than a hand of another game.
    A game with a board is named only if `board` says that the present game has one.
    """
    games = [game for game in _GAMES if game.hole == cards != 3 and not game.ranks_only]
    games = sorted((game for game in games if board or not game.board), key=lambda game: not game.board)
    return f"; for hands of {cards} cards, choose a game such as {games[0].name}" if games else ""


def board_streets(game: Game) -> tuple[int, ...]:
    """How many cards each street adds to the board. A game with no board is taken to have hold'em's."""
    return tuple(street.board for street in (game if game.board else _BY_OWN_NAME["holdem"]).streets if street.board)


def flop_size(game: Game) -> int:
    """The cards on the board once the flop is out. It counts any that came with the hole cards, as in Courchevel."""
    return sum(board_streets(game)[: 2 if game.board and game.streets[0].board else 1])


def title_of(game: Game) -> str:
    """What people call the game, as it stands within a sentence. A user's own game goes by its name."""
    is_ours = game.name in _OTHER_NAMES and is_same_but_for_draws(game.with_wilds(), _BY_OWN_NAME[game.name])
    title = _OTHER_NAMES[game.name][0] if is_ours else game.name
    return f"{title} ({game.wilds})" if game.wilds else title


def find_dealt_game(game: str | Game) -> Game:
    """Like `find_game`, but refuses a game that only ranks hands."""
    game = find_game(game)
    if game.ranks_only:
        raise GameError(
            f"the game {game.name!r} only ranks hands and does not say how many cards to deal; "
            "choose another, such as 'five-card', 'holdem' or 'stud'"
        )
    return game
