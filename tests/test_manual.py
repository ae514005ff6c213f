import re
from pathlib import Path

import pytest

from generator import cli
from generator.commands.export import targets
from generator.diagnostics import Report
from generator.kit.kinds import PARTS_AND_KINDS
from generator.kit.project import Source
from generator.spec.game import Spec
from tests.helpers.command import ashes
from tests.helpers.projects import ROOT, SMALL_GAME, SPEC_TEXT, write_file, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PLACEHOLDER = re.compile(r"\b(TARGET|DIR|LANG|PART|KIND|CARD)\b")
CARDS_OF_THE_MANUAL = {
    "planets": [*SMALL_GAME["planets"], {"id": "B3", "name": "Botein"}],
    "jokers": [{"id": "shuttle-1", "kind": "shuttle", "name": "Kestrel"}],
}


def manual(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_documented_and_accepted_options_are_the_same():
    sections = dict(re.findall(r"^## `ashes (\w+).*?\n(.*?)(?=^## )", manual("commands.md"), re.MULTILINE | re.DOTALL))
    documented = {name: set(re.findall(r"`(--[\w-]+)", text)) for name, text in sections.items()}
    accepted = {
        name: {option for parameter in command.params for option in parameter.opts if option.startswith("--")}
        for name, command in cli.ashes.commands.items()
    }
    assert documented == accepted


def test_every_key_of_the_spec_is_documented():
    assert [key for key in Spec.model_fields if f"`{key}`" not in manual("spec.md")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.usefixtures("no_pdfs")
@pytest.mark.parametrize("name", ["../README.md", "rules.md"])
def test_transcripts_are_what_the_commands_print(name):
    blocks = "".join(re.findall(r"```console\n(.*?)```", manual(name), re.DOTALL))
    transcript = re.findall(r"^\$ ashes (?!check)(.*)\n([^$]*)", blocks, re.MULTILINE)  # `check` has the next test
    assert transcript
    assert [(command, ashes(*command.split()).out) for command, _ in transcript] == transcript


def test_the_readme_shows_lines_of_the_spec_and_what_check_says_to_a_wrong_one():
    blocks = dict(reversed(re.findall(r"(?s)```(\w+)\n(.*?)```", manual("../README.md"))))  # the first of each kind
    for key, item in re.findall(r"(?m)^(\w+):\n((?: .*\n)+)", blocks["yaml"]):
        assert item in re.search(rf"(?ms)^{key}:\n.*?(?=^\w|\Z)", SPEC_TEXT)[0]
    diff = blocks["diff"].splitlines(keepends=True)
    write_spec(tuple("".join(line[1:] for line in diff if line[0] != other) for other in "+-"))
    assert "$ ashes check\n" + ashes("check", status=1).err == blocks["console"]


def test_the_messages_that_the_page_on_the_spec_shows_are_real():
    write_spec(("order: 3\n    points: 5", "order: 3\n    points: 9"))
    said = ashes("check", status=1).err
    write_spec()
    write_file("templates/rulebook.md.jinja", '\n\n{{ show.meld(["A1", "B2", "C3", "D4"], 9) }}')
    said += ashes("check", status=1).err.replace("\\", "/")
    shown = re.findall(r"(?m)^    (\S+:\d+: .*|    It is .*)", manual("spec.md"))
    assert len(shown) == 3
    assert set(shown) <= set(said.splitlines())


def inline_commands():
    found = re.findall(r"`ashes ([^`]+)`", "".join(page.read_text("utf-8") for page in PAGES))
    return [command for command in dict.fromkeys(found) if not PLACEHOLDER.search(command)]


@pytest.mark.usefixtures("no_pdfs")
@pytest.mark.parametrize("command", inline_commands())
def test_commands_in_the_text_run(command):
    """Cut down to a small game, one card and one language. Those with tests of their own are only parsed."""
    name, *arguments = command.split()
    if not arguments and name == "translate":  # the text speaks of the command
        arguments = ["fr"]
    if name == "export" or "--watch" in arguments:
        target = cli.ashes.commands[name].make_context(name, arguments or ["png"]).params.get("target", "png")
        assert target in targets(Source.find(None).open(Report()))
        return
    write_spec() if name in ("score", "simulate") else write_small_spec(**CARDS_OF_THE_MANUAL)
    if "--spec" in arguments:
        ashes("init", Path(arguments[arguments.index("--spec") + 1]).parent)
    if "fr" in arguments and name == "build":
        ashes("translate", "fr")
    if name == "build":
        arguments += ["--only", "A1", *([] if "--lang" in arguments else ["--lang", "en"])]
        arguments += [] if set(PARTS_AND_KINDS) & set(arguments) else ["cards"]
    ashes(name, *arguments, *(["--games", "5"] if name == "simulate" else []))
    assert name not in ("build", "calibrate") or any(Path("output").rglob("*.pdf"))


def test_the_example_of_the_api_runs(capsys):
    write_spec()
    exec(re.search(r"```python\n(.*?)```", manual("api.md"), re.DOTALL)[1])
    assert "cards-letter-duplex.pdf cards en" in capsys.readouterr().out


def test_commands_for_windows_need_no_ampersands_and_no_editable_install():
    blocks = re.findall(r"```powershell\n(.*?)```", "".join(page.read_text("utf-8") for page in PAGES), re.DOTALL)
    assert len(blocks) == 2
    assert not any("&&" in block for block in blocks)
    assert not any(" -e " in block for block in blocks), "on Python 3.11 that fails under a folder with an umlaut"
