"""Reading aloud, heard through a stand-in for the system's speech program."""

import os
import sys
import time

import pygame
import pytest

from game.engine.requests import Orders
from game.sitting import Sitting
from game.starting import new_match
from scenes import voice
from scenes.preferences import Preferences, load_preferences, save_preferences
from scenes.speech_programs import find_program
from scenes.wording import ui
from tests.scenes.positions import at_page

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

STAND_IN = """#!/bin/sh
cd "${0%/*}" || exit 2
echo "$*" >> options
IFS= read -r line && printf '%s %s\\n' $$ "$line" >> heard
test -e broken && exit 1
test -e endless && test "$1" != --stop && exec /bin/sleep 60
exit 0
"""


class Ear:
    def __init__(self, folder):
        self.folder = folder

    def install(self, name):
        (self.folder / name).write_text(STAND_IN)
        (self.folder / name).chmod(0o755)

    def make(self, quality):
        (self.folder / quality).touch()

    def lines(self, name="heard"):
        path = self.folder / name
        return path.read_text("utf-8").splitlines() if path.exists() else []

    def since(self, speaking):
        """Let the voice finish, and give what it said since the last time."""
        until(lambda: not speaking.is_speaking)
        said = " ".join(line.partition(" ")[2] for line in self.lines())
        (self.folder / "heard").write_text("")
        return said

    def talker(self):
        until(self.lines)
        return int(self.lines()[-1].split()[0])


def until(condition):
    for _ in range(10_000):
        if condition():
            return
        time.sleep(0.002)
    raise AssertionError("It never happened.")


def is_running(process_id):
    try:
        os.kill(process_id, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.fixture
def ear(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(voice, "find_program", lambda: find_program("linux"))
    ear = Ear(tmp_path)
    ear.install("espeak-ng")
    save_preferences(Preferences(reads_aloud=True))
    return ear


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Zoë & Женя", "Zoë & Женя"),
        ("-w file $(date) `id`; 'a'", "-w file $(date) `id`; 'a'"),
        ("!-!SET SELF RATE 100\n!-!QUIT", "-!SET SELF RATE 100 !-!QUIT"),
        ("Hi [[volm 0]] <break/> \x01500S", "Hi volm 0 break/ 500S"),
    ],
)
def test_any_name_arrives_as_words_and_never_as_an_option(ear, text, spoken):
    speaking = voice.Voice()
    speaking.say(text)
    assert ear.since(speaking) == spoken
    assert ear.lines("options") == ["--stdin -b 1 -s 155"]


def test_each_system_has_its_own_program(ear, monkeypatch):
    monkeypatch.setenv("SYSTEMROOT", str(ear.folder))
    assert find_program("darwin") is find_program("win32") is None
    ear.install("say")
    assert find_program("darwin").speak == (str(ear.folder / "say"), "-f", "-")
    (ear.folder / "System32/WindowsPowerShell/v1.0").mkdir(parents=True)
    ear.install("System32/WindowsPowerShell/v1.0/powershell.exe")
    assert "System.Speech" in find_program("win32").speak[-1]


def test_a_speech_service_is_told_to_stop(ear):
    (ear.folder / "espeak-ng").rename(ear.folder / "spd-say")
    ear.make("endless")
    speaking = voice.Voice()
    speaking.say("One")
    speaking.say("Two")
    ear.talker()
    speaking.hush()
    assert ear.since(speaking) == "One"
    assert ear.lines("options") == ["--wait --pipe-mode", "--stop"]
    assert not speaking.has_failed


