"""The sheet that the facts of a GM's note describe. What is not understood goes to the notes, and is reported."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from druzhina_core.importers import values
from druzhina_core.importers.coins import COINS
from druzhina_core.importers.found import ProblemKind, Standing
from druzhina_core.importers.prose import lists
from druzhina_core.importers.prose.actions import abilities_in, sounds_like_actions
from druzhina_core.importers.prose.callings import describes_a_hero
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.field_readers import field_readers, told_apart
from druzhina_core.importers.prose.own_abilities import BONUS_LABEL, DAMAGE_LABEL, Context, Said, ability_at, next_after
from druzhina_core.importers.prose.own_facts import LISTS, LONGEST, SIGN, Fact, trimmed
from druzhina_core.importers.prose.own_notes import SECTION
from druzhina_core.importers.prose.own_resources import known_resource, resources_in
from druzhina_core.importers.prose.own_rows import Row
from druzhina_core.importers.prose.ratings import names_a_rating, xp_for
from druzhina_core.importers.prose.words import KINDS, SAVES, SKILLS, is_russian, lowered, stem
from druzhina_core.importers.values import DEFAULT_HEALTH, DICE, Read, Unreadable
from druzhina_core.model.limits import MAX_PARTS, MOST_ENTRIES
from druzhina_core.model.sheet import MAX_ABILITIES, Ability, Item, PoolBonus, Sheet, Skill, mean_health

_DEFAULT = Sheet("", DEFAULT_HEALTH)
_LONGEST_OPENING = 200  # Of an attack, before its damage.
_CLAUSE = re.compile(r"(?:\([^()]*\)|[,.](?=\d)|[^,;.])+[,;. ]*")
_SKILL = re.compile(rf"([^\W\d][^\d:]{{0,40}}?):? ?({SIGN}\d{{1,4}})")
_NO = re.compile(r"не|без|un|no|false|[-–—]", re.IGNORECASE)
_MONEY = re.compile(r"монет\w*|coins?")
_PART_OF_AN_ATTACK = re.compile(rf"(?:{DAMAGE_LABEL}|{BONUS_LABEL})(?: ?[:=] ?| [-–—] | ){SIGN}?[dк]?\d", re.IGNORECASE)


class OwnSheet:
    """`summoned` are the creatures that its abilities may call up, by the folded name."""

    def __init__(self, entry: Entry, summoned: Mapping[str, Sheet] | None = None, *, printed: bool = False) -> None:
        self.entry, self.summoned, self.printed = entry, summoned or {}, printed
        self.said: dict[str, Any] = {}
        self.lists: dict[str, list[Any]] = {field: [] for field in (*LISTS, "abilities")}
        self.master = ""
        self.standing = Standing()
        self._usual_xp = ""
        self._words: list[tuple[str, bool]] = []  # Each stretch, and whether it had a line to itself.

    def take(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if row.doubtful:
                used = ", ".join(f"{one.label} {one.value}" for one in row.facts if one.field)
                self.entry.report(ProblemKind.AMBIGUOUS, "", row.text, used)
            for before, fact in zip([None, *row.facts], row.facts, strict=False):
                if fact.field:
                    self.fact(fact, row.text[fact.start : fact.end])
                    continue
                words = fact.value if row.fields else row.text
                if before and before.field in self.said and (remark := re.match(r"\([^()\d]*\)", words)):
                    self.entry.kept.append(row.text[before.start : fact.start + remark.end()])  # "Defence 15 (mail)"
                    words = trimmed(words[remark.end() :])
                if words and not SECTION.fullmatch(words):
                    self._add_words(words, alone=not row.fields)

    def _add_words(self, words: str, alone: bool) -> None:
        """The parts of one attack may stand apart: "Attack: +5", and later "Damage: 1d8"."""
        last = self._words[-1][0] if self._words else ""
        opened = len(last) < _LONGEST_OPENING and re.search(
            rf"{SIGN}\d+$|^(?:оружие|атака|weapon|attack)\b", last, re.IGNORECASE
        )
        if opened and _PART_OF_AN_ATTACK.match(words) and not DICE.search(last):
            self._words[-1] = f"{last}, {words}", alone
        else:
            self._words.append((words, alone))

    def fact(self, fact: Fact, text: str) -> None:
        field, value = fact.field, fact.value
        if field == "name":
            self.said |= {"kind": "hero"} if values.kind_named(fact.label) == "hero" else {}
        elif field == "notes":
            self.entry.kept.append(value)
        elif field in LISTS:
            self._list(fact, text)
        elif field == "kind" and values.kind_named(fact.label):  # "Hero: yes"
            self.said |= {} if _NO.match(value) else {"kind": values.kind_named(fact.label)}
        elif field != "trained" and values.is_blank(value):
            pass
        elif field in self.said or (field == "master" and self.master):
            self.unread(text)
        elif field == "master":
            self.master = value
            self.entry.kept.append(f"{fact.label.capitalize()}: {value}")  # The bestiary has no masters.
        elif field == "kind" and not values.kind_named(value):
            self.lists["tags"].append(value)
        elif field == "skill":
            self._pool(fact, text)
        elif field in ("max_health", "defence") and re.fullmatch(
            r"\d+[-–]\d+" if field == "max_health" else r"\d+/\d+", value
        ):
            first = re.split("[-–/]", value)[0]
            self._read(fact._replace(value=first), values.health if field == "max_health" else values.modifier)
            self.entry.report(ProblemKind.PARTLY_READ, fact.label, value, first, field)
            self.entry.kept.append(text)
        elif field == "max_health":
            self._health(fact._replace(value=re.sub("из|of", "/", value)))
        elif field == "max_stamina":
            self._read(fact._replace(value=value.rpartition("/")[2].strip()), field_readers()[field])
        else:
            self._usual_xp = self._usual_xp or (xp_for(value) if names_a_rating(fact.label) else "")
            self._read(fact, _READERS.get(field) or field_readers()[field])
            if field == "level" and describes_a_hero(fact.label):
                self.entry.kept.append(fact.label)

    def _health(self, fact: Fact) -> None:
        """ "13/16" is what is left, and the full health."""
        track = re.fullmatch(r"(\d{1,9}) ?/ ?(\d{1,9})", fact.value)
        if track and int(track[1]) < int(track[2]):
            self.entry.report(ProblemKind.AT_FULL_HEALTH, fact.label, fact.value, track[2], fact.field)
            self.standing, fact = self.standing._replace(health=int(track[1])), fact._replace(value=track[2])
        self._read(fact, values.health)

    def _read(self, fact: Fact, reader: Callable[[str], Read[Any]]) -> None:
        if fact.field == "trained":
            self.said["trained"] = not _NO.match(fact.value)
        elif fact.value:
            default = getattr(_DEFAULT, fact.field)
            default = (default, "") if fact.field == "max_health" else default
            self.said[fact.field] = self.entry.read(fact.label, fact.value, reader, default, fact.field)

    def _pool(self, fact: Fact, text: str) -> None:
        """ "7d +1d banner" """
        pool, *bonuses = re.split(rf"({SIGN}\d+)[кКdD]\b", fact.value)
        self._read(fact._replace(value=pool.strip("? ")), values.pool_size)
        for dice, name in zip(bonuses[::2], bonuses[1::2], strict=True):
            try:
                number = values.whole(dice, -values.MAX_POOL, values.MAX_POOL).value
                self.lists["bonuses"].append(PoolBonus(values.unbracketed(name.strip()), number))
            except Unreadable:
                self.unread(text)

    def _list(self, fact: Fact, text: str) -> None:
        if not self.printed and (values.is_blank(fact.value) or fact.value.lower() in ("ничего", "пусто", "nothing")):
            return
        value = fact.value
        if fact.field == "inventory" and not self.printed:
            value = re.sub(r",? (?:и|and) (?![^()]*\))", "; " if ";" in value else ", ", value)
        try:
            read = (_READERS.get(fact.field) or field_readers()[fact.field])(value).value
        except Unreadable:
            self.unread(text)
            return
        if fact.field in ("resists", "ignores", "suffers", "immune") and not self.printed:
            known, unknown = told_apart(fact.field, read)
            for field, word in known:
                self.lists[field].append(word)
            for words in unknown:
                self.unread(words, note=text)
        else:
            self.lists[fact.field] += read

    def unread(self, text: str, note: str = "") -> None:
        self.entry.report(ProblemKind.KEPT_AS_NOTES, "", text, field="notes")
        self.entry.kept.append(note or text)

    def is_overfull(self) -> bool:
        """Then the sheet will be refused, and reading on would only take long."""
        return len(self.lists["abilities"]) > MAX_ABILITIES or len(self.lists["resources"]) > MOST_ENTRIES

    def context(self) -> Context:
        return Context({one.name: one.name for one in self.lists["resources"]}, self.summoned)

    def _read_words(self) -> None:
        """Resources first, since an ability above them may spend them, and routines last."""
        rest = []
        for words, alone in self._words:
            clauses = _CLAUSE.findall(words) if len(words) <= LONGEST else []
            if clauses and all(found := [known_resource(trimmed(one)) for one in clauses]):
                self.lists["resources"] += found
            else:
                rest.append((words, alone))
        unread = [text for words, alone in rest if not self.is_overfull() for text in self._stretch(words, alone)]
        known = {_stems(one.name): one.name for one in self.lists["abilities"] if one.name}
        for text in unread:
            if routine := _routine(text, known):
                self.lists["abilities"].append(routine)
            else:
                self.unread(text)

    def _stretch(self, text: str, alone: bool) -> list[str]:
        """Returns what was not understood."""
        if len(text) > LONGEST:
            return [text]
        first = ability_at(text, 0, self.context())
        if not (first and not trimmed(text[first.end :])) and sounds_like_actions(text) and self._as_prose(text):
            return []
        unread: list[str] = []
        blows: list[Said] = []
        at, lost = 0, False
        while at < len(text):
            said = ability_at(text, at, self.context()) if at else first
            clause = _CLAUSE.match(text, at)
            end = clause.end() if clause else len(text)
            if said and (said.is_sure or not (lost or re.match(r" \w", text[said.end :]))):
                blows.append(said)
                end, lost = next_after(text, said.end), False
            elif self._clause(trimmed(text[at:end])):
                lost = False
            else:
                unread[len(unread) - lost :] = ["".join(unread[len(unread) - lost :]) + text[at:end]]
                lost = True
            at = end
        if alone and first and len(blows) == len(unread) == 1 and blows[0] is first:
            blows[0] = first._replace(ability=replace(first.ability, text=trimmed(unread[0]), unread=True))
            read = blows[0].ability
            self.entry.report(ProblemKind.ABILITY_PARTLY_READ, read.name, text, read, "abilities", omitted=read.text)
            unread = []
        self._add_abilities(blows, text)
        return [text] if unread == [text] else list(filter(None, map(trimmed, unread)))

    def _as_prose(self, text: str) -> bool:
        """An action as other games word it."""
        abilities, doubt = abilities_in(text)
        if doubt is ProblemKind.KEPT_AS_NOTES or not all(one.name for one in abilities):
            return False
        for one in abilities:
            if one.unread:
                self.entry.report(ProblemKind.ABILITY_PARTLY_READ, one.name, one.text, one, "abilities")
        self.lists["abilities"] += abilities
        return True

    def _add_abilities(self, found: Sequence[Said], text: str) -> None:
        for said in found:
            if said.lacks_bonus:
                self.entry.report(ProblemKind.NO_BONUS, said.ability.name, text, said.ability, "abilities")
            self.lists["abilities"].append(said.ability)
        if counted := next((one for one in found if one.times > 1), None):
            alike = [one for one in found if one.ability.ranged == counted.ability.ranged]  # Daggers, and no bow.
            together = [counted] if re.search(r" (?:or|или) ", text) else alike
            names = [one.ability.name for one in together for _ in range(one.times)]
            name = "Мультиатака" if is_russian(text) else "Multiattack"
            self.lists["abilities"].append(Ability(name, 0, "", routine=tuple(names[:MAX_PARTS])))

    def _clause(self, text: str) -> bool:
        """A skill, a resource, a tag, money or a hero's class, which need no label."""
        if (skill := _SKILL.fullmatch(text)) and (
            self.printed or SAVES.named(lowered(skill[1])) or SKILLS.fullmatch(lowered(skill[1]))
        ):
            self.lists["skills"].append(Skill(skill[1], values.modifier(skill[2]).value))
        elif resource := known_resource(text):
            self.lists["resources"].append(resource)
        elif KINDS.fullmatch(lowered(text)):
            self.lists["tags"].append(lowered(text))
        elif money := _money(text):
            self.lists["inventory"].append(money)
        elif describes_a_hero(text):
            self.entry.kept.append(text)
        else:
            return False
        return True

    def stated(self) -> dict[str, Any]:
        """By the sheet's fields, and only those that were said."""
        self._read_words()
        earned = 0 if self._usual_xp or self.printed else self.said.get("xp_value", 0)  # By a rating, it is a worth.
        self.standing = self.standing._replace(xp=earned, trained=self.said.get("trained", True))
        if self._usual_xp:
            self.said.setdefault("xp_value", int(self._usual_xp))
        said = dict(self.said)
        if "max_health" in said:
            said["max_health"], dice = said["max_health"]
            said["health_dice"] = said.get("health_dice") or dice
        elif said.get("health_dice"):
            said["max_health"] = mean_health(values.dice(said["health_dice"]))
        if "parry" in said or (said.get("kind") == "hero" and not self.printed):
            said.setdefault("trained", True)
        return said | {field: tuple(found) for field, found in self.lists.items() if found}

    def sheet(self, name: str) -> Sheet:
        said, report = self.stated(), self.entry.report
        if not self.printed:
            for field in ("max_health", "defence"):
                if field not in said:
                    report(ProblemKind.EMPTY, "", "", getattr(_DEFAULT, field), field)
            if "level" not in said:
                report(ProblemKind.DEFAULT_LEVEL, "", "", _DEFAULT.level, "level")
            if "abilities" not in said and said.get("kind") != "hero":
                report(ProblemKind.NO_ABILITIES, field="abilities")
        return replace(_DEFAULT, **{"abilities": (), **said}, name=name, notes="\n".join(self.entry.kept))


