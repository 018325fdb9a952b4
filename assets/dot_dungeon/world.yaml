# The open world. Its features come up again and again, so they keep no keywords: `once` and
# `daily` count for each hex, and a hub's text has to suit it both before and after.
start: waystation

places:
  waystation: {title: The waystation, scene: dot/scene-waystation, first: waystation.first,
               checkpoint: true}
  dungeon: {title: The dungeon, scene: dot/scene-dungeon-gate, help: dungeons}

  # Amplified
  mountain: {title: The mountain, scene: dot/scene-mountain, tile: dot/hex-mountain,
             first: mountain.first, supplies: 2}
  canyon: {title: Double Canyon, scene: dot/scene-canyon, tile: dot/hex-canyon,
           first: canyon.first, supplies: 2, loot: 2}
  cliffs: {title: The unfinished cliffs, scene: dot/scene-cliffs, tile: dot/hex-cliffs,
           first: cliffs.first}
  living-mountain: {title: The living mountain, scene: dot/scene-living-mountain,
                    tile: dot/hex-living-mountain, first: living-mountain.first,
                    locals: [{art: dot/mob-living-mountain}]}

  # Astral
  weeping-fields: {title: The weeping fields, scene: dot/scene-weeping-fields,
                   tile: dot/hex-weeping-fields, first: weeping-fields.first}
  floating-island: {title: The floating island, scene: dot/scene-floating-island,
                    tile: dot/hex-floating-island, first: floating-island.first}
  auroras: {title: The auroras, scene: dot/scene-auroras, tile: dot/hex-auroras,
            first: auroras.first}
  flying-castle: {title: The flying castle, scene: dot/scene-flying-castle,
                  tile: dot/hex-flying-castle, first: flying-castle.first, dungeon: true}

  # Jaded
  ruins: {title: The half-loaded town, scene: dot/scene-ruins, tile: dot/hex-ruins,
          first: ruins.first}
  fog: {title: The wandering fog, scene: dot/scene-fog, tile: dot/hex-fog, first: fog.first}
  moving-hills: {title: The moving hills, scene: dot/scene-moving-hills,
                 tile: dot/hex-moving-hills, first: moving-hills.first}
  stone-giant: {title: The stone giant, scene: dot/scene-stone-giant, tile: dot/hex-stone-giant,
                first: stone-giant.first, locals: [{art: dot/mob-stone-giant}]}

  # Redlands
  debris: {title: Where dice fall, scene: dot/scene-debris, tile: dot/hex-debris,
           first: debris.first}
  teeth: {title: The giant’s teeth, scene: dot/scene-teeth, tile: dot/hex-teeth,
          first: teeth.first}
  springs: {title: The hot springs, scene: dot/scene-springs, tile: dot/hex-springs,
            first: springs.first}

  # Underworld
  tunnel: {title: The loading tunnel, scene: dot/scene-tunnel, tile: dot/hex-tunnel,
           first: tunnel.first}
  pit: {title: The bottomless pit, scene: dot/scene-pit, tile: dot/hex-pit, first: pit.first}
  dragon-graveyard: {title: The dragon graveyard, scene: dot/scene-dragon-graveyard,
                     tile: dot/hex-dragon-graveyard, first: dragon-graveyard.first}

  # Wodes
  melancholy-forest: {title: The sniffly forest, scene: dot/scene-melancholy-forest,
                      tile: dot/hex-melancholy-forest, first: melancholy-forest.first}
  spider-forest: {title: The spider forest, scene: dot/scene-spider-forest,
                  tile: dot/hex-spider-forest, first: spider-forest.first,
                  locals: [{art: dot/mob-spider}]}
  lizard-forest: {title: The lizard forest, scene: dot/scene-lizard-forest,
                  tile: dot/hex-lizard-forest, first: lizard-forest.first}
  black-swamp: {title: The black swamp, scene: dot/scene-black-swamp, tile: dot/hex-black-swamp,
                first: black-swamp.first}

