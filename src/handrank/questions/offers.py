"""What can be written in a filter or a question, for a front end to offer as the user types."""

from collections.abc import Iterator
from typing import TypedDict

from handrank._kernel.wires import View
from handrank.questions.clauses import check_words, subjects
from handrank.questions.deal import Deal, Stage, one_hand, stages_of
from handrank.questions.meaning import Reader, when
from handrank.questions.syntax import parse_question
from handrank.questions.vocabulary import Meaning
from handrank.rules.game import Game


class Offer(TypedDict):
    text: str
    meaning: str


class QuestionOffers(TypedDict):
    who: list[Offer]  # what can come before a colon
    player: list[Offer]  # what can be said of a player
    board: list[Offer]


def filter_offers(game: Game, board: int, by_equity: bool) -> list[Offer]:
    """The terms for narrowing a range on a board of so many cards."""
    reader = Reader(one_hand(game, game.hole, board))
    offers = [*_terms(reader, reader.deal.stages, of_board=False), _holding()]
    return [*offers, Offer(text="equity>50%", meaning="has more than that equity")] if by_equity else offers


def check_question(text: str, game: Game, players: int) -> None:
    """Raises the error of a question that cannot be asked of so many players, whatever their cards."""
    check_words(parse_question(text), _reader(game, players))


def _reader(game: Game, players: int) -> Reader:
    """A reader of questions that has no cards, which only the wires need."""
    return Reader(Deal(game, players, stages_of(game), lambda owner, stage: View()), is_question=True)


def question_offers(game: Game, players: int) -> QuestionOffers:
    reader = _reader(game, players)
    *earlier, last = reader.deal.stages
    # A hand is not known between its draws.
    stages = [stage for stage, street in zip(earlier, game.streets, strict=False) if not street.draw] + [last]
    return QuestionOffers(
        who=[Offer(text=f"{text}:", meaning=subject) for text, subject in subjects(reader).items()],
        player=[*_terms(reader, stages, of_board=False), _holding()],
        board=list(_terms(reader, stages, of_board=True)),
    )


def _holding() -> Offer:
    return Offer(text="[AA]", meaning="holds a hand of the range in the brackets")


def _terms(reader: Reader, stages: list[Stage], of_board: bool) -> Iterator[Offer]:
    """The words for the last street, which need not name it, and then those for each street before it."""
    *earlier, last = stages
    timeless = set[str]()
    for stage in (last, *earlier):
        street = "" if stage == last else f" on {stage.name}"
        for name, word in reader.words(of_board, stage).items():
            if word.is_timeless:
                if name not in timeless:
                    yield _offer(name, word, "")
                timeless.add(name)
                continue
            on = when(stage, reader.deal)
            yield _offer(name + street, word, on)
            if word.or_better:
                yield _offer(f"{name}+{street}", word._replace(noun=f"{word.noun} or better"), on)


def _offer(text: str, word: Meaning, street: str) -> Offer:
    return Offer(text=text.replace("_", " "), meaning=" ".join(filter(None, (word.verb, word.noun + word.pot, street))))
