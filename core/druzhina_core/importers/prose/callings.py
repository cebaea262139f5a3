"""What a GM writes beside a hero's name: a people and a class, and who plays them. No sheet has a field for these."""

import re

_PEOPLE = (
    r"(?:half-?)?(?:elf|orc)|human|dwarf|halfling|gnome|tiefling|dragonborn"
    r"|(?:полу)?(?:эльф(?:ийка)?|орк)|человек|дв[ао]рф|гном|полурослик|хоббит|тифлинг|драконорожд[её]нн(?:ый|ая)"
)
_CLASS = (
    r"artificer|barbarian|bard|cleric|druid|fighter|mage|monk|paladin|priest(?:ess)?|ranger|rogue|sorcere(?:r|ss)|thief"
    r"|warlock|warrior|witch|wizard|бард|варвар|ведьма|воин|воительница|волхв|волшебни(?:к|ца)|вор(?:овка)?|друид(?:ка)?"
    r"|жрец|жрица|изобретатель|клирик|колдун(?:ья)?|маг|монах(?:иня)?|паладин|плут(?:овка)?|рейнджер|следопыт|чародей(?:ка)?"
)
CALLING = rf"(?:(?:{_PEOPLE})[ -])?(?:{_CLASS})"
_PLAYER = r"(?:играет|игрок:?|played by|player:?) [^\W\d]+(?: [^\W\d]+)?"
_PART = rf"(?:{CALLING}|{_PEOPLE}|{_PLAYER})(?: \([^()\d]+\))?"
_DESCRIPTION = re.compile(rf"{_PART}(?:, {_PART})*", re.IGNORECASE)
_PARTY = re.compile(
    r"[#*\s]*(?:(?:наша?|наши|мо[йяи]|the|our|my) )?(?:отряд|партия|герои|игроки|party|heroes|players|pcs)"
    r"(?: \([^()]*\))?[:*\s]*",
    re.IGNORECASE,
)


def describes_a_hero(words: str) -> bool:
    return bool(_DESCRIPTION.fullmatch(words))


def heads_the_party(line: str) -> bool:
    """As «Отряд гоблинов» does not."""
    return bool(_PARTY.fullmatch(line[:200]))
