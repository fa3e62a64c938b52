"""The words that can be said of a player or of the board on a street, each with its wire and its plain wording."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.masks import ComboSet, cards_in
from handrank._kernel.wires import BOARD, Input, View, Wire, constant, equal, reaches
from handrank.features.classify import features_of
from handrank.features.omaha import WRAPS
from handrank.features.textures import TEXTURES, canonical_flops, distinct_flops, textures_of
from handrank.features.words import NEXT_BETTER
from handrank.hands.words.wording import in_a_sentence
from handrank.questions.deal import Deal, Stage
from handrank.questions.syntax import spelling_of
from handrank.rules.facts import hole_counts, is_split, pot_names
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

FLOP = 3
OUTCOMES = ("wins", "splits", "loses")

_TAKE_NO_ARTICLE = ("two_pair", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind", "trips", "overcards", "ace_high")
_NOUNS = {
    "high_card": "only a high card",
    "nuts": "the nuts",
    "nut_low": "the nut low",
    "nut_low_draw": "the nut low draw",
    "nut_flush_draw": "the nut flush draw",
    "air": "air (no pair or draw of their own)",
    "pair_plus_draw": "a pair plus a draw",
    **{name: f"a wrap of {name.removeprefix('wrap_').replace('_', ' ')} outs" for name in WRAPS},
}
_TEXTURE_NOUNS = {"trips": "three of a rank", "high": "king to ten high", "middle": "nine to seven high"}


class Meaning(NamedTuple):
    """What a word says, as in "has" and "a set". `fits` gives a player's wire, and `or_better` that for a `+`."""

    verb: str
    noun: str
    fits: Callable[[int], Wire]
    or_better: Callable[[int], Wire] | None = None
    is_timeless: bool = False  # It is the same on any street, so no street is named in its wording.
    pot: str = ""  # such as " for the Draw", if both pots have the word


def player_words(deal: Deal, stage: Stage, with_draws: bool = False) -> dict[str, Meaning]:
    """`with_draws` keeps the draws that no card is left to make, which then fit no hand."""
    game, words = deal.game, _categories(deal, stage, 0)
    if stage.board < FLOP or not features_of(game):
        return words
    words["any_two_pair"] = words.pop("two_pair")._replace(noun="two pair (counting the board's pairs)")
    for name in features_of(game):
        if with_draws or _cards_needed(name) <= game.board - stage.board:
            noun = "two pair (with both hole cards)" if name == "two_pair" else _noun(name)
            words[name] = Meaning(
                "has",
                noun,
                partial(lambda name, player: deal.features(player, stage).fitting(name), name),
                partial(lambda name, player: deal.features(player, stage).or_better(name), name)
                if name in NEXT_BETTER or name in WRAPS
                else None,
            )
    return words


def _cards_needed(feature: str) -> int:
    """How many cards must be still to come for a hand to have it."""
    is_draw = feature.endswith("draw") or feature in ("gutshot", "open_ender", "wrap", *WRAPS)
    return 2 if feature.startswith("backdoor") else int(is_draw)


def outcome_words(deal: Deal, stage: Stage) -> dict[str, Meaning]:
    pot = f" for the {in_a_sentence(pot_names(deal.game)[0])}" if is_split(deal.game) else ""
    words = {"ahead": Meaning("has", f"the best hand{pot} (or shares it)", lambda p: deal.leaders(stage, 0)[p])}
    if stage == deal.stages[-1]:
        outcomes = (
            ("wins", "the whole pot", deal.takes_all),
            ("takes", "only a part of the pot", lambda player: deal.takes_any(player) & ~deal.takes_all(player)),
            ("loses", "", lambda player: ~deal.takes_any(player)),
        )
        words |= {name: Meaning(*each, is_timeless=True) for name, each in zip(OUTCOMES, outcomes, strict=True)}
    return words


def board_words(deal: Deal, stage: Stage, with_textures: bool) -> dict[str, Meaning]:
    game, words = deal.game, _categories(deal, stage, BOARD) if stage.board else {}
    flop = next((each for each in deal.stages if each.board == FLOP), None)
    if not (with_textures and flop) or game.wilds.jokers:
        return words
    for name in TEXTURES:
        noun = _TEXTURE_NOUNS.get(name, "six high or lower" if name == "low" else name.replace("_", "-"))
        words[name] = Meaning("is", f"{noun} on the flop", partial(_has_texture, deal, flop, name), is_timeless=True)
    return words


def _has_texture(deal: Deal, flop: Stage, name: str, owner: int) -> Wire:
    return is_one_of(deal.view(owner, flop), _flops_with(name, deal.game))


@lru_cache(maxsize=32)
def _flops_with(texture: str, game: Game) -> ComboSet:
    """The flops that have the texture, as a bitset by colex index."""
    digits = {flop: "1" if texture in textures_of(cards_in(flop), game) else "0" for flop in distinct_flops()}
    return int("".join(map(digits.__getitem__, reversed(canonical_flops()))), 2)


def is_one_of(cards: View, hands: ComboSet) -> Wire:
    """Whether the cards are among the hands, whichever cards any jokers might be. The set is by colex index."""
    packed = hands.to_bytes(-(-hands.bit_length() // 8), "little")
    return Input(native.MEMBER_INPUT, 1, cards, hands=packed).wires()[0]


def _categories(deal: Deal, stage: Stage, owner: int) -> dict[str, Meaning]:
    """The labels of each pot's hands. Where both pots have a label, it is the first's."""
    game, words = deal.game, dict[str, Meaning]()
    for side in range(1 if owner == BOARD else len(game.pots)):
        ranking, labels = game.pots[side].ranking, list(deal.labels(owner, stage, side))
        if ranking.qualifier and game.board and not hole_counts(game.pots[side], stage.hole, stage.board):
            continue  # Two low cards are not yet a low, since the board must bring the rest.
        if ranking.qualifier:  # A hand of fewer cards has a label even if it is too high to qualify.
            labels = labels[: labels.index(list(ladder_of(game, side).labels)[-1]) + 1]
        pot = f" for the {in_a_sentence(pot_names(game)[side])}" if is_split(game) and _share_labels(game) else ""
        for label in labels:
            meaning = Meaning(
                "has",
                _noun(label.lower()),
                partial(lambda side, label, owner: deal.made(owner, stage, side).labelled(label), side, label),
                partial(lambda side, label, owner: deal.made(owner, stage, side).or_better(label), side, label),
                pot=pot,
            )
            words.setdefault(label.lower(), meaning)
            if pot:
                words[spelling_of(label + pot)] = meaning
    ranking = game.pots[0].ranking
    if "straight_flush" in words and not ranking.low and ranking.ace != "low":
        best = ladder_of(game).labels["STRAIGHT_FLUSH"].stop - 1
        words["royal_flush"] = Meaning(
            "has",
            "a royal flush",
            lambda owner: equal(deal.made(owner, stage, 0).score, constant(best, native.SCORE_BITS)),
            lambda owner: reaches(deal.made(owner, stage, 0).score, best),
        )
    return words


def _share_labels(game: Game) -> bool:
    return not ladder_of(game, 0).labels.keys().isdisjoint(ladder_of(game, 1).labels)


def _noun(name: str) -> str:
    words = name.replace("_", " ")
    if name in _NOUNS or name in _TAKE_NO_ARTICLE or name.startswith(("top_", "second_")):
        return _NOUNS.get(name, words)
    if name.endswith("_low") and len(name) == len("8_low"):
        words = words.capitalize()
    return f"an {words}" if words[0] in "8Aaeiou" and not words.startswith("one") else f"a {words}"
