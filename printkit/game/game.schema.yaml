# The keys of game.yaml, in the schema language that games use for their own tables.
format: {type: integer, about: The version of this file format. Write 1.}
title: {type: optional text, about: The game's name. Without it the folder's name is used.}
language: {type: text, default: en, about: The code of the language that the texts are written in.}
credit: {type: optional text, about: Who made the game. Printed in the guide.}
licence: {type: optional text, about: The terms under which it may be copied. Printed in the guide.}
players:
  about: How many can play.
  optional: true
  either:
    - {type: integer, min: 1}
    - fields:
        min: {type: integer, min: 1, default: 1}
        max: {type: integer, min: 1}
papers: {type: optional list of text, about: The players' paper colours in seat order.}
symbols: {type: optional list of icon, about: The players' symbols in seat order.}
seats: {type: optional text, about: A table whose rows are the seats. Without it seats are numbered.}
templates:
  about: Bundled template folders to look in after the game's own.
  optional: true
  either: [text, list of text]
marks: {type: text, one_of: [ticks, lines, outline, none], default: ticks, about: How cuts are shown.}
schema: {optional: true, either: [text, map], about: Types for tables and values or the file that holds them.}
values: {optional: true, either: [text, map], about: Single figures or the file that holds them.}
derived: {type: optional map of text, about: Values that are computed from others.}
icons: {optional: true, either: [text, map of text], about: Names for icons of the library or the file that holds them.}
keywords:
  about: Words that print in a style of their own wherever a piece's text has them.
  type: optional map
  of:
    optional: true
    fields:
      text: {type: optional text, about: Its forms with commas between them. Without it the keyword's own name.}
      bold: {type: boolean, default: true}
      italic: {type: boolean, default: false}
      colour: {type: optional text, about: A colour such as darkred.}
      icon: {type: optional icon, about: Printed before the word.}
options:
  about: Choices offered with --option.
  type: optional map
  of:
    fields:
      choices: list of text
      default: {type: optional text, about: Without it the first choice.}
      about: optional text
      title: {type: optional text, about: Its name in the studio.}
      choice_titles: {type: optional map of text, about: The name of each choice in the studio.}
presets:
  about: Named sets of choices for --preset.
  type: optional map
  of:
    fields:
      title: {type: optional text, about: Its name in the guide.}
      about: {type: optional text, about: What it leaves out. The guide prints this.}
      players: {type: optional integer, min: 1}
      papers: {type: optional list of text, about: The players' colours. They repeat for more players.}
      options: optional map of text
      backs: {type: boolean, default: false}
tables:
  about: The files that hold the tables.
  type: optional map
  of:
    either:
      - text
      - fields:
          file: text
          key: {type: optional text, about: Which table to take from a YAML file that holds several.}
          sheet: {type: optional text, about: Which sheet to take from a workbook.}
          id: {type: optional boolean, about: With false the table's id column is ordinary data and its rows are numbered.}
          translate: {type: optional list of text, about: The columns whose texts are translated.}
          cites: {type: optional boolean, about: Its texts may hold links to the rulebook and marks of errata.}
rulebook: {optional: true, either: [text, list of text], about: Its Markdown files in order. Without it rulebook.md if that exists.}
errata: {type: optional text, about: A table of corrections. It closes the proof and the rulebook.}
# The key `rules` is in rules/rule.schema.yaml.
retired: {type: optional list of text, about: Rules that the game no longer has. A mod that names one still builds.}
waive:
  about: Findings that are known and meant.
  type: optional map
  of:
    fields:
      finding: {type: text, about: A rule's name or a finding's code.}
      at: {type: optional text, about: A path in the data or a file. Without it anywhere.}
      reason: text
supplies:
  about: What players bring themselves. Listed in the guide.
  optional: true
  of:
    fields:
      text: text
      count: {type: optional text, about: An expression whose result the text prints as a placeholder.}
components:
  about: What is printed.
  type: map
  of:
    fields:
      template:
        about: The SVG file that draws it and gives its size. An expression may choose one for each row.
        either: [text, {fields: {expr: text}}]
      title: {type: optional text, about: Its name in the guide and in bookmarks.}
      note: {type: optional text, about: A line about it in the guide.}
      can_wait: {type: boolean, default: false, about: A game can start without it. The guide says so.}
      each: {type: optional text, about: A table. One piece is drawn for each row.}
      where: {type: optional text, about: An expression over row. Only the rows for which it holds are drawn.}
      given: {type: optional map, about: Values for its templates such as the deck that a box is for.}
      copies:
        about: A number or a column or an expression.
        optional: true
        either: [text, {fields: {expr: text}}]
      back:
        about: The template of its back.
        optional: true
        either:
          - text
          - fields:
              template: {optional: true, either: [text, {fields: {expr: text}}]}
              expr: {type: optional text, about: Chooses a template for each row. An empty result gives no back.}
              optional: {type: boolean, default: false, about: Print it only with --backs.}
              folded_if: {type: optional text, about: An expression. Where it holds an optional back also prints without --backs and is then folded.}
      sides:
        type: optional text
        one_of: [duplex-long, duplex-short, fold, separate, fronts]
        about: Pins how its back is printed.
      fold:
        type: optional text
        one_of: [top, bottom, left, right]
        about: The edge at which its front joins its back when it is folded.
      paper: {type: text, default: white, about: A colour or player for one set per seat.}
      card_stock: {type: optional boolean, about: Whether it is best on card stock. Without it cards and nets are.}
      size: {type: optional text, about: A card size such as poker or 63x88mm. Without it the template's.}
      shape: {type: text, one_of: [rectangle, circle, hexagon], default: rectangle, about: Its cut line.}
      corner: {type: number, min: 0, default: 0, about: The radius of its corners in millimetres.}
      safe: {type: number, min: 0, default: 2, about: How many millimetres text must keep from the cut.}
      tile:
        about: Lets it span pages.
        optional: true
        either: [boolean, {fields: {overlap: {type: number, min: 0, max: 50, about: In millimetres.}}}]
