"""The ways from one screen to another. Each is imported when first needed, to keep launch fast."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from game.registry import folder_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.album import AlbumHero
    from game.sitting import Sitting
    from scenes.app import App
    from scenes.studio.easel import Easel
    from scenes.table.presenter import GameScreens
    from scenes.table.table import Table


def screens_of(game_id: str) -> GameScreens:
    screens: GameScreens = import_module(f"scenes.{folder_of(game_id)}.screens").SCREENS
    return screens


def to_title(app: App) -> None:
    app.safekeeping.before_leaving(partial(_open_title, app))


def _open_title(app: App) -> None:
    from game.engine.overlay import without_packs
    from scenes.menus.title import Title
    from scenes.packs_in_use import show_content

    # Closing a table first lets its last save reach the disk before the title looks for it.
    for scene in app.scenes:
        scene.on_close()
    show_content(without_packs())
    app.replace_all(Title(app))


def to_party_setup(app: App, game_id: str) -> None:
    from scenes.menus.party_setup import PartySetup

    app.push(PartySetup(app, game_id))


def to_table(app: App, sitting: Sitting) -> None:
    app.safekeeping.before_leaving(partial(_open_table, app, sitting))


def _open_table(app: App, sitting: Sitting) -> None:
    from scenes.putting_away import make_room_for
    from scenes.table.table import Table

    make_room_for(app, sitting.match.game.id)
    sitting.match.use_content()
    app.replace_all(Table(app, sitting, screens_of(sitting.match.game.id)))


def to_pause(table: Table, log_length: int) -> None:
    from scenes.menus.pause import Pause

    table.app.push(Pause(table, log_length))


def to_help(app: App, sitting: Sitting, page: str) -> None:
    from scenes.menus.reading import rules_help

    app.push(rules_help(app, sitting.match, page))


def to_studio(app: App, easel: Easel) -> None:
    from scenes.studio.studio import Studio

    app.push(Studio(app, easel))


def to_album(app: App, on_pick: Callable[[AlbumHero], None] | None = None) -> None:
    from scenes.album.album import AlbumScene
    from scenes.safekeeping import Keeper

    scene = AlbumScene(app, on_pick)
    app.safekeeping.watch(scene, Keeper(scene.album.writer, scene.album.finish))
    app.push(scene)


def to_game_list(app: App) -> None:
    from scenes.menus.game_list import GameList

    app.push(GameList(app))


def to_settings(app: App) -> None:
    from scenes.menus.settings import Settings

    app.push(Settings(app))


def to_print(
    app: App, game_id: str, sitting: Sitting | None = None, parts: tuple[str, ...] = ()
) -> None:
    from scenes.menus.printing import PrintDialog

    app.push(PrintDialog(app, game_id, sitting, parts))


def to_party_print(app: App, sitting: Sitting) -> None:
    """Print the family's own heroes."""
    to_print(app, sitting.match.game.id, sitting, ("cards", "standees"))
