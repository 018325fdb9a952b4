# To Whoever Is Awake: the two voyages, and the paragraphs that belong to no location.
voyages:
  campaign:
    title: Campaign
    note: Four seas, over several evenings.
    pages: ["1", "2", "3", "4"]
    start: 1e
    opening: start
    deal: {mild: 6, perilous: 6, deadly: 6}
    readings: [R1, R2, F1]
    discards: 6
    towed: towed
    sunk: sunk
    beaten: beaten
  short:
    title: Short voyage
    note: One bay, in about an hour.
    pages: ["1"]
    start: 1e
    opening: start
    deal: {mild: 6, perilous: 6}
    readings: [S1]
    discards: 3
    towed: towed
    sunk: sunk

paragraphs:
  start:
    title: To Whoever Is Awake
    scene: gods/scene-start
    text: >-
      You sail the Dormouse, a tiny mail steamer. Your parcel says, “To Whoever Is Awake, The
      Quilted Sea.” There, the sun never rises, and sleeping gods toss up storms. Only the totems
      can stop them. “Let’s find those,” says Captain Ida. “Pack one more thing!”
    choices:
      - {label: Pocket money, art: props/coin, note: "+2 coins, for shopping", goto: start.1}
      - {label: Spare planks, art: gods/material, note: "+2 materials, for repairs", goto: start.2}
      - {label: Loud whistles, art: gods/command, note: "+2 command, for the crew’s tricks", goto: start.3}
  start.1:
    text: Ida shakes the ship’s piggy bank. Out come two coins and a seasick moth.
    effects: {coins: 2}
    goto: start.4
  start.2:
    text: Bram carries the planks aboard, and only hits Otto twice.
    effects: {materials: 2}
    goto: start.4
  start.3:
    text: PEEP! Everyone stands up straight, even the gulls.
    effects: {command: 2}
    goto: start.4
  start.4:
    title: Cast Off!
    scene: gods/scene-deck
    figure: gods/figure
    text: >-
      Last aboard is Nibbles, the ship’s mouse, who is really in charge. Every turn, she scampers
      to a new room, and the crew get busy there. She twitches her whiskers at you. Which room
      first?

  R1:
    title: The Island Turns Over
    scene: gods/scene-rollover
    text: >-
      You are just dropping anchor by a striped island when it sighs, and rolls over. Trees
      slide off. There is a row of buttons down the beach, and at the far end, a thumb goes into
      a mouth.
    goto: R1.1
  R1.1:
    title: Pajamas
    scene: gods/scene-rollover
    text: >-
      “Those are pajamas,” says Dr. Noor. “That god is about four years old.” Everyone thinks
      about the totems: a blanket, a bear, a cup. “They aren’t weapons,” says Granny Moss. “The
      poor lambs have lost their things.”
    effects: {xp: 2}
  R2:
    title: The Eye
    scene: gods/scene-lantern
    figure: gods/npc-49
    text: >-
      The Eye catches you in open water, and comes closer and closer. It’s a lantern. Holding it
      is a girl as tall as the sky, with her cardigan buttoned wrong. “Sorry,” she whispers.
      “You haven’t seen a sock, have you?”
    goto: R2.1
  R2.1:
    text: >-
      “I’m only the babysitter. Their mom said that she’d be back by morning, and that was a
      thousand years ago. I’ve looked everywhere.” She yawns, and three stars go out. “I can
      keep going a little longer. Please hurry.”
    effects: {fatigue: -4}

  F1:
    title: Minding the Children
    scene: gods/scene-nursery
    text: >-
      Far above you, the lantern dips, and dips again. The babysitter has fallen asleep standing
      up. Eight small, enormous voices begin to whimper. You look at each other. It seems that
      you are whoever is awake.
    goto: F2

  F2:
    title: The Bad Dream
    scene: gods/scene-nursery
    figure: gods/dream-bad-dream
    text: >-
      Every stray dream in the sea rushes together over the beds, and opens its eyes. Otto hands
      around the last of the cocoa, and you have never felt better. The totems are glowing in
      your pockets. “Mops up,” says Ida.
    choices:
      - {label: Face the Bad Dream, fight: [bad-dream], pass: F3}

  F3:
    title: Pop!
    scene: gods/scene-nursery
    text: >-
      The Bad Dream swells up, squeaks, and pops like a soap bubble. It was never very much,
      really. Now you steam from bed to bed, giving back all that you found, and each thing
      grows to its proper size.
    goto: F4

  F4:
    redirect:
      - {needs: [totems-7], goto: E3}
      - {needs: [totems-4], goto: E2}
    text: >-
      But there are too many empty hands. One god sits up. She pokes her brother.
    goto: E1

  beaten:
    text: >-
      The Bad Dream sits on the Dormouse, and lets out a roar. It’s so loud that it frightens
      itself, and bursts. But it’s too late. Sixteen eyes are wide open.
    goto: E1

  E1:
    title: Up All Night
    scene: gods/scene-up-all-night
    figure: gods/npc-child
    text: >-
      “A BOAT!” they shout. “Can we play?” You are the pirates, then the baby, and then the
      ball. It’s years before they let you go home, and you never do get all the glitter out.
      You still have the parcel.
    ending: lost

  E2:
    title: Hush
    scene: gods/scene-hush
    text: >-
      There aren’t quite enough totems, so you make do. One god gets Bram’s sweater. One gets
      Otto’s own mug. Fitz climbs out of his box, and tucks it under the last small arm. One by
      one, the waves lie flat.
    goto: E2.1
  E2.1:
    text: >-
      Ida opens the parcel, since it’s addressed to you. It’s a pillow. You know who needs it.
      It takes all nine of you to slide it under the babysitter’s cheek. Then you turn down the
      lantern, and tiptoe home.
    ending: won

  E3:
    title: The Parcel
    scene: gods/scene-hush
    text: >-
      Every god sighs, and snuggles down. Ida opens the parcel, and it’s a pillow, just the
      babysitter’s size. As you slide it under her head, a note falls out. It says, “Thank you
      for staying up. Home soon.”
    goto: E3.1
  E3.1:
    title: Home Soon
    scene: gods/scene-deck
    figure: gods/npc-sun
    text: >-
      A key turns in the edge of the sky, and someone very bright backs in, with her shoes in
      her hand. “Sorry I’m late,” whispers the sun. “Were they good?” You look at one another.
      “Perfect,” you say.
    goto: E3.2
  E3.2:
    title: Morning
    scene: gods/scene-morning
    text: >-
      She takes off her coat, and gold spills across the whole Quilted Sea. Eight children yell,
      “MOM!” In Lastpost, for the first time in a thousand years, somebody laughs out loud.
      Captain Ida gets her to sign for the parcel.
    ending: won

  S1:
    title: The Bay Turns Over
    scene: gods/scene-rollover
    figure: gods/npc-child
    text: >-
      The whole bay heaves, and the cliffs turn out to be knees. Slipper Bay is one enormous
      child, having a bad night. She isn’t angry at all. She is patting around in the dark for
      something that she has lost.
    goto: S2

  S2:
    redirect:
      - {needs: [totems-2], goto: S5}
      - {needs: [totems-1], goto: S4}
    title: Up All Night
    scene: gods/scene-up-all-night
    figure: gods/npc-child
    text: >-
      What she finds is you. “A BOAT!” she says, wide awake. You play tea parties until the tea
      runs out, and then you play bath time. You get home very late, with glitter in your ears.
    ending: lost

  S4:
    title: Hush
    scene: gods/scene-hush
    text: >-
      You put your totem in her hand, and it grows to its proper size. For the other hand, you
      open the parcel. It’s a pillow. She hugs them both, and the sea goes as smooth as a sheet.
      You tiptoe home.
    ending: won

  S5:
    title: The Parcel
    scene: gods/scene-hush
    text: >-
      You spread the Blanket, and it covers the bay. You set the Night-light on the volcano. She
      smiles in her sleep. In the parcel there’s a pillow, with a note pinned to it: “Thank you
      for staying up. Home soon.”
    goto: S6

  S6:
    title: Home Soon
    scene: gods/scene-deck
    figure: gods/npc-sun
    text: >-
      Then the edge of the sky opens like a door, and someone very bright tiptoes in. “Sorry I’m
      late,” whispers the sun. “Was she good?” You think about the storms, and the state of your
      ship. “Perfect,” you say.
    goto: S7

  S7:
    title: Morning
    scene: gods/scene-morning
    text: >-
      It is the first morning that anyone here has ever seen. All across the sea, other sleepy
      heads are popping up to look. There are eight of these children? Well. That sounds like a
      longer voyage.
    ending: won

  towed:
    title: Towed to Port
    scene: gods/scene-towed
    text: >-
      That’s enough for one night. A passing rubber duck takes the rope in its beak, and tows
      you to the nearest port. People wrap you in towels, and are kind enough not to ask. You’ll
      feel better soon.

  sunk:
    title: Return to Sender
    scene: gods/scene-towed
    text: >-
      A rubber duck tows what’s left of the Dormouse all the way home. Captain Ida writes
      “Tried, but nobody was in” on the parcel, and puts it back on the shelf. Another crew will
      take it, one of these nights.
    ending: lost
