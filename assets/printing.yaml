# Words that every printed kit uses.
maker: Cutout Quest
subject: A paper game for {n} {n|player|players}
paper: {a4: A4, letter: Letter}

told:
  recovered: The save is damaged or missing, so this is printed from its last good copy.
  wrote: "Wrote {path}: {n} {paper} {n|page|pages}. Print at 100% (actual size), on one side."
  missing: >-
    No font on this computer has {letters}, so {n|it is|they are} printed as “{mark}”.
    Write {n|it|them} in by hand, or install a font that has {n|it|them}.

footer:
  cut: Cut
  fold: Fold
  ruler: "{n} mm"
  page: Cutout Quest · {n}

first-sheet:
  players: A paper game for {n} {n|player|players}
  facts: Ages {age} · {length}
  contents: In this kit
  page: Page
  supplies: You will also need
  key: Before you cut
  cut: Cut along dashed lines. Make the long cuts first.
  fold: Fold along solid blue lines. Two-sided pieces fold over, so print on one side only.
  ruler: Is this bar {n} mm long? If not, print again at 100% (actual size).

tiles:
  name: "{piece}, part {letter}"
  tab: "{name}: glue under part {other}"
  short-tab: Under {other}
  guide: How to join {piece}
  steps: >-
    Cut out all {n} parts, leaving their glue strips on, and lay them out like this picture.
    Start at A. Glue each part onto the strips of the parts before it, so that the half diamonds
    make whole ones.

packs:
  always-dealt: Make sure that the cards you deal include {names}.
  abilities: What {name} can do

tracks:
  two-markers: Use two markers

tabs:
  more: +{n}
