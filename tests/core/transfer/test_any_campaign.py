"""Two laptops with clocks hours apart play, exchange files and change their minds.

XP and items are always plain sums, no import unplays anything unasked, and with every question accepted both agree.
DRUZHINA_LENGTH=20 runs twenty times as many campaigns.
"""

import os
import tempfile
from collections import Counter
from copy import deepcopy
from itertools import count
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.entries import PLAYED
from druzhina_core.campaign.ledger import summed
from druzhina_core.campaign.records import holdings
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Member
from druzhina_core.play.session import Session
from druzhina_core.refusal import Refusal
from druzhina_core.rules.base.party import outdated
from druzhina_core.rules.base.questions import Choice
from druzhina_core.storage.checking import problems_of
from druzhina_core.storage.chronicle import Chronicle, Fought
from druzhina_core.storage.schema import campaign_entries
from laptops import Books, Laptop, family

laptops, picks = st.integers(0, 1), st.integers(0, 11)
KIT = {"sword": 1}


def postings_of(line):
    items = summed(line.seen_items, line.items)
    return {(line.id, name): posted for name, posted in {**items, "xp": line.seen_xp + line.xp}.items()}


def played_by(laptop):
    """The steps of each version of each fight, and the entries of play that count."""
    store, entries = laptop.campaign.encounters, campaign_entries.c
    steps = {row.id: store.read(row.id).past.steps for row in store.rows()}
    return steps, set(laptop.campaign.journal.headers(entries.counts, entries.what.in_(PLAYED)))


def state_of(laptop):
    """All that two laptops must agree on."""
    store = laptop.campaign.encounters
    fights = {
        (row.uid, store.read(row.id).past.steps, row.trashed, row.archived) for row in store.rows() if not row.stray
    }
    party = {
        key: (replace(one.sheet, inventory=()), one.vitals, holdings(one)) for key, one in laptop.everyone().items()
    }
    return fights, party, set(laptop.campaign.party.all()), laptop.sums(), played_by(laptop)[1]


