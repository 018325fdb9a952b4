"""The open storybook."""

import pytest

from scenes.widgets.frame import Frame
from tests.scenes.positions import at_page


@pytest.mark.parametrize("size", [(1024, 640), (1600, 900)])
def test_the_ring_around_whoever_rolls_keeps_clear_of_the_story(sit, monkeypatch, size):
    player = sit(at_page("top", *[{}] * 6), size)
    player.read_on()
    stories, rings = [], []
    write, ring = Frame.text, Frame.ring

    def noting_text(frame, text, area, *others, **named):
        if "glowing stone" in text:
            stories.append(area.copy())
        return write(frame, text, area, *others, **named)

    def noting_ring(frame, area, *others):
        rings.append(area.inflate(2 * frame.ring_reach, 2 * frame.ring_reach))
        ring(frame, area, *others)

    monkeypatch.setattr(Frame, "text", noting_text)
    monkeypatch.setattr(Frame, "ring", noting_ring)
    player.move(player.find("throw").area.center)
    assert any(it.top >= stories[-1].bottom and it.left > stories[-1].left for it in rings)
    assert stories[-1].collideobjects(rings) is None
