"""Words that mean cards without asking. As a target, a group means each of its cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Literal

from keyforge_bot.engine import derived
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.node import (
    Cards,
    Condition,
    Node,
    Number,
    Players,
    Quality,
    Scope,
    Steps,
    value,
)
from keyforge_bot.engine.state import State
from keyforge_bot.engine.vocabulary.players import each_player, opponent, you
from keyforge_bot.engine.vocabulary.qualities import Except, House, Named, Non, Trait, token
from keyforge_bot.engine.words import (
    CardType,
    HouseWord,
    Pile,
)


class Ref(Cards):
    """A word that points back at cards; the instances are below."""

    name: Literal[
        "this", "origin", "host", "it", "chosen", "affected", "itself", "foe", "fought", "defender"
    ]

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        name = self.name
        if name == "this":
            return (scope.this,)
        if name == "it":
            return scope.it
        if name == "chosen":
            return scope.chosen
        if name == "affected":
            return scope.affected
        if name == "origin":
            return (scope.origin,)
        card: Card | None = None
        if name == "itself":
            card = scope.subject
        elif name == "fought":
            card = scope.fought
        elif name == "host":
            if scope.this in state.bodies:
                card = state.bodies[scope.this].host
            elif scope.this in state.last:
                card = state.last[scope.this].body.host
        elif name == "foe":
            card = scope.happening.other if scope.happening else None
            if scope.happening and scope.happening.kind == "before_fight":
                card = card if card in state.bodies else None
        elif state.fight:
            card = state.fight[1]
        return (card,) if card else ()


this = Ref("this")  # the card with the ability; in a granted ability, the card that gained it
origin = Ref("origin")  # in a granted ability, the card that grants it
host = Ref("host")  # the creature that this upgrade is attached to
it = Ref("it")  # the cards that an earlier instruction or the trigger introduced
chosen = Ref("chosen")  # the cards of `Choose`
affected = Ref("affected")  # "... this way": the cards that the last instruction really changed
itself = Ref("itself")  # the card that a quality, an amount or a constant ability is applied to
foe = Ref("foe")  # the other card of the trigger; in a fight, the creature that this one fights
fought = Ref("fought")  # the defender of the fight that an earlier instruction began
defender = Ref("defender")


def side_of(state: State, scope: Scope, card: Card) -> int:
    return scope.you if scope.borrowed and card is scope.this else derived.controller(state, card)


_ROWS = {"creature": "battleline", "artifact": "artifacts"}


class Group(Cards):
    """Cards of a type (None: any) in some zones of some players, with every one of the qualities.

    In play, "whose" means control.
    """

    introduces: ClassVar[bool] = True

    type: CardType | None = None
    whose: Players = each_player
    zones: tuple[Pile | Literal["play"], ...] = ("play",)
    qualities: tuple[Quality, ...] = ()

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        found: list[Card] = []
        for seat in self.whose.seats(state, scope):
            player = state.players[seat]
            for zone in self.zones:
                if zone != "play":
                    found += [c for c in player.pile(zone) if self.type in (None, c.type)]
                elif self.type in _ROWS:
                    found += player.pile(_ROWS[self.type])
                else:
                    if self.type is None:
                        found += player.battleline + player.artifacts
                    found += [c for c, b in state.bodies.items() if b.host and b.controller == seat]
        if scope.borrowed and self.zones == ("play",) and self.whose != each_player:
            found = [card for card in found if card is not scope.this]
            mine = scope.you in self.whose.seats(state, scope) and scope.this in state.bodies
            if mine and self.type in (None, derived.card_type(state, scope.this)):
                found.append(scope.this)
        for quality in self.qualities:
            found = [card for card in found if quality.fits(state, scope, card)]
        return found

    def holds(self, state: State, scope: Scope, card: Card) -> bool:
        if self.zones != ("play",):
            return card in self.find(state, scope)
        return card in state.bodies and self.describes(state, scope, card)

    def describes(self, state: State, scope: Scope, card: Card) -> bool:
        if self.type and derived.card_type(state, card) != self.type:
            return False
        whose = self.whose
        if whose is not each_player and derived.controller(state, card) not in whose.seats(
            state, scope
        ):
            return False
        for quality in self.qualities:  # noqa: SIM110 - a generator costs too much on this path
            if not quality.fits(state, scope, card):
                return False
        return True

    def where(self, *qualities: Quality) -> Group:
        return Group(self.type, self.whose, self.zones, self.qualities + qualities)

    def of(self, house: HouseWord) -> Group:
        return self.where(House(house))

    def non(self, house: HouseWord) -> Group:
        return self.where(Non(House(house)))

    def trait(self, trait: str) -> Group:
        return self.where(Trait(trait))

    def non_trait(self, trait: str) -> Group:
        return self.where(Non(Trait(trait)))

    def named(self, card_id: str) -> Group:
        return self.where(Named(card_id))

    def but(self, cards: Cards) -> Group:
        return self.where(Except(cards))

    @property
    def other(self) -> Group:
        return self.but(this)

    def in_(self, *zones: Pile | Literal["play"], whose: Players = you) -> Group:
        return Group(self.type, whose, zones, self.qualities)

    def controlled_by(self, whose: Players) -> Group:
        return Group(self.type, whose, self.zones, self.qualities)


any_card = Group()
creature = Group("creature")
artifact = Group("artifact")
upgrade = Group("upgrade")
action_card = Group("action")
friendly_card = any_card.controlled_by(you)
enemy_card = any_card.controlled_by(opponent)
friendly_creature = creature.controlled_by(you)
enemy_creature = creature.controlled_by(opponent)
friendly_artifact = artifact.controlled_by(you)
enemy_artifact = artifact.controlled_by(opponent)
your_hand = any_card.in_("hand")
your_deck = any_card.in_("deck")
your_discard = any_card.in_("discard")
your_archives = any_card.in_("archives")
their_hand = any_card.in_("hand", whose=opponent)
their_discard = any_card.in_("discard", whose=opponent)
any_discard = any_card.in_("discard", whose=each_player)
friendly_token = friendly_creature.where(token)
their_archives = any_card.in_("archives", whose=opponent)


class Those(Cards):
    """Those of some cards that a group describes, wherever they lie."""

    cards: Cards
    group: Group

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        return [c for c in self.cards.find(state, scope) if self.group.describes(state, scope, c)]


class Both(Cards):
    """All the cards of several parts, each picked in turn."""

    introduces: ClassVar[bool] = True

    parts: tuple[Cards, ...]

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        return list(dict.fromkeys(card for part in self.parts for card in part.find(state, scope)))

    def holds(self, state: State, scope: Scope, card: Card) -> bool:
        return any(part.holds(state, scope, card) for part in self.parts)

    def describes(self, state: State, scope: Scope, card: Card) -> bool:
        return any(part.describes(state, scope, card) for part in self.parts)

    def pick(self, state: State, scope: Scope, effect: Node) -> Steps[Sequence[Card]]:
        picked: list[Card] = []
        for part in self.parts:
            picked += yield from part.pick(state, scope, effect)
        return list(dict.fromkeys(picked))


def both(*parts: Cards) -> Both:
    return Both(parts)


class Related(Cards):
    """Cards that stand in a relation to others.

    "with_" includes the cards themselves; "left_of" is all on that side; "line" is the others in
    their battleline; "banished" is purged by them and remembered.
    """

    relation: Literal[
        "neighbors",
        "with_neighbors",
        "left_neighbor",
        "right_neighbor",
        "left_of",
        "right_of",
        "line",
        "upgrades",
        "with_upgrades",
        "under",
        "banished",
    ]
    cards: Cards

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        return self._around(state, self.cards.find(state, scope))

    def pick(self, state: State, scope: Scope, effect: Node) -> Steps[Sequence[Card]]:
        return self._around(state, (yield from self.cards.pick(state, scope, effect)))

    def _around(self, state: State, cards: Sequence[Card]) -> Sequence[Card]:
        if len(cards) == 1:
            return self._of(state, cards[0])
        return list(dict.fromkeys(other for card in cards for other in self._of(state, card)))

    def _of(self, state: State, card: Card) -> Sequence[Card]:
        relation = self.relation
        if relation == "neighbors":
            return derived.neighbors(state, card)
        if relation == "with_neighbors":
            return [card, *derived.neighbors(state, card)]
        body = state.bodies.get(card)
        if relation == "banished":
            body = body or (state.last[card].body if card in state.last else None)
            return [c for c in body.banished if state.zone[c] == "purged"] if body else ()
        if body is None:
            return ()
        if relation == "with_upgrades":
            return (card, *body.upgrades)
        if relation in ("upgrades", "under"):
            return body.upgrades if relation == "upgrades" else body.under
        line = state.players[body.controller].battleline
        if card not in line:
            return ()
        place = line.index(card)
        left, right = line[:place], line[place + 1 :]
        sides = {"left_of": left, "right_of": right, "left_neighbor": left[-1:]}
        return right[:1] if relation == "right_neighbor" else sides.get(relation, left + right)


def neighbors(cards: Cards = this) -> Related:
    return Related("neighbors", cards)


def with_neighbors(cards: Cards) -> Related:
    return Related("with_neighbors", cards)


def upgrades_on(cards: Cards = this) -> Related:
    return Related("upgrades", cards)


under_this = Related("under", this)
banished = Related("banished", this)


class Beside(Cards):
    """In a trigger: a neighbor of these cards, even one that has just left play."""

    cards: Cards

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        return neighbors(self.cards).find(state, scope)

    def describes(self, state: State, scope: Scope, card: Card) -> bool:
        beside = derived.neighbors(state, card)
        return any(other in beside for other in self.cards.find(state, scope))


class Provided(Cards):
    """Some cards if a condition holds, and otherwise none."""

    condition: Condition
    cards: Cards

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        return self.cards.find(state, scope) if self.condition.met(state, scope) else ()

    def pick(self, state: State, scope: Scope, effect: Node) -> Steps[Sequence[Card]]:
        if not self.condition.met(state, scope):
            return ()
        return (yield from self.cards.pick(state, scope, effect))


class Between(Cards):
    """The creatures between this one and the farthest of some others in its battleline."""

    cards: Cards

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        line = state.players[scope.you].battleline
        if scope.this not in line:
            return ()
        here = line.index(scope.this)
        places = [line.index(card) for card in self.cards.find(state, scope) if card in line]
        spans = [line[min(here, at) + 1 : max(here, at)] for at in places]
        return max(spans, key=len, default=[])


class Top(Cards):
    """The cards at one end of a pile. "bottom" is that of the deck."""

    introduces: ClassVar[bool] = True

    count: Number = 1
    whose: Players = you
    pile: Literal["deck", "discard", "bottom", "discard_bottom"] = "deck"

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        count, found = value(self.count, state, scope), []
        for seat in self.whose.seats(state, scope):
            player = state.players[seat]
            pile = player.discard if self.pile.startswith("discard") else player.deck
            found += (pile[::-1] if self.pile.endswith("bottom") else pile)[:count]
        state.vanished.difference_update(found)
        return found

    def wanted(self, state: State, scope: Scope) -> int:
        return value(self.count, state, scope)


top_card = Top()


class Topmost(Cards):
    """The first card of a discard pile that a group describes."""

    introduces: ClassVar[bool] = True
    group: Group

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        return self.group.find(state, scope)[:1]


class Extreme(Cards):
    """Every card of a group that has its highest, or its lowest, power."""

    introduces: ClassVar[bool] = True

    highest: bool
    group: Cards

    def find(self, state: State, scope: Scope) -> Sequence[Card]:
        powers = {card: derived.power(state, card) for card in self.group.find(state, scope)}
        extreme = (max if self.highest else min)(powers.values(), default=0)
        return [card for card, power in powers.items() if power == extreme]
