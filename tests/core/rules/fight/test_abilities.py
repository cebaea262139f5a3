import pytest
from msgspec.structs import replace

from druzhina_core.campaign.changes import Edit, Rest
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Effect
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Creature, KnownCondition
from druzhina_core.model.resources import STAMINA, Cost, own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet, Skill
from druzhina_core.model.terms import Term, total
from druzhina_core.play.statistics import statistics
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.effects import effect_of
from druzhina_core.rules.base.questions import AttackRoll, Caution, CheckRoll, CounterChoice, ParryRoll, TargetChoice
from playing import DECLINE, FOES, HEROES, refused

SWORD = Ability("sword", 5, "1d10")
POISON = Condition("poison", harm="1d4", harm_type="poison", lasts="rounds", rounds=3)
FIRE = Ability("fire", 0, "3d6", resolve="check", aim="several", damage_type="fire", skill="Agility", difficulty=14)
BITE = Ability("bite", 5, "1d6", skill="Fortitude", difficulty=12, condition=POISON)
MEND = Ability("mend", 0, "", resolve="automatic", healing="1d8")
CLAW = Ability("claw", 5, "1d4")
MAUL = Ability("maul", routine=("claw", "claw", "sword"))


def fight(game, *abilities, **foe):
    """A, who has these abilities, acts before B (defence 15). Both have 30 health."""
    game.add("A", HEROES, abilities=abilities or (SWORD,), kind="hero", inventory=(Item("potion", 2),), max_stamina=3)
    game.add("B", defence=15, **foe)
    game.start(A=15, B=5)


def afflict(game, name, **condition):
    game.do(cmd.AddEffect(game.ids(name), effect_of(Condition("hex", **condition))))


def effects(one):
    return [(effect.name, effect.duration.left if effect.duration else None) for effect in one.effects]


def warned(game):
    assert isinstance(game.question, Caution)
    return game.question.breach


def test_s1_an_ability_of_text_alone_is_used_counted_and_logged(game):
    fight(game, Ability("roar", 0, "", text="All hear it.", resolve="automatic", aim="self", limit=own_limit(1)))
    game.use("A", "roar", ["B"])
    assert game.events(ev.AbilityUsed) == [ev.AbilityUsed(game["A"].id, "roar", game.ids("A"), False)]
    assert (game["A"].spent, game.question) == ((Cost("roar"),), None)


@pytest.mark.parametrize(("aim", "healths"), [("one", [30, 26, 30]), ("several", [30, 26, 26]), ("self", [26, 30, 30])])
def test_s1_it_aims_at_one_at_several_or_at_its_user(game, aim, healths):
    game.add("C")
    game.add("A", HEROES, abilities=(Ability("dart", 0, "4", resolve="automatic", aim=aim),))
    game.start(A=15, B=5, C=1)
    game.use("A", "dart", ["B", "C"])
    assert [game[name].health for name in "ABC"] == healths


def test_s2_one_amount_and_a_check_for_each(game):
    game.add("A", HEROES, abilities=(replace(FIRE, condition=POISON),))
    game.add("G", count=4, trained=True, skills=(Skill("agility", 2),))
    names = [f"G {n}" for n in (1, 2, 3, 4)]
    game.start(A=15, **{name: 10 - place for place, name in enumerate(names)})
    game.use("A", "fire", names, "=13", 12, 11, 20, 1)
    assert [30 - game[name].health for name in names] == [6, 13, 0, 13]
    assert [bool(game[name].effects) for name in names] == [False, True, False, True]
    assert [one.outcome for one in game.events(ev.Checked)] == ["success", "failure", "critical", "fumble"]
    assert (game.question, game.events(ev.ParryRolled)) == (None, [])
    game.session.undo()
    assert [game[name].health for name in names] == [30] * 4


def test_s2_a_pass_can_spare_everything(game):
    fight(game, replace(FIRE, on_pass="nothing"))
    game.use("A", "fire", ["B"], "=13", 14)
    assert game["B"].health == 30


@pytest.mark.parametrize(("ruling", "health"), [("pass", 24), ("fail", 17), ("spare", 30)])
def test_s2_a_ruling_stands_in_for_the_check(game, ruling, health):
    fight(game, FIRE)
    game.use("A", "fire", ["B"], "=13", rulings={game["B"].id: ruling})
    assert (game["B"].health, game.question) == (health, None)


