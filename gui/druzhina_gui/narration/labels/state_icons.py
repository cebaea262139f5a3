"""The icons of statuses and conditions."""

from druzhina_core.model.combatant import Effect

STATUS_ICONS = {
    "dying": "heart-pulse",
    "revivable": "skull",
    "dead": "skull",
    "fled": "footprints",
    "captured": "lock",
}


def effect_icon(effect: Effect) -> str:
    """By what it does, since its name is the GM's own."""
    if effect.skips_turn:
        return "ban"
    if effect.harm or effect.health < 0:
        return "droplet"
    if effect.mend or effect.health > 0:
        return "heart"
    return "trending-down" if effect.only_hinders else "sparkles"
