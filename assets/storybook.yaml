# Words for any game's printed storybook.
storybook:
  page: "{title}: {first}–{last}"
  has: "“{word}” is ticked"
  lacks: "“{word}” is not ticked"
  redirect: If {conditions}, read {n} instead.
  always: Read {n} instead.
  only-if: Only if {conditions}.
  gain: Tick “{word}”.
  lose: Erase the tick by “{word}”.
  goto: Go to {n}.
  won: "Win: {n}."
  lost: "Lose: {n}."
  ending: {won: The end. You win!, lost: The end. Try again soon!}
  keywords: Keywords
