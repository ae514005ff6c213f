import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageCms, ImageOps

from generator.art.photo_files import upright
from generator.art.photos import Extended, inspect_photo
from generator.diagnostics import Report
from generator.files import File
from tests.helpers.command import ashes, build, start
from tests.helpers.pdfs import pixels, placed
from tests.helpers.projects import SMALL_TEXT, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

LIGHT, DARK = 200, 60


def pattern(width=800, height=800):
    """Dark, with a light square in the top left quarter of the middle."""
    image, side = Image.new("L", (width, height), DARK), min(width, height)
    left, top = (width - side) // 2, (height - side) // 2
    image.paste(LIGHT, (left + side // 4, top + side // 4, left + side // 2, top + side // 2))
    return image


def use(name):
    return write_spec(("name: World A1", f"image: {name}\n  name: World A1"), text=SMALL_TEXT)


def printed():
    """The card's PDF, and the gray of its picture on an 8 × 8 grid."""
    cards = build("cards", "--only", "A1", "--layout", "fronts")["cards"]
    spots = (np.arange(8) - 3.5) * 45 / 8
    image = pixels(cards).mean(axis=2)
    return cards, image[np.ix_(((16.5 + 46 + spots) * 4).astype(int), ((42 + spots) * 4).astype(int))]


def sideways_phone_photo(path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretCamera"
    pattern(3000, 4000).rotate(90, expand=True).convert("RGB").save(path, exif=exif, comment="SecretComment")


def gray_tiff(path, data, bits, photometric, sample_format=1):
    """Pillow writes neither 12 bits, nor more than 8 with white as zero."""
    tags = {256: 800, 257: 800, 258: bits, 262: photometric, 273: 8, 278: 800, 279: len(data), 339: sample_format}
    fields = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    Path(path).write_bytes(b"II*\0" + struct.pack("<I", 8 + len(data)) + data + b"\x08\0" + fields + bytes(4))


def twelve_bits(image):
    bits = np.unpackbits((np.array(image, np.uint16) * 16).astype(">u2").view(np.uint8))
    return np.packbits(bits.reshape(-1, 16)[:, 4:]).tobytes()


NEGATIVE = 255 - np.array(pattern(), np.uint16)
SAVERS = {
    "white-is-zero-8.tif": lambda path: gray_tiff(path, NEGATIVE.astype("u1").tobytes(), 8, 0),
    "white-is-zero-16.tif": lambda path: gray_tiff(path, (NEGATIVE * 257).astype("<u2").tobytes(), 16, 0),
    "white-is-zero-float.tif": lambda path: gray_tiff(path, (NEGATIVE / 255).astype("<f4").tobytes(), 32, 0, 3),
    "twelve.tif": lambda path: gray_tiff(path, twelve_bits(pattern()), 12, 1),
    "phone.jpg": sideways_phone_photo,
    "gray.jpg": lambda path: pattern().save(path),
    "cmyk.jpg": lambda path: pattern().convert("RGB").convert("CMYK").save(path),
    "palette.png": lambda path: pattern().convert("P").save(path),
    "deep.png": lambda path: Image.fromarray(np.array(pattern(), np.uint16) * 257).save(path),
    "new.avif": lambda path: pattern().convert("RGB").save(path),
    "scan.tiff": lambda path: pattern().save(path, compression="tiff_lzw"),
    "deep.tif": lambda path: Image.fromarray(np.array(pattern(), np.uint16) * 257).save(path),
    "float.tif": lambda path: pattern().convert("F").save(path),
    "unit.tif": lambda path: Image.fromarray(np.array(pattern(), np.float32) / 255).save(path),
    "wide.webp": lambda path: pattern(2400, 800).save(path),
    "Größe  mit Leerzeichen.png": lambda path: pattern(800, 2000).convert("LA").save(path),
}


@pytest.mark.parametrize("name", SAVERS)
def test_pictures_as_people_have_them_print_upright_cropped_and_reduced(name):
    SAVERS[name](name)
    use(name)
    cards, grays = printed()
    expected = np.full((8, 8), DARK)
    expected[2:4, 2:4] = LIGHT
    assert np.abs(grays - expected)[1:7, 1:7].max() < 12
    form = pypdf.PdfReader(cards).pages[0]["/Resources"]["/XObject"]["/FormXob.card.A1"]
    sky, photo = sorted(image.get_object()["/Width"] for image in form["/Resources"]["/XObject"].values())
    assert (sky, photo) == (32, 532)
    assert b"Secret" not in cards.read_bytes()
    assert b"Exif" not in cards.read_bytes()


def test_transparency_shows_the_sky():
    image = Image.new("RGBA", (800, 800), (255, 255, 255, 0))
    image.paste((255, 255, 255, 255), (0, 0, 800, 400))
    image.save("half.png")
    use("half.png")
    grays = printed()[1]
    assert grays[2:4, 2:6].min() > 245
    assert np.median(grays[4:6, 2:6]) < 80


def test_a_transparent_gray_of_a_4_bit_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header, rows = struct.pack(">IIBBBBB", 600, 600, 4, 0, 0, 0, 0), (b"\0" + b"\xff" * 300) * 600
    parts = ((b"IHDR", header), (b"tRNS", b"\0\x0f"), (b"IDAT", zlib.compress(rows)), (b"IEND", b""))
    Path("clear.png").write_bytes(saved("PNG")[:8] + b"".join(chunk(*part) for part in parts))
    use("clear.png")
    assert np.median(printed()[1]) < 80


def test_a_transparent_gray_of_a_16_bit_png():
    Image.new("I;16", (600, 600), 60000).save("clear.png", transparency=60000)
    use("clear.png")
    assert np.median(printed()[1]) < 80


@pytest.mark.parametrize(
    "profile",
    [None, b"broken", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()],
    ids=["none", "broken", "for RGB"],
)
def test_cmyk_without_a_usable_profile_is_a_warning(profile):
    pattern().convert("CMYK").save("press.jpg", icc_profile=profile)
    line = use("press.jpg")
    message = ashes("build", "cards", "--only", "A1", "--lang", "en").err
    assert f"cards.yaml:{line}: warning: press.jpg is in CMYK but has no usable color profile" in message


def test_a_photo_of_100_megapixels_is_read_without_a_python_warning():
    Image.new("L", (10000, 10000), LIGHT).save("large.jpg")
    use("large.jpg")
    assert printed()[1][4, 4] == pytest.approx(LIGHT, abs=3)


def test_a_damaged_exif_block_is_passed_over_in_silence():
    pattern().save("odd.jpg", exif=b"Exif\0\0II*\0\x08\0\0\0\x05\0\x12\x01")
    use("odd.jpg")
    process = start("build", "cards", "--only", "A1", "--lang", "en", "--style", "mono")
    assert "Warning" not in process.communicate()[1]
    assert process.returncode == 0


def framed(name, width, height):
    """Black, in a white frame of 3 mm. It has 8 pixels for each millimeter."""
    ImageOps.expand(Image.new("L", (round(8 * width) - 48, round(8 * height) - 48)), 24, 255).save(name)


def black_area(image):
    """Left, top, right and bottom, in millimeters."""
    rows, columns = np.nonzero(image.mean(axis=2) < 128)
    return [edge / 4 for edge in (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)]


@pytest.mark.parametrize(
    ("size", "frame"), [((63, 88), 3), ((63.5, 88.9), 3), ((71, 96), -1)], ids=["own", "in inches", "with bleed"]
)
def test_a_back_in_the_proportions_of_the_card_stays_whole_and_its_edges_fill_the_bleed(size, frame):
    framed("back.png", *size)
    write_small_spec(pictures={"back": "back.png"})
    cards = build("cards", "--only", "A1", "--bleed", "9" if frame > 0 else "3.5", "--strict")["cards"]
    back, reach = placed(cards, 1)[0], 8.5 if frame > 0 else 3
    left, top, right, bottom = (round(4 * x) for x in np.add(back[1:5], (-reach, -reach, reach, reach)))
    edge = reach + frame
    expected = [edge, edge, (right - left) / 4 - edge, (bottom - top) / 4 - edge]
    assert black_area(pixels(cards, 1)[top:bottom, left:right]) == pytest.approx(expected, abs=0.4)


def test_a_board_and_a_cover_stay_whole_too():
    framed("board.png", 400, 400)
    framed("cover.png", 148, 210)
    write_small_spec(pictures={"board": "board.png", "cover": "cover.png"})
    for part, kind in (("board", "poster"), ("rulebook", "rulebook")):
        page = pixels(build(part)[kind])
        for line in (page[1:10, 160], page[-10:-1, 160], page[160, 1:10], page[160, -10:-1]):
            assert line.min() > 240


def test_a_back_for_another_card_is_cropped_with_a_note():
    framed("back.png", 63, 88)
    write_small_spec(pictures={"back": "back.png"})
    assert "cropped" not in ashes("build", "cards", "--lang", "en").err
    message = ashes("build", "cards", "--lang", "en", "--card-size", "bridge").err
    assert "note: back.png is cropped, and loses over a tenth of its width" in message
    assert "or right, center or whole" in message


def test_a_changed_picture_is_not_served_from_the_cache():
    use("mine.png")
    for gray in (30, 220):
        Image.new("L", (600, 600), gray).save("mine.png")
        assert printed()[1][4, 4] == pytest.approx(gray, abs=3)


def test_a_small_picture_is_a_warning():
    pattern(300, 900).save("small.png")
    line = use("small.png")
    assert f"cards.yaml:{line}: warning: small.png prints at 169 dpi" in ashes("check").err


def test_a_larger_card_needs_a_larger_picture():
    pattern(400, 400).save("mine.png")
    use("mine.png")
    assert "dpi" not in ashes("check").err
    assert "prints at 118 dpi" in ashes("build", "cards", "--only", "A1", "--card-size", "120x170").err


def test_a_file_name_with_decomposed_accents_is_found():
    pattern().save("Gro\u0308sse.png")
    use("Gro\u0308sse.png")
    ashes("check", "--strict")


def saved(kind):
    file = io.BytesIO()
    pattern().save(file, kind)
    return file.getvalue()


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + saved("PNG")[24:29]
    return saved("PNG")[:12] + header + struct.pack(">I", zlib.crc32(header)) + saved("PNG")[33:]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (None, "there is no picture"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "is a HEIC picture"),
        (saved("JPEG")[:3000], "damaged"),
        (b"MM is how this text begins", "is no JPEG"),
        (b"\0\0\0\x18ftypmif1" + bytes(40), "is a HEIC picture"),
        (saved("GIF"), "is no JPEG, PNG, WebP, AVIF or TIFF"),
        (png_claiming(11000, 11000), "120 megapixels"),
    ],
    ids=["missing", "heic", "cut short", "like a tiff", "heif", "gif", "huge"],
)
def test_a_picture_that_cannot_be_used_is_an_error_with_its_line(data, expected):
    if data:
        Path("mine.png").write_bytes(data)
    line = use("mine.png")
    message = ashes("check", status=1).err
    assert f"cards.yaml:{line}: " in message
    assert expected in message


def test_a_picture_that_another_program_has_locked(monkeypatch):
    def locked(path, read=Path.read_bytes):
        if path.name == "mine.png":
            raise PermissionError(13, "Permission denied")
        return read(path)

    pattern().save("mine.png")
    use("mine.png")
    monkeypatch.setattr(Path, "read_bytes", locked)
    assert "cannot read the picture mine.png: Permission denied" in ashes("check", status=1).err


def test_a_picture_in_a_folder_that_is_not_there_is_named():
    line = use("nowhere/deeper/mine.png")
    assert f"cards.yaml:{line}: there is no picture" in ashes("check", status=1).err


def test_a_photo_that_was_taken_sideways_has_its_upright_size():
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 30)).save("phone.jpg", exif=exif)
    assert inspect_photo(File.read(Path("phone.jpg")), None, None, Report()).original == (30, 40)


