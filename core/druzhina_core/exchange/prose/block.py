"""A stat block as texts, whatever format it came in, and the sheet that it describes."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from druzhina_core.exchange import values
from druzhina_core.exchange.prose.actions import abilities_in
from druzhina_core.exchange.prose.entry import Entry
from druzhina_core.model.sheet import Sheet

Section: TypeAlias = Literal["trait", "action", "bonus", "reaction", "legendary"]


class Paragraph(Struct, frozen=True):
    name: str  # It may end in its usage: "Breath (Recharge 5–6)".
    text: str  # Markdown, HTML and wiki links are ignored.
    section: Section = "action"
    usage: str = ""  # "Recharge 5-6", "3/Day", "Recharges after a Short or Long Rest", or the same in Russian.


class Block(Struct, frozen=True, kw_only=True):
    """Each value is text as a stat block would print it, and empty where the source has none."""

    name: str
    hero: bool = False
    type: str = ""  # "Large beast, unaligned". It gives a tag.
    tags: tuple[str, ...] = ()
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
    """Whatever is guessed, dropped or left as text is reported to `entry`, and `entry.kept` goes to the notes."""
    health, dice = entry.read("HP", block.health or block.health_dice, values.health, (10, ""), "health")
    return Sheet(
        block.name,
        health,
        health_dice=dice,
        defence=entry.read("AC", block.defence, values.modifier, 10, "defence"),
        level=entry.read("CR", block.level, values.level, 1, "level"),
        xp_value=entry.read("XP", block.xp, values.experience, 0, "xp_value"),
        abilities=tuple(one for part in block.paragraphs for one in abilities_in(part.text, part.name).value),
        notes="\n".join(filter(None, (block.description, *entry.kept, *block.other))),
    )
