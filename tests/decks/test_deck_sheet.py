"""A deck as it is shown and shared, its French name, and the links to its real cards."""

import pytest

from keyforge_bot.decks import generate_deck
from keyforge_bot.decks.names import deck_title
from keyforge_bot.views.pictures.deck_list import draw_deck
from keyforge_bot.views.text import escape
from tests.decks.files import as_json, collection, link, vault_id, vault_reply
from tests.decks.importing import ALICE, BOB, ENHANCED, MANY, run

TROLLS = generate_deck(1, featuring="troll")


async def test_a_hand_is_shown_as_its_real_cards_to_its_holder_alone(server, alice, bob, vault):
    # Master Vault's picture of a card serves everyone, so Bob must hold none of Alice's cards.
    other = generate_deck(1, ["DM"])
    assert not {card.id for card in other.cards} & {card.id for card in TROLLS.cards}
    await server.host.decks.keep(bob.id, other)
    vault.add(TROLLS)
    await alice.slash("deck import", deck=link(TROLLS))
    await alice.slash("challenge", opponent=bob, deck=TROLLS.name, thread=False)
    await bob.press("Accept")
    await bob.pick(other.name)
    await bob.slash("hand")
    assert "My real cards" not in await bob.press("More")
    await alice.slash("hand")
    await alice.press("More")
    shown = await alice.press("My real cards")
    hand = (await server.game()).view(0).players[0].hand
    assert {embed.title.partition(" ×")[0] for embed in shown.response.embeds} == {
        escape(card.ref.name) for card in hand
    }
    assert shown.private and all(embed.image.url for embed in shown.response.embeds)


async def test_a_deck_is_drawn_with_its_link_and_its_text_a_tap_away(alice, vault):
    vault.add(TROLLS)
    shown = await alice.slash("deck import", deck=link(TROLLS))
    [embed], [picture] = shown.response.embeds, shown.response.attachments
    assert (embed.url, embed.fields, shown.private) == (link(TROLLS), [], True)
    assert "Troll" in picture.description
    written = await alice.press("As text")
    assert (len(written.response.embeds[0].fields), written.response.attachments) == (3, [])


async def test_everyone_is_shown_the_deck_but_not_its_players_record_or_buttons(server, alice):
    await server.host.decks.keep(alice.id, TROLLS)
    await alice.slash("deck show", deck=TROLLS.name)
    await alice.press("Show everyone")
    shared = server.latest
    assert TROLLS.name in shared and "Your record" not in shared
    assert (shared.private, shared.labels, len(shared.response.attachments)) == (False, [], 1)


async def test_without_pictures_the_list_is_text(server, alice):
    await server.host.players.change(alice.id, pictures=False)
    shown = await alice.slash("deck random")
    assert (len(shown.response.embeds[0].fields), shown.response.attachments) == (3, [])


def test_the_picture_shows_added_icons():
    plain = [card.model_copy(update={"enhancements": ()}) for card in ENHANCED.cards]
    assert draw_deck(ENHANCED, "en") != draw_deck(
        ENHANCED.model_copy(update={"cards": plain}), "en"
    )


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("Alath, the Wary Duchess of Frostgate", "Alath, la Duchesse Méfiante de Porte-Givre"),
        ("The Idle Hermit Alath of Moonford", "Alath de Gué-Lune, l’Ermite Oisif"),
        ("Judge Alath the Hungry of Owlvale", "Juge Alath l’Affamée de Val-Hibou"),
        (
            "Evil Twin of Alath, Saltmere’s Lucky Baron",
            "Jumeau maléfique d’Alath de Lac-Sel, Baron Chanceux",
        ),
        ("Rask, the Wary Duchess of Frostgate", "Rask, the Wary Duchess of Frostgate"),
    ],
)
def test_a_generated_name_and_no_other_is_read_in_french(english, french):
    assert (deck_title(english, "en"), deck_title(english, "fr")) == (english, french)


def test_every_generated_name_has_its_french():
    names = {generate_deck(seed, ["DT"]).name for seed in range(300)}
    assert len({deck_title(name, "fr") for name in names} - names) == len(names)


async def test_a_french_player_sees_and_finds_a_deck_by_its_french_name(server, alice):
    await server.host.players.change(alice.id, language="fr")
    await server.host.decks.keep(alice.id, TROLLS)
    french = deck_title(TROLLS.name, "fr")
    for command in ("deck show", "challenge"):
        shown = await alice.slash(command, deck=french)
        assert french in shown and TROLLS.name not in shown


async def test_each_card_keeps_the_picture_that_its_own_deck_brought(decks):
    deck = MANY[0]
    card = deck.cards[0].id, deck.cards[0].house
    for user, number, picture in ((ALICE, 1, "first"), (ALICE, 2, "second"), (BOB, 1, "bobs")):
        reply = vault_reply(deck)
        reply["data"]["id"] = vault_id(MANY[number])
        for described in reply["_linked"]["cards"]:
            described["front_image"] = f"https://images.example/{picture}.png"
        await run(decks, user, file=as_json(reply))
    found = await decks.images(ALICE, vault_id(MANY[1]), [card], "en")
    assert found == {card: "https://images.example/first.png"}
    assert await decks.images(3, vault_id(MANY[1]), [card], "en") == {}


async def test_master_vaults_pictures_serve_whoever_plays_the_deck_and_outlive_an_export(decks):
    cards = [(card.id, card.house) for card in ENHANCED.cards]
    await run(decks, text=link(ENHANCED))
    await run(decks, file=collection([ENHANCED]).encode())
    for user in (ALICE, BOB):
        assert set(await decks.images(user, vault_id(ENHANCED), cards, "en")) == set(cards)
    assert (await decks.get(ALICE, vault_id(ENHANCED))).images == ()
