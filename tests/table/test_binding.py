"""What the opponent has done to a player is on their panel, in their own terms."""

import re

import pytest

from keyforge_bot.cards import Side, stage
from keyforge_bot.cards.catalogue import text_boxes
from keyforge_bot.cards.facts import all_facts
from keyforge_bot.views.table.binding import bindings
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.wording.turned import turned_text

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


async def test_no_enemy_card_calls_its_controller_you(server):
    record = await server.start(stage(Side(), Side(), house="brobnar"))
    quoted, read = [], 0
    for card, text in text_boxes().items():
        kind = all_facts()[card].type
        if kind == "prophecy":
            quoted += [card for rule in text.standing if not turned_text(rule, card, "en")]
        if not text.standing or kind not in ("creature", "artifact", "archon power"):
            continue
        theirs = Side(power=card) if kind == "archon power" else Side(play=[card])
        view = stage(Side(play=["troll"]), theirs, house="brobnar").view(0)
        for line in bindings(Viewer(record, view, "en")).lines:
            read += 1
            if "Bob’s" in line and re.search(r"\b(your?|friendly|enemy)\b", line, re.IGNORECASE):
                quoted.append(line)
    assert read > 200
    assert quoted == []


async def test_a_card_with_sentences_of_its_own_is_turned_too(server, alice):
    await server.start(stage(Side(), Side(play=["tentacus"]), house="brobnar"))
    panel = await alice.slash("hand")
    assert "⛓️ Tentacus: To use an artifact, you must pay your opponent 1 Æmber." in panel


@pytest.mark.parametrize(
    ("target", "bound", "other"), [("Troll", "bob", "alice"), ("Krump", "alice", "bob")]
)
async def test_that_player_is_named(server, target, bound, other):
    mine = Side(hand=["mark-of-dis"], play=["krump"], deck=DECK)
    await server.start(stage(mine, Side(play=["troll"], deck=DECK), house="dis"))
    await server.alice.slash("play", card="mark of dis")
    await server.alice.press(target)
    assert "⛓️ Mark of Dis: On your coming turn · You must choose Brobnar" in (
        await getattr(server, bound).slash("hand")
    )
    assert "⏳ Mark of Dis: During your opponent’s next turn, they must choose Brobnar" in (
        await getattr(server, other).slash("hand")
    )


async def test_the_card_that_a_rule_depends_on_is_named(server, alice, bob):
    mine = Side(play=["vapor-imp"], hand=["anger"], deck=DECK)
    await server.start(stage(mine, Side(deck=DECK), house="dis"))
    await alice.slash("reap", creature="vapor imp")
    await alice.slash("end", anyway=True)
    assert "cannot play cards that share a type with that card. (Anger)" in await bob.slash("hand")


async def test_a_choice_that_the_opponent_has_made_is_not_offered_to_me(server, alice, bob):
    mine = Side(play=["treok-the-wise"], deck=DECK)
    await server.start(stage(mine, Side(play=["troll"], deck=DECK), house="brobnar"))
    await alice.slash("reap", creature="treok")
    await alice.press("Troll")
    await alice.slash("end", anyway=True)
    assert "This turn, that card gains invulnerable. (Troll)" in await bob.slash("hand")


async def test_a_permission_is_listed_until_it_is_used(server, alice):
    mine = Side(hand=["phase-shift", "phase-shift", "anger", "fear", "urchin"], deck=DECK)
    await server.start(stage(mine, Side(deck=DECK), house="logos"))
    await alice.slash("play", card="phase shift")
    assert "⏳" not in await alice.slash("play", card="anger")
    assert "⏳ Phase Shift: This turn, you may" in await alice.slash("play", card="phase shift")


@pytest.mark.parametrize(
    ("mine", "theirs", "aember", "warned"),
    [([], ["flarie"], 5, True), ([], ["flarie"], 1, False), (["flarie"], [], 6, False)],
)
async def test_aember_that_comes_before_their_forge_step_is_warned_of(
    server, alice, mine, theirs, aember, warned
):
    await server.start(stage(Side(play=mine), Side(play=theirs, aember=aember), house="brobnar"))
    assert ("Flarie may give your opponent more Æmber" in await alice.slash("hand")) == warned
