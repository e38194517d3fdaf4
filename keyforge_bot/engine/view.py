"""A game as one seat, or a spectator, may see it. Views are immutable and hold no secret."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from keyforge_bot.engine.card import CardRef
from keyforge_bot.engine.options import Option

if TYPE_CHECKING:
    from keyforge_bot.engine.node import Node


@dataclass(frozen=True, slots=True)
class Influence:
    """One reason why a card differs from print: `source` applies `modifier` to it."""

    source: CardRef
    modifier: Node


@dataclass(frozen=True, slots=True)
class CardView:
    ref: CardRef
    # hand, deck, discard, archives, purged, battleline, artifacts, upgrade, under, back (of a
    # token), prophecy (an active one) or outside (the deck); in a prompt also resolving, for an
    # action being played or the hidden source of a lasting effect, and gone, for a token.
    zone: str
    type: str
    houses: tuple[str, ...]
    icons: tuple[str, ...] = ()  # printed Æmber, then enhancements
    enhancements: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    keywords: tuple[tuple[str, int], ...] = ()  # such as ("taunt", 1) or ("assault", 2)
    power: int = 0
    armor: int = 0
    printed_power: int = 0
    printed_armor: int = 0
    automated: bool = True
    controller: int | None = None
    exhausted: bool = False
    damage: int = 0
    armor_left: int = 0
    aember: int = 0
    power_counters: int = 0
    stunned: bool = False
    warded: bool = False
    enraged: bool = False
    counters: tuple[tuple[str, int], ...] = ()
    upgrades: tuple[CardView, ...] = ()
    under: tuple[CardView | None, ...] = ()  # None: facedown and not ours to see
    gigantic: bool = False
    copy_of: CardRef | None = None
    influences: tuple[Influence, ...] = ()
    token: bool = False
    back: CardView | None = None  # a token's card, for its controller alone

    @property
    def number(self) -> int:
        return self.ref.number

    @property
    def id(self) -> str:
        return self.ref.id


@dataclass(frozen=True, slots=True)
class PlayerView:
    seat: int
    deck_name: str
    houses: tuple[str, ...]
    aember: int
    keys: tuple[str, ...]  # red, blue or yellow, in the order forged
    funds: int  # with the Æmber on cards that they may spend
    key_cost: int  # for the waiting player: on their coming turn
    check: bool  # can afford a key, and nothing bars them from forging it
    chains: int
    hand_size: int
    deck_size: int
    archives_size: int
    hand: tuple[CardView, ...] | None  # None: not ours to see
    archives: tuple[CardView, ...] | None
    discard: tuple[CardView, ...]  # top first
    purged: tuple[CardView, ...]
    battleline: tuple[CardView, ...]  # left to right
    artifacts: tuple[CardView, ...]
    keys_needed: int = 3
    haunted: bool = False
    overwhelmed: bool = False
    faceup: tuple[CardView, ...] = ()  # in their deck or archives, but seen by all
    token: CardView | None = None  # the reference card
    prophecies: tuple[CardView, ...] = ()  # front, back, front, back
    power: CardView | None = None


@dataclass(frozen=True, slots=True)
class PromptView:
    reason: str  # a key of `options.REASONS`
    source: CardRef | None = None  # the card that asks
    subject: CardRef | None = None
    effect: Node | None = None  # what the answer is for
    details: tuple[Node | None, ...] = ()  # for trigger and mode options, by option value
    cards: tuple[CardView, ...] = ()  # every card that an option names, wherever it lies
    chosen: tuple[CardRef, ...] = ()  # picked so far, when several are picked one at a time
    at_most: int = 1


@dataclass(frozen=True, slots=True)
class LastingView:
    source: CardRef
    seat: int
    effect: Node  # the node that began it, duration included
    cards: tuple[CardRef, ...] = ()  # the cards chosen for it, or that it speaks of
    choice: str | int | None = None  # the house, trait, card id or number chosen for it
    waiting: bool = False  # for the turn during which it holds
    waits_for: int | None = None  # whose turn that is


@dataclass(frozen=True, slots=True)
class GameView:
    seat: int | None  # whose view this is; None for a spectator
    turn: int  # 0 during mulligans; 1 is the first player's first
    active: int
    step: str  # setup, start, house, main, end or over
    house: str | None
    has_tide: bool
    tide: int | None  # the seat for which it is high
    winner: int | None
    players: tuple[PlayerView, PlayerView]
    lasting: tuple[LastingView, ...] = ()
    deciding: int | None = None  # the seat that the game waits for
    prompt: PromptView | None = None  # only in the deciding seat's view
    options: tuple[Option, ...] = ()  # likewise

    def cards(self) -> Iterator[CardView]:
        """Every visible card. One that a prompt names may come twice."""
        for player in self.players:
            for card in (*player.battleline, *player.artifacts):
                yield card
                yield from card.upgrades
                yield from (card.back,) if card.back else ()
                yield from (under for under in card.under if under)
            yield from player.hand or ()
            yield from player.archives or ()
            yield from player.discard
            yield from player.purged
            yield from player.faceup
            yield from (card for card in (player.token, player.power) if card)
            for prophecy in player.prophecies:
                yield prophecy
                yield from (under for under in prophecy.under if under)
        if self.prompt:
            yield from self.prompt.cards

    def card(self, number: int) -> CardView | None:
        return next((card for card in self.cards() if card.number == number), None)
