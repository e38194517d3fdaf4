"""The computer in Discord: its games, its hints and its matchups."""

import asyncio

import pytest
import simcord

from keyforge_bot.cards import Side, stage
from keyforge_bot.computer.workers import WorkerError
from keyforge_bot.decks import generate_deck
from keyforge_bot.engine import END_TURN
from keyforge_bot.host import Entrant, Place, Refusal, Terms
from keyforge_bot.host import matchups as queue
from keyforge_bot.host.matchups import Matchups

FILLER = ["troll"] * 12
HOUSES = ("brobnar", "shadows", "untamed")


def side(**fields):
    return Side(**{"deck": FILLER, "houses": HOUSES, **fields})


async def against_computer(server, theirs, level="hard", mine=None):
    """Alice is about to end her turn."""
    entrants = (Entrant(server.alice.id, "Alice"), Entrant(1, "Computer", computer=level))
    position = stage(mine or side(), theirs, house="brobnar")

    async def start():
        async with server.host.transaction() as tx:
            place, terms = Place(server.guild.id, server.channel.id), Terms(thread=False)
            await server.host.games.start(tx, place, entrants, terms, position=position)

    await server.run(start())


async def own_decks(server, member, *seeds):
    decks = [generate_deck(seed) for seed in seeds]
    for deck in decks:
        await server.run(server.host.decks.keep(member.id, deck))
    return decks


async def follow_hint(server, player):
    hint = await player.slash("hint")
    assert hint.private and "Why:" in hint
    before = (await server.game()).state
    await player.press("Do it")
    if (await server.game()).state == before:
        await player.press("End")


async def test_a_game_can_be_begun_on_hints_alone(server, alice):
    await alice.slash("challenge", level="easy", thread=False)
    while (await server.game()).turn < 4:
        await follow_hint(server, alice)
    assert (await server.game()).waits_for(alice.id)


async def test_the_computer_wins_a_game_that_is_left_to_it(server, alice):
    await against_computer(server, side(play=["troll"], keys=2, aember=5))
    await server.run(server.host.play.choose(1, alice.id, None, END_TURN))
    assert "Check!" in server.latest
    await alice.slash("house", house="brobnar")
    await server.run(server.host.play.choose(1, alice.id, None, END_TURN))
    assert (await server.game()).winner == 1


async def test_the_button_for_newcomers_starts_an_easy_game(server, alice):
    await alice.slash("help")
    await alice.press("Play the computer")
    assert (await server.game()).seats[1].computer == "easy"


async def test_practice_takes_a_level_and_a_deck_for_each_side(server, alice):
    mine, theirs = await own_decks(server, alice, 1, 2)
    await alice.slash("practice", level="hard", deck=mine.name, computer_deck=theirs.name)
    record = await server.game()
    assert [seat.deck_name for seat in record.seats] == [mine.name, theirs.name]
    assert (record.seats[1].computer, record.seats[1].name) == ("hard", "Computer (hard)")
    assert record.waits_for(alice.id) and record.deadline is None


async def test_challenging_the_bot_starts_at_once_on_the_terms_given(server, alice):
    user = simcord.UserHandle(server.env, server.env.backend.bot_user)
    bot = simcord.MemberActor(server.env, server.guild, user)
    await alice.slash("challenge", opponent=bot, first="opponent", my_chains=7)
    record = await server.game()
    assert record.seats[1].computer == "normal"
    assert record.waits_for(alice.id) and record.view(0).players[0].chains == 6


@pytest.mark.parametrize(
    ("options", "answer"),
    [({"rated": True}, "cannot be rated"), ({"format": "triad"}, "single games only")],
)
async def test_what_the_computer_does_not_play_is_refused(server, alice, options, answer):
    assert answer in await alice.slash("challenge", level="easy", **options)
    assert await server.host.games.of(alice.id) == []


async def test_a_level_makes_no_sense_for_a_person(alice, bob):
    assert "against the bot" in await alice.slash("challenge", opponent=bob, level="hard")


