"""A game's rules in words."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from handrank.cards.faces import rank_plural
from handrank.display.shapes import in_words
from handrank.grammar import counted
from handrank.hands.words.wording import capitalised, dashed, in_a_sentence
from handrank.rules.category import Category
from handrank.rules.facts import draw_count, is_stud, plays_any, pot_names
from handrank.rules.game import Game, Pot
from handrank.rules.order import order_of
from handrank.rules.ranking import AnyRanking, BadugiRanking, ThreeCardRanking


def describe_game(game: Game) -> str:
    first, *second = game.pots
    if game.ranks_only:
        sentences = [f"ranks {first.ranking.plays} to {game.hole} cards, however they are split between hand and board"]
    else:
        sentences = [f"{game.hole} cards each and a board of {game.board}" if game.board else f"{game.hole} cards each"]
    if first.ranking.lowest_rank > 2:
        sentences.append(f"{len(game.deck)} cards, {rank_plural(first.ranking.lowest_rank)} and up")
    sentences += _unusual_deal(game)
    one_selection = all(pot.selection == first.selection for pot in second)
    if one_selection and not plays_any(game, 0):
        sentences.append(f"{_selected(first)} from the hand play")
    if second:
        one, other = (
            _winner(pot.ranking) + ("" if one_selection else f" with {_selected(pot)} from the hand")
            for pot in game.pots
        )
        sentences.append(f"half goes to {one}, half to {other}")
        if second[0].ranking.qualifier is not None:
            first_name, second_name = map(in_a_sentence, pot_names(game))
            sentences.append(f"with no {second_name}, the {first_name} takes all")
    else:
        sentences.append(f"the pot goes to {_winner(first.ranking)}")
    return " ".join(f"{capitalised(sentence)}." for sentence in sentences)


def _unusual_deal(game: Game) -> Iterator[str]:
    """How the streets differ from those that a reader would assume for so many cards."""
    if game.ranks_only:
        return
    streets, draws = game.streets, draw_count(game)
    if early := streets[0].board:
        yield f"the first round of betting is with {counted(early, 'card')} on the board"
    if draws > 1:
        yield counted(draws, "draw")
    elif draws and game.board:
        yield f"a draw follows the {next(one.name for one, then in pairwise(streets) if then.draw)}"
    if is_stud(game) and game.hole == game.pots[0].ranking.plays:
        yield f"{sum(street.up for street in streets)} are dealt face up, and there is no draw"


def _selected(pot: Pot) -> str:
    least, most = pot.selection.least, pot.selection.most
    return f"exactly {most}" if least == most else f"{least} to {most}" if least else f"at most {most}"


def _winner(ranking: AnyRanking) -> str:
    if isinstance(ranking, BadugiRanking):
        return f"the most cards of different ranks and suits, then the lowest (ace {ranking.ace})"
    if ranking.low:
        counts = "count against you" if Category.FLUSH in ranking.categories else "do not count"
        limit = f" of {ranking.qualifier} or better" if ranking.qualifier else ""
        return f"the best low{limit} (ace {ranking.ace}; straights and flushes {counts})"
    if isinstance(ranking, ThreeCardRanking):
        order = ", ".join(in_words(category.name).lower() for category in reversed(ranking.categories))
        has_run = ranking.ace != "high" and Category.STRAIGHT in ranking.categories
        run = f"; A-2-3 is the {ranking.ace_two_three} straight" if has_run else ""
        return f"the best three cards ({order}{run})"
    out_of_order = [(lower, higher) for lower, higher in combinations(ranking.categories, 2) if higher < lower]
    notes = [in_words(f"{higher.name} beats {lower.name}").lower() for lower, higher in out_of_order]
    if ranking.lowest_rank > 2:
        _, lowest = min(order_of(ranking).straights.items())
        notes.insert(0, f"{dashed(lowest[::-1])} is the lowest straight")
    return f"the best high hand ({'; '.join(notes)})" if notes else "the best high hand"
