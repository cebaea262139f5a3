"""A stat block as texts, whatever format it came in, and the sheet that it describes."""

import re

from msgspec import Struct, field

from druzhina_core.importers import values
from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.prose import traits
from druzhina_core.importers.prose.actions import Actions, read_paragraphs
from druzhina_core.importers.prose.conditions import unclear_turn
from druzhina_core.importers.prose.effects import LONGEST_READ, is_only_text, unread_clause
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.markup import plain_text
from druzhina_core.importers.prose.paragraphs import Paragraph
from druzhina_core.importers.prose.ratings import names_a_rating, xp_for
from druzhina_core.importers.prose.spells import spells_in
from druzhina_core.importers.prose.words import KINDS, SCORES, is_russian, lowered
from druzhina_core.importers.values import DEFAULT_HEALTH, DICE, Read, Unreadable
from druzhina_core.model.sheet import Sheet, mean_health

_DEFAULT = Sheet("", DEFAULT_HEALTH)
_XP = r"(?:xp|px|ep|опыт[а]?|опт|оп|оо|по)\b\.?"
_NUMBER = r"\d{1,9}(?:[ .,]\d{3}){0,3}"
_STATED_XP = re.compile(rf"(?<![\w/.,])({_NUMBER}) ?{_XP}|\b{_XP}:? ?({_NUMBER})", re.IGNORECASE)
_BASE = re.compile(r"(\d{1,4}) ?\+ ?(?:\d+ )?[^\W\d]{2}")  # Of a summoned creature: "11 + the spell's level".
_LONGEST_VALUE = 500
# For reports and notes, where the source has no name of its own.
_LABELS = {
    "defence": ("AC", "КД"),
    "health": ("HP", "Хиты"),
    "health_dice": ("Hit Dice", "Кости хитов"),
    "level": ("CR", "Опасность"),
    "xp": ("XP", "Опыт"),
    "initiative": ("Initiative", "Инициатива"),
    "scores": ("Scores", "Характеристики"),
    "saves": ("Saving Throws", "Спасброски"),
    "skills": ("Skills", "Навыки"),
    "resistances": ("Resistances", "Сопротивление"),
    "immunities": ("Immunities", "Иммунитет"),
    "vulnerabilities": ("Vulnerabilities", "Уязвимость"),
    "condition_immunities": ("Condition Immunities", "Иммунитет к состояниям"),
}


class Block(Struct, frozen=True, kw_only=True):
    """Each value is text as a stat block would print it, and empty where the source has none."""

    name: str
    hero: bool = False
    russian: bool | None = None  # The language of the words that the reader adds. By default, the block's own.
    type: str = ""  # "Large beast, unaligned". It gives a tag.
    defence: str = ""  # "15 (natural armor)"
    health: str = ""  # "22", "22 (4d8 + 4)" or "4d8+4"
    health_dice: str = ""
    level: str = ""  # "1/2" or "1/2 (100 XP)"
    xp: str = ""
    initiative: str = ""  # The whole modifier. Without it, Dexterity's is used.
    scores: tuple[str, ...] = ()  # Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma.
    saves: str = ""  # "Dex +5, Con +3"
    skills: str = ""  # "Perception +4, Stealth +6"
    resistances: str = ""  # "cold, fire"
    immunities: str = ""  # Types of damage; conditions among them are told apart.
    vulnerabilities: str = ""
    condition_immunities: str = ""
    paragraphs: tuple[Paragraph, ...] = ()
    description: str = ""  # Opens the notes.
    other: tuple[str, ...] = ()  # Lines for the notes: "Speed: 30 ft."
    labels: dict[str, str] = field(default_factory=dict)  # The source's own names of these fields, for reports.


def sheet_from(block: Block, entry: Entry) -> Sheet:
    """Whatever is guessed, dropped or left as text is reported to `entry`, and `entry.kept` goes to the notes.

    Conditions come out as bare names: pass the sheet through known.with_known_conditions.
    """
    return _Reader(block, entry).sheet()


