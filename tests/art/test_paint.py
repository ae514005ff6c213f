"""What the cards rely on in the generated pictures."""

import zlib
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from generator.art.looks import MOTIFS, WORLDS, Medium
from generator.art.paint import sky, subject
from generator.art.pictures import Sky, Subject, Twofold
from generator.art.studio import Studio

INK = (20, 30, 70)
BASE = (7, 10, 20)
GLOWS = ((0.4, 0.4, 0.6, (255, 220, 60)), (0.6, 0.6, 0.5, (60, 255, 200)))
LOOKS = (*WORLDS, "shuttle", "orbit", *MOTIFS)
VARIANTS = {look: range(4 if look in WORLDS else 1 if look in MOTIFS else 3) for look in LOOKS}


def border(pixels: np.ndarray) -> np.ndarray:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


@pytest.mark.parametrize("look", LOOKS)
def test_paintings_differ_and_keep_clear_of_border_and_indices(look: str) -> None:
    pictures = [np.asarray(subject(look, variant, 1, 100, "paint", INK), float) for variant in VARIANTS[look]]
    for picture in pictures:
        alpha = picture[..., 3]
        assert picture.shape == (100, 100, 4)
        assert alpha.mean() > 25
        assert not border(alpha).any()
        assert not alpha[:15, :15].any()
        assert not alpha[-15:, -15:].any()
    for first, second in combinations(pictures, 2):
        assert np.abs(first - second)[30:70, 30:70, :3].mean() > 20


@pytest.mark.parametrize("look", LOOKS)
def test_engravings_use_one_ink_and_little_of_it(look: str) -> None:
    for variant in VARIANTS[look]:
        picture = np.asarray(subject(look, variant, 1, 480, "line", INK))
        assert (picture[..., :3] == INK).all()
        assert 0.02 < picture[..., 3].mean() / 255 <= 0.11
        assert not border(picture[..., 3]).any()


def test_pictures_depend_on_their_arguments_alone() -> None:
    def render(job: tuple[str, int, int, Medium]) -> bytes:
        look, variant, seed, medium = job
        return subject(look, variant, seed, 64, medium, INK).tobytes()

    jobs: list[tuple[str, int, int, Medium]] = [
        ("gas", 0, 1, "paint"),
        ("gas", 4, 1, "paint"),
        ("gas", 0, -1, "paint"),
        ("comet", 0, 1, "line"),
        ("comet", 1, 1, "line"),
    ]
    in_turn = [render(job) for job in jobs]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render, jobs[::-1])) == in_turn[::-1]
    assert len(set(in_turn)) == len(jobs)


def test_sky_carries_white_text_even_where_bright_glows_overlap() -> None:
    pixels = np.asarray(sky(420, 560, 1, BASE, GLOWS, 0)) / 255
    luminance = (((pixels + 0.055) / 1.055) ** 2.4 * (0.2126, 0.7152, 0.0722)).sum(axis=2)
    assert (1.05 / (luminance + 0.05) >= 7).mean() > 0.99


def test_sky_takes_the_color_of_a_glow_where_the_glow_is() -> None:
    pixels = np.asarray(sky(400, 200, 1, BASE, ((0.25, 0.5, 0.2, (220, 40, 40)),), 0))
    red, green, blue = pixels[70:130, 70:130].mean(axis=(0, 1))
    assert red > 1.5 * max(green, blue)
    assert np.median(pixels[:, 320:], axis=(0, 1)) == pytest.approx(BASE, abs=1)


def test_sky_fades_to_its_base_color() -> None:
    assert (border(np.asarray(sky(420, 560, 1, BASE, GLOWS, 0.1))) == BASE).all(axis=1).mean() > 0.98


def test_sky_follows_its_seed() -> None:
    def render(seed: int) -> Image.Image:
        return sky(90, 60, seed, BASE, GLOWS, 0.1)

    assert render(1) == render(1) != render(2)


@pytest.mark.parametrize(("medium", "most"), [("paint", 70_000), ("line", 50_000)])
def test_a_planet_takes_little_room_in_a_file_and_is_solid_where_it_should_be(medium: Medium, most: int) -> None:
    picture = Studio().develop(Subject("ocean", 0, 1, 669, medium, INK))
    opacities = set(zlib.decompress(picture.alpha))
    assert len(picture.jpeg) + len(picture.alpha) < most
    assert (min(opacities), max(opacities), len(opacities)) == (0, 255, 52 if medium == "paint" else 16)


@pytest.mark.parametrize(("pale", "expected"), [(True, 10), (False, 200)])
def test_a_twofold_sky_keeps_the_stars_of_both_halves(pale, expected, monkeypatch):
    monkeypatch.setattr(Sky, "make", lambda sky, develop: Image.frombytes("L", (2, 1), bytes((10, 200))))
    assert Twofold(Sky(2, 1, 0, INK, (), 0, (), pale)).make(None).tobytes() == bytes([expected] * 2)
