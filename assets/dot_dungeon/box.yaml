# What the shelf shows.
title: .dungeon
tagline: Role-play inside a game
cover: covers/dot
color: "#9a70d4"
players: 1–5
length: 45+ min
age: 8+
credit: An unofficial adaptation of Snow’s role-playing game.
