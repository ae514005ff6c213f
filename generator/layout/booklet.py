"""The order of pages on sheets that are stacked, folded and stapled."""


def impose(count: int) -> list[tuple[int | None, int | None]]:
    """The left and right page of each printed side. Blanks (None) go before the last page, which stays the back."""
    pages: list[int | None] = [*range(count - 1), *[None] * (-count % 4), count - 1]
    pairs = ((pages[-1 - side], pages[side]) for side in range(len(pages) // 2))
    return [(early, late) if side % 2 else (late, early) for side, (late, early) in enumerate(pairs)]
