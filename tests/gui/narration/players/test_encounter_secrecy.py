"""Two evenings that differ only in secrets read the same to the players, on paper and on their screen."""

import re
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec import to_builtins
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Ending
from druzhina_core.model.resources import STAMINA, Cost, Resource, own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet, Summon
from druzhina_core.model.tactics import Wishes
from druzhina_core.model.treasure import Treasure
from druzhina_core.rules.base.questions import BodyguardChoice, Caution, WoundRoll
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.reports.chronicle import recap_report
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from druzhina_gui.screens.players.window import PlayerWindow
from playing import FOES, HEROES, Game, blow


class Evening:
    """`secret(low, high)` supplies every value that the players must not learn."""

    def __init__(self, path, secret):
        self.game, self.secret = Game(path), secret
        self.game.campaign.database.connection.connection.execute("PRAGMA synchronous=OFF")
        self.parent = QWidget()
        self.desk = Desk(self.game.campaign, None)
        self.desk.session = self.game.session
        self.screen = PlayerWindow(Actions(self.parent, self.desk, bool))
        self.told, self.recaps, self.shown = [], [], []

    def word(self):
        return f"word{self.secret(0, 99)}"

    def creature(self):
        """A word that an icon is guessed from."""
        return ("wolf", "dragon", "zombie", "archer", "mage", "spider")[self.secret(0, 5)]

    def glance(self):
        self.screen.refresh()
        self.shown.append((self.screen.shown, list(self.screen.shapes)))  # All that is painted, tokens included.
        self.told += self.screen.accessibleDescription().splitlines()

    def look(self):
        self.glance()
        self.told.append(to_text(summary(self.game.session, with_log=True, for_players=True)))
        self.recaps.append(to_text(recap_report(self.game.campaign)).split("\n", 2)[-1])  # Past its date and length.

    def play(self, scenes):
        for scene in (self.prepare, self.start, *(getattr(self, name) for name in scenes), self.finish):
            scene()
            assert self.game.question is None
            self.look()
        self.gms_copy = to_text(summary(self.game.session, with_log=True))
        self.game.campaign.close()
        return self.told

    def prepare(self):
        game, secret = self.game, self.secret
        game.do(cmd.Describe("Ford", self.word()))
        game.do(cmd.EditSide(FOES, {"objective": self.word()}))
        game.do(cmd.SetTreasure(Treasure(self.word(), str(secret(1, 99)), self.word())))
        game.do(cmd.AddSide(self.word()))
        cult = max(game.state.sides)
        game.do(cmd.EditSide(cult, {"ask_rolls": True}))
        game.add("Asta", HEROES, 500, kind="hero", trained=True, skill=3, armour=9)
        game.add(
            "Orc",
            FOES,
            secret(400, 450),
            defence=secret(8, 14),
            bonus=secret(2, 5),
            parry=secret(0, 3),
            trained=True,
            max_stamina=secret(20, 30),
            skill=secret(3, 9),
            armour=secret(7, 9),
            xp_value=secret(1, 99),
            notes=self.word(),
            tags=(self.creature(),),
            inventory=(Item(self.word()),),
        )
        game.add("Rat", FOES, secret(1, 5), defence=secret(1, 5))
        self.spy, self.sniper, self.stranger, self.scout = (self.hidden(side) for side in (HEROES, cult, FOES, HEROES))
        game.do(cmd.Edit((self.spy, self.scout), {"conduct": ""}))
        game.do(cmd.Edit((self.spy,), {"kind": "hero"}))
        game.do(cmd.AddBodyguards(game["Asta"].id, link=self.spy))
        game.do(cmd.AddBodyguards(game["Orc"].id, (self.word(),)))
        self.armies = game.state.next_id, game.state.next_id + 1
        game.do(cmd.AddArmies((HEROES, FOES)))
        self.strength = secret(2, 9)
        game.do(cmd.EditArmy(self.armies[1], {"strength": self.strength, "piercing": secret(0, 2)}))
        game.edit("Orc", conduct="front")
        game.do(cmd.Edit((self.sniper, self.spy), {"icon": self.word(), "portrait": self.word()}))
        for _ in range(secret(0, 2)):
            game.add(self.word(), cult, reserve=True)

    def hidden(self, side):
        sheet = Sheet(
            f"{self.creature()} {self.word()}",
            self.secret(60, 90),
            abilities=(Ability(self.word(), 20, "2"),),
            inventory=(Item(self.word()),),
            tags=(self.creature(),),
        )
        self.game.do(cmd.Add(replace(sheet, skill=5, armour=5), side, hidden=True))
        return max(self.game.state.combatants)

    def start(self):
        game = self.game
        asta, orc, rat = game.ids("Asta", "Orc", "Rat")
        dice = {
            asta: 20,
            orc: self.secret(15, 19),
            rat: self.secret(10, 14),
            self.spy: 1,
            self.sniper: self.secret(2, 5),
            self.stranger: 7,
            self.scout: 8,
        }
        game.do(cmd.StartFight(*((), (self.sniper,), (asta, self.stranger))[self.secret(0, 2)]))
        for who, face in dice.items():
            game.session.enter(str(face), f"initiative:{who}")

    def strike(self, attacker, target, *answers, **options):
        self.game.do(blow(attacker, target, **options))
        for answer in (*answers, None):
            while isinstance(self.game.question, Caution):
                self.game.answer("anyway")
            if answer is not None:
                self.game.answer(answer)
        self.glance()

    def blows(self):
        game = self.game
        asta, orc = game.ids("Asta", "Orc")
        game.do(cmd.Edit((asta, orc), {"reaction": "ready"}))
        self.strike(asta, orc, 18, self.secret(2, 12), 6)
        self.strike(orc, asta, self.secret(12, 17), 2, 4, self.secret(12, 17), 4, length=2)

    def a_kill(self):
        if self.game["Rat"].status == "active":
            self.strike(*self.game.ids("Asta", "Rat"), 15, 9)

    def a_round(self):
        self.game.do(cmd.Note(), self.word())
        for _ in range(sum(one.standing for one in self.game.state.combatants.values())):
            self.game.do(cmd.NextTurn())
            if self.game.question:
                self.game.answer("anyway")
            self.look()

    def a_shot_from_the_dark(self):
        asta = self.game["Asta"].id
        self.game.edit("Asta", reaction="spent")
        self.strike(self.sniper, asta, self.secret(2, 19))
        self.strike(asta, self.sniper, self.secret(10, 19), self.secret(1, 4))

    def checks(self):
        self.game.do(
            cmd.Check(self.game.ids("Orc"), self.word(), self.secret(0, 5), self.secret(5, 20)), self.secret(2, 20)
        )
        self.game.do(cmd.Check(self.game.ids("Asta"), "climbing", 2, self.secret(5, 12)), 14)

    def healing(self):
        self.game.hurt("Orc", 20)
        self.game.heal("Orc", self.secret(1, 9))
        self.game.heal("Asta", 3)

    def use(self, user, ability, targets, *answers):
        game = self.game
        kept = game.state.combatants[user].sheet.abilities
        game.do(cmd.Edit((user,), {"abilities": to_builtins((kept[0], ability))}))
        game.do(cmd.Use(user, 1, targets))
        for answer in (*answers, None):
            while isinstance(game.question, Caution):
                game.answer("anyway")
            if answer is not None:
                game.answer(answer)
        self.glance()

    def abilities(self):
        game, secret = self.game, self.secret
        asta, orc = game.ids("Asta", "Orc")
        game.edit("Orc", skills=[{"name": "Agility", "modifier": secret(0, 3)}], resists=[self.word()])
        flame = Ability("flame", 0, "2d6", resolve="check", aim="several", skill="Agility", difficulty=14)
        self.use(asta, flame, (orc, self.sniper), "=8", secret(15, 19), secret(2, 19))
        howl = replace(
            flame,
            name="howl",
            text=self.word(),
            difficulty=secret(5, 12),
            limit=own_limit(secret(1, 4)),
            costs=(Cost(STAMINA, secret(0, 2)),),
        )
        self.use(orc, howl, (asta,), "=6", 14)
        ward = Ability("ward", 0, "", resolve="automatic", aim="self", healing="1d6")
        game.hurt("Orc", 7)
        self.use(orc, ward, (), secret(1, 6))
        self.use(self.sniper, replace(ward, name=self.word(), temporary="1d6"), (), secret(1, 6), secret(1, 6))
        self.use(
            self.sniper,
            replace(flame, name=self.word(), skill=self.word(), difficulty=secret(5, 12)),
            (asta,),
            "=4",
            14,
        )

    def a_cue(self):
        game = self.game
        game.do(cmd.SetCue(Cue(self.word(), "round", self.secret(1, 2))))
        game.do(cmd.CloseCues((max(game.state.cues),)))

    def a_false_name(self):
        game = self.game
        masked = game.state.next_id
        self.hidden(FOES)
        game.answer(6)
        while game.question:
            game.answer(game.question.options[0])
        game.do(cmd.Edit((masked, self.sniper), {"icon": self.word(), "portrait": self.word()}))
        game.do(cmd.Edit((masked,), {"alias": "Monk", "hidden": False}))
        game.do(cmd.ChangeHealth((masked,), by=game["Asta"].id), 1)
        game.do(cmd.AddEffect((masked,), Effect("glow")))

    def corrections(self):
        game = self.game
        for name, amount in (("Asta", 2), ("Orc", self.secret(1, 4))):
            game.hurt(name, 5)
            game.correct(game.session.head - 1, amount)

    def a_delay(self):
        game = self.game
        for delayer in (game["Asta"].id, self.sniper):
            while game.state.actor != delayer:
                game.next()
            game.do(cmd.Delay(self.spy))
            if game.question:
                game.answer("anyway")

    def secret_effects(self):
        game = self.game
        orc = game["Orc"].id
        game.hurt("Orc", 1)
        game.do(cmd.AddEffect((orc,), Effect(self.word(), health=-self.secret(1, 3), secret=True)))
        game.do(cmd.AddEffect((orc,), Effect(self.word())))
        game.do(cmd.AddEffect((orc,), replace(game["Orc"].effects[-1], secret=True)))
        game.do(cmd.RemoveEffect(orc, game["Orc"].effects[-1].id))

    def a_secret_poisoner(self):
        game = self.game
        poison = Effect(self.word(), health=-2, secret=True, by=game.ids("Orc", "Rat")[self.secret(0, 1)])
        game.do(cmd.AddEffect(game.ids("Asta"), poison))
        self.a_round()
        game.do(cmd.RemoveEffect(game["Asta"].id, game["Asta"].effects[-1].id))

    def a_secret_stupor(self):
        game = self.game
        game.do(cmd.AddEffect(game.ids("Orc"), Effect(self.word(), skips_turn=True, secret=True)))
        game.do(cmd.AddEffect(game.ids("Asta"), Effect(self.word(), lasts="check", skill=self.word(), secret=True)))
        until = game.state.round + 2
        while game.state.round < until:
            game.do(cmd.NextTurn())
            while game.question:
                game.answer("anyway" if isinstance(game.question, Caution) else 20)
        game.do(cmd.RemoveEffect(game["Orc"].id, game["Orc"].effects[-1].id))

    def a_blow_from_a_hidden_friend(self):
        self.game.hurt("Orc", 1)
        self.game.edit("Orc", reaction="spent")
        self.strike(self.spy, self.game["Orc"].id, 15)
        self.game.do(cmd.ChangeHealth(self.game.ids("Orc"), by=self.spy), self.secret(1, 9))

    def an_effect_renamed_then_made_public(self):
        game = self.game
        game.do(cmd.AddEffect(game.ids("Asta"), Effect(self.word(), secret=True)))
        for changes in ({"name": "fever"}, {"secret": False}):
            game.do(cmd.AddEffect(game.ids("Asta"), replace(game["Asta"].effects[-1], **changes)))

    def a_reveal(self):
        game = self.game
        if game.state.combatants[self.stranger].hidden:
            self.strike(game["Asta"].id, self.stranger, self.secret(10, 19), self.secret(1, 9))
            game.do(cmd.AddEffect((self.stranger,), Effect(self.word())))
            game.do(cmd.RemoveEffect(self.stranger, game.state.combatants[self.stranger].effects[0].id))
            game.do(cmd.Edit((self.stranger,), {"name": "Stranger", "hidden": False}))

    def a_hero_steps_out(self):
        self.strike(self.scout, self.stranger, self.secret(10, 19))
        self.game.do(cmd.Edit((self.scout,), {"name": "Scout", "hidden": False, "max_health": 50, "health": 50}))

    def a_foe_changes_sides(self):
        self.game.do(cmd.Check((self.stranger,), "lying", 0, 10), self.secret(2, 19))
        self.game.do(cmd.Edit((self.stranger,), {"side": HEROES, "conduct": "", "max_health": 50, "health": 50}))

    def a_battle(self):
        game, secret = self.game, self.secret
        if game.state.battle.turns:
            return
        game.do(cmd.NextBattleTurn())
        dice = game["Orc"].sheet.skill
        for name, faces in (("Asta", "122"), ("Orc", "1" * secret(0, 1) + "2" * dice)):
            game.do(cmd.RollInBattle(game.ids(name)))
            if isinstance(game.question, Caution):
                game.answer("anyway")
            game.answer(faces[: len(game.question.dice.sides)])
            if isinstance(game.question, BodyguardChoice):
                game.answer(game.question.options[secret(0, 1) if name == "Orc" else 0])
            if isinstance(game.question, WoundRoll):
                game.answer("111111")
            self.glance()
        game.do(cmd.RollArmies(), "44222", str(secret(4, 6)) + "2" * (self.strength - 1))
        self.glance()
        game.do(cmd.EndBattle(self.armies[0]))
        while game.question:
            game.answer(secret(1, 4))

    def finish(self):
        game = self.game
        game.do(cmd.ChangeHealth((self.sniper,)), 999)
        game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
        game.do(cmd.PickItem(self.sniper, self.word()))
        game.do(cmd.SetAward(10))


