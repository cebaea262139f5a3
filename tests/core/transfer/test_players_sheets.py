import pytest
from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import KnownCondition, Stash
from druzhina_core.model.resources import STAMINA, Cost, Resource
from druzhina_core.model.sheet import Ability, Item, Skill
from druzhina_core.model.usage import usage_of
from druzhina_core.storage.chronicle import Chronicle
from druzhina_core.transfer.importing import import_archive
from druzhina_gui import i18n
from druzhina_gui.narration.chronicle import tell
from druzhina_gui.narration.labels.import_plans import word_answered, word_figures
from druzhina_gui.narration.labels.import_problems import word_problem
from druzhina_gui.narration.pieces import plain
from laptops import everything_accepted
from other_tools import character, exported, kinds, reading, weapon


class Party:
    def __init__(self, campaign):
        self.campaign = campaign
        self.take()

    @property
    def hero(self):
        [hero] = self.campaign.party.all().values()
        return hero

    def take(self, accept=False, **sheet):
        read = reading(exported(character(**sheet)), self.campaign)
        answers = everything_accepted(self.campaign, read.archive) if accept else {}
        self.done = import_archive(self.campaign, read.archive, answers=answers)
        return [*map(word_problem, read.problems), *word_figures(self.done.plan), *word_answered(self.done.plan)]

    def edit(self, **changes):
        self.campaign.do(ask.Edit("party", self.hero.id, changes))


@pytest.fixture
def party(game):
    return Party(game.campaign)


def test_s13_a_newer_sheet_brings_its_slots_and_leaves_the_gms_resources(party):
    def take(slots):
        spells = {f"slots-{circle}": {"value": count} for circle, count in slots.items()}
        read = reading(exported(character() | {"spells": spells}), party.campaign)
        import_archive(party.campaign, read.archive)
        return {one.name: one.maximum for one in party.hero.sheet.resources}

    party.edit(resources=(Resource("Удача", 3),))
    assert take({1: 2, 2: 1}) == {"Ячейка 1": 2, "Ячейка 2": 1, "Удача": 3}
    assert take({1: 4}) == {"Ячейка 1": 4, "Удача": 3}


def test_a_sheet_becomes_a_hero():
    read = reading(exported(character(health="20", ac="12+[DEX]", shield=True)))
    [hero] = [filed.record for filed in read.archive.party]
    sheet = hero.sheet
    assert (sheet.name, sheet.kind, sheet.trained, sheet.level) == ("Ярина", "hero", True, 3)
    assert (sheet.max_health, hero.vitals.health, sheet.defence, sheet.initiative) == (28, 20, 16, 2)
    assert (hero.earned_xp, sheet.xp_value, sheet.inventory) == (900, 0, (Item("зм", 15),))
    assert [(one.name, one.bonus, one.damage, one.damage_type) for one in sheet.abilities] == [
        ("Рогатина", 5, "1d8+3", "колющий")
    ]
    assert {Skill("Ловкость", 4), Skill("Скрытность", 6)} <= set(sheet.skills)
    assert "Боится гусей" in sheet.notes
    assert "Attack" not in sheet.notes + sheet.abilities[0].text
    assert not read.problems


@pytest.mark.parametrize(
    ("more", "bonus"),
    [
        ({"mod": {"value": "+7"}}, 7),
        ({}, 0),
        ({"isProf": True}, 5),
        ({"ability": "int", "modBonus": {"value": "1"}}, -2),
        ({"ability": "none", "modCustom": {"value": 4}, "isProf": True}, 6),
    ],
)
def test_a_weapons_bonus(more, bonus):
    [sheet] = reading(character(weapons=[weapon("Короткий лук", "1к6+[INT]", **more)])).sheets()
    assert [(one.bonus, one.damage, one.ranged) for one in sheet.abilities] == [(bonus, "1d6-3", True)]


def test_a_weapon_shows_the_players_own_note():
    [sheet] = reading(character(weapons=[weapon("Нож", "1к4", notes={"value": "от деда"})])).sheets()
    assert sheet.abilities[0].text == "от деда"


