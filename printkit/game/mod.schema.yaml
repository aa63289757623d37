# The keys of mod.yaml.
format: {type: integer, about: The version of this file format. Write 1.}
title: {type: optional text, about: The modified game's name. Without it the game keeps its own.}
credit: {type: optional text, about: Who made the mod. Printed in the guide after the game's credit.}
version: {type: optional text, about: The mod's own version. Shown by the list command and in the guide.}
author: {type: optional text, about: The name of the mod's maker. Shown by the list command and in the guide.}
printkit: {type: optional text, about: The oldest release of printkit that can build the mod.}
extends: {type: text, about: A bundled name or the folder or zip of a game or of another mod.}
set: {type: optional map, about: Values to change. Each line is a path and its new value.}
add: {type: optional map, about: Rows or fields that the game lacks. Each line is a path and its content.}
remove: {type: optional list of text, about: The paths of rows or fields to take out.}
place: {type: optional map, about: "Rows to put elsewhere. Each line is a row's path, and 'before ID' or 'after ID'."}
passages: {type: optional any, about: "Changes to the rulebook. Each has replace, remove, before or after, which quotes a heading or some words of a paragraph, and its new text."}
