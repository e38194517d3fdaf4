"""Challenges and games as they are stored."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import to_json

from keyforge_bot import cards
from keyforge_bot.decks import Deck
from keyforge_bot.decks.limits import NO_LIMITS, DeckLimits
from keyforge_bot.engine import Fix, Game, GameView
from keyforge_bot.engine.state import MAX_CHAINS
from keyforge_bot.storage.clock import Clock

DAY = 24 * 60 * 60
PACES: dict[str, int | None] = {"none": None, "10m": 600, "1d": DAY, "3d": 3 * DAY, "7d": 7 * DAY}
ERASED = 0  # the user id left in the seat of a player whose data has been erased
# How the origins of private games begin: a puzzle, and a game played on from a review.
PUZZLE, REPLAYED = "puzzle:", "review:"

Status = Literal["playing", "paused", "shelved", "finished", "void"]
UNFINISHED = ("playing", "paused", "shelved")
Undoable = Literal["free", "ask"]
Chains = Annotated[int, Field(ge=0, le=MAX_CHAINS)]


def pack(value: object) -> bytes:
    return zlib.compress(to_json(value), 1)


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


class Person(NamedTuple):
    id: int
    name: str


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # when the channel is a thread


class Terms(BaseModel):
    """What a challenge proposes and a game is played under. Seat 0 is the challenger."""

    model_config = ConfigDict(frozen=True)

    pace: int | None = Field(default=PACES["3d"], gt=0)  # seconds a turn, or in each bank
    increment: int | None = None  # seconds that a turn adds to a bank; None: there is no bank
    time_limit: int | None = None  # seconds for a whole live game
    whole_hand_mulligan: bool = False
    first: Annotated[int, Field(ge=0, le=1)] | None = None
    chains: tuple[Chains, Chains] = (0, 0)
    open_hands: bool = False
    limits: DeckLimits = NO_LIMITS
    archon_powers: bool = False
    thread: bool = True
    rated: bool = False
    secret_lists: bool = False
    format: str = "archon"
    decks: int | None = None  # in a sealed pool, or in Survival; None: the format's usual
    best_of_three: bool = False
    handicap: bool = False
    extra: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _sets_are_a_limit(cls, given: Any) -> Any:
        """The first release stored them beside the other terms."""
        if not isinstance(given, dict) or "sets" not in given:
            return given
        limits = DeckLimits.model_validate(given.get("limits", NO_LIMITS))
        return given | {"limits": limits.model_dump() | {"sets": given["sets"]}}

    @property
    def sets(self) -> tuple[str, ...]:
        return self.limits.sets

    def but(self, **changes: Any) -> Terms:
        return Terms.model_validate(self.model_dump() | changes)

    def refusing(self, deck_ids: Sequence[str]) -> Terms:
        """With the SAS of these decks refused, and of no others."""
        return self.but(limits=self.limits.model_dump() | {"refused_sas": deck_ids})


@dataclass(frozen=True)
class Challenge:
    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    status: Literal["open", "accepted", "declined", "cancelled", "expired"]
    challenger: Person
    opponent: Person | None  # None: anyone may accept
    decks: tuple[Deck | None, Deck | None]  # private picks; None: the player's default
    terms: Terms
    rematch_of: int | None
    game_id: int | None
    expires_at: datetime

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id)


@dataclass(frozen=True, slots=True)
class Seat:
    user_id: int
    name: str
    computer: str | None  # what plays this seat, if no person does
    deck_id: str | None
    deck_name: str
    houses: tuple[str, ...]
    seen: int  # the last state number that its player caught up with

    @property
    def person_id(self) -> int | None:
        """Whom to mention, if anyone."""
        return None if self.computer or self.user_id == ERASED else self.user_id


class Request(NamedTuple):
    """What `seat` asks its opponent to agree to. A fix or a win holds the action to be taken."""

    kind: Literal["undo", "pause", "win", "fix"]
    seat: int
    action: dict[str, Any] | None = None
    token: str = ""  # tells apart the fixes asked for in one position

    @property
    def fix(self) -> Fix | None:
        return Fix(*self.action["fix"]) if self.kind == "fix" and self.action else None

    @property
    def subject(self) -> str:
        """What an answer's button carries, so that it cannot agree to another fix."""
        return f"fix-{self.token}" if self.token else self.kind


