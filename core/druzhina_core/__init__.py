"""The rules, the journal and the campaign file. No Qt, and no sentences."""

__all__: list[str] = []
