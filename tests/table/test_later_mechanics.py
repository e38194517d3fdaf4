"""Tokens, prophecies, archon powers, haunted and entrench, at the table."""

import re

import pytest

from keyforge_bot.cards import Placed, Side, stage
from keyforge_bot.cards.catalogue import text_boxes
from keyforge_bot.cards.facts import all_facts
from keyforge_bot.engine import DeckCard
from keyforge_bot.views.pictures import draw_board

DECK = ["dust-pixie"] * 8
PROPHECIES = [
    "forge-ahead-with-confidence",
    "outlook-not-so-good",
    "the-cards-will-tell",
    "trust-your-feelings",
]


async def everything_seen_by(member):
    seen = (await member.slash("board")).text
    for topic in ("Cards in play", "The log", "The position"):
        seen += (await member.pick(topic)).text
    return seen + "".join(screen.text for screen in member.sees())


async def test_a_tokens_back_reaches_only_its_controller(server, alice, bob):
    mine = Side(play=[Placed("smaaash", token=True)], token="berserker")
    await server.start(stage(mine, house="brobnar"))
    assert "token" in await alice.slash("hand")
    assert "Smaaash" in (await alice.pick("Berserker · yours")).markdown
    assert "Berserker" in await bob.slash("hand")
    assert "Smaaash" not in await bob.pick("Berserker · enemy")
    for other in (bob, server.join("Carol")):
        assert "Smaaash" not in await everything_seen_by(other)


@pytest.mark.parametrize("by_command", [False, True])
async def test_a_prophecy_is_activated_and_hides_its_card(server, alice, bob, by_command):
    mine = Side(hand=["smaaash", "urchin"], prophecies=PROPHECIES)
    await server.start(stage(mine, house="logos"))
    if by_command:
        await alice.slash("use", card="outlook")
        panel = await alice.slash("answer", choice="smaaash")
    else:
        await alice.slash("hand")
        await alice.press("Activate Outlook")
        panel = await alice.press("Smaaash")
    assert "under it: Smaaash" in panel
    assert "under it: 1 facedown card" in await bob.slash("hand")
    assert "Smaaash" not in await everything_seen_by(bob)
    assert "one prophecy a turn" in await alice.slash("use", card="trust your")


async def test_an_archon_power_can_be_read_by_both(server, bob):
    await server.start(stage(Side(power="divine-spark")))
    assert "Archon power: Divine Spark" in await bob.slash("hand")
    assert "Divine Spark" in (await bob.pick("Divine Spark · enemy")).markdown


@pytest.mark.parametrize(("card", "shown"), [("nameless-horror", True), ("troll", False)])
async def test_haunted_is_shown_if_a_card_cares(server, alice, card, shown):
    await server.start(stage(Side(play=[card], discard=["anger"] * 10)))
    assert (" · haunted" in (await alice.slash("hand")).descriptions[0]) == shown


def test_the_picture_shows_what_is_public_and_no_more():
    def drawn(**side):
        return draw_board(stage(Side(token="berserker", **side)).view(0), ("A", "B"), "en")

    backs = {drawn(play=[Placed(back, token=True)]) for back in ("smaaash", "anger")}
    assert len(backs) == 1
    assert drawn(power="divine-spark") != drawn()


def two_entrenched():
    creatures = (card for card, text in text_boxes().items() if "entrench" in text.keywords)
    card = min(creatures, key=lambda card: len(text_boxes()[card].abilities))
    line = [Placed(card, exhausted=True)] * 2
    return stage(Side(play=line, deck=DECK), house=all_facts()[card].printings[0].house)


async def exhausted(server):
    record = await server.game()
    assert record.waiting == 1
    return [card.exhausted for card in record.view(0).players[0].battleline]


@pytest.mark.parametrize(("label", "stay"), [("ready all", False), ("stay entrenched", True)])
async def test_entrench_costs_no_tap(server, alice, label, stay):
    await server.start(two_entrenched())
    await alice.slash("hand")
    await alice.press(label)
    assert await exhausted(server) == [stay, stay]


async def test_entrench_by_command(server, alice):
    await server.start(two_entrenched())
    await alice.slash("end", entrenched="stay")
    assert await exhausted(server) == [True, True]


async def test_some_creatures_stay_entrenched(server, alice):
    await server.start(two_entrenched())
    await alice.slash("hand")
    await alice.press("choose who stays")
    await alice.pick("2nd from left")
    assert await exhausted(server) == [False, True]


async def test_a_card_that_makes_a_token_comes_with_the_tokens_text(server, alice):
    mine = Side(hand=["teamwork"], deck=DECK, token="diplomat")
    await server.start(stage(mine, house="staralliance"))
    assert "Token: Diplomat · 1 power · Elusive." in await alice.slash("hand")
    assert "Token: Diplomat" not in await alice.press("Play Teamwork")


