"""All that an ability can have beyond a name, a bonus and damage, and the abilities to start from."""

from collections.abc import Callable
from functools import partial

from druzhina_core.model.condition import Condition
from druzhina_core.model.resources import Cost
from druzhina_core.model.sheet import Ability, Sheet, Summon
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import MOMENTS
from druzhina_gui.narration.labels.resources import word_faces
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.condition_form import ConditionChoice
from druzhina_gui.panels.sheet.cost_input import CostInput, SaveCosts
from druzhina_gui.panels.sheet.folds import Entry, Fold, Test, Values, always
from druzhina_gui.panels.sheet.inputs import DICE, WHOLE, Bound, Cell, ListInput, Save
from druzhina_gui.panels.sheet.makers import WORD, Makers, Suggest
from druzhina_gui.panels.sheet.name_list import NameList
from druzhina_gui.panels.sheet.resource_list import deeds
from druzhina_gui.panels.sheet.summon_form import SummonChoice


def summons(sheet: Sheet) -> Ability:
    return Ability(tr("summons"), 0, "", resolve="automatic", aim="self", summon=Summon(sheet))


def starting_points(make: Makers, deed: str, bonus: int) -> list[tuple[str, Ability]]:
    """`deed` names the resource that the sheet already spends between turns, and `bonus` is that of its best attack."""
    shielded = Condition(tr("shield"), defence=4, lasts="user_start")
    skill = next(filter(None, make.skills()), "")
    condition = next(iter(make.conditions()), None)
    helpful = next((one for one in make.conditions() if one.attack > 0), condition)
    unrolled = partial(Ability, bonus=0, damage="", resolve="automatic")
    return [
        (tr("Attack"), Ability()),
        (tr("Ranged attack"), Ability(tr("bow"), ranged=True)),
        (tr("Area spell"), Ability(tr("spell"), 0, "3d6", resolve="check", aim="several", skill=skill, difficulty=13)),
        (tr("Healing"), unrolled(tr("healing"), healing="1d8+2")),
        (tr("Potion"), unrolled(tr("potion"), healing="2d4+2", item=tr("healing draught"))),
        (tr("Blessing or curse"), unrolled(tr("charm"), aim="several", condition=condition)),
        (tr("Held spell"), unrolled(tr("charm"), aim="several", condition=helpful, held=True)),
        (tr("Shield, as a reaction"), unrolled(tr("shield"), aim="self", condition=shielded, when="reaction")),
        (tr("A boss's deed"), Ability(tr("deed"), bonus, when="between", costs=(Cost(deed or deeds().name),))),
        (tr("Raising the dead"), unrolled(tr("raise the dead"), raises="2d6")),
        (tr("Text only"), unrolled(tr("trick"), aim="self")),
    ]