SCENES = [
    "blows",
    "a_kill",
    "a_round",
    "a_shot_from_the_dark",
    "checks",
    "healing",
    "abilities",
    "a_cue",
    "a_false_name",
    "corrections",
    "secret_effects",
    "an_effect_renamed_then_made_public",
    "a_secret_poisoner",
    "a_secret_stupor",
    "a_blow_from_a_hidden_friend",
    "a_reveal",
    "a_battle",
]


@settings(max_examples=8, phases=[Phase.generate])
@given(scenes=st.permutations(SCENES), seed=st.integers(0, 10**6))
def test_plays_that_differ_only_in_secrets_read_the_same(tmp_path_factory, scenes, seed):
    folder = tmp_path_factory.mktemp("evenings")
    evenings = [Evening(folder / f"{n}.druzhina", Random(seed + n).randint) for n in (0, 1)]
    one, other = (
        evening.play(["a_delay", *scenes, "a_hero_steps_out", "a_foe_changes_sides", "a_round"]) for evening in evenings
    )
    assert one == other
    assert evenings[0].recaps == evenings[1].recaps
    assert evenings[0].shown == evenings[1].shown
    tokens = {one.token for tableau, _ in evenings[0].shown for one in tableau.order if one.name == "Monk"}
    assert {(token.icon, token.portrait) for token in tokens} == {("cross", "")}
    assert not re.findall(r"word\d", repr([tableau for tableau, _ in evenings[0].shown]))
    assert re.search(r"Rat (dies|falls dead|is slain|perishes)", evenings[0].recaps[-1])
    assert evenings[0].gms_copy != evenings[1].gms_copy
    for public in (
        "Asta → Orc (sword): 18, hit.",
        "flame",
        "howl",
        "Monk: damage 1.",
        "Asta delays.",
        "Asta: damage corrected, 5 → 2.",
        "Orc: damage 6.",
        "Asta: healing 3.",
        "Asta: effect “fever”.",
        "Turn: Stranger",
        "Asta, climbing: 14, success.",
        "Foes: 1 success",
    ):
        assert public in one[-1]


