import shutil
from pathlib import Path

from generator.templates import Templates, visible_files
from tests.helpers.projects import ROOT, link, write_file


def test_a_link_to_a_folder_is_followed_unless_it_leads_back():
    for name in ("elsewhere/fr.po", "templates/themes/mine.yaml", "cards.yaml"):
        write_file(name, "# mine")
    link("templates/locales", "../elsewhere")
    link("templates/themes/up", "..")
    link("templates/game", "..")
    link("templates/shops", "absent")
    assert sorted(Templates.read(Path("templates")).own) == ["locales/fr.po", "themes/mine.yaml"]


def test_in_a_clone_an_edited_template_is_todays(monkeypatch):
    shutil.copytree(ROOT / "templates", "templates")
    monkeypatch.setattr("generator.templates.BUNDLED", Path.cwd())
    rules = Path("templates/shared-rules.md.jinja")
    write_file(rules, rules.read_text("utf-8").replace("youngest", "oldest"))
    write_file("templates/locales/fr.po", "")
    write_file("templates/rules.md.jinja", "Kept from an earlier release.")
    templates = Templates.read(Path("templates"))
    assert sorted(templates.own) == ["locales/fr.po", "rules.md.jinja"]
    assert "oldest" in templates.without_own.find(rules.name).text()


def test_files_and_names_are_in_order_however_they_were_made():
    for name in "qwertzuiop":
        write_file(f"templates/shops/{name}.yaml", "")
    assert [path.stem for path in visible_files(Path("templates"))] == list("eiopqrtuwz")
    names = Templates.read(Path("templates")).names("shops", ".yaml")
    assert names == sorted(names)