def test_what_a_player_writes_for_a_weapon_is_reported_in_their_words():
    weapons = [
        weapon("Нож", "1к4+ЛОВ огнём"),
        weapon("Меч", "1к8/1к10"),
        weapon("Пламя", "1к8", mod={"value": "Сл 13"}),
    ]
    read = reading(character(weapons=weapons))
    assert [(one.resolve, one.damage, one.damage_type) for one in read.sheets()[0].abilities] == [
        ("attack", "1d4+2", "огонь"),
        ("attack", "1d8", ""),
        ("automatic", "", ""),
    ]
    assert [one.value for one in read.problems] == ["1к8/1к10", "Сл 13; 1к8"]


def test_a_sheet_that_came_through_a_chat():
    [sheet] = reading({"data": exported(character())["data"].replace(" ", "\xa0")}).sheets()
    assert sheet.max_health == 28


def test_the_same_sheet_changes_nothing_even_after_play(party):
    assert party.take() == []
    party.edit(health=10, earned_xp=1000, inventory=(Item("зм", 40), Item("клык")), parry=3)
    before, entries = party.hero, len(party.campaign.journal.read())
    assert party.take() == [
        "Ярина, Health: the sheet says 28, but by the campaign's records it is 10.",
        "Ярина: the player's sheet and the campaign disagree. In the campaign, XP: 1000; on the sheet: 900."
        " In the campaign, зм: 40; on the sheet: 15. The campaign's figures stay.",
    ]
    assert (party.hero, len(party.campaign.journal.read())) == (before, entries)
    assert (party.done.entry, party.done.plan.skipped) == (None, [])


def test_a_newer_sheet_is_one_entry_of_postings(party):
    howl = Ability("Вой", text="Пугает волков")
    sheet = party.hero.sheet
    party.edit(health=20, earned_xp=1000, inventory=(Item("зм", 40), Item("клык")), parry=3)
    party.edit(abilities=(*sheet.abilities, howl), notes=f"{sheet.notes}\nДолжна мельнику")
    before = party.hero
    newer = {"level": 4, "xp": 2700, "most": 35, "health": 35, "coins": 32, "weapons": [weapon("Секира", "1к12")]}
    said = party.take(accept=True, **newer)
    hero = party.hero
    assert (hero.id, hero.sheet.level, hero.sheet.parry, hero.vitals.health) == (before.id, 4, 3, 27)
    assert hero.sheet.inventory == (Item("зм", 32), Item("клык"))
    assert [one.name for one in hero.sheet.abilities] == ["Секира", "Вой"]
    assert hero.sheet.notes.endswith("Должна мельнику")
    assert "Рогатина" not in hero.sheet.notes
    assert {"Ярина, Level: 3 → 4.", "Ярина, Рогатина: +5, 1d8+3 колющий → —."} <= set(said)
    entry = party.campaign.journal.read()[-1]
    assert [(line.id, line.creates, line.xp, line.items) for line in entry.lines] == [
        (hero.id, False, 1700, {"зм": -8})
    ]
    party.take(**newer)
    assert party.campaign.journal.read()[-1] == entry
    party.campaign.do(ask.Undo(entry.id))
    assert party.hero == before


def test_a_sheet_that_is_behind_takes_no_coins(party):
    party.edit(inventory=(Item("зм", 25),))
    party.take(coins=25)
    party.edit(inventory=(Item("зм", 60),))
    party.take(coins=25, level=4)
    assert party.hero.sheet.inventory == (Item("зм", 60),)
    party.take(coins=0, accept=True)
    assert party.hero.sheet.inventory == ()


def test_blanks_overwrite_nothing_and_the_dead_stay_dead(party):
    party.take(most="", ac=None, level="", health=None)
    assert (party.hero.sheet.max_health, party.hero.vitals.health, party.hero.sheet.defence) == (28, 28, 14)
    party.edit(health=0, status="dead")
    vitals = party.hero.vitals
    party.take(most=40, health=40)
    assert (party.hero.vitals, party.hero.sheet.max_health) == (vitals, 40)


def test_a_weapon_keeps_what_the_gm_gave_it(party):
    party.edit(abilities=(replace(party.hero.sheet.abilities[0], costs=(Cost(STAMINA, 2),)),))
    party.take(weapons=[weapon("Рогатина", "1к10")])
    assert [(one.damage, usage_of(one).cost) for one in party.hero.sheet.abilities] == [("1d10", 2)]


