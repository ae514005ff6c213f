"""Pictures that state their colors without a profile. Each holds what is 200, 60, 50 in sRGB."""

import io
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from generator.art.photos import inspect_photo
from generator.diagnostics import InputError, Report
from generator.files import File
from tests.helpers.fonts import write_press_profile

IN_SRGB, IN_P3, AS_LIGHT = (200, 60, 50), (185, 72, 58), (147, 12, 8)
P3 = struct.pack(">8I", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)
SRGB = struct.pack(">8I", 31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000)


def png(color, **chunks):
    info = PngImagePlugin.PngInfo()
    for kind, data in chunks.items():
        info.add(kind.encode(), data)
    Image.new("RGB", (8, 8), color).save(file := io.BytesIO(), "PNG", pnginfo=info)
    return file.getvalue()


def avif(color, primaries, curve):
    Image.new("RGB", (8, 8), color).save(file := io.BytesIO(), "AVIF", quality=100)
    before, mark, after = file.getvalue().partition(b"colrnclx")
    return before + mark + struct.pack(">HH", primaries, curve) + after[4:]


def printed(data):
    return inspect_photo(File(Path("mine"), data), None, None, Report()).image(is_cropped=True).getpixel((4, 4))


@pytest.mark.parametrize(
    "data",
    [
        png(AS_LIGHT, gAMA=struct.pack(">I", 100_000)),
        png(IN_P3, cHRM=P3),
        png(IN_P3, cICP=bytes((12, 13, 0, 1))),
        avif(IN_P3, 12, 13),
        avif(IN_SRGB, 1, 13),
    ],
    ids=["linear", "by primaries", "by code", "avif in p3", "avif in srgb"],
)
def test_it_prints_in_the_color_that_it_states(data):
    assert printed(data) == pytest.approx(IN_SRGB, abs=3)


def test_a_picture_in_srgb_is_left_exactly_as_it_is():
    assert printed(png(IN_SRGB, gAMA=struct.pack(">I", 45455), cHRM=SRGB)) == IN_SRGB
    assert printed(png(IN_SRGB, sRGB=b"\0", gAMA=struct.pack(">I", 100_000))) == IN_SRGB


def test_hdr_is_refused_with_the_remedy():
    with pytest.raises(InputError, match=r"(?s)such as HDR.*in sRGB"):
        printed(avif(IN_SRGB, 9, 16))


def test_primaries_that_are_zero_are_passed_over():
    assert printed(png(IN_SRGB, cHRM=bytes(32))) == IN_SRGB


def test_only_a_cmyk_picture_without_a_profile_gets_a_warning():
    write_press_profile("press.icc")
    for profile, warnings in ((None, 1), (Path("press.icc").read_bytes(), 0)):
        Image.new("CMYK", (8, 8)).save(file := io.BytesIO(), "JPEG", icc_profile=profile)
        inspect_photo(File(Path("mine"), file.getvalue()), None, None, report := Report())
        assert len(report.problems) == warnings


def test_a_film_is_not_taken_for_a_photo_from_an_iphone():
    with pytest.raises(InputError, match="mine is no JPEG"):
        printed(b"\0\0\0\x18ftypisom" + bytes(20))


def test_primaries_that_are_nearly_those_of_srgb_change_nothing_nor_does_a_single_zero():
    for red in (64900, 0):
        assert printed(png((250, 0, 0), cHRM=SRGB.replace(struct.pack(">I", 64000), struct.pack(">I", red)))) == (
            250,
            0,
            0,
        )


def test_a_profile_says_more_than_a_code_that_cannot_be_printed():
    info = PngImagePlugin.PngInfo()
    info.add(b"cICP", bytes((9, 16, 0, 1)))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    Image.new("RGB", (8, 8), IN_SRGB).save(file := io.BytesIO(), "PNG", pnginfo=info, icc_profile=profile)
    assert printed(file.getvalue()) == pytest.approx(IN_SRGB, abs=1)
