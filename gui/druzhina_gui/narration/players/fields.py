"""The list of public fields. Whatever it does not name stays with the GM, so a new field is private."""

from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, structs

from druzhina_core.campaign.entries import CampaignEntry, Line
from druzhina_core.campaign.nights import Night, Note
from druzhina_core.dice.expression import Rolled
from druzhina_core.model import events as ev
from druzhina_core.model.battle import Army, ArmyRoll, Battle, BattleOutcome, BattleTurn, DuelBonus, HeroRoll, Verdict
from druzhina_core.model.combatant import Bodyguard, Combatant, Effect, Wound
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.encounter import Clock, Duel, Encounter, Ending, Place, Side
from druzhina_core.model.figure import Figure, Nudge
from druzhina_core.model.party import Member, Retainer, Stash, Vitals
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet, Skill, Summon
from druzhina_core.model.sheet_fields import seen_by
from druzhina_core.play.digest import Digest, DuelTold, Fate, Hurt
from druzhina_core.play.feats import BestBlow, Feats
from druzhina_core.storage.chronicle import Changed, Fought

Record = TypeVar("Record", bound=Struct)

_PLAIN = frozenset({int, bool, str, type(None)})
_CONDITION = """name attack defence parry health check damage pool harm harm_type mend rolls against no_reactions
    skips_turn"""

# Of a record that the players may know of at all. Sheets and vitals are copied only for their own side.
PUBLIC: dict[type[Struct], str] = {
    # The party
    Member: "id earned_xp owed",
    Vitals: "health status wounds spent",
    Retainer: "role link wound",
    Stash: "items owed",
    Sheet: " ".join(seen_by("players")),
    Ability: """name bonus damage resolve aim ranged damage_type more_damage skill difficulty on_pass avoidable healing
        temporary condition cures costs item limit free routine when held raises""",
    Summon: "count rounds",
    Resource: "name maximum refill recharge",
    Cost: "name amount",
    Damage: "dice type",
    Item: "name count",
    PoolBonus: "name dice",
    Skill: "name modifier",
    Wound: "severity location",
    Condition: _CONDITION,
    Effect: f"{_CONDITION} lost_balance",
    # An encounter
    Encounter: "title round",
    Ending: "reason note",
    Side: "id name players",
    Place: "who",
    Combatant: "id side status reserve shielded summoned",
    Clock: "rounds passes failures steadied",
    Bodyguard: "role link hit_in_turn fate",
    Duel: "battle_turn rounds",
    Battle: "turns outcome",
    BattleTurn: "armies winner",
    BattleOutcome: "winner note",
    Army: "id name side",
    # Its log. A kind of event that is not here is never told.
    ev.FightStarted: "initiator target aggressive",
    ev.RoundStarted: "number",
    ev.RoundCorrected: "number",
    ev.TurnStarted: "who",
    ev.TurnResumed: "who",
    ev.TurnSkipped: "who effect",
    ev.Delayed: "who",
    ev.Joined: "who",
    ev.Added: "",
    ev.Edited: "",
    ev.AbilityUsed: "who name",
    ev.AttackRolled: "swing outcome",
    ev.Swing: "attacker target weapon part counter area",
    ev.SeriesBroken: "who",
    ev.ParryRolled: "who outcome",
    ev.Fumbled: "who mishap text",
    ev.Checked: "who skill face outcome",
    ev.Damaged: "who amount",
    ev.Healed: "who amount health",
    ev.Corrected: "who amount health",
    Figure: "who healing amount",
    Nudge: "kind amount",
    ev.StatusChanged: "who status",
    ev.ResourceSpent: "who name amount",
    ev.ResourceSet: "who name left",
    ev.ItemTaken: "who item source",
    ev.Intervened: "who",
    ev.Deflected: "who",
    ev.HoldChanged: "who name",
    ev.Vanished: "who",
    ev.Raised: "who",
    ev.Steadied: "who",
    ev.DeathRolled: "who face difficulty outcome dropped",
    ev.ReactionChanged: "who reaction",
    ev.ItemSpent: "who item",
    ev.ResourceRefilled: "who name face ready",
    ev.TemporaryGained: "who roll temporary",
    Rolled: "dice faces total one_off",
    ev.EffectAdded: "who effect",
    ev.EffectEnded: "who effect",
    ev.EffectIgnored: "who name",
    ev.FightEnded: "",
    ev.FightResumed: "",
    ev.DuelStarted: "",
    ev.DuelEnded: "",
    ev.DuelRewarded: "bonus",
    DuelBonus: "army turn dice",
    ev.BattleTurnStarted: "number",
    ev.HeroRolled: "",
    HeroRoll: "who conduct faces verdict",
    Verdict: "successes ones cancelled passed army_bonus",
    ev.BodyguardHit: "who",
    ev.FateRolled: "who face",
    ev.WoundRolled: "who severity location",
    ev.ArmiesRolled: "rolls winner",
    ArmyRoll: "army successes",
    ev.ArmyWeakened: "army",
    ev.BattleEnded: "outcome",
    # The chronicle
    Night: "start since until number title day",
    Note: "text",
    Changed: "",
    CampaignEntry: "what",
    Line: "kind id creates xp items place",
    Fought: "encounter title stage goes_on",
    Digest: "rounds battle_turns reason victors note duels foes ours",
    DuelTold: "sides winners",
    Fate: "name status count",
    Hurt: "name status wounds guards",
    Feats: "battle felled blow falls wounds guards",
    BestBlow: "amount target weapon",
}


def public(record: Record, **judged: Any) -> Record:
    """A copy with the listed fields, and with those that the caller has `judged` for this one record.

    The rest have their defaults, or are None. A kind of record that is not listed raises KeyError.
    """
    listed, blanks = _plan(type(record))
    return type(record)(**{**blanks, **{name: _copy(getattr(record, name)) for name in listed}, **judged})


@cache
def _plan(kind: type[Struct]) -> tuple[list[str], dict[str, None]]:
    return PUBLIC[kind].split(), {field.name: None for field in structs.fields(kind) if field.required}


def _copy(value: Any) -> Any:
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Struct):
        return public(value)
    if isinstance(value, tuple | frozenset | list):
        return type(value)(map(_copy, value))
    return {key: _copy(one) for key, one in value.items()} if isinstance(value, dict) else value