def test_of_two_sheets_of_one_hero_the_further_advanced_is_taken():
    read = reading([exported(character(level=5)), exported(character()), exported(character(name="Бор"))])
    assert [(sheet.name, sheet.level) for sheet in read.sheets()] == [("Ярина", 5), ("Бор", 3)]
    assert kinds(read) == ["OLDER_SHEET"]


def test_a_sheet_that_is_behind_undoes_no_rest_and_no_level(party):
    party.take(health=10)
    party.campaign.do(ask.Rest())
    party.take(health=10)
    assert party.hero.vitals.health == 28
    party.edit(level=4, max_health=35, health=35)
    before = party.hero
    assert "Ярина, Level: the sheet says 3, but by the campaign's records it is 4." in party.take(health=10)
    assert party.hero == before
    party.take(level=4, most=35, health=12)
    assert party.hero.vitals.health == 12
    party.take(level=2, most=20, health=20)  # Never held, so it is the player's correction.
    assert (party.hero.sheet.level, party.hero.sheet.max_health) == (2, 20)


def test_coins_that_went_to_the_stash_or_are_spelled_otherwise_do_not_double(party):
    party.campaign.do(ask.Transfer(giver=party.hero.id, taker="", item="зм", count=15))
    party.take(level=4)
    assert (party.hero.sheet.inventory, party.campaign.stash().items) == ((), (Item("зм", 15),))
    party.edit(inventory=(Item("ЗМ", 20),))
    party.take(level=4, coins=30, accept=True)
    assert party.hero.sheet.inventory == (Item("ЗМ", 30),)


def test_a_newer_sheet_in_the_chronicle(party):
    def story(hero=""):
        return [plain(one.line) for night in tell(Chronicle(party.campaign), hero) for one in night.told]

    party.campaign.do(ask.Award(among=(party.hero.id,), xp=100))
    earlier = story(), story(party.hero.id)
    party.take(level=4, xp=2700, coins=12, accept=True)
    assert story() == [*earlier[0], "Ярина: level 3 → 4, XP +1700, зм −3"]
    assert story(party.hero.id) == [*earlier[1], "Level 3 → 4 · Import: XP +1700 = 2700 · зм −3"]
    party.campaign.do(ask.Undo(party.campaign.journal.last_import().id))
    assert (story(), story(party.hero.id)) == earlier


def test_the_apps_own_words_are_in_the_campaigns_language(game):
    game.put(KnownCondition("p", Condition("poisoned")))
    sheet = Party(game.campaign).hero.sheet
    assert (sheet.inventory, Skill("Stealth", 6) in sheet.skills) == ((Item("gp", 15),), True)
    assert sheet.notes.splitlines() == [
        "Следопыт",
        "Str 16, Dex 14, Con 12, Int 4, Wis 10, Cha 6",
        "Saving Throws: Dex +4",
        "Боится гусей",
    ]


@pytest.mark.parametrize(
    ("held", "name"),
    [
        ("gold", "gold"),
        ("Золото", "Золото"),
        ("золотые монеты", "золотые монеты"),
        ("gold ring", "зм"),
        ("silver", "зм"),
    ],
)
def test_coins_take_the_name_that_the_party_has_for_them(game, held, name):
    game.put(Stash(items=(Item(held, 3),)))
    assert Party(game.campaign).hero.sheet.inventory == (Item(name, 15),)


def test_coins_under_two_names_are_one_sum(party):
    party.edit(inventory=(Item("зм", 15), Item("gold", 10)))
    assert party.take(coins=25) == []
    assert "Ярина, зм: 25 → 30." in party.take(coins=30)
    assert party.hero.sheet.inventory == (Item("зм", 30),)


def test_a_changed_weapon_has_russian_dice_in_russian(party):
    with i18n.speaking("ru"):
        said = party.take(weapons=[weapon("Рогатина", "1к10+3 колющего", ability="str", isProf=True)])
    assert said == ["Ярина, Рогатина: +5, 1к8+3 колющий → +5, 1к10+3 колющий."]
