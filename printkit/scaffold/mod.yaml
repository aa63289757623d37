# yaml-language-server: $schema=mod.schema.json
#
# A mod says only what differs from the game that it extends. To use an example below, delete its "# ".
# "printkit show $game" prints every value.
# "printkit diff" in this folder shows what you have changed.
format: 1
extends: $extends

# A new title also changes any piece that shows it, such as the back of a card.
# title: $title

# For those who receive the mod: its version, your name, and the oldest printkit that builds it.
# version: 1.0
# author: Your name
# printkit: $release

# Change values that exist: a path, then the new value.
set:
$set

# Add rows. Name each figure in the text as {field}, so that it is written only once.
add:
$add

# Take rows out.
remove:
$remove

# To replace a template, an icon or a picture, put a file of the same name in this folder.
# "printkit copy ." in this folder lists them, and "printkit copy . FILE" gives you one to start from.
# "printkit pack" in this folder makes one file to hand over.