class Campaigns(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.laptops, self.files, self.numbers = [], [], count(1)
        self.seen = set()
        self.payouts = {}  # Each one's postings, as its fight decided them.

    def teardown(self):
        for laptop in self.laptops:
            laptop.campaign.close()
        self.folder.cleanup()

    def by_hand(self, laptop, change, postings):
        if entry := laptop.campaign.do(change):
            laptop.books.deeds[entry.id] = postings
            self.seen.add("rename" if any(line.renames for line in entry.lines) else entry.what)

    def one_of(self, things, pick):
        things = list(things)
        return things[pick % len(things)] if things else None

    def fights(self, laptop, **filters):
        return [one.id for one in laptop.campaign.listings(**filters) if one.status == "finished"]

    @initialize(hours=st.sampled_from([0, -3, 5]))
    def begin(self, hours):
        seconds = count()
        for name, off in (("a", 0), ("b", hours)):
            laptop = Laptop(Path(self.folder.name) / f"{name}.druzhina", off, seconds)
            laptop.books, laptop.imports = Books(), []
            self.laptops.append(laptop)
        self.fight(0, 0, True, True)
        self.fight(0, 1, False, False)
        self.edit_the_party(0, 4, 4)
        self.carry_one_encounter(0, hours, False)
        self.xp_and_items_are_sums()
        self.carry(0, 0, False)

    @rule(on=laptops, pick=picks, newcomer=st.booleans(), applied=st.booleans())
    def fight(self, on, pick, newcomer, applied):
        laptop = self.laptops[on]
        if len(laptop.campaign.party.all()) < 4 and len(laptop.campaign.listings()) < 8:
            names = [f"Hero{next(self.numbers)}"] if newcomer or not laptop.campaign.party.all() else []
            laptop.win(*names, xp=10 + pick, gold=pick, damage=pick % 2)
            first = next(iter(laptop.state.combatants.values()))
            if pick % 3 == 0 and first.member:  # Something is used up in the fight.
                laptop.edit(first.name, inventory=first.sheet.inventory[1:])
            if applied:
                laptop.do(cmd.ApplyResults())

    @rule(on=laptops)
    def prepare_or_open(self, on):
        laptop = self.laptops[on]
        for listing in laptop.campaign.listings():
            session = laptop.campaign.open(listing.id)
            if outdated(session.state, session.shelf) and not session.undone:
                session.do(cmd.UpdateParty())
        if laptop.campaign.party.all() and len(laptop.campaign.listings()) < 6:
            laptop.new_encounter()
            laptop.do(cmd.AddParty(1))

    @rule(on=laptops, pick=picks, which=st.integers(0, 5))
    def change_a_fight(self, on, pick, which):
        def note(session):
            session.do(cmd.Note())
            session.enter(str(next(self.numbers)))

        def step_back(session):
            if isinstance(session.last.command, cmd.ApplyResults | cmd.TakeBackResults | cmd.Note):
                session.undo()

        apply, take_back = (lambda s: s.do(cmd.ApplyResults())), (lambda s: s.do(cmd.TakeBackResults()))
        laptop = self.laptops[on]
        if fight := self.one_of(self.fights(laptop), pick):
            session = laptop.campaign.open(fight)
            try:
                [apply, take_back, step_back, step_back, Session.redo, note][which](session)
                while isinstance(session.question, Choice):
                    session.choose(self.one_of(session.question.options, pick))
            except Refusal as refusal:
                self.seen.add(refusal.reason.name)

    @rule(on=laptops, pick=picks, which=st.integers(0, 8))
    def edit_the_party(self, on, pick, which):
        laptop = self.laptops[on]
        if not (one := self.one_of(laptop.campaign.party.all().values(), pick // 3)):
            return
        item = self.one_of(one.sheet.inventory, pick)
        others = tuple(other for other in one.sheet.inventory if other != item)
        if which == 0:
            self.by_hand(laptop, ask.Edit("party", one.id, {"earned_xp": pick}), {(one.id, "xp"): pick - one.earned_xp})
        elif which == 1 and item:
            self.by_hand(laptop, ask.Transfer(one.id, "", item.name, 1), {(one.id, item.name): -1, ("", item.name): 1})
        elif which == 2 and item:
            self.by_hand(laptop, ask.Spend(one.id, item.name, item.count), {(one.id, item.name): -item.count})
        elif which == 3:
            self.by_hand(laptop, ask.Discard((("party", one.id),)), {})
        elif which == 4:
            self.by_hand(laptop, ask.Award((one.id,), pick + 1), {(one.id, "xp"): pick + 1})
        elif which == 5:
            self.by_hand(laptop, ask.Gain(one.id, ("rope", "Rope")[on], 2), {(one.id, "rope"): 2})
        elif which == 6:
            self.by_hand(laptop, ask.Rest(), {})
        elif item and family(item.name) != "gold" and f"{item.name}+" not in one.owed:
            renamed = (*others, replace(item, name=f"{item.name}+"))
            self.by_hand(laptop, ask.Edit("party", one.id, {"inventory": renamed}), {})

    @rule(on=laptops, pick=picks, on_both=st.booleans())
    def spend_take_back_and_write_off(self, on, pick, on_both):
        self.edit_the_party(on, 0, 0)
        self.edit_the_party(on, pick % 3, 2)
        self.xp_and_items_are_sums()
        self.change_a_fight(on, 0, 1)
        if on_both:
            self.carry(on, 0, True)
            self.write_off(1 - on)
        self.write_off(on)

    def write_off(self, on):
        laptop, short = self.laptops[on], Counter()
        for one in (*laptop.campaign.party.all().values(), laptop.campaign.stash()):
            short.update({(one.id, name.casefold()): owed for name, owed in one.owed.items()})
            short[one.id, "xp"] = max(0, -getattr(one, "earned_xp", 0))
        if entry := laptop.campaign.do(ask.WriteOff()):
            laptop.books.write_offs[entry.id] = (entry.tick, +short, laptop.books.written_off())
            self.seen.add("write_off")

    @rule(on=laptops, pick=picks, accept=st.booleans(), on_both=st.booleans())
    def take_a_players_sheet(self, on, pick, accept, on_both):
        if hero := self.one_of(self.laptops[on].campaign.party.all().values(), pick):
            for laptop in self.laptops if on_both else self.laptops[on : on + 1]:
                if hero.id in laptop.campaign.party.all():
                    before = laptop.sums()
                    asked = laptop.take_sheet(hero.sheet.name, accept, xp=10 * pick + 10, coins=pick, level=1)
                    self.note_import(laptop, set(), asked)
                    after = laptop.sums()
                    stated = (after.get((hero.id, "xp")), after.get((hero.id, "gold"), 0)) == (10 * pick + 10, pick)
                    assert stated if accept or not asked else after == before

    @rule(on=laptops, pick=picks, which=st.integers(0, 3))
    def put_a_fight_away(self, on, pick, which):
        laptop = self.laptops[on]
        fight, trashed = self.one_of(self.fights(laptop), pick), self.fights(laptop, trashed=True)
        before = laptop.sums()
        if which == 0:
            members = tuple(("party", key) for key in laptop.campaign.party.trashed())
            laptop.campaign.do(ask.BringBack(members, tuple(trashed)))
        elif which == 1 and fight:
            laptop.campaign.encounters.set_archived(fight, bool(pick % 3))
        elif fight:
            laptop.campaign.do(ask.Discard(encounters=(fight,)))
            if which == 3:
                laptop.campaign.do(ask.Erase(encounters=(fight, *trashed)))
        assert laptop.sums() == before

    @rule(on=laptops, back=st.booleans())
    def undo_or_redo_on_the_party_page(self, on, back):
        laptop = self.laptops[on]
        entry = (laptop.campaign.journal.undoable if back else laptop.campaign.journal.redoable)("party")
        if entry and (entry.id in laptop.books.deeds or entry.id in laptop.books.write_offs):
            laptop.campaign.do((ask.Undo if back else ask.Redo)(entry.id))
            mark = laptop.campaign.journal.read(campaign_entries.c.target == entry.id)[-1]
            laptop.books.marks[mark.id] = (mark.tick, entry.id, back)
            self.seen.add(mark.what)

    def note_import(self, laptop, heard, asked):
        self.seen.update(asked)
        if entry := laptop.done.entry:
            sheets = {line.id: postings_of(line) for line in entry.lines if line.tally}
            laptop.books.sheets[entry.id] = (entry.tick, sheets)
            laptop.imports.append({*heard, entry.id})

    def take(self, laptop, archive, books, accept):
        before, (steps, play) = (laptop.sums(), laptop.campaign.listings()), played_by(laptop)
        party = {**laptop.campaign.party.all(), "": laptop.campaign.stash()}
        asked, plan = laptop.take(archive, accept), laptop.done.plan
        declined = [one.key for one in plan.questions if not accept]
        self.note_import(laptop, laptop.books.hear(books, declined), asked)
        self.seen.update(step.action for step in plan.steps)
        if not (accept and asked):
            steps_now, play_now = played_by(laptop)
            assert play <= play_now
            assert all(steps_now[key][: len(own)] == own for key, own in steps.items())
        # The plan has told what the party would come to.
        party |= {(one.after or one.before).id: one.after for one in plan.party}
        for key, one in {**laptop.campaign.party.all(), "": laptop.campaign.stash()}.items():
            if party.get(key):
                assert (holdings(one), isinstance(one, Member) and (one.earned_xp, one.vitals)) == (
                    holdings(party[key]),
                    isinstance(one, Member) and (party[key].earned_xp, party[key].vitals),
                )
        return before

    @rule(source=laptops, age=picks, accept=st.booleans())
    def carry(self, source, age, accept):
        """A fresh export to the other laptop, or any older one to this."""
        self.files.append((self.laptops[source].exported(), deepcopy(self.laptops[source].books)))
        on, file = (source, self.one_of(self.files, age)) if age > 7 else (1 - source, self.files[-1])
        laptop = self.laptops[on]
        before = self.take(laptop, *file, accept)
        if laptop.done.entry and age % 4 == 3:
            self.undo_an_import(on)
            assert (laptop.sums(), laptop.campaign.listings()) == before
        else:
            laptop.take(file[0])
            assert laptop.done.entry is None

    @rule(source=laptops, pick=picks, accept=st.booleans())
    def carry_one_encounter(self, source, pick, accept):
        if listing := self.one_of(self.laptops[source].campaign.listings(), pick):
            self.take(self.laptops[1 - source], self.laptops[source].exported(listing.id), Books(), accept)
            self.seen.add("one encounter")

    @rule(source=laptops, pick=picks, moves=st.tuples(picks, picks), accept=st.booleans())
    def change_one_fight_on_both_and_carry(self, source, pick, moves, accept):
        self.carry(1 - source, 0, False)
        for on, which in zip((source, 1 - source), moves, strict=True):
            if on == source or which % 2:
                self.change_a_fight(on, pick % 2, which % 6)
                self.xp_and_items_are_sums()
        self.carry(source, pick % 8, accept)

    @rule(source=laptops)
    def exchange_and_agree(self, source):
        """There, back, and there again with what the answers have changed."""
        for on in (source, 1 - source, source):
            self.carry(on, 0, True)
        assert state_of(self.laptops[0]) == state_of(self.laptops[1])
        self.seen.add("agreed")

    @rule(on=laptops)
    def undo_an_import(self, on):
        laptop = self.laptops[on]
        if laptop.imports:
            laptop.undo_import()
            laptop.books.forget(laptop.imports.pop())
            self.seen.add("import undone")

    @rule(on=laptops)
    def restart(self, on):
        self.laptops[on].reopen()

    @invariant()
    def xp_and_items_are_sums(self):
        for laptop in self.laptops:
            for row in laptop.campaign.encounters.rows():
                if payout := laptop.campaign.open(row.id).state.results.paid:
                    postings = Counter({("", family(name)): posted for name, posted in payout.stash.items()})
                    for change in payout.changes:
                        for name, posted in {**change.items, "xp": change.xp}.items():
                            postings[change.member, family(name)] += posted
                    self.payouts[row.paid] = postings
        for laptop in self.laptops:
            everyone, expected = {**laptop.everyone(), "": None}, laptop.books.sums()
            paid = played_by(laptop)[1] & self.payouts.keys()
            applied = [row.paid for row in laptop.campaign.encounters.rows() if row.paid]
            assert len(applied) == len(set(applied) & paid)
            assert len(paid) == len({payout.partition("/")[0] for payout in paid})
            for payout in paid:
                expected.update(self.payouts[payout])
            expected.update({(member, name): held for member in laptop.everyone() for name, held in KIT.items()})
            assert laptop.sums() == {key: held for key, held in expected.items() if held and key[0] in everyone}
            assert problems_of(laptop.campaign) == []
            self.the_chronicle_explains_a_hero(laptop)

    def the_chronicle_explains_a_hero(self, laptop):
        if hero := self.one_of(laptop.campaign.party.all().values(), len(self.files)):
            chronicle, told = Chronicle(laptop.campaign), Counter()
            for one in (one for night in chronicle.nights for one in chronicle.happenings(night, hero.id)):
                entry = one.payout if isinstance(one, Fought) else one.entry
                for posting in entry.lines if entry else ():
                    told.update({**posting.items, "xp": posting.xp})
            held = {**holdings(hero), "xp": hero.earned_xp}
            assert not chronicle.nights or all(
                sum(n for name, n in told.items() if name.casefold() == key.casefold())
                == sum(n for name, n in held.items() if name.casefold() == key.casefold())
                for key in (*told, *held)
            )


def test_c4_c8_c9_c10_two_laptops_lose_nothing_double_nothing_and_agree():
    campaigns = 10 * int(os.environ.get("DRUZHINA_LENGTH", "1"))
    run_state_machine_as_test(
        Campaigns, settings=settings(max_examples=campaigns, stateful_step_count=40, phases=[Phase.generate])
    )


def test_the_machine_reaches_every_kind_of_merge():
    """Which of them a short random run meets is left to chance."""
    machine = Campaigns()
    for move, *arguments in (
        (machine.begin, -3),
        (machine.edit_the_party, 0, 0, 7),
        (machine.edit_the_party, 1, 0, 6),
        (machine.carry, 1, 0, False),
        (machine.undo_or_redo_on_the_party_page, 1, True),
        (machine.change_a_fight, 1, 0, 2),
        (machine.carry, 1, 3, False),
        (machine.exchange_and_agree, 1),
        (machine.change_one_fight_on_both_and_carry, 0, 0, (0, 5), False),
        (machine.take_a_players_sheet, 0, 1, False, True),
        (machine.spend_take_back_and_write_off, 0, 0, True),
        (machine.edit_the_party, 0, 0, 5),
        (machine.carry, 0, 3, False),
        (machine.put_a_fight_away, 0, 0, 3),
        (machine.carry, 1, 0, False),
        (machine.exchange_and_agree, 0),
    ):
        move(*arguments)
        machine.xp_and_items_are_sums()
    machine.teardown()
    moves = {"undo", "import undone", "one encounter", "rename", "write_off", "agreed", "follow", "erase"}
    assert machine.seen >= {*moves, "diverged", "undone", "play_undone", "sheet", "erased_there", "erased_here"}
