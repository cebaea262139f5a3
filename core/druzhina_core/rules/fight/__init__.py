"""The d20 fight: order, attacks, abilities, reactions and endings."""
