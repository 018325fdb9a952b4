# What the shelf shows.
title: Sleeping Gods
tagline: A long voyage, read aloud
cover: covers/gods
color: "#5094e0"
players: 1–4
length: 1+ hr
age: 8+
credit: An unofficial adaptation of Ryan Laukat’s game from Red Raven Games, with a story of our own.
