"""What the strip shows under the fight tab while nothing is asked."""

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.winners import concluded
from druzhina_core.rules.fight.deeds import offers
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.turn_order import app_acts, can_act, can_play_on, still_to_act, up_next
from druzhina_gui.desk.aiming import blow_at, likely_target, picked_targets
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Resting
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.log.duel_events import word_duel_result, word_headline
from druzhina_gui.narration.log.skirmish_events import word_ending
from druzhina_gui.narration.pieces import Icon, Line, Pill, line, muted, strong
from druzhina_gui.panels.heading import token_in
from druzhina_gui.panels.strip.idle import last_news, settling


def resting(desk: Desk) -> Resting:
    state = desk.state
    if state.ending:
        over = line(Icon("flag"), strong(tr("The fight is over.")), " ", word_headline(state))
        return Resting(over, (), (*settling(state), "print", "resume"), "tab_results" if state.rules.rewards else "")
    if not state.round:
        return Resting(
            line(Icon("swords"), strong(tr("The fight has not started yet."))), (), ("duel", "next", "ambush", "add")
        )
    if proposal := proposed_ending(state):
        confirm = "confirm_duel_end" if state.duel else "confirm_end"
        duel = line(Pill(tr("Duel"), "accent"), " ") if state.duel else ""
        words = word_duel_result(concluded(state, proposal), state) if state.duel else word_ending(proposal, state)
        proposed = line(Icon("flag", "accent"), duel, strong(words, "accent"))
        return Resting(proposed, last_news(desk), (confirm, "damage", "heal", "note", "reopen"), confirm, ends=True)
    if not can_act(state, state.actor or 0):
        name = _turn_of(state, state.actor or 0)
        return Resting(name, last_news(desk), ("next", *_playing_on(desk), "damage", "heal", "reopen"), "next")
    if app_acts(state):
        return Resting((), (), (), proposes=True)
    title = _title(desk, state.get(state.actor or 0))
    news = last_news(desk) or line(muted(tr("The A key attacks this target. ↑ ↓ or the mouse pick another.")))
    if any(map(state.is_outsider, desk.selected())):
        return Resting(title, news, ("join", "attack", "attack_with", "damage", "note", "reopen"), acts=True)
    last = ("note", "reopen") if desk.session and desk.session.can_reopen else ("flee",)
    first = _playing_on(desk) or ("next" if can_play_on(state) and not still_to_act(state)[1:] else "attack",)
    return Resting(title, news, (*first, "damage", "heal", "effect", "check", *last), acts=True)


def _playing_on(desk: Desk) -> tuple[str, ...]:
    """Once the actor is done, and a foe is next or may act between turns."""
    state = desk.state
    following = (
        state.combatants.get(up_next(state) or 0) if can_play_on(state) and not still_to_act(state)[1:] else None
    )
    bosses = (one for one, _ in offers(state)) if following else ()
    return ("play_on",) if following and any(map(state.app_plays, (following, *bosses))) else ()


def _title(desk: Desk, actor: Combatant) -> Line:
    """With whom A would attack, until they have acted."""
    state, picked = desk.state, picked_targets(desk, actor)
    series = state.turns[-1].series.get(actor.id)
    if series and not (series.goes_on or desk.selected_since_move):
        return _turn_of(state, actor.id)
    if len({state.get(who).unit for who in picked}) == 1:
        picked = (blow_at(state, actor.id, picked),)
    targets = picked or tuple(filter(None, [likely_target(state, actor.id)]))
    return line(_turn_of(state, actor.id), f" → {names_of(targets, state)}" if targets else "")


def _turn_of(state: Encounter, who: int) -> Line:
    token = token_in(state, state.get(who)) if who in state.combatants else ""
    return line(token, strong(tr("Turn: {name}").format(name=state.name_of(who))))
