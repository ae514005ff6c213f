from pathlib import Path

import pytest

from generator.commands.watch import _is_input


@pytest.mark.parametrize(("name", "is_input"), [("new.jinja", True), (".new.jinja.swp", False)])
def test_a_new_file_among_the_templates_counts_unless_it_is_hidden(name, is_input):
    folder = Path("templates").resolve()
    assert _is_input(folder / name, {folder}, {folder}) == is_input
