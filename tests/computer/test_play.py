"""Positions with a right answer, and what the computer does in them."""

import math
import time
from collections import Counter

import pytest

from keyforge_bot.cards import Placed, Side, stage
from keyforge_bot.computer import players, turns
from keyforge_bot.computer.advice import advise
from keyforge_bot.computer.planning import Search
from keyforge_bot.computer.players import make_player
from keyforge_bot.computer.simulation import Deal
from keyforge_bot.computer.tree import Budget
from keyforge_bot.engine import END_TURN, Game
from keyforge_bot.engine.vocabulary.economy import Steal

HOUSES = ("brobnar", "shadows", "untamed")


def side(**fields):
    return Side(**{"deck": ["troll", "umbra", "snufflegator"] * 6, "houses": HOUSES, **fields})


@pytest.fixture(params=["hard", "master"])
def level(request):
    return request.param


def turn(game, name):
    """The game after the turn, and the turn's moves as "kind card" or "house name"."""
    player, moves, number = make_player(name, 0, math.inf), [], game.turn
    while game.turn == number and not game.over:
        choice = player.choose(game)
        if game.at_rest:
            what = game.peek().cards[choice.card].id if choice.card else choice.value
            moves.append(f"{choice.kind} {what or ''}".strip())
        game = game.choose(choice)
    return game, moves


def line(game, seat):
    return [card.id for card in game.view(None).players[seat].battleline]


@pytest.mark.parametrize("name", ["normal", "hard", "master"])
def test_it_takes_its_weakest_house_to_stop_the_third_key(name):
    mine = side(hand=["troll", "valdr", "krump", "urchin"], play=["smaaash", "valdr"])
    game, moves = turn(stage(mine, side(aember=6, keys=2), house=None), name)
    assert moves[0] == "house shadows" and not game.over


def test_it_finds_the_one_order_that_wins(level):
    mine = side(hand=["key-charge", "dust-pixie"], play=["snufflegator"], aember=4, keys=2)
    game, moves = turn(stage(mine, side(), house=None), level)
    assert game.winner == 0 and moves[-1] == "play key-charge"


def test_a_planned_move_that_has_turned_harmful_is_left_out():
    game = stage(side(hand=["tremor"], play=["umbra"]), side(), house="brobnar")
    play = next(option for option in game.options if option.kind == "play")
    plan = Search(game, 0, 1, Budget(0)).best(begun=[(play,)])
    assert [step[0].kind for step in plan.steps] == ["discard"]


def test_a_card_that_rewards_later_plays_comes_first(level):
    mine = side(hand=["dust-pixie", "snufflegator", "full-moon"])
    game, moves = turn(stage(mine, side(), house="untamed"), level)
    assert moves[0] == "play full-moon" and game.view(0).players[0].aember == 4


def test_it_reaps_then_clears_the_board_then_plays_its_creatures(level):
    mine = side(hand=["pit-demon", "gateway-to-dis"], play=["shooler"], houses=("dis", *HOUSES[:2]))
    game, moves = turn(
        stage(mine, side(play=["troll", "krump", "valdr", "bumpsy"]), house="dis"), level
    )
    assert moves[:3] == ["reap shooler", "play gateway-to-dis", "play pit-demon"]
    assert (line(game, 0), line(game, 1)) == (["pit-demon"], [])


def test_it_does_not_clear_a_board_that_is_its_own(level):
    mine = side(hand=["gateway-to-dis"], play=["troll", "krump"], houses=("dis", *HOUSES[:2]))
    _, moves = turn(stage(mine, side(), house="dis"), level)
    assert "play gateway-to-dis" not in moves


def test_it_fights_for_captured_aember_and_reaps_when_a_fight_would_lose(level):
    captor = Placed("sequis", aember=3, damage=3)
    _, moves = turn(stage(side(play=["valdr"]), side(play=[captor]), house="brobnar"), level)
    assert moves[0] == "fight valdr"
    _, moves = turn(stage(side(play=["bumpsy"]), side(play=["troll"]), house="brobnar"), level)
    assert moves[0] == "reap bumpsy"


def test_two_fights_get_past_elusive_to_win_back_a_key(level):
    theirs = side(play=[Placed("old-bruno", aember=6)])
    game, _ = turn(stage(side(play=["valdr", "krump"], keys=2), theirs, house="brobnar"), level)
    assert line(game, 1) == [] and game.view(0).players[0].aember == 6


def test_it_sees_what_a_lasting_effect_does_on_the_next_turn(level):
    mine = side(play=["lash-of-broken-dreams"], hand=["troll"] * 4, houses=("dis", *HOUSES[:2]))
    game, moves = turn(stage(mine, side(aember=8, keys=2), house=None), level)
    assert "action lash-of-broken-dreams" in moves and not game.over


def test_it_draws_while_the_new_card_can_still_be_played(level):
    mine = side(
        play=["library-of-babble"], hand=["batdrone", "dextre"], houses=("logos", "dis", "mars")
    )
    _, moves = turn(stage(mine, side(), house="logos"), level)
    assert moves[0] == "action library-of-babble"


@pytest.mark.parametrize("name", ["greedy", "easy", "normal", "hard", "master"])
def test_every_level_aims_damage_at_the_enemy(name):
    game, _ = turn(
        stage(side(hand=["punch"], play=["umbra"]), side(play=["urchin"]), house="brobnar"), name
    )
    assert (line(game, 0), line(game, 1)) == (["umbra"], [])