def test_s3_a_parried_bite_asks_for_no_check(game):
    fight(game, BITE, trained=True)
    game.strike("A", "B", 10, 19)
    assert (game.question, game.events(ev.Checked), game["B"].effects) == (None, [], ())


@pytest.mark.parametrize(("face", "health", "left"), [(11, 20, [("poison", 3)]), (12, 24, [])])
def test_s3_a_check_avoids_the_condition_and_the_extra_damage(game, face, health, left):
    fight(game, replace(BITE, avoidable=(Damage("2d4", "poison"),)))
    game.strike("A", "B", 10, 3)
    assert isinstance(game.question, CheckRoll)
    game.answer(face, "=7")
    assert (game["B"].health, effects(game["B"])) == (health, left)


def test_s3_healing_and_the_end_of_a_condition(game):
    fight(game, replace(MEND, cures="Hex"))
    afflict(game, "A", attack=-1)
    game.hurt("A", 10)
    game.use("A", "mend", [], 6)
    assert (game["A"].health, game["A"].effects) == (26, ())


def test_s4_a_part_is_rounded_down_once(game):
    fight(game, replace(SWORD, damage_type="fire"), resists=("Fire",))
    game.edit("A", trained=True)
    game.strike("A", "B", 20, "damage", 9, length=2)
    assert game["B"].health == 27


@pytest.mark.parametrize(
    ("sheet", "taken"),
    [({"ignores": ("poison",)}, 7), ({"suffers": ("poison",)}, 17), ({"resists": ("piercing", "poison")}, 5), ({}, 12)],
)
def test_s4_each_part_meets_its_own_resistance(game, sheet, taken):
    fight(game, Ability("fang", 5, "7", damage_type="piercing", more_damage=(Damage("5", "poison"),)), **sheet)
    game.strike("A", "B", 10)
    assert 30 - game["B"].health == taken


def test_s4_only_immunity_brings_a_part_to_nothing(game):
    fight(game, replace(FIRE, damage="1"), resists=("fire",))
    game.use("A", "fire", ["B"], 19)
    assert game["B"].health == 29


def test_s4_plain_damage_takes_a_type_a_source_and_halves(game):
    fight(game, resists=("fire",))
    game.do(cmd.ChangeHealth(game.ids("A", "B"), by=game["A"].id, halved=game.ids("B")), "9 fire")
    assert (game["A"].health, game["B"].health) == (21, 28)
    assert {hit.by for hit in game.events(ev.Damaged)} == {game["A"].id}


def test_s5_temporary_health(game):
    fight(game, Ability("ward", 0, "", resolve="automatic", temporary="1d8", free=True))
    game.hurt("A", 10)
    for rolled, kept in ((3, 3), (5, 5), (2, 5)):
        game.use("A", "ward", [], rolled)
        assert game["A"].temporary == kept
    game.hurt("A", 8)
    assert (game["A"].temporary, game["A"].health) == (0, 17)
    game.heal("A", 99)
    assert (game["A"].temporary, game["A"].health) == (0, 30)


def test_s6_stamina_items_and_uses_run_out_with_a_warning(game):
    free = replace(MEND, healing="1", free=True)
    fight(
        game,
        replace(free, name="a", costs=(Cost(STAMINA, 2),)),
        replace(free, name="b", item="Potion"),
        replace(free, name="c", limit=own_limit(2)),
    )
    for name, times, breach in (("a", 1, "no_stamina"), ("b", 2, "no_item"), ("c", 2, "ability_spent")):
        for _ in range(times + 1):
            assert game.question is None
            game.use("A", name, [])
        assert warned(game) == breach
        game.answer("anyway")
    assert (game["A"].stamina, game["A"].sheet.inventory, game["A"].spent[1:]) == (0, (), (Cost("c", 2),))


def test_s6_a_recharge_is_rolled_at_the_start_of_its_owners_turn(game):
    fight(game, replace(FIRE, damage="2", limit=own_limit(recharge=5)))
    game.use("A", "fire", ["B"], 2)
    for face, spent in ((4, (Cost("fire"),)), (5, ())):
        game.next(2)
        game.answer(face)
        assert game["A"].spent == spent
    game.next(2)
    assert game.question is None


