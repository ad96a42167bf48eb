"""Reading the text in a screenshot with tesseract."""

import io
import os
import shutil
import subprocess

from bot.attachments.limits import AttachmentError, Deadline

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
# A terminal's letters are about half the height that tesseract reads best.
_ENLARGE_BELOW_PIXELS = 3_000_000
# Mode 6 takes the page for one block, so that a log's lines stay whole and in order.
_ARGUMENTS = ("stdin", "stdout", "--psm", "6")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def can_read_screenshots() -> bool:
    """Whether tesseract is on the PATH."""
    return shutil.which("tesseract") is not None


def read_screenshot(content: bytes, *, max_pixels: int, deadline: Deadline) -> str:
    """The text in a picture, or `AttachmentError`."""
    page = _page(content, max_pixels)
    # None of the server's secrets, and one core.
    environment = {name: os.environ[name] for name in ("PATH", "TESSDATA_PREFIX") if name in os.environ}
    try:
        result = subprocess.run(
            ["tesseract", *_ARGUMENTS],
            input=page,
            capture_output=True,
            timeout=deadline.left(),
            env={**environment, "OMP_THREAD_LIMIT": "1"},
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise AttachmentError("tesseract ran past the time limit") from None
    except (OSError, subprocess.CalledProcessError) as error:
        raise AttachmentError(f"tesseract failed: {error}") from None
    return result.stdout.decode(errors="replace").translate(_STRAIGHT_QUOTES).strip()


def _page(content: bytes, max_pixels: int) -> bytes:
    """The picture as dark text on a light ground.

    Tesseract only ever gets pixels that were written here: it takes other input for a list of files to open.
    """
    # Most reports have no screenshot to read, so they need not wait for this import.
    from PIL import Image, ImageChops, ImageOps, ImageStat

    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as picture:
            pixels = picture.width * picture.height
            if pixels > max_pixels:
                raise AttachmentError(f"it has more than {max_pixels} pixels")
            red, green, blue = picture.convert("RGB").split()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise AttachmentError(f"it is not a readable picture ({type(error).__name__})") from None
    # Errors are often red, which is dim in plain grey. Take the channel that differs most from the ground.
    if ImageStat.Stat(green).median[0] < 128:
        page = ImageOps.invert(ImageChops.lighter(ImageChops.lighter(red, green), blue))
    else:
        page = ImageChops.darker(ImageChops.darker(red, green), blue)
    if pixels < _ENLARGE_BELOW_PIXELS:
        page = page.resize((page.width * 2, page.height * 2), Image.Resampling.LANCZOS)
    output = io.BytesIO()
    page.save(output, "PPM")
    return output.getvalue()
