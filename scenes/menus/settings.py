"""Language, text size, speed, motion, sound, reading aloud, tips and full screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.errors import BadFile
from scenes import theme
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.menus.language_row import LanguageRow
from scenes.preferences import PACES, Speed, save_preferences
from scenes.widgets.buttons import button, selector
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, rows, take_left, take_right
from scenes.widgets.targets import Target
from scenes.wording import ui

TEXT_PERCENTS = (100, 125, 150)
VOLUME_STEP = 10
_ICONS = {
    "language": "language",
    "text": "text-size",
    "speed": "speed",
    "motion": "motion",
    "sound": "sound",
    "voice": "speech",
    "tips": "help",
    "screen": "fullscreen",
}


class Settings(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = ui("menu.settings")
        self._languages = LanguageRow(app, partial(self._keep, "language"))
        self._rows = [it for it in _ICONS if it != "language" or self._languages.is_wanted]
        self.size = (900, 130 + 90 * len(self._rows))
        app.voice.look_again()
        self._has_voice_failed = app.voice.has_failed

    def update(self) -> bool:
        had_failed, self._has_voice_failed = self._has_voice_failed, self.app.voice.has_failed
        return had_failed != self._has_voice_failed

    def _keep(self, *changed: str) -> None:
        try:
            if aside := save_preferences(self.app.preferences, *changed):
                self.app.scene.tell(ui("settings.set-aside", name=aside.name))
        except BadFile as error:
            self.app.scene.tell(error.headline)

    def _set_text(self, percent: int) -> None:
        self.app.preferences.text_percent = percent
        self.app.refit()
        self._keep("text_percent")

    def _set_speed(self, speed: Speed) -> None:
        self.app.speed = self.app.preferences.speed = speed
        self._keep("speed")

    def _set_motion(self, is_reduced: bool) -> None:
        self.app.preferences.reduces_motion = is_reduced
        self._keep("reduces_motion")

    def _set_voice(self, is_on: bool) -> None:
        self.app.preferences.reads_aloud = is_on
        self.app.voice.hush()
        if self.app.is_reading_aloud:
            self.app.voice.say(ui("voice.hello"))
        self._keep("reads_aloud")

    def _set_sound(self, volume: int, is_muted: bool) -> None:
        preferences, speaker = self.app.preferences, self.app.speaker
        preferences.volume, preferences.is_muted = max(0, min(volume, 100)), is_muted
        speaker.volume, speaker.is_muted = preferences.volume / 100, is_muted
        speaker.play("coin")
        if not self.app.is_reading_aloud:
            self.app.voice.hush()
        self._keep("volume", "is_muted")

    def _change_tips(self, change: Callable[[], None], news: str = "") -> None:
        try:
            change()
        except BadFile as error:
            news = str(error)
        if news:
            self.tell(news)

    def _set_fullscreen(self, is_fullscreen: bool) -> None:
        if is_fullscreen != self.app.is_fullscreen:
            self.app.toggle_fullscreen()

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, app = frame.m, self.app
        places = {}
        for name, row in zip(self._rows, rows(area, len(self._rows), m.px(14)), strict=True):
            row = centered(row, row.width, min(row.height, max(m.target, m.roomy(66))))
            frame.art(f"props/icon-{_ICONS[name]}", take_left(row, row.height * 0.85, m.px(12)))
            frame.line(
                ui(f"settings.{name}"), take_left(row, row.width * 0.25, m.px(14)), theme.HEADING
            )
            places[name] = row
        if "language" in places:
            self._languages.compose(frame, places["language"])
        sizes = [(percent, f"{percent}%") for percent in TEXT_PERCENTS]
        selector(frame, "text", places["text"], sizes, app.preferences.text_percent, self._set_text)
        speeds = [(speed, ui(f"settings.{speed}")) for speed in PACES]
        selector(frame, "speed", places["speed"], speeds, app.speed, self._set_speed)
        motions = [(False, ui("settings.full-motion")), (True, ui("settings.reduced-motion"))]
        is_reduced = app.preferences.reduces_motion
        selector(frame, "motion", places["motion"], motions, is_reduced, self._set_motion)
        self._compose_sound(frame, places["sound"])
        self._compose_voice(frame, places["voice"])
        self._compose_tips(frame, places["tips"])
        screens = [(False, ui("menu.window")), (True, ui("menu.fullscreen"))]
        selector(
            frame, "screen", places["screen"], screens, app.is_fullscreen, self._set_fullscreen
        )

    def _compose_tips(self, frame: Frame, area: Rect) -> None:
        tips = self.app.seen_tips
        start_over = partial(self._change_tips, tips.start_over, ui("settings.tips-are-back"))
        again = Target("tips-again", take_right(area, area.width / 3, frame.m.px(16)), start_over)
        choices = [(False, ui("settings.tips-off")), (True, ui("settings.tips-on"))]
        selector(
            frame,
            "tips",
            area,
            choices,
            tips.is_on,
            lambda is_on: self._change_tips(partial(tips.switch, is_on)),
        )
        button(frame, again, ui("settings.tips-again"), style=theme.LABEL)

    def _compose_voice(self, frame: Frame, area: Rect) -> None:
        app, is_on = self.app, self.app.preferences.reads_aloud
        if not (is_on or app.voice.is_available):
            frame.text(ui("voice.none"), area, theme.NOTE)
            return
        if is_on and (trouble := self._voice_trouble()):
            frame.text(ui(trouble), take_right(area, area.width * 0.64, frame.m.px(14)), theme.NOTE)
        choices = [(False, ui("settings.voice-off")), (True, ui("settings.voice-on"))]
        selector(frame, "voice", area, choices, is_on, self._set_voice)

    def _voice_trouble(self) -> str:
        if not self.app.voice.is_available:
            return "voice.none"
        if not self.app.is_reading_aloud:
            return "voice.muted"
        return "voice.failed" if self._has_voice_failed else ""

    def _compose_sound(self, frame: Frame, area: Rect) -> None:
        m, preferences = frame.m, self.app.preferences
        if not self.app.speaker.is_available:
            frame.text(ui("settings.no-sound"), area, theme.NOTE)
            return
        volume, is_muted = preferences.volume, preferences.is_muted
        gap = m.px(8)
        mute = Target(
            "mute",
            take_right(area, area.width / 3, 2 * gap),
            lambda: self._set_sound(volume, not is_muted),
        )
        quieter = Target(
            "quieter",
            take_left(area, area.height, gap),
            lambda: self._set_sound(volume - VOLUME_STEP, False),
        )
        louder = Target(
            "louder",
            take_right(area, area.height, gap),
            lambda: self._set_sound(volume + VOLUME_STEP, False),
        )
        quieter.tip, louder.tip = ui("settings.quieter"), ui("settings.louder")
        button(frame, quieter, icon="props/icon-minus")
        for step, bar in enumerate(columns(inset(area, gap), 100 // VOLUME_STEP, m.px(4)), start=1):
            is_lit = step * VOLUME_STEP <= volume and not is_muted
            bar = Rect(0, 0, bar.width, bar.height * (0.3 + 0.07 * step)).move_to(
                bottomleft=bar.bottomleft
            )
            frame.panel(bar, theme.GREEN if is_lit else theme.DISABLED, radius=4)
        button(frame, louder, icon="props/icon-plus")
        label, icon = ("settings.unmute", "sound") if is_muted else ("settings.mute", "mute")
        button(frame, mute, ui(label), f"props/icon-{icon}", style=theme.LABEL)
