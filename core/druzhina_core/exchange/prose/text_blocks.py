"""Stat blocks as plain text, Markdown or HTML: one or many."""

import re

from druzhina_core.exchange.found import Found, Problem, Progress, no_progress
from druzhina_core.exchange.prose.block import Block, sheet_from
from druzhina_core.exchange.prose.entry import Entry

_DEFENCE = re.compile(r"^(?:Armor Class|Класс Доспеха) (\d.*)", re.MULTILINE)
_HEALTH = re.compile(r"^(?:Hit Points|Хиты) (\d.*)", re.MULTILINE)


def looks_like_blocks(text: str) -> bool:
    return bool(_DEFENCE.search(text) and _HEALTH.search(text))


def read_blocks(text: str, progress: Progress = no_progress) -> Found:
    problems: list[Problem] = []
    defence, health, name = _DEFENCE.search(text), _HEALTH.search(text), text.strip().partition("\n")[0]
    if not (defence and health):
        return Found()
    sheet = sheet_from(Block(name=name, defence=defence[1], health=health[1]), Entry(1, name, problems))
    return Found((sheet,), problems=tuple(problems))
