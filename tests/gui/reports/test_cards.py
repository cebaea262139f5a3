"""What is printed as a stat block pastes back as the same sheet."""

import io
import random
import textwrap
from typing import get_args

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from druzhina_core.importers.found import ProblemKind
from druzhina_core.model import commands as cmd
from druzhina_core.model.condition import Condition, Damage, TurnEdge
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.resources import STAMINA, Cost, Refill, Resource
from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet, Skill, Summon
from druzhina_core.model.sheet_fields import TOKEN_FIELDS
from druzhina_core.rules.base.tidying import tidy_sheet
from druzhina_gui.examples.install import add_examples
from druzhina_gui.examples.starter import install_starter
from druzhina_gui.i18n import speaking
from druzhina_gui.reports.library import creatures_report
from druzhina_gui.reports.pages import to_pdf
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.stat_blocks import as_caused
from druzhina_gui.reports.text import to_markdown, to_text
from other_tools import BITE, FUMES, reading
from playing import FOES, HEROES

NAMES = ["Сотник", "Зомби", "Страж 2", "3 брата", "кабан-секач", "Old Tom's *cat*", "Hero", "Rat, giant", "Меч +1"]
ACTIONS = [
    "",
    "меч",
    "Меч +1",
    "Bite (Wolf, Hybrid)",
    "Spell: Light",
    "Slot 3 spells",
    "страх",
    "атака",
    "Heals",
    "Удар — и всё",
]
WORDS = ["огонь", "cold", "святая вода", "герой", "сбит с ног", "Fear"]
ITEMS = ["рог", "10 стрел", "хлеб, чёрствый", "rope (50 ft.)", "key 2", "Броня 6", "salt & <pepper>"]
RESOURCES = ["Мана", "ярость", "Slot 1", "Legendary actions"]
DICE = ["1d6", "2d8-1", "4d6kh3", "5", "(1d4+1)*2", "1d8+1d4+2", "2d6/2"]
TEXTS = [
    "",
    "",
    "1к6 раундов спит — если не разбудят.",
    "Ranged Weapon Attack: +4 to hit, one target. Hit: 5 (1d6 + 2) piercing damage. The net has AC 10 and HP 5.",
    "Здоровье 3, защита 9; 2*3 [так] _вот_",
]
NOTES = [
    "",
    "",
    "Боится огня.",
    "КД: 15 (чешуя)\nХиты: 22\nСил 10, Лов 12\n\n• Скорость: 30\nНесёт: чушь",
    "# one\n1. two",
]