class Ambush(Evening):
    """The app plays a group of masked foes, among whom some are hidden."""

    def prepare(self):
        game, secret = self.game, self.secret
        game.do(cmd.EditSide(FOES, {"by_hand": False, "tactics": {"area": secret(1, 9), "reactions": "never"}}))
        game.add("Asta", HEROES, 500, kind="hero", defence=10)
        claw = Ability("claw", secret(2, 5), "1d6")
        sheet = Sheet(self.word(), secret(50, 90), abilities=(claw,), icon=self.word(), portrait=self.word())
        game.do(cmd.Add(sheet, FOES, secret(4, 7), group=True))
        self.band = [one.id for one in game.state.members(FOES)]
        first = secret(0, len(self.band) - 4)
        self.seen = (self.band[first], self.band[first + secret(1, 2)], self.band[first + 3])
        for number, who in enumerate(self.seen, 1):
            game.do(cmd.Edit((who,), {"alias": f"Monk {number}"}))
        game.do(cmd.Edit(tuple(set(self.band) - set(self.seen)), {"hidden": True}))
        game.do(cmd.NameGroup(self.band[0], self.word()))

    def start(self):
        self.game.do(cmd.StartFight(), 20, self.secret(1, 15))

    def a_run(self):
        game = self.game
        game.next()
        dice = {who: 14 if who in self.seen[:2] else 2 for who in self.band}
        game.session.play(Wishes(), " ".join(map(str, dice.values())) + "; 3 4")
        assert game.actor == "Asta"

    def orders(self):
        self.game.do(cmd.GiveOrder(tuple(self.band), ("parry", "counter", "none")[self.secret(0, 2)]))

    def a_blast(self):
        self.game.do(cmd.ChangeHealth(tuple(self.band)), 2)

    def a_condition(self):
        self.game.do(cmd.AddEffect(tuple(self.band), Effect("glow")))

    def a_new_name(self):
        self.game.do(cmd.NameGroup(self.band[0], self.word() + "s"))

    def finish(self):
        self.game.do(cmd.Retreat(FOES))
        if not self.game.state.ending:
            self.game.do(cmd.EndFight(Ending("retreat", (HEROES,))))


