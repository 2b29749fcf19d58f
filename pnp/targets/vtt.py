"""Target `vtt`: a room for VirtualTabletop, with seats, hands and the rules."""

import math

from pnp.core.units import MM_PER_INCH
from pnp.graphics.geometry import Box, Size
from pnp.output import vtt, vtt_paper
from pnp.output.raster import webp_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.room_pictures import PictureFormat, both_sides, picture_files, write_room
from pnp.pipeline.screen_fitting import fitted_to_screen
from pnp.pipeline.stage import Stage
from pnp.pipeline.tabletop import Tabletop, seat_count, tabletop_of
from pnp.targets.vtt_pieces import ZOOM, PieceWidgets, room_for

# Pixels to the mm.
_LARGEST_SCALE = 2.4
_PICTURES = PictureFormat(webp_file, vtt.TOO_MANY_BYTES)
# In the room's pixels. The bar along the top has the title, the seats and the books.
_MARGIN = 10
_GAP = 6
_BAR = Box(_MARGIN, 8, vtt.ROOM.width - 2 * _MARGIN, 36)
_TITLE_WIDTH = 260
_WIDEST_BAR_ITEM = 150
_MOST_BOOKS_WIDTH = 450
# From one seat to the next. A narrower seat has no room for a name.
_LEAST_SEAT_PITCH = 96
_LEAST_HAND = Size(40, 44)
# The share of a card in the hand that the next one leaves in sight.
_SHARE_IN_SIGHT = 0.75
# Cards overlap more if a hand would not show this many.
_CARDS_IN_HAND = 20
# A page has this many dots to a pixel of the room, for large screens.
_PAGE_SHARPNESS = 2


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the room as one file."""
    tabletop = tabletop_of(job)
    if not tabletop.heaps and not job.documents:
        return []
    book_boxes = _row_ending_at(_BAR.right, len(job.documents), _MOST_BOOKS_WIDTH)
    books_start = book_boxes[0].x - _GAP if book_boxes else _BAR.right
    seat_boxes = _seat_boxes(seat_count(job.edition), books_start)

    def area_at(scale: float) -> Box:
        hand = _hand_box(tabletop, scale)
        return Box.between(hand.x, seat_boxes[-1].bottom + _MARGIN, hand.right, hand.y - _MARGIN)

    table = fitted_to_screen(tabletop, area_at, _LARGEST_SCALE, room_for)
    dpi = min(job.options.dpi, table.scale * ZOOM * MM_PER_INCH)
    assets = vtt.RoomAssets()
    for done, batch in enumerate(job.in_room.values(), 1):
        assets.add(picture_files(both_sides(batch), dpi, _PICTURES))
        job.progress("vtt", done, len(job.in_room))
    widgets = [vtt.cloth()]
    if tabletop.picture:
        assets.add(picture_files([tabletop.picture], dpi, _PICTURES))
        picture = assets.address(tabletop.picture.look)
        widgets.append(vtt.fixed_picture("table", [picture], table.picture_box, 0, vtt.TABLE_LAYER))
    widgets += _hand(job, tabletop, table.scale)
    widgets += _bar(job, assets, seat_boxes, book_boxes)
    widgets += PieceWidgets(job, table, assets).widgets()
    edition = job.edition
    info = {"name": edition.title, "players": edition.players, "time": edition.minutes, "language": edition.language}
    write_room(job, stage, ".vtt", vtt.room_file(widgets, info, assets))
    return []


def _hand_box(tabletop: Tabletop, scale: float) -> Box:
    height = max(_LEAST_HAND.height, tabletop.largest_held.height * scale) + 2 * vtt.HAND_RIM
    return Box(_BAR.x, vtt.ROOM.bottom - _MARGIN - height, _BAR.width, height)


def _hand(job: Job, tabletop: Tabletop, scale: float) -> list[vtt.Widget]:
    box = _hand_box(tabletop, scale)
    widest_step = min(tabletop.largest_held.width * scale * _SHARE_IN_SIGHT, box.width / _CARDS_IN_HAND)
    step = max(_LEAST_HAND.width, widest_step)
    caption = vtt.label("hand-label", job.words["room_hand"], box, "justify-content: center; color: #fffa")
    return [caption, vtt.hand(box, step)]


def _row_ending_at(right: float, count: int, most_width: float) -> list[Box]:
    """Returns boxes side by side in the bar."""
    pitch = min(_WIDEST_BAR_ITEM, most_width / max(1, count))
    left = right + _GAP - count * pitch
    return [Box(left + number * pitch, _BAR.y, pitch - _GAP, _BAR.height) for number in range(count)]


def _seat_boxes(count: int, books_start: float) -> list[Box]:
    """Returns the seats: between the title and the books if they fit there, or else in even rows beneath the bar."""
    width_in_bar = books_start - _BAR.x - _TITLE_WIDTH
    if count * _LEAST_SEAT_PITCH <= width_in_bar:
        return _row_ending_at(books_start, count, width_in_bar)
    rows = math.ceil(count / (_BAR.width // _LEAST_SEAT_PITCH))
    columns = math.ceil(count / rows)
    row = _row_ending_at(_BAR.right, columns, _BAR.width + _GAP)
    seats = [box.moved(0, number * (_BAR.height + _GAP)) for number in range(1, rows + 1) for box in row]
    return seats[:count]


def _bar(job: Job, assets: vtt.RoomAssets, seat_boxes: list[Box], book_boxes: list[Box]) -> list[vtt.Widget]:
    """Returns the title, a seat for each player, and a button for each book."""
    in_bar = [box for box in seat_boxes + book_boxes if box.y == _BAR.y]
    title_end = min((box.x for box in in_bar), default=_BAR.right)
    title_box = _BAR._replace(width=title_end - _BAR.x)
    widgets = [vtt.label("title", job.edition.title, title_box, "color: #f4efe2; font-size: 26px; font-weight: bold")]
    widgets += [vtt.seat(number, job.words["room_sit"], box) for number, box in enumerate(seat_boxes, 1)]
    for number, (booklet, document) in enumerate(job.documents.items()):
        page = document.pages[0].size
        dpi = vtt_paper.page_box(page).width / page.width * _PAGE_SHARPNESS * MM_PER_INCH
        assets.add(picture_files(document.pages, min(job.options.dpi, dpi), _PICTURES))
        pages = [assets.address(drawing.look) for drawing in document.pages]
        widgets += vtt_paper.book(f"book-{number + 1}", booklet.name, pages, page, book_boxes[number])
    return widgets
