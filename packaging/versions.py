"""A version as Windows and macOS want it."""

import re


def numbers_of(version: str) -> str:
    """Exactly three, so "0.3.0rc1" is "0.3.0"."""
    numbers = re.split(r"[^\d.]", version)[0].strip(".").split(".")
    return ".".join([*numbers, "0", "0"][:3])