def test_s6_uses_per_rest_items_and_lasting_conditions_go_home(game):
    free = replace(MEND, healing="1", temporary="4", free=True, limit=own_limit(1))
    fight(game, replace(free, name="daily", limit=own_limit(1, "rest"), item="potion"), replace(free, name="each"))
    game.use("A", "daily", [])
    game.use("A", "each", [])
    for name, lasts in (("curse", "removed"), ("rage", "fight")):
        game.do(cmd.AddEffect(game.ids("A"), Effect(name, lasts=lasts)))
    game.do(cmd.EndFight(Ending("truce")))
    game.do(cmd.ApplyResults())
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    back = game["A"]
    assert (back.spent, back.sheet.inventory, back.temporary) == ((Cost("daily"),), (Item("potion"),), 0)
    assert effects(back) == [("curse", None)]
    game.campaign.do(Rest())
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    assert game["A"].spent == ()


def test_s7_only_a_free_ability_leaves_the_turns_attack(game):
    fight(game, SWORD, replace(MEND, healing="1"), replace(MEND, name="word", healing="1", free=True))
    game.use("A", "word", [])
    game.use("A", "mend", [])
    assert game.question is None
    game.strike("A", "B")
    assert warned(game) == "extra_attack"


def test_s7_a_routine_is_no_series(game):
    fight(game, SWORD, CLAW, MAUL)
    game.use("A", "maul", ["B"], 9, 10, 4, 10, 7)
    assert (game["B"].health, game["A"].stamina, game.question) == (19, 3, None)
    game.session.undo()
    assert game["B"].health == 30


def test_s7_a_routine_turns_to_another_target_when_the_first_falls(game):
    game.add("C", health=3)
    game.add("A", HEROES, abilities=(SWORD, CLAW, MAUL))
    game.start(A=15, B=5, C=1)
    game.use("A", "maul", ["C"], 10, 4)
    assert isinstance(game.question, TargetChoice)
    game.answer(str(game["B"].id), 10, 2)
    game.answer(str(game["B"].id), 10, 5)
    assert (game["C"].health, game["B"].health) == (0, 23)


def test_s7_a_routine_that_names_a_missing_part_is_refused(game):
    fight(game, SWORD, MAUL)
    with refused(Reason.NO_SUCH_PART, part="claw"):
        game.use("A", "maul", ["B"])


@pytest.mark.parametrize("ranged", [False, True])
def test_s8_a_ranged_miss_draws_no_counterattack(game, ranged):
    fight(game, replace(SWORD, ranged=ranged), trained=True)
    game.strike("A", "B", 2)
    assert isinstance(game.question, CounterChoice) is not ranged


def test_s8_a_bow_is_not_offered_as_a_counterattack_and_can_be_parried(game):
    bow = replace(SWORD, name="bow", ranged=True)
    fight(game, SWORD, bow, trained=True, abilities=(bow, SWORD))
    game.strike("A", "B", 2)
    assert game.question.options[:-1] == ("1",)
    game.session.cancel()
    game.strike("A", "B", 15, weapon=1)
    assert isinstance(game.question, ParryRoll)
    game.answer(DECLINE)


def test_s9_each_uses_their_own_skill_and_a_missing_one_is_nothing(game):
    fight(game, skills=(Skill("Stealth", 4),))
    game.do(cmd.Check(game.ids("A", "B"), "stealth", 0, 12), 8, 8)
    assert [(one.modifier, one.outcome) for one in game.events(ev.Checked)] == [(0, "failure"), (4, "success")]


def test_s10_a_condition_changes_checks_and_damage(game):
    fight(game)
    afflict(game, "A", check=-2, damage=3)
    game.do(cmd.Check(game.ids("A"), "", 0, 10), 11)
    game.strike("A", "B", 10, 4)
    assert (game.events(ev.Checked)[0].outcome, game["B"].health) == ("failure", 23)


def test_s10_a_condition_changes_the_battle_pool(game):
    game.add("A", HEROES, kind="hero", skill=5)
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn())
    sizes = []
    for _ in range(2):
        game.do(cmd.RollInBattle(game.ids("A")))
        sizes.append(len(game.question.dice.sides))
        game.session.cancel()
        afflict(game, "A", pool=-2)
    assert sizes[0] - sizes[1] == 2


def test_s10_typed_dice_each_turn(game):
    fight(game, suffers=("poison",))
    afflict(game, "B", harm="1d4", harm_type="poison", mend="1d6")
    game.next()
    game.answer(3, 2)
    assert game["B"].health == 26


