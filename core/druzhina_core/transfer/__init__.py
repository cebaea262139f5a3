"""Between campaigns, and from other people's files: export, comparison, planning and applying an import."""