@dataclass(frozen=True)
class GameRecord:
    id: int
    guild_id: int
    channel_id: int
    thread_id: int | None
    board_id: int | None
    terms: Terms
    origin: str | None  # the series, event or lesson that the game belongs to
    seats: tuple[Seat, Seat]
    status: Status
    state: int  # counts every change of position; buttons carry it
    told: int  # the last state number that a public recap has covered
    turn: int
    waiting: int | None  # the seat that must act
    request: Request | None
    undoable: Undoable | None  # for the waiting seat
    fixed_by: int | None  # the seat whose fixes can still be rejected…
    first_fix: int | None  # …and the state number of the first
    deadline: datetime | None
    seconds_left: int | None  # while the clock is stopped
    alarm_at: datetime | None  # the next reminder, or the time-out
    nudged_at: datetime | None
    winner: int | None
    end_reason: str | None
    created_at: datetime
    moved_at: datetime
    ended_at: datetime | None
    position: bytes
    runs_from: datetime | None = None  # see `Clock`
    cutoff: datetime | None = None
    banks: list[int] | None = None  # each seat's seconds, as the present wait began
    time_at: datetime | None = None  # when time is called in a live game…
    last_turn: int | None = None  # …and then the turn that ends it, after its first step
    not_before: datetime | None = None  # the time agreed for it, until which no player's clock runs

    def __repr__(self) -> str:
        return f"<game {self.id}, {self.status} at state {self.state}>"  # and no secret

    @cached_property
    def game(self) -> Game:
        """The engine's game, secrets and all. Show only a `view` of it."""
        return cards.load_game(unpack(self.position))

    def view(self, seat: int | None) -> GameView:
        if seat not in self._views:
            self._views[seat] = self.game.view(seat, open_hands=self.terms.open_hands)
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int | None, GameView]:
        return {}

    def prime(self, game: Game, view: GameView | None = None) -> None:
        """Spares loading the game that `position` was just saved from, and viewing it again."""
        vars(self)["game"] = game
        if view and not self.terms.open_hands:
            self._views[view.seat] = view

    def reuse(self, earlier: GameRecord) -> None:
        """Shares what an earlier reading of this game loaded and viewed, if it has not moved."""
        same = (earlier.position, earlier.terms.open_hands) == (
            self.position,
            self.terms.open_hands,
        )
        if same and "game" in vars(earlier) and "game" not in vars(self):
            vars(self).update(game=earlier.game, _views=earlier._views)

    def seat_of(self, user_id: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.person_id == user_id), None)

    @property
    def over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def clock(self) -> Clock:
        return Clock(self.runs_from, self.deadline, self.alarm_at, self.cutoff)

    def can_be_claimed_by(self, seat: int | None, now: datetime) -> bool:
        return seat is not None and self.waiting == 1 - seat and self.clock.late(now)

    @property
    def place_id(self) -> int:
        """The thread or channel where it is played."""
        return self.thread_id or self.channel_id

    @property
    def names(self) -> tuple[str, str]:
        return self.seats[0].name, self.seats[1].name

    @property
    def against_computer(self) -> bool:
        return any(seat.computer for seat in self.seats)

    @property
    def is_puzzle(self) -> bool:
        return (self.origin or "").startswith(PUZZLE)

    @property
    def private(self) -> bool:
        """Played on its player's panel alone: nothing is posted, and nobody else finds it."""
        return (self.origin or "").startswith((PUZZLE, REPLAYED))

    def waits_for(self, user_id: int) -> bool:
        seat = self.waiting
        return self.status == "playing" and seat is not None and seat == self.seat_of(user_id)
