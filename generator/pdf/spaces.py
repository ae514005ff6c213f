"""The color space of a PDF: how it writes a color and a picture, and what it declares about them."""

import html
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pydyf
from PIL import ImageCms

from generator.art.pictures import Develop, Picture, Recipe
from generator.pdf.file import File
from generator.pdf.pen import Drawing, Paint

if TYPE_CHECKING:
    from generator.art.press import Press

PRODUCER = "seventh-ashes"
# PDF/X asks for dates, in two spellings. They are fixed, for the same bytes every time.
_XMP_DATE, _INFO_DATE = "2000-01-01T00:00:00+00:00", "(D:20000101000000+00'00')"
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
    name, version, decoding = "/DeviceRGB", "1.7", "[0 1 0 1 0 1]"

    def color(self, paint: Paint) -> str:
        if paint.color.rgb == (0, 0, 0):  # as gray, which a color printer does not mix from its inks
            return "0 g 0 G"
        rgb = " ".join(f"{value / 255:.4f}" for value in paint.color.rgb)
        return f"{rgb} rg {rgb} RG"

    def picture(self, recipe: Recipe, develop: Develop) -> Picture:
        return develop(recipe)

    def declare(self, file: File, title: str, drawings: Sequence[Drawing]) -> None:
        _add_intent(file, "/GTS_PDFA1", "sRGB IEC61966-2.1", _srgb_profile(), 3)


@dataclass(frozen=True)
class PdfX4:
    press: "Press"
    name, version = "/DeviceCMYK", "1.6"
    decoding = "[1 0 1 0 1 0 1 0]"  # Pillow writes CMYK inverted

    def color(self, paint: Paint) -> str:
        cmyk = " ".join(f"{ink / 255:.3f}" for ink in self.press.inks(paint.color.rgb, is_fine=paint.is_fine))
        return f"{cmyk} k {cmyk} K"

    def picture(self, recipe: Recipe, develop: Develop) -> Picture:
        return self.press.picture(recipe, develop)

    def declare(self, file: File, title: str, drawings: Sequence[Drawing]) -> None:
        content = " ".join((title, self.press.content, *(drawing.fingerprint for drawing in drawings)))
        identity = uuid.uuid5(uuid.NAMESPACE_OID, content)
        xmp = _XMP.format(title=html.escape(title), producer=PRODUCER, date=_XMP_DATE, id=identity)
        file.pdf.catalog["Metadata"] = file.stream(xmp.encode(), Type="/Metadata", Subtype="/XML")
        file.pdf.info.update(CreationDate=_INFO_DATE, ModDate=_INFO_DATE, Trapped="/False")
        _add_intent(file, "/GTS_PDFX", self.press.name, self.press.profile, 4)


def _add_intent(file: File, kind: str, name: str, profile: bytes, channels: int) -> None:
    intent = {
        "Type": "/OutputIntent",
        "S": kind,
        "OutputConditionIdentifier": pydyf.String("Custom"),
        "Info": pydyf.String(name),
        "DestOutputProfile": file.deflated(profile, N=channels),
    }
    file.pdf.catalog["OutputIntents"] = pydyf.Array([pydyf.Dictionary(intent)])


def _srgb_profile() -> bytes:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    fixed_date = bytes.fromhex("07d0 0001 0001 0000 0000 0000")  # the header would hold the time of the build
    return profile[:24] + fixed_date + profile[36:]
