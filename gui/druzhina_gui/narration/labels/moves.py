"""The names of undo steps."""

from itertools import islice

from druzhina_core.campaign.entries import CampaignEntry, What
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.journal import Entry
from druzhina_gui.i18n import later, tr

MOST_NAMED = 3
NAMES: dict[type[cmd.Command], str] = {
    cmd.Create: later("new encounter"),
    cmd.Describe: later("title and notes"),
    cmd.SetRules: later("house rules"),
    cmd.AddSide: later("new side"),
    cmd.EditSide: later("change of a side"),
    cmd.RemoveSide: later("removal of a side"),
    cmd.SetHostility: later("hostility"),
    cmd.Truce: later("truce"),
    cmd.Note: later("note"),
    cmd.Retell: later("rewriting the story"),
    cmd.Add: later("addition"),
    cmd.AddAsLeft: later("addition"),
    cmd.Remove: later("removal"),
    cmd.Edit: later("edit"),
    cmd.SetGroup: later("grouping"),
    cmd.NameGroup: later("name of a group"),
    cmd.GiveOrder: later("standing order"),
    cmd.StartFight: later("start of the fight"),
    cmd.RerollInitiative: later("initiative reroll"),
    cmd.SetInitiative: later("change of initiative"),
    cmd.Join: later("joining the fight"),
    cmd.SetRound: later("round number"),
    cmd.NextTurn: later("next turn"),
    cmd.GiveTurn: later("turn out of order"),
    cmd.Delay: later("delay"),
    cmd.MoveRow: later("move in the order"),
    cmd.Correct: later("correction"),
    cmd.SetCue: later("cue"),
    cmd.RemoveCue: later("removal of a cue"),
    cmd.FireCue: later("cue"),
    cmd.CloseCues: later("answer to a cue"),
    cmd.Use: later("ability"),
    cmd.SetResource: later("change of a resource"),
    cmd.LetGo: later("letting go"),
    cmd.RaiseDead: later("raising the dead"),
    cmd.Steady: later("steadying"),
    cmd.TakeItem: later("taking an item"),
    cmd.KeepZombie: later("choice of zombies to keep"),
    cmd.Check: later("skill check"),
    cmd.ChangeHealth: later("damage"),
    cmd.AddEffect: later("effect"),
    cmd.RemoveEffect: later("removal of an effect"),
    cmd.Retreat: later("retreat"),
    cmd.EndFight: later("end of the fight"),
    cmd.ResumeFight: later("resuming the fight"),
    cmd.AddArmies: later("new army"),
    cmd.EditArmy: later("change of an army"),
    cmd.RemoveArmy: later("removal of an army"),
    cmd.AddBodyguards: later("new bodyguards"),
    cmd.EditBodyguard: later("change of a bodyguard"),
    cmd.RemoveBodyguards: later("removal of bodyguards"),
    cmd.NextBattleTurn: later("next battle turn"),
    cmd.RollInBattle: later("battle roll"),
    cmd.RollArmies: later("armies' roll"),
    cmd.EndBattle: later("end of the battle"),
    cmd.StartDuel: later("start of a duel"),
    cmd.EndDuel: later("end of the duel"),
    cmd.RewardDuel: later("bonus for the duel"),
    cmd.RollFates: later("bodyguards' fates"),
    cmd.AddParty: later("adding the party"),
    cmd.UpdateParty: later("update from the party"),
    cmd.RunAgain: later("new encounter"),
    cmd.SetWinner: later("choice of winners"),
    cmd.SetVictim: later("choice of victims"),
    cmd.SetAward: later("GM's award"),
    cmd.GiveXp: later("gift to a minion"),
    cmd.DrawItems: later("random item"),
    cmd.PickItem: later("random item"),
    cmd.SetTreasure: later("treasure"),
    cmd.RemoveTreasure: later("removal of treasure"),
    cmd.SetTaken: later("taking loot"),
    cmd.HandOut: later("handing out loot"),
    cmd.KeepChange: later("choice of changes to keep"),
    cmd.ApplyResults: later("applying the results"),
    cmd.TakeBackResults: later("taking the results back"),
}
_MOVES = {
    "step": "{action}",
    "open": "{action}",
    "answer": later("answer ({action})"),
    "amend": later("change ({action})"),
    "cancel": later("cancellation ({action})"),
}


def names_of(who: tuple[int, ...], state: Encounter) -> str:
    """Several of one group are named as one."""
    units: dict[object, list[int]] = {}
    for each in who:
        units.setdefault(one.unit if (one := state.combatants.get(each)) else each, []).append(each)
    names = [
        group_name(state.get(first).group, 1 + len(rest)) if rest else state.name_of(first)
        for first, *rest in islice(units.values(), MOST_NAMED)
    ]
    return ", ".join(names) + (f" +{len(units) - MOST_NAMED}" if len(units) > MOST_NAMED else "")


def group_name(name: str, count: int) -> str:
    return f"{name} ×{count}"


def name_command(command: cmd.Command, state: Encounter) -> str:
    healing = isinstance(command, cmd.ChangeHealth) and command.healing
    name = tr("healing") if healing else tr(NAMES[type(command)])
    if cmd.is_blow(command, state):
        return f"{tr('attack')}: {state.name_of(command.user)} → {state.name_of(command.target)}"
    if isinstance(command, cmd.Use):
        used = cmd.ability_in(state, command)
        return f"{(used and used.name) or name}: {state.name_of(command.user)}"
    if isinstance(command, cmd.Correct):
        figure = command.figure
        return (
            f"{name}: {state.name_of(figure.who)}, {tr('healing') if figure.healing else tr('damage')} {figure.amount}"
        )
    if isinstance(command, cmd.Add):
        return f"{name}: {command.sheet.name}"
    who = getattr(command, "who", ())
    return f"{name}: {names_of(who if isinstance(who, tuple) else (who,), state)}" if who else name


def name_move(entry: Entry, state: Encounter) -> str:
    if entry.run and entry.move in ("step", "open"):
        return tr("the foes' turn")
    return tr(_MOVES[entry.move]).format(action=name_command(entry.command, state))


CHANGES: dict[What, str] = {
    "add": later("addition"),
    "edit": later("edit"),
    "discard": later("removal"),
    "bring_back": later("return from the trash"),
    "erase": later("erasing"),
    "transfer": later("handing over"),
    "spend": later("spending"),
    "gain": later("new item"),
    "award": later("GM's award"),
    "note": later("entry in the chronicle"),
    "night": later("change of a game night"),
    "close": later("closing a loose end"),
    "rest": later("rest"),
    "write_off": later("writing off the shortfall"),
    "import": later("import"),
    "merge": later("import"),
}


def name_change(entry: CampaignEntry) -> str:
    """For those that the GM can undo on a page."""
    name = tr(CHANGES.get(entry.what, "edit"))
    return f"{name} ({entry.subject})" if entry.subject else name