class Dealer(random.Random):
    def maybe(self, value, otherwise, chance=0.3):
        return value if self.random() < chance else otherwise

    def some(self, values, most=2):
        return tuple(self.sample(values, self.randint(0, min(most, len(values)))))

    def number(self):
        return self.randint(-12, 12)

    def parts(self):
        return tuple(Damage(dice, self.maybe(self.choice(WORDS), "", 0.5)) for dice in self.some(DICE, 3))

    def resource(self, name):
        return Resource(name, self.randint(1, 70), self.choice(get_args(Refill)), self.maybe(self.randint(2, 6), 0))

    def condition(self):
        lasts = self.choice(["rounds", "check", "fight", "removed", *get_args(TurnEdge)])
        numbers = ("attack", "defence", "parry", "health", "check", "damage", "pool")
        harm = self.maybe(self.choice(DICE), "")
        return Condition(
            self.choice(WORDS),
            **{field: self.maybe(self.number(), 0) for field in numbers},
            **{field: self.maybe(self.choice(["advantage", "disadvantage"]), None) for field in ("rolls", "against")},
            **{field: self.maybe(True, False) for field in ("no_reactions", "skips_turn")},
            text=self.choice(TEXTS),
            harm=harm,
            harm_type=harm and self.maybe(self.choice(WORDS), ""),
            mend=self.maybe(self.choice(DICE), ""),
            lasts=lasts,
            rounds=self.randint(1, 30),
            skill=self.choice(["", "Воля", "Sleight of hand"]),
            difficulty=self.number(),
        )

    def ability(self, name, resources, others, minion):
        gains = {field: self.maybe(self.choice(DICE), "", 0.15) for field in ("healing", "temporary", "raises")}
        return Ability(
            name,
            self.number(),
            **gains,
            **{field: self.maybe(True, False, 0.2) for field in ("ranged", "free", "unread", "held")},
            text=self.choice(TEXTS),
            resolve=self.choice(["attack", "attack", "check", "automatic"]),
            aim=self.choice(["one", "one", "several", "self"]),
            skill=self.choice(["", "Ловкость", "Sleight of hand"]),
            difficulty=self.number(),
            on_pass=self.choice(["half", "nothing"]),
            avoidable=self.maybe(self.parts(), ()),
            condition=self.maybe(self.condition(), None),
            cures=self.maybe(self.choice(WORDS), "", 0.15),
            costs=tuple(Cost(one, self.randint(1, 3)) for one in self.some([STAMINA, *resources])),
            item=self.maybe(self.choice(ITEMS), "", 0.2),
            limit=self.maybe(self.resource(""), None),
            routine=self.maybe(tuple(self.choices(others, k=3)), (), 0.2) if others else (),
            when=self.choice(["turn", "turn", "between", "reaction"]),
            summon=minion and self.maybe(Summon(minion, self.choice(["1", "2", "1d4+1"]), self.randint(0, 5)), None),
        ).dealing(self.parts())

    def sheet(self, summons=True):
        resources, names = self.some(RESOURCES, 3), self.some(ACTIONS, 4)
        minion = self.sheet(False) if summons else None
        abilities = [self.ability(one, resources, [*filter(None, names[:at])], minion) for at, one in enumerate(names)]
        sheet = Sheet(
            self.choice(NAMES),
            self.randint(1, 2000),
            health_dice=self.maybe(self.choice(DICE), ""),
            kind=self.choice(["hero", "zombie", "other"]),
            level=self.choice([0, 0.125, 1 / 3, 0.5, 1, 2.5, 20]),
            xp_value=self.choice([0, 25, 12500]),
            notes=self.choice(NOTES),
            defence=self.number(),
            initiative=self.number(),
            abilities=tuple(abilities),
            parry=self.maybe(self.number(), 0, 0.6),
            trained=self.maybe(True, False, 0.5),
            max_stamina=self.choice([None, 0, 6]),
            skill=self.choice([None, 0, 7]),
            bonuses=tuple(PoolBonus(one, self.number()) for one in self.some(["знамя", "high ground", ""])),
            armour=self.choice([None, 0, 6]),
            inventory=tuple(Item(one, self.choice([1, 1, 1500])) for one in self.some(ITEMS, 3)),
            skills=tuple(Skill(one, self.number()) for one in self.some(["Воля", "Sleight of hand", "Защита"])),
            **{field: self.some(WORDS) for field in ("tags", "resists", "ignores", "suffers", "immune")},
            resources=tuple(map(self.resource, resources)),
        )
        return as_played(tidy_sheet(sheet))


def as_played(sheet):
    """Without the values that no rule reads, such as the bonus of an ability that makes no attack."""
    return replace(sheet, abilities=tuple(map(_as_played, sheet.abilities)), **dict.fromkeys(TOKEN_FIELDS, ""))


def _as_played(one):
    if one.routine:
        kept = ("routine", "text", "costs", "item", "limit", "free", "unread", "when", "held")
        return Ability(one.name, damage="", **{field: getattr(one, field) for field in kept})
    attacks = one.resolve == "attack"
    one = replace(one, bonus=one.bonus * attacks, avoidable=one.avoidable * attacks)
    if one.resolve == "automatic" or (attacks and not (one.skill and (one.avoidable or one.condition))):
        one = replace(one, skill="", difficulty=10, on_pass="half")
    if not (one.avoidable if attacks else one.parts):
        one = replace(one, on_pass="half")
    if condition := as_caused(one):
        condition = condition if condition.lasts == "check" else replace(condition, skill="", difficulty=10)
        one = replace(one, condition=condition if condition.lasts == "rounds" else replace(condition, rounds=1))
    return replace(one, summon=one.summon and replace(one.summon, sheet=as_played(one.summon.sheet)))


