"""Everything in the story has a picture of its own."""

from game.cloud_dungeon.content import content


def test_no_two_figures_items_or_places_share_a_picture():
    it = content()
    groups = (
        it.cast.heroes,
        it.cast.throwbacks,
        it.cast.pets,
        it.rats,
        it.items,
        it.prologue.creatures,
    )
    pages = it.book.pages.values()
    pictures = [
        *(thing.art for group in groups for thing in group.values()),
        *(page.scenery for page in pages),
        *(page.figure for page in pages if page.figure),
        *it.book.choices["beasts"].values(),
        *it.book.choices["throne"].values(),
    ]
    assert len(set(pictures)) == len(pictures)


def test_each_quirk_and_mishap_has_a_sticker_of_its_own():
    quirks = [it for table in content().quirks.values() for row in table for it in row]
    for doodles in (quirks, content().doodles.values()):
        stickers = [it.stickers[0] for it in doodles]
        assert len(set(stickers)) == len(stickers)
