"""Counts a question over every deal that it needs. See every_deal.c."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from math import comb, prod
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.combos import Combos
from handrank._kernel.masks import deck_mask
from handrank._kernel.wires import View
from handrank.equities.costs import SECOND
from handrank.equities.spot import Seat, Spot
from handrank.questions.job import Findings, Job
from handrank.ranges.range import Range, combos_of

_CHUNK = SECOND // 100
_MAX_CHUNKS = 1_000_000
_MAX_COMBOS_COMPARED = 300_000  # A wider range is not checked for symmetry, and so is taken to have none.
_NO_SYMMETRY = bytes(range(4))


class Step(NamedTuple):
    """Some columns that are dealt together: a hand of a range, or with None any cards of the deck."""

    first: int
    size: int
    combos: Combos | None


class Count:
    """The plan for counting a job. `ranges` are those that the question names."""

    def __init__(self, job: Job, ranges: Sequence[Range]) -> None:
        self._job, self._steps = job, sorted(_steps(job), key=lambda step: (not step.combos, step.size))
        left = accumulate((-step.size for step in self._steps), initial=job.spot.unseen.bit_count())
        choices = [
            step.combos.length if step.combos else comb(cards, step.size)
            for step, cards in zip(self._steps, left, strict=False)
        ]
        self.deals = prod(choices)  # an upper bound, which includes those in which two ranges hold the same card
        self._suit_classes = _NO_SYMMETRY
        if self.deals * job.cost > _CHUNK and len(choices) > 1:
            self._suit_classes = _suit_classes(job, ranges)
        symmetries = prod(self._suit_classes[: suit + 1].count(each) for suit, each in enumerate(self._suit_classes))
        # A few choices leave few to skip. This rule of thumb is near the true saving for hands and flops.
        self.cost = self.deals * job.cost // min(symmetries, prod(choices[:-1]).bit_length())

    def run(self, threads: int | None, progress: Progress | None) -> Findings:
        chunks = max(1, min(self.cost // _CHUNK, self.deals, _MAX_CHUNKS))
        job, steps, findings = self._job, tuple(self._steps), Findings()

        def work(chunk: int) -> tuple[int, bytes, list[tuple[int, bytes]]]:
            start, stop = self.deals * chunk // chunks, self.deals * (chunk + 1) // chunks
            return native.run_on_every_deal(job.kernel, steps, job.spot.unseen, self._suit_classes, start, stop)

        run_chunks(chunks, work, findings.add, threads, progress)
        return findings


def _steps(job: Job) -> Iterator[Step]:
    """Cards of the deck make one step if they lie side by side, and every input reads all of them or none."""
    firsts = dict(zip(job.columns, accumulate(job.columns.values(), initial=0), strict=False))

    def columns_of(*views: View) -> set[int]:
        return {firsts[view.owner] + card for view in views for card in range(view.dealt)}

    read_together = []
    for each in job.inputs:
        apart = [columns_of(each.hole), columns_of(each.board)]
        read_together += [columns_of(each.hole, each.board)] if job.is_one_look_up(each) else apart
    in_ranges = set[int]()
    for player, seat in enumerate(job.spot.seats):
        if seat.is_range:
            in_ranges |= columns_of(View(0, player, seat.combos.size))
            yield Step(firsts[player], seat.combos.size, seat.combos)

    def readers(column: int) -> list[bool] | None:
        return None if column in in_ranges else [column in columns for columns in read_together]

    for from_deck, run in groupby(range(sum(job.columns.values())), readers):
        if from_deck is not None:
            columns = list(run)
            yield Step(columns[0], len(columns), None)


def _suit_classes(job: Job, ranges: Iterable[Range]) -> bytes:
    """For each suit, the lowest that it can be swapped with, in the spot and in all that the question tells apart."""
    game = job.spot.game
    if any(len(hands) > _MAX_COMBOS_COMPARED for hands in ranges):
        return _NO_SYMMETRY
    sets = [combos_of(hands).within(deck_mask(game)) for hands in ranges]
    sets += [Combos.one(view.known) for view in job.views if view.known]
    deck = Spot.empty(game).dealing_only(0)
    classes = [deck.seating([Seat(combos)], deck.unseen).suit_classes for combos in sets if combos.length]
    keys = list(zip(job.spot.suit_classes, *classes, strict=True))
    return bytes(map(keys.index, keys))
