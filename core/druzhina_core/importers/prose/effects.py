"""What one paragraph does: an attack roll, a check or a healing. Whatever words are left over mark it as unread."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.importers.prose.conditions import REPEATS, Inflicted, condition_in, turn_length
from druzhina_core.importers.prose.damage import AMOUNT, DIE, GIVEN, Dealt, damage_in, dice_of
from druzhina_core.importers.prose.words import CONDITIONS, SAVES, SIZE, lowered, skill_for
from druzhina_core.model.condition import Condition
from druzhina_core.model.sheet import Ability

LONGEST_READ = 3000  # Characters of a paragraph.

_BONUS = r"([-+] ?\d{1,3})\b(?![dк])"
ATTACK = re.compile(
    rf"(?:\battack(?: roll)?|\bатак[аи](?: [а-я]+){{0,3}}) ?: ?{_BONUS}"
    rf"|(?<!\w){_BONUS} ?(?:to hit|к попаданию|на попадание|к броску атаки|к атаке)(?! with spell| атак| заклинан)"
    rf"|\b(?:to hit|к попаданию):? {_BONUS}"
)
_HIT = re.compile(r"\b(?:hit|попадание|при попадании) ?[:.] ?(?<!to hit\. )(?<!на попадание\. )")
_MELEE, _RANGED = re.compile("melee|reach|рукопашн|ближн|досягаем"), re.compile(r"range|дальн|дистанци")
_SAVE = rf"\b{SAVES.pattern}\b(?: (?:or|или) {SAVES.pattern}\b)?"
_THROW, _DC = (
    r"(?:saving throw|save\b|спасброс\w+|испытани\w+)",
    r"\b(?:dc|сл|сложност\w+|кс)[.:]? ?(\d\d?)\b(?! ?(?:\+|plus|плюс))",
)
CHECK = re.compile(
    rf"{_DC},? (?:basic )?(?:{_SAVE} {_THROW}|{_THROW} {_SAVE}|(?:fort(?:itude)?|ref(?:lex)?|will)\b)"
    rf"|(?:{_THROW} (?:на |по )?{_SAVE}|{_SAVE}(?: {_THROW})?)[ :,(-]{{1,3}}(?:со? |of |vs\.? |against |with a )?{_DC}\)?"
    rf"|{_THROW} \(?(?:со )?{_DC}\)? (?:по |на )?{_SAVE}"
)
_FAILURE = re.compile(
    r"\b(?:failure:|on a fail\w+|if (?:[\w']+ ){1,3}fails\b(?! by)|that fails\b|провал:|неудача:|при (?:провал|неудач)\w+"
    r"|в случае (?:провала|неудачи)|провалив\w*)"
)
_HALF = re.compile(
    r"\bhalf (?:as much|(?:the|that|this) (?:\w+ )?damage|damage|on a)|(?:for|takes?|\d) half\b(?! of its)|\bbasic\b"
    r"|половин\w+(?: от)?(?: этого| такого)? (?:урон|при|в случае)|(?:успех\w*:?|\d,?)(?: \w+){0,2} половин\w(?! \w*хит)|вдвое меньш"
)
_AREA = re.compile(
    r"\b(?:(?:each|every|all|any) (?:[\w-]+ ){0,3}?(?:creature|target|enem|humanoid)|(?:cone|line|radius|sphere|cube|emanation)\b"
    r"|(?:creatures|targets) (?:in|within)|(?:two|three|four|more) (?:creatures|targets)|кажд\w+ (?:\w+ ){0,2}?(?:существ|цел|враг)"
    r"|все\w? (?:\w+ )?(?:существ|цел|враг|в )|любое существо|существа в|конус|лини[яиюе]|радиус|сфер[аеуы]|эманаци)"
)
_GAIN = re.compile(
    rf"\b(?:regains?|heals?|restores?|gains?|восстан\w+|получает) (?:себе )?{AMOUNT} (?P<brief>temporary |временн\w+ )?(?:hit points?|hp|хит\w*)"
)
_GUARD = re.compile(
    r"\b(?:adds \+?(\d\d?) to (?:its|his|her|their) ac|gains? a \+(\d\d?) bonus to (?:its )?ac"
    r"|(?:добавляет|получает(?: бонус)?) \+?(\d\d?) к (?:своему |своей )?(?:кд|кз|защите)"
    r"|(?:увеличивает|повышает) (?:свой |свою )?(?:кд|кз|защиту) на (\d\d?))\b"
)
_ONE_ATTACK = re.compile(r"against (?:one|an?|that|the) (?:\w+ ){0,2}attack|(?:против|от) (?:\w+ ){0,2}атаки")
_HELD = re.compile(
    r"as if concentrating|(?:its|his|her|their) concentration (?:ends|is broken)|\(concentration|requires? concentration"
    r"|(?:long as|while) (?:the )?[\w -]{1,30} (?:maintains (?:its )?concentration|concentrates)"
    r"|как (?:при|если бы)[\w ]{0,20} концентр|\(концентрация|требует концентрации|пока [\w -]{0,40}концентр"
)
_SENTENCE_END = re.compile(r"(?<!\bft)(?<!\bфт)(?<!\bсл)(?<!\bед)\.(?: |$)|\.(?= (?:failure|провал):)|$")
_CUSTOMARY = re.compile(
    r"immun.{0,90}24|иммунитет.{0,90}24|24.{0,60}(?:иммунитет|невосприимчив)|невосприимчив.{0,90}24|after 1 minute, it succeeds"
    r"|until (?:this|the) grapple ends, the \w+ is restrained(?:\.|, and the [\w ]+ can't [^.,]+ another target)"
)
# Words that add nothing to what was read.
_FILLER = re.compile(
    rf"\b(?:{SIZE}|the|an?|and|or|on|of|to|if|is|it|its|be|becomes?|has|have|must|makes?|succeeds?|takes?|taking|target|creature"
    r"|sav(?:e|ing)|throw|fail\w*|success\w*|half|as|much|damage|one|only|condition|smaller|knocked|falls?|also|magically|for"
    r"|against|this|magic|isn't|not|no|otherwise|subjected|following|effect|ends|that|negates|hit|melee|ranged"
    r"|и|или|а|на|в|с|со|при|если|иначе|либо|не|это\w*|он[аои]?|цел[ьи]|существ\w*|долж\w+|соверш\w+|преуспе\w+|пройти|успе\w+"
    r"|провал\w*|неудач\w+|случае|получ\w+|стан\w+|стать|буд\w+|быть|урон\w*|половин\w+|только|лишь|состояни\w+|размер\w*|меньш\w+"
    r"|явля\w+|подверга\w+|следующ\w+|эффект\w*|пада\w+|упа\w+|спасброс\w+|противном|также|вдвое|она|сделать)\b|[\W_]"
)


def text_only(name: str, text: str) -> Ability:
    return Ability(name, 0, "", text=text, resolve="automatic", aim="self", unread=True)


def is_only_text(ability: Ability) -> bool:
    return ability.resolve == "automatic" and not (ability.does_more_than_damage or ability.parts or ability.routine)


def ability_from(name: str, text: str, russian: bool) -> Ability:
    """`text` is plain and on one line. A plain attack drops it, as its fields say all but the reach."""
    reader = _Reader(lowered(text[:LONGEST_READ]), russian)
    ability = reader.attack() or reader.check() or reader.gain() or reader.guard(name)
    held = bool(_HELD.search(f"{lowered(name)} {reader.text}"))
    if ability is None:
        return replace(text_only(name, text), held=held)
    unread = ability.unread or len(text) > LONGEST_READ or reader.leftover() is not None
    plain = ability.resolve == "attack" and not (unread or ability.skill or ability.condition)
    return replace(ability, name=name, text="" if plain else text, unread=unread, held=held)


def unread_clause(text: str) -> str:
    """Where `ability_from` first left something out. Empty if that is not one place."""
    text = " ".join(text[:LONGEST_READ].split())
    reader = _Reader(lowered(text), False)
    span = reader.leftover() if reader.attack() or reader.check() or reader.gain() else None
    source = text if len(text) == len(reader.text) else reader.text
    return source[span[0] : span[1]].strip(" .") if span else ""


class _Reader:
    def __init__(self, text: str, russian: bool) -> None:
        self.text, self.russian = text, russian
        self.left = text  # What was read is blanked.

    def attack(self) -> Ability | None:
        text = self.text
        if not (roll := ATTACK.search(text)):
            return None
        check = CHECK.search(text, roll.end())
        limit = check.start() if check else len(text)
        hit = _HIT.search(text, roll.end(), limit)
        start = hit.end() if hit else roll.end()
        dealt = damage_in(text, start, min(limit, self._end(start) if hit else start + 160), self.russian, True)
        if not hit and (not dealt or GIVEN.search(text[: roll.start()][-60:])):
            return None
        start = start if hit or not dealt else dealt.spans[0][0]
        if check and check.start() >= self._end(self._end(self._end(start))):  # It belongs to some later event.
            check = None
        aiming = text[:start]
        self._blank([(0, start), *(dealt.spans if dealt else ())])
        ability = Ability(
            bonus=int(next(filter(None, roll.groups())).replace(" ", "")),
            ranged=bool(_RANGED.search(aiming)) and not _MELEE.search(aiming),
            # More to the bonus, another in brackets, or dice before the hit.
            unread=bool(re.search(rf"^ ?(?:\+|plus\b|плюс\b)|\([-+]\d|\b{DIE}", aiming[roll.end() :])),
        ).dealing(dealt.parts if dealt else ())
        at_once = self._condition_of_a_hit(dealt.spans[-1][1] if dealt else start, limit)
        if check:
            checked, avoidable = self._with_check(ability, check)
            if avoidable or checked.condition or not at_once:
                return replace(checked, avoidable=avoidable.parts if avoidable else ())
        if at_once:
            self._take(at_once)
            return replace(ability, condition=at_once.condition, unread=ability.unread or bool(check))
        return replace(ability, unread=ability.unread or not dealt)

    def _condition_of_a_hit(self, start: int, limit: int) -> Inflicted | None:
        """Not one that depends on more than the target's size, such as a charge."""
        found = condition_in(self.text, start, min(limit, self._end(self._end(start))), self.russian)
        if found is None:
            return None
        before = self.text[start : found.spans[0][0]].rpartition(". ")[2]
        supposed = re.search(r"\b(?:if|when|while|если|когда)\b[^,]*", before)
        return None if supposed and _FILLER.sub("", supposed[0]) else found

    def check(self) -> Ability | None:
        if not (check := CHECK.search(self.text)):
            return None
        aim = _AREA.search(self.text, 0, self._end(check.end()))
        ability, dealt = self._with_check(Ability(resolve="check", aim="several" if aim else "one"), check)
        if not dealt and _HALF.search(self.text, check.start()):  # "3d6 fire damage, DC 13 Dex save for half"
            dealt = damage_in(self.text, 0, check.start(), self.russian)
            self._blank(dealt.spans if dealt else ())
            ability = replace(ability, on_pass="half", unread=False) if dealt else ability
        # Who is aimed at is the GM's to choose, so only dice count there.
        if not re.search(rf"\b{DIE}", self.left[: check.start()]):
            self._blank([(0, check.start())])
        return ability.dealing(dealt.parts if dealt else ())

    def _with_check(self, ability: Ability, check: re.Match[str]) -> tuple[Ability, Dealt | None]:
        text, start = self.text, check.end()
        end = self._end(start)
        self._blank([check.span()])
        dealt, inflicted = self._outcome(start, end)
        failure = _FAILURE.search(text, start, self._end(end))
        if failure and failure.start() >= end and (failure[0].endswith(":") or not (dealt or inflicted)):
            if failure[0].endswith(":"):  # The targets are named in between.
                self._blank([(start, failure.start())])
            dealt, inflicted = self._outcome(failure.start(), self._end(failure.end()))
        self._blank(dealt.spans if dealt else ())
        save = SAVES.first_in(check[0])
        assert save
        skill, difficulty = skill_for(save).said(self.russian), int(next(filter(None, check.groups())))
        condition = inflicted.condition if inflicted else None
        if inflicted:
            self._take(inflicted)
        if condition and condition.lasts == "check":
            condition = replace(condition, skill=skill, difficulty=difficulty)
        return replace(
            ability,
            skill=skill,
            difficulty=difficulty,
            on_pass="half" if dealt and _HALF.search(text, check.start()) else "nothing",
            condition=condition,
            unread=ability.unread or not (dealt or condition),
        ), dealt

    def _outcome(self, start: int, end: int) -> tuple[Dealt | None, Inflicted | None]:
        """What a repeated check deals comes in a later turn."""
        repeats = REPEATS.search(self.text, start, end)
        dealt = damage_in(self.text, start, repeats.start() if repeats else end, self.russian)
        return dealt, condition_in(self.text, start, end, self.russian)

    def gain(self) -> Ability | None:
        found = _GAIN.search(self.text)
        if not found or not (dice := dice_of(found)) or not (found["brief"] or not re.match("gain|получ", found[0])):
            return None
        before = self.text[: found.start()]
        if re.search(rf"\b(?:{DIE}|if|when|если|когда)\b", before):
            return None
        self._blank([(0, found.end())])
        other = re.search("target|touch|creature|ally|цель|каса|существ|союзник", before)
        ability = Ability(damage="", resolve="automatic", aim="one" if other else "self")
        return replace(ability, temporary=dice) if found["brief"] else replace(ability, healing=dice)

    def guard(self, name: str) -> Ability | None:
        """No length is as short as one attack, so a parry lasts until its user's turn, and is marked."""
        if not name or not (found := _GUARD.search(self.text)):
            return None
        start, end = self.text.rfind(". ", 0, found.start()) + 1, self._end(found.end())
        turn = turn_length(self.text, start, end)
        if not (turn or _ONE_ATTACK.search(self.text, start, end)):
            return None
        self._blank([(start, found.end()), *(turn[1] if turn else ())])
        bonus = int(next(filter(None, found.groups())))
        condition = Condition(name.partition(" (")[0], defence=bonus, lasts=turn[0] if turn else "user_start")
        other = re.search(r"\b(?:target|ally|цель|союзник)\b", self.text[start : found.start()])
        return Ability(damage="", resolve="automatic", aim="one" if other else "self", condition=condition)

    def leftover(self) -> tuple[int, int] | None:
        """From the clause of the first word that was not read, to the end of its sentence."""
        start = 0
        while start < len(self.text):
            end = self._end(start)
            sentence, left = self.text[start:end], self.left[start:end]
            if repeats := REPEATS.search(left):
                if self._does_more(start + repeats.end(), end):
                    return start + max(sentence.rfind(mark, 0, repeats.start()) for mark in ",;") + 1, end
                left = left[: repeats.start()] if self.left[start:end] != sentence else ""
            if _FILLER.sub("", left) and not _CUSTOMARY.search(sentence):
                word = len(left) - len(_FILLER.sub(lambda found: " " * len(found[0]), left).lstrip())
                return start + max(sentence.rfind(mark, 0, word) for mark in ",;") + 1, end
            start = end
        return None

    def _does_more(self, start: int, end: int) -> bool:
        """Whether a repeated check does more than end its condition."""
        harms = re.search(rf"\b{DIE}", self.left[start:end]) or damage_in(self.left, start, end, self.russian)
        return bool(harms or CONDITIONS.first_in(self.left[start:end]))

    def _end(self, start: int) -> int:
        """Of the sentence."""
        found = _SENTENCE_END.search(self.text, start)
        return found.end() if found else len(self.text)

    def _take(self, inflicted: Inflicted) -> None:
        again = re.finditer(rf"\b(?:{inflicted.word.forms})\b", self.text)
        self._blank([*inflicted.spans, *(one.span() for one in again)])

    def _blank(self, spans: Iterable[tuple[int, int]]) -> None:
        for start, end in spans:
            self.left = self.left[:start] + " " * (end - start) + self.left[end:]