def states_xp(block: Block) -> bool:
    """Even if it is 0."""
    stated = _STATED_XP.search(plain_text(block.level)[:_LONGEST_VALUE])
    return not values.is_blank(block.xp) or bool(stated or _usual_xp(block))


def _usual_xp(block: Block) -> str:
    is_rated = not block.hero and names_a_rating(block.labels.get("level", ""))
    return xp_for(plain_text(block.level)[:_LONGEST_VALUE]) if is_rated else ""


class _Reader:
    def __init__(self, block: Block, entry: Entry) -> None:
        self.block, self.entry = block, entry
        prose = " ".join(one.text[:200] for one in block.paragraphs[:10])
        self.russian = is_russian(f"{block.name} {block.type} {block.immunities} {block.skills} {prose}")
        if block.russian is not None:
            self.russian = block.russian

    def label(self, field: str) -> str:
        return self.block.labels.get(field) or self.entry.our_label(_LABELS[field][self.russian])

    def text(self, field: str) -> str:
        return plain_text(getattr(self.block, field))

    def sheet(self) -> Sheet:
        block, entry = self.block, self.entry
        health, health_dice = self.health()
        defence = entry.read(self.label("defence"), self.text("defence"), self.defence, _DEFAULT.defence, "defence")
        level, xp = self.level_and_xp()
        modifiers = self.modifiers()
        initiative = entry.read(
            self.label("initiative"), self.text("initiative"), _initiative, modifiers[1], "initiative"
        )
        lists = traits.Lists(entry, self.label, self.text, self.russian)
        skills, defences = lists.skills(modifiers), lists.defences()
        actions, prose = self.actions(modifiers)
        kind = KINDS.search(lowered(self.text("type")))
        notes = (block.description, self.text("type"), *entry.kept, *block.other, *prose)
        return Sheet(
            block.name,
            health,
            health_dice=health_dice,
            kind="hero" if block.hero else "other",
            trained=block.hero or actions.reacts,
            level=level,
            xp_value=xp,
            defence=defence,
            initiative=initiative,
            abilities=tuple(actions.abilities),
            resources=tuple({one.name: one for one in actions.resources}.values()),
            tags=(kind[0],) if kind else (),
            skills=skills,
            notes="\n".join(dict.fromkeys(filter(None, notes))),
            **defences,
        )

    def health(self) -> tuple[int, str]:
        stated, rolled = self.text("health").rstrip(",;."), self.text("health_dice").rstrip(",;.")
        default, dice = DEFAULT_HEALTH, ""
        try:
            if fraction := values.fraction_of_a_die(rolled):
                return self.entry.read(self.label("health"), stated or str(fraction), _health, (fraction, ""), "health")
            expression = values.dice(values.unbracketed(rolled))
            if not expression.sides:
                raise Unreadable
            default, dice = mean_health(expression), expression.text
        except Unreadable:
            if DICE.search(rolled[:_LONGEST_VALUE]):
                self.entry.report(ProblemKind.KEPT_AS_NOTES, self.label("health_dice"), rolled, field="health_dice")
            if rolled:
                self.entry.kept.append(f"{self.label('health_dice')}: {rolled}")
        if dice and not stated:
            return default, dice
        number, own_dice = self.entry.read(self.label("health"), stated, _health, (default, ""), "health")
        return number, dice or own_dice

    def defence(self, text: str) -> Read[int]:
        """The armour's name and a touch value are remarks. In "7 [12]" the second is the one that attacks must reach."""
        found = re.fullmatch(r"([-−–]?\d{1,4})(?: ?\[(\d\d?)\])?((?: ?[(,;.](?!\d)| [^\W\d]).*)?", text)
        if base := _BASE.match(text):
            return Read(int(base[1]), ProblemKind.PARTLY_READ)
        if not found:
            return values.modifier(text)
        if (found[3] or "").strip(",;. "):
            self.entry.kept.append(f"{self.label('defence')}: {text}")
        return values.modifier(found[2] or found[1])

    def level_and_xp(self) -> tuple[float, int]:
        entry, text = self.entry, self.text("level").rstrip(",;.")
        stated = _STATED_XP.search(text[:_LONGEST_VALUE])
        bare = re.split(r" ?[(;]", text)[0] if stated or re.search(r"\((?:PB|БМ|БВ)", text) else text
        if values.is_blank(bare) and not self.block.hero:
            entry.report(ProblemKind.DEFAULT_LEVEL, self.label("level"), "", _DEFAULT.level, "level")
        level = entry.read(self.label("level"), bare, values.level, _DEFAULT.level, "level")
        xp = self.text("xp").rstrip(",;.") or (stated[1] or stated[2] if stated else _usual_xp(self.block))
        return level, entry.read(self.label("xp" if self.block.xp else "level"), xp, values.experience, 0, "xp_value")

    def modifiers(self) -> list[int]:
        """Of the six scores."""
        scores = [*map(plain_text, self.block.scores), *[""] * 6][:6]
        names = [word.said(self.russian) for word in SCORES.words]
        if any(scores):
            self.entry.kept.append(", ".join(f"{name} {one}" for name, one in zip(names, scores, strict=True) if one))
        return [
            (self.entry.read(self.entry.our_label(name), one, _score, 10, "skills") - 10) // 2
            for name, one in zip(names, scores, strict=True)
        ]

    def actions(self, modifiers: list[int]) -> tuple[Actions, list[str]]:
        """With the lines for the notes."""
        spells, paragraphs = spells_in(self.block.paragraphs, modifiers, self.russian)
        actions = read_paragraphs(paragraphs, self.russian, spells)
        abilities, notes, dropped, *_ = actions
        if spells.as_text:
            self.entry.report(
                ProblemKind.SPELLS_AS_TEXT, spells.lists[0].name, ", ".join(spells.as_text), field="abilities"
            )
        for one in abilities:
            if one.condition and (length := unclear_turn(lowered(one.text[:LONGEST_READ]))):
                self.entry.report(ProblemKind.WHOSE_TURN, one.name, length, field="abilities")
                if length in lowered(unread_clause(one.text)):
                    continue
            if one.unread and is_only_text(one):
                self.entry.report(ProblemKind.ABILITY_UNREAD, one.name, one.text, field="abilities")
            elif one.unread:
                used, omitted = ", ".join(one.routine) or one, "" if one.routine else unread_clause(one.text)
                self.entry.report(
                    ProblemKind.ABILITY_PARTLY_READ, one.name, one.text, used, "abilities", omitted=omitted
                )
        attacks = {one.name for one in abilities}
        for part in notes:
            rolls = part.section == "trait" and part.name not in attacks and DICE.search(part.text[:2000])
            if rolls or (dropped and part is dropped[0]):
                self.entry.report(ProblemKind.KEPT_AS_NOTES, part.name, part.text, field="notes")
        if not abilities and not self.block.hero:
            self.entry.report(ProblemKind.NO_ABILITIES, field="abilities")
        return actions, [". ".join(filter(None, (one.name, one.usage, one.text))) for one in notes]


def _health(text: str) -> Read[tuple[int, str]]:
    """Also "22 (4d8 + 4); regeneration 5"."""
    if base := _BASE.match(text):
        return Read((max(1, int(base[1])), ""), ProblemKind.PARTLY_READ)
    first, *rest = re.split(r"(?<=\))[;,]? (?=\w)|; (?![^()]*\))", text, maxsplit=1)
    value, doubt = values.health(first)
    return Read(value, ProblemKind.PARTLY_READ if rest else doubt)


def _score(text: str) -> Read[int]:
    return values.whole(text.partition("(")[0], 0, 1000)


def _initiative(text: str) -> Read[int]:
    """The score in "+2 (12)" only repeats the modifier."""
    return values.modifier(re.sub(r" ?\([^()]{0,40}\)$", "", text.rstrip(",;.")))