_READERS: dict[str, Callable[[str], Read[Any]]] = {
    "level": values.level,
    "resources": resources_in,
    "xp_value": values.experience,
    "health_dice": lambda text: Read(values.dice(text).text),
}


def _routine(text: str, known: Mapping[tuple[str, ...], str]) -> Ability | None:
    """ "Flurry: bite, claw ×2". `known` are the names of abilities, by their stems."""
    if not known or len(text) > LONGEST:
        return None
    name, _, listed = trimmed(text).partition(": ")
    try:
        parts = lists.inventory(re.sub(r" (?:и|and|\+) ", ", ", listed)).value
    except Unreadable:
        return None
    if not 1 < sum(one.count for one in parts) <= MAX_PARTS or any(_stems(one.name) not in known for one in parts):
        return None
    return Ability(name, 0, "", routine=tuple(known[_stems(one.name)] for one in parts for _ in range(one.count)))


def _stems(name: str) -> tuple[str, ...]:
    return tuple(map(stem, lowered(name).split()))


def _money(text: str) -> Item | None:
    try:
        (item,) = lists.inventory(text).value if lists.has_count(text) else (None,)
    except (Unreadable, ValueError):
        return None
    return item if item and (COINS.named(lowered(item.name)) or _MONEY.fullmatch(lowered(item.name))) else None
