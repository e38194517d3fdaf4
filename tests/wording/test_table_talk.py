"""The recap, prompts and option labels, in staged positions and in whole games."""

import random

import pytest

from keyforge_bot.cards import Placed, Side, new_game, stage
from keyforge_bot.cards.facts import ALL_SETS
from keyforge_bot.decks import generate_deck
from keyforge_bot.engine import DeckCard, Event, Fix
from keyforge_bot.engine.card import CardRef
from keyforge_bot.engine.events import KINDS
from keyforge_bot.engine.options import REASONS
from keyforge_bot.wording import LANGUAGES, say
from keyforge_bot.wording.log import recap
from keyforge_bot.wording.messages import has_message
from keyforge_bot.wording.prompts import influence_text, lasting_text, option_label, prompt_text

PLAYERS = ("Ann", "Bob")


class Table:
    """Plays a game by its English labels, and keeps the events."""

    def __init__(self, yours, theirs=None, house="brobnar"):
        self.game, self.events = stage(yours, theirs or Side(), house=house), []

    @property
    def view(self):
        return self.game.view(self.game.deciding)

    def labels(self, lang="en"):
        return [option_label(option, self.view, lang) for option in self.game.options]

    def do(self, *labels):
        for label in labels:
            self.game = self.game.choose(self.game.options[self.labels().index(label)])
            self.events += self.game.events
        return self

    def recap(self, seat=0, lang="en", **decoration):
        lines = recap([e.seen_by(seat) for e in self.events], PLAYERS, lang, **decoration)
        return [line.replace("\u00a0", " ") for line in lines]


def test_a_fight_is_one_line_that_names_each_fighter_once():
    table = Table(Side(play=["troll"]), Side(play=["bumpsy"])).do("Troll fights Bumpsy")
    assert table.recap(name=lambda name: f"*{name}*") == [
        "*Troll* fights *Bumpsy*: *Bumpsy* takes 8 damage and is destroyed; *Troll* takes 5 damage."
    ]


def test_a_fight_without_damage_says_why():
    table = Table(Side(play=["troll"]), Side(play=["urchin"])).do("Troll fights Urchin")
    assert table.recap() == ["Troll fights Urchin: Urchin is elusive and dodges."]


def test_a_sweep_gathers_its_victims():
    theirs = Side(play=["urchin", "urchin", "dust-pixie"])
    table = Table(Side(hand=["ammonia-clouds"]), theirs, "mars").do("Play Ammonia Clouds")
    assert table.recap() == [
        "Ann plays Ammonia Clouds: Urchin ×2 and Dust Pixie take 3 damage and are destroyed."
    ]
    assert table.recap(lang="fr")[0].endswith("subissent 3 dégâts et succombent.")


def test_the_same_deed_twice_running_is_told_once():
    anger = DeckCard("anger", "brobnar", ("damage", "damage"))
    table = Table(Side(hand=[anger]), Side(play=["troll"])).do("Play Anger")
    while not table.game.at_rest:
        table.do(table.labels()[0])
    assert table.recap() == ["Ann plays Anger (+1 Æmber): Troll takes 2 damage from bonus icons."]


def test_what_another_card_causes_names_that_card():
    table = Table(Side(hand=["dust-pixie"]), Side(play=["teliga"]), "untamed")
    table.do("Play Dust Pixie")
    while not table.game.at_rest:
        table.do(table.labels()[0])
    assert table.recap() == ["Ann plays Dust Pixie (+2 Æmber). Teliga: Bob gains 1 Æmber."]


def test_plain_reaps_share_a_line_and_unstunning_has_its_own():
    table = Table(Side(play=["bumpsy", "smaaash", Placed("troll", stunned=True)]))
    table.do("Reap with Bumpsy", "Reap with Smaaash", "Unstun Troll")
    assert table.recap() == ["Bumpsy and Smaaash reap (+2 Æmber).", "Troll is no longer stunned."]


def test_the_draw_step_closes_the_turn_and_only_its_player_sees_the_cards():
    yours = Side(hand=["anger"] * 4, deck=["troll", "urchin"], play=["bumpsy"], aember=5)
    table = Table(yours).do("Reap with Bumpsy", "End turn")
    assert table.recap(0)[1:3] == [
        "Ann draws Troll and Urchin and ends the turn.",
        "Check! Ann can afford a key.",
    ]
    assert table.recap(1)[1] == table.recap(None)[1] == "Ann draws 2 cards and ends the turn."


