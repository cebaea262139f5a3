"""All that the players may see: only what was public when it happened, and is public now (C12, T13).

`encounter`, `party` and `chronicle` hand out copies that hold no secret, and all that is shown to the players is made
from those. Every such copy is built by `fields.public`.
"""
