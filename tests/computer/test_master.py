"""What master knows that hard does not: its network, and the opponent's answer."""

import math
import subprocess
import sys

import pytest

from keyforge_bot.cards import Placed, Side, library, stage
from keyforge_bot.cards.catalogue import text_boxes
from keyforge_bot.computer import players
from keyforge_bot.computer.learned.features import printed_features
from keyforge_bot.computer.learned.judge import LearnedJudge, kept_back
from keyforge_bot.computer.learned.network import trained_network
from keyforge_bot.computer.players import make_player
from keyforge_bot.engine import END_TURN
from keyforge_bot.engine.card import DeckCard, Printed

HOUSES = ("brobnar", "shadows", "untamed")


def side(**fields):
    return Side(**{"deck": ["troll", "umbra", "snufflegator"] * 6, "houses": HOUSES, **fields})


def worth(game):
    state = game.peek()
    return LearnedJudge(state, 0, share=1).value(state, state.players[0].hand)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ({}, {}),
        ({"chains": 7, "hand": ["krump"]}, {"aember": 7}),
        ({"play": [Placed("valdr", exhausted=True), "mother"]}, {"play": ["troll"]}),
        ({"deck": ["troll"] * 2, "discard": ["umbra"] * 12}, {}),
    ],
)
def test_a_turn_is_worth_the_same_before_and_after_it_is_ended(mine, theirs):
    game = stage(side(**mine), side(**theirs), house="brobnar")
    state, ended = game.peek(), game.choose(END_TURN)
    while not ended.at_rest:
        ended = ended.choose(ended.options[0])
    judge, kept = LearnedJudge(state, 0, share=1), state.players[0].hand
    assert judge.value(ended.peek(), kept) == pytest.approx(judge.value(state, kept), abs=1e-9)


def test_more_aember_and_more_creatures_are_worth_more():
    def having(**fields):
        deck = ["troll", "umbra", "snufflegator"] * 10
        rival = side(deck=deck, hand=deck[:6], aember=2)
        return worth(stage(side(deck=deck, **fields), rival, house="brobnar"))

    assert having(aember=1, play=["troll"]) < having(aember=3, play=["troll"])
    assert having(play=[Placed("troll", damage=7, stunned=True)]) < having(play=["troll"])


def test_a_card_that_it_has_never_seen_is_worth_its_stats():
    def newcomer(power):
        printed = Printed("newcomer", "Newcomer", "creature", 0, power)
        return DeckCard("newcomer", "brobnar", printed=printed)

    small, big = (worth(stage(side(play=[newcomer(n)]), side(), house="brobnar")) for n in (1, 7))
    assert small < big
    game = stage(side(hand=[newcomer(7)]), side(), house="brobnar")
    assert make_player("master", 0, math.inf).choose(game).kind == "play"


def test_the_network_was_trained_on_words_that_the_cards_still_use():
    """Renaming a class of the vocabulary would silently cost master what it learned of it."""
    cards = map(library, text_boxes())
    used = {name for card in cards for name in printed_features(card.printed, card.text)}
    learned = {name for name in trained_network().features if not name.startswith("icon ")}
    assert learned <= used


def test_the_opponent_is_taken_to_have_kept_no_card_of_the_house_they_chose():
    hand = ["troll", "krump", "umbra", "urchin", "dust-pixie", "snufflegator"]
    game = stage(side(hand=hand), side(), house=None, turn=5)
    game = game.choose(next(option for option in game.options if option.value == "brobnar"))
    while discards := [option for option in game.options if option.kind == "discard"]:
        game = game.choose(discards[0])
    state = game.choose(END_TURN).peek()
    likelier, kept = kept_back(state, 0, state.players[0].hand + state.players[0].deck)
    assert kept == 4 and {card.house for card in likelier} == {"shadows", "untamed"}


def facing(card):
    """Brobnar builds a board; Sanctum makes Æmber. The opponent holds only this card."""
    hand = ["troll", "krump", "valdr", "virtuous-works"]
    mine = side(hand=hand, houses=("brobnar", "sanctum", "untamed"))
    theirs = side(hand=[card] * 6, deck=[card] * 20, houses=("dis", "mars", "logos"))
    return stage(mine, theirs, house=None, turn=5)


def test_it_does_not_walk_into_a_board_wipe_that_it_knows_is_coming(monkeypatch):
    def house(card):
        return make_player("master", 0, math.inf).choose(facing(card)).value

    assert (house("pit-demon"), house("gateway-to-dis")) == ("brobnar", "sanctum")
    monkeypatch.setattr(players, "after_replies", lambda search, best, *_: best)
    assert house("gateway-to-dis") == "brobnar"


def test_the_bots_own_process_does_not_load_numpy():
    code = "import bot, cogs.computer, sys; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
