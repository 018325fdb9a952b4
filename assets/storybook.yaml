# Words for any game's printed storybook. `\_` is a space that a line never breaks at.
storybook:
  page: "{title}: {entries}"
  has: "“{word}” is ticked"
  lacks: "“{word}” is not ticked"
  redirect: If {conditions}, read {n} instead.
  always: Read {n} instead.
  only-if: Only if {conditions}.
  gain: Tick “{word}”.
  lose: Erase the tick by “{word}”.
  goto: "Go\_to\_{n}."
  won: "Win:\_{n}."
  lost: "Lose:\_{n}."
  ending: {won: The end. You win!, lost: The end. Try again soon!}
  keywords: Keywords