@pytest.mark.parametrize(("name", "field"), [("A", "rolls"), ("B", "against")])
def test_s10_a_condition_gives_advantage_to_or_against(game, name, field):
    fight(game)
    afflict(game, name, **{field: "advantage"})
    game.strike("A", "B", "4 17", 5)
    assert game["B"].health == 25


def test_s10_no_reactions_and_a_skipped_turn(game):
    fight(game, trained=True)
    afflict(game, "B", no_reactions=True, skips_turn=True, lasts="rounds", rounds=1)
    game.strike("A", "B", 15, 5)
    assert game["B"].health == 25
    assert (game.next(), len(game.events(ev.TurnSkipped)), game["B"].effects) == (["A"], 1, ())
    assert game.next() == ["B"]


def test_s10_the_immune_are_not_asked_and_a_gm_may_insist(game):
    fight(game, BITE, immune=("Poison",))
    game.strike("A", "B", 10, 3)
    assert (game.question, game["B"].effects, len(game.events(ev.EffectIgnored))) == (None, (), 1)
    game.do(cmd.AddEffect(game.ids("B"), effect_of(POISON)), "anyway")
    assert effects(game["B"]) == [("poison", 3)]


def test_s11_applied_again_it_is_renewed_and_never_stacks(game):
    fight(game, replace(BITE, condition=replace(POISON, harm="")))
    game.strike("A", "B", 10, 1, 2)
    game.next(4)
    assert effects(game["B"]) == [("poison", 1)]
    game.strike("A", "B", 10, 1, 2)
    assert effects(game["B"]) == [("poison", 3)]


def test_s11_it_ends_on_a_check_at_the_end_of_the_bearers_turn(game):
    fight(game)
    afflict(game, "A", lasts="check", skill="Will", difficulty=12)
    game.do(cmd.NextTurn(), 11)
    assert (game.actor, effects(game["A"])) == ("B", [("hex", None)])
    game.next()
    game.do(cmd.NextTurn(), 12)
    assert (game.actor, game["A"].effects) == ("B", ())


@pytest.mark.parametrize(
    ("ability", "drawn_in"), [(replace(FIRE, damage="2"), True), (replace(MEND, healing="2"), False)]
)
def test_s12_only_harm_draws_an_outsider_in(game, ability, drawn_in):
    game.use_app_dice()
    game.add("C", reserve=True)
    game.add("A", HEROES, abilities=(ability,))
    game.start(A=15, B=5)
    game.use("A", ability.name, ["C"])
    if game.question:
        game.answer(2, 2)
    assert game["C"].reserve is not drawn_in


def test_s12_a_conditions_later_damage_counts_for_its_user(game):
    fight(game, BITE)
    game.strike("A", "B", 10, 1, 2)
    game.do(cmd.NextTurn(), 4)
    assert [(hit.amount, hit.by) for hit in game.events(ev.Damaged)] == [(1, game["A"].id), (4, game["A"].id)]


@pytest.mark.parametrize(
    ("typed", "face", "outcome"), [("8+2", 8, "success"), ("18+2", 18, "success"), ("10-1", 10, "failure")]
)
def test_a11_a_one_off_modifier_is_a_term_of_its_own(game, typed, face, outcome):
    fight(game)
    game.strike("A", "B", typed, *[3] * (outcome == "success"))
    (attack,) = game.events(ev.AttackRolled)
    assert (attack.face, attack.outcome) == (face, outcome)
    assert attack.swing.bonus[-1] == Term("one_off", int(typed[-2:]))
    assert total(attack.swing.bonus) == 5 + int(typed[-2:])


def test_a11_it_applies_to_a_generated_roll_and_to_damage(game):
    fight(game)
    game.use_app_dice()
    game.strike("A", "B", "+30")
    assert total(game.events(ev.AttackRolled)[0].swing.bonus) == 35
    health = game["B"].health
    game.strike("A", "B", "anyway", 15, "4+1")
    assert health - game["B"].health == 5


@pytest.mark.parametrize(
    ("advantage", "typed", "face", "outcome"),
    [("advantage", "4 17", 17, "success"), ("disadvantage", "20 1", 1, "fumble")],
)
def test_a12_the_kept_die_decides(game, advantage, typed, face, outcome):
    fight(game)
    game.strike("A", "B")
    game.session.advantage(advantage)
    game.answer(typed)
    (attack,) = [event for event in game.session.pending.events if isinstance(event, ev.AttackRolled)]
    assert (attack.face, attack.outcome) == (face, outcome)


