"""What lies in an encounter, and nobody carries (X10)."""

from msgspec import Struct


class Treasure(Struct, frozen=True):
    name: str
    amount: str = "1"  # A number, or dice that are rolled in the results.
    place: str = ""
    id: int = 0
