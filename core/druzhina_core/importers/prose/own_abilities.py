"""An ability in the game's own words: «Меч +6, урон 1к8+3», "Brew: heals 2d4+2, Mana 2", or a line of a printed card."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from druzhina_core.importers import values
from druzhina_core.importers.prose.conditions import condition_named
from druzhina_core.importers.prose.field_words import label_for
from druzhina_core.importers.prose.own_facts import SIGN
from druzhina_core.importers.prose.words import CONDITIONS, SAVES, is_russian, lowered, skill_for, stem
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.resources import STAMINA, Cost, Refill, own_limit
from druzhina_core.model.sheet import Ability, Sheet, Summon, fold
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

_ATOM = r"(?:\d*[dкдk](?:\d+|%)(?:[kdк][hl]\d*)?|\d+)"
_TERM = rf"(?:\({_ATOM}(?:[-+−–×*/]{_ATOM})*\)|{_ATOM})"
AMOUNT = rf"{_TERM}(?:[-+−–×*]{_TERM}|/[234](?!\w))*"
_COUNTS = rf" (?:(?:к|to|на) |раза?\b|times\b|attacks\b|атаки\b|(?!или )[^\W\d]+[sаяыи] {SIGN}\d+[ ,(]+\d*[dкд]\d)"
_SPACED = (
    rf"(?:{_ATOM}(?: {SIGN} ?|{SIGN} )\d+(?![\w/]|{_COUNTS})|{AMOUNT})"  # "1к8 + 3", but not "1d8 + 2 claws +4 1d4".
)
_REACH = (
    r"(?:(?:range|reach|дальность|дистанция|до):? )?\d+(?:/\d+)? ?(?:ft|feet|m|yards|paces|фт|фут\w*|м|метр\w*|шаг\w*|клет\w+)"
    r"|(?:range|reach|дальность|дистанция):? \d+(?:/\d+)?|(?<=\()\d+(?:/\d+)?(?=\),? \d*[dкд]\d)"
)
ATTACK_LABEL = r"(?:атак[аи]|атк|оружие|действия|способности|attacks?|atk|weapons?|actions|abilities)"
BONUS_LABEL = (
    r"(?:(?:бонус )?(?:к )?(?:атак[аие]|попадани[еяю])|атк|бонус|меткость|to hit|hit|(?:attack )?bonus|attack|atk)"
)
DAMAGE_LABEL = r"(?:урона?|повреждени[яй]|дамаг|damage|dmg)"
_HEALTH = rf"(?: {label_for('max_health')})?"
_ROUNDS = r"(?: (?:на|for) (?P<rounds>\d{1,4}) (?:раунд|ход|round|turn)\w*)?"
_NAME = r"[^\W\d][^,;.:()]{0,60}?"
_SAVE = rf"(?:(?:спас\w*|проверк\w|испытание) )?(?:{SAVES.pattern}|проверка|check)(?: (?:save|check))?"
_DC = r"(?:сл|dc|сложность)\.?:? ?"
_HALF = (
    r"при успехе половина|(?:на |за )?половин[ау](?: урона)?(?: при успехе)?|for half|half on a (?:pass|success|save)"
)
_NOTHING = r"при успехе (?:не действует|ничего)|avoids it|negates"
_HEALING = r"лечени[ея]|исцелени[ея]|healing"
_ELSE = r"иначе|или|or"
_PER: dict[Refill, str] = {
    "fight": r"(?:за|в|на) (?:бой|сцену)|/ ?(?:бой|fight|encounter)|(?:per|a) (?:fight|encounter)",
    "rest": r"до отдыха|(?:в|за) (?:день|сутки)|/ ?(?:день|отдых|day|rest)|(?:per|a) (?:rest|day)",
    "turn": r"(?:в|за) (?:ход|раунд)|/ ?(?:ход|turn)|(?:per|a) (?:turn|round)",
    "never": r"за вс[её] время|in all",
}
_FEET = r"\d{1,3}[- ]?(?:ft\.?|f[eo][eo]t|фт\.?|фут\w*)"
_SHAPE = r"(?:cone|cube|sphere|radius|конус(?:ом)?|куб|сфера|радиус(?:ом)?)"
_TIMES = {"раз": 1, "once": 1, "дважды": 2, "twice": 2, "трижды": 3}
_MARKS: dict[tuple[str, object], str] = {
    ("aim", "several"): rf"по (?:области|площади|всем)|область|area|aoe|(?:{_FEET} )?{_SHAPE}(?: {_FEET})?",
    ("aim", "self"): r"на себя|себе|(?:on )?self",
    ("ranged", True): r"дальн(?:яя|ий(?: бой)?|обойн\w+)|ranged",
    ("ranged", False): r"ближн(?:яя|ий(?: бой)?)|melee",
    ("resolve", "automatic"): r"без броска|автоматически|no roll|automatic(?:ally)?|auto-?hit",
    ("on_pass", "half"): _HALF,
    ("on_pass", "nothing"): _NOTHING,
    ("free", True): r"свободн(?:ое действие|о)|free(?: action)?",
    ("when", "between"): r"между ходами|between turns",
    ("when", "reaction"): r"в ответ(?: на удар)?|ответ|реакци(?:я|ей)|(?:as a )?reaction",
    ("held", True): r"удерживается|концентрация|held|concentration",
}
_BETWEEN = re.compile(r"(?:[ ,;:.()/]|[-–—] |\+ |(?:и|and) )*", re.IGNORECASE)
_PAUSE = re.compile(r" ?(?:$|[,;.()]|[-–—+] |(?:и|или|and|or|plus|плюс) )", re.IGNORECASE)
_OPENING = re.compile(
    rf"{ATTACK_LABEL}(?: ?[1-9])?(?: ?[:=] ?| [-–—] )(?=[^\W\d]|[1-9] ?[x×х]? [^\W\d])", re.IGNORECASE
)
_VERB = re.compile(
    r"(?:атаку[ею]т|бь[ёею]т|(?:attacks?|hits?|fights?) with(?: an?| its| his| her)?) (?=[^\W\d])", re.IGNORECASE
)
_NUMERALS = {"два": 2, "две": 2, "три": 3, "two": 2, "three": 3}
_COUNT_FIRST = re.compile(rf"([1-9]|{'|'.join(_NUMERALS)}) ?[x×х]? (?:атаки (?=[^\W\d]))?(?=[^\W\d])", re.IGNORECASE)
_SHOOTS = re.compile(r"\b(?:лук|арбалет|праща|sling|(?:long|short|cross)?bow)\b", re.IGNORECASE)
_COUNT_LAST = re.compile(r" ?(?:×| [xх]) ?([1-9])$| ([1-9])[×xх]$")
_NEXT = re.compile(r"(?:[ ,;./]|(?:и|или|and|or) |[-–—+] )*", re.IGNORECASE)
_MOST_WORDS = 5


class Context(NamedTuple):
    """What the rest of a block tells about its abilities."""

    resources: Mapping[str, str] = {}  # The name of each, by the name that a cost gives it.
    summoned: Mapping[str, Sheet] = {}  # By the folded name.
    condition: Condition | None = None  # The one that a card prints under this ability.
    printed: bool = False  # Then nothing is loose: a word in brackets is a type, and dice with no bonus need no roll.


class Said(NamedTuple):
    ability: Ability
    end: int
    times: int = 1  # "2 claws"
    lacks_bonus: bool = False

    @property
    def is_sure(self) -> bool:
        return self.ability.resolve == "attack" and bool(self.ability.parts) and not self.lacks_bonus


@cache
def _phrases(printed: bool) -> dict[str, re.Pattern[str]]:
    amount = AMOUNT if printed else _SPACED
    tail = rf"(?:,? (?:(?P<half>{_HALF})|(?P<nothing>{_NOTHING})|(?P<otherwise>{_ELSE})(?= )))"
    per = "|".join(f"(?P<{refill}>{words})" for refill, words in _PER.items())
    sources = {
        "healing": rf"(?:леч[иа]т|исцеля[ею]т|восстанавлива[ею]т|{_HEALING}|heals?|restores)(?: на| for)?:? (?P<it>{amount}){_HEALTH}",
        "temporary": rf"(?:да[её]т |gives |grants )?(?P<it>{amount}) (?:врем(?:\.|енн\w+)|temp(?:\.|orary)?){_HEALTH}",
        "raises": rf"(?:(?:зомби|поднимает(?: \w+)?) со здоровьем|raises a body with) (?P<it>{amount}){_HEALTH}",
        "uses": rf"(?:(?P<it>\d{{1,9}}) ?(?:раза? |times? )?|(?P<word>{'|'.join(_TIMES)}) )(?:{per})",
        "recharge": r"(?:перезарядка|recharges?(?: on)?):? (?P<it>[1-6])(?: ?[-–—] ?6|\+)?",
        "stamina": rf"(?:(?:стоит|тратит|цена|за|costs?|for):? )?(?P<it>\d{{1,9}}) ?{label_for('max_stamina')}",
        "check": rf"(?P<it>{_NAME}) (?P<dc>−?\d{{1,4}}){tail}"
        if printed
        else rf"(?:(?P<it>{_SAVE}),? \(?(?:{_DC})?|{_DC})(?P<dc>\d\d?)(?: (?P<late>{_SAVE}))?{tail}?",
        "bonus": rf"(?:{BONUS_LABEL}:? ?(?={SIGN}?\d)|(?={SIGN}))(?P<it>{SIGN}? ?\d{{1,4}})(?![dкд]\d)"
        rf"(?: (?:к попаданию|к атаке|на попадание|to hit|(?:vs\.?|против|по) {label_for('defence')}))?",
        "cures": r"(?:снимает|ends|cures) (?:[«“](?P<it>.+?)[»”]|(?P<bare>[^,;.]+))",
        "item": r"(?:тратит:|расходует:?|uses up) (?:[«“](?P<it>.+?)[»”]|(?P<bare>[^,;.]+))",
    }
    if not printed:
        sources["text"] = rf"(?P<it>{_REACH})"
    return {name: re.compile(rf"(?:{source})(?![^\W_])", re.IGNORECASE) for name, source in sources.items()}


@cache
def _part(printed: bool) -> re.Pattern[str]:
    known = DAMAGE_TYPES.pattern.replace("огн(?:ем", "огн(?:[её]м")
    kind = rf" \((?!{_HALF})(?P<kind>[^()]+)\)" if printed else rf"(?: {DAMAGE_LABEL})? \(?(?P<kind>{known})(?!\w)"
    return re.compile(
        rf"(?P<label>(?:{DAMAGE_LABEL}|на|for|deals|наносит)(?: ?[:=] ?| [-–—] | |(?=\d)))?(?:\d+ (?=\(\d*[dкд]\d))?"
        rf"(?P<it>{AMOUNT if printed else _SPACED})(?![^\W_]|/\d)(?:{kind})?(?P<word> {DAMAGE_LABEL}(?!\w|:? \d))?",
        re.IGNORECASE,
    )


_MARK = re.compile("(?:" + "|".join(f"({words})" for words in _MARKS.values()) + r")(?!\w)", re.IGNORECASE)
_SUMMONS = re.compile(rf"(?:приходит|призывает|summons) (?:(?P<count>{AMOUNT}) )?", re.IGNORECASE)
_SUMMONED = re.compile(rf"(?: ?×(?P<count>{AMOUNT}))?{_ROUNDS}", re.IGNORECASE)
_CONDITION = re.compile(rf"(?P<it>{CONDITIONS.pattern})(?!\w){_ROUNDS}", re.IGNORECASE)
_COST = re.compile(
    r"(?:(?:стоит|тратит|цена|за|costs?|spends):? )?(?:(?P<first>\d{1,9}) (?P<of>\w+)|(?P<name>\w+):? ×?(?P<last>\d{1,9}))(?!\w)",
    re.IGNORECASE,
)


def dice_of(text: str) -> str:
    return values.dice(values.unbracketed(text)).text


class _Reading:
    """Takes phrase after phrase. Each method returns where its phrase ends, or 0."""

    def __init__(self, text: str, context: Context) -> None:
        self.text, self.context = text, context
        self.said: dict[str, Any] = {}

    def run(self, at: int) -> int:
        """What runs on into unknown words, as "2d6 against the undead" does, is taken back."""
        end = at
        sure: tuple[int, dict[str, Any]] = at, {}
        while (start := _skipped(self.text, end)) < len(self.text):
            try:
                step = self.phrase(start, self.text[end:start])
            except values.Unreadable:
                break
            if not step:
                break
            end = step
            first_blow = "bonus" in self.said and "parts" in self.said and "parts" not in sure[1]
            if _PAUSE.match(self.text, end) or first_blow:
                sure = end, dict(self.said)
        end, self.said = sure
        return end + (self.text[end : end + 1] == ")" and self.text.count("(", 0, end) > self.text.count(")", 0, end))

    def phrase(self, at: int, gap: str) -> int:
        if step := self.named(at):
            return step
        for name, pattern in _phrases(self.context.printed).items():
            if name not in self.said and (found := pattern.match(self.text, at)):
                self.take(name, found)
                return found.end()
        if mark := _MARK.match(self.text, at):
            field, value = list(_MARKS)[(mark.lastindex or 1) - 1]
            self.said[field] = value
            return mark.end()
        return self.cost(at) or self.summons(at) or self.damage(at, gap) or self.condition(at)

    def take(self, name: str, found: re.Match[str]) -> None:
        said, it, groups = self.said, found["it"], found.groupdict()
        if name in ("healing", "temporary", "raises"):
            said[name] = dice_of(it)
        elif name in ("cures", "item", "text"):
            said[name] = it or found["bare"]
        elif name == "uses":
            said[name] = int(it) if it else _TIMES[found["word"].lower()], next(one for one in _PER if groups[one])
        elif name == "stamina":
            said["costs"] = (*said.get("costs", ()), Cost(STAMINA, int(it)))
        elif name == "check":
            said[name] = self.skill(it or groups.get("late") or ""), values.modifier(found["dc"]).value
            said["on_pass"] = "half" if found["half"] else "nothing"
        else:
            said[name] = values.modifier(it).value

    def skill(self, words: str) -> str:
        if self.context.printed:
            return "" if words in ("check", "проверка") else words
        save = SAVES.first_in(lowered(words))
        return skill_for(save).said(is_russian(words)) if save else ""

    def named(self, at: int) -> int:
        """The card's condition, or a cost in one of its resources. Their names may hold anything."""
        condition = self.context.condition
        is_next = condition and "condition" not in self.said and self.text.startswith(condition.name, at)
        if condition and is_next and _PAUSE.match(self.text, end := at + len(condition.name)):
            self.said["condition"] = condition
            return end
        for name in sorted(self.context.resources, key=len, reverse=True):
            amount = r"(?: ×?(\d{1,9}))" + "?" * any(map(str.isdigit, name))
            if found := re.compile(rf"{re.escape(name)}{amount}(?=$|[,.;)])", re.IGNORECASE).match(self.text, at):
                cost = Cost(self.context.resources[name], int(found[1] or 1))
                self.said["costs"] = (*self.said.get("costs", ()), cost)
                return found.end()
        return 0

    def cost(self, at: int) -> int:
        if found := _COST.match(self.text, at):
            word = stem(lowered(found["of"] or found["name"]))
            for called, name in self.context.resources.items():
                if stem(lowered(called)) == word:
                    self.said["costs"] = (*self.said.get("costs", ()), Cost(name, int(found["first"] or found["last"])))
                    return found.end()
        return 0

    def summons(self, at: int) -> int:
        if not (verb := _SUMMONS.match(self.text, at)):
            return 0
        for start in (verb.start("count"), verb.end()) if verb["count"] else (verb.end(),):
            for name in sorted(self.context.summoned, key=len, reverse=True):
                if fold(self.text[start : start + len(name)]) == name:
                    more = _SUMMONED.match(self.text, start + len(name))
                    assert more
                    count = dice_of(more["count"] or (start == verb.end() and verb["count"]) or "1")
                    self.said["summon"] = Summon(self.context.summoned[name], count, int(more["rounds"] or 0))
                    return more.end()
        return 0

    def damage(self, at: int, gap: str) -> int:
        said, printed = self.said, self.context.printed
        plus = re.compile(r"(?:\+|plus |плюс |ещ[её] )?", re.IGNORECASE).match(self.text, at)
        assert plus
        if not (found := _part(printed).match(self.text, plus.end())):
            return 0
        rides = "bonus" in said and ("check" in said or "avoidable" in said or (printed and ";" in gap))
        field = "avoidable" if rides else "parts"
        if field in said and not (plus[0] or re.search(r"\+|и|and", gap)):
            return 0
        dice = values.DICE.search(found["it"]) or found["kind"] or found["word"]
        labelled = re.match(DAMAGE_LABEL, found["label"] or "", re.IGNORECASE)
        if not (dice or labelled or printed or ("bonus" in said and field not in said and not plus[0])):
            return 0
        if not printed and re.fullmatch(r"\d+[-–]\d+", found["it"]):  # "2-7" is a range, and no subtraction.
            return 0
        kind = found["kind"] or ""
        if kind and not printed and (known := DAMAGE_TYPES.named(lowered(kind))):
            kind = known.said(is_russian(kind))
        said[field] = (*said.get(field, ()), Damage(dice_of(found["it"]), kind))
        return found.end()

    def condition(self, at: int) -> int:
        found = None if self.context.printed or "condition" in self.said else _CONDITION.match(self.text, at)
        if not (found and self.said and (word := CONDITIONS.named(lowered(found["it"])))):
            return 0
        condition = condition_named(word, is_russian(found["it"]))
        rounds = int(found["rounds"] or 0)
        self.said["condition"] = replace(condition, lasts="rounds", rounds=rounds) if rounds else condition
        return found.end()

    def ability(self, name: str) -> Ability:
        said = dict(self.said)
        parts, check = said.pop("parts", ()), said.pop("check", None)
        uses, per = said.pop("uses", (0, "fight"))
        said["limit"] = own_limit(uses, per, said.pop("recharge", 0))
        loose = parts and not self.context.printed and said.get("aim", "one") == "one"
        said.setdefault(
            "resolve", "attack" if "bonus" in said else "check" if check else "attack" if loose else "automatic"
        )
        if said["resolve"] == "attack" and not self.context.printed:  # A card says so, where a GM need not.
            said.setdefault("ranged", bool(_SHOOTS.search(name)))
        if check:
            said["skill"], said["difficulty"] = check
        if not (said.get("avoidable") if said["resolve"] == "attack" else parts):
            said.pop("on_pass", None)
        said["free"] = said.get("free", False) or "when" in said
        return Ability(name, **said).dealing(parts)


