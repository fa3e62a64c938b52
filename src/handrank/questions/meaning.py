"""Gives a filter's tree its meaning in one deal: checks that each word can apply, and finds its wire."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial, reduce
from typing import NamedTuple

from handrank._kernel.masks import ComboSet
from handrank._kernel.wires import NEVER, Wire, all_of, any_of
from handrank.equities.reading import read_possible_hands
from handrank.errors import ArgumentError, PokerError, Remedy, with_location, with_remedy
from handrank.features.classify import features_of
from handrank.features.textures import TEXTURES
from handrank.grammar import listed
from handrank.questions.deal import Deal, Stage, stages_of
from handrank.questions.syntax import (
    EquityLevel,
    Holding,
    Joined,
    Node,
    Not,
    OnStreet,
    Place,
    Weighted,
    Word,
    spelling_of,
)
from handrank.questions.vocabulary import OUTCOMES, Meaning, board_words, is_one_of, outcome_words, player_words
from handrank.ranges.patterns.notation import hands_that_fit
from handrank.ranges.range import Range, notation_for, range_of, sets_of
from handrank.ranges.sets import hands_in
from handrank.rules.catalog import GAMES, title_of
from handrank.rules.facts import is_flop_game

MAX_WEIGHTS = 32

_SAME_AS = {"quads": "four_of_a_kind", "boat": "full_house", "one_pair": "pair", "ties": "splits", "chops": "splits"}
_AS_A_CATEGORY = {"paired": "pair", "trips": "three of a kind"}
_WRITTEN_AS = {"pocket_pair": "[22+]", "straight_draw": "open ender, gutshot", "oesd": "open ender"}


class Fact(NamedTuple):
    """A word that has been understood. `stage` is None if no street belongs in its wording."""

    name: str
    verb: str
    noun: str
    stage: Stage | None
    fits: Callable[[int], Wire]


@dataclass
class Reader:
    """Reads the filters of one deal, and gives the wire of each for any player."""

    deal: Deal
    is_question: bool = False
    # For `narrow`: the hands whose equity passes a test, on a board of so many cards.
    by_equity: Callable[[EquityLevel, int], Range] | None = None
    facts: dict[Node, Fact] = field(default_factory=dict)  # by each word that has been read
    ranges: list[Range] = field(default_factory=list)  # those in brackets; no other word tells one suit from another

    def read(self, node: Node, of_board: bool = False, stage: Stage | None = None) -> None:
        """Raises ArgumentError for a word that cannot apply. `stage` is the street that an `on` has named."""
        if isinstance(node, Word):
            self.facts[node] = self._word(node, of_board, stage)
        elif isinstance(node, Holding | EquityLevel):
            if of_board:
                raise node.place.error("is about a player's cards, not the board's")
            read = self._holding if isinstance(node, Holding) else self._equity
            self.facts[node] = read(node, stage or self.deal.stages[-1])  # type: ignore[arg-type]
        elif isinstance(node, OnStreet):
            self.read(node.part, of_board, self._stage(node.street))
        elif isinstance(node, Joined | Not | Weighted):
            for part in node.parts if isinstance(node, Joined) else [node.part]:
                self.read(part, of_board, stage)

    def wire(self, node: Node, owner: int) -> Wire:
        """Whether a filter that has been read fits a player, or the board."""
        if isinstance(node, Weighted):
            raise node.place.error("is a weight, which only narrowing takes, and not after a '!'")
        if isinstance(node, Joined):
            return (all_of if node.needs_all else any_of)(self.wire(part, owner) for part in node.parts)
        if isinstance(node, OnStreet | Not):
            return ~self.wire(node.part, owner) if isinstance(node, Not) else self.wire(node.part, owner)
        return self.facts[node].fits(owner)

    def by_weight(self, node: Node) -> dict[float, Wire]:
        """For `narrow`: each weight, with whether the hand fits a part that has it. Its own weight is the largest."""
        if isinstance(node, OnStreet):
            return self.by_weight(node.part)
        if isinstance(node, Weighted):
            return _merged((node.weight * weight, wire) for weight, wire in self.by_weight(node.part).items())
        if not isinstance(node, Joined):
            return {1.0: self.wire(node, 0)}
        parts = map(self.by_weight, node.parts)
        return reduce(_both, parts) if node.needs_all else _merged(each for part in parts for each in part.items())

    def _stage(self, street: Place) -> Stage:
        def bare(name: str) -> str:
            return spelling_of(name).removeprefix("the_").removesuffix("_street").replace("_", "")

        game, names = self.deal.game, [stage.name for stage in self.deal.stages if stage.name]
        if found := [stage for stage in self.deal.stages if bare(stage.name) == bare(street.text)]:
            return found[0]
        is_later = any(bare(stage.name) == bare(street.text) for stage in stages_of(game))
        problem = "has not been dealt" if is_later else f"is not a street of {title_of(game)}"
        raise street.error(f"{problem}; expected {listed(names, 'or')}" if names else problem)

    def words(self, of_board: bool, stage: Stage | None) -> dict[str, Meaning]:
        """The words that can apply to a player or to the board. `stage` is the street that an `on` has named."""
        deal, at = self.deal, stage or self.deal.stages[-1]
        if of_board:
            return board_words(deal, at, with_textures=not stage or stage.board == 3)
        # One filter may serve boards of any length, so a draw with no street fits nothing on a river.
        words = player_words(deal, at, with_draws=not (stage or self.is_question))
        return words | outcome_words(deal, at) if self.is_question and deal.players > 1 else words

    def _word(self, word: Word, of_board: bool, stage: Stage | None) -> Fact:
        words, name = self.words(of_board, stage), spelling_of(word.place.text)
        if name not in words:
            article, _, rest = name.partition("_")
            name = rest if rest and article in ("a", "an", "the") else name
            name = _SAME_AS.get(name, name)
            name = {each.replace("_", ""): each for each in words}.get(name.replace("_", ""), name)
        if name in (*OUTCOMES, "ahead") and self.is_question and self.deal.players == 1 and not of_board:
            raise with_remedy(word.place.error("needs two or more players"), Remedy("add players", "players", 2))
        if name not in words:
            raise word.place.error(self._why_not(name, words, of_board, stage))
        verb, noun, fits, or_better, is_timeless, pot = words[name]
        if word.or_better:
            if not or_better:
                raise word.place.error(
                    "has a '+', which goes only after a made hand, as in 'top pair+'; "
                    "join other words with ',', as in 'gutshot, open ender'"
                )
            noun, fits = f"{noun} or better", or_better
        return Fact(name, verb, noun + pot, None if is_timeless else stage or self.deal.stages[-1], fits)

    def _why_not(self, name: str, words: dict[str, Meaning], of_board: bool, stage: Stage | None) -> str:
        """The rest of an error about a word that is not among the `words` which can apply."""
        game, written = self.deal.game, name.replace("_", " ")
        if streets := [each.name for each in self.deal.stages if each.name and name in self.words(of_board, each)]:
            if name in OUTCOMES:
                return "is settled only at the end; for an earlier street, use 'ahead'"
            if of_board and stage and name in _AS_A_CATEGORY:
                return f"is a texture of the flop; for a later street, write '{_AS_A_CATEGORY[name]} on {stage.name}'"
            ways = listed((repr(f"{written} on {street}") for street in streets), "or")
            return f"cannot apply {when(stage or self.deal.stages[-1], self.deal) or 'here'}; write {ways}"
        if name in (*OUTCOMES, "ahead") and not of_board:
            return "is only for chance questions, which deal other players"
        if name in _WRITTEN_AS or name.startswith(("not_", "no_")):
            return f"is not a word; write {_WRITTEN_AS.get(name) or '!' + written.partition(' ')[2]!r}"
        games = [own for own, other in GAMES.items() if name in features_of(other)]
        if of_board and games:
            problem = "is about a player's hand, not the board"
        elif name in TEXTURES and not games:
            problem = "is a texture of the flop, for a question's 'board:' clause in a game with no joker"
        elif name in features_of(game):
            problem = "needs a board of three cards or more"
        elif games:
            problem = f"is not a word of {title_of(game)}, but of games such as {games[0]}"
        else:
            problem = "is not a word that can apply here"
        known = [each.replace("_", " ") for each in words]
        elsewhere = {each for at in self.deal.stages for each in self.words(of_board, at)} - words.keys()
        near = get_close_matches(written, known + sorted(each.replace("_", " ") for each in elsewhere), 2, 0.75)
        if near and not games:
            return f"{problem}; did you mean {listed(map(repr, near), 'or')}?"
        return f"{problem}; the words are {listed(known)}" if known else problem

    def _holding(self, node: Holding, stage: Stage) -> Fact:
        game, text = self.deal.game, node.place.text
        if not text.strip():
            raise node.place._replace(start=node.place.start - 1, end=node.place.end + 1).error("holds no range")
        try:
            if notation_for(game).is_compact or is_flop_game(game):
                sets = sets_of(read_possible_hands(text, game.with_wilds())[0])
            else:
                sets = hands_that_fit(text, game, stage.hole)
        except PokerError as error:
            raise with_location(error, str(node.place).rstrip(",")) from None
        if any(weight != 1 for weight, _ in sets):
            raise node.place.error("has weights, but a hand is either in brackets or not; narrowing takes '[AA]:0.5'")
        self.ranges.append(range_of(sets, game, stage.hole))
        cards_change = any(street.hole or street.draw for street in game.streets[1:])
        fits = partial(self._is_one_of, hands_in(sets), stage)
        return Fact("", "holds", " ".join(text.split()), stage if cards_change else None, fits)

    def _is_one_of(self, hands: ComboSet, stage: Stage, player: int) -> Wire:
        return is_one_of(self.deal.view(player, stage), hands)

    def _equity(self, node: EquityLevel, stage: Stage) -> Fact:
        if not self.by_equity:
            raise node.place.error("is only for narrowing a range against a player")
        hands = hands_in(sets_of(self.by_equity(node, stage.board)))
        return Fact("", "has", node.place.text, stage, partial(self._is_one_of, hands, stage))


def when(stage: Stage, deal: Deal) -> str:
    """The street in a sentence, such as "on the flop". It is empty for the last draw, or a street with no name."""
    if not stage.name or (stage == deal.stages[-1] and not stage.board and stage.hole == deal.stages[0].hole):
        return ""
    if stage.name.startswith("pre"):
        return f"before the {stage.name.removeprefix('pre')}"
    return f"on {stage.name} street" if stage.name.endswith(("nd", "rd", "th")) else f"on the {stage.name}"


def _both(one: dict[float, Wire], other: dict[float, Wire]) -> dict[float, Wire]:
    return _merged((a * b, this & that) for a, this in one.items() for b, that in other.items())


def _merged(choices: Iterable[tuple[float, Wire]]) -> dict[float, Wire]:
    found: dict[float, Wire] = {}
    for weight, wire in choices:
        weight = float(f"{weight:.15g}")  # so that a product is the same in any order
        found[weight] = found.get(weight, NEVER) | wire
    if len(found) > MAX_WEIGHTS:
        raise ArgumentError(f"a filter gives at most {MAX_WEIGHTS} different weights")
    return found
