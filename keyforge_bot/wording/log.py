"""Tells a game's events as a recap: one line for each move, with what it caused."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from keyforge_bot.cards.facts import all_facts
from keyforge_bot.engine.card import CardRef
from keyforge_bot.engine.encoding import decode
from keyforge_bot.engine.events import Event
from keyforge_bot.wording.card_text import node_text
from keyforge_bot.wording.log_lines import MOVES, Clause, Line, Sentence, Subject, sort_into_lines
from keyforge_bot.wording.messages import Language, say
from keyforge_bot.wording.names import (
    card_name,
    choice_name,
    counter_name,
    house_name,
    icon_name,
    listing,
)

# Kinds whose message is a whole sentence. The others say what a subject does.
_ANNOUNCEMENTS = ("turn", "fix", "manual", "check", "win")
_SHOWN_BESIDE = ("turn", "check")
_SILENT_ICONS = ("capture", "draw", "discard", "power")
_SPECIAL_HARM = ("assault", "splash", "icon")


def recap(
    events: Iterable[Event],
    players: tuple[str, str],
    lang: Language,
    name: Callable[[str], str] = str,
    *,
    brief: bool = False,
) -> list[str]:
    """The lines that tell these events, which must already be `seen_by` the reader.

    `name` decorates each card's name, to escape it or make it bold. In `brief`, turns are not
    announced, nor is their plain end or a check: the board beside the lines shows them.
    """
    teller = _Teller(players, lang, name)
    lines = sort_into_lines(events)
    if brief:
        lines = [line for line in lines if line[0].clauses[0].event.kind not in _SHOWN_BESIDE]
        lines = [line for line in lines if not _is_routine(line)] or lines
    return [" ".join(map(teller.sentence, line)) for line in lines]


def consequences(events: Iterable[Event], players: tuple[str, str], lang: Language) -> str:
    """What the events come to, without their causes or a full stop."""
    sentence = Sentence(None)
    for event in events:
        sentence.add(event)
    return _Teller(players, lang, str).sentence(sentence).rstrip(".") if sentence.clauses else ""


@dataclass(frozen=True, slots=True)
class _Teller:
    players: tuple[str, str]
    lang: Language
    decorate: Callable[[str], str]

    def sentence(self, sentence: Sentence) -> str:
        first = sentence.clauses[0].event
        if first.kind in _ANNOUNCEMENTS:
            rest = Sentence(sentence.cause, sentence.clauses[1:])
            whole = self._announcement(first)
            return f"{whole} {self.sentence(rest)}" if rest.clauses else whole
        groups = sentence.by_subject()
        parts = [self._part(clauses) for clauses in groups]
        if sentence.cause and groups[0][0].subjects != [sentence.cause]:
            cause = self._name(sentence.cause)
            return say(self.lang, "log-caused", cause=cause, effects=self._chain(parts))
        if len(groups) > 1 and _is_about_the_card_played(groups):
            does = listing([self._does(clause) for clause in groups[1]], self.lang)
            which = say(self.lang, "log-which", move=parts[0], does=does)
            return f"{self._chain([which, *parts[2:]])}."
        if first.kind in MOVES and len(parts) > 1:
            return say(self.lang, "log-caused", cause=parts[0], effects=self._chain(parts[1:]))
        return f"{self._chain(parts)}."

    def _part(self, clauses: list[Clause]) -> str:
        """Subjects, and all that they do."""
        first = clauses[0]
        if first.event.kind == "tide" and first.event.seat is None:
            return say(self.lang, "log-tide-reset")
        if first.event.kind == "lasting" and first.event.value:
            return listing([self._quoted(clause.event) for clause in clauses], self.lang)
        does = listing([self._does(clause) for clause in clauses], self.lang)
        return say(self.lang, "log-clause", subject=self._names(first.subjects), does=does)

    def _quoted(self, event: Event) -> str:
        """A lasting effect, in the words of its card."""
        text = _lasting_text(event.value or "", event.source, self.lang)
        quoted = say(self.lang, "log-quoted", text=text.removesuffix("."))
        return f"{quoted} ({self._name(event.card)})" if event.card else quoted

    def _chain(self, parts: list[str]) -> str:
        return say(self.lang, "log-separator").join(parts)

    def _announcement(self, event: Event) -> str:
        key = f"log-fix-{event.value}" if event.kind == "fix" else f"log-{event.kind}"
        text = say(
            self.lang,
            key.replace("_", "-"),
            player=self._name(event.seat or 0),
            card=self._names([event.card]),
            amount=event.amount,
            change=f"{event.amount:+}".replace("-", "−"),
            value=event.value or "none",
        )
        return say(self.lang, "log-fix", change=text) if event.kind == "fix" else text

    def _does(self, clause: Clause) -> str:
        event = clause.event
        text = say(
            self.lang,
            f"log-{_key(event)}".replace("_", "-"),
            count=len(clause.subjects),
            amount=abs(clause.amount),
            cards=self._names(_shortened(clause)),
            other=self._names([event.other]),
            value=self._value(event),
            whose="own" if clause.subjects == [event.seat] else "other",
            player=self._name(event.seat or 0),
        )
        if event.kind == "damage" and (clause.dealer or event.value in _SPECIAL_HARM):
            dealer = self._names([clause.dealer or event.source])
            how, amount = event.value or "", clause.amount
            return say(self.lang, "log-damage-from", does=text, how=how, card=dealer, amount=amount)
        if event.kind == "play" and (icons := _unexplained_icons(event)):
            names = " + ".join(icon_name(icon, self.lang) for icon in icons)
            return say(self.lang, "log-enhanced", does=text, amount=clause.bonus, icons=names)
        return say(self.lang, "log-bonus", does=text, amount=clause.bonus) if clause.bonus else text

    def _value(self, event: Event) -> str:
        if event.kind == "choice":
            return choice_name(event.amount if event.value is None else event.value, self.lang)
        if event.value is None:
            return "none"
        if event.kind == "house":
            return house_name(event.value, self.lang)
        return counter_name(event.value, self.lang) if event.kind == "counters" else event.value

    def _names(self, subjects: Sequence[Subject | None]) -> str:
        names = [self._name(subject) for subject in subjects if subject is not None]
        shown = [
            name if (copies := names.count(name)) == 1 else f"{name} ×{copies}"
            for name in dict.fromkeys(names)
        ]
        if hidden := len(subjects) - len(names):
            shown.append(say(self.lang, "log-hidden", count=hidden))
        return listing(shown, self.lang)

    def _name(self, subject: Subject) -> str:
        if isinstance(subject, int):
            return self.players[subject]
        return self.decorate(card_name(subject, self.lang))


@lru_cache(maxsize=512)
def _lasting_text(tree: str, source: CardRef | None, lang: Language) -> str:
    try:
        node = decode(json.loads(tree))
    except (LookupError, TypeError):  # an old log may hold a word that is no longer used
        return say(lang, "text-unworded")
    return node_text(node, lang, source)


def _unexplained_icons(play: Event) -> list[str]:
    """The enhancements whose effects would seem to have no cause."""
    return [icon for icon in (play.value or "").split("+") if icon in _SILENT_ICONS]


def _is_routine(line: Line) -> bool:
    """The end of a turn at which the reader sees nothing but that cards are drawn."""
    clauses = [clause for sentence in line for clause in sentence.clauses]
    return clauses[-1].event.kind == "end_turn" and all(
        clause.event.kind in ("draw", "end_turn") and not (clause.event.source or any(clause.cards))
        for clause in clauses
    )


def _is_about_the_card_played(groups: list[list[Clause]]) -> bool:
    """Then "plays Troll, which…" saves naming it twice."""
    move = groups[0][-1]
    played = move.event.kind == "play" and move.event.other is None
    return played and groups[1][0].subjects == move.cards


def _shortened(clause: Clause) -> Sequence[CardRef | None]:
    """A whole discard pile shuffled away is counted, not listed."""
    shuffled = (clause.event.kind, clause.event.value) == ("move", "deck")
    return [None] * len(clause.cards) if shuffled and len(clause.cards) > 6 else clause.cards


def _key(event: Event) -> str:
    """The message for an event: its kind, or a variant of it."""
    match event:
        case Event(kind="move", other=CardRef(house="prophecy")):
            return "move-under-prophecy"
        case Event(kind="status" | "move") | Event(kind="enter" | "prophecy" | "flip", value=str()):
            return f"{event.kind}-{event.value}"
        case Event(kind="chains" | "counters") if event.amount < 0:
            return f"{event.kind}-lost"
        case Event(kind="play", other=CardRef()):
            return "play-upgrade"
        case Event(kind="remove_aember", source=None):
            return "spend-aember"
        case Event(kind="house", value=None):
            return "house-none"
        case Event(kind="reveal") if event.audience is not None:
            return "reveal-privately"
        case Event(kind="destroy", card=CardRef(id=card_id)):
            facts = all_facts().get(card_id)
            return "destroy" if facts and facts.type.endswith("creature") else "destroy-thing"
    return event.kind