def with_notes_in_one_line(sheet):
    """A PDF does not tell the end of a line of notes from the edge of the page."""
    abilities = (
        replace(one, summon=one.summon and replace(one.summon, sheet=with_notes_in_one_line(one.summon.sheet)))
        for one in sheet.abilities
    )
    return replace(sheet, notes="".join(sheet.notes.split()), abilities=tuple(abilities))


def from_a_pdf(report):
    return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(to_pdf(report))).pages)


def wrapped(report):
    return "\n".join(textwrap.fill(line, 46, break_long_words=False) for line in to_text(report).split("\n"))


def pasted(text):
    read = reading(text)
    assert read.problems == []
    return read.sheets()


languages = pytest.mark.parametrize("language", ["en", "ru"])


@languages
@pytest.mark.parametrize("form", [to_text, to_markdown])
def test_a_printed_sheet_pastes_back(language, form):
    dealer = Dealer(27)
    for _ in range(40):
        sheets = [dealer.sheet() for _ in range(3)]
        rules = HouseRules(stamina_label=dealer.choice(["", "", "Силы"]))
        with speaking(language):
            assert pasted(form(creatures_report(sheets, rules))) == sheets


@languages
@pytest.mark.parametrize("form", [from_a_pdf, wrapped])
def test_so_it_does_from_pages_that_break_its_lines(qapp, language, form):
    dealer = Dealer(3)
    sheets = [dealer.sheet() for _ in range(30)]
    with speaking(language):
        read = pasted(form(creatures_report(sheets, HouseRules())))
    assert list(map(with_notes_in_one_line, read)) == list(map(with_notes_in_one_line, sheets))


@languages
def test_so_does_the_starter_bestiary(game, language):
    with speaking(language):
        install_starter(game.campaign)
        sheets = [one.sheet for one in game.campaign.bestiary.all().values()]
        assert pasted(to_text(creatures_report(sheets, HouseRules()))) == list(map(as_played, sheets))


@languages
@pytest.mark.parametrize("form", [to_text, to_markdown, from_a_pdf])
def test_the_partys_pages_give_the_heroes_and_their_minions(qapp, game, language, form):
    dealer, sheets = Dealer(8), []
    for number in range(12):
        sheet = replace(dealer.sheet(), name=f"Hero {number}", kind="zombie" if number % 3 == 2 else "hero")
        # A hero's page has no place for these.
        sheets.append(replace(sheet, xp_value=0, health_dice="", parry=sheet.parry * sheet.trained))
        master = str(number - 1) if sheet.kind == "zombie" else ""
        game.put(Member(str(number), sheets[-1], Vitals(health=1), earned_xp=40, master=master))
    with speaking(language):
        read = reading(form(party_report(game.campaign)))
    found = {one.name: (with_notes_in_one_line(one), read.master_of(at)) for at, one in enumerate(read.sheets())}
    assert found == {
        one.name: (with_notes_in_one_line(one), f"Hero {at - 1}" * (one.kind == "zombie"))
        for at, one in enumerate(sheets)
    }
    assert [one.kind for one in read.problems] == [ProblemKind.LEFT_OUT]