@settings(max_examples=5, phases=[Phase.generate])
@given(scenes=st.permutations(["a_run", "orders", "a_blast", "a_condition", "a_new_name"]), seed=st.integers(0, 10**6))
def test_g4_groups_runs_and_orders_that_differ_only_in_secrets_read_the_same(tmp_path_factory, scenes, seed):
    folder = tmp_path_factory.mktemp("ambushes")
    evenings = [Ambush(folder / f"{n}.druzhina", Random(seed + n).randint) for n in (0, 1)]
    one, other = (evening.play([*scenes, "a_run"]) for evening in evenings)
    assert one == other
    assert evenings[0].recaps == evenings[1].recaps
    assert evenings[0].shown == evenings[1].shown
    assert "Monk → Asta: 2 of 3, 7 damage" in one
    assert not re.search(r"(?<!s)word", str(one) + str(evenings[0].recaps))
    assert one[-1].count("Turn: Monk\n") == 2
    assert all(words in one[-1] for words in ("Monk ×3: damage 2.", "Monk ×3: effect “glow”.", "Monk ×3 flee."))


class Ritual(Evening):
    """A hidden necromancer of a secret side and a masked boss use all that bosses and casters have."""

    def prepare(self):
        game, secret = self.game, self.secret
        game.rules(dying_clock="rolls", hold_check=10)
        game.do(cmd.AddSide(self.word()))
        cult = max(game.state.sides)
        game.do(cmd.EditSide(cult, {"ask_rolls": True, "by_hand": True}))
        game.add("Asta", HEROES, 500, kind="hero", resources=(Resource("mana", 5),))
        game.add("Bor", HEROES, kind="hero")
        game.add("Rat", FOES, secret(1, 5))
        self.pool = self.word()
        game.add(f"true {self.word()}", FOES, secret(400, 450), resources=(Resource(self.pool, secret(3, 9)),))
        self.boss = max(game.state.combatants)
        game.do(cmd.Edit((self.boss,), {"alias": "Monk", "icon": self.word(), "portrait": self.word()}))
        self.lich, self.spy = self.hidden(cult), self.hidden(HEROES)
        game.do(cmd.Edit((self.spy,), {"inventory": (Item("potion"),), "kind": "hero"}))

    def start(self):
        self.game.do(cmd.StartFight(), 20, 18, 16, 14, self.secret(5, 12), 2)

    def spell(self, name, **fields):
        return Ability(name, **{"resolve": "automatic", "damage": "", "free": True, **fields})

    def beast(self, name):
        return Sheet(name, self.secret(20, 30), defence=self.secret(2, 9), abilities=(Ability("bite", 20, "2"),))

    def cast(self, user, ability, targets=(), *answers):
        self.use(user, ability, targets, *answers)
        if self.game.question:
            self.game.answer("apply")

    def a_summons_from_the_dark(self):
        game, summon = self.game, Summon(self.beast("Bat"), "2", self.secret(7, 9))
        self.cast(self.lich, self.spell(self.word(), held=True, summon=summon))
        self.look()
        self.strike(*game.ids("Bat 1", "Asta"), self.secret(2, 19))
        if game.question:
            game.answer(15)
        game.do(cmd.LetGo(self.lich))

    def a_masked_summons(self):
        game = self.game
        self.screen.set_blank(True)  # Until the beast has its false name.
        self.cast(self.boss, self.spell("call", summon=Summon(self.beast(self.word())), costs=(Cost(self.pool),)))
        game.do(cmd.Edit((max(game.state.combatants),), {"alias": "Shade"}))
        self.screen.set_blank(False)

    def a_raising_from_the_dark(self):
        self.game.hurt("Rat", 9)
        self.cast(self.lich, self.spell(self.word(), raises=str(self.secret(6, 20))), self.game.ids("Rat"))

    def a_deed(self):
        roar = self.spell("roar", when="between", held=True, costs=(Cost(self.pool, self.secret(1, 2)),))
        self.cast(self.boss, roar)
        self.game.do(cmd.SetResource(self.boss, self.pool, self.secret(0, 3)))
        self.game.do(cmd.ChangeHealth((self.boss,)), 3, self.secret(2, 19))

    def a_blessing(self):
        game = self.game
        self.cast(game["Asta"].id, self.spell("bless", held=True, costs=(Cost("mana", 2),)))
        game.hurt("Asta", 2)
        game.answer(15)

    def a_hidden_friends_potion(self):
        self.game.do(cmd.TakeItem(self.game["Asta"].id, "potion", self.spy))

    def the_dying(self):
        game = self.game
        game.hurt("Bor", 99)
        game.do(cmd.ChangeHealth((self.spy,)), 999)
        for _ in range(2):
            until = game.state.round + 1
            while game.state.round < until:
                game.do(cmd.NextTurn())
                while game.question:
                    game.answer(4 if game.question.who == game["Bor"].id else self.secret(2, 19))
        game.do(cmd.Steady(game["Bor"].id))

    def finish(self):
        self.game.do(cmd.EndFight(Ending("ruling", (self.game.state.combatants[self.lich].side,))))


