"""The words of stat blocks in their many forms, and the one form that a sheet gives each: the starter library's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_PLAIN = str.maketrans("ё−–—‐‑’×", "е-----'x")
_CYRILLIC, _LATIN = re.compile("[а-яА-Я]"), re.compile("[a-zA-Z]")
_ENDING = re.compile(r"(?<=\w\w)(?:ами|ями|ыми|ими|ого|его|ием|[аяоеыиую][яйемхюв]|ью|[аяоеыиуюьй]|(?<!s)s)$")


class Word(NamedTuple):
    english: str
    russian: str
    forms: str  # A pattern over lowered text.

    def said(self, russian: bool) -> str:
        return self.russian if russian else self.english


class Vocabulary:
    def __init__(self, *words: Word) -> None:
        self.words: Sequence[Word] = words
        self.pattern = "(?:" + "|".join(word.forms for word in words) + ")"
        self._finder = re.compile(r"\b(?:" + "|".join(f"({word.forms})" for word in words) + r")\b")

    def all_in(self, text: str) -> list[Word]:
        return list(dict.fromkeys(self.words[(found.lastindex or 1) - 1] for found in self._finder.finditer(text)))

    def first_in(self, text: str) -> Word | None:
        return next(iter(self.all_in(text)), None)

    def without(self, text: str) -> str:
        return self._finder.sub(" ", text)


DAMAGE_TYPES = Vocabulary(
    Word("piercing", "колющий", r"piercing|колющ\w+|колот\w+"),
    Word("slashing", "рубящий", r"slashing|рубящ\w+|режущ\w+"),
    Word("bludgeoning", "дробящий", r"bludgeoning|дробящ\w+"),
    Word("fire", "огонь", r"fire|огонь|огн(?:ем|я|ю)|огненн\w+"),
    Word("cold", "холод", r"cold|холод(?:ом|а|у|н\w+)?"),
    Word("poison", "яд", r"poison|яд(?:ом|а|у|ы|ам|овит\w+)?"),
    Word("acid", "кислота", r"acid|кислот\w+"),
    Word("lightning", "электричество", r"lightning|electric(?:ity|al)?|электричес\w+|молни\w+"),
    Word("thunder", "звук", r"thunder|sonic|звук\w*|гром(?:ом|а|у|ов\w+)?"),
    Word("necrotic", "некротический", r"necrotic|некроти\w+(?: энерги\w+)?"),
    Word("psychic", "психический", r"psychic|психическ\w+(?: энерги\w+)?"),
    Word("radiant", "излучение", r"radiant|излучени\w+|лучист\w+|сияни\w+"),
    Word("force", "силовое поле", r"force|силов\w+(?: пол[еяю]м?)?|силой"),
)
CONDITIONS = Vocabulary(
    Word("poisoned", "отравление", r"poisoned|отравлен\w*"),
    Word("frightened", "страх", r"frightened|(?:ис|на)пуган\w*|испуг[ау]?|страх[ау]?"),
    Word("stunned", "оглушение", r"stunned|ошеломлен\w*|оглушен\w*"),
    Word(
        "knocked down",
        "сбит с ног",
        r"prone|knocked down|сби\w+ с ног|(?:лежащ\w+ )?ничком|(?:опрокинут|распластан)\w*",
    ),
    Word(
        "entangled", "путы", r"restrained|grappled|entangled|(?:опут[аы]|схвачен|захвачен|обездвижен)\w*|захвату?|путы"
    ),
    Word("blinded", "слепота", r"blinded|ослеплен\w*|о?слепнет|слепот\w"),
    Word(
        "asleep", "сон", r"unconscious|asleep|без сознания|бессознат\w+|(?:потер|тер)\w+ сознани\w|засыпает|уснет|сон"
    ),
    Word("burning", "горение", r"burning|on fire|загорается|горение"),
    Word("bleeding", "кровотечение", r"bleeding|кровотечени\w"),
    Word("weakened", "слабость", r"weakened|ослаблен\w*|слабость"),
    Word("cursed", "проклятие", r"cursed|проклят\w*"),
    # The starter library lacks these.
    Word("paralysed", "паралич", r"paraly[sz]ed|paralysis|парализ\w+|паралич\w?"),
    Word("petrified", "окаменение", r"petrified|окамене\w+"),
    Word("incapacitated", "недееспособность", r"incapacitated|недееспособ\w+"),
    Word("charmed", "очарование", r"charmed|очарован\w*|обворожен\w*"),
    Word("deafened", "глухота", r"deafened|оглох\w*|глухот\w"),
    Word("diseased", "болезнь", r"diseased|заболе\w+|болезнь"),
    Word("exhaustion", "истощение", r"exhaust(?:ion|ed)|истощен\w*|утомлени\w"),
)
FORTITUDE = Word("Fortitude", "Стойкость", r"fort(?:itude)?|стойк(?:ост\w+)?")
AGILITY = Word("Agility", "Ловкость", r"ref(?:lex)?|agility|реакци\w|рефлекс\w*")
WILL = Word("Will", "Воля", r"will|вол[яиюе]")
SCORES = Vocabulary(
    Word("Str", "Сил", r"str(?:ength)?|сил[аыуе]?"),
    Word("Dex", "Лов", r"dex(?:terity)?|лов(?:кост\w+)?|лвк"),
    Word("Con", "Тел", r"con(?:stitution)?|тел(?:осложени\w+)?|вын(?:осливост\w+)?"),
    Word("Int", "Инт", r"int(?:elligence)?|инт(?:еллект\w*)?"),
    Word("Wis", "Мдр", r"wis(?:dom)?|мдр|муд(?:рост\w+)?"),
    Word("Cha", "Хар", r"cha(?:risma)?|хар(?:изм\w+)?"),
)
SAVES = Vocabulary(*SCORES.words, FORTITUDE, AGILITY, WILL)
# The campaign's heroes and starter creatures have three skills for what six scores do elsewhere.
_SKILLS = dict(zip(SCORES.words, (FORTITUDE, AGILITY, FORTITUDE, WILL, WILL, WILL), strict=True))

SIZE = r"(?:tiny|small|medium|large|huge|gargantuan|colossal|(?:крошечн|маленьк|небольш|средн|больш|крупн|огромн|громадн|исполинск)\w+)"
KINDS = re.compile(
    r"\b(?:aberration|beast|animal|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant"
    r"|undead|vermin|outsider|swarm|аберрация|зверь|животное|небожитель|конструкт|дракон|элементаль|фея|исчадие|великан"
    r"|гуманоид|монстр|чудовище|слизь|растение|нежить|бестия|рой)\b"
)


def skill_for(save: Word) -> Word:
    return _SKILLS.get(save, save)


def lowered(text: str) -> str:
    """The form that every pattern here is written for."""
    return " ".join(text.lower().translate(_PLAIN).split())


def is_russian(text: str) -> bool:
    """Russian blocks keep English names and dice, so a third of the letters is enough."""
    return 2 * len(_CYRILLIC.findall(text, 0, 2000)) > len(_LATIN.findall(text, 0, 2000))


def stem(word: str) -> str:
    """The same for "claw" and "claws", «коготь» and «когтями». Of a lowered word."""
    return re.sub(r"(?<=\w\w)(?:[ое](?=[^аяоеыиую]$)|e$)", "", _ENDING.sub("", word))
