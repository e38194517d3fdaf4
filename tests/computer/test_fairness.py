"""The computer knows no more than a person in its seat would."""

import json
import math
from itertools import islice
from random import Random

import pytest

from keyforge_bot.cards import load_game
from keyforge_bot.cards.facts import ALL_SETS
from keyforge_bot.computer.advice import advise
from keyforge_bot.computer.match import play_out, seat_players
from keyforge_bot.computer.players import make_player
from keyforge_bot.computer.simulation import Deal


def positions(seed, count):
    """Games that wait for a house, spread over a random game."""
    deal = Deal(seed, (ALL_SETS[seed],), ("random", "random"))
    games = (game for _, game in play_out(deal.game(), seat_players(deal.players, seed)))
    return islice(
        (game for game in games if game.at_rest and game.step == "house"), 4, 7 * count, 7
    )


def rearranged(game, seed):
    """The same game to the deciding player's eyes, made without the engine's own `imagine`."""
    saved, random = json.loads(json.dumps(game.save())), Random(seed)
    me, them = saved["players"][game.deciding], saved["players"][1 - game.deciding]
    random.shuffle(me["deck"])
    places = [
        (them[zone], at)
        for zone in ("deck", "hand", "archives")
        for at, number in enumerate(them[zone])
        if number // 100 != game.deciding
    ]
    theirs = 1 - game.deciding
    places += [(pair, 1) for pair in saved["foretold"] if pair[1] // 100 == theirs]
    places += [
        (body, "back")
        for _, body in saved["bodies"]
        if "back" in body and body["controller"] == body["back"] // 100 == theirs
    ]
    numbers = random.sample([pile[at] for pile, at in places], len(places))
    for (pile, at), number in zip(places, numbers, strict=True):
        pile[at] = number
    saved["seed"] = str(random.getrandbits(60))
    return load_game(saved)


@pytest.mark.parametrize("seed", range(len(ALL_SETS)))
def test_hidden_cards_and_the_games_seed_never_change_a_choice(seed):
    compared, name = 0, ("hard", "normal", "easy", "greedy", "master")[seed % 5]
    for game in positions(seed, 3):
        seat, twin = game.deciding, rearranged(game, seed)
        assert twin.fingerprint() != game.fingerprint()
        player, its_twin = make_player(name, 1, math.inf), make_player(name, 1, math.inf)
        while game.deciding == seat and game.view(seat) == twin.view(seat):
            choice = player.choose(game)
            assert its_twin.choose(twin) == choice
            game, twin, compared = game.choose(choice), twin.choose(choice), compared + 1
    assert compared >= 4


@pytest.mark.parametrize("seed", range(0, len(ALL_SETS), 3))
def test_nor_do_they_change_an_answer_in_the_middle_of_a_move(seed):
    compared, random = 0, Random(seed)
    for game in positions(seed, 5):
        seat, twin = game.deciding, rearranged(game, seed)
        while game.deciding == seat and game.view(seat) == twin.view(seat):
            if not game.at_rest and len(game.options) > 1:
                assert make_player("normal").choose(game) == make_player("normal").choose(twin)
                compared += 1
            choice = random.choice([o for o in game.options if o.kind == "play"] or game.options)
            game, twin = game.choose(choice), twin.choose(choice)
    assert compared


def test_a_hint_gives_nothing_away():
    for game in positions(3, 3):
        assert advise(game.save()) == advise(rearranged(game, 1).save())


def test_a_mulligan_does_not_look_at_the_deck():
    game = Deal(5, ("CotA",), ("hard", "hard")).game()
    twin, seat = game.imagine(game.deciding, 99), game.deciding
    while game.deciding == seat:
        choice = make_player("hard").choose(game)
        assert make_player("hard").choose(twin) == choice
        game, twin = game.choose(choice), twin.choose(choice)
