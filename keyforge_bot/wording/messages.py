"""Messages in English and French, from the Fluent files under `locales/`."""

from __future__ import annotations

import re
import sys
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")

# Fluent refuses long arguments, as a guard against hostile message files. Ours are trusted, and
# one sentence of a recap can be as long as a card's effect makes it.
resolver.MAX_PART_LENGTH = sys.maxsize

# French "de" and "que" lose their vowel before another, which only the finished message can show.
# They are marked as the files are read, so that the same words in a player's text stay as typed.
_MARK = "\ue000"
_BEFORE_A_NAME = re.compile(r"\b([dD]e|[qQ]ue) (?=\{ \$\w+ \})")
_BEFORE_A_VOWEL = re.compile(rf"e{_MARK}(?=\**[aeiouàâéèêëîïôœæ])", re.IGNORECASE)


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in sorted((files(__package__) / "locales" / language).iterdir(), key=str):
        if file.name.endswith(".ftl"):
            source = file.read_text(encoding="utf-8")
            # Card text is put together from many messages, and polished when it is whole.
            if language == "fr" and not file.name.startswith("text-"):
                source = _BEFORE_A_NAME.sub(rf"\1{_MARK}", source)
            bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


def has_message(language: Language, key: str) -> bool:
    bundle = _bundle(language)
    name, _, attribute = key.partition(".")
    if not bundle.has_message(name):
        return False
    return not attribute or attribute in bundle.get_message(name).attributes


@lru_cache(maxsize=8192, typed=True)  # formatting is the largest cost of drawing a panel
def say(language: Language, key: str, /, **arguments: str | int | float) -> str:
    """The message `key`, or its attribute as `key.attribute`. A missing one is our bug."""
    bundle = _bundle(language)
    name, _, attribute = key.partition(".")
    if not bundle.has_message(name):
        raise LookupError(f"no {language} message {name}")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{language} message {name} has only attributes")
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"{language} message {key}: {errors[0]}")
    return _BEFORE_A_VOWEL.sub("’", str(text)).replace(f"e{_MARK}", "e ")
