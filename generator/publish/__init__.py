"""Finished files: checked, described and written."""
