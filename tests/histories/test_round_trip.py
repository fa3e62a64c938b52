"""A known deal, written in each format with awkward names, reads back as it was."""

import io
import json
import pickle
import random
import re
from xml.etree import ElementTree

import pytest
from history_writer import AWKWARD_NAMES, FORMATS, PHH_VARIANTS, POSITIONS, SAMPLE, STREETS, make_deal, write

import handrank as hr

SVG_TAGS = {"svg", "rect", "text", "g"}
CASES = [(site, game) for site, form in FORMATS.items() for game in form.games] + [("phh", g) for g in PHH_VARIANTS]


def deals(site, game, count):
    chance = random.Random(f"{site} {game}")
    names = POSITIONS if site == "ignition" else AWKWARD_NAMES
    if site in ("winamax", "wpn", "888poker", "partypoker"):
        # With no colon after a name, "Dealt to a calls [$1]" and "a shows [As] folds" could each be two players' line.
        names = [name for name in names if name not in ("a shows [As]", "Dealt to a")]
    for _ in range(count):
        yield make_deal(chance, game, names, chance.randint(1, FORMATS[site].runs if site in FORMATS else 1))


def short(cards):
    return [card.short for card in cards]


def facts(hand):
    return hand.names, hand.cards, hand.boards, hand.folded, hand.all_in, hand.paid


@pytest.mark.parametrize("site, game", CASES)
def test_a_deal_reads_back(site, game):
    for deal in deals(site, game, 40):
        hand = hr.History(text := write(site, deal))
        streets = STREETS[deal.kind]
        assert (hand.site, hand.id, hand.game.name, list(hand.names)) == (site, "123", game, deal.names), text
        assert hand.hero == (None if site == "phh" else deal.hero), text
        assert list(hand.folded) == [None if street is None else streets[street] for street in deal.folded], text
        assert list(map(short, hand.boards)) == deal.boards, text
        assert list(hand.paid) == deal.winners, text
        cards_came = deal.held[deal.last_bet] != deal.held[-1] or (deal.boards and deal.last_bet < deal.last_street)
        assert hand.all_in == (streets[deal.last_bet] if cards_came else None), text
        for player in {deal.hero, *(deal.stayed if deal.stayed[1:] else ())}:
            assert set(short(hand.cards[player])) == set(deal.held[-1][player]), text
        if deal.stayed[1:]:
            assert (list(hand.showdown.winners), hand.agrees) == (deal.winners, True), text
        else:
            assert (hand.showdown, hand.agrees, hand.equities) == (None, None, {}), text


@pytest.mark.parametrize("site, game", CASES)
def test_a_hand_draws_itself_and_pickles(site, game):
    hand = hr.History(write(site, next(deals(site, game, 1))))
    again = pickle.loads(pickle.dumps(hand))
    assert (again, hash(again)) == (hand, hash(hand))
    assert {node.tag.partition("}")[2] for node in ElementTree.fromstring(again._repr_html_()).iter()} == SVG_TAGS
    assert json.loads(again.to_json())["names"] == list(hand.names)


@pytest.mark.parametrize("first_card", ["*** PRE-FLOP *** [{}]", "*** FIRST CARD *** [{}]", "Board [{}]", ""])
def test_courchevel_however_its_first_card_is_shown(first_card):
    for deal in deals("pokerstars", "courchevel", 20):
        text, card = write("pokerstars", deal), deal.boards[0][0]
        other = text.replace(f"*** FLOP *** [{card}]\n", first_card.format(card) + "\n")
        assert other != text
        if not deal.last_street:
            other = other.replace("*** SUMMARY ***", f"*** SUMMARY ***\nBoard [{card}]")
        assert facts(hr.History(other)) == facts(hr.History(text))


def test_courchevel_has_one_board_card_before_the_flop():
    deal = next(deal for deal in deals("pokerstars", "courchevel", 20) if deal.stayed[1:])
    hands = ["".join(deal.held[0][player]) for player in deal.stayed]
    expected = hr.equity(hands, board=deal.boards[0][0], game="omaha5", method="exact")
    found = hr.History(write("pokerstars", deal)).equities["preflop"]
    assert [found[player] for player in deal.stayed] == pytest.approx([each.equity for each in expected.players])


def test_drawmaha_is_refused():
    with pytest.raises(hr.HistoryError, match="both a board and a draw"):
        hr.History(SAMPLE.replace("Hold'em No Limit", "Drawmaha Pot Limit"))


@pytest.mark.parametrize("site", FORMATS)
def test_a_hand_that_is_cut_short_is_refused_or_unchanged(site):
    for deal in deals(site, "holdem", 10):
        lines = write(site, deal).splitlines(keepends=True)
        whole = facts(hr.History("".join(lines)))
        for end in range(len(lines)):
            try:
                cut = facts(hr.History("".join(lines[:end])))
            except hr.HistoryError:
                continue
            # Without a summary or amounts, nothing shows that a second winner's line is missing.
            assert cut == whole or (not FORMATS[site].summary and cut[:-1] == whole[:-1]), lines[:end]


@pytest.mark.parametrize("between", ["", "\n\n", "\ufeff", "*********** # 7 **************\n"])
def test_the_sites_may_be_mixed_in_one_text(between):
    texts = [write(site, next(deals(site, "holdem", 1))).rstrip() + "\n" for site in FORMATS]
    found = hr.read_histories(io.StringIO("Subject: your hands\n\n" + between.join(texts)))
    assert list(found) == list(map(hr.History, texts))


@pytest.mark.parametrize("site, game", CASES)
def test_damage_gives_a_hand_or_a_history_error(site, game):
    chance = random.Random(1)
    for deal in deals(site, game, 30):
        words = re.split(r"(\W)", write(site, deal))
        for _ in range(chance.randint(1, 3)):
            words[chance.randrange(len(words))] = chance.choice(["", "\n", *words])
        for hand in hr.read_histories(io.StringIO("".join(words)), on_error=lambda error: None):
            assert hand.agrees in (True, False, None)
