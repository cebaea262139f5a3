"""The party on paper: an overview with the stash, and a sheet for each hero."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from druzhina_core.importers.prose.repeated_notes import notes_without_echoes
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member, Retainer, counted
from druzhina_core.model.sheet import Item, fold
from druzhina_core.model.sheet_fields import seen_by
from druzhina_core.play.feats import Career
from druzhina_core.progress import Progress, no_progress
from druzhina_core.rules.roster.members import can_guard, is_due_a_level, next_level_xp, retainer_name
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import word_condition
from druzhina_gui.narration.labels.dates import word_day
from druzhina_gui.narration.labels.stat_block import Stats, stats_of
from druzhina_gui.narration.log.result_events import word_items, word_shortfall
from druzhina_gui.narration.pieces import Line, Part, join, line, muted, strong
from druzhina_gui.narration.players.party import Company, seen_party
from druzhina_gui.reports.cards import action_lines, stat_card, summoned_lines
from druzhina_gui.reports.careers import career_table, careers_for, one_career
from druzhina_gui.reports.model import (
    Block,
    Card,
    Cards,
    Figures,
    Grid,
    Lead,
    Prose,
    Report,
    Ruled,
    facts,
    grid,
    section,
    without_empty_columns,
)
from druzhina_gui.reports.stat_blocks import (
    boxes,
    kind_and_tags,
    small_print,
    word_pool,
    word_wound_rules,
)


def party_report(
    campaign: Campaign, *, with_sheets: bool = True, for_players: bool = False, progress: Progress = no_progress
) -> Report:
    dateline = facts(word_day(campaign.journal.clock()), tr("players' copy") if for_players else tr("GM's copy"))
    # In the players' view a private number has its default, which must not be printed as if it were true.
    company, unseen = (seen_party(campaign), seen_by("gm")) if for_players else (_whole(campaign), ())
    party = _Party(company, careers_for(campaign, for_players, progress), campaign.house_rules(), dateline, unseen)
    unapplied = [] if for_players else [one.title for one in campaign.listings() if one.unapplied]
    sheets = tuple(map(party.sheet, filter(party.has_a_sheet, party.members.values()))) if with_sheets else ()
    sheets = tuple(replace(one, handout=for_players) for one in sheets)
    return Report(tr("Party"), dateline, tuple(party.overview(unapplied)), sheets)


def _whole(campaign: Campaign) -> Company:
    rows = campaign.loot_table.all().values()
    descriptions = {fold(row.name): text for row in rows if (text := row.description.strip())}
    return Company(campaign.party.all(), campaign.stash(), descriptions)


def _disguise(member: Member) -> list[str]:
    return terms.disguise(member.vitals.hidden, member.vitals.alias)


def _status(member: Member) -> str:
    return "" if member.vitals.status == "active" else tr(terms.STATUSES[member.vitals.status])


def _troubles(member: Member) -> Line:
    vitals, status = member.vitals, _status(member)
    lasting = (*map(terms.wound, vitals.wounds), *map(terms.effect_mark, vitals.effects))
    return join(", ", (strong(status) if status else "", *lasting))


def _health(member: Member) -> str:
    return f"{member.vitals.health} / {member.sheet.max_health}"


def _left(now: int, most: int) -> Line:
    """What is lost is hatched, so that it can be marked again when it comes back."""
    return boxes(now, max(0, most - now), "▨")


class _Party:
    def __init__(
        self, company: Company, careers: Mapping[str, Career], rules: HouseRules, dateline: str, unseen: tuple[str, ...]
    ) -> None:
        self.members, self.stash, self.descriptions = company.members, company.stash, company.descriptions
        self.careers, self.rules, self.dateline, self.unseen = careers, rules, dateline, unseen
        self.minions: dict[str, list[Member]] = {}
        for one in self.members.values():
            if keeper := self._keeper(one):
                self.minions.setdefault(keeper.id, []).append(one)

    def _keeper(self, member: Member) -> Member | None:
        """The one on whose sheet a minion is printed: its highest master, or the first who is a hero."""
        keeper, seen = member, {member.id}
        while keeper.sheet.kind != "hero" and (master := self.members.get(keeper.master)):
            if master.id in seen:
                return None
            if master.vitals.status == "dead":
                break
            keeper = master
            seen.add(master.id)
        return None if keeper is member else keeper

    def has_a_sheet(self, member: Member) -> bool:
        return member.vitals.status != "dead" and self._keeper(member) is None

    def overview(self, unapplied: list[str]) -> list[Block]:
        members = self.members.values()
        columns = [
            (tr("Name"), 25),
            (tr("Lvl"), 5),
            (tr("XP"), 15),
            (tr("Health"), 11),
            (tr("Defence"), 8),
            (tr("Init."), 7),
            (tr("Wounds and effects"), 29),
        ]
        rows = (
            (
                join("\n", (strong(one.sheet.name), *map(muted, filter(None, [*_disguise(one), self.master(one)])))),
                terms.level(one.sheet.level),
                line(self.xp(one), " ✓" * is_due_a_level(one, self.rules)),
                _health(one),
                terms.number(one.sheet.defence),
                terms.signed(one.sheet.initiative),
                _troubles(one),
            )
            for one in members
        )
        due = ", ".join(one.sheet.name for one in members if is_due_a_level(one, self.rules))
        carried = ((one.sheet.name, word_items(counted(one.sheet.inventory)), word_shortfall(one)) for one in members)
        holdings = ((name, join("; ", held)) for name, *held in carried if any(held))
        owed = unapplied and tr("Results not applied yet: {titles}").format(titles=", ".join(unapplied))
        return [
            Lead(line(owed or "")),
            without_empty_columns(grid(columns, rows)) if members else Prose(line(tr("The party is empty."))),
            small_print(due and "✓ " + tr("Due a new level: {names}.").format(names=due)),
            small_print(word_wound_rules(self.rules) if any(one.vitals.wounds for one in members) else ""),
            *section(tr("Who carries what"), grid([(tr("Name"), 25), (tr("Items"), 75)], holdings)),
            *section(tr("The party's stash"), self.items(self.stash.items), small_print(word_shortfall(self.stash))),
            *career_table(self.members, self.careers),
            Ruled(tr("Notes")),
        ]

    def sheet(self, member: Member) -> Report:
        sheet, vitals = member.sheet, member.vitals
        stats = stats_of(sheet, self.rules, without=self.unseen)
        tracks: list[tuple[str, Part]] = [(tr("Health"), _left(vitals.health, sheet.max_health))]
        if self.rules.series_and_reactions and sheet.max_stamina:
            tracks.append((terms.stamina(self.rules), _left(member.stamina, sheet.max_stamina)))
        pool = word_pool(sheet) if sheet.bonuses and self.rules.mass_battle else ""
        about = (*tracks, (tr("Skills"), stats.skills), (tr("Pool"), pool))
        due = tr("Has the XP for a new level.") if is_due_a_level(member, self.rules) else ""
        abilities = map(Prose, (*action_lines(sheet, self.rules, vitals.spent), *summoned_lines(sheet, self.rules)))
        guards = grid([(tr("Name"), 30), (tr("Role"), 30), (tr("Status"), 40)], map(self.guard, vitals.bodyguards))
        blocks = [
            self.figures(member, stats),
            Prose(line(strong(due) if due else "")),
            *(Prose(line(strong(f"{name}: "), told)) for name, told in about if told),
            Prose(line(terms.capital(stats.defences))),
            *section(tr("Abilities"), *abilities),
            *section(tr("Wounds and effects"), self.lasting(member)),
            *section(tr("Bodyguards"), guards),
            *section(tr("Minions"), Cards(tuple(map(self.minion, self.minions.get(member.id, ()))))),
            *section(tr("Items"), self.items(sheet.inventory), small_print(word_shortfall(member))),
            *one_career(self.careers.get(member.id)),
            *section(tr("From the GM's notes"), small_print(notes_without_echoes(sheet))),
            Ruled(tr("Notes")),
        ]
        subtitle = facts(
            ", ".join(kind_and_tags(sheet)), *_disguise(member), self.master(member), _status(member), self.dateline
        )
        return Report(sheet.name, subtitle, tuple(blocks))

    def master(self, member: Member) -> str:
        master = self.members.get(member.master)
        return f"{tr('Master').lower()}: {master.sheet.name}" if master else ""

    def xp(self, member: Member) -> str:
        needed = next_level_xp(member, self.rules)
        return terms.number(member.earned_xp) + ("" if needed is None else f" / {needed}")

    def figures(self, member: Member, stats: Stats) -> Figures:
        tracks, numbers = [(tr("Health"), _health(member))], dict(stats.numbers)
        if stamina := numbers.pop("max_stamina", None):
            tracks.append((stamina[0], f"{member.stamina} / {stamina[1]}"))
        xp = tr("XP") if next_level_xp(member, self.rules) is None else tr("XP / next level")
        return Figures((*tracks, *numbers.values(), (xp, self.xp(member))))

    def lasting(self, member: Member) -> Grid:
        rows: list[tuple[Part, Part]] = []
        if wounds := member.vitals.wounds:
            kinds = ", ".join(tr("{severity} wound").format(severity=terms.severity(one.severity)) for one in wounds)
            told = f"{terms.capital(kinds)}. {word_wound_rules(self.rules)}"
            rows.append((strong(", ".join(map(terms.wound, wounds))), told))
        for effect in member.vitals.effects:
            remarks = (effect.text.strip(), tr("Hidden from players") if effect.secret else "")
            about = join(". ", (word_condition(effect), *map(muted, filter(None, remarks))))
            rows.append((strong(terms.effect_name(effect)), about))
        return grid([(tr("Wound or effect"), 30), (tr("What it does"), 70)], rows, spare=2)

    def guard(self, guard: Retainer) -> list[Part]:
        linked = self.members.get(guard.link)
        if not can_guard(guard, self.members):
            status = _status(linked) if linked else tr("not in the party")
        elif guard.wound:
            status = tr("{severity} wound").format(severity=terms.severity(guard.wound))
        else:
            status = tr("on guard")
        return [strong(retainer_name(guard, self.members)), guard.role, status]

    def minion(self, member: Member) -> Card:
        health = line(strong(_health(member)), " ", _left(member.vitals.health, member.sheet.max_health))
        state = join("\n", (health, _troubles(member)))
        card = stat_card(member.sheet, self.rules, state, member.vitals.spent, self.unseen)
        return replace(
            card,
            aside=facts(card.aside, self.master(member), *_disguise(member), f"{tr('XP earned')} {self.xp(member)}"),
        )

    def items(self, items: Iterable[Item]) -> Grid:
        rows = (
            (strong(name), f"×{count}", self.descriptions.get(fold(name), "")) for name, count in counted(items).items()
        )
        return grid([(tr("Item"), 30), (tr("Count"), 10), (tr("Description"), 60)], rows, spare=4)
