"""The templates of the rules, as users have copied them from earlier versions."""

from tests.support import ROOT, write_file


def copy_templates(version, *stems):
    """Each gets a comment added, since a copy that nobody has changed gives way to today's."""
    for stem in stems:
        text = (ROOT / f"tests/promises/{version}/templates/{stem}.md.jinja").read_text("utf-8")
        write_file(f"templates/{stem}.md.jinja", text + "{# mine #}")
