"""Two campaigns that differ only in secrets give the players the same bytes, in print and on their screen."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import Note
from druzhina_core.campaign.plans import new_id
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import LootRow, Member, Retainer, Vitals
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.desk.printing import Order
from druzhina_gui.narration.players.careers import seen_careers
from druzhina_gui.narration.players.chronicle import SeenChronicle
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.party import seen_party
from druzhina_gui.narration.players.tableau.scenes import Director
from druzhina_gui.reports.chronicle import chronicle_report, recap_report
from druzhina_gui.reports.html import to_html
from druzhina_gui.reports.packet import packet
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from playing import FOES, HEROES, Game

SECRET = "hush"  # Every secret word starts so.


class Season:
    """`secret(low, high)` supplies every value that the players must not learn, and how often a secret thing happens."""

    def __init__(self, folder, secret):
        folder.mkdir()
        self.game, self.secret = Game(folder / "North.druzhina"), secret
        self.campaign = self.game.campaign
        self.campaign.database.connection.connection.execute("PRAGMA synchronous=OFF")
        self.now = datetime(2026, 3, 6, 10, tzinfo=UTC)
        self.campaign.journal.clock = lambda: self.now
        self.fights, self.told = [], []

    def word(self):
        return f"{SECRET}{self.secret(0, 10**6)}"

    def maybe(self):
        return range(self.secret(0, 2))

    def do(self, *changes):
        for change in changes:
            self.campaign.do(change)

    def edit(self, member, **changes):
        self.do(ask.Edit("party", member, changes))

    def write(self, text, public=False):
        self.game.put(Note(new_id(), text, microseconds(self.now), self.now, public))

    def look(self):
        campaign = self.campaign
        reports = [
            party_report(campaign, for_players=True),
            recap_report(campaign),
            chronicle_report(campaign, for_players=True),
            packet(campaign).build(Order(frozenset({"recap", "hero_sheets"}))),
            *(summary(session, with_log=True, for_players=True) for session in self.fights),
        ]
        self.told += [to_html(report) for report in reports]
        self.told += [repr(Director().tableau(campaign, session)) for session in (None, *self.fights)]
        self.text = "\n".join(map(to_text, reports))

    def all_that_the_view_holds(self):
        chronicle = Chronicle(self.campaign)
        held = [
            seen_party(self.campaign),
            seen_careers(self.campaign),
            *map(SeenChronicle(chronicle).recap, chronicle.nights),
        ]
        for session in self.fights:
            seen = SeenEncounter(session)
            held += (
                seen.state,
                seen.digest(),
                seen.members(),
                seen.beats(),
                *map(seen.witnessed, session.history.steps(session.head)),
            )
        return repr(held)

    def play(self, scenes):
        for scene in ("gather", "a_fight", *scenes, "reveals", "a_fight"):
            self.now += timedelta(minutes=1)
            getattr(self, scene)()
            self.look()
        return self.told

    def sheet(self, name, kind="hero", text="", **more):
        abilities = (Ability("sword", 20, "2", text=text),)
        if name.startswith(SECRET):
            more |= {"icon": self.word(), "portrait": self.word()}
        return Sheet(name, 50, kind=kind, notes=self.word(), tags=(self.word(),), abilities=abilities, **more)

    def gather(self):
        gold = (Item("gold", 100),)
        ghost = self.sheet(self.word(), level=self.secret(1, 5), inventory=(Item("gold", 90), Item(self.word())))
        self.game.put(
            Member("a", self.sheet("Asta", text="Her father's.", inventory=(*gold, Item("ring"))), Vitals(health=50)),
            Member("b", self.sheet("Bor", inventory=gold), Vitals(health=50)),
            Member("s", self.sheet(self.word(), text=self.word(), inventory=gold), Vitals(health=50, alias="Stranger")),
            Member("g", ghost, Vitals(health=50, hidden=True)),
            *(
                Member(new_id(), self.sheet(self.word(), "other"), Vitals(health=9, hidden=True), master="a")
                for _ in self.maybe()
            ),
            LootRow("x", "gem"),
        )

    def a_fight(self):
        """Mole and Monk are typed in, and bring their secrets into the party with the results."""
        game, secret = self.game, self.secret
        game.new_encounter()
        self.fights.append(game.session)
        game.do(cmd.Describe("Ford", self.word()))
        game.do(cmd.AddParty(HEROES, tuple(key for key in self.campaign.party.all() if key in ("a", "b", "s"))))
        if len(self.fights) == 1:
            for disguise in ({"hidden": True}, {"alias": "Monk"}):
                game.do(cmd.Add(self.sheet(self.word(), text=self.word()), HEROES))
                game.do(cmd.Edit((max(game.state.combatants),), disguise))
        game.do(cmd.Add(self.sheet("Orc", "other", self.word(), xp_value=100), FOES))
        game.do(cmd.Add(self.sheet(self.word(), "other", xp_value=secret(1, 999)), FOES, hidden=True))
        shade = max(game.state.combatants)
        game.start(**{one.name: 20 - at for at, one in enumerate(game.state.combatants.values())})
        game.do(cmd.AddEffect(game.ids("Asta"), Effect(self.word(), lasts="removed", defence=-1, secret=True)))
        game.do(cmd.AddEffect(game.ids("Bor"), Effect("limp", lasts="removed", text=self.word())))
        game.hurt("Asta", 3)
        game.do(cmd.ChangeHealth(game.ids("Orc"), by=game["Asta"].id), 77)
        game.do(cmd.ChangeHealth((shade,), by=game[("Asta", "Bor")[secret(0, 1)]].id), secret(100, 999))
        game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
        game.do(cmd.PickItem(game["Orc"].id, "axe"))
        game.do(cmd.PickItem(shade, self.word()))
        self.look()
        game.do(cmd.Edit((shade,), {"xp_value": 400}))  # What is paid is no secret.
        game.do(cmd.PickItem(shade, "cloak"))
        game.do(cmd.ApplyResults())
        if self.fights[1:]:
            game.do(cmd.Retell("Asta, Bor and Oleg tell it their own way."))
        assert game.question is None

    def affairs(self):
        self.do(
            ask.Spend("a", "gold", 3, self.word()),
            ask.Gain("s", "rope", 1, self.word()),
            ask.Transfer("s", "b", "gold", 2, self.word()),
            ask.Transfer("s", "b", "gold", 4, "a debt", True),
            ask.Share("b", ("a", "s", "g"), "gold", 9, self.word()),
            ask.Award(("a", "s", "g"), 50, False, self.word()),
            ask.Spend("b", "gold", 1, "the ferry", True),
        )

    def unseen_hands(self):
        for _ in self.maybe():
            self.do(ask.Gain("g", self.word(), 1, self.word(), True), ask.Award(("g",), self.secret(1, 99)))
        unseen = self.secret(0, 1)
        self.do(ask.Transfer("a", "g", "gold", 5, "alms", True) if unseen else ask.Spend("a", "gold", 5, "alms", True))
        self.do(ask.Transfer("g", "b", "gold", 7, "luck", True) if unseen else ask.Gain("b", "gold", 7, "luck", True))

    def a_rest(self):
        self.do(ask.Rest())

    def ties(self):
        self.edit("a", bodyguards=[Retainer("?", link="s"), *(Retainer("?", link="g") for _ in self.maybe()[:1])])
        self.edit("b", master="g" if self.secret(0, 1) else "")

    def edits(self):
        for _ in self.maybe():
            self.edit("s", notes=self.word())
        self.edit("a", level=2)
        self.now += timedelta(seconds=1)
        for _ in self.maybe():
            self.write(self.word())
            self.do(ask.Award(("g",), 1))
        self.now += timedelta(seconds=1)
        self.edit("s", name=self.word(), level=2)
        self.edit("g", level=self.secret(6, 9), name=self.word())

    def writing(self):
        self.write("The bridge is down.", public=True)
        self.do(ask.DescribeItem("ring", self.word()), ask.DescribeItem("gold", "Old coins.", True))
        self.edit("b", notes="Owes the smith.", public_notes=True)

    def a_week_passes(self):
        for _ in self.maybe():  # A night of nothing but secrets.
            self.now += timedelta(days=1)
            self.write(self.word())
            self.do(ask.Rest(("g",)))
        self.now = self.now.replace(day=13)

    def a_hidden_one_leaves(self):
        for _ in self.maybe():
            self.game.put(Member(key := new_id(), self.sheet(self.word()), Vitals(health=9, hidden=True)))
            self.do(ask.Discard((("party", key),)))

    def reveals(self):
        """What they did before stays as it was told."""
        self.edit("s", name="Oleg", icon="", portrait="", abilities=[Ability("sword", 20, "2")])
        self.edit("s", alias="")
        self.do(ask.Rest(("s",)))


SCENES = ["affairs", "unseen_hands", "a_rest", "ties", "edits", "writing", "a_week_passes", "a_hidden_one_leaves"]


@pytest.mark.parametrize("seed", range(4))
def test_c12_campaigns_that_differ_only_in_secrets_give_the_players_the_same_bytes(tmp_path, seed):
    scenes = Random(seed).sample(SCENES, len(SCENES))
    one, other = (Season(tmp_path / str(n), Random(2 * seed + n).randint) for n in (0, 1))
    for ours, theirs in zip(one.play(scenes), other.play(scenes), strict=True):
        assert ours == theirs
    assert SECRET not in "".join(one.told) + one.all_that_the_view_holds()
    for report in (party_report, chronicle_report):
        assert to_text(report(one.campaign)) != to_text(report(other.campaign))
    for public in (
        "Stranger → Bor: gold ×4 (a debt).",
        "Asta and Stranger get 50 XP each.",
        "Spent: gold ×5 · Asta (alms).",
        "Asta, Bor and Oleg tell it their own way.",
        "(the ferry)",
        "Asta is now of level 2. Stranger is now of level 2.",
        "Monk joins the party.",
        "The bridge is down.",
        "Old coins.",
        "Owes the smith.",
        "Her father's.",
        "limp",
        "2 fights, 2 foes felled",
        "Best blow: 77 → Orc (Ford)",
    ):
        assert public in one.text
    for season in (one, other):
        season.campaign.close()
