# Every word that the studio shows.
studio: Studio
title: Draw your hero
do:
  prompt: "{text}. Draw it!"
  free: is ready. Draw anything!
note:
  heading: Draw this
  where: Where does it go?
  stick: Stick it on for me
preview: On the table
suggested: Good for this
done: Done!
skip: Skip
print: Print
help: How to draw
tool:
  pencil: Pencil
  marker: Marker
  crayon: Crayon
  shape: "Filled shape: draw around, and it fills"
  rainbow: Rainbow
  glitter: Glitter
  eraser: Eraser
  hand: Move stickers and gear
  mirror: "Mirror: draw both sides at once"
  undo: Undo
  redo: Redo
  zoom: Zoom
  clear: Start over
move: Move
size:
  small: Thin
  medium: Medium
  large: Thick
nothing-to:
  undo: There is nothing to undo.
  redo: There is nothing to redo.
  clear: There is nothing to clear.
color:
  red: Red
  orange: Orange
  yellow: Yellow
  lime: Light green
  green: Green
  teal: Teal
  sky: Light blue
  blue: Blue
  purple: Purple
  pink: Pink
  berry: Dark red
  gray: Gray
  white: White
  black: Black
  skin: Skin {number}
stat: {smarts: Smarts, strength: Strength, sanity: Sanity}
drawer:
  faces: Faces
  hats: Hats and hair
  bodies: Bodies
  things: Pets and things
  page: "{page} / {pages}"
  turn: More stickers
handle:
  turn: Turn (R)
  flip: Flip (F)
  resize: Bigger or smaller (+ and -)
  behind: Behind or in front (B)
  remove: Take off (Delete)
pan: Look this way
keys:
  card: Press Enter to draw with the arrow keys.
  pen: Arrows move. Enter puts the pen down or lifts it. Tab leaves.
  sticker: Arrows move it. Enter lets go.
manual:
  draw: Pick a pen and a color, and draw anywhere on the card.
  shape: Draw around anything, and it fills with color.
  mirror: Draw on one side, and it shows on both.
  erase: Rub out what you drew. Your hero stays.
  stickers: Tap a sticker or drag it on. Its round buttons change it.
  hand: Pick up any sticker or piece of gear, and move it.
  undo: Take anything back. Your drawing is kept as you go.
  zoom: Get closer. The arrows on the card look around.
  keys: Tab and the arrows choose, and Enter presses. Ctrl+Z undoes and Ctrl+Y redoes. Arrows move a sticker, R turns it, F flips it, + and - resize it, B sends it behind and Delete takes it off.
  got-it: Got it