def test_a_picture_with_a_palette_is_reduced_smoothly():
    Image.fromarray(np.tile(np.uint8([0, 255]), (1200, 600))).convert("P").save("stripes.png")
    photo = inspect_photo(File.read(Path("stripes.png")), None, None, Report())
    assert np.asarray(photo.image(is_cropped=True))[200, 100:400].std() < 20


def test_only_a_tiff_can_say_that_white_is_zero():
    exif = Image.Exif()
    exif[262] = 0
    Image.fromarray(np.zeros((8, 8), np.uint16)).save("black.png", exif=exif)
    photo = inspect_photo(File.read(Path("black.png")), None, None, Report())
    assert photo.image(is_cropped=True).getpixel((4, 4)) == (0, 0, 0)


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
def test_a_picture_in_a_mode_that_prints_is_not_copied(mode):
    image = Image.new(mode, (2, 2))
    assert upright(image, File(Path("mine"), b"")) is image


def test_a_picture_with_exif_is_turned_only_if_that_says_so():
    sizes = []
    for orientation in (1, 6):
        exif = Image.Exif()
        exif[0x0112] = orientation
        Image.new("RGB", (8, 4)).save(file := io.BytesIO(), "JPEG", exif=exif)
        sizes.append(inspect_photo(File(Path("mine"), file.getvalue()), None, None, Report()).original)
    assert sizes == [(8, 4), (4, 8)]


def test_a_picture_is_extended_by_no_less_than_the_share():
    photo = inspect_photo(File(Path("mine"), saved("PNG")), None, None, Report())
    assert Extended.by(photo, 0.0001) == Extended(photo, 1)
