"""Pictures such as a family makes, and the means to see them on screen and on paper."""

import random
from io import BytesIO

import pygame
import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from reportlab.pdfgen.canvas import Canvas

from printables.geometry import MM_PER_POINT
from printables.pen import Pen

ORANGE = (240, 140, 40)


def monster(background=(0, 0, 0, 0), size=(600, 800)):
    """Draw an orange monster with white eyes, an arm, and an outline that doesn't quite close."""
    image = Image.new("RGBA", (600, 800), background)
    draw = ImageDraw.Draw(image)
    for line in ((250, 520, 235, 680), (350, 520, 365, 680), (420, 440, 500, 480)):
        draw.line(line, (40, 90, 200), 22)
    draw.ellipse((170, 320, 430, 560), ORANGE, "black", 7)
    draw.ellipse((200, 130, 400, 330), "white")
    draw.arc((200, 130, 400, 330), -88, 268, "black", 7)
    for x in (260, 340):
        draw.ellipse((x - 10, 200, x + 10, 220), "black")
    draw.arc((250, 220, 350, 290), 20, 160, "red", 7)
    return image.resize(size)


def photographed(image, seed=1):
    """Light a drawing unevenly and warmly, with grain and a speck of dirt."""
    image = image.convert("RGB")
    ImageDraw.Draw(image).ellipse((40, 60, 43, 63), "gray")
    light = Image.new("RGB", (2, 2))
    light.putdata([(232, 224, 205), (214, 206, 190), (205, 197, 182), (176, 168, 155)])
    lit = ImageChops.multiply(image, light.resize(image.size, Image.Resampling.BILINEAR))
    noise = random.Random(seed).randbytes(image.width * image.height)
    grain = Image.frombytes("L", image.size, noise).point(lambda value: value // 16)
    return ImageChops.subtract(lit, grain.convert("RGB")).filter(ImageFilter.GaussianBlur(0.7))


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>\n{body}\n</svg>'.encode()


def printed(draw, size, ink="color"):
    """Make a PDF of one page, on which `draw` has a point for each unit."""
    file = BytesIO()
    canvas = Canvas(file, size)
    pen = Pen(canvas, ink, {})
    pen.start_page(size[1] * MM_PER_POINT)
    with pen.at((0, 0), scale=MM_PER_POINT):
        draw(pen)
    canvas.showPage()
    pen.forms.store()
    canvas.save()
    return file.getvalue()


def page_of(pdf, zoom=2):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=zoom).to_pil().convert("RGB")


def seen(surface, background="white"):
    backed = pygame.Surface(surface.size)
    backed.fill(background)
    backed.blit(surface)
    return Image.frombytes("RGB", backed.size, pygame.image.tobytes(backed, "RGB"))


def share_unlike(one, other):
    red, green, blue = ImageChops.difference(one, other).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(worst.histogram()[70:]) / (one.width * one.height)
