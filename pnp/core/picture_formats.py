"""The one list of the file names that are pictures."""

# Pictures made of pixels, with Pillow's name for each format.
PIXEL_FORMATS = {
    ".png": "PNG",
    ".jpg": "JPEG",
    ".jpeg": "JPEG",
    ".jfif": "JPEG",
    ".webp": "WEBP",
    ".avif": "AVIF",
    ".tif": "TIFF",
    ".tiff": "TIFF",
    ".gif": "GIF",
    ".bmp": "BMP",
}
PIXEL_SUFFIXES = tuple(PIXEL_FORMATS)
PILLOW_FORMATS = tuple(dict.fromkeys(PIXEL_FORMATS.values()))
SVG_SUFFIXES = (".svg", ".svgz")
PDF_SUFFIXES = (".pdf", ".ai")
# All that an `image` layer draws, in lower case. It is a tuple, so that `str.endswith` takes it.
PICTURE_SUFFIXES = (*PIXEL_SUFFIXES, *SVG_SUFFIXES, *PDF_SUFFIXES)
