"""A campaign on one of two laptops, with a model of its books that knows nothing of storage."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count

from druzhina_core.campaign.records import holdings
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.importing import import_archive
from druzhina_core.transfer.planning import Comparison
from other_tools import character, exported, reading
from playing import Game


def family(item):
    """A renamed or respelt stack is still the same things."""
    return item.casefold().rstrip("+").replace("зм", "gold")


def everything_accepted(campaign, archive):
    return {one.key: "theirs" for one in Comparison(campaign, archive).plan().questions}


class Laptop(Game):
    def __init__(self, path, hours=0, seconds=None):
        """Its clock is `hours` off. Laptops that share `seconds` share the true time."""
        super().__init__(path)
        self.hours, self.seconds = hours, seconds or count()
        self.reopen()

    def reopen(self):
        self.campaign.close()
        self.campaign = Campaign(self.campaign.path, clock=self.now)
        self.campaign.database.raw.execute("PRAGMA synchronous=OFF")
        if any(one.id == self.id for one in self.campaign.listings()):
            self.session = self.campaign.open(self.id, self.generator)

    def now(self):
        return datetime(2040, 1, 5, 18, tzinfo=UTC) + timedelta(hours=self.hours, seconds=next(self.seconds))

    def take(self, source, accept=False, way="skip"):
        """Another laptop's export, or an archive."""
        archive = source.exported() if isinstance(source, Game) else source
        answers = everything_accepted(self.campaign, archive) if accept else {}
        self.done = import_archive(self.campaign, archive, way, answers=answers)
        return [one.topic for one in self.done.plan.questions]

    def take_sheet(self, name="Asta", accept=False, **sheet):
        return self.take(reading(exported(character(name=name, **sheet)), self.campaign).archive, accept)

    def enter(self):
        """Opens the longest encounter."""
        self.id = max(self.campaign.listings(), key=lambda one: one.steps).id
        self.session = self.campaign.open(self.id, self.generator)
        return self

    def everyone(self):
        return {**self.campaign.party.all(), **self.campaign.party.trashed()}

    def sums(self):
        sums = Counter()
        for key, one in {**self.everyone(), "": self.campaign.stash()}.items():
            sums[key, "xp"] += getattr(one, "earned_xp", 0)
            for name, held in holdings(one).items():
                sums[key, family(name)] += held
        return {key: held for key, held in sums.items() if held}


class Books:
    """What a laptop has done by hand or heard of, each by the id of its entry."""

    def __init__(self):
        self.deeds = {}  # Postings.
        self.write_offs = {}  # With its tick: the shortfall, and all that its GM knew to be written off before.
        self.sheets = {}  # With its tick: by member, all that sheets have changed so far.
        self.marks = {}  # Its tick, the entry, and whether that is undone.

    def parts(self):
        return self.deeds, self.write_offs, self.sheets, self.marks

    def hear(self, other, but_marks_on=()):
        """Returns what was news."""
        news = set()
        for ours, theirs in zip(self.parts(), other.parts(), strict=True):
            for key, one in theirs.items():
                if key not in ours and not (ours is self.marks and one[1] in but_marks_on):
                    ours[key] = one
                    news.add(key)
        return news

    def forget(self, keys):
        for part in self.parts():
            for key in keys:
                part.pop(key, None)

    def counting(self, part):
        undone = {
            entry: is_undone for _, (_, entry, is_undone) in sorted(self.marks.items(), key=lambda p: (p[1][0], p[0]))
        }
        return {key: one for key, one in part.items() if not undone.get(key)}

    def written_off(self):
        total = Counter()
        for _, (_, short, known) in sorted(
            self.counting(self.write_offs).items(), key=lambda pair: (pair[1][0], pair[0])
        ):
            total += short - (total - known)
        return total

    def sums(self):
        sums, sheets = Counter(), {}
        for _, (_, by_member) in sorted(self.sheets.items(), key=lambda pair: (pair[1][0], pair[0])):
            sheets |= by_member
        for postings in (*self.counting(self.deeds).values(), self.written_off(), *sheets.values()):
            for (key, name), posted in postings.items():
                sums[key, family(name)] += posted
        return sums
