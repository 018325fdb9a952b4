voyages:
  bath:
    title: Bath Night
    note: One tub, and a missing plug.
    pages: [tub]
    start: tubd
    opening: splash
    deal: {soapy: 2, mild: 4}
    readings: [drain]
pages:
  tub:
    title: The Tub
    hazards: {b: {name: Suds, art: gods/hazard-fog, test: {craft: 5}}}
places:
  taps: {title: The Taps, at: tubd, port: true, market: true}
  sponge: {title: Sponge Island, at: tubc}
quests:
  CHAIN: {title: Follow the Chain, to: sponge}
events:
  bubble: {title: A Big Bubble, tier: soapy}
  cold-toe: {title: Getting Cold, tier: soapy, each-turn: {health: -1}, pay: {command: 1}}
paragraphs:
  splash: {text: The water is going down. Who took the plug?}
  bubble: {text: It pops., effects: {fatigue: -1}}
  cold-toe: {text: Somebody should run the hot tap.}
  taps:
    redirect: [{needs: [CHAIN], goto: taps.1}, {needs: [plug], goto: taps.1}]
    text: A chain hangs from the taps, and runs away under the suds.
    effects: {gain: [CHAIN]}
  taps.1: {text: Drip.}
  sponge:
    redirect: [{needs: [plug], goto: sponge.2}]
    text: The soap is sitting on something.
    choices:
      - {label: Move the soap, needs: [CHAIN], locked: Try the taps first., fight: [soap], pass: sponge.1}
  sponge.1: {text: The plug!, effects: {lose: [CHAIN], totem: plug}}
  sponge.2: {text: Squelch.}
  drain: {redirect: [{needs: [totems-1], goto: drain.1}], text: Glug., ending: lost}
  drain.1: {text: Five more minutes in the bath!, ending: won}
