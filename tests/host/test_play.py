from random import Random

import pytest
from sqlalchemy import update

from keyforge_bot.cards import Placed, Side
from keyforge_bot.engine import DONE, END_TURN, Game, Option
from keyforge_bot.host import CardFault, narrate
from keyforge_bot.storage.records import pack, unpack
from keyforge_bot.storage.tables import games
from tests.host.support import ALICE, BOB, CAROL, Table, deliver, refusal, sent

LEFT = Option("flank", value="left")


async def rewrite(host, table, change):
    """Alters the stored position, as a release with other rules would see it."""
    saved = unpack((await table.record()).position)
    change(saved)
    async with host.transaction() as tx:
        await tx.execute(update(games).where(games.c.id == table.id).values(position=pack(saved)))


async def test_a_wrong_click_is_refused_and_changes_nothing(host, table):
    before, choose = await table.record(), host.play.choose
    assert await refusal(choose(table.id, BOB.id, 0, END_TURN)) == "host-not-your-turn"
    assert await refusal(choose(table.id, CAROL.id, 0, END_TURN)) == "host-not-a-player"
    assert await refusal(choose(table.id, ALICE.id, 7, END_TURN)) == "host-stale"
    assert await refusal(choose(table.id, ALICE.id, 0, DONE)) == "host-not-offered"
    assert await refusal(choose(10**30, ALICE.id, 0, END_TURN)) == "host-no-such-game"
    assert await table.record() == before
    assert await deliver(host) == []


async def test_a_double_click_counts_once(host, table):
    reap = Option("reap", await table.number("batdrone"))
    assert (await host.play.choose(table.id, ALICE.id, 0, reap)).view.players[0].aember == 1
    assert await refusal(host.play.choose(table.id, ALICE.id, 0, reap)) == "host-stale"


async def test_a_game_kept_loaded_follows_a_move_made_by_another_process(host, hosts, table):
    assert (await table.record()).game is (await table.record()).game
    reap = Option("reap", await table.number("batdrone"))
    await (await hosts()).play.choose(table.id, ALICE.id, 0, reap)
    assert (await table.record()).view(0).players[0].aember == 1


async def test_a_move_whose_transaction_fails_is_not_kept_loaded(host, table):
    reap = Option("reap", await table.number("batdrone"))
    with pytest.raises(ZeroDivisionError):
        async with host.transaction():
            await host.play.choose(table.id, ALICE.id, 0, reap)
            await table.record()
            raise ZeroDivisionError
    assert (await table.record()).view(0).players[0].aember == 0


async def test_a_prompt_survives_a_restart(host, hosts, table):
    asked = await table.do("play", "dextre")
    await host.close()
    again = await hosts()
    assert (
        await refusal(again.play.choose(table.id, ALICE.id, None, END_TURN)) == "host-answer-first"
    )
    played = await again.play.choose(table.id, ALICE.id, asked.record.state, LEFT)
    assert played.view.players[0].battleline[0].id == "dextre"


async def test_a_creature_and_its_flank_are_one_interaction(table):
    played = await table.do("play", "dextre", LEFT)
    assert (played.record.state, played.view.players[0].battleline[0].id) == (1, "dextre")


async def test_a_mulligan_of_several_cards_is_one_interaction(host):
    table = await Table.start(host, first=0)
    picks = [Option("card", card.number) for card in (await table.view()).players[0].hand[:3]]
    outcome = await table.choose(*picks, DONE)
    assert (outcome.view.players[0].hand_size, outcome.record.waiting) == (6, 1)
    assert await sent(host, "turn") == [("turn", BOB.id)]


async def test_a_turn_ends_with_one_message_in_place_of_its_unsent_edits(host, table):
    await table.do("reap", "batdrone")
    await table.do("reap", "doc-bookton")
    await table.choose(END_TURN)
    (turn,) = await deliver(host)
    assert (turn.kind, turn.user_id) == ("turn", BOB.id)
    recap = await host.history.log(table.id, None, **turn.payload)
    assert "Doc Bookton" in " ".join(narrate(recap, ("Alice", "Bob"), "en"))


async def test_a_drawn_card_is_known_only_to_its_player(host, table):
    outcome = await table.do("reap", "doc-bookton")
    assert [event.card.id for event in outcome.events if event.kind == "draw"] == ["troll"]
    for seat, drawn in ((0, True), (1, False), (None, False)):
        assert ("troll" in repr(await host.history.log(table.id, seat))) is drawn
        assert ("troll" in repr(await host.history.last_move(table.id, seat))) is drawn


