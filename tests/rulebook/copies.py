"""The templates of the rules, as users have copied them from earlier versions."""

from tests.support import ROOT, write_file

_FOLDERS = {"1.0": ROOT / "tests/promises/released/templates", "1.1": ROOT / "tests/promises/1.1/templates"}


def copy_templates(version, *stems):
    """Each gets a comment added, since a copy that nobody has changed may be passed over for today's."""
    for stem in stems:
        text = (_FOLDERS[version] / f"{stem}.md.jinja").read_text("utf-8")
        write_file(f"templates/{stem}.md.jinja", text + "{# mine #}")
