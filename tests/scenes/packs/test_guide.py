"""Follow docs/packs.md, with the page's own YAML."""

import re
from pathlib import Path
from textwrap import dedent

from PIL import Image, ImageDraw

from game.bag_of_dungeon.cast import cast
from game.cloud_dungeon.content import content, texts
from game.packs.stacking import open_stack
from game.starting import new_match
from tests.scenes.packs.helpers import click, dots_of, dots_on_paper
from tests.scenes.tours import wait_for_preview

PAGE = Path(__file__).parents[3] / "docs" / "packs.md"
FUR = "#d020c0"


def files_on_the_page():
    blocks = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    return {block.split()[1]: dedent(block) for block in blocks}


def draw_fluffy(path):
    paper = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(paper).ellipse((80, 100, 320, 330), FUR, "black", 8)
    paper.save(path)


def test_five_steps_put_a_rat_on_the_table_and_on_paper(sit, opened, words_on):
    player = sit()
    click(player, "box:cloud", "packs", "starter")
    (folder,) = opened
    draw_fluffy(folder / "fluffy.png")
    (folder / "cloud/rats.yaml").write_text(files_on_the_page()["cloud/rats.yaml"], "utf-8")
    player.click("look-again")
    assert "Fluffy" in words_on(player)
    click(player, "done", "start")
    player.read_on()
    while "my-rat" not in [card.rat for card in player.table.view.rats or ()]:
        assert player.table.view.page in ("boots", "traveler", "rats")
        player.act_with_mouse()
        player.read_on()
    player.tick()
    assert "Fluffy" in words_on(player)
    assert dots_of(FUR, player.app.screen) > 1000
    click(player, "menu", "home", "print", "all", "part:rats")
    wait_for_preview(player)
    player.click("open")
    assert dots_on_paper(FUR, opened[-1].read_bytes(), "Fluffy") > 1000


def test_the_recipes_do_what_they_say(tmp_path):
    draw_fluffy(tmp_path / "fluffy.jpg")
    for name, text in files_on_the_page().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    assert open_stack([tmp_path]).remarks == []
    attic = new_match("crawl", mode="attic", seed=1, packs=(tmp_path,))
    assert content().cast.heroes["grandma"].smarts == 4
    assert all("wet-noodle" in trunk for trunk in content().gear.weapon_sets.values())
    assert content().quirk("habits:2,5").text == "is always wearing pajamas"
    assert content().dragon.hearts[0] == 15
    assert texts()("rats.title") == "Rats in our kitchen!"
    assert cast().monsters["homework"].health == 9
    while not attic.result:
        attic.let_bot_answer()
    assert "You find the missing key!" in attic.log()
