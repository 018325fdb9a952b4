"""The order form, filled in as a player would."""

import msgspec
import pygame
import pytest

from game.bag_of_dungeon.orders import Deed, Facts, Plan, Reflex, Span
from game.bag_of_dungeon.orders_request import decode_plan
from game.bag_of_dungeon.tiles import direction_to
from game.engine import storage
from game.sitting import Sitting
from scenes.bag_of_dungeon.postal.clauses import Clause, clauses_of, condition_of
from scenes.bag_of_dungeon.postal.cover import Cover
from scenes.bag_of_dungeon.postal.form import OrderForm
from scenes.bag_of_dungeon.postal.order_files import Problems
from scenes.bag_of_dungeon.postal.unsealed import Unsealed
from scenes.menus.title import Title
from scenes.widgets import text
from tests.scenes.bag_of_dungeon.postal_tour import (
    at_alendras_orders,
    at_durics_orders,
    click,
    drop_file,
    fill_in_sample,
    open_form,
    postal_match,
    tile,
)

SMALL = (1024, 640)
SAMPLE = """
hero: duric
inventory: [{equip: magic-armor}, {drop: rusty-armor}]
actions:
  - if: {not: {collected: {who: alendra, at: [north, north]}}}
    then: [{move: [north, north]}]
    else: [{move: [east, east]}]
combat:
  weapon: morning-star
  tag: [{who: sirrus, if: {monster_health: {min: 11}}}]
  rounds: [{if: {alone: true, health: {min: 2, max: 5}}, escape: south}]
  loot: split
accept_tag: {health: {min: 7}}
press: The Ring won't turn this dwarf!
"""


@pytest.fixture
def duric(sit):
    player = sit(at_durics_orders(), SMALL)
    open_form(player)
    return player


@pytest.fixture
def alendra(sit):
    """She has 4 AP, a potion, a bow and a sword."""
    player = sit(at_alendras_orders(), SMALL)
    open_form(player)
    return player


def plan_of(player):
    return player.scene.draft.plan


def letter_of(player):
    return [it.text for it in player.scene.letter()]


def sealed(player):
    click(player, "seal")
    return decode_plan(player.table.match.record().answers[-1].answer)


def test_the_form_can_say_all_of_the_rulebooks_sample(duric):
    fill_in_sample(duric)
    assert sealed(duric) == msgspec.yaml.decode(SAMPLE, type=Plan)


def test_dragging_and_sealing_is_a_whole_turn(duric):
    home = duric.scene.draft.hero.cell
    duric.drag("my-standee", tile(home, 0, -2))
    click(duric, "seal", "open-orders", "seal")
    hero = duric.table.match.view().hero("duric")
    assert hero.at == (home[0], home[1] - 2)
    assert "magic-armor" in hero.worn


def test_a_route_follows_the_standee_and_counts_its_ap(duric):
    home, route = duric.scene.draft.hero.cell, duric.scene.page.map
    duric.press("my-standee")
    for across, down, ap in ((0, -1, 1), (1, -1, 0), (0, -1, 1), (-1, -1, 0)):
        duric.carry(tile(home, across, down))
        assert route.ap_left == ap
    duric.release()
    assert plan_of(duric).actions == (Deed(move=("north", "west")),)
    duric.drag("my-standee", tile(home))
    assert plan_of(duric).actions == ()


def test_a_drag_that_is_broken_off_writes_nothing(duric):
    duric.press("my-standee")
    duric.carry(tile(duric.scene.draft.hero.cell, 0, -1))
    duric.post(pygame.WINDOWFOCUSLOST)
    assert (plan_of(duric).actions, duric.scene.page.map.ap_left) == ((), 2)


def test_a_tile_out_of_reach_is_refused(duric):
    x, y = duric.scene.draft.hero.cell
    duric.click(duric.scene.page.map.mat.square((x + 3, y)).center)
    assert "can’t get there" in duric.scene.notice.message
    assert plan_of(duric).actions == ()


def test_steps_cost_ap_and_can_be_removed_and_brought_back(duric):
    home = duric.scene.draft.hero.cell
    click(duric, "step:disarm:east")
    assert duric.find(tile(home, 2)) is None
    click(duric, tile(home, 1), "add-step", "step:give", "gift:magic-armor")
    click(duric, "step:give:magic-armor,sirrus")
    steps = Deed(disarm="east"), Deed(move=("east",)), Deed(give="magic-armor", to="sirrus")
    assert plan_of(duric).actions == steps
    click(duric, "remove:start:1")
    assert plan_of(duric).actions == steps[:1]
    duric.key(pygame.K_z, pygame.KMOD_CTRL)
    assert plan_of(duric).actions == steps


