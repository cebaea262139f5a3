"""Picks the scene: a fight, a battle, an ending, or the party between them."""

from functools import partial

from msgspec.structs import replace

from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import counted
from druzhina_core.play.journal import Entry
from druzhina_core.play.session import Session
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Text
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.party import Company, seen_party
from druzhina_gui.narration.players.tableau.cards import battle_lines, cards_of, member_card
from druzhina_gui.narration.players.tableau.endings import MOODS, battle_verdict, finale, word_stash
from druzhina_gui.narration.players.tableau.model import News, Role, Tableau
from druzhina_gui.narration.players.tableau.news import latest_steps, news_of
from druzhina_gui.narration.players.tableau.order import hosts_of, order_of
from druzhina_gui.narration.players.tableau.toll import health_changes


class Director:
    """Keeps the last tableau, since many keys only change the open question."""

    def __init__(self) -> None:
        self._shown = Tableau()
        self._of: tuple[Session | None, Entry | None] | None = None

    def forget(self) -> None:
        """Something outside the encounter has changed."""
        self._of = None

    def tableau(self, campaign: Campaign, session: Session | None) -> Tableau:
        latest = _latest_with_events(session) if session else None
        if self._of is None or self._of[0] is not session or self._of[1] is not latest:
            self._shown, self._of = _compose(campaign, session), (session, latest)
        return self._shown


def _latest_with_events(session: Session) -> Entry | None:
    """The state would not do: a check or a miss may leave it as it was."""
    entries = session.history.entries
    return next((entries[at] for at in reversed(range(session.head)) if entries[at].events), None)


def _compose(campaign: Campaign, session: Session | None) -> Tableau:
    seen = SeenEncounter(session) if session else None
    if session is None or seen is None or seen.state.stage == "prep":
        return _party_scene(seen_party(campaign), campaign.house_rules(), seen)
    if seen.state.ending and seen.is_paid():
        # The ending stays until those whom they know move on: they rest, spend, gain or fight again.
        company, moved = seen_party(campaign), campaign.journal.played_since_payout(session.shelf.encounter_uid)
        if any(kind == "stash" or key in company.members for kind, key in moved):
            return _party_scene(company, campaign.house_rules(), None)
    return _encounter_scene(seen)


def _encounter_scene(seen: SeenEncounter) -> Tableau:
    state, battle = seen.state, seen.state.battle
    if state.ending:
        return finale(seen, state.ending)
    actor, round_number = seen.turn()
    roles: dict[int | None, Role] = {seen.next_player(actor): "next", actor: "acts"}
    steps = latest_steps(seen.latest(past_bare_turns=True))
    news = news_of(steps) if steps else News(icon="swords", verdict=Text(tr("To arms!"), "accent"))
    decided = battle_verdict(state, battle.outcome) if battle.outcome and not state.fighting else None
    if decided and not news.verdict.text:  # It stays while the bodyguards' fates are rolled.
        news = replace(decided, tellings=news.tellings)
    turn = seen.battle_turn() if battle.under_way and not (state.duel and state.fighting) else []
    changes = health_changes(steps)
    hosts = hosts_of(state)
    stage = (
        tr("Duel") if state.duel and state.fighting else "",
        tr("Round {n}").format(n=round_number) if round_number else "",
        tr("Battle turn {n}").format(n=len(battle.turns)) if battle.under_way else "",
        " : ".join(str(host.won) for host in hosts) if battle.under_way and state.fighting else "",
    )
    return Tableau(
        state.title,
        terms.phrase(" · ", *stage),
        order_of(state, roles) if state.fighting else (),
        () if state.fighting else hosts,
        news,
        cards_of(state, roles, changes, partial(battle_lines, state, turn) if turn else lambda members: ()),
        MOODS.get(decided.icon, "") if decided else "",
    )


def _party_scene(company: Company, rules: HouseRules, preparing: SeenEncounter | None) -> Tableau:
    """It tells nothing of what is being prepared, not even the title. With no party yet, it has the heroes typed in."""
    members = sorted(company.members.values(), key=lambda one: (bool(one.master), one.sheet.kind != "hero"))
    cards = [member_card(one, rules) for one in members if one.vitals.status != "dead"]
    if preparing and not members:
        cards = list(cards_of(preparing.state, {}, {}))
    stash = word_stash(counted(company.stash.items))
    news = News(icon="flame-kindling", verdict=Text(tr("Party"), "accent"), tellings=((stash,),) if stash else ())
    return Tableau(news=news, cards=tuple(cards), is_a_scene=True)
