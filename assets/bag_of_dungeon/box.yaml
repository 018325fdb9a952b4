# What the shelf shows.
title: Bag of Dungeon
tagline: Build the maze as you go
cover: covers/bag
color: "#41bdb2"
players: 1–4
length: 45 min
age: 8+
credit: An unofficial adaptation of Gunpowder Studios’ game, with Richard Smith’s postal rules.
