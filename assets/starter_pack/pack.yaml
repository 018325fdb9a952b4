# The game skips whatever comes after a # on a line.
format: 1
name: My Pack               # what the Packs button shows
note: A rat of my very own.
