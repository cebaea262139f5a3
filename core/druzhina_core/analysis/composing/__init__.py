"""Composes an encounter from the bestiary for a chosen verdict (P3)."""
