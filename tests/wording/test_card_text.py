"""Rules text is generated for every card, and reads as English and as French."""

import dataclasses
import json
import re
from typing import get_args

import pytest
from typer.testing import CliRunner

from keyforge_bot.cards.catalogue import text_boxes
from keyforge_bot.cards.facts import all_facts
from keyforge_bot.cli import build_app
from keyforge_bot.engine.ability import BLANK, Ability, Modifier
from keyforge_bot.engine.card import CardRef, Definition
from keyforge_bot.engine.encoding import decode, encode
from keyforge_bot.engine.node import Effect
from keyforge_bot.engine.vocabulary.abilities import Begins
from keyforge_bot.engine.vocabulary.economy import Gain
from keyforge_bot.engine.vocabulary.lasting import Lasting
from keyforge_bot.engine.words import Opening
from keyforge_bot.wording import LANGUAGES
from keyforge_bot.wording.card_text import card_text, node_text, word_card, word_node
from keyforge_bot.wording.glossary import RULES
from keyforge_bot.wording.messages import has_message, say

SLIPS = {
    "en": r"\b[Aa] [aeiou]|\ba other\b|\b1 (cards|times)\b|\b(\w+) \2\b| [:;]",
    "fr": r"\b([Dd]e|que|ne|se|(?<!-)l[ea]) [aeiouéÉAEIOU]|\b(de|à) les?\b|[Ss]i il|\bcet est"
    r"|\b[Cc]e [aeiou]|\b1 \w+s\b|[\w)][:;]",
}
LEFTOVERS = r"[‹›⟦⟧↺{}_]|  | [,.]|\.\.|\bNone\b|^[a-zà-é]|[^.”»)]$"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_is_worded_without_a_slip(lang):
    lines = [(card, line) for card in text_boxes() for line in word_card(card, lang).splitlines()]
    assert len(text_boxes()) >= 2710
    assert {card for card, text in text_boxes().items() if text.abilities} <= dict(lines).keys()
    assert [line for line in lines if re.search(f"{SLIPS[lang]}|{LEFTOVERS}", line[1])] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_step_of_every_card_can_be_said_alone(lang):
    """A prompt, a trigger's button or an inspected card may show any one of them."""
    slips = []
    for card, text in text_boxes().items():
        cards_only = {
            id(modifier)
            for node in text.walk()
            if hasattr(getattr(node, "target", None), "find")
            for modifier in getattr(node, "modifiers", ())
        }
        for node in text.walk():
            if isinstance(node, Effect | Ability) or id(node) in cards_only:
                said = word_node(node, lang, card, onward=not isinstance(node, Modifier))
                if re.search(f"{SLIPS[lang]}|{LEFTOVERS}", said):
                    slips.append((card, said))
    assert slips == []


def test_an_amount_names_the_earlier_card_that_it_is_read_from():
    assert word_card("blast-from-the-past", "en").endswith("X is the archived creature’s power.")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_opening_has_its_own_words(lang):
    abilities = [Begins(opening)(Gain(1)) for opening in get_args(Opening)]
    assert len({word_node(ability, lang, "troll") for ability in abilities}) == len(abilities)


def test_every_option_of_an_effect_shows_in_its_words():
    """A field added to a node must not change the rules in silence."""
    bookkeeping = {"remember", "also", "ordered"}
    silent, tried = [], set()
    for card, text in text_boxes().items():
        if has_message("en", f"text-of-{card}"):
            continue
        for node in (node for node in text.walk() if isinstance(node, Effect)):
            for field in dataclasses.fields(node):
                usual = field.default in (dataclasses.MISSING, getattr(node, field.name))
                if usual or field.name in bookkeeping or (type(node), field.name) in tried:
                    continue
                tried.add((type(node), field.name))
                pair = (
                    dataclasses.replace(node, **change)
                    for change in ({}, {field.name: field.default})
                )
                if len({word_node(each, "en", card) for each in pair}) == 1:
                    silent.append((card, field.name))
    assert len(tried) > 30
    assert silent == []


def test_cards_that_differ_never_read_alike():
    trees = {}
    for card, text in text_boxes().items():
        reading = (all_facts()[card].type, word_card(card, "en"))
        trees.setdefault(reading, {})[frozenset(text.abilities)] = card
    assert [list(alike.values()) for alike in trees.values() if len(alike) > 1] == []


def test_a_node_with_no_wording_is_an_error_that_does_not_stop_a_game(caplog):
    class Juggle(Effect):
        pass

    with pytest.raises(LookupError, match=r"no en wording for .*Juggle"):
        word_node(Juggle(), "en", None)
    assert node_text(Juggle(), "en") == "(This ability cannot be shown.)"
    assert "Juggle" in caplog.text


