"""The bestiary as a CSV file that Excel opens rightly and that imports back unchanged."""

import csv
from collections.abc import Iterable
from io import StringIO
from itertools import takewhile
from typing import NamedTuple

from druzhina_core.importers.prose import lists
from druzhina_core.importers.tables import ability_cells, resource_cells
from druzhina_core.importers.tables.delimited import SEPARATORS
from druzhina_core.importers.tables.headers import FIELDS, ONLY_READ, export_title
from druzhina_core.importers.tables.names import bare_name
from druzhina_core.importers.text import NOTHING, escape, guard, label, one_line
from druzhina_core.importers.values import DICE, is_arithmetic, unbracketed
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.model.sheet_fields import of_kind

_COLUMNS = tuple(field for field in FIELDS if field not in ("skip", *ONLY_READ))
_RUSSIAN = {"hero": "герой", "zombie": "зомби", "other": "прочие", "yes": "да", "no": "нет"}


class Region(NamedTuple):
    """How the computer's spreadsheet reads a CSV file, whatever language the app speaks."""

    separator: str = ","
    decimal: str = "."


POINTS = Region()


def region_of(separator: str, decimal: str) -> Region:
    """From the system's own signs. Without a list separator that an import knows, it follows from the decimal one."""
    decimal = "," if decimal == "," else "."
    usable = len(separator) == 1 and separator in SEPARATORS and separator != decimal
    return Region(separator if usable else ";" if decimal == "," else ",", decimal)


def bestiary_csv(sheets: Iterable[Sheet], russian: bool, region: Region = POINTS) -> bytes:
    out = StringIO()
    # A "sep=" line would make Excel ignore the BOM and garble Cyrillic.
    writer = csv.writer(out, delimiter=region.separator)
    writer.writerow(export_title(field, russian) for field in _COLUMNS)
    for sheet in sheets:
        cells = _cells(sheet, russian, region.decimal)
        writer.writerow(cells[field] for field in _COLUMNS)
    return out.getvalue().encode("utf-8-sig")


def _cells(sheet: Sheet, russian: bool, decimal: str) -> dict[str, object]:
    words = _RUSSIAN if russian else {word: word for word in _RUSSIAN}
    plain = list(takewhile(_is_plain, sheet.abilities))  # The rest follow them, so that the order is kept.
    first = plain[0] if plain else None
    texts = {
        "name": _name(sheet.name),
        "health_dice": _health_dice(sheet.health_dice),
        "attack_name": label(first.name) if first and first.name else "",
        "attacks": "; ".join(map(_attack, plain[1:])),
        "abilities": ability_cells.write(sheet.abilities[len(plain) :], russian),
        "resources": resource_cells.write(sheet.resources, russian),
        "skills": "; ".join(f"{label(skill.name, ',;:')} {skill.modifier:+}" for skill in sheet.skills),
        **{field: ", ".join(label(word, ",;") for word in getattr(sheet, field)) for field in of_kind("words")},
        "bonuses": "; ".join(f"{label(bonus.name, ',;:')} {bonus.dice:+}" for bonus in sheet.bonuses),
        "inventory": _inventory(sheet.inventory),
        "notes": escape(sheet.notes),
    }
    return {
        **{field: getattr(sheet, field, None) for field in _COLUMNS},
        **{field: guard(text) for field, text in texts.items()},
        "kind": words[sheet.kind],
        # As a decimal, since Excel takes 1/4 for a date, and Russian Excel takes 1.5 for one too.
        "level": repr(float(sheet.level)).removesuffix(".0").replace(".", decimal),
        "health": sheet.max_health,
        "attack_bonus": first.bonus if first else "",
        "attack_damage": _damage(first.damage) if first else "—",
        **{field: words["yes" if getattr(sheet, field) else "no"] for field in of_kind("tick")},
    }


def _name(name: str) -> str:
    """The reader strips a list's bullet and Markdown's marks."""
    spelled = escape(name)
    return spelled if bare_name(spelled) == one_line(spelled) else NOTHING + escape(name, "*_`=[<&")


def _is_plain(ability: Ability) -> bool:
    return bool(ability.damage) and ability == Ability(ability.name, ability.bonus, ability.damage)


def _health_dice(text: str) -> str:
    return NOTHING + text if text and (not DICE.search(text) or unbracketed(text) != text) else text


def _damage(text: str) -> str:
    if not is_arithmetic(text):
        return NOTHING + text
    return text if text.isdigit() else guard(text)


def _attack(attack: Ability) -> str:
    name = label(attack.name, ",;") if attack.name else ""
    return f"{name} {attack.bonus:+}, {attack.damage}".lstrip()


def _inventory(items: tuple[Item, ...]) -> str:
    parts = []
    for item in items:
        name = label(item.name, ";")
        bare = item.count == 1 and not lists.has_count(name)
        parts.append(name if bare else f"{name} ×{item.count}")
    # Without a semicolon, commas would separate.
    return "; ".join(parts) + (";" if len(parts) == 1 and "," in parts[0] else "")
