"""Finished files: checked and described."""