def test_aember_spent_from_a_creature_is_not_told_as_lost():
    theirs = Side(play=[Placed("senator-shrix", aember=2)], aember=4)
    table = Table(Side(), theirs).do("End turn")
    while not table.game.at_rest:
        table.do(table.labels()[0])
    assert "Senator Shrix gives 2 Æmber for a key." in table.recap()


def test_a_fix_is_announced():
    game = stage(Side(aember=3), Side(), house="brobnar").fix(Fix("aember", seat=0, amount=-2))
    assert recap(game.events, PLAYERS, "en")[0] == "Fix: −2 Æmber for Ann."


VALUES = {
    "forge": ["red"],
    "unforge": ["blue"],
    "house": ["dis", None],
    "move": ["hand", "deck", "deck_top", "deck_bottom", "archives", "purged", "discard", "under"],
    "status": ["ready", "exhaust", "stun", "unstun", "ward", "unward", "enrage", "calm", "spare"],
    "counters": ["power", "doom"],
    "choice": ["dis", "beast", "troll", None],
    "win": ["keys", "concede", "timeout", "tiebreak", "anything else"],
    "fix": [
        *("aember", "chains", "keys", "damage", "card_aember", "power_counters", "exhausted"),
        *("stunned", "warded", "enraged", "move", "draw", "shuffle"),
    ],
}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_kind_of_event_is_told_in_its_own_words(lang):
    troll, other = CardRef(1, "troll", "Troll", "brobnar", 0), CardRef(2, "x", "X", "dis", 0)
    told = [
        recap([Event(kind, 0, troll, None, 2, value, other)], PLAYERS, lang)
        for kind in KINDS
        for value in VALUES.get(kind, [None])
    ]
    assert all(len(lines) == 1 and "none" not in lines[0].lower() for lines in told)
    assert len({lines[0] for lines in told}) == len(told) - 1  # "chooses Dis", in two senses


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_has_a_question(lang):
    keys = [f"prompt-{reason.replace('_', '-')}" for reason in REASONS]
    assert [key for key in keys if not has_message(lang, key)] == []


def test_a_prompt_names_its_card_and_says_what_is_still_to_come():
    table = Table(
        Side(hand=["pawn-sacrifice"], play=["urchin", "troll"]), Side(play=["troll"]), "shadows"
    )
    table.do("Play Pawn Sacrifice")
    assert prompt_text(table.view, "en", name=str.upper) == (
        "PAWN SACRIFICE: Destroy a friendly creature. If you do, deal 3 damage to each of 2"
        " creatures.\nPick a creature."
    )
    table.do("Urchin", "Troll (enemy)")
    assert prompt_text(table.view, "en").splitlines() == [
        "Pawn Sacrifice: Deal 3 damage to each of 2 creatures.",
        "Pick a creature.",
        "Picked so far: Troll.",
    ]


def test_an_optional_choice_of_effects_offers_none():
    table = Table(Side(play=[Placed("troll", upgrades=["chan-s-blaster"])]))
    table.do("Reap with Troll")
    while table.view.prompt.reason != "mode":
        table.do(table.labels()[0])
    assert prompt_text(table.view, "en") == "Troll: Choose one effect, or none."
    assert table.labels()[0] == "Deal 2 damage to a creature."
    assert table.labels()[-1] == "None"


def test_twins_are_told_apart_by_side_and_place():
    table = Table(
        Side(hand=["punch", "punch"], play=["troll"]), Side(play=["troll", "urchin", "troll"])
    )
    assert {"Play Punch (#1)", "Play Punch (#2)"} < set(table.labels())
    assert table.do("Play Punch (#2)").labels() == [
        "Troll",
        "Troll (enemy, 1st from left)",
        "Urchin (enemy)",
        "Troll (enemy, 3rd from left)",
    ]


def test_lasting_effects_and_influences_name_their_cards():
    table = Table(Side(hand=["brothers-in-battle"], play=["troll", "banner-of-battle"]))
    view = table.do("Play Brothers in Battle", "Dis").view
    assert [lasting_text(lasting, "en") for lasting in view.lasting] == [
        "Brothers in Battle: This turn, friendly creatures of that house may fight whatever the"
        " active house. (Dis)"
    ]
    (influence,) = view.players[0].battleline[0].influences
    assert influence_text(influence, "en") == "Banner of Battle: Gets +1 power."


