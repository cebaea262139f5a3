"""The table of a sheet's fields. The editor, the readers and writer of tables, the stat block and the limits follow it.

A field's default and a number's range are on `Sheet` itself.
"""

from typing import Literal, NamedTuple, TypeAlias, get_args

# A "signed" number is shown with its sign, an "optional" one may be blank, and a "pool" counts dice.
_Number: TypeAlias = Literal["whole", "signed", "optional", "pool"]
_List: TypeAlias = Literal["words", "records", "items"]
FieldKind: TypeAlias = Literal[_Number, _List, "level", "line", "text", "dice", "choice", "tick"]


class SheetField(NamedTuple):
    label: str  # The window translates it.
    kind: FieldKind
    seen_by: Literal["gm", "players"]  # The players see only the sheets of their own side.
    # What people call its column. The first name in each language is the one that an export writes.
    en: str
    ru: str
    rule: Literal["series_and_reactions", "rewards", "mass_battle"] | None = None  # The house rule that it goes with.
    in_blocks: bool = False  # A stat block that is silent on it means the default, so a newer one replaces it.


# In the order of an export's columns, and of a stat block's numbers.
SHEET_FIELDS = {
    "name": SheetField("Name", "line", "gm", in_blocks=True,
        en="Name, monster, monster name, creature, creature name, character, character name, NPC, enemy, title, hero",
        ru="Имя, название, наименование, существо, монстр, чудовище, противник, враг, персонаж, имя существа, "
           "название существа, имя монстра, название монстра, имя персонажа, герой"),
    "kind": SheetField("Kind", "choice", "players", in_blocks=True,
        en="Kind, type, creature type", ru="Тип, вид, тип существа"),
    "level": SheetField("Level", "level", "players", in_blocks=True,
        en="Level, lvl, lv, CR, challenge, challenge rating",
        ru="Уровень, ур, опасность, ПО, показатель опасности, уровень опасности, класс опасности"),
    "xp_value": SheetField("XP value", "whole", "gm", rule="rewards", in_blocks=True,
        en="XP, XP value, exp, experience, experience points, challenge XP, CR XP, XP reward",
        ru="ОПТ, даёт ОПТ, опыт, очки опыта, ОО, экспа, опыта даёт"),
    "max_health": SheetField("Max health", "whole", "players", in_blocks=True,
        en="Health, HP, hit points, hits, life, average HP, avg HP, max HP, HP max, max health, maximum",
        ru="Здоровье, ОЗ, хиты, ХП, хитпоинты, жизнь, жизни, очки здоровья, пункты здоровья, ПЗ, макс ОЗ, макс ХП, макс хиты, "
           "макс здоровье, макс здор, здор, зд, максимум"),
    "health_dice": SheetField("Health dice", "dice", "gm", in_blocks=True,
        en="Health dice, hit dice, HD, HP dice, HP formula, hit die, HP roll, hit points roll, hit point dice, "
           "hit points dice",
        ru="Кубики здоровья, кости здоровья, кости хитов"),
    "defence": SheetField("Defence", "whole", "players", in_blocks=True,
        en="Defence, defense, def, AC, armour class, armor class",
        ru="Защита, защ, КД, КБ, КЗ, класс доспеха, класс доспехов, класс брони, класс защиты"),
    "initiative": SheetField("Initiative", "signed", "players", in_blocks=True,
        en="Initiative, init, ini, initiative bonus, initiative modifier, init bonus, init mod, initiative mod, "
           "init modifier",
        ru="Инициатива, иниц, инит, ини, бонус инициативы, модификатор инициативы"),
    "abilities": SheetField("Abilities", "records", "gm", in_blocks=True,
        en="Abilities", ru="Способности"),
    "resources": SheetField("Resources", "records", "players",
        en="Resources", ru="Ресурсы"),
    "skills": SheetField("Skills", "records", "players", in_blocks=True,
        en="Skills, saves, saving throws", ru="Навыки, спасброски"),
    "resists": SheetField("Resists", "words", "players", in_blocks=True,
        en="Resists, resistances, damage resistances, resistance, resistant",
        ru="Устойчивость, сопротивление, сопротивление урону, устойчив, устойчивость к урону"),
    "ignores": SheetField("Ignores", "words", "players", in_blocks=True,
        en="Ignores, damage immunities, immunities, immunity, immune",
        ru="Невосприимчивость к урону, иммунитет к урону, невосприимчив к урону, иммунитет, невосприимчивость, "
           "невосприимчив, игнорирует, не берёт"),
    "suffers": SheetField("Vulnerable to", "words", "players", in_blocks=True,
        en="Vulnerable to, vulnerabilities, damage vulnerabilities, vulnerable, weak to",
        ru="Уязвимость, уязвимости, уязвимость к урону, уязвим"),
    "immune": SheetField("Immune to", "words", "players", in_blocks=True,
        en="Immune to, condition immunities, immune to conditions",
        ru="Невосприимчивость к состояниям, иммунитет к состояниям, невосприимчив к состояниям, не действуют"),
    "parry": SheetField("Parry", "signed", "players", rule="series_and_reactions",
        en="Parry, parry bonus", ru="Парирование, парир, пар, парирует, бонус парирования"),
    "trained": SheetField("Trained", "tick", "players", rule="series_and_reactions",
        en="Trained, training", ru="Обучен, обучена, обученный, обученность, подготовка, выучка"),
    "max_stamina": SheetField("Max. SP", "optional", "players", rule="series_and_reactions",
        en="Stamina, SP, max SP, max stamina, stamina points, stam, sta", ru="ОВ, макс ОВ, выносливость, очки выносливости"),
    "skill": SheetField("Skill dice", "pool", "players", rule="mass_battle",
        en="Skill dice, skill, pool", ru="Кубики навыка, навык, кости навыка, пул"),
    "bonuses": SheetField("Pool bonuses", "records", "players", rule="mass_battle",
        en="Pool bonuses, bonuses", ru="Бонусы к пулу, бонусы, бонусы пула"),
    "armour": SheetField("Armour", "pool", "players", rule="mass_battle",
        en="Armour, armor", ru="Броня, доспех, доспехи"),
    "inventory": SheetField("Inventory", "items", "players", in_blocks=True,
        en="Inventory, loot, items, equipment, gear, carries, carrying, drops",
        ru="Инвентарь, добыча, вещи, предметы, снаряжение, лут, несёт, несут, носит, при себе, с собой, в карманах, "
           "в сумке, в мешке, в рюкзаке"),
    "tags": SheetField("Tags", "words", "gm", in_blocks=True,
        en="Tags, tag, category, keywords", ru="Метки, метка, теги, тэги, тег, категория"),
    "notes": SheetField("Notes", "text", "gm",
        en="Notes, note, description, desc, info, comment, comments, remarks, special, traits",
        ru="Заметки, заметка, описание, примечание, примечания, комментарий, комментарии, особенности"),
}  # fmt: skip
# Notes and tables name it as they do the fields, but it belongs to a member or a combatant, and not to the sheet.
MASTER = SheetField("Master", "line", "players",
    en="Master, owner, minion of, serves", ru="Хозяин, хозяйка, владелец, господин")  # fmt: skip
# These are picked and never typed, so they have no column and no line in a stat block.
TOKEN_FIELDS = ("icon", "portrait")


def of_kind(*kinds: FieldKind) -> tuple[str, ...]:
    return tuple(key for key, field in SHEET_FIELDS.items() if field.kind in kinds)


NUMBER_FIELDS = of_kind(*get_args(_Number))
LIST_FIELDS = of_kind(*get_args(_List))


def seen_by(whom: Literal["gm", "players"]) -> tuple[str, ...]:
    return tuple(key for key, field in SHEET_FIELDS.items() if field.seen_by == whom)