def test_a12_the_two_together_cancel(game):
    fight(game)
    afflict(game, "A", rolls="disadvantage")
    game.strike("A", "B")
    assert game.question.dice.sides == (20, 20)
    game.session.advantage("advantage")
    assert (type(game.question), game.question.dice.sides) == (AttackRoll, (20,))


def test_a12_initiative_can_have_advantage(game):
    game.add("A", HEROES)
    game.add("B")
    game.do(cmd.StartFight())
    key = f"initiative:{game['A'].id}"
    game.session.advantage("advantage", [key])
    game.session.enter("4 17", key)
    game.answer(9)
    assert (game.score("A"), game.score("B")) == (17, 9)


def test_a12_a_modifier_after_the_kept_die_is_no_second_die(game):
    fight(game)
    afflict(game, "A", rolls="disadvantage")
    game.strike("A", "B", "18+1", 3)
    assert (game.events(ev.AttackRolled)[0].face, game["B"].health) == (18, 27)


def test_s11_a_blessing_lasts_its_caster_as_many_turns_as_a_friend(game):
    blessing = Condition("blessing", attack=2, lasts="rounds", rounds=2)
    fight(game, Ability("bless", 0, "", resolve="automatic", aim="several", condition=blessing))
    game.use("A", "bless", ["A", "B"])
    blessed = [name for _ in range(6) for name in game.next() if game[name].effects]
    assert blessed == ["B", "A", "B", "A"]


def test_s11_an_effect_changed_to_rounds_ends(game):
    fight(game)
    afflict(game, "B")
    game.do(cmd.AddEffect(game.ids("B"), replace(game["B"].effects[0], lasts="rounds", rounds=1)))
    game.next(2)
    assert game["B"].effects == ()


def test_s7_a_sweep_stops_when_a_counterattack_fells_its_user(game):
    game.add("C")
    game.add("B", trained=True, defence=15)
    game.add("A", HEROES, 3, abilities=(replace(SWORD, aim="several"),))
    game.start(A=15, B=5, C=1)
    game.use("A", "sword", ["B", "C"], 2, "0", 15, 9)
    assert (game["A"].health, game["C"].health, game.question) == (0, 30, None)


def test_s4_a_type_of_two_letters(game):
    fight(game, resists=("яд",))
    game.do(cmd.ChangeHealth(game.ids("B")), "8 яд")
    assert game["B"].health == 26


@pytest.mark.parametrize(
    ("dealt", "resisted", "taken"),
    [
        ("fire", "огонь", 4),
        ("огнём", "Fire", 4),
        ("электричеством", "молния", 4),
        ("fire", "холод", 8),
        ("holy fire", "fire", 8),
    ],
)
def test_s4_a_known_type_is_the_same_in_either_language(game, dealt, resisted, taken):
    fight(game, resists=(resisted,))
    game.do(cmd.ChangeHealth(game.ids("B")), f"8 {dealt}")
    assert 30 - game["B"].health == taken


def test_s6_limited_namesakes_keep_their_uses_apart(game):
    fight(game, replace(MEND, limit=own_limit(1)), replace(MEND, limit=own_limit(1)))
    assert [one.name for one in game["A"].sheet.abilities] == ["mend", "mend 2"]


def test_s12_a_curse_with_no_roll_is_harmful_and_a_blessing_is_not():
    spell = Ability("spell", 0, "", resolve="automatic")
    conditions = (Condition("sleep", skips_turn=True), Condition("rage", attack=2, defence=-2))
    assert [replace(spell, condition=one).is_harmful for one in conditions] == [True, False]


def test_s12_a_spell_with_an_attack_roll_is_counted_and_a_sword_is_not(game):
    fight(game, SWORD, replace(SWORD, name="bolt", limit=own_limit(2), free=True))
    game.strike("A", "B", 2)
    game.strike("A", "B", 2, weapon=1)
    assert statistics(game.session.history.events(0, game.session.head)).abilities == {(game["A"].id, "bolt"): 1}


def test_s10_a_renamed_condition_keeps_its_cures_and_immunities(game):
    sheet = Sheet("Monk", 9, abilities=(replace(MEND, cures="Poison"),), immune=("poison",))
    game.put(KnownCondition("p", POISON), Creature("m", sheet))
    game.campaign.do(Edit("conditions", "p", {"name": "venom"}))
    sheet = game.campaign.bestiary.all()["m"].sheet
    assert (sheet.immune, sheet.abilities[0].cures) == (("venom",), "venom")