def test_a_program_that_hangs_is_given_up_on(ear, monkeypatch):
    monkeypatch.setattr(voice, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(voice, "PATIENCE_PER_LETTER", 0.01)
    ear.make("endless")
    speaking = voice.Voice()
    speaking.say("One")
    until(lambda: not speaking.is_speaking)
    assert speaking.has_failed


def test_it_is_off_until_asked_for_and_then_reads_the_page_on_show(sit, ear):
    save_preferences(Preferences())
    player = sit(at_page("boots"))
    player.key(pygame.K_l)
    assert not player.find("listen")
    assert ear.since(player.app.voice) == ""
    for target in ("menu", "gear", "voice:True"):
        player.click(target)
    assert ear.since(player.app.voice) == ui("voice.hello")
    assert load_preferences().reads_aloud
    player.escape()
    player.escape()
    assert "Cloud boots!" in ear.since(player.app.voice)


def test_the_story_is_read_then_the_question_then_what_is_pointed_at(sit, ear):
    player = sit(at_page("boots"))
    table, speaking = player.table, player.app.voice
    story = " ".join(table.playback.narration.text.split())
    page = f"{story} Team decision. How will you get boots?"
    assert ear.since(speaking) == page
    first, second = (table.spell(option.label) for option in table.asked.options[:2])
    targets = [f"{table.asked.topic}/{option.id}" for option in table.asked.options]
    player.move(targets[1])
    player.move(targets[0])
    assert ear.since(speaking) == ""
    player.wait(1, 0.1)
    said = ear.since(speaking)
    assert said.count(first) == 1
    assert second not in said
    player.key(pygame.K_TAB)
    while table.focus.id != targets[1]:
        player.key(pygame.K_TAB)
    player.wait(0.5, 0.1)
    assert ear.since(speaking).startswith(second)
    for ask_again in (lambda: player.key(pygame.K_l), lambda: player.click("listen")):
        ask_again()
        assert ear.since(speaking).startswith(f"{page} {first}")


@pytest.mark.parametrize(
    "move_on",
    [lambda it: it.click("boots/haggle"), lambda it: it.escape(), lambda it: it.app.quit()],
    ids=["choosing", "the menu", "quitting"],
)
def test_the_voice_outlasts_a_pointer_but_not_moving_on(sit, ear, move_on):
    ear.make("endless")
    player = sit(at_page("boots"))
    talker = ear.talker()
    player.move("boots/haggle")
    player.wait(1, 0.1)
    assert ear.talker() == talker
    assert is_running(talker)
    move_on(player)
    until(lambda: not is_running(talker))


def test_nothing_is_said_while_the_dice_are_in_the_air(sit, ear):
    player = sit(at_page("boots", {}), speed="fast")
    player.choose("haggle")
    ear.since(player.app.voice)
    player.key(pygame.K_SPACE)
    player.key(pygame.K_l)
    assert player.table.tray.is_tumbling
    while player.table.tray.is_tumbling:
        assert ear.since(player.app.voice) == ""
        player.tick(0.1)
    player.settle()
    assert " ".join(player.table.playback.narration.lines[-1].split()) in ear.since(
        player.app.voice
    )


def test_bots_wait_for_the_voice_unless_hurried(sit, ear):
    ear.make("endless")
    player = sit(at_page("boots", bots=2))
    match = player.table.match
    before = match.log_length
    player.wait(5, 0.1)
    assert match.log_length == before
    player.key(pygame.K_SPACE)
    player.wait(0.2, 0.1)
    assert match.log_length > before


def test_a_postal_report_is_read_but_never_a_letter(sit, ear):
    player = sit(Sitting(new_match("bag", mode="postal", seed=3)))
    player.read_on()
    assert isinstance(player.table.asked, Orders)
    seen, heard = set(), ""
    for key in (pygame.K_l, pygame.K_RETURN, pygame.K_l, pygame.K_RETURN, pygame.K_l, pygame.K_TAB):
        player.key(key)
        player.wait(0.5, 0.25)
        seen.add(type(player.scene).__module__)
        heard += ear.since(player.app.voice)
    assert "scenes.bag_of_dungeon.postal.form" in seen
    assert "Newly revealed. Near" in heard and "Pass the computer to" in heard
    assert [it.text for it in player.scene.letter() if it.text in heard] == []


def test_a_missing_or_broken_voice_is_named(sit, ear):
    ear.make("broken")
    player = sit(at_page("boots"))
    ear.since(player.app.voice)
    player.tick()
    assert player.table.notice.message == ui("voice.failed")
    (ear.folder / "espeak-ng").unlink()
    player = sit(at_page("boots"))
    assert player.table.notice.message == ui("voice.none")
    for target in ("menu", "gear", "voice:False"):
        player.click(target)
    assert not player.find("voice:True")
