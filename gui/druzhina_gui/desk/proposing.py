"""The proposal for a foe's turn, and how keys and clicks change it."""

from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.analysis import proposal as core
from druzhina_core.analysis.proposal import Proposal
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.tactics import Wishes
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.fight.abilities import ability_of
from druzhina_core.rules.fight.deeds import offers
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.opponents import one_of_each
from druzhina_gui.desk.aiming import acting, ask_how_many
from druzhina_gui.desk.desk import Desk

DEED_KEY = "Shift+D"

_latest: list[tuple[Encounter, Wishes, Proposal]] = []  # The table and the strip both ask, at every repaint.


def proposal(desk: Desk) -> Proposal:
    state, wishes = desk.state, desk.wishes
    if not (_latest and _latest[0][0] is state and _latest[0][1] == wishes):
        _latest[:] = [(state, wishes, core.propose(state, wishes))]
    return _latest[0][2]


def wish_ability(desk: Desk, index: int) -> None:
    """Targets that were picked for harm get no help, nor the other way round."""
    state, actor = desk.state, acting(desk)
    harmful, wishes = ability_of(actor, index).is_harmful, desk.wishes
    fitting = [
        who
        for who in wishes.targets
        if who in state.combatants and state.at_odds(actor.side, state.get(who).side) == harmful
    ]
    if len(fitting) < len(wishes.targets) and harmful != _is_harmful(desk):
        wishes = core.aimed_at(state, wishes, fitting)
    desk.wish(core.wishing(state, wishes, ability=index, length=wishes.length if harmful else None))


def wish_length(desk: Desk, length: int) -> None:
    desk.wish(core.wishing(desk.state, desk.wishes, length=length))


def wish_targets(desk: Desk, chosen: Sequence[int]) -> None:
    state, actor, leading = desk.state, acting(desk), proposal(desk).leading
    if _is_harmful(desk):
        chosen = [who for who in chosen if not state.together(who, actor.id) or who not in proposal(desk).actors]

    def wish(targets: Sequence[int]) -> None:
        desk.wish(core.aimed_at(desk.state, _with_ability_kept(desk), targets))

    if leading and actor.sheet.abilities[leading[0].ability].aim == "several":
        ask_how_many(desk, actor.id, chosen, wish)
    else:
        wish(chosen if proposal(desk).actors[1:] else one_of_each(state, actor.id, chosen))


def toggle_targets(desk: Desk, who: Sequence[int]) -> None:
    """The aim mark of a row. A click adds or removes, but the first stands in for the tactics' choice of blows."""
    picked, leading = desk.wishes.targets, proposal(desk).leading
    ability = acting(desk).sheet.abilities[leading[0].ability] if leading else None
    if ability and ability.aim == "several":
        picked = picked or tuple(proposal(desk).shares)
    takes_several = core.in_a_row(desk.state)[1:] or (ability and (ability.aim == "several" or ability.routine))
    if set(who) & set(picked):
        wish_targets(desk, [one for one in picked if one not in who])
    else:
        wish_targets(desk, [*picked, *who] if takes_several else who)


def wish_share(desk: Desk, target: int, count: int) -> None:
    shares = proposal(desk).shares
    for _ in range(abs(count - shares.get(target, 0))):
        shares = core.with_share(shares, target, 1 if count > shares.get(target, 0) else -1)
    desk.wish(core.shared(desk.state, _with_ability_kept(desk), shares))


def by_hand(desk: Desk) -> bool:
    """The proposal's first action, as an ordinary question with every choice open."""
    leading = proposal(desk).leading
    if not leading:
        raise Refusal(Reason.NO_PROPOSAL)
    return desk.do(leading[0])


def offered_deed(desk: Desk, who: int | None = None, index: int | None = None) -> Use | None:
    """S14. The tactics aim it. One that the GM picks by `index` goes to those selected in this turn, if it suits them."""
    state = desk.state
    for boss, deeds in () if desk.pending or proposed_ending(state) else offers(state):
        if who in (None, boss.id):
            chosen = deeds[0] if index is None else index
            harmful = boss.sheet.abilities[chosen].is_harmful
            picked = map(state.get, () if index is None else desk.selected_in_this_turn())
            suited = [one.id for one in picked if one.id != boss.id and state.at_odds(boss.side, one.side) == harmful]
            usual = core.proposed_deed(state, boss.id) if index is None else None
            use = usual or core.proposed_deed(state, boss.id, chosen, suited)
            if use:
                return use
    return None


def play_deed(desk: Desk, who: int | None = None, index: int | None = None) -> bool:
    use = offered_deed(desk, who, index)
    if use is None:
        raise Refusal(Reason.NO_PROPOSAL)
    return desk.play(lambda session: session.intervene(use))


def _is_harmful(desk: Desk) -> bool:
    leading = proposal(desk).leading
    return not leading or desk.state.get(leading[0].user).sheet.abilities[leading[0].ability].is_harmful


def _with_ability_kept(desk: Desk) -> Wishes:
    """New targets leave the proposed ability as it stands: healing must not turn into a blow at the patient."""
    leading, wishes = proposal(desk).leading, desk.wishes
    keeps = leading and not (
        proposal(desk).actors[1:] and _is_harmful(desk)
    )  # Each of a group has their own best blow.
    return replace(wishes, ability=leading[0].ability) if keeps else wishes