async def foretell(server, card):
    mine = Side(hand=[card, "urchin"], deck=DECK, prophecies=PROPHECIES)
    await server.start(stage(mine, Side(deck=DECK), house="logos"))
    asked = await server.alice.slash("use", card="cards will tell")
    await server.alice.slash("answer", choice=card.replace("-", " "))
    return asked


async def test_a_prophecy_asks_with_its_condition_and_each_cards_fate(server):
    asked = await foretell(server, "crystalline-harvest")
    assert "draws a card outside the draw step" in asked
    assert "Crystalline Harvest · Fate:" in asked and "Urchin · No Fate." in asked


async def test_a_fix_takes_a_card_from_under_its_prophecy(server, alice):
    await foretell(server, "smaaash")
    await alice.slash("fix", card="smaaash", to="hand")
    mine = (await server.game()).view(0).players[0]
    assert [card.id for card in mine.hand] == ["urchin", "smaaash"]
    assert {card.zone for card in mine.prophecies} == {"outside"}


async def test_fulfilling_a_prophecy_by_a_fix_waits_for_its_owner(server, alice, bob):
    await foretell(server, "smaaash")
    await alice.slash("end", anyway=True)
    await bob.slash("house", house="untamed")
    await bob.slash("fix", card="cards will tell")
    await bob.pick("Fulfill it")
    assert "Smaaash" not in await everything_seen_by(bob)
    await alice.slash("hand")
    await alice.press("Agree")
    assert "revealing Smaaash" in await bob.slash("hand")


async def test_a_fix_makes_and_flips_a_token(server, alice, bob):
    await server.start(stage(Side(deck=["smaaash"], token="berserker"), house="brobnar"))
    assert "does not fit" in await alice.slash("fix", change="token", whose="theirs")
    for fix, shown in [
        ({"change": "token"}, "berserker"),
        ({"change": "flip", "card": "berserker"}, "smaaash"),
    ]:
        await alice.slash("fix", **fix)
        assert "Smaaash" not in await everything_seen_by(bob)
        await bob.slash("hand")
        await bob.press("Agree")
        assert [card.id for card in (await server.game()).view(1).players[0].battleline] == [shown]


async def test_taking_back_a_token_needs_consent_since_its_back_was_seen(server, alice):
    mine = Side(hand=["teamwork"], deck=DECK, token="diplomat")
    await server.start(stage(mine, house="staralliance"))
    await alice.slash("play", card="teamwork")
    await alice.slash("undo")
    assert (await server.game()).request.kind == "undo"


@pytest.mark.parametrize(("label", "creatures"), [("Play PYR*0 ▶", 2), ("as an upgrade", 1)])
async def test_a_creature_that_may_be_an_upgrade_takes_one_tap(server, alice, label, creatures):
    await server.start(stage(Side(hand=["pyrx0"], play=["troll"]), house="staralliance"))
    await alice.slash("hand")
    await alice.press(label)
    record = await server.game()
    assert record.game.at_rest and not record.view(0).players[0].hand
    assert len(record.view(0).players[0].battleline) == creatures


async def test_a_prophecy_that_threatens_me_is_told_once_with_what_was_chosen(server, alice, bob):
    mine = Side(hand=["anger"], deck=DECK, prophecies=PROPHECIES)
    await server.start(stage(mine, Side(deck=DECK), house="logos"))
    await alice.slash("use", card="trust your")
    await alice.slash("answer", choice="untamed")
    await alice.slash("end", anyway=True)
    text = (await bob.slash("hand")).markdown
    (rule,) = re.findall(r"🔮 \*\*Trust.*", text)
    assert "once you make" in rule and "Untamed" in rule and "⛓️" not in text


async def test_a_replay_keeps_a_tokens_back_and_a_prophecys_card_for_their_owner(
    server, alice, bob
):
    play, hand = [Placed("krump", token=True)], ["smaaash"]
    mine = Side(hand, play, DECK, token="berserker", prophecies=PROPHECIES)
    await server.start(stage(mine, Side(deck=DECK, keys=2, aember=6), house="logos"))
    await alice.slash("use", card="cards will tell")
    await alice.slash("end", anyway=True)
    summary = server.latest
    for member in (alice, bob, server.join("Carol")):
        page = await member.press("Replay", on=summary)
        assert "Berserker" in page and "The Cards Will Tell" in page
        assert ["Krump" in page, "Smaaash" in page] == [member is alice] * 2


async def test_a_house_icon_takes_nothing_from_a_cards_aember(server, alice):
    await server.start(stage(Side(hand=[DeckCard("anger", "brobnar", ("mars",))]), house="mars"))
    assert "action, +1 Æmber, enhanced: Mars" in await alice.slash("hand")


async def test_a_card_of_two_houses_shows_both_in_the_hand(server, alice):
    theirs = Side(deck=DECK)
    mine = Side(hand=[DeckCard("troll", "brobnar", ("logos",)), "anger"], deck=DECK)
    await server.start(stage(mine, theirs, house="dis"))
    assert "Anger, Troll\u00a0+🔬" in (await alice.slash("hand")).markdown
