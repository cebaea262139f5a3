"""The condition that lowered prose inflicts, and for how long."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.importers.prose.words import AGILITY, CONDITIONS
from druzhina_core.model.condition import Condition, TurnEdge
from druzhina_core.rules.base.vocabulary import Word

_HELPLESS = Condition("", against="advantage", no_reactions=True, skips_turn=True)
# For those that the starter library lacks. The others take their effect from the campaign.
_EFFECTS = {"paralysed": _HELPLESS, "petrified": _HELPLESS, "incapacitated": replace(_HELPLESS, against=None)}
_LONGEST_COUNTED = 100  # Rounds. What lasts longer outlasts a fight, and gets its usual length.

_NAMED = re.compile(rf"\b{CONDITIONS.pattern}\b")
_BECOMES = re.compile(
    r"(?:\b(?:be|becomes?|is|are|falls?|knocked|(?:has|have|gains?) the|starts?|and|or|it)|:) (?:(?:also|magically|now) )?$"
)
_ADJECTIVE = re.compile(r"[а-я]+(?:ый|ий|ая|ое|ые|ого|ую|ых|ому|и[яюи])")  # «отравленная цель», «от отравления»
_SUPPOSED = re.compile(
    r"\b(?:if|while|until|unless|not|can't|isn't|against being|если|пока|не|уже|против)\b(?!.* (?:or|или|иначе) )"
)
_ESCAPE = re.compile(
    r"escape dc (\d\d?)|dc (\d\d?) to escape|сл\.? (?:(?:для |на )?\w*(?:свобожд|выхода|побега|вырва)\w*):? (\d\d?)"
    r"|(?:\w*свобожд\w+|вырваться)[ :-]{1,3}сл\.? (\d\d?)"
)
_NEXT_TURN = re.compile(
    r"until (?:the )?(?P<edge>end|start|beginning) of (?P<whose>[^.,]{0,40}?)(?:next turn|(?<=its )turn|(?<='s )turn)"
    r"|до (?P<край>конца|начала) (?P<чей>[^.,]{0,30}?)(?:следующего|(?<=своего )) ?хода"
    r"(?P<кого> (?!(?:или|либо|если|пока|при|она?|оно|также|затем)\b)(?:это\w+ )?[а-я-]{3,}(?<!ет)(?<!ся))?"
)
_BEARERS = re.compile(r"\b(?:its|their|his|her|target|creature|victim|своего|цели|существа|жертвы)\b")
_USERS = re.compile(r"'s? $|\b(?:your|вашего|твоего)\b")
_FOR = re.compile(
    r"\b(?:for|на|в течение) (\d{1,3} |one |an? |одн\w+ )?(round|minute|hour|day|раунд|минут|час|день|дн)\w*"
)
_ROUNDS = {"round": 1, "раунд": 1, "minute": 10, "минут": 10}
REPEATS = re.compile(r"\brepeat(?:s|ing)? (?:the|this|its) sav|повтор\w+ (?:\w+ )?(?:спасброс|испытани)|save ends")


class Inflicted(NamedTuple):
    condition: Condition
    word: Word
    spans: tuple[tuple[int, int], ...]


def condition_named(word: Word, russian: bool) -> Condition:
    return replace(_EFFECTS.get(word.english, Condition("")), name=word.said(russian))


def condition_in(text: str, start: int, end: int, russian: bool) -> Inflicted | None:
    """The first that befalls the target between `start` and `end`. A length that is not stated is "fight"."""
    for found in _NAMED.finditer(text, start, end):
        before = text[max(start, found.start() - 80) : found.start()]
        if found[0].isascii():
            befalls = bool(_BECOMES.search(before)) or found[0] in ("on fire", "knocked down")
        else:
            befalls = not _ADJECTIVE.fullmatch(found[0]) or "состояни" in before[-14:]
        if befalls and not _SUPPOSED.search(re.split("[.,:;]", before)[-1]) and (word := CONDITIONS.first_in(found[0])):
            condition, spans = _with_length(condition_named(word, russian), text, found.end(), end, russian)
            return Inflicted(condition, word, (found.span(), *spans))
    return None


def turn_length(text: str, start: int, end: int) -> tuple[TurnEdge, list[tuple[int, int]]] | None:
    """ "Its" turn is the bearer's, and one that is named is the user's. One that may be either is left unread."""
    if not (turn := _NEXT_TURN.search(text, start, end)):
        return None
    ends = (turn["edge"] or turn["край"]) in ("end", "конца")
    if _whose(turn) == "user":
        return "user_end" if ends else "user_start", [turn.span()]
    return "bearer_end" if ends else "bearer_start", [turn.span()] if _whose(turn) else []


def unclear_turn(text: str) -> str:
    """The words of a length that do not tell whose turn they mean."""
    return next((turn[0] for turn in _NEXT_TURN.finditer(text) if not _whose(turn)), "")


def _whose(turn: re.Match[str]) -> str:
    before, after = turn["whose"] or turn["чей"] or "", turn["кого"] or ""
    if _BEARERS.search(before + after):
        return "bearer"
    return "user" if _USERS.search(before) or (after and not before) else ""


def _with_length(
    condition: Condition, text: str, start: int, end: int, russian: bool
) -> tuple[Condition, list[tuple[int, int]]]:
    if escape := _ESCAPE.search(text, start, end):
        difficulty = int(next(filter(None, escape.groups())))
        return replace(condition, lasts="check", skill=AGILITY.said(russian), difficulty=difficulty), [escape.span()]
    if turn := turn_length(text, start, end):
        return replace(condition, lasts=turn[0]), turn[1]
    length = _FOR.search(text, start, end)
    spans = [length.span()] if length else []
    if (repeats := REPEATS.search(text, start)) and re.search("turn|ход|ends", text[repeats.start() :][:120]):
        return replace(condition, lasts="check"), spans
    if length:
        count = int(length[1]) if length[1] and length[1][0].isdigit() else 1
        if 0 < (rounds := count * _ROUNDS.get(length[2], 0)) <= _LONGEST_COUNTED:
            return replace(condition, lasts="rounds", rounds=rounds), spans
    return condition, spans
