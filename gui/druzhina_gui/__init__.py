"""Everything that a person sees: the window, the command line and reports."""

__all__: list[str] = []
__version__ = "0.3.0"
