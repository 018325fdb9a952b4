title:
  tutorial: The dungeon
  island: The island
  world: The wide world
do:
  room: Drag your party to a glowing room.
  hex: Drag your party to a glowing hex.
  portal: Pick any glowing hex. The door opens there!
stray: Put your party down on a place that glows.
too-far: You can’t get there in one step.
locked: This way is shut for now.
party: Your party
unexplored: You haven’t been here yet.
unfold: Unfold the map (M)
moves: "{n} {n|move|moves} left today"
no-moves: No moves are left today. Make camp.
no-zoom-in: That’s as close as it goes.
no-zoom-out: That’s as far as it goes.
pin:
  ferry: The ferry leaves from here. That’s your goal!
  dungeon: There is a dungeon here, with a Seal inside.
  checkpoint: Your checkpoint. Camp here for a Rest Die.
  waystation: A waystation. Camp here for a Rest Die.
  swoop: Look out! The dragon swoops here today.
  guardian: It keeps a Seal. Stairs may take you there sooner.
  cleared: You got through this one.
key:
  ferry: "Your goal: the ferry"
  dungeon: Dungeon
  checkpoint: Your checkpoint
  waystation: Waystation
  swoop: Dragon today
trail:
  gate: The way out
  room: "Room {n}"
  guardian: The guardian’s room