def test_every_keyword_on_a_card_has_a_name_and_a_rule():
    keywords = {keyword for text in text_boxes().values() for keyword in text.keywords}
    assert keywords <= set(RULES)
    keys = [f"name-keyword-{word.replace('_', '-')}" for word in keywords]
    assert [key for key in keys if not has_message("fr", key)] == []


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("dust-pixie", ""),
        ("troll", "Reap: Heal 3 damage from this creature."),
        ("carlo-phantom", "Elusive. Skirmish.\nAfter you play an artifact, steal 1 Æmber."),
        ("burn-the-stockpile", "Play: If your opponent has at least 7 Æmber, they lose 4 Æmber."),
        ("ronnie-wristclocks", "Play: Steal 1 Æmber, or 2 if your opponent has at least 7 Æmber."),
        ("poltergeist", "Play: Use an artifact as if it were yours. Destroy it."),
        ("hystricog", "Enhance: Damage ×3.\nAction: Destroy a damaged creature."),
        ("duskrunner", "This creature gains “Reap: Steal 1 Æmber.”"),
        # One target takes it all, or each point has a target of its own.
        (
            "talmage-steelheart-evil-twin",
            "Play: Deal X damage to an enemy creature, where X is the number of cards you played"
            " this turn.",
        ),
        ("cooperative-hunting", "Play: For each friendly creature, deal 1 damage to a creature."),
        (
            "eyegor",
            "Play: Look at the top 3 cards of your deck. Put one of them into your hand."
            " Discard the rest.",
        ),
        (
            "perplexing-sophistry",
            "Play: If you have more Æmber than your opponent, they discard a random card from"
            " their hand and you draw a card.",
        ),
    ],
)
def test_english(card, text):
    assert card_text(card, "en") == text


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("anger", "Jouer : Redressez une créature alliée et faites-la combattre."),
        (
            "sergeant-zakiel",
            "Jouer : Vous pouvez redresser une créature voisine et la faire combattre.",
        ),
        ("poltergeist", "Jouer : Utilisez un artéfact comme s’il était à vous. Détruisez-le."),
        ("autocannon", "Quand une créature entre en jeu, infligez-lui 1 dégât."),
        ("the-curator", "Les artéfacts alliés entrent en jeu redressés."),
        ("three-fates", "Jouer : Détruisez les 3 créatures les plus puissantes."),
        ("mighty-lance", "Jouer : Infligez 3 dégâts à une créature et à une de ses voisines."),
        ("the-terror", "Jouer : Si votre adversaire n’a aucun Aombre, gagnez 2 Aombres."),
        ("thalassophobia", "Jouer : Défaussez les 10 cartes du dessus du deck adverse."),
        ("brabble", "Détruit : Votre adversaire perd 3 Aombres, ou 1 si c’est votre tour."),
        ("twin-bolt-emission", "Jouer : Infligez 2 dégâts par cible à 2 créatures."),
        ("kaupe", "Votre adversaire ne peut pas jouer plus d’une carte de chaque type par tour."),
        (
            "alaka",
            "Si vous avez fait combattre une créature ce tour-ci, cette créature entre en jeu"
            " redressée.",
        ),
        (
            "effervescent-principle",
            "Jouer : Chaque joueur perd la moitié de son Aombre (arrondie à l’inférieur)."
            " Recevez 1 chaîne.",
        ),
        (
            "mind-bullets",
            "Jouer : Infligez 1 dégât à chaque créature pour chaque carte que vous avez jouée"
            " ce tour-ci, celle-ci comprise.",
        ),
        (
            "sacro-alien",
            "Combat : Regardez les 3 cartes du dessus de votre deck. Prenez en main l’une d’elles."
            " Placez une autre d’entre elles sous votre deck.",
        ),
    ],
)
def test_french(card, text):
    assert card_text(card, "fr").replace("\u00a0", " ") == text


def run(*arguments):
    return CliRunner().invoke(build_app(), arguments)


def test_the_card_command_prints_a_card_found_by_a_near_miss():
    lines = run("card", "trol", "--lang", "fr").stdout.splitlines()
    assert lines[:3] == ["Troll", "Brobnar · Créature · Géant", "8 de puissance"]
    assert lines[3] == card_text("troll", "fr")


def test_the_card_command_says_what_is_unknown_or_manual(monkeypatch):
    unknown = run("card", "zzqqxxzz")
    assert (unknown.exit_code, unknown.stderr) == (1, "No card is called “zzqqxxzz”.\n")
    # As when a new set's facts have been added, and its cards are still to write.
    unwritten = Definition(all_facts()["troll"].printed, BLANK, automated=False)
    monkeypatch.setattr("keyforge_bot.cards.library", lambda card_id: unwritten)
    assert "Not automated" in run("card", "troll").stdout
    assert run("card", "troll", "--lang", "de").exit_code == 2


def test_the_cards_command_counts():
    counts = json.loads(run("cards", "--json").stdout)
    assert counts.keys() == {"known", "automated", "bespoke"}
    assert counts["known"] == counts["automated"] == len(text_boxes())
    assert 0 < counts["bespoke"] <= counts["automated"] / 10


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_stored_lasting_effect_has_words_whichever_card_copied_it(lang):
    actions = (text for card, text in text_boxes().items() if all_facts()[card].type == "action")
    effects = [node for text in actions for node in text.walk() if isinstance(node, Lasting)]
    assert len(effects) > 90
    mimicry = CardRef(1, "mimicry", "Mimicry", "untamed", 0)
    texts = {node_text(decode(encode(effect)), lang, mimicry) for effect in effects}
    assert say(lang, "text-unworded") not in texts
