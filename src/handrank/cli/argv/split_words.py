"""A Click command that joins the cards and ranges that the shell has split, as in `--board Qh 7h 2c`."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import click

from handrank.cli.argv.players import (
    FOR_SEVERAL,
    Pieces,
    check_one_pattern,
    check_whole_question,
    is_comma,
    join_players,
    join_single_cards,
    note_single_cards,
    range_and_filter,
)
from handrank.cli.argv.range_files import Given, read_words
from handrank.cli.output import captions, note
from handrank.equities.draws import read_draws
from handrank.files.table.cells import card_count
from handrank.grammar import quoted
from handrank.rules.catalog import board_streets, find_game
from handrank.rules.game import Game

_CARD_OPTIONS = ("board", "dead")
_PLAYER_OPTIONS = ("hero", "opponent", "against")


class Takes(Enum):
    """What a command's arguments are."""

    PLAYERS = auto()  # a single card may be a player
    HANDS = auto()  # every card of each hand is given
    HAND_OR_HANDS = auto()
    OPPONENT = auto()  # one player, or none
    CARDS = auto()  # of one hand
    RANGE = auto()
    RANGE_AND_FILTER = auto()
    QUESTION_AND_PLAYERS = auto()

    @property
    def is_several(self) -> bool:
        """Whether each argument is another player."""
        return self in (Takes.PLAYERS, Takes.HANDS, Takes.HAND_OR_HANDS, Takes.QUESTION_AND_PLAYERS)

    @property
    def fewest(self) -> int:
        """How many arguments the command usually needs."""
        return {Takes.PLAYERS: 2, Takes.HANDS: 2, Takes.OPPONENT: 0}.get(self, 1)


@dataclass
class _WordRun:
    """The arguments that follow an option, up to the next one."""

    option: str | None = None
    value: str = ""
    words: list[str] = field(default_factory=list)
    rest_of_player: list[str] = field(default_factory=list)

    @property
    def player(self) -> Pieces:
        return [self.value, *self.rest_of_player]


