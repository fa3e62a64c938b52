"""The `draws` and `keep` of a call, read and checked."""

from collections.abc import Iterable
from typing import TypeAlias

from handrank.arguments import as_integer, is_list_like, whole_number
from handrank.cards.faces import rank_letter
from handrank.cards.spelling import RANK_WORDS
from handrank.errors import ArgumentError, GameError, PokerError, Remedy, with_player
from handrank.grammar import counted, listed, quoted
from handrank.rules.catalog import GAMES, find_dealt_game, with_draws
from handrank.rules.drawing import Keep, is_lowball, rank_in, ranks_up
from handrank.rules.facts import draw_count
from handrank.rules.game import Game
from handrank.rules.naming import draws_in
from handrank.rules.street import MAX_DRAWS

KeepRanks: TypeAlias = str | Iterable[str | int | Iterable[str | int] | None]

_BEST = "best"  # asks for the search, as None does, where only text can be given
_ONE_DRAW = Remedy("count only the last draw", "draws", 1)


def read_draws(name: str | Game, draws: int | None) -> Game:
    """The game, with as many draws as are left. One that has a single draw may have more, unless its name says not."""
    game = find_dealt_game(name)
    if draws is None:
        return game
    own = draw_count(game)
    if not own:
        raise GameError(f"{game.name} has no draw, so leave out draws; several draws are for {_lowball_games()}")
    draws = whole_number(draws, "draws", 1, MAX_DRAWS)
    if draws > own and (own > 1 or (isinstance(name, str) and draws_in(name))):
        cause = f"the game has {counted(own, 'draw')}, so {draws} cannot be left"
        raise ArgumentError(cause, remedy=Remedy("count what it has", "draws", own))
    game = with_draws(game, draws)
    check_several_draws(game)
    return game


def check_several_draws(game: Game) -> None:
    """Refuses draws that cannot be played. Players keep their lowest cards, which is no way to draw for a high."""
    if draw_count(game) > 1 and not is_lowball(game):
        cause = f"several draws are for lowball games such as {_lowball_games()}, not for {game.name}"
        raise GameError(cause, remedy=_ONE_DRAW)
    if draw_count(game) > MAX_DRAWS:
        cause = f"{game.name} has {draw_count(game)} draws, and at most {MAX_DRAWS} can be counted"
        raise GameError(cause, remedy=Remedy("count the last of them", "draws", MAX_DRAWS))


def _lowball_games() -> str:
    return listed(name for name, game in GAMES.items() if is_lowball(game))


def read_keep(keep: KeepRanks | None, game: Game, players: int) -> list[Keep | None] | None:
    """Each player's ranks, or None where they are to be found."""
    if keep is None:
        return None
    if not is_lowball(game):
        raise GameError(f"keep is for several draws in {_lowball_games()}, so leave it out in {game.name}")
    if draw_count(game) == 1:
        cause = "keep says what players keep between draws, and only one draw is left"
        raise ArgumentError(cause, remedy=Remedy("leave it out, or count more draws", "draws", MAX_DRAWS))
    if not (isinstance(keep, str) or is_list_like(keep)):
        raise ArgumentError(f"keep must list a rank for each player, such as ['8', '7/9'], not {quoted(keep)}")
    entries = keep.split(",") if isinstance(keep, str) else list(keep)
    if len(entries) != players:
        example = ",".join([*(["8"] * (players - 1)), "9"])
        raise ArgumentError(
            f"keep needs one entry for each of the {players} players, not {len(entries)}, as in {example}; "
            f"{_BEST!r} in place of a rank asks for the best one"
        )
    found = []
    for player, entry in enumerate(entries):
        try:
            found.append(read_ranks(entry, game))
        except PokerError as error:
            raise with_player(error, player) from None
    return found


def read_ranks(entry: str | int | Iterable[str | int] | None, game: Game) -> Keep | None:
    """One player's part of `keep`."""
    if entry is None or (isinstance(entry, str) and entry.strip().lower() == _BEST):
        return None
    given: list[object] = [entry]
    if isinstance(entry, str):
        given = [*entry.split("/")]
    elif isinstance(entry, Iterable) and is_list_like(entry):
        given = [*entry]
    choices = draw_count(game) - 1
    if len(given) not in (1, choices):
        each = f", or one for each of the first {choices}, such as {'/'.join('8' * (choices - 1) + '9')}"
        raise ArgumentError(
            f"keep has {counted(len(given), 'rank')} in {quoted(entry)}; with {choices + 1} draws left, "
            f"give one rank{each if choices > 1 else ', for the first of them'}"
        )
    return tuple(_read_rank(rank, game) for rank in given) * (choices // len(given))


def _read_rank(given: object, game: Game) -> int:
    rank = RANK_WORDS.get(given.strip().lower()) if isinstance(given, str) else as_integer(given)
    ranks = ranks_up(game)
    if rank is None or rank_in(game, rank) not in ranks:
        lowest, highest = rank_letter(ranks[0]), rank_letter(ranks[-1])
        raise ArgumentError(f"keep takes ranks from {lowest} to {highest}, or {_BEST!r} alone, not {quoted(given)}")
    return int(rank_in(game, rank))
