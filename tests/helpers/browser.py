"""Reads the index page in a browser."""


def shown(page, shelf):
    """The files that a page in the browser offers under that class."""
    script = (
        "all => all.filter(a => a.checkVisibility()).map(a => decodeURIComponent(a.getAttribute('href').split('?')[0]))"
    )
    return page.locator(f".{shelf} h3 a").evaluate_all(script)


def remedy(page, summary):
    page.locator("#en summary", has_text=summary).click()
    return page.locator("#en > details[open]").last