class Words(click.Command):
    def __init__(self, *args: Any, takes: Takes, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.takes = takes

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[__name__] = self._runs(args)  # click does not keep where each argument stood
        return super().parse_args(ctx, args)

    def _runs(self, args: list[str]) -> list[_WordRun]:
        options = [each for each in self.params if isinstance(each, click.Option) and not each.is_flag]
        with_value = {flag: option.name for option in options for flag in option.opts}
        runs, rest = [_WordRun()], iter(args)
        for word in rest:
            if word == "--":
                runs.append(_WordRun(words=list(rest)))
            elif word.startswith("-") and word != "-":
                flag, attached, value = word.partition("=") if word[1] == "-" else (word[:2], word[2:], word[2:])
                option = with_value.get(flag)
                runs.append(_WordRun(option, next(rest, "") if option and not attached else value))
            else:
                runs[-1].words.append(word)
        return runs

    def invoke(self, ctx: click.Context) -> Any:
        game = find_game(ctx.params.get("game", "holdem"))
        if ctx.params.get("draws") and not ctx.params.get("path"):
            read_draws(ctx.params["game"], ctx.params["draws"])  # Only here is the game's name still known.
        line = _CommandLine(ctx.meta[__name__], self.takes, game, ctx.params.get("path") is not None)
        line.extend_options()
        [argument] = (str(each.name) for each in self.params if isinstance(each, click.Argument))
        given = [self._read(place, words, game) for place, words in enumerate(line.arguments())]
        ctx.params[argument] = tuple(each.player for each in given)
        names = [each.name for each in given] if self.takes.is_several else [given[0].name if given else ""]
        if self.takes is Takes.QUESTION_AND_PLAYERS:  # The question has no name, but the random hands may.
            names = names[1:] if not captions().names else []
        repeatable = {each.name for each in self.params if each.multiple}
        for option in _PLAYER_OPTIONS:
            if players := [read_words(run.player, game) for run in line.runs if run.option == option]:
                if len(players) > 1 and option not in repeatable:
                    raise click.UsageError(f"--{option} takes one player, but is given twice; {FOR_SEVERAL}")
                ctx.params[option] = (
                    tuple(each.player for each in players) if option in repeatable else players[0].player
                )
                given += players
                names += [each.name for each in players]
        captions().add_files(names, [path for each in given for path in each.paths])
        ctx.params |= {option: line.value_of(option) for option in _CARD_OPTIONS if option in ctx.params}
        return super().invoke(ctx)

    def _read(self, place: int, words: Pieces, game: Game) -> Given:
        is_filter = self.takes is (Takes.RANGE_AND_FILTER if place else Takes.QUESTION_AND_PLAYERS)
        return (
            Given(" ".join(words)) if is_filter or self.takes in (Takes.CARDS, Takes.HANDS) else read_words(words, game)
        )


def options_in_order() -> list[tuple[str, str]]:
    """Each option of the running command that has a value, with that value, in the order of the command line."""
    return [(run.option, run.value) for run in click.get_current_context().meta[__name__] if run.option]


@dataclass
class _CommandLine:
    runs: list[_WordRun]
    takes: Takes
    game: Game
    has_file: bool

    def value_of(self, option: str | None) -> str:
        return " ".join(run.value for run in self.runs if run.option == option)

    def extend_options(self) -> None:
        """Moves words from the arguments to the option before them. --board goes first, since its size is known."""
        for option in _CARD_OPTIONS:
            for run in self.runs:
                if run.option == option and run.words:
                    count = self._count_own_words(run)
                    run.value, run.words = " ".join([run.value, *run.words[:count]]), run.words[count:]
        for run in self.runs:
            if run.option in _PLAYER_OPTIONS:
                self._finish_player(run)

    def _finish_player(self, run: _WordRun) -> None:
        """Gives an option such as --against the rest of a range that is cut at its commas, or of a hand."""
        while run.words and (
            run.player[-1].endswith(",") or run.words[0].startswith(",") or self._takes_next_card(run)
        ):
            run.rest_of_player.append(run.words.pop(0))
        if run.option == "against" and run.words and self._without(run, len(run.words)):
            raise click.UsageError(
                f"cannot tell whether {quoted(' '.join(run.words))} is part of --{run.option}; "
                f"write a range with no spaces; {FOR_SEVERAL}"
            )

    def _takes_next_card(self, run: _WordRun) -> bool:
        """In a draw an opponent may keep any number of cards, so the hand in the arguments gets its cards first."""
        spare = self.takes is not Takes.CARDS or sum(map(card_count, self._without(run, 1))) >= self.game.hole
        return spare and card_count(run.words[0]) == 1 and 0 < card_count(" ".join(run.player)) < self.game.hole

    def arguments(self) -> list[Pieces]:
        words = [word for run in self.runs for word in run.words]
        if self.takes is Takes.RANGE:
            if self.game.hole != 2:
                check_one_pattern(words)
            return [words]
        if self.takes is Takes.RANGE_AND_FILTER:
            return range_and_filter(words)
        if self.takes is Takes.QUESTION_AND_PLAYERS:
            check_whole_question(words)
            note_single_cards(players := join_players(words[1:], 1, self.game.hole))
            return [words[:1], *players]
        if self.takes is Takes.CARDS:
            return [[word] for word in words]
        whole_hands = self.takes in (Takes.HANDS, Takes.HAND_OR_HANDS)
        if whole_hands and all(card_count(word) != 1 for word in words):
            return [[word] for word in words if not is_comma(word)]
        players = join_players(words, self.takes.fewest, self.game.hole)
        if self.takes is Takes.OPPONENT or (whole_hands and self.game.board):
            players = join_single_cards(players, self.game.hole)
        note_single_cards(players)
        return players

    def _count_own_words(self, run: _WordRun) -> int:
        """How many of the words after --board or --dead are more of its cards. A note is printed if that is unclear."""
        given = card_count(self.value_of(run.option))
        if not given:
            return 0
        flop = board_streets(self.game)[0]
        short_of_flop = run.option == "board" and given < flop
        count = self._loose_cards(run, flop - given if short_of_flop else 0)
        loose = run.words[:count]
        total = given + sum(map(card_count, loose))
        others = self._without(run, count)
        usable = self._has_room(run, total) and self._enough(others)
        if total == given:
            self._note_next_word(run, given)
            return count
        if self.has_file:
            return count

        if short_of_flop and total >= flop:
            if usable or total == flop:
                if any(card_count(word) > 1 for word in loose):
                    _note_taken(run, loose)
                return count
            if not (self.takes is Takes.CARDS and self.game.ranks_only):  # there the score is the same either way
                raise click.UsageError(
                    f"cannot tell where the board ends in {quoted(' '.join([run.value, *loose]))}; write the board "
                    "and each hand with no spaces, such as AhKh --board Qh7h2c"
                )
        card_by_card = given == 1 or run.value.rstrip().endswith(",")
        if usable and (card_by_card or not self._may_be_arguments(loose, others)):
            _note_taken(run, loose)
            return count
        is_the_hand = self.takes is Takes.CARDS and not others and total - given == self.game.hole
        if usable or short_of_flop or (card_by_card and not is_the_hand):
            _note_left(run, loose)
        return 0

    def _loose_cards(self, run: _WordRun, missing: int) -> int:
        """How many words at the start of the run are single cards. A last word that completes the flop counts too."""
        for place, word in enumerate(run.words):
            cards = card_count(word)
            ends_flop = 0 < missing == cards and place == len(run.words) - 1
            if not (cards == 1 or is_comma(word) or (ends_flop and self._enough(self._without(run, place + 1)))):
                return place
            missing -= cards
        return len(run.words)

    def _note_next_word(self, run: _WordRun, given: int) -> None:
        """Notes a hand after the option when all others are before it, since it may be meant as more of the option."""
        cards = card_count(run.words[0])
        others = self._without(run, len(run.words))
        if cards and others and self._has_room(run, given + cards) and self._enough(others):
            _note_left(run, run.words[:1])

    def _without(self, run: _WordRun, count: int) -> list[str]:
        """The arguments that are left if the option takes `count` words of its run."""
        words = (word for each in self.runs for word in each.words[count if each is run else 0 :])
        return [word for word in words if not is_comma(word)]

    def _enough(self, words: list[str]) -> bool:
        return self.has_file or len(words) >= self.takes.fewest

    def _has_room(self, run: _WordRun, cards: int) -> bool:
        return run.option == "dead" or cards <= sum(board_streets(self.game))

    def _may_be_arguments(self, loose: list[str], others: list[str]) -> bool:
        match self.takes:
            case Takes.PLAYERS | Takes.QUESTION_AND_PLAYERS:
                return True
            case Takes.HANDS | Takes.HAND_OR_HANDS:
                return all(card_count(word) == 1 for word in others)
            case Takes.OPPONENT:
                return not others
            case Takes.CARDS:
                return sum(map(card_count, loose + others)) <= self.game.hole
            case Takes.RANGE | Takes.RANGE_AND_FILTER:
                return False


def _note_taken(run: _WordRun, words: list[str]) -> None:
    note(f"{quoted(' '.join(words))} is read as part of --{run.option}; if it is not, put it before the option")


def _note_left(run: _WordRun, words: list[str]) -> None:
    note(
        f"--{run.option} is read as {quoted(run.value)} alone, without {quoted(' '.join(words))}; "
        "to give it more cards, write them all with no spaces"
    )
