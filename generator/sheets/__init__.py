"""Pieces placed on paper. A sheet does not know what it carries."""