def ability_folds(
    make: Makers, parts: Suggest, sheet: Callable[[], Values], current: Callable[[], Ability], save_costs: SaveCosts
) -> list[Fold]:
    """`parts` names the abilities that a routine can use, and `sheet` gives the rest of the form's values."""

    def items() -> list[str]:
        return [item.name for item in sheet().get("inventory", ())]

    def costs(caption: str, save: Save) -> Bound:
        return CostInput(make, caption, save_costs, sheet).bound()

    def summon(caption: str, save: Save) -> Bound:
        return SummonChoice(make, caption, save).bound()

    def acts(values: Values) -> bool:
        return not values["routine"]

    def attacks(values: Values) -> bool:
        return acts(values) and values["resolve"] == "attack"

    def harms(values: Values) -> bool:
        return acts(values) and bool(values["damage"])

    def can_halve(values: Values) -> bool:
        return bool(values["avoidable"] if attacks(values) else current().parts)

    def single(entry: Entry, start: object = None, offered: Test = acts) -> Fold:
        return Fold(entry.caption, [entry], lambda values: {entry.field: start} if start else {}, offered)

    def damages(caption: str, save: Save) -> Bound:
        cells = [Cell("dice", DICE, 1), Cell("type", WORD, 1, tr("Damage type"))]
        return ListInput(caption, cells, lambda: part, make.desk.guard, save, minor=True).bound()

    def condition(caption: str, save: Save) -> Bound:
        return ConditionChoice(make, caption, save, lambda values: not current().skill).bound()

    def routine(caption: str, save: Save) -> Bound:
        return NameList(caption, lambda: [(terms.weapon(name), name) for name in parts()], terms.weapon, save).bound()

    def with_check(values: Values) -> Values:
        skill = next(filter(None, make.skills()), "") or tr("Fortitude")
        return {"skill": skill, "resolve": "attack" if attacks(values) else "check"}

    part = {"dice": "1d6", "type": ""}
    ways = {"attack": tr("attack roll"), "check": tr("target's check"), "automatic": tr("no roll")}
    aims = {"one": tr("one target"), "several": tr("several, an area"), "self": tr("its user")}
    faces = {0: "—", **{face: word_faces(face) for face in range(2, 7)}, 1: tr("every turn")}
    passes = {"half": tr("half damage"), "nothing": tr("no damage")}
    moments = {moment: tr(words) for moment, words in MOMENTS.items()}
    return [
        Fold(
            tr("Roll and targets"),
            [Entry("resolve", tr("Rolled as"), make.one_of(ways)), Entry("aim", tr("Aimed at"), make.one_of(aims))],
            offered=acts,
        ),
        single(Entry("ranged", tr("Ranged"), inputs.ticked, wide=True), True, attacks),
        single(Entry("damage_type", tr("Damage type"), make.word("damage_type", make.damage_types)), None, harms),
        single(Entry("more_damage", tr("More damage"), damages, wide=True), [part], harms),
        Fold(
            tr("Target's check"),
            [
                Entry("skill", tr("Check of"), make.word("skill", make.skills)),
                Entry("difficulty", tr("Difficulty"), make.typed("difficulty", WHOLE)),
                Entry("on_pass", tr("On a pass"), make.one_of(passes), can_halve),
                Entry("avoidable", tr("Damage on a failure"), damages, attacks, wide=True),
            ],
            with_check,
            acts,
            needed=lambda values: values["resolve"] == "check",
            end=lambda values: {"resolve": "attack" if attacks(values) else "automatic"},
        ),
        single(Entry("condition", tr("Condition"), condition, wide=True)),
        single(Entry("healing", tr("Healing"), make.typed("healing", DICE)), "1d8"),
        single(Entry("temporary", tr("Temp. health"), make.typed("temporary", DICE)), "1d6"),
        single(Entry("cures", tr("Ends a condition"), make.word("cures", make.condition_names))),
        single(Entry("summon", tr("Summons"), summon, wide=True)),
        single(Entry("raises", tr("Raises with health"), make.typed("raises", DICE)), "2d6"),
        single(Entry("held", tr("Held"), inputs.ticked, wide=True), True),
        single(Entry("routine", tr("In one turn"), routine, wide=True), offered=lambda values: False),
        Fold(
            tr("Limited uses"),
            [
                Entry("uses", tr("Uses"), make.typed("uses", WHOLE)),
                Entry("per", tr("Limit"), make.one_of({"fight": tr("per fight"), "rest": tr("per rest")})),
            ],
            lambda values: {"uses": 1},
        ),
        single(Entry("recharge", tr("Recharge on a d6"), make.one_of(faces)), 5, always),
        single(Entry("costs", tr("Cost"), costs, wide=True), None, always),
        single(Entry("item", tr("Uses up an item"), make.word("item", items)), None, always),
        single(Entry("when", tr("When it is used"), make.one_of(moments), wide=True), "free", always),
        Fold(
            tr("Text"),
            [Entry("text", tr("Text"), inputs.notes, wide=True)],
            needed=lambda values: current() == Ability(values["name"], 0, "", resolve="automatic", aim="self"),
        ),
    ]