@languages
@pytest.mark.parametrize("form", [to_text, to_markdown, from_a_pdf])
def test_a_prep_sheet_gives_its_creatures_and_their_numbers(qapp, game, language, form):
    dealer, sheets, counts = Dealer(5), [], [1, 3, 1, 12] * 4
    for number, count in enumerate(counts):
        sheet = replace(dealer.sheet(), name=f"Foe {chr(65 + number)}")
        sheets.append(replace(sheet, health_dice="") if count > 1 else sheet)  # Copies would roll their own health.
        game.do(cmd.Add(replace(sheets[-1], health_dice=""), FOES if number > 2 else HEROES, count))
        if count == 1:
            game.edit(sheet.name, health_dice=sheet.health_dice)
    with speaking(language):
        read = reading(form(prep_sheet(game.state)))
    same = with_notes_in_one_line if form is from_a_pdf else replace
    assert list(map(same, read.sheets())) == list(map(same, sheets))
    assert list(read.counts) == counts
    assert {one.kind for one in read.problems} == {ProblemKind.LEFT_OUT}


@languages
@pytest.mark.parametrize("form", [to_text, to_markdown, from_a_pdf])
def test_the_rest_of_a_prep_sheet_gives_no_creatures(qapp, game, language, form):
    with speaking(language):
        for example in add_examples(game.campaign).ids.values():
            state = game.campaign.open(example).as_prepared()
            read = reading(form(prep_sheet(state)))
            assert sum(read.counts) == len(state.combatants)


def test_the_dealer_sets_every_field():
    dealer = Dealer(27)
    sheets = [dealer.sheet() for _ in range(120)]
    abilities = [one for sheet in sheets for one in sheet.abilities]
    for drawn in (sheets, abilities, [one.condition for one in abilities if one.condition]):
        constant = {field for field in drawn[0].__struct_fields__ if len({getattr(one, field) for one in drawn}) == 1}
        assert constant <= {"unconfirmed", *TOKEN_FIELDS}


WOLF = Sheet("Wolf", 11, abilities=(Ability("bite", 4, "2d4", text="Trips."),), notes="Howls.")


def test_what_the_gm_adds_to_a_card_is_read_or_reported():
    card = to_text(creatures_report([WOLF], HouseRules())).replace("Notes:", "Claw +2, 1d4\n• Tail 1d4 twice\nNotes:")
    read = reading(card)
    assert read.sheets()[0].abilities == (*WOLF.abilities, Ability("Claw", 2, "1d4"))
    assert [(one.kind, one.value) for one in read.problems] == [(ProblemKind.KEPT_AS_NOTES, "Tail 1d4 twice")]


def test_a_card_may_come_back_with_other_bullets():
    assert pasted(to_text(creatures_report([WOLF], HouseRules())).replace("•\xa0", "- ")) == [WOLF]


def test_cards_notes_and_other_games_blocks_share_a_paste():
    card = to_text(creatures_report([WOLF], HouseRules()))
    block = f"Imp\nAC 12\nHP 4\nCR 1\nActions\nBite. {BITE}\nFumes. {FUMES}"
    read = reading(f"{block}\n\n{card}\n2 rats, hp 3, def 11, bite +1 1d2\n\n{card}\n{block}").sheets()
    assert [one.name for one in read] == ["Imp", "Wolf", "rats", "Wolf", "Imp"]
    assert (read[0], read[1], read[3]) == (read[4], WOLF, WOLF)


def test_a_card_of_release_0_2_is_read():
    (sheet,) = pasted(
        "Бестиарий\n1 существо\n\nВоевода:\nУР 5, герой, люди\nЗдоровье 41 (6к10+8)\n"
        "Защита 17; Инициатива +1; Парир. +4; ОВ 6; Пул 9К +1К стяг; Броня 6; ОПТ 300; Чутьё +2\n"
        "устойчивость: холод\nШестопёр +7, 1к10+4\nфляга, гривна ×4; Хромает."
    )
    assert sheet == Sheet(
        *(
            "Воевода",
            41,
            "6d10+8",
            "hero",
            5,
            300,
            "Хромает.",
            17,
            1,
            (Ability("Шестопёр", 7, "1d10+4"),),
            4,
            True,
            6,
            9,
        ),
        *((PoolBonus("стяг", 1),), 6, (Item("фляга"), Item("гривна", 4)), ("люди",), (Skill("Чутьё", 2),), ("холод",)),
    )