@pytest.mark.parametrize("level", ["hard", "master"])
async def test_its_turn_is_told_in_one_message_that_calls_the_player(server, alice, level):
    await against_computer(server, side(hand=["urchin", "umbra"]), level, mine=side(aember=3))
    await alice.slash("end")
    told = server.latest
    assert "Urchin" in told and "Umbra" in told and f"<@{alice.id}>" in told
    assert (await server.game()).waits_for(alice.id)


async def test_a_turn_cut_off_by_a_restart_is_played_after_it(server, alice):
    await against_computer(server, side(hand=["urchin"]))
    await server.run(server.host.computer.stopping())
    await alice.slash("end")
    assert (await server.game()).waiting == 1
    await server.restart()
    assert (await server.game()).waiting == 0 and "Urchin" in server.latest


async def test_without_a_worker_it_still_plays_its_turn(server, alice, monkeypatch):
    async def fail(*_):
        raise WorkerError("out of memory")

    await against_computer(server, side(hand=["urchin", "umbra"]))
    monkeypatch.setattr(server.host.computer.workers, "run", fail)
    await alice.slash("end")
    record = await server.game()
    assert record.waiting == 0 and len(record.view(0).players[1].battleline) == 2
    assert "No hint could" in await alice.slash("hint")


async def test_a_thought_about_a_game_that_has_moved_on_is_dropped(server, alice):
    await against_computer(server, side(hand=["urchin"]))

    async def end_then_concede():
        await server.host.play.choose(1, alice.id, None, END_TURN)
        await server.host.play.concede(1, alice.id)

    await server.run(end_then_concede())
    record = await server.game()
    assert record.end_reason == "concede" and not record.view(0).players[1].battleline


async def test_a_hint_says_what_to_do_and_why_and_can_be_followed(server, alice, bob):
    await server.start(stage(side(hand=["urchin"]), side(aember=6, keys=2), house="shadows"))
    hint = await alice.slash("hint")
    assert "Play Urchin" in hint and "steals 1 Æmber" in hint and "third key" in hint
    assert "not your turn" in (await bob.slash("hint")).text.lower()
    await alice.press("Do it")
    assert (await server.game()).view(0).players[1].aember == 5


async def test_a_hint_speaks_the_players_language(server, alice):
    await server.start(stage(side(hand=["urchin"]), side(aember=2), house="shadows"))
    await server.run(server.host.players.change(alice.id, language="fr"))
    assert "vous volez 1 Aombre" in await alice.slash("hint")


async def test_a_rated_game_has_no_hints(server, alice):
    await server.start(rated=True, first=0)
    assert "no hints in a rated game" in await alice.slash("hint")


async def test_a_short_matchup_gives_a_rate_and_an_interval_but_no_chains(server, alice):
    first, second = await own_decks(server, alice, 1, 2)
    await alice.slash("deck matchup", first=first.name, second=second.name, games=2)
    answer = alice.sees()[-1]
    assert answer.private and first.name in answer and second.name in answer
    assert "chain" not in answer
    for words in ("of 2 games", "95% interval", "too close to say", "the computer’s play"):
        assert words in answer


async def test_matchups_wait_in_a_short_queue_and_stop_when_time_is_up(monkeypatch):
    monkeypatch.setattr(queue, "MAX_SECONDS", 0)
    monkeypatch.setattr(queue, "MAX_QUEUED", 2)
    matchups, decks, ahead = Matchups(), (generate_deck(1), generate_deck(2)), []

    async def report(_, others):
        ahead.append(others)

    asked = (matchups.play(user, decks, 200, report) for user in (1, 1, 2, 3))
    first, again, second, third = await asyncio.gather(*asked, return_exceptions=True)
    assert (first.games, second.games, ahead) == (1, 1, [0, 1, 0])
    assert isinstance(again, Refusal) and again.key == "matchup-one-at-a-time"
    assert third.key == "matchup-queue-full"
    assert not matchups.workers.processes
