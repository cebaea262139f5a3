"""The dialog that composes an encounter (P3)."""
