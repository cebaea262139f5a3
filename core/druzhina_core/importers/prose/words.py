"""The words of stat blocks in their many forms, and the one form that a sheet gives each: the starter library's."""

import re

from druzhina_core.rules.base.vocabulary import Vocabulary, Word

_PLAIN = str.maketrans("ё−–—‐‑’×", "е-----'x")
_CYRILLIC, _LATIN = re.compile("[а-яА-Я]"), re.compile("[a-zA-Z]")
_ENDING = re.compile(r"(?<=\w\w)(?:ами|ями|ыми|ими|ого|его|ием|[аяоеыиую][яйемхюв]|ью|[аяоеыиуюьй]|(?<!s)s)$")


CONDITIONS = Vocabulary(
    Word("poisoned", "отравление", r"poisoned|отравлен\w*"),
    Word("frightened", "страх", r"frightened|(?:ис|на)пуган\w*|испуг[ау]?|страх[ау]?"),
    Word("stunned", "оглушение", r"stunned|ошеломлен\w*|оглушен\w*"),
    Word(
        "knocked down",
        "сбит с ног",
        r"prone|knocked down|сби\w+ с ног|(?:лежащ\w+ )?ничком|лежа[щч](?:ий|ая)|(?:опрокинут|распластан)\w*",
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
SKILLS = re.compile(
    r"perception|stealth|athletics|acrobatics|survival|medicine|insight|deception|persuasion|intimidation|lore"
    r"|восприятие|внимательность|скрытность|атлетика|акробатика|выживание|медицина|проницательность|обман|убеждение|запугивание"
)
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