def test_it_starts_with_the_best_gear_on_and_a_potion_ready(alendra):
    assert plan_of(alendra).inventory == (Deed(equip="sword"),)
    assert plan_of(alendra).combat.rounds == (Reflex(Facts(Span(max=4)), use="potion"),)


def test_a_potion_is_drunk_before_running_away(alendra):
    click(alendra, "page:fight", "remove:rounds:0", "add:flee", "add:potion")
    assert [it.use or it.escape for it in plan_of(alendra).combat.rounds] == ["potion", "back"]


def test_putting_a_thing_back_takes_back_the_order(alendra):
    click(alendra, "page:pack")
    alendra.drag("pack:bow", "to:floor")
    assert plan_of(alendra).inventory[-1] == Deed(drop="bow")
    alendra.drag("floor:bow", "to:worn")
    assert alendra.scene.notice.message == "That can’t be worn."
    alendra.drag("floor:bow", "to:pack")
    assert plan_of(alendra).inventory == (Deed(equip="sword"),)


def test_a_pack_of_five_warns_of_what_will_fall_out(sit):
    full = "{id: duric, worn: [sword], pack: [potion, potion, bomb, bow]}"
    player = sit(Sitting(postal_match(f"heroes: [{full}, {{id: rill}}, {{id: tarak}}]")), SMALL)
    open_form(player)
    click(player, "page:pack")
    player.drag("worn:sword", "to:pack")
    assert "Your pack is too full! This will fall out: Sword." in letter_of(player)


def tab_to(player, *target_ids):
    for target_id in target_ids:
        for _ in range(60):
            if player.scene.attention().focus == target_id:
                break
            player.key(pygame.K_TAB)
        assert player.scene.attention().focus == target_id
        player.key(pygame.K_RETURN)


def test_the_keyboard_alone_fills_it_in(duric):
    home = duric.scene.draft.hero.cell
    tab_to(duric, "add-if", "fact:health", "to:minus", "if-done", tile(home, 0, -1))
    duric.key(pygame.K_4)
    tab_to(duric, "pack:rusty-armor", "to:floor")
    fork = Deed(if_=Facts(Span(7, 11)), then=(Deed(move=("north",)),))
    assert plan_of(duric).actions == (fork,)
    assert plan_of(duric).inventory[-1] == Deed(drop="rusty-armor")


def test_a_draft_survives_the_report_the_menu_and_the_rules(duric):
    click(duric, tile(duric.scene.draft.hero.cell, 0, -1), "report", "report-done")
    for key in (pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F1):
        duric.key(key)
    assert sealed(duric).actions == (Deed(move=("north",)),)


def test_long_press_is_kept_as_typed_up_to_the_limit(duric):
    text.clipped.clear()
    click(duric, "page:press", "listener:sirrus")
    duric.type("{name} & <b>")
    click(duric, "press")
    duric.key(pygame.K_h)
    duric.type("W" * 600)
    click(duric, "letter:later")
    plan = sealed(duric)
    assert (plan.press, plan.whisper) == ("W" * 500, {"sirrus": "{name} & <b>"})
    assert not plan.actions
    assert not text.clipped


def test_a_file_from_the_orders_folder_is_read_back_before_it_is_sealed(duric):
    click(duric, "load")
    folder = storage.home() / "orders"
    assert str(folder) in duric.scene.note
    click(duric, "close")
    (folder / "duric.yaml").write_text(SAMPLE, encoding="utf-8")
    (folder / "notes.txt").write_text("Not orders", encoding="utf-8")
    click(duric, "load")
    files = [it.id for it in duric.scene.targets if it.id.startswith("file:")]
    assert files == [f"file:{folder / 'duric.yaml'}"]
    click(duric, *files)
    assert "Tell everyone: “The Ring won't turn this dwarf!”" in letter_of(duric)
    assert duric.table.view.sealed == [0]
    assert sealed(duric) == msgspec.yaml.decode(SAMPLE, type=Plan)


def test_a_file_keeps_what_the_form_cannot_edit(duric, tmp_path):
    orders = """
    actions:
      - {if: {ring: true}, then: [{if: {ap: {min: 1}}, then: [drink]}]}
      - {if: {any: [{ring: true}, {has: bow}]}, then: [{move: [south, south, south]}]}
    """
    (path := tmp_path / "fancy.yml").write_text(orders, encoding="utf-8")
    drop_file(duric, path)
    click(duric, "edit-if", "if-done", "page:fight", "page:pack", "page:friends")
    assert "A wall or tired legs will stop this route early." in letter_of(duric)
    assert sealed(duric) == msgspec.yaml.decode(orders, type=Plan)


