"""The color space of a PDF: how it writes a color and a picture, and what it declares about them."""

import html
import uuid
from dataclasses import dataclass
from typing import ClassVar

from PIL import ImageCms

from generator.art.pictures import Develop, Grayed, Picture, Recipe
from generator.art.press import Press
from generator.pdf.color import Color
from generator.pdf.objects import Entries, Stream, deflated, string

PRODUCER = "seventh-ashes"
# PDF/X asks for dates, in two spellings. They are fixed, for the same bytes every time.
_XMP_DATE = "2000-01-01T00:00:00+00:00"
_INFO_DATE = "(D:20000101000000+00'00')"
_XMP = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreatorTool>{producer}</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate><xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>uuid:{id}</xmpMM:DocumentID><xmpMM:InstanceID>uuid:{id}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID><xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdf:Producer>{producer}</pdf:Producer><pdf:Trapped>False</pdf:Trapped>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


class Srgb:
    """The color space for home printers and screens."""

    name = "/DeviceRGB"
    version = (1, 7)  # of the PDF format
    decoding = "[0 1 0 1 0 1]"
    info: ClassVar[Entries] = {}

    def inks(self, color: Color, *, is_fine: bool) -> tuple[float, ...]:
        """Gives the color's red, green and blue from 0 to 1, or a single gray value for black.

        Even so, a printer may mix black from four inks, because the page blends in RGB for its pictures.
        """
        return tuple(value / 255 for value in color.rgb) if any(color.rgb) else (0,)

    def picture(self, recipe: Recipe, develop: Develop) -> Picture:
        return develop(recipe)

    def catalog(self, title: str, identity: str) -> Entries:
        """Gives the entries that the color space adds to the PDF's catalog."""
        return _intent("/GTS_PDFA1", "sRGB IEC61966-2.1", _srgb_profile(), 3)


class Gray:
    """The color space for black ink alone. A printer would mix anything in RGB from all four inks, even black."""

    name = "/DeviceGray"
    version = (1, 7)
    decoding = "[0 1]"
    info: ClassVar[Entries] = {}

    def inks(self, color: Color, *, is_fine: bool) -> tuple[float, ...]:
        return (sum(color.rgb) / 3 / 255,)

    def picture(self, recipe: Recipe, develop: Develop) -> Picture:
        return develop(Grayed(recipe, "L"))._replace(alpha=develop(recipe).alpha)

    def catalog(self, title: str, identity: str) -> Entries:
        return {}


@dataclass(frozen=True)
class PdfX4:
    """The CMYK color space of a press, with all that PDF/X-4 has a file declare."""

    press: Press
    monochrome: bool
    name = "/DeviceCMYK"
    version = (1, 6)
    decoding = "[1 0 1 0 1 0 1 0]"  # Pillow writes CMYK inverted
    info: ClassVar[Entries] = {"CreationDate": _INFO_DATE, "ModDate": _INFO_DATE, "Trapped": "/False"}

    def inks(self, color: Color, *, is_fine: bool) -> tuple[float, ...]:
        return tuple(ink / 255 for ink in self.press.inks(color.rgb, is_fine=is_fine))

    def picture(self, recipe: Recipe, develop: Develop) -> Picture:
        if self.monochrome:
            return develop(Grayed(recipe, "CMYK"))._replace(alpha=develop(recipe).alpha)
        return self.press.picture(recipe, develop)

    def catalog(self, title: str, identity: str) -> Entries:
        xmp = _XMP.format(title=html.escape(title), producer=PRODUCER, date=_XMP_DATE, id=uuid.UUID(identity))
        metadata = Stream(f"{xmp}\n".encode(), {"Type": "/Metadata", "Subtype": "/XML"})
        return {"Metadata": metadata} | _intent("/GTS_PDFX", self.press.name, self.press.profile, 4)


Space = Srgb | Gray | PdfX4


def _intent(kind: str, name: str, profile: bytes, channels: int) -> Entries:
    """Gives the catalog's output intent, which holds the color profile that the file is meant for."""
    intent = {
        "Type": "/OutputIntent",
        "S": kind,
        "OutputConditionIdentifier": "(Custom)",
        "Info": string(name),
        "DestOutputProfile": deflated(profile, N=channels),
    }
    return {"OutputIntents": [intent]}


def _srgb_profile() -> bytes:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    fixed_date = bytes.fromhex("07d0 0001 0001 0000 0000 0000")  # the header would hold the time of the build
    return profile[:24] + fixed_date + profile[36:]
