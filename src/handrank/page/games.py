"""The games that the page offers, in families."""

from handrank.cards.faces import rank_letter
from handrank.display.rulebook import describe_game
from handrank.page.protocol import GameSummary
from handrank.page.ranges import examples
from handrank.page.wording import game_title
from handrank.rules.catalog import GAMES
from handrank.rules.drawing import is_lowball, ranks_up
from handrank.rules.facts import draw_count, is_stud
from handrank.rules.game import Game
from handrank.rules.street import MAX_DRAWS

_FAMILIES = _HOLDEM, _OMAHA, _STUD, _DRAW, _OTHER = "Hold'em", "Omaha", "Stud", "Draw", "Other games"


def game_summaries() -> list[GameSummary]:
    games = [game for game in GAMES.values() if not game.ranks_only]
    return list(map(_summary, sorted(games, key=lambda game: _FAMILIES.index(_family(game)))))


def _family(game: Game) -> str:
    if is_stud(game):
        return _STUD
    if game.board:
        return _OMAHA if game.pots[0].selection.least else _HOLDEM
    return _DRAW if draw_count(game) else _OTHER


def _summary(game: Game) -> GameSummary:
    several = is_lowball(game)
    return GameSummary(
        name=game.name,
        title=game_title(game),
        family=_family(game),
        rule=describe_game(game),
        hole=game.hole,
        board=game.board,
        draws=draw_count(game),
        maxDraws=MAX_DRAWS if several else draw_count(game),
        keepRanks=list(map(rank_letter, ranks_up(game)[game.hole - 1 :])) if several else [],
        examples=examples(game),
    )