paragraphs:
  waystation.first:
    text: >-
      Nix drops you at a cottage on the edge of a blank map. “I make the rest up as you walk,” says
      Annwn. “Explore until you find three dungeons. Their Seals will wake my world for good.”
  waystation: {text: "The kettle is on, the beds are made, and the crystal on the lawn remembers your names."}

  mountain.first:
    text: >-
      It’s uphill in every direction, so you eat two lunches. At the tippy top twinkles a ruby
      worth a hundred Bytes. The signpost says, “Don’t.”
  mountain:
    text: Up you puff, eating for two. The mountain has not gotten any shorter.
    choices:
      - {id: climb, label: Climb for the ruby, note: It’s a long way to fall., once: true,
         test: {platforming: 2d20}, pass: mountain.top, fail: mountain.bottom}
  mountain.top:
    text: You did it! The ruby bursts into Bytes. A second signpost says, “Well, I never.”
    effects: {bytes: 100}
  mountain.bottom: {text: "You come down as a snowball and stop at the signpost. It doesn’t say a word."}

  canyon.first:
    text: >-
      The echo here is so strong that everything happens twice. Twice. You eat your lunch twice,
      and monsters drop their loot twice. Twice.
  canyon: {text: "“We’ve been here before,” you say. “Before,” agrees the canyon."}

  cliffs.first:
    text: >-
      Somebody forgot to finish these cliffs. The ladder stops halfway, and so does the waterfall.
      Finding a way around takes the whole rest of the day.
    effects: {moves: -9}
  cliffs:
    text: Oh no. These cliffs again. By the time you remember the way around, it’s bedtime.
    effects: {moves: -9}

  living-mountain.first:
    text: >-
      You find a mountain-shaped hole and two enormous slippers. Then you find the mountain. “WHO,”
      it rumbles, “HAS BEEN WALKING ON MY BED?”
  living-mountain:
    text: The mountain is up and about, looking for its slippers.
    choices:
      - {id: fight, label: Move the mountain, once: true, fight: [living-mountain],
         pass: living-mountain.won}
  living-mountain.won:
    text: "“SORRY,” sighs the mountain. “I’M ALWAYS LIKE THIS FOR THE FIRST THOUSAND YEARS AFTER A NAP.”"

  weeping-fields.first:
    text: >-
      These flowers repeat whatever they overhear, and it all makes them cry. “Wait for me!” sobs
      one. “Who took my sandwich?” wails another. One of them may have heard something useful.
  weeping-fields:
    text: "“Is it my turn?” weep the flowers. “Whose turn is it?”"
    choices:
      - {id: listen, label: Listen closely, once: true, test: {perception: d8}, safe: true,
         pass: weeping-fields.tip, fail: weeping-fields.noise}
  weeping-fields.tip:
    text: A tiny bud sniffles an old champion’s best trick into your ear. You lend it a tissue.
    effects: {boon: d8}
  weeping-fields.noise: {text: "You learn a great deal about the sandwich. It was egg."}

  floating-island.first:
    text: >-
      An island bobs overhead with a treasure chest on it, like a cookie jar on a high shelf. A
      small cloud is parked nearby. Somebody has left the keys in it.
  floating-island:
    text: The island drifts about, dropping a worm now and then.
    choices:
      - {id: fly, label: Fly the cloud, once: true, test: {piloting: d10},
         pass: floating-island.landed, fail: floating-island.rained}
  floating-island.landed:
    text: One loop, two loops, and a perfect parking job. The chest is yours!
    effects: {chests: 1}
  floating-island.rained: {text: "That wasn’t the go button. That was the rain button. Down you come, with the rest of the cloud."}

  auroras.first:
    text: >-
      It’s laundry day for the sky. All its colors are hanging on the line, pink and green and
      gold, and one of them is still warm from the dryer.
  auroras:
    text: The colors flap gently. The sky looks a bit bare without them.
    choices:
      - {id: wrap, label: Snuggle in an aurora, note: Heals d10 Sync. Works once., art: dot/sync,
         once: true, goto: auroras.warm}
  auroras.warm:
    text: It smells of stars and soap. You glow for an hour, and hang it back up neatly.
    effects: {sync: d10}

  flying-castle.first:
    text: >-
      A castle flaps down and pecks at the ground. It has a whole dungeon inside, and you can hear
      it rumbling. If you’re gentle, it will let you in at the beak. That is, the drawbridge.
  flying-castle: {text: The castle is preening its towers. It coos when it sees you.}

  ruins.first:
    text: >-
      This town only half loaded. It has doors with no houses, and a bark with no dog. Zombies are
      standing on the cable. Shoo them off, and this could be a waystation.
  ruins:
    text: The town mailbox flickers in and out. It’s doing its best.
    choices:
      - {id: fight, label: Shoo the zombies, once: true, fight: [zombie], pass: ruins.loaded}
  ruins.loaded:
    text: Ninety-eight, ninety-nine, ding! Roofs appear, and beds, and a very relieved dog. It’s a waystation!
    effects: {waystation: true}

  fog.first:
    text: >-
      A fog trots up and sits on you. You can’t see your own feet. You bump into a signpost, and
      all six of its arms say, “Probably this way.”
    must: true
    choices:
      - {id: steer, label: Find the way, test: {navigation: d8}, pass: fog.out, fail: fog.muddled}
  fog.out: {text: "You follow the telephone wires, and step out of the fog’s other end. It wags."}
  fog.muddled:
    text: You all hold hands and march. One of you turns out to be holding hands with the signpost.
    effects: {status: lost}
  fog: {text: The fog knows you now. It rolls over to let you by.}

  moving-hills.first:
    text: >-
      A mother hill is crossing the road with a line of little bumps behind her. “Going far?” she
      asks. “Hop on. Mind the sheep.”
  moving-hills:
    text: The hills are all in different places, and pretending that they aren’t.
    choices:
      - {id: ride, label: Ride a hill, note: One more move today., art: dot/act-walk, once: true,
         goto: moving-hills.ridden}
  moving-hills.ridden:
    text: It’s the first time that you’ve gone downhill and uphill while sitting still. Your legs feel brand new.
    effects: {moves: 1}

  stone-giant.first:
    text: >-
      A stone giant is sleepwalking beside his bed of fields, with a spell book for a teddy bear.
      His alarm clock says, “Wake me for a match. Winner keeps the book.”
  stone-giant:
    text: The giant snores standing up. A cow slides slowly off his knee.
    choices:
      - {id: fight, label: Ring his alarm, note: He is very tough. A Challenge is wiser., once: true,
         fight: [stone-giant], pass: stone-giant.won}
  stone-giant.won:
    text: >-
      “Good game,” booms the giant, and hands you the book. “It calls my cousin Fallminx. Don’t
      stand where he lands.” He is snoring again before you can say thanks.
    effects: {items: [summon-fallminx]}

  debris.first:
    text: >-
      When a die rolls off the table, this is where it lands. They whistle down all day, as big as
      cows. The ripe ones have good stuff inside, if you can crack them.
  debris:
    text: Wheeee, thud. That one was a four.
    choices:
      - {id: blast, label: Blast one open, once: true, test: {explosives: d8},
         pass: debris.cracked, fail: debris.sooty}
  debris.cracked:
    text: KA-BLAM! It’s full of spare corners. You can always use those.
    effects: {materials: d4}
  debris.sooty: {text: "Nothing happens. You go over to see why. Then it happens."}

  teeth.first:
    text: >-
      Teeth as tall as trees grow out of the sand, and one is wiggly. It would make fine Materials.
      But if you pull it, the ground will yell, and something is sure to come running.
  teeth:
    text: The ground smiles at you. It has a bush stuck in its teeth.
    choices:
      - {id: pull, label: Pull the wiggly tooth, note: "2d4 Materials, and an encounter.",
         art: dot/material, once: true, goto: teeth.pulled}
  teeth.pulled:
    text: "Wiggle, wiggle, POP. “YEOWCH!” says the ground. Footsteps are coming. It isn’t the tooth fairy."
    effects: {materials: 2d4, encounter: true}

  springs.first:
    text: >-
      Warm water bubbles out of the rocks, already soapy. A rubber duck is in charge. There is
      enough hot water for one good bath, and it washes off every respawn you’ve used.
  springs:
    text: The duck looks you up and down, and checks behind your ears.
    choices:
      - {id: soak, label: Take a bath, note: Gives back all respawns. Works once., art: dot/respawn,
         once: true, goto: springs.clean}
  springs.clean:
    text: You come out wrinkly and as good as new. “Squeak,” says the duck, which is high praise.
    effects: {clear-respawns: true}

  tunnel.first:
    text: >-
      This tunnel runs behind the scenery. You can see the backs of the mountains, held up with
      sticks. An old mine cart could save you a long walk, if you pick the right track.
  tunnel:
    text: "A sign on the wall says, “Players should not be able to read this.”"
    choices:
      - {id: ride, label: Pick a track, once: true, test: {navigation: d6},
         pass: tunnel.shortcut, fail: tunnel.loop}
  tunnel.shortcut:
    text: Left, right, wheee! You go so fast that you arrive before you left. There’s time to go farther today.
    effects: {moves: 1}
  tunnel.loop: {text: "Left, left, left, left. You crash into the back of your own cart."}

  pit.first:
    text: >-
      This pit has no bottom. A man falls past, reading a newspaper. A minute later he falls past
      again. “Morning,” he says. “There’s a chest on that ledge, if you’re good at ladders.”
  pit:
    text: "“Afternoon,” says the falling man. He has gotten to the crossword."
    choices:
      - {id: climb, label: Climb to the ledge, once: true, test: {platforming: d10},
         pass: pit.ledge, fail: pit.around}
  pit.ledge:
    text: You haul the chest up. The falling man claps, a little each time he goes by.
    effects: {chests: 1}
  pit.around: {text: "You slip, fall out of the bottom of the world, and drop in again at the top. Bump."}

  dragon-graveyard.first:
    text: >-
      Old dragons come here to take off their bones and have a really good rest. Spare scales lie
      in heaps. Around the best heap curls a snake in a crown. “Ssshh,” it says. “Also, mine.”
  dragon-graveyard:
    text: The big bones snore softly. Somebody has tucked in a teddy bear.
    choices:
      - {id: fight, label: Take on the snake, once: true, fight: [1 hafgans-snake],
         pass: dragon-graveyard.won}
  dragon-graveyard.won:
    text: The heap is yours. You fill your pockets very quietly, and not one dragon stirs.
    effects: {materials: 10}

  melancholy-forest.first:
    text: >-
      Every willow here is weeping, and none can remember who started it. They say that Arya, the
      fox queen, comes out whenever someone makes a tree laugh. She knows where dungeons hide.
  melancholy-forest:
    text: Drip, drip. A tree blows its nose on a bush.
    choices:
      - {id: joke, label: Tell a tree a joke, once: true, test: {speech: d10}, safe: true,
         pass: melancholy-forest.giggle, fail: melancholy-forest.wail}
  melancholy-forest.giggle:
    text: "“How do trees get online? They log in!” A twig snickers. The whole forest shakes. Two golden ears rise over it."
    effects: {meet: arya}
  melancholy-forest.wail: {text: "“That poor chicken,” sobs the tree. “All alone, on the other side of the road.”"}

  spider-forest.first:
    text: >-
      The spiders here knit socks, eight at a time. “Tiptoe, dears,” one whispers. “The Spider
      Priests are out. They aren’t even spiders. They’re just fans, and they do get overexcited.”
    must: true
    choices:
      - {id: sneak, label: Tiptoe through the webs, test: {sneak: d8},
         pass: spider-forest.past, fail: spider-forest.caught}
  spider-forest.past: {text: "Not one thread twangs. The spiders give you a thumbs-up, which takes some time."}
  spider-forest.caught:
    text: "TWANG. You’re tangled together with your legs sticking out. “The Great Spider!” cry the priests. “Catch it!”"
    must: true
    choices:
      - {id: fight, label: Fight off your fans, fight: [spider-priest], pass: spider-forest.won}
  spider-forest.won: {text: "Peace at last. Overhead, the knitting needles start up again."}
  spider-forest: {text: "Clickety-click, go the needles. “You look cold,” says a spider. “And short of legs.”"}

  lizard-forest.first:
    text: >-
      Everything in this forest is made of crystal, even the mud. A lizard as shiny as a chandelier
      is trying to shed its skin, but it can’t reach the zipper.
  lizard-forest:
    text: Tinkle, goes the breeze. You walk with your elbows in.
    choices:
      - {id: help, label: Help with the zipper, once: true, test: {animal-handling: d10}, safe: true,
         pass: lizard-forest.shed, fail: lizard-forest.shy}
  lizard-forest.shed:
    text: Zzzip! The lizard steps out and sighs. You can keep the old suit. The pockets are full of Bytes.
    effects: {bytes: 20}
  lizard-forest.shy: {text: "Your hands are cold. The lizard squeaks and hides behind a tree, which is see-through."}

  black-swamp.first:
    text: >-
      Glorp. This swamp is made of hot licorice, and it has you by the boots. Nearby, some skeletons
      are toasting marshmallows. They haven’t seen you yet. Pull!
    must: true
    choices:
      - {id: pull, label: Pull your boots free, test: {strength: d8},
         pass: black-swamp.free, fail: black-swamp.stuck}
  black-swamp.free: {text: "Shhhlup! Out you come, with nearly the same number of boots as before."}
  black-swamp.stuck:
    text: "The swamp lets go with a very rude noise. The marshmallows drop. “WHO did that?”"
    must: true
    choices:
      - {id: fight, label: It wasn’t us!, fight: [shadow-skeleton], pass: black-swamp.won}
  black-swamp.won: {text: "The swamp burps again, by itself. It would have been nice if it had done that sooner."}
  black-swamp: {text: "You keep to the stepping stones. Most of them are other people’s boots."}

  # A dungeon’s rooms take after its guardian, who depends on the Seals won so far.
  dungeon:
    text: The gate opens wide and says, “Aaah.” You wipe your feet on its tongue and go in.
  dungeon.empty:
    redirect:
      - {needs: [seal-2], goto: dungeon.tally}
      - {needs: [seal-1], goto: dungeon.corner}
    title: An empty room
    scene: dot/scene-dungeon-empty
    text: One stool, one broom, one crooked picture. This room is trying very hard to look empty.
    choices:
      - {id: search, label: Poke around, once: true, test: {perception: d10}, safe: true,
         pass: dungeon.found, fail: dungeon.dust}
  dungeon.found:
    text: Aha! The mouse has been saving up. She says to take it, as it’s blocking her sofa.
    effects: {loot: 1}
  dungeon.dust: {text: "You find a dust bunny. It hops away."}
  dungeon.corner:
    title: A time-out room
    scene: dot/scene-dungeon-empty
    text: This is where guests are sent for slurping their tea. The stool faces the wall. So does the picture.
    choices:
      - {id: search, label: Look under the stool, once: true, test: {perception: d10}, safe: true,
         pass: dungeon.corner-found, fail: dungeon.corner-gum}
  dungeon.corner-found:
    text: A parcel is taped there, with a note. “For the next slurper. Be strong.”
    effects: {loot: 1}
  dungeon.corner-gum: {text: "Gum. Royal gum, but still."}
  dungeon.tally:
    title: A dusty room
    scene: dot/scene-dungeon-empty
    text: Somebody with claws has scratched tally marks on the wall, one for each day without a visitor.
    choices:
      - {id: search, label: Follow the marks, once: true, test: {perception: d10}, safe: true,
         pass: dungeon.tally-found, fail: dungeon.tally-count}
  dungeon.tally-found:
    text: They end at a badly wrapped present. The tag says, “In case anyone comes.”
    effects: {loot: 1}
  dungeon.tally-count: {text: "Four thousand and six, four thousand and seven… Somebody sneezes, and you lose count."}
  dungeon.hall:
    redirect:
      - {needs: [seal-2], goto: dungeon.warm-hall}
      - {needs: [seal-1], goto: dungeon.fancy-hall}
    title: The long hall
    scene: dot/scene-dungeon-hall
    text: A red carpet rolls on into the dark. From far below comes a voice. “Shh! Some of us are reading!”
  dungeon.fancy-hall:
    title: The fancy hall
    scene: dot/scene-dungeon-hall
    text: Even the cobwebs here are lace. Somewhere ahead, a spoon goes tink, tink on a teacup.
  dungeon.warm-hall:
    title: The warm hall
    scene: dot/scene-dungeon-hall
    text: All the torches lean one way, and then the other. Something very big is breathing down there.
  dungeon.treasure:
    title: Treasure!
    scene: dot/scene-dungeon-treasure
    text: The heaps of gold are only painted on. But the chest is real, and it’s bouncing with excitement.
    effects: {chests: 1}

  trap.boulder:
    title: The boulder
    scene: dot/scene-trap-boulder
    text: Click. Rumble. Here comes a boulder exactly as wide as the hall. Somebody measured. Do something!
    must: true
    choices:
      - {id: try, label: Think of something fast, test: {any: d20},
         pass: trap.boulder-past, fail: trap.boulder-hit}
  trap.boulder-past: {text: "It works! Far behind you comes a sound like ten bowling pins."}
  trap.boulder-hit: {text: "You are now very flat. On the bright side, you fit under the next door."}
  trap.pit:
    title: The rug
    scene: dot/scene-trap-pit
    text: "A rug lies across the way, sagging in the middle. Stitched on it are the words “NOT A PIT.”"
    must: true
    choices:
      - {id: try, label: Jump the rug, test: {platforming: d6}, pass: trap.pit-past, fail: trap.pit-hit}
  trap.pit-past: {text: "Hop! The rug looks embarrassed."}
  trap.pit-hit: {text: "At the bottom is another rug. It says, “OKAY, IT WAS.” You climb out on the far side."}
  trap.axes:
    title: The baby axes
    scene: dot/scene-trap-axes
    text: A row of baby axes is learning to swing. They haven’t got the rhythm yet, which makes it worse.
    must: true
    choices:
      - {id: try, label: Get through the lesson, test: {any: d8},
         pass: trap.axes-past, fail: trap.axes-hit}
  trap.axes-past: {text: "Swish, swoosh, swush. They all miss. You tell them to keep practicing."}
  trap.axes-hit: {text: "Bonk! The littlest one gets you with its handle. The others are so proud."}
  trap.moving-platforms:
    title: The restless floor
    scene: dot/scene-trap-floor
    text: The floor has come apart, and the pieces are sliding back and forth, looking for each other.
    must: true
    choices:
      - {id: try, label: Hop from piece to piece, test: {platforming: d10},
         pass: trap.moving-past, fail: trap.moving-hit}
  trap.moving-past: {text: "Wait for it. Wait for it. Now! You’ve seen harder hopscotch."}
  trap.moving-hit: {text: "Your left foot goes left, and your right foot goes right. You get across, a little taller."}
  trap.falling-platforms:
    title: The cracker bridge
    scene: dot/scene-trap-crackers
    text: The builders ran out of stone, so this bridge is made of crackers. Each is good for one step.
    must: true
    choices:
      - {id: try, label: Run and don’t stop, test: {platforming: d12},
         pass: trap.falling-past, fail: trap.falling-hit}
  trap.falling-past: {text: "Crunch-crunch-crunch-crunch-safe! You even save one for later."}
  trap.falling-hit: {text: "Crunch-crunch-oops. So that’s where they keep the soup. You wade to the other side."}
  trap.walls:
    title: The friendly walls
    scene: dot/scene-trap-walls
    text: These two walls haven’t seen each other in ages. They rush in for a hug. You are in the middle.
    must: true
    choices:
      - {id: try, label: Hold them apart, test: {strength: d8},
         pass: trap.walls-past, fail: trap.walls-hit}
  trap.walls-past: {text: "You hold them off until everyone is through. THUMP. Aww."}
  trap.walls-hit: {text: "Group hug! You squirt out of the far end like toothpaste."}
  trap.flood:
    title: Bath time
    scene: dot/scene-trap-bath
    text: The doors slam and a giant faucet turns on. The water is up to your knees. There’s a plug down there somewhere!
    must: true
    choices:
      - {id: try, label: Pull the plug, test: {strength: d12},
         pass: trap.flood-past, fail: trap.flood-hit}
  trap.flood-past: {text: "Glug, glug, glug. The room drains, and it has never been cleaner."}
  trap.flood-hit: {text: "The door gives way before the plug does. You leave on a wave, with a fish in your hood."}
  trap.arrows:
    title: This way
    scene: dot/scene-trap-arrows
    text: Helpful arrows are painted on the wall. As you pass, they peel off and start pointing at you. Fast.
    must: true
    choices:
      - {id: try, label: Outsmart the arrows, test: {any: d10},
         pass: trap.arrows-past, fail: trap.arrows-hit}
  trap.arrows-past: {text: "They end up all pointing at each other. You leave them to argue."}
  trap.arrows-hit: {text: "Poke! Poke! They do show you to the door, but you won’t want to sit down."}
  trap.darts:
    title: Free cake
    scene: dot/scene-dungeon-trap
    text: >-
      Somebody has left a cake on the floor. You only LOOK at it, and a hundred darts fly out
      of the walls, all dipped in old cabbage juice.
    must: true
    choices:
      - {id: try, label: Beat the darts, test: {any: d20},
         pass: trap.darts-past, fail: trap.darts-hit}
  trap.darts-past: {text: "Every dart lands in the cake. Now it looks a hundred years old. Happy birthday!"}
  trap.darts-hit:
    text: Thwip! You reach the door, but somebody is turning the color of a cabbage.
    effects: {status: poisoned}
  trap.bad-dream:
    title: The comfy room
    scene: dot/scene-trap-bed
    figure: dot/mob-bad-dream
    text: >-
      A lullaby plays, and your eyes droop. Suddenly there’s a spelling test, and you’re in your
      pajamas, and the teacher is a storm cloud. It’s a Bad Dream!
    must: true
    choices:
      - {id: fight, label: Pillow fight!, fight: [1 bad-dream], pass: trap.bad-dream-won}
  trap.bad-dream-won: {text: "You wake up in a heap of feathers. There is no test. There never was."}

  dungeon.guardian:
    redirect:
      - {needs: [seal-2], goto: dungeon.dragon}
      - {needs: [seal-1], goto: dungeon.princess}
    title: The first guardian
    scene: dot/scene-dungeon-stairs
    figure: dot/mob-brainwurm
    text: >-
      On the last stairs lies the Brainwurm, using the first Seal as a bookmark. “You can have it
      when I’ve finished,” it says. “I’m on page two. I read each word a thousand times.”
    choices:
      - {id: fight, label: Grab the bookmark, once: true, fight: [brainwurm], pass: dungeon.seal-1}
  dungeon.seal-1:
    text: >-
      “Now I’ve lost my place,” says the Brainwurm. “Oh! There’s a page THREE!” The first Seal is
      yours. Far overhead, birds start singing for the first time in years.
    effects: {gain: [seal-1], seal: true, chests: 1, spells: 1, ask: [expertise]}
  dungeon.princess:
    title: The second guardian
    scene: dot/scene-dungeon-stairs
    figure: dot/mob-princess
    text: >-
      The Princess is having a tea party, and the second Seal is her saucer. “Guests!” she giggles.
      “You must stay forever. It’s only polite.”
    choices:
      - {id: fight, label: Spill the tea, once: true, fight: [princess], pass: dungeon.seal-2}
  dungeon.seal-2:
    text: >-
      “I lost?” says the Princess. “How interesting! Nobody ever let me try it.” She gives you the
      second Seal, and a curtsy. Outside, all the colors get brighter. One to go!
    effects: {gain: [seal-2], seal: true, chests: 1, spells: 1, ask: [expertise]}
  dungeon.dragon:
    title: The last guardian
    scene: dot/scene-dungeon-stairs
    figure: dot/mob-red-dragon
    text: >-
      The oldest dragon of all is wrapped around the last Seal. “If you win, the game is over,” he
      says, “and everybody goes home. So I am afraid that I can’t let you win.”
    choices:
      - {id: fight, label: Fight the dragon, note: Nearly hopeless! A Challenge is much wiser.,
         once: true, fight: [dragon], pass: dungeon.seal-3}
  dungeon.seal-3:
    text: >-
      You tell the dragon a secret: when a game is over, you can play it again. He stares. “You
      CAN?” Slowly, loop by loop, he lets go of the last Seal.
    effects: {seal: true, chests: 1, spells: 1}
    goto: ending.seals

  ending.seals:
    title: The world wakes up
    scene: dot/scene-seals
    text: >-
      The three Seals rise into the sky, and the sun opens its eye all the way. Ping! An old player
      logs in. Ping! Ping! Hundreds more. “They came back,” whispers Annwn. “Oh, heroes. Thank you
      for playing.”
    ending: won
