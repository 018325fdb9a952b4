game: .dungeon
reminder: {when: In a contest, rule: Higher wins. A tie is rolled again.}