RITES = [
    "a_summons_from_the_dark",
    "a_masked_summons",
    "a_raising_from_the_dark",
    "a_deed",
    "a_blessing",
    "a_hidden_friends_potion",
    "the_dying",
]


@settings(max_examples=3, phases=[Phase.generate])
@given(scenes=st.permutations(RITES), seed=st.integers(0, 10**6))
def test_s13_to_s17_casters_that_differ_only_in_secrets_read_the_same(tmp_path_factory, scenes, seed):
    folder = tmp_path_factory.mktemp("rituals")
    evenings = [Ritual(folder / f"{n}.druzhina", Random(seed + n).randint) for n in (0, 1)]
    one, other = (evening.play(scenes) for evening in evenings)
    assert one == other
    assert evenings[0].recaps == evenings[1].recaps
    assert not re.search(r"(?<!s)word", str(one) + str(evenings[0].recaps))
    assert evenings[0].shown == evenings[1].shown
    public = (
        "Bat ×2 appear.",
        "Bat 1 → Asta (bite): hit.",
        "Bat ×2 vanish.",
        "Shade appears.",
        "Rat rises as a zombie.",
    )
    assert [words for words in (*public, "mana 5 − 2 = 3", "Bor fights for life: 4") if words not in one[-1]] == []


def test_a_hidden_victims_loot_shows_once_it_is_handed_out(game):
    def told():
        return to_text(summary(game.session, for_players=True))

    game.add("Asta", HEROES, kind="hero")
    game.add("Spy", inventory=(Item("dagger"), Item("letter")))
    game.edit("Spy", hidden=True)
    game.start(Asta=15, Spy=5)
    game.hurt("Spy", 99)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    game.do(cmd.PickItem(game["Spy"].id, "ring"))
    assert "Loot" not in told()
    game.do(cmd.HandOut(game["Spy"].id, "dagger", False, {game["Asta"].id: 1}))
    assert ("Asta: dagger" in told(), "letter" in told()) == (True, False)
    game.do(cmd.ApplyResults())
    assert ("letter" in told(), "Spy" in told()) == (True, False)


