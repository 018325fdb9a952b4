"""A saved game as the menus show it: a thumbnail, its heroes, its place and its date."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface

from assets import art_names
from game.box import read_box
from game.engine.content import load_texts
from game.engine.errors import BadFile
from game.engine.overlay import overlay_in_use, use_overlay
from scenes import routes, theme
from scenes.safekeeping import say
from scenes.widgets import pictures
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_left, take_top
from scenes.widgets.text import wrapped_height
from scenes.wording import window_texts

if TYPE_CHECKING:
    from game.engine.looks import Look
    from game.sitting import Sitting
    from scenes.scene import Scene


class SavedGame(NamedTuple):
    """Words and pictures only, so that it needs none of its packs once it has been made."""

    path: Path
    game_id: str
    title: str
    place: str
    names: tuple[str, ...]
    looks: tuple[Look, ...]
    scenery: str
    result: str | None
    was_recovered: bool


def look_at(path: Path) -> SavedGame | BadFile:
    """Open a save just long enough to describe it. One that can't be opened gives its reason."""
    from game.sitting import resume  # late, as a first launch has no saves and needs no rules

    overlay = overlay_in_use()
    try:
        return _describe(path, resume(path))
    except BadFile as error:
        return BadFile(error.headline.replace(str(path), path.name))
    except Exception as error:  # one strange save must not keep a family from the others
        from game.crashes import write_log

        log = write_log(error)
        cause = say("broken.logged", path=str(log)) if log else say("broken.unlogged")
        return BadFile(say("broken.unexpected", name=path.name, cause=cause))
    finally:
        use_overlay(overlay)


def reopen(scene: Scene, path: Path) -> Sitting | None:
    """Open a save afresh, since another window may have played on. A refusal is shown."""
    from game.sitting import resume

    overlay = overlay_in_use()
    try:
        return resume(path)
    except BadFile as error:
        scene.refuse(error.headline.replace(str(path), path.name))
        return None
    finally:
        use_overlay(overlay)


def go_on(scene: Scene, path: Path) -> None:
    if sitting := reopen(scene, path):
        routes.to_table(scene.app, sitting)


def _describe(path: Path, sitting: Sitting) -> SavedGame:
    match, game_id = sitting.match, sitting.match.game.id
    glance, box = routes.screens_of(game_id).glance(sitting), read_box(game_id)
    key, scenery = f"scenery.{game_id}.{'over' if match.result else 'playing'}", ""
    if key in load_texts("saves").entries:
        scenery = say(key, page=match.page, result=match.result or "", scene=glance.scenery)
    return SavedGame(
        path,
        game_id,
        box.title,
        glance.place,
        tuple(filter(None, glance.names)),
        tuple(glance.looks),
        scenery if scenery in art_names() else box.cover,
        match.result,
        sitting.was_recovered,
    )


def spell_date(saved_at: float, now: datetime) -> str:
    try:
        then = datetime.fromtimestamp(saved_at)
    except (OverflowError, OSError, ValueError):
        return ""
    if day := {0: "today", 1: "yesterday"}.get((now.date() - then.date()).days):
        clock = f"{then.hour % 12 or 12}:{then.minute:02}"
        return say(f"when.{day}", time=say(f"when.{'am' if then.hour < 12 else 'pm'}", clock=clock))
    months = say("when.months").split()
    month = months[then.month - 1] if len(months) == 12 else then.month
    return say("when.earlier", month=month, day=then.day, year=then.year)


@cached(14)
def thumbnail(scenery: str, looks: tuple[Look, ...], size: tuple[int, int], radius: int) -> Surface:
    """Stand the heroes, as they were drawn, in front of the place."""
    from scenes.table.figures import figure

    image = pictures.scenery(scenery, size, radius, is_backdrop=True).image.copy()
    pitch = min(size[0] / (len(looks) + 0.4), size[1] * 0.6)
    height = round(min(size[1] * 0.7, pitch * 1.7))
    for seat, look in enumerate(looks):
        cutout = figure(look, height, theme.seat_color(seat))
        middle = size[0] / 2 + pitch * (seat - (len(looks) - 1) / 2)
        corner = middle - cutout.origin[0], size[1] - height * 0.15 - cutout.origin[1]
        image.blit(cutout.shadow, (corner[0] + 2, corner[1] + 3))
        image.blit(cutout.image, corner)
    return pictures.with_round_corners(image, radius)


def draw_thumbnail(frame: Frame, area: Rect, saved: SavedGame) -> None:
    try:
        frame.put(thumbnail(saved.scenery, saved.looks, area.size, frame.m.px(10)), area.topleft)
    except Exception:  # the title must open, whatever is in a save
        frame.panel(area, theme.PALE_SKY, radius=10)


def draw_saved_game(frame: Frame, area: Rect, saved: SavedGame) -> None:
    """Show the heroes, the game and the place, side by side."""
    width = min(area.width * 0.4, area.height * (0.9 + 0.45 * len(saved.looks)))
    draw_thumbnail(frame, take_left(area, width, frame.m.px(18)), saved)
    frame.name(saved.title, take_top(area, area.height * 0.36), theme.TITLE.sized(31))
    frame.name(saved.place, take_top(area, area.height * 0.4), theme.LABEL.sized(21))
    draw_names(frame, area, saved)


def draw_names(frame: Frame, area: Rect, saved: SavedGame) -> None:
    """Name as many heroes as fit, and count the rest."""
    style, texts, names = theme.NOTE.colored(theme.QUIET), window_texts(), list(saved.names)
    size, words = frame.m.smallest_font, texts.join(names)
    while len(names) > 1 and wrapped_height(words, style.face, size, area.width) > area.height + 2:
        names.pop()
        words = texts.join([*names, say("more-heroes", n=len(saved.names) - len(names))])
    frame.text(words, area, style, may_clip=True)
    if len(names) < len(saved.names):
        frame.explain(area, texts.join(list(saved.names)))
