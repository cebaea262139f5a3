"""The sheet that one of this app's own stat blocks was printed from."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.importers.prose import lists
from druzhina_core.importers.prose.card_conditions import condition_from
from druzhina_core.importers.prose.cards import BULLET, CONDITION, Card, field_of
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.own_abilities import Context, phrases_at
from druzhina_core.importers.prose.own_facts import LONGEST, Fact, scanned
from druzhina_core.importers.prose.own_rows import Row
from druzhina_core.importers.prose.own_sheet import OwnSheet
from druzhina_core.importers.values import DICE
from druzhina_core.model.sheet import Ability, fold

_LEVEL = re.compile(
    r"(?:УР|Lvl) ([\d./]+)(?:, (герой|зомби|hero|zombie)(?=$|[,;]| ·))?(?:, ([^;·]+?)(?=$|;| ·))?(?:;| ·)? ?"
)
_HEALTH = re.compile(r"(?:Здоровье|Health) (?:[-−]?\d+ / )?(\d+)(?: \(([^ ]+)\))?;? ?")
_OWN_STAMINA = re.compile(r"; ([^;]+) \((?:ОВ|SP)\) (?=\d)")  # As the house rules call it.
_NAME = re.compile(r"(?:“(.+?)”|(.*?))(?:: |(?= [+−]\d)|(?= — )|$)")
_DOES = re.compile(r"((?>“[^“”]{0,500}”|.)*?)(?: — (.*))?")
_MASTER = re.compile(r"(?:хозяин|master): (.+)")
_NAMELESS = ("(оружие)", "(weapon)")
_UNREAD = re.compile(r" \[(?:см\. текст|see the text)\]$")


def read_card(card: Card, entry: Entry) -> OwnSheet:
    summoned = {
        fold(one.name): read_card(one, Entry(entry.number, entry.name, entry.problems)).sheet(one.name)
        for one in card.summoned
    }
    own = OwnSheet(entry, summoned, printed=True)
    lines, stamina = list(card.lines), ""
    lines[0] = _after_the_level(lines[0], own)
    names = [_name_of(line)[0] for line in lines if line.startswith(BULLET)]
    conditions = {
        at: found for at, line in enumerate(lines) if CONDITION.match(line) and (found := condition_from(line))
    }
    for at, line in enumerate(lines):
        if own.is_overfull():
            break
        if health := None if "max_health" in own.said else _HEALTH.match(line):
            own.fact(Fact("max_health", "", health[1], 0, 0), line)
            if health[2]:
                own.fact(Fact("health_dice", "", health[2], 0, 0), line)
            line = line[health.end() :]
        if called := None if stamina or line.startswith(BULLET) or field_of(line) else _OWN_STAMINA.search(line):
            stamina, line = called[1], line.replace(called[0], "; SP ", 1)
        if line.startswith(BULLET):
            ability = _ability(
                line, own.context()._replace(printed=True, condition=conditions.get(at + 1)), names, stamina
            )
            if ability:
                own.lists["abilities"].append(ability)
            else:
                _loosely(line.removeprefix(BULLET), own)
            if not (ability and ability.condition):
                conditions.pop(at + 1, None)
        elif line and not (at in conditions and lines[at - 1].startswith(BULLET)):
            _labelled(line, own)
    return own


def _after_the_level(line: str, own: OwnSheet) -> str:
    if not (level := _LEVEL.match(line)):
        return line
    own.fact(Fact("level", "", level[1], 0, 0), line)
    if level[2]:
        own.fact(Fact("kind", "", level[2], 0, 0), line)
    own.lists["tags"] += lists.tags(level[3] or "").value
    master = _MASTER.match(line, level.end())
    own.master = master[1] if master else ""
    return line[(master or level).end() :]


def _labelled(line: str, own: OwnSheet) -> None:
    if field_of(line) in ("notes", "inventory"):
        parts = [line]
    elif field_of(line):
        parts = line.removesuffix(" ·").split(" · ")
    elif re.search(r"\w ×\d+(?:$|[,;])", line.partition("; ")[0]) and not DICE.search(
        line
    ):  # As release 0.2 printed them.
        items, _, notes = line.partition("; ")
        parts = [f"Carries: {items}", *[f"Notes: {notes}"] * bool(notes)]
    else:
        parts = [line]
    for part in parts:
        if field := field_of(part):
            label, _, value = part.partition(":")
            own.fact(Fact(field, label, value.strip(), 0, 0), part)
        else:
            _loosely(part, own)


def _loosely(text: str, own: OwnSheet) -> None:
    own.take([Row(text, 0, scanned(text).facts)])


def _name_of(line: str) -> tuple[str, str]:
    """With the rest of the line."""
    found = _NAME.match(line := _UNREAD.sub("", line), len(BULLET))
    assert found
    return found[1] or ("" if found[2] in _NAMELESS else found[2]), line[found.end() :]


def _ability(line: str, context: Context, names: Sequence[str], stamina: str) -> Ability | None:
    name, rest = _name_of(line)
    parts = _DOES.fullmatch(rest)
    assert parts
    does, text = parts[1], parts[2] or ""
    does = (re.sub(rf"(?<=\d ){re.escape(stamina)}(?=$|,)", "SP", does) if stamina else does).strip()
    if len(does) > LONGEST or (not rest and DICE.search(name)):  # Somebody's own addition.
        return None
    said = phrases_at(does, 0, name, context)
    ability: Ability | None = said.ability if said.end == len(does) else _routine(name, does, context, names)
    return ability and replace(ability, text=text, unread=bool(_UNREAD.search(line)))


def _routine(name: str, does: str, context: Context, names: Sequence[str]) -> Ability | None:
    """The names of other abilities, and then its costs."""
    known = set(map(fold, names))
    for end in (*(stop.start() for stop in re.finditer(r"\. ", does)), len(does)):
        costs = phrases_at(does, end, name, context)
        parts = [one[1] or one[2] for one in re.finditer(r"“(.+?)”(?:, |$)|(.+?)(?:, |$)", does[:end])]
        if costs.end == len(does) and known.intersection(map(fold, parts)):
            return replace(costs.ability, resolve="attack", routine=tuple(parts))
    return None
