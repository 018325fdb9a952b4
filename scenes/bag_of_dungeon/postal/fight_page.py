"""What to do in a fight: the weapon, the loot, and rules for running, drinking and calling."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from pygame import Rect

from game.bag_of_dungeon.cast import Use, item
from game.bag_of_dungeon.offers import reason_for
from game.bag_of_dungeon.orders import Call, Facts, Reflex, Span
from game.bag_of_dungeon.reach import goes_later
from game.bag_of_dungeon.read_back import say_reflex
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.tiles import DIRECTIONS
from scenes.bag_of_dungeon.postal.cards import (
    Arrow,
    Card,
    Picture,
    compose_card,
    compose_row,
    draw_picture,
)
from scenes.bag_of_dungeon.postal.condition_sheet import ConditionSheet
from scenes.bag_of_dungeon.postal.draft import when_hurt
from scenes.bag_of_dungeon.postal.leaves import compose_arrows
from scenes.bag_of_dungeon.postal.page import Page, titled_paper
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import figure
from scenes.theme import ASIDE, INSET, NOTE, TINTS, seat_color
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_right, take_top

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.postal.form import OrderForm

TOUGH = Facts(monster_health=Span(min=10))
NEARLY_BEATEN = Facts(health=Span(max=3))


class FightPage(Page):
    name, icon, help_topic = "fight", "bag/sword", "fight-plan"

    def __init__(self, form: OrderForm) -> None:
        super().__init__(form)
        self._leaf = 0
        self._newest: Call | Reflex | None = None  # to be brought into view

    def _turn(self, by: int) -> None:
        self._leaf = max(0, self._leaf + by)

    def on_wheel(self, notches: int) -> None:
        self._turn(-notches)

    # Changing the rules. `part` is "tag" or "rounds".

    def _add(self, rule: Call | Reflex) -> None:
        combat, self._newest = self.draft.plan.combat, rule
        if isinstance(rule, Call):
            self.draft.change_combat(tag=(*combat.tag, rule))
            return
        # Nothing is done after running away, so that comes last.
        first_escape = next((n for n, it in enumerate(combat.rounds) if it.escape), None)
        rounds = list(combat.rounds)
        rounds.insert(len(rounds) if rule.escape or first_escape is None else first_escape, rule)
        self.draft.change_combat(rounds=tuple(rounds))

    def _edit(self, part: str, index: int, field: str, value: Any) -> None:
        rules = list(getattr(self.draft.plan.combat, part))
        rules[index] = replace(rules[index], **{field: value})
        self.draft.change_combat(**{part: tuple(rules)})

    def _remove(self, part: str, index: int) -> None:
        rules = getattr(self.draft.plan.combat, part)
        self.draft.change_combat(**{part: (*rules[:index], *rules[index + 1 :])})

    def _ask_when(self, part: str, index: int, rule: Call | Reflex) -> None:
        purpose, keep = "tag" if part == "tag" else "round", partial(self._edit, part, index, "if_")
        self.form.app.push(ConditionSheet(self.form, purpose, rule.if_, keep))

    def _ask_where(self, index: int, rule: Reflex) -> None:
        cards = [
            Card(
                f"way:{way}",
                words(f"postal.fight.way.{way}"),
                _way_picture(way),
                partial(self._edit, "rounds", index, "escape", way),
                is_chosen=way == rule.escape,
            )
            for way in (*DIRECTIONS, "back")
        ]
        self.offer(words("postal.fight.which-way"), cards)

    def _hero_card(self, hero: Hero, rule: Call | Reflex, reason: str = "") -> Card:
        why = self.form.table.spell(reason_for(reason)) if reason else ""
        return Card(f"who:{hero.id}", hero.name, self.portrait(hero), partial(self._add, rule), why)

    def _ask_helper(self) -> None:
        later = goes_later(self.draft.packed, self.draft.hero)
        cards = [
            self._hero_card(it, Call(it.id), "" if it in later else "has-gone")
            for it in self.draft.others
        ]
        self.offer(words("postal.fight.call-whom"), cards)

    def _ask_patient(self) -> None:
        me = self.draft.hero
        cards = [self._hero_card(it, Reflex(heal=it.id)) for it in self.draft.others]
        mine = self._hero_card(me, Reflex(when_hurt(me), heal=me.id))
        self.offer(words("postal.fight.heal-whom"), [mine, *cards])

    def _new_rule_cards(self) -> list[Card]:
        hero = self.draft.hero
        flee = partial(self._add, Reflex(NEARLY_BEATEN, escape="back"))
        can_call = goes_later(self.draft.packed, hero)
        nobody = "" if can_call else words("postal.fight.nobody-left")
        cards = [
            Card("add:flee", words("postal.fight.flee"), "bag/icon-run", flee),
            Card("add:tag", words("postal.fight.tag"), "bag/icon-call", self._ask_helper, nobody),
        ]
        for use, when in (
            (Use.HEAL, when_hurt(hero)),
            (Use.BREW, TOUGH),
            (Use.SMOKE, NEARLY_BEATEN),
        ):
            if held := hero.packed(use):
                add = partial(self._add, Reflex(when, use=held))
                cards.append(
                    Card(f"add:{held}", item(held).name, item(held).art, add, tip=item(held).note)
                )
        if hero.kind.can_heal:
            cards.append(
                Card("add:heal", words("postal.fight.heal"), "props/heart", self._ask_patient)
            )
        return cards

    # Drawing

    def compose(self, frame: Frame, area: Rect) -> None:
        m, gap = frame.m, frame.m.px(12)
        top = take_top(area, m.roomy(176), gap)
        loot = take_right(top, top.width * 0.36, gap)
        weapons = titled_paper(frame, top, words("postal.fight.weapon"), TINTS[4])
        compose_row(frame, weapons, self._weapon_cards())
        compose_row(
            frame,
            titled_paper(frame, loot, words("postal.fight.loot"), TINTS[5]),
            self._loot_cards(),
        )
        room = titled_paper(frame, area, words("postal.fight.rules"))
        new_rules = take_bottom(room, m.roomy(112), gap)
        self._compose_rules(frame, room)
        compose_row(frame, new_rules, self._new_rule_cards())

    def _weapon_cards(self) -> list[Card]:
        hero, chosen = self.draft.hero, self.draft.plan.combat.weapon
        choose = self.draft.change_combat
        label = words("postal.fight.in-hand" if hero.wearing(Use.WEAPON) else "postal.fight.fists")
        cards = [
            Card("weapon:any", label, "props/fist", partial(choose, weapon=None), "", not chosen)
        ]
        for it in dict.fromkeys(hero.belongings):
            if (thing := item(it)).use is Use.WEAPON:
                act = partial(choose, weapon=it)
                cards.append(
                    Card(f"weapon:{it}", thing.name, thing.art, act, "", it == chosen, thing.note)
                )
        return cards

    def _loot_cards(self) -> list[Card]:
        return [
            Card(
                f"loot:{way}",
                words(f"postal.fight.{way}"),
                art,
                partial(self.draft.change_combat, loot=way),
                is_chosen=way == self.draft.plan.combat.loot,
                tip=self.form.texts(f"orders.fight.{way}"),
            )
            for way, art in (("split", "props/icon-players"), ("keep", "props/chest"))
        ]

    def _compose_rules(self, frame: Frame, area: Rect) -> None:
        m, combat, gap = frame.m, self.draft.plan.combat, frame.m.px(8)
        rules: list[tuple[str, int, Call | Reflex]] = [
            *(("tag", *it) for it in enumerate(combat.tag)),
            *(("rounds", *it) for it in enumerate(combat.rounds)),
        ]
        if not rules:
            self._compose_no_rules(frame, area)
            return
        height = m.roomy(84)
        if len(rules) > (area.height + gap) // (height + gap):
            footer = take_bottom(area, m.target, gap)
        fitting = max(1, (area.height + gap) // (height + gap))
        for place, (_, _, rule) in enumerate(rules):
            if rule is self._newest:
                self._leaf, self._newest = place // fitting, None
        count = -(-len(rules) // fitting)
        self._leaf = min(self._leaf, count - 1)
        for entry in rules[self._leaf * fitting :][:fitting]:
            self._compose_rule(frame, take_top(area, height, gap), *entry)
        if count > 1:
            compose_arrows(frame, footer, "rules", self._leaf, count, self._turn)

    def _compose_no_rules(self, frame: Frame, area: Rect) -> None:
        seat, side = self.draft.seat, min(area.height, area.width // 4)
        frame.panel(area, INSET)
        room = inset(area, side // 6, 0)
        mine, theirs = take_left(room, side), take_right(room, side)
        standee = figure(self.form.looks[seat], round(side * 0.8), seat_color(seat))
        frame.piece(standee, (mine.centerx, mine.centery + side * 0.34))
        frame.sticker("bag/ogre", centered(theirs, side * 0.84))
        frame.text(words("postal.fight.no-rules"), room, ASIDE.sized(22), "center")

    def _compose_rule(
        self, frame: Frame, row: Rect, part: str, index: int, rule: Call | Reflex
    ) -> None:
        m, gap = frame.m, frame.m.px(8)
        frame.panel(row, INSET)
        room = inset(row, gap, m.px(5))
        picture, sentence = self._describe(rule)
        draw_picture(frame, take_left(room, room.height, gap), picture)
        name, tip = f"{part}:{index}", words("postal.fight.remove")
        ask = partial(self._ask_when, part, index, rule)
        cards = [Card(f"when:{name}", words("postal.fight.when"), "props/icon-hourglass", ask)]
        if isinstance(rule, Reflex) and rule.escape:
            ask = partial(self._ask_where, index, rule)
            cards.append(
                Card(f"where:{name}", words("postal.fight.where"), _way_picture(rule.escape), ask)
            )
        buttons = take_right(room, len(cards) * (m.roomy(92) + gap) + m.target, gap)
        for card in cards:
            compose_card(frame, take_left(buttons, m.roomy(92), gap), card)
        remove = Card(
            f"remove:{name}", "", "props/icon-cross", partial(self._remove, part, index), tip=tip
        )
        compose_card(frame, centered(buttons, m.target), remove)
        # The letter has every sentence in full.
        frame.text(sentence, room, NOTE.sized(20), may_clip=True)

    def _describe(self, rule: Call | Reflex) -> tuple[Picture, str]:
        form, view = self.form, self.draft.view
        if isinstance(rule, Reflex):
            art = item(rule.use).art if rule.use else "props/heart" if rule.heal else "bag/icon-run"
            return art, say_reflex(rule, form.names, form.texts)
        friend, key = view.hero(rule.who), "call" if rule.if_ is True else "call-if"
        said = words(
            f"postal.fight.{key}", name=friend.name, condition=form.say_condition(rule.if_)
        )
        return self.portrait(friend), said


def _way_picture(way: str) -> Picture:
    return "props/icon-undo" if way == "back" else Arrow(way)
