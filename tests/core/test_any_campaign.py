"""Two laptops play, exchange files and change their minds. XP and items must always be plain sums.

DRUZHINA_LENGTH=20 runs twenty times as many campaigns.
"""

import os
import tempfile
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.records import holdings
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.play.session import Session
from druzhina_core.refusal import Refusal
from druzhina_core.rules.questions import Choice
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_core.storage.chronicle import Chronicle, Fought
from druzhina_core.transfer.comparison import compare
from druzhina_core.transfer.importing import import_archive
from playing import Game

laptops, picks = st.integers(0, 1), st.integers(0, 11)
KIT = {"sword": 1}


class Books:
    """The model: what was done by hand, and the undos that this laptop has heard of. It knows nothing of storage."""

    def __init__(self):
        self.deeds = {}  # Number -> postings.
        self.undone = {}  # Number -> (when, whether it is undone).

    def hear(self, other):
        self.deeds |= other.deeds
        for number, mark in other.undone.items():
            self.undone[number] = max(mark, self.undone.get(number, mark))

    def postings(self):
        return [deed for number, deed in self.deeds.items() if not self.undone.get(number, (0, False))[1]]


class Laptop(Game):
    def __init__(self, path):
        super().__init__(path)
        self.campaign.database.raw.execute("PRAGMA synchronous=OFF")
        self.books = Books()
        self.imports = []  # The books before each import, and the first number used after it.

    def fights(self, **filters):
        return [one.id for one in self.campaign.listings(**filters) if one.status == "finished"]

    def everyone(self):
        return {**self.campaign.party.all(), **self.campaign.party.trashed()}