def _skipped(text: str, at: int) -> int:
    found = _BETWEEN.match(text, at)
    assert found
    # The bracket of "(1d6+1)×2" is a part of the dice.
    return found.end() - bool(found[0].endswith("(") and re.match(r"[^()]*\)[×*/]", text[found.end() :]))


def phrases_at(text: str, at: int, name: str, context: Context) -> Said:
    """The ability that the phrases from `at` on describe."""
    reading = _Reading(text, context)
    end = reading.run(at)
    ability = reading.ability(name)
    return Said(ability, end, lacks_bonus=ability.resolve == "attack" and "bonus" not in reading.said)


def ability_at(text: str, at: int, context: Context) -> Said | None:
    """A name and what it does. The shortest name wins that leaves something to roll."""
    at = opening.end() if (opening := _OPENING.match(text, at) or _VERB.match(text, at)) else at
    count = _COUNT_FIRST.match(text, at)
    start = count.end() if count else at
    for end in _name_ends(text, start):
        name = text[start:end]
        times = _COUNT_LAST.search(name)
        said = phrases_at(text, end, name[: times.start()] if times else name, context)
        one = said.ability
        if not (one.parts or one.does_more_than_damage or one.raises):
            continue
        if not name and said.lacks_bonus and not re.match(DAMAGE_LABEL, text[start:], re.IGNORECASE):
            return None  # Dice that count something.
        if noun := re.compile(rf" ?(?:{_HEALING})", re.IGNORECASE).match(text, end):
            one = replace(one, name=text[start : noun.end()])  # "Potion of healing 2d4"
        elif said.lacks_bonus and (first := re.match(r"\+(\d) ", name)):  # "+4 bow 1d6"
            one, said = replace(one, name=name[first.end() :], bonus=int(first[1])), said._replace(lacks_bonus=False)
        elif said.lacks_bonus and re.search(r"\+\d", name):
            return None
        elif count and not name:
            one = replace(one, name=text[start:].split()[0])  # "2 attacks +6 2d8": a routine needs a name.
        elif not name and not one.parts and one.resolve == "automatic":
            one = replace(one, name=text[start:].split()[0].rstrip(":"))  # "Heals 2d4"
        number = (count[1] if count else times[1] or times[2] if times else "1").lower()
        if count and one.name.endswith(" attacks"):
            one = replace(one, name=one.name.removesuffix(" attacks"))
        return said._replace(ability=one, times=_NUMERALS.get(number) or int(number))
    return None


def next_after(text: str, end: int) -> int:
    """Where the next one of a list may start."""
    found = _NEXT.match(text, end)
    assert found
    return found.end()


def _name_ends(text: str, start: int) -> Iterator[int]:
    yield start
    if not re.match(r"[^\W\d]|[«“\"]|\+\d [^\W\d]", text[start : start + 4]):
        return
    words = re.compile(r" ?(?:\([^()]{1,40}\)|\+\d(?= )|×\d|[xх]\d|\d[×xх](?= )|[^\s\d,;:.()+—]+(?<![-–−]))")
    for _ in range(_MOST_WORDS):
        if not (word := words.match(text, start)):
            return
        yield (start := word.end())
