"""Puzzles in Discord."""

import json

import discord
import pytest

from keyforge_bot.cards import stage
from keyforge_bot.coach import puzzles
from keyforge_bot.coach.goals import Goal
from keyforge_bot.coach.puzzles import Grade, Puzzle
from keyforge_bot.coach.solver import solve
from keyforge_bot.computer.tree import Budget
from keyforge_bot.engine import Fix
from keyforge_bot.host import Refusal
from tests.coach.coach_play import exported, side

MANAGER = discord.Permissions(manage_guild=True)


def made(name, goal, grade, mine, theirs):
    game = stage(mine, theirs)
    return Puzzle(
        name, goal, grade, "CotA", solve(game, goal, Budget(500)), json.dumps(game.save())
    )


@pytest.fixture(autouse=True)
def small_collection(tmp_path, monkeypatch):
    thieves = side(hand=["urchin", "old-bruno", "troll"])
    forgers = side(hand=["key-charge", "dust-pixie"], aember=5, keys=2)
    collection = [
        made("aa", Goal.STOP, Grade.EASY, thieves, side(aember=6, keys=2)),
        made("bb", Goal.FORGE, Grade.MEDIUM, forgers, side()),
        made("cc", Goal.STOP, Grade.HARD, thieves, side(aember=9, keys=1)),
    ]
    monkeypatch.setattr(puzzles, "FILE", tmp_path / "puzzles.xz")
    puzzles.write(puzzles.FILE, collection)
    puzzles.shipped.cache_clear()
    yield
    puzzles.shipped.cache_clear()


async def end_turn(member):
    await member.press("End turn")
    if "End turn anyway" in member.screen.labels:
        await member.press("End turn anyway")
    return member.screen


async def steal_one(member):
    await member.press("Shadows")
    await member.press("Urchin")
    return await end_turn(member)


async def forge(member):
    await member.press("Untamed")
    await member.press("Dust Pixie")
    await member.press("Key Charge")
    return await member.press("Yes")


async def test_puzzles_are_private_and_make_a_streak(server, alice, bob):
    table = await alice.slash("puzzle")
    assert table.private and "Puzzle aa · easy" in table and "Stop their third key" in table
    assert "Streak 1" in await steal_one(alice)
    assert "Forge your third key" in await alice.press("Medium")
    done = await forge(alice)
    assert "Solved: you win the game" in done and "Streak 2 · best 2 · solved 2" in done
    assert not server.messages()
    assert "No finished game" in await bob.slash("history", player=alice)


async def test_a_solved_puzzle_ends_at_once_and_tells_only_the_moves_that_stood(alice):
    await alice.slash("puzzle")
    await alice.press("Shadows")
    assert "End turn anyway" in (await alice.press("End turn")).labels
    await alice.press("Keep playing")
    await alice.press("Old Bruno")
    await alice.press("Undo")
    await alice.press("Urchin")
    done = await alice.press("End turn")
    assert "Solved" in done and "Old Bruno" not in done and "takes back" not in done


async def test_any_line_that_reaches_the_goal_counts(alice):
    for thief in ("Urchin", "Old Bruno"):
        await (alice.press("Solution") if alice.screen else alice.slash("puzzle"))
        if "Try again" in alice.screen.labels:
            await alice.press("Try again")
        await alice.press("Shadows")
        await alice.press(thief)
        assert "Solved: the key is stopped" in await end_turn(alice)


async def test_a_failure_ends_the_streak_and_a_second_try_does_not_count(alice):
    await alice.slash("puzzle", which="medium")
    await forge(alice)
    await alice.press("Hard")
    failed = await steal_one(alice)
    assert "Not solved" in failed and "Sphinx forges" in failed and "Streak 0 · best 1" in failed
    await alice.press("Try again")
    await alice.press("Shadows")
    await alice.press("Old Bruno")
    await alice.press("Urchin")
    again = await end_turn(alice)
    assert "Solved" in again and "first try" in again and "Streak 0 · best 1 · solved 1" in again


async def test_a_hint_holds_the_streak_and_the_solution_ends_it(alice):
    await alice.slash("puzzle")
    await steal_one(alice)
    await alice.slash("puzzle", which="medium")
    hint = await alice.slash("hint")
    assert "Untamed" in hint and "2 moves" in hint and "Key Charge" in hint
    await alice.press("Back to the puzzle")
    assert "Streak 1 · best 1 · solved 2" in await forge(alice)
    await alice.press("Hard")
    await alice.press("Hint")
    solution = await alice.press("Give up")
    assert "Old Bruno" in solution and "Urchin" in solution and "Streak 0" in solution


async def test_a_puzzle_waits_through_a_restart_and_cannot_be_skipped_or_fixed(server, alice):
    await alice.slash("puzzle", which="hard")
    await alice.press("Shadows")
    with pytest.raises(Refusal, match="puzzle-no-fix"):
        await server.host.corrections.fix(1, alice.id, None, Fix("aember", 1, amount=-9))
    await server.restart()
    assert "End turn" in (await alice.slash("puzzle")).labels
    await server.wait(days=2)
    assert not await server.host.games.of(alice.id)
    assert "Puzzle cc" in await alice.slash("puzzle")


async def test_a_puzzle_leaves_a_real_game_alone(server, alice, bob):
    await alice.slash("puzzle")
    assert "Sphinx" not in await bob.slash("board")
    await server.start(stage(side(hand=["troll"]), side()))
    await alice.press("Open my hand", on=server.latest)
    assert "Against Bob" in await alice.slash("hand")


async def test_the_daily_puzzle_is_posted_once_a_day_until_it_is_turned_off(server, alice):
    carol = server.join("Carol", roles=[server.guild.create_role("Staff", permissions=MANAGER)])
    for _ in range(2):
        await carol.slash("server puzzle", daily="on")
        await server.wait(hours=1)
    [post] = server.messages()
    table = await alice.press("Solve it", on=post)
    title = table.markdown.splitlines()[0]
    assert table.private and title in post and title in await carol.slash("puzzle", which="daily")
    await server.wait(days=1)
    assert len(server.messages()) == 2 and title not in server.latest
    await carol.slash("server puzzle", daily="off")
    await server.wait(days=1)
    assert len(server.messages()) == 2


async def test_results_are_exported_and_erased(server, alice):
    await alice.slash("puzzle")
    await steal_one(alice)
    await alice.press("Next puzzle")
    first, second = sorted((await exported(server, alice))["puzzles"], key=lambda p: p["puzzle_id"])
    assert first == {"puzzle_id": "aa", "hinted": False, "solved": True, "number": 1}
    assert second["solved"] is None
    await server.run(server.host.privacy.erase(alice.id))
    left = await exported(server, alice)
    assert not left["puzzles"] and not left["games"]


async def test_a_puzzle_speaks_french(server, alice):
    await server.run(server.host.players.change(alice.id, language="fr"))
    assert "Forgez votre troisième clé" in await alice.slash("puzzle", which="medium")
    assert "tient en 2 coups" in await alice.slash("hint")
    assert "Une solution" in await alice.press("Renoncer")