class Campaigns(RuleBasedStateMachine):
    seen = None

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.laptops = [Laptop(Path(self.folder.name) / f"{name}.druzhina") for name in "ab"]
        self.number = 0
        self.deed_of = {}  # Entry id -> number.
        self.files = []

    def teardown(self):
        for laptop in self.laptops:
            laptop.campaign.close()
        self.folder.cleanup()

    def tick(self):
        self.number += 1
        return self.number

    def by_hand(self, laptop, change, postings):
        if entry := laptop.campaign.do(change):
            self.deed_of[entry.id] = self.tick()
            laptop.books.deeds[self.number] = Counter(postings)
            self.seen.add(entry.what)

    def member(self, laptop, pick):
        members = list(laptop.campaign.party.all().values())
        return members[pick % len(members)] if members else None

    def in_a_fight(self, laptop, pick, move):
        if fights := laptop.fights() + laptop.fights(trashed=True):
            session = laptop.campaign.open(fights[pick % len(fights)])
            try:
                move(session)
                while isinstance(session.question, Choice):
                    session.choose(session.question.options[pick % len(session.question.options)])
            except Refusal as refusal:
                self.seen.add(refusal.reason.name)

    @initialize(shared=st.booleans())
    def begin(self, shared):
        self.fight(0, 0, True, True)
        self.fight(0, 1, False, False)
        for which in (0, 1):
            self.edit_the_party(0, 4, which)
        if shared:
            self.carry(0, 0, "skip")

    @rule(on=laptops, pick=picks, newcomer=st.booleans(), applied=st.booleans())
    def fight(self, on, pick, newcomer, applied):
        laptop = self.laptops[on]
        if len(laptop.campaign.party.all()) < 6:
            names = [f"Hero{self.tick()}"] if newcomer or not laptop.campaign.party.all() else []
            laptop.win(*names, xp=10 + pick, gold=pick)
            first = next(iter(laptop.state.combatants.values()))
            if pick % 3 == 0 and first.member:  # Something is used up in the fight.
                laptop.edit(first.name, inventory=first.sheet.inventory[1:])
            if applied:
                laptop.do(cmd.ApplyResults())

    @rule(on=laptops, pick=picks, which=st.integers(0, 5))
    def change_a_fight(self, on, pick, which):
        def note(session):
            session.do(cmd.Note())
            session.enter(str(self.tick()))

        def step_back(session):
            if isinstance(session.last.command, cmd.ApplyResults | cmd.TakeBackResults | cmd.Note):
                session.undo()

        moves = [
            lambda s: s.do(cmd.ApplyResults()),
            lambda s: s.do(cmd.TakeBackResults()),
            step_back,
            step_back,
            Session.redo,
            note,
        ]
        self.in_a_fight(self.laptops[on], pick, moves[which])

    @rule(on=laptops, pick=picks)
    def run_again(self, on, pick):
        laptop = self.laptops[on]
        if fights := laptop.fights():
            source = laptop.campaign.open(fights[pick % len(fights)]).as_prepared()
            laptop.id, laptop.session = laptop.campaign.create(cmd.RunAgain.of(source, "Again"), Random(pick))
            laptop.do(cmd.StartFight())
            while laptop.question:
                laptop.session.roll()
            laptop.hurt("Orc", 99)
            laptop.do(cmd.EndFight(Ending("destroyed", (1,))))
            laptop.do(cmd.PickItem(laptop["Orc"].id, "horn"))

    @rule(on=laptops, pick=picks, which=st.integers(0, 5))
    def edit_the_party(self, on, pick, which):
        laptop = self.laptops[on]
        if not (one := self.member(laptop, pick)):
            return
        item = next(iter(one.sheet.inventory), None)
        if which == 0:
            self.by_hand(laptop, ask.Edit("party", one.id, {"earned_xp": pick}), {(one.id, "xp"): pick - one.earned_xp})
        elif which == 1 and item:
            self.by_hand(laptop, ask.Transfer(one.id, "", item.name, 1), {(one.id, item.name): -1, ("", item.name): 1})
        elif which == 2 and item:
            used_up = ask.Edit("party", one.id, {"inventory": one.sheet.inventory[1:]})
            self.by_hand(laptop, used_up, {(one.id, item.name): -item.count})
        elif which == 4:
            self.by_hand(laptop, ask.Award((one.id,), pick + 1), {(one.id, "xp"): pick + 1})
        elif which == 5 and item:
            self.by_hand(laptop, ask.Spend(one.id, item.name, 1), {(one.id, item.name): -1})
        elif which == 3:
            self.by_hand(laptop, ask.Discard((("party", one.id),)), {})

    @rule(on=laptops, pick=picks)
    def trash_or_restore(self, on, pick):
        laptop = self.laptops[on]
        members, trashed = tuple(("party", key) for key in laptop.campaign.party.trashed()), laptop.fights(trashed=True)
        if pick % 2 and (fights := laptop.fights()):
            laptop.campaign.do(ask.Discard(encounters=(fights[pick % len(fights)],)))
        else:
            laptop.campaign.do(ask.BringBack(members, tuple(trashed)))

    @rule(on=laptops, back=st.booleans())
    def undo_or_redo_on_the_party_page(self, on, back):
        laptop = self.laptops[on]
        entry = (laptop.campaign.journal.undoable if back else laptop.campaign.journal.redoable)("party")
        if entry and entry.id in self.deed_of:
            laptop.campaign.do((ask.Undo if back else ask.Redo)(entry.id))
            laptop.books.undone[self.deed_of[entry.id]] = (self.tick(), back)
            self.seen.add("undo" if back else "redo")

    @rule(source=laptops, age=picks, way=st.sampled_from(["skip", "replace", "copy"]))
    def carry(self, source, age, way):
        """A fresh export to the other laptop, or any older one to this."""
        self.files.append((self.laptops[source].exported(), deepcopy(self.laptops[source].books)))
        laptop, (archive, books) = (
            (self.laptops[source], self.files[age % len(self.files)])
            if age > 7
            else (self.laptops[1 - source], self.files[-1])
        )
        self.seen.update(one.relation for one in compare(laptop.campaign, archive).versions)
        before, last = (
            (deepcopy(laptop.books), self.tick(), self.sums(laptop), laptop.campaign.listings()),
            laptop.campaign.journal.last_import(),
        )
        import_archive(laptop.campaign, archive, way)
        laptop.books.hear(books)
        if laptop.campaign.journal.last_import() != last:
            laptop.imports.append(before)
        once = self.sums(laptop), laptop.campaign.listings()
        import_archive(laptop.campaign, archive, way)
        assert (self.sums(laptop), laptop.campaign.listings()) == once
        if age % 4 == 3 and laptop.imports and laptop.imports[-1] is before:
            self.undo_an_import(self.laptops.index(laptop))
            assert self.sums(laptop) == before[2]
            assert [(one.id, one.paid) for one in laptop.campaign.listings()] == [
                (one.id, one.paid) for one in before[3]
            ]

    @rule(source=laptops, pick=picks, moves=st.tuples(picks, picks), way=st.sampled_from(["skip", "replace", "copy"]))
    def change_one_fight_on_both_and_carry(self, source, pick, moves, way):
        self.carry(1 - source, 0, way)
        for on, which in zip((source, 1 - source), moves, strict=True):
            if on == source or which % 2:
                self.change_a_fight(on, pick % 2, which % 6)
                self.xp_and_items_are_sums()
        self.carry(source, pick % 8, way)

    @rule(on=laptops)
    def undo_an_import(self, on):
        laptop = self.laptops[on]
        if laptop.imports:
            books, since, *_ = laptop.imports.pop()
            laptop.undo_import()
            later = Books()
            later.deeds = {number: deed for number, deed in laptop.books.deeds.items() if number > since}
            later.undone = {number: mark for number, mark in laptop.books.undone.items() if mark[0] > since}
            books.hear(later)
            laptop.books = books
            self.seen.add("import undone")

    @rule(on=laptops)
    def restart(self, on):
        laptop = self.laptops[on]
        laptop.campaign.close()
        laptop.campaign = Campaign(laptop.campaign.path)
        laptop.campaign.database.raw.execute("PRAGMA synchronous=OFF")

    def sums(self, laptop):
        held = {key: {**holdings(one), "xp": one.earned_xp} for key, one in laptop.everyone().items()}
        held[""] = holdings(laptop.campaign.stash())
        return {(key, name): count for key, counts in held.items() for name, count in counts.items() if count}

    @invariant()
    def xp_and_items_are_sums(self):
        for laptop in self.laptops:
            expected, paid_fights = Counter(), Counter()
            for postings in laptop.books.postings():
                expected.update(postings)
            for row in laptop.campaign.encounters.rows():
                if payout := laptop.campaign.open(row.id).state.results.paid:
                    paid_fights[row.uid] += 1
                    expected.update({("", name): count for name, count in payout.stash.items()})
                    for change in payout.changes:
                        assert change.member in laptop.everyone()
                        expected.update(
                            {(change.member, name): n for name, n in {**change.items, "xp": change.xp}.items()}
                        )
            expected.update({(member, name): count for member in laptop.everyone() for name, count in KIT.items()})
            assert self.sums(laptop) == {key: count for key, count in expected.items() if count}
            assert set(paid_fights.values()) <= {1}
            assert problems_of(laptop.campaign) == []
            self.the_chronicle_explains_a_hero(laptop)

    def the_chronicle_explains_a_hero(self, laptop):
        if hero := self.member(laptop, self.number):
            chronicle, told = Chronicle(laptop.campaign), Counter()
            for one in (one for night in chronicle.nights for one in chronicle.happenings(night, hero.id)):
                entry = one.payout if isinstance(one, Fought) else one.entry
                for posting in entry.lines if entry else ():
                    told.update({**posting.items, "xp": posting.xp})
            held = {name: count for (key, name), count in self.sums(laptop).items() if key == hero.id}
            assert {name: count for name, count in told.items() if count} == held


def test_xp_and_items_are_always_plain_sums():
    class Watched(Campaigns):
        seen = set()  # noqa: RUF012

    campaigns = 8 * int(os.environ.get("DRUZHINA_LENGTH", "1"))
    run_state_machine_as_test(
        Watched, settings=settings(max_examples=campaigns, stateful_step_count=40, phases=[Phase.generate])
    )
    assert Watched.seen >= {"undo", "import undone", "ahead", "behind", "diverged"}
