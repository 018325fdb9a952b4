import pygame
import pypdfium2

from assets import ROOT
from game.sitting import Sitting
from game.starting import new_match

EXAMPLE = ROOT / "packs" / "bath-time"


def click(player, *targets):
    for target in targets:
        player.click(target)


def asked_for(topic, game, pack, **options):
    """Let the sensible bot play until `topic` is asked."""
    match = new_match(game, packs=(pack,), **{"seed": 3, **options})
    while match.request.topic != topic:
        match.let_bot_answer()
    return Sitting(match, is_resumed=True)


def dots_of(color, surface, area=None, nearness=12):
    part = surface.subsurface(area or surface.get_rect())
    return pygame.mask.from_threshold(part, color, (nearness,) * 3 + (255,)).count()


def pdf_pages(data):
    document = pypdfium2.PdfDocument(data)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def dots_on_paper(color, data, words, nearness=12):
    """Count a color on the first page that has these words."""
    number = next(n for n, text in enumerate(pdf_pages(data)) if words in text)
    image = pypdfium2.PdfDocument(data)[number].render(scale=2).to_pil().convert("RGB")
    surface = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
    return dots_of(color, surface, nearness=nearness)
