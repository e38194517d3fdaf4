"""Sorts events into lines, sentences and clauses, before any of them is put into words.

A line is one move and all that it caused, a sentence is what one card did, and a clause is
subjects and a deed. Clauses merge, so that a sweep reads "A, B and C take 2 damage".
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from keyforge_bot.engine.card import CardRef
from keyforge_bot.engine.events import NOBODY, Event

Subject = int | CardRef  # a seat or a card

# These open a line when the player, not a card, brought them about.
MOVES = frozenset(
    {"play", "discard", "reap", "fight", "action", "forge", "tide", "house", "prophecy"}
)
_OPENS_A_LINE = frozenset({"first_player", "mulligan", "turn", "check", "fix", "win", "manual"})
_DONE_BY_THE_CARD = frozenset(
    {"reap", "fight", "enter", "capture", "place_aember", "remove_aember", "damage", "armor"}
    | {"heal", "destroy", "status", "counters", "reposition", "attach", "manual", "elude"}
    | {"flip"}
)
_DONE_BY_THE_SOURCE = ("cut_short", "replaced", "fulfil")
_LISTS_CARDS = frozenset({"draw", "discard", "move", "reveal", "control"})
_ADDS_UP = frozenset({"gain", "lose", "steal", "pay", "capture", "place_aember", "release"})
_MOUNTS_UP = frozenset({"counters", "damage", "armor", "heal", "capture", "place_aember"})
_BLOWS = frozenset({"armor", "damage", "destroy"})
_DRAWS_AT_WILL = ("first_player", "mulligan", "fix")


@dataclass(slots=True)
class Clause:
    event: Event
    subjects: list[Subject]
    cards: list[CardRef | None]  # its objects; None is a hidden card
    amount: int
    bonus: int = 0  # the Æmber that comes with a play or a reap
    dealer: CardRef | None = None  # of damage that would otherwise pass for a fight's

    @property
    def verb(self) -> tuple[object, ...]:
        return self.event.kind, self.event.value, self.event.seat, self.event.other, self.dealer


@dataclass(slots=True)
class Sentence:
    cause: CardRef | None
    clauses: list[Clause] = field(default_factory=list)

    def add(self, event: Event, dealer: CardRef | None = None) -> None:
        clause = Clause(event, [_subject(event)], [event.card], event.amount, dealer=dealer)
        if not (self._extend_last(clause) or self._join_earlier(clause)):
            self.clauses.append(clause)

    def _extend_last(self, clause: Clause) -> bool:
        last = self.clauses[-1] if self.clauses else None
        if not last or (last.verb, last.subjects) != (clause.verb, clause.subjects):
            return False
        kind = clause.event.kind
        if kind in _ADDS_UP and (kind != "release" or last.cards == clause.cards):
            last.amount += clause.amount
            return True
        if kind in _LISTS_CARDS:
            last.cards += clause.cards
        return kind in _LISTS_CARDS

    def _join_earlier(self, clause: Clause) -> bool:
        """Cards hit by one effect gather, even when armor or wards come between them."""
        (subject,) = clause.subjects
        if isinstance(subject, int):
            return False
        for earlier in reversed(self.clauses):
            if subject in earlier.subjects or earlier.event.kind in MOVES:
                return False
            if (earlier.verb, earlier.amount) == (clause.verb, clause.amount):
                earlier.subjects.append(subject)
                return True
        return False

    def by_subject(self) -> list[list[Clause]]:
        """The clauses, gathered so that each subject is named once where the order allows."""
        groups: list[list[Clause]] = []
        for clause in self.clauses:
            for group in reversed(groups):
                if set(group[0].subjects) == set(clause.subjects) and not (
                    group[-1].event.kind == "fight" and clause.event.kind in _BLOWS
                ):
                    _follow(group, clause)
                    break
                simultaneous = {clause.event.kind, group[-1].event.kind} <= _BLOWS
                if not simultaneous or set(group[0].subjects) & set(clause.subjects):
                    groups.append([clause])
                    break
            else:
                groups.append([clause])
        return groups


def _follow(group: list[Clause], clause: Clause) -> None:
    """The same deed again, by the same cards, is told once."""
    last, kind = group[-1], clause.event.kind
    again = last.verb == clause.verb and len(last.subjects) == len(clause.subjects)
    if again and kind in _MOUNTS_UP and last.amount * clause.amount > 0:
        group[-1] = replace(last, amount=last.amount + clause.amount)
    elif not (again and kind == "reposition"):
        group.append(clause)


Line = list[Sentence]


def sort_into_lines(events: Iterable[Event]) -> list[Line]:
    lines: list[Line] = []
    own: set[CardRef | None] = set()  # causes that go without saying on this line
    fighters: set[CardRef | None] = set()
    opening: Event | None = None
    for event, closes_turn in _marked(list(events)):
        if opening is None or _opens_a_line(event, closes_turn, opening):
            lines.append([Sentence(None)])
            opening = event._replace(kind="end_turn") if closes_turn else event
            # What a discard sets off would pass for more moves, if its card went unnamed.
            own, fighters = set() if event.kind == "discard" else {event.card}, set()
        line = lines[-1]
        if (event.kind, opening.kind) == ("shuffle", "mulligan"):
            continue
        if _is_bonus(event, line[-1]):
            line[-1].clauses[-1].bonus += event.amount
            continue
        struck = event.kind in _BLOWS and event.source in fighters
        cause = None if struck else _cause(event, line[-1], own)
        if event.kind == "fight":
            fighters = {event.card, event.other}
        if line[-1].clauses and (cause != line[-1].cause or event.kind == "fight"):
            line.append(Sentence(cause))
        line[-1].cause = cause
        by_ability = struck and (event.kind, event.value) == ("damage", "ability")
        line[-1].add(event, event.source if by_ability else None)
    return _merge_runs(lines)


def _marked(events: list[Event]) -> Iterator[tuple[Event, bool]]:
    """Each event, and whether it belongs to the end of a turn. "Check!" has the last word."""
    for at in range(len(events) - 1):
        if (events[at].kind, events[at + 1].kind) == ("check", "end_turn"):
            events[at], events[at + 1] = events[at + 1], events[at]
    for event, following in zip(events, [*events[1:], None], strict=False):
        deed = following if event.kind == "reshuffle" and following else event
        refills = deed.kind == "draw" or (deed.kind == "chains" and deed.amount < 0)
        yield event, event.kind == "end_turn" or (refills and deed.source is None)


def _opens_a_line(event: Event, closes_turn: bool, opening: Event) -> bool:
    if closes_turn:
        return opening.kind != "end_turn" and (
            event.kind == "end_turn" or opening.kind not in _DRAWS_AT_WILL
        )
    if event.kind in _OPENS_A_LINE or opening.kind in ("turn", "check", "manual"):
        return True
    return event.source is None and (event.kind in MOVES or event.value == "unstun")


def _cause(event: Event, sentence: Sentence, own: set[CardRef | None]) -> CardRef | None:
    if event.kind == "release" and sentence.clauses:
        follows = sentence.clauses[-1].event
        return sentence.cause if follows.kind != "move" or follows.card == event.card else None
    if event.source is None and event.kind in ("destroy", "reshuffle"):
        return sentence.cause
    if event.source in own and (sentence.cause is None or event.kind == "fight"):
        return None
    return event.source


def _subject(event: Event) -> Subject:
    if event.kind == "lasting" and event.value:
        return NOBODY  # its own words are quoted
    if event.kind in _DONE_BY_THE_SOURCE and event.source:
        return event.source
    purged = (event.kind, event.value) == ("move", "purged")
    if event.card and (purged or event.kind in _DONE_BY_THE_CARD):
        return event.card
    if event.kind == "reveal" and event.audience is not None:
        return event.audience  # who looks; the seat is whose cards they are
    return NOBODY if event.seat is None else event.seat


def _is_bonus(event: Event, sentence: Sentence) -> bool:
    if event.kind != "gain" or not sentence.clauses:
        return False
    move = sentence.clauses[-1].event
    return (
        move.kind in ("play", "reap")
        and event.seat == move.seat
        and event.source in (None, move.card)
    )


def _merge_runs(lines: list[Line]) -> list[Line]:
    """A run of plays, discards or reaps that caused nothing else takes one line."""
    merged: list[Line] = []
    for line in lines:
        move, before = _plain_move(line), _plain_move(merged[-1]) if merged else None
        if move and before and move.verb == before.verb:
            if move.event.kind == "reap":
                before.subjects += move.subjects
            before.cards += move.cards
            before.bonus += move.bonus
        else:
            merged.append(line)
    return merged


def _plain_move(line: Line) -> Clause | None:
    first, *others = (clause for sentence in line for clause in sentence.clauses)
    plain = not others and line[0].cause is None
    return first if plain and first.event.kind in ("play", "discard", "reap") else None
