# What the studio calls each sticker.
googly-eyes: Googly eyes
mustache: Mustache
star-glasses: Star glasses
giant-grin: Giant grin
star-eyes: Star eyes
pug-snout: Pug snout
whiskers: Whiskers
butterfly-ears: Butterfly ears
fangs: Fangs
beak: Beak
trunk: Trunk
toucan-beak: Toucan beak
walrus-tusks: Walrus tusks
bee-beard: Bee beard
ice-beard: Ice beard
gold-tooth: Gold tooth
star-freckles: Star freckles
unibrow: Unibrow
lightning-brows: Lightning brows
third-eye: Third eye
googly-eye: Googly eye
snorkel: Snorkel
bubble-burps: Bubble burps
glitter-sneeze: Glitter sneeze
color-hum: Colorful hum
fiery-hiccups: Fiery hiccups
jam-face: Jam on the face
extra-nose: Extra nose
magnet-nose: Magnet nose
crystal-ears: Crystal ears
leafy-ears: Leafy ears
fish-fins: Fish fins
steaming-ears: Steaming ears
clock-face: Clock face
square-head: Square head
scary-eyes: Scary eyes
spider-legs: Spider legs
paper-ears: Paper ears
crackling-ears: Crackling ears
bandage: Bandage
nervous-twitch: Nervous twitch
broken-nose: Broken nose
scar: Scar
bunny-scars: Bunny scars
crown: Crown
unicorn-horn: Unicorn horn
pirate-hat: Pirate hat
bunny-ears: Bunny ears
rainbow-hair: Rainbow hair
talking-hat: Talking hat
frog-eyes: Frog eyes
teapot-hat: Teapot hat
antlers: Antlers
doughnut-halo: Doughnut halo
mushroom-cap: Mushroom cap
daisies: Daisies
nest-in-hair: Nest in hair
popcorn-hair: Popcorn hair
hat-on-a-hat: Hat on a hat
horns: Horns
pigtails: Pigtails
eye-stalks: Eye stalks
giraffe-neck: Giraffe neck
fishbowl-helmet: Fishbowl helmet
paper-crown: Paper crown
cloud-hair: Cloud hair
candle-hair: Candle hair
cactus-hair: Cactus hair
vine-hair: Vine hair
bubble-head: Bubble head
moth-feelers: Moth feelers
magic-fire: Magic fire
spikes: Spikes
curlicues: Curlicues
wing: Wing
battle-tutu: Battle tutu
peacock-tail: Peacock tail
tail: Tail
fuzzy-slippers: Fuzzy slippers
winged-shoes: Winged shoes
octopus-legs: Octopus legs
tiny-wings: Tiny wings
blanket-cape: Blanket cape
comet-tail: Comet tail
duck-feet: Duck feet
lobster-claw: Lobster claw
tentacle: Tentacle
bow-tie: Bow tie
odd-socks: Odd socks
spring-legs: Spring legs
wheels: Wheels
snail-shell: Snail shell
swim-ring: Swim ring
endless-scarf: Endless scarf
snow-globe-belly: Snow-globe belly
balloon-hands: Balloon hands
noodle-arms: Noodle arms
crab-legs: Crab legs
flamingo-legs: Flamingo legs
jelly-legs: Jelly legs
curly-tail: Curly tail
six-bow-ties: Six bow ties
door-in-tummy: Door in tummy
lava-lamp-body: Lava-lamp body
glowing-belly: Glowing belly
cheese-knees: Cheese knees
pixel-feet: Pixel feet
root-toes: Root toes
mossy-knees: Mossy knees
feathery-elbows: Feathery elbows
origami-arms: Origami arms
four-thumbs: Four thumbs
extra-arm: Extra arm
shape-shifter: Shape-shifter
polka-dots: Polka dots
stripes: Stripes
squiggles: Squiggles
plaid: Plaid
half-invisible: Half invisible
charred-legs: Charred legs
leg-chunk: Leg chunk
shoulder-nail: Shoulder nail
ducks: Ducks
pocket-mouse: Pocket mouse
ghost-hamster: Ghost hamster
pet-rock: Pet rock
bag-of-frogs: Bag of frogs
sock-puppet: Sock puppet
pancake-shield: Pancake shield
pie: Pie
kite: Kite
tiny-twin: Tiny twin
hugged-cactus: Hugged cactus
own-moon: Own moon
rain-cloud: Rain cloud
fireflies: Fireflies
rainbow-shadow: Rainbow shadow
waving-shadow: Waving shadow
all-stickers: All stickers
grandma-note: Note from Grandma
moth-fan-club: Moth fan club
knitting: Knitting
marbles: Marbles
spare-hand: Spare hand
nine-watches: Nine watches
floating: Floating
ladder: Ladder
ants: Ants
rock: Rock
tape: Tape
