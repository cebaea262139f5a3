"""All that the app saves passes its own deep check, and imports whole."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import LootRow, Member, Shelf, Vitals
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.attempt import Stuck
from druzhina_core.play.journal import encode
from druzhina_core.play.session import Session
from druzhina_core.play.soundness import salvage
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.questions import Choice
from druzhina_core.rules.dispatch import RULES
from druzhina_core.storage.checking import problems_of
from playing import FOES, HEROES, blow, refused


def assert_whole(game):
    assert problems_of(game.campaign) == []
    exported = next(one for one in game.exported().encounters if one.id == game.id)
    assert list(exported.entries) == list(game.session.history.entries)


@pytest.mark.parametrize("blank", ["", "  "])
def test_a_blank_count_of_treasure_is_one_and_the_fight_imports_whole(game, blank):
    game.win("Asta")
    game.do(cmd.SetTreasure(Treasure("ruby", blank)))
    game.do(cmd.ApplyResults())
    assert game.wealth()[""]["ruby"] == 1
    assert_whole(game)


def test_a_draw_from_a_table_with_more_chances_than_a_die_has_sides_imports_whole(game):
    game.put(LootRow("a", "ring", weight=900), LootRow("b", "rope", weight=900))
    game.win("Asta")
    game.use_app_dice()
    game.do(cmd.DrawItems(game.ids("Orc")))
    assert game.events(ev.ItemDrawn)[-1].sides == 1800
    assert_whole(game)


def test_a_question_about_an_absurd_number_imports_whole(game):
    game.add("Orc")
    game.do(cmd.Edit(game.ids("Orc"), {"health": 10**14}))
    assert game.question.breach == "above_maximum"
    assert_whole(game)


def test_dice_that_outgrow_the_notation_when_written_in_full_are_refused(game):
    with refused(Reason.EXPRESSION_TOO_LONG):
        game.add("Hydra", damage="+".join(["d6"] * 150))


def test_a_step_that_would_fail_the_check_is_never_saved(game, monkeypatch):
    game.add("Orc")
    broken = ev.Edited(replace(game["Orc"], health=31))
    monkeypatch.setitem(RULES, cmd.Truce, lambda table, command: table.emit(broken))
    with refused(Reason.UNSOUND_STEP):
        game.do(cmd.Truce())
    game.restart()
    assert game["Orc"].health == 30


NAMES = ("Orc", "orc", " Orc  2 ", "a\nb", "\x00", "<b>", "gold", "Gold", "Asta") * 3 + ("", " ")
DICE = ("", " ", "1", "0", "-3", "d6", " 2К6 + 1 ", "1d4 fire", "7 (2d6)", "4d6dl1", "1d4-9", "d%", "2d4/-1", "--1") * 3
DICE += ("3d", "x", "1000000000", "1000d1000", "d6+" * 150 + "1")
NUMBERS = (0, 1, 1, 2, 3, 5, 20, -1, 9999, 10**9, 10**14)
TYPED = ("1", "20", "=7", "3+9999", "+2", "-9999", "0", "1 1", "11111", " 2d6 ", "1d4-9", "1000000000", " a  b ", "")


class Party(Shelf):
    def party(self):
        return {"asta": Member("asta", Sheet("Asta", 9, kind="hero"), Vitals(health=9, alias="Stranger"))}

    def loot_table(self):
        return [LootRow(name, name, 0, 999) for name in ("ring", "rope")]


def untidy_commands(state, random):
    def pick(values):
        return random.choice(list(values))

    def number():
        return pick(NUMBERS)

    def who():
        return pick([*state.combatants] * 6 + [*state.removed, 999])

    def side():
        return pick([*state.sides] * 6 + [999])

    def condition(kind=Condition, **more):
        return kind(
            pick(NAMES), harm=pick(DICE), mend=pick(DICE[:6]), lasts=pick(("rounds", "check", "removed")), **more
        )

    def ability():
        return Ability(
            pick(NAMES),
            damage=pick(DICE),
            more_damage=(Damage(pick(DICE)),) * pick((0, 0, 1)),
            healing=pick(DICE[:7]),
            resolve=pick(("attack", "attack", "check", "automatic")),
            condition=pick((None, None, condition())),
            item=pick(("", "", "GOLD")),
            limit=own_limit(pick((0, 1))),
        )

    def items():
        return tuple(Item(pick(NAMES), pick((1, 3, 10**9))) for _ in range(2))

    def sheet():
        return Sheet(pick(NAMES), 9, pick(DICE[:8]), pick(("hero", "other")), abilities=(ability(),), inventory=items())

    def ending():
        return Ending("ruling", (side(),), pick(NAMES))

    edits = {"name": pick(NAMES), "alias": pick(NAMES), "health_dice": pick(DICE), "side": side(), "master": who()}
    edits |= {"abilities": [ability()], "inventory": items(), "status": pick(("dead", "active", "captured"))}
    edits |= {"conduct": pick(("insane", "rear", "?")), "reserve": pick((True, False))}
    edits |= {field: number() for field in ("health", "max_health", "stamina", "xp_value", "skill", "earned_xp")}
    armies = [*state.battle.armies, 999]
    guards = [*(guard.id for one in state.combatants.values() for guard in one.bodyguards), 999]
    duration = pick((None, Duration(who(), "end", 1)))
    return [
        cmd.Add(sheet(), side(), names=pick(((), (), (pick(NAMES),))), count_dice=pick(DICE[:7])),
        cmd.AddAsLeft(tuple(replace(one, sheet=sheet()) for one in list(state.combatants.values())[:1]), side()),
        cmd.AddParty(side()),
        *(cmd.Edit((who(),), dict(random.sample(list(edits.items()), count))) for count in (1, 1, 2)),
        cmd.AddEffect((who(),), condition(Effect, lost_balance=pick((True, False)), duration=duration)),
        cmd.SetTreasure(Treasure(pick(NAMES), pick(DICE), pick(NAMES))),
        cmd.SetCue(Cue(pick(NAMES), pick(("round", "falls")), 1, who(), (who(),))),
        pick((cmd.Describe(pick(NAMES), pick(NAMES)), cmd.AddSide(pick(NAMES)), cmd.RemoveSide(side()), cmd.Note())),
        pick((cmd.SetRound(number()), cmd.SetInitiative(who(), number()), cmd.Remove((who(),)), cmd.Retreat(side()))),
        pick((cmd.Delay(), cmd.GiveTurn(who()), cmd.MoveRow(who(), who()), cmd.Join((who(),)))),
        cmd.StartFight(pick((None, who())), pick((None, who())), pick((True, False))),
        cmd.NextTurn(),
        *[blow(state.actor or who(), who(), length=pick((1, 2))), cmd.Use(who(), 0, (who(),))] * 2,
        cmd.ChangeHealth((who(),), pick((True, False)), type=pick(NAMES), by=pick((None, who()))),
        cmd.Check((who(),), pick(NAMES), number(), number()),
        cmd.AddArmies((side(), side())),
        cmd.EditArmy(pick(armies), {pick(("side", "strength", "penalty", "squad_size")): number()}),
        cmd.AddBodyguards(who(), (pick(NAMES),), pick(NAMES), link=pick((None, who()))),
        cmd.EditBodyguard(pick(guards), {pick(("fate", "hit_in_turn", "ward")): number()}),
        *(cmd.NextBattleTurn(), cmd.RollInBattle((who(),)), cmd.RollArmies(), cmd.RollFates()),
        pick((cmd.StartDuel((who(), who())), cmd.EndDuel(ending()), cmd.EndBattle(pick([None, *armies]), pick(NAMES)))),
        pick((cmd.EndFight(ending()), cmd.ResumeFight(), cmd.ResumeFight())),
        *[cmd.DrawItems(), cmd.PickItem(who(), pick(NAMES)), cmd.SetAward(number()), cmd.ApplyResults()]
        * 4
        * bool(state.ending),
        *[cmd.TakeBackResults()] * 30 * bool(state.results.paid),
    ]


def untidy_move(session, random):
    question = session.question
    if question is None or random.random() < 0.1:
        session.do(random.choice(untidy_commands(session.state, random)))
    elif isinstance(question, Stuck) or random.random() < 0.1:
        random.choice((session.cancel, session.reopen, lambda: session.advantage("advantage")))()
    elif isinstance(question, Choice):
        session.choose(random.choice(question.options))
    elif random.random() < 0.5:
        session.enter(random.choice(TYPED))
    else:
        session.roll()


def untidy_evening(seed, moves=250):
    random = Random(seed)
    session = Session(lambda change: None, Party(), generator=random)
    session.do(cmd.Create(" Ford ", ("Heroes", "Foes")))
    for side in (HEROES, FOES):
        session.do(cmd.Add(Sheet("Orc", 30, kind="hero" if side == HEROES else "other", trained=True), side, 2))
    for _ in range(moves):
        try:
            untidy_move(session, random)
        except Refusal as refusal:
            if refusal.reason is Reason.UNSOUND_STEP:
                raise
    return session


def test_whatever_is_typed_is_refused_for_its_own_fault_or_saved_sound():
    seen = Counter()
    for seed in range(25):
        session = untidy_evening(seed)
        copy = Session(lambda change: None, Party())
        copy.do(cmd.RunAgain.of(session.as_prepared(), "Again"))
        for entries in (session.history.entries, copy.history.entries):
            history, cause = salvage(map(encode, entries))
            assert (cause, history.entries) == ("", entries), seed
            seen.update(type(event) for entry in entries for event in entry.events)
    assert {ev.TreasureChanged, ev.EffectAdded, ev.AbilityUsed, ev.HeroRolled, ev.ItemDrawn, ev.ResultsApplied} <= set(
        seen
    )
