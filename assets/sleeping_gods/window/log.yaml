where: "{title} ({number}), in {region}"
region: Region {region}
retry: That went wrong last time. You can try again.
heading-for: Where you’re heading
all-found: Every totem is aboard! The finale comes when the events run out.
goal:
  none: "Find the {n|totem|totems}!"
  some: "{found} of {n} {n|totem|totems} found"
  pocket: A totem that you haven’t found yet. Quests lead to them.
list: {quests: Quests, places: Places seen, keywords: What happened, totems: Totems, notes: Your notes}
none:
  quests: No quests yet. Explore a new place to find one.
  places: You haven’t explored anywhere yet.
  keywords: Nothing to report so far.
  totems: No totems yet. Quests lead to them.
  notes: Pick the note tool, and then a region, to write one.
tool:
  note: Write a note
  red: Red crayon
  blue: Blue crayon
  green: Green crayon
  eraser: Eraser
  undo: Undo (Ctrl+Z)
how:
  note: Pick a region to write on.
  draw: Draw anywhere on the map.
type-here: A note about {region}…
done: Done
no-undo: There is nothing to undo.