@pytest.mark.parametrize(
    ("orders", "problems"),
    [
        (
            "actions: [{move: [nroth]}]\nacept_tag: true\n",
            ["duric.yaml", "Line 1: unknown direction “nroth”", "Line 2: ", "“acept_tag”"],
        ),
        ("hero: sirrus\n", ["Line 1: ", "sirrus"]),
        (None, ["duric.yaml"]),
    ],
)
def test_a_faulty_file_shows_its_problems_and_plays_nothing(duric, tmp_path, orders, problems):
    path, before = tmp_path / "duric.yaml", plan_of(duric)
    if orders:
        path.write_text(orders, encoding="utf-8")
    drop_file(duric, path)
    assert isinstance(duric.scene, Problems)
    shown = " ".join(it.text for it in duric.scene.paragraphs)
    assert [it for it in problems if it not in shown] == []
    click(duric, "done")
    assert (plan_of(duric), duric.table.match.view().sealed) == (before, [0])


def test_two_things_that_must_not_be_so_mean_neither():
    clauses = {"has": Clause("bow", False), "caller": Clause("rill", False), "ring": Clause(True)}
    neither = Facts(any=(Facts(has="bow"), Facts(caller="rill")))
    assert condition_of(clauses) == Facts(ring=True, not_=neither)
    assert clauses_of(condition_of(clauses)) == clauses
    assert clauses_of(Facts(not_=Facts(has="bow", caller="rill"))) is None


def test_leaving_a_letter_half_written_asks_first(duric):
    click(duric, tile(duric.scene.draft.hero.cell, 0, -1), "menu", "home", "stay")
    assert plan_of(duric).actions == (Deed(move=("north",)),)
    duric.post(pygame.QUIT)
    assert isinstance(duric.scene, Unsealed)
    click(duric, "stay", "clear", "menu", "home")
    assert isinstance(duric.scene, Title)


def test_leaving_anyway_leaves(duric):
    click(duric, "page:friends", "accept_tag:no", "menu", "home", "leave")
    assert isinstance(duric.scene, Title)


def close_menus(player, scene):
    while player.scene.is_overlay:
        player.escape()
    player.wait(0.1)
    assert isinstance(player.scene, scene)


def test_a_letter_outlives_a_grown_up_handing_over_another_seat(duric):
    click(duric, tile(duric.scene.draft.hero.cell, 0, -1), "menu", "hand", "seat:0")
    close_menus(duric, OrderForm)
    assert sealed(duric).actions == (Deed(move=("north",)),)


def test_a_letter_outlives_a_gift_and_still_answers_a_friends_call(sit):
    hurt = postal_match("heroes: [{id: duric, health: 5}, {id: rill}, {id: sirrus}]")
    player = sit(Sitting(hurt, is_resumed=True), SMALL)
    draft = open_form(player).draft
    near = draft.view.floor.exits[draft.hero.cell][0]
    click(player, tile(near), "menu", "hand", f"gift:{hurt.game.gifts(hurt.view())[0].id}")
    close_menus(player, OrderForm)
    assert player.scene.draft.hero.health == 6
    plan = sealed(player)
    assert plan.actions == (Deed(move=(direction_to(draft.hero.cell, near),)),)
    assert (plan.accept_tag, decode_plan("{}").accept_tag) == (True, False)


def test_the_computer_takes_over_a_letter_when_its_seat_is_handed_over(duric):
    click(duric, "menu", "hand", "seat:1")
    close_menus(duric, Cover)
    assert (duric.table.view.sealed, duric.table.asked.seat) == ([0, 1], 2)


def test_each_writer_is_taught_once_and_a_note_hides_nothing(sit):
    player = sit(at_durics_orders(), SMALL)
    player.app.seen_tips.switch(True)
    form = open_form(player)
    assert form.note.key == "route"
    note = player.find("tip").area
    assert [it.id for it in form.targets if it.area.colliderect(note)] == ["tip"]
    click(player, tile(form.draft.hero.cell, 0, -1))
    assert form.note.key == "seal"
    click(player, "page:pack", "tip")
    assert (form.note.key, player.find("tip")) == ("pack", None)
    click(player, "page:route", "page:pack")
    assert not player.find("tip")
    click(player, "seal", "open-orders")
    assert player.scene.note.key == "route"