def test_a_token_shows_to_the_players_once_the_true_name_does(game):
    def tokens():
        return [(one.sheet.icon, one.sheet.portrait) for one in SeenEncounter(game.session).state.combatants.values()]

    game.add("Asta", HEROES, kind="hero", icon="crown", portrait="a")
    game.add("Vampire", portrait="b")
    game.start(Asta=20, Vampire=1)
    both = game.ids("Asta", "Vampire")
    game.do(cmd.Edit(both, {"alias": "Monk"}))
    assert tokens() == [("cross", "")] * 2
    game.do(cmd.Edit(both, {"alias": ""}))
    assert tokens() == [("crown", "a"), ("moon", "b")]


def test_only_what_follows_a_reveal_is_told(game):
    game.add("Asta", HEROES)
    game.add("Vampire")
    game.edit("Vampire", hidden=True)
    game.start(Asta=5, Vampire=15)
    game.strike("Vampire", "Asta", 15, 3)
    game.edit("Vampire", name="Stranger", hidden=False)
    game.next(2)
    log = to_text(summary(game.session, with_log=True, for_players=True)).partition("Log:")[2]
    assert log.split("\n")[2:] == ["Round 1:", "Asta: damage 3.", "Turn: Asta", "", "Round 2:", "Turn: Stranger", ""]


def test_a_secret_effect_stays_secret_in_a_copy_that_is_run_again(game):
    game.add("Asta", HEROES)
    game.do(cmd.AddEffect(game.ids("Asta"), Effect("curse", secret=True, duration=Duration(game["Asta"].id, "end", 1))))
    game.id, game.session = game.campaign.create(cmd.RunAgain.of(game.state, "Again"), game.generator)
    game.start(Asta=15, Orc=5)
    game.next()
    assert "curse" in to_text(summary(game.session, with_log=True))
    assert "curse" not in to_text(summary(game.session, with_log=True, for_players=True))


def test_a_hidden_turn_neither_shows_on_the_screen_nor_counts_for_its_taker_later(gm, game):
    game.add("Asta", HEROES)
    game.add("Shade", HEROES)
    game.edit("Shade", hidden=True)
    game.start(Asta=15, Shade=10, Orc=5)
    game.next()
    game.strike("Shade", "Orc", 15, 9)
    gm.open().window.screens.all["players"].toggle()
    assert gm.players_read[1:3] == ["Asta, acts now", "Orc, wounded"]
    game.edit("Shade", hidden=False)
    assert ["Dealt: 9" in to_text(summary(game.session, for_players=flag)) for flag in (False, True)] == [True, False]