@pytest.mark.parametrize("seed", range(len(ALL_SETS)))
def test_whole_games_are_worded_and_no_two_options_read_alike(seed):
    chance, lang = random.Random(seed), LANGUAGES[seed % 2]
    decks = [generate_deck(seed * 2 + seat, (ALL_SETS[seed - seat],)) for seat in (0, 1)]
    game = new_game(tuple(deck.to_engine() for deck in decks), seed=seed)
    while not game.over and game.turn < 30:
        view = game.view(game.deciding)
        labels = [option_label(option, view, lang) for option in game.options]
        said = [
            *labels,
            prompt_text(view, lang),
            *(lasting_text(lasting, lang) for lasting in view.lasting),
            *(influence_text(each, lang) for card in view.cards() for each in card.influences),
        ]
        assert len(set(labels)) == len(labels)
        assert all(text and say(lang, "text-unworded") not in text for text in said)
        eager = [o for o in game.options if o.kind not in ("end_turn", "discard", "raise_tide")]
        game = game.choose(chance.choice(eager or game.options))
        assert bool(recap(game.events, PLAYERS, lang)) == bool(game.events)


def test_looking_at_a_hand_names_who_looks_and_tells_the_other():
    table = Table(Side(hand=["psychic-bug"]), Side(hand=["troll", "anger"]), "logos")
    table.do("Play Psychic Bug")
    assert table.recap(0)[0].endswith("and looks at Troll and Anger in Bob’s hand.")
    assert table.recap(1)[0].endswith("and looks at 2 cards in Bob’s hand.")
    assert table.recap(1, "fr")[0].endswith("et regarde 2 cartes dans la main de Bob.")


def test_french_elides_before_a_name_and_leaves_a_players_words_alone():
    assert say("fr", "prompt-option-place", card="Orphelin") == "À gauche d’Orphelin"
    assert say("fr", "prompt-option-place", card="**Écho**") == "À gauche d’**Écho**"
    assert say("fr", "prompt-option-place", card="Troll de Avril") == "À gauche de Troll de Avril"


def test_damage_in_a_fight_that_is_not_the_fights_names_its_source():
    theirs = Side(play=["troll", "krump"])
    table = Table(Side(play=["cowfyne"]), theirs).do("Cowfyne fights Troll")
    assert "Krump takes 2 damage from Cowfyne; Troll takes 5 damage;" in table.recap()[0]


def test_a_card_that_ends_the_turn_says_so():
    table = Table(Side(hand=["swindle"]), Side(aember=1), "shadows").do("Play Swindle")
    assert "Swindle, which ends the turn early" in table.recap()[0]


def test_the_first_pick_among_cards_looked_at_says_what_it_is_for():
    table = Table(Side(hand=["eyegor"], deck=["troll", "anger", "krump"]), house="logos")
    asked = prompt_text(table.do("Play Eyegor").view, "en")
    assert asked.startswith("Eyegor: Put one of them into your hand. Discard the rest.")


def test_an_enhancement_that_would_seem_to_have_no_cause_is_named():
    pixie = DeckCard("dust-pixie", "untamed", ("draw",))
    table = Table(Side(hand=[pixie], deck=["troll"]), house="untamed").do("Play Dust Pixie")
    assert table.recap(1) == ["Ann plays Dust Pixie (+2 Æmber, enhanced: Draw) and draws a card."]


def test_an_ability_of_a_card_with_its_own_sentences_is_said_without_the_others():
    table = Table(Side(hand=["crystalline-harvest"]), house="untamed")
    (lasting,) = table.do("Play Crystalline Harvest").view.lasting
    assert "gain 1" in lasting_text(lasting, "en") and "Fate" not in lasting_text(lasting, "en")


def test_a_scrap_ability_is_named_as_the_cause_of_what_it_does():
    table = Table(Side(hand=["infernal-terran", "troll"]), Side(aember=3), "dis")
    assert "Infernal Terran: Ann discards Troll" in table.do("Discard Infernal Terran").recap()[0]


def test_moving_aember_says_which_end_is_asked_for():
    mine = Side(hand=["decree-of-primus"], play=[Placed("troll", aember=2), "krump", "urchin"])
    table = Table(mine, house="saurian").do("Play Decree of Primus")
    assert prompt_text(table.view, "en").endswith("From which card?")
    assert prompt_text(table.do("Troll").view, "en").endswith("Where does the Æmber go?")