def test_a_lost_game_is_still_played_out(level):
    _, moves = turn(
        stage(side(hand=["troll"], play=["valdr"]), side(aember=12, keys=2), house=None), level
    )
    assert {"play troll", "reap valdr"} <= set(moves)


def test_a_mulligan_keeps_the_house_that_fills_the_hand():
    returned = 0
    for seed in range(6):
        game = Deal(seed, ("CotA",), ("hard", "hard")).game()
        hand = game.view(game.deciding).players[game.deciding].hand
        back = {choice.card for choice in turns.think(game.save(), "hard", 0)[:-1]}
        held = Counter(card.ref.house for card in hand)
        kept = Counter(card.ref.house for card in hand if card.number not in back)
        assert max(kept.values()) == max(held.values())
        returned += len(back)
    assert returned


def play(game: Game, choices):
    for choice in choices:
        game = game.choose(choice)
    return game


def test_a_fault_in_the_search_falls_back_to_a_plain_turn(monkeypatch, caplog):
    monkeypatch.setattr(players.Search, "best", lambda *_: 1 / 0)
    game = stage(side(hand=["troll", "krump", "urchin"], play=["valdr"]), side(), house=None)
    game = play(game, turns.think(game.save(), "hard", 0))
    assert game.active == 1 and len(line(game, 0)) == 3 and game.view(0).players[0].aember == 1
    assert "The search failed" in caplog.text


@pytest.mark.parametrize("name", ["easy", "hard", "master"])
def test_a_card_that_fails_is_left_unplayed(monkeypatch, name):
    monkeypatch.setattr(Steal, "act", lambda *_: 1 / 0)
    game = stage(side(hand=["urchin", "umbra"]), side(aember=3), house="shadows")
    game = play(game, turns.think(game.save(), name, 0))
    assert game.active == 1 and line(game, 0) == ["umbra"]


def test_out_of_time_on_a_crowded_board_it_still_uses_its_creatures(level):
    crowd = ["troll", "valdr", "krump", "bumpsy"] * 4
    game = stage(side(play=crowd), side(play=crowd), house=None)
    player, uses = make_player(level, deadline=time.monotonic() - 1), 0
    while game.active == 0:
        choice = player.choose(game)
        game, uses = game.choose(choice), uses + (choice.kind in ("reap", "fight"))
    assert uses == len(crowd)


def test_short_of_time_it_stops_improving_but_still_aims_its_cards(monkeypatch, level):
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    game = stage(side(hand=["punch"]), side(play=["troll", "krump", "urchin"]), house="brobnar")
    assert Budget(1000, deadline=100.5).spent
    player = make_player(level, deadline=100.5)
    while game.active == 0:
        game = game.choose(player.choose(game))
    assert line(game, 1) == ["troll", "krump"]


def test_advice_names_no_card_that_is_yet_to_be_drawn():
    mine = side(hand=["wild-wormhole"], deck=["punch"] * 9, houses=("logos", *HOUSES[:2]))
    advice = advise(stage(mine, side(play=["urchin"]), house="logos").save())
    assert [option.kind for option in advice.move] == ["play"]
    assert (advice.reasons[0], advice.then) == (("gain", 1, ()), ())
    assert not any(reason.cards for reason in advice.reasons)


def test_advice_on_a_keys_colour_promises_nothing_about_the_turn():
    game = stage(side(aember=6), side(aember=6), house="brobnar").choose(END_TURN)
    advice = advise(game.save())
    assert (advice.move[0].kind, advice.aim) == ("key", None)


def test_in_a_game_that_drags_on_it_lets_go_of_cards_that_it_cannot_use(level):
    mine = side(hand=["coward-s-end"] * 4, play=["troll"], chains=24)
    _, moves = turn(stage(mine, side(), house="brobnar", turn=61), level)
    assert moves.count("discard coward-s-end") == 4


@pytest.mark.parametrize("name", ["normal", "hard", "master"])
def test_it_plays_what_costs_nothing_before_a_move_that_can_end_the_turn(name):
    deck = ["troll"] * 11 + ["medic-ingram"]
    mine = side(hand=["sensor-chief-garcia"], play=["book-of-leq", "troll"], deck=deck)
    _, moves = turn(stage(mine, side(), house="staralliance"), name)
    assert moves[0] == "play sensor-chief-garcia"


def about_to_lose():
    """Only Wild Wormhole into the deck's one Urchin stops the key."""
    deck = ["troll"] * 7 + ["urchin"]
    houses = ("brobnar", "logos", "shadows")
    mine = side(hand=["troll", "krump", "valdr", "wild-wormhole"], deck=deck, houses=houses)
    return stage(mine, side(aember=6, keys=2))


@pytest.mark.parametrize("name", ["normal", "hard", "master"])
@pytest.mark.parametrize("seed", range(3))
def test_about_to_lose_it_plays_for_its_one_out(name, seed):
    assert make_player(name, seed, math.inf).choose(about_to_lose()).value == "logos"


def test_about_to_lose_the_hint_says_that_it_is_a_long_shot():
    advice = advise(about_to_lose().save())
    assert (advice.move[0].value, advice.aim) == ("logos", "long-shot")


@pytest.mark.parametrize("name", ["normal", "hard", "master"])
def test_far_behind_it_stops_the_key_for_certain_rather_than_gamble(name):
    houses = ("brobnar", "logos", "shadows")
    mine = side(hand=["wild-wormhole", "urchin"], deck=["troll"] * 7 + ["urchin"], houses=houses)
    game = stage(mine, side(aember=6, keys=2, play=["troll", "krump", "valdr"] * 3))
    game, moves = turn(game, name)
    assert moves[0] == "house shadows" and not game.over