async def test_coming_back_shows_what_happened_once(host, table):
    await table.do("reap", "batdrone")
    await table.choose(END_TURN)
    assert await host.history.catch_up(await table.record(), 0) == []
    assert [step.number for step in await host.history.catch_up(await table.record(), 1)] == [1, 2]
    assert await host.history.catch_up(await table.record(), 1) == []


async def test_reaping_with_the_rest(host):
    line = ["troll", Placed("bumpsy", exhausted=True), "urchin", "krump"]
    table = await Table.staged(host, Side(play=line), Side(), "brobnar")
    outcome = await host.play.reap_with_rest(table.id, ALICE.id, 0)
    assert [event.card.id for event in outcome.events if event.kind == "reap"] == ["troll", "krump"]
    assert await refusal(host.play.reap_with_rest(table.id, ALICE.id, 1)) == "host-nobody-can-reap"


async def test_reaping_with_the_rest_stops_at_a_question(host):
    mine, theirs = Side(play=["troll", "kelifi-dragon", "krump"]), Side(play=["urchin"])
    table = await Table.staged(host, mine, theirs, "brobnar")
    view = (await host.play.reap_with_rest(table.id, ALICE.id, 0)).view
    assert view.prompt.source.id == "kelifi-dragon"
    assert [card.exhausted for card in view.players[0].battleline] == [True, True, False]


async def test_a_whole_game_leaves_a_chart_and_a_replay(host):
    finished = []

    async def note(tx, record):
        finished.append(record.winner)

    host.hooks.game_finished.append(note)
    table = await Table.start(host)
    record = await table.play_out(Random(1))
    assert (record.status, record.end_reason, finished) == ("finished", "keys", [record.winner])
    assert (await deliver(host))[-1].kind == "end"
    assert await refusal(host.play.concede(table.id, ALICE.id)) == "host-game-over"
    assert await host.games.finished(ALICE.id) == [record]

    scores = await host.history.scores(table.id)
    assert (scores[0].keys, scores[-1].keys[record.winner]) == ((0, 0), 3)
    pages = [await host.history.frame(table.id, index) for index in range(len(scores))]
    assert [step.number for page in pages for step in page.steps] == list(range(record.state + 1))
    assert (await host.history.frame(table.id, 10**6)).view(None).winner == record.winner


async def test_the_computer_is_woken_by_commits_and_found_after_a_restart(host):
    woken = []

    table = await Table.staged(host, Side(), Side(), "dis", computer="easy")
    host.hooks.game_committed[:] = [lambda record: woken.append(record.waiting)]
    assert await host.games.waiting_for_computer() == []
    await table.choose(END_TURN)
    (record,) = await host.games.waiting_for_computer()
    assert (record.id, woken) == (table.id, [1])
    assert await sent(host, "turn") == [("turn", None)]


@pytest.mark.parametrize("failing", ["play", "flank"])
async def test_a_failing_card_leaves_the_game_as_it_was(host, table, monkeypatch, failing):
    choose = Game.choose
    monkeypatch.setattr(Game, "choose", lambda g, o: 1 / 0 if o.kind == failing else choose(g, o))
    before = (await table.do("reap", "batdrone")).record
    with pytest.raises(CardFault) as fault:
        await table.do("play", "dextre")
        await table.choose(LEFT)
    assert fault.value.record == await table.record()
    assert fault.value.record.position == before.position
    undone = await host.corrections.undo(table.id, ALICE.id, None)
    assert undone.view.players[0].aember == 0


async def test_a_move_that_no_longer_fits_starts_again(host, table):
    await table.do("play", "dextre")
    await rewrite(host, table, lambda saved: saved["answers"].append(["yes", None, None, None]))
    assert await refusal(table.choose(LEFT)) == "host-move-restarted"
    assert (await table.do("play", "dextre", LEFT)).view.players[0].battleline[0].id == "dextre"


async def test_a_move_that_starts_again_goes_back_to_its_player(host):
    table = await Table.start(host, first=0)
    await table.choose(DONE)
    await deliver(host)
    await rewrite(host, table, lambda saved: saved.update(answers=[["yes", None, None, None]]))
    assert (await table.record()).waiting == 0
    assert await sent(host) == [("turn", ALICE.id)]
    assert (await table.choose(DONE)).record.waiting == 1


async def test_a_game_that_does_not_load_says_so_and_can_be_ended(host, table):
    await rewrite(host, table, dict.clear)
    assert await refusal(table.choose(END_TURN)) == "host-unloadable"
    assert await host.reports.file(table.id, ALICE.id, "It is stuck") == 1
    assert (await host.play.concede(table.id, ALICE.id)).record.winner == 1
