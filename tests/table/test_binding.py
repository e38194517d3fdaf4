"""What the opponent has done to a player is on their panel, in their own terms."""

import pytest

from keyforge_bot.cards import Side, stage

DECK = ["dust-pixie"] * 8


async def bobs_turn_after(server, card, house, *answers):
    theirs = Side(hand=["anger", "urchin"], deck=DECK)
    await server.start(stage(Side(hand=[card], deck=DECK), theirs, house=house))
    await server.alice.slash("play", card=card.replace("-", " "))
    for answer in answers:
        await server.alice.press(answer)
    await server.alice.slash("end", anyway=True)
    return await server.bob.slash("hand")


async def test_a_lasting_effect_is_told_to_the_player_that_it_binds(server, alice, bob):
    panel = await bobs_turn_after(server, "stealth-mode", "staralliance")
    assert "⛓️ Stealth Mode: This turn, you cannot play action cards." in panel
    assert "“During your opponent’s next turn, they cannot play action cards”" in server.latest
    assert "⏳ Stealth Mode: This turn, your opponent cannot play" in await alice.slash("hand")

    await bob.press("Brobnar")
    assert "⛓️" not in await bob.slash("end", anyway=True)


async def test_a_chosen_house_is_named(server):
    panel = await bobs_turn_after(server, "control-the-weak", "dis", "Shadows")
    assert "Control the Weak: This turn, you must choose Shadows" in panel


async def test_enemy_abilities_are_listed_if_they_touch_my_turn(server, alice):
    theirs = ["ember-imp", "teliga", "teliga", "gargantodon", "shaffles", "mother", "troll"]
    await server.start(stage(Side(), Side(play=theirs), house="brobnar"))
    text = (await alice.slash("hand")).markdown.replace("**", "")
    assert "Ember Imp: You cannot play more than 2 cards each turn." in text
    assert "Teliga ×2: After you play a creature, your opponent gains 1 Æmber." in text
    assert "Gargantodon" in text
    assert not [name for name in ("Shaffles", "Mother", "Troll") if name in text]


@pytest.mark.parametrize(("house", "listed"), [("mars", True), ("logos", False)])
async def test_a_rule_about_a_house_is_listed_only_if_i_have_it(server, alice, house, listed):
    mine = Side(houses=("brobnar", "dis", house))
    await server.start(stage(mine, Side(power="master-planner"), house="brobnar"))
    assert ("After a player chooses Mars" in (await alice.slash("hand")).markdown) == listed


async def test_rules_that_do_not_fit_are_still_named(server, alice):
    theirs = ["gargantodon", "ember-imp", "teliga", "succubus", "autocannon", "barrister-joya"]
    await server.start(stage(Side(), Side(play=[*theirs, "kaupe"]), house="brobnar"))
    text = (await alice.slash("hand")).markdown
    assert "Read these too" in text
    assert all(name in text for name in ("Kaupe", "Autocannon", "Barrister Joya"))


async def test_the_house_of_an_artifact_that_they_took_does_not_bind_me(server, alice, bob):
    theirs = Side(play=["gauntlet-of-command"], deck=DECK)
    await server.start(stage(Side(hand=["sneklifter"], deck=DECK), theirs, house="shadows"))
    assert "⏳ Sneklifter" in await alice.slash("play", card="sneklifter")
    await alice.slash("end", anyway=True)
    assert "⛓️" not in await bob.slash("hand")
