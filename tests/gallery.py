"""`python -m tests.gallery DIR` writes every scene, animation and printed page as a PNG."""

import argparse
import os
import tempfile
from pathlib import Path


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.gallery", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1600x900", help="of the window (default 1600x900)")
    parser.add_argument("--text", type=int, default=100, choices=(100, 125, 150))
    options = parser.parse_args()
    width, _, height = options.size.partition("x")
    if not (width.isdigit() and height.isdigit()):
        parser.error(f"--size should be like 1600x900, not {options.size}")
    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", CUTOUT_QUEST_HOME=home)
        write_gallery(options.folder, (int(width), int(height)), options.text)
    print(f"Wrote {len(list(options.folder.glob('*.png')))} pictures to {options.folder}.")


def write_gallery(folder, size, text_percent):
    import pygame

    from game.registry import find_game
    from tests.scenes import strips, tours
    from tests.scenes.bag_of_dungeon.postal_tour import tour_postal
    from tests.scenes.dot_dungeon.tour import tour_dot
    from tests.scenes.sleeping_gods.tour import tour_gods

    def shoot(prefix):
        return lambda name, player: player.screenshot(folder / f"{prefix}-{name}.png")

    tours.tour_menus(shoot("menu"), size, text_percent)
    for players in (2, 6):
        tours.tour_adventure(shoot(f"cloud-{players}"), players, size, text_percent)
    tours.tour_side_paths(shoot("cloud-other"), size, text_percent)
    for mode in find_game("crawl").modes:
        tours.tour_dungeon(shoot(f"crawl-{mode}"), 4, size, text_percent, mode)
    tours.tour_bag(shoot("bag-table"), 4, size, text_percent)
    tour_postal(shoot("bag-postal"), size, text_percent)
    tour_dot(shoot("dot"), size, text_percent)
    tour_gods(shoot("gods"), size, text_percent)
    for film in (
        strips.throw,
        strips.throw_together,
        strips.drag,
        strips.torn_tabs,
        strips.flip,
        strips.clash,
        strips.lay_a_tile,
        strips.knock_off_a_set,
    ):
        pygame.image.save(film(), folder / f"strip-{film.__name__.replace('_', '-')}.png")
    write_pages(folder)


def write_pages(folder):
    import pypdfium2

    from game.registry import FOLDERS
    from printables.kits import INKS, Order, make_pdf, party_of
    from tests.scenes.positions import played_until

    orders = {f"{game}-{ink}": Order(game, 2, ink=ink) for game in FOLDERS for ink in INKS}
    party = party_of(played_until("dragon.turn"))
    orders["cloud-party"] = Order("cloud", 2, parts=("cards", "standees", "souvenir"), party=party)
    for name, order in orders.items():
        for number, page in enumerate(pypdfium2.PdfDocument(make_pdf(order).data), start=1):
            page.render(scale=1.3).to_pil().save(folder / f"print-{name}-{number:02}.png")


if __name__ == "__main__":
    main()
