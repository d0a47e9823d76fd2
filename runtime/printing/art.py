"""Reads pictures as cameras and drawing programs save them, and makes each as small as print needs it."""

import hashlib
import warnings
from functools import cache
from io import BytesIO
from pathlib import Path

from pi_heif import register_heif_opener  # type: ignore[import-untyped]
from PIL import Image, ImageCms, ImageOps

from ..engine.table.types import Json

# Pillow's other readers are rarely wanted, and one of them runs a program.
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "PSD")
SHARP_PPI, BLURRED_PPI, MM_AN_INCH = 300, 150, 25.4


class Art:
    def __init__(self, pictures: dict[str, Path]) -> None:
        self._pictures = pictures
        self.files: dict[str, Path] = {}  # those that are used, by a name that comes from their content
        self.address = cache(self._address)

    def _address(self, key: str) -> str | None:
        if (path := self._pictures.get(key)) is None:
            return None
        digest = hashlib.sha256(path.read_bytes() if path.is_file() else b"").hexdigest()
        self.files[name := digest[:20] + (".svg" if path.suffix.lower() == ".svg" else "")] = path
        return name


def prepared(path: Path, mm: tuple[float, float]) -> tuple[bytes, Json]:
    """Upright and in sRGB, with its proportions and the resolution at which it covers an area.

    Raises OSError or ValueError for one that cannot be read.
    """
    register_heif_opener()
    longest = round(max(mm) / MM_AN_INCH * SHARP_PPI)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as opened:
            shorter = min(opened.size)
            opened.draft(opened.mode, (longest, longest))
            picture = ImageOps.exif_transpose(opened)
    except (Image.DecompressionBombError, SyntaxError, EOFError) as problem:
        raise ValueError(problem) from None
    covered = min(each / length for each, length in zip(picture.size, mm, strict=True)) * MM_AN_INCH
    about = {"ratio": picture.width / picture.height, "ppi": round(covered * shorter / min(picture.size))}
    picture = _in_srgb(picture)
    if covered > SHARP_PPI:
        picture = ImageOps.scale(picture, SHARP_PPI / covered, Image.Resampling.LANCZOS)
    is_flat = picture.mode == "RGBA" or (opened.format in ("GIF", "PNG") and covered <= SHARP_PPI)
    picture.save(raw := BytesIO(), "PNG" if is_flat else "JPEG", quality=92, icc_profile=None, exif=b"")
    return raw.getvalue(), about


def _in_srgb(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16 bits of grey
        picture = picture.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if (profile := picture.info.get("icc_profile")) and picture.mode in ("RGB", "RGBA", "CMYK"):
        try:
            return (
                ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
                or picture
            )
        except ImageCms.PyCMSError as problem:
            raise ValueError(problem) from None
    return picture.convert(mode)


def for_export(png: bytes, ppi: float) -> bytes:
    """In RGB, as Tabletop Simulator needs it, and with its resolution, as a print shop does."""
    with Image.open(BytesIO(png)) as drawn:
        drawn.convert("RGB").save(raw := BytesIO(), "PNG", dpi=(ppi, ppi), compress_level=3)
    return raw.getvalue()
