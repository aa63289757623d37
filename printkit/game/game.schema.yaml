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
options:
  about: Choices offered with --option.
  type: optional map
  of:
    fields:
      choices: list of text
      default: {type: optional text, about: Without it the first choice.}
      about: optional text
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
          translate: {type: optional list of text, about: The columns whose texts are translated.}
          cites: {type: optional boolean, about: Its texts may hold links to the rulebook and marks of errata.}
rulebook: {optional: true, either: [text, list of text], about: Its Markdown files in order. Without it rulebook.md if that exists.}
errata: {type: optional text, about: A table of corrections. It closes the proof and the rulebook.}
rules:
  about: What must be true of the data, by name. Or the file that holds them.
  optional: true
  either:
    - text
    - type: map
      of:
        fields:
          check:
            type: text
            default: assert
            one_of: [assert, complete, count, dice, exchange, exists, graph, licence, one-to-one, pawns,
                     permutation, picks, rolled, route, series, starts, supply, symmetric, total, track,
                     unique, used]
            about: The kind of check.
          title: {type: optional text, about: What it is about. Named in findings and in the odds.}
          severity: {type: optional text, one_of: [error, warning, note]}
          pin: {type: optional boolean, about: It only pins a published figure. A mod may change that.}
          each: {type: optional text, about: A path. It is checked once for each entry there.}
          where: {type: optional text, about: An expression. Other entries are passed over.}
          let: {type: optional map of text, about: Names for expressions.}
          players: {type: optional text, about: A number or all. Without it the most allowed.}
          options: {type: optional map of text, about: For each option a choice or all. Without it the default.}
          message: {type: optional text, about: Replaces the finding's words. It may hold placeholders.}
          hint: {type: optional text, about: Replaces the finding's hint.}
          at: {type: optional text, about: The path at which an assertion is reported.}
          assert: {type: optional text, about: An expression that must be true.}
          values: &paths {optional: true, either: [text, list of text], about: A path with * for every entry.}
          of: {type: optional text, about: An expression for the names or numbers to compare with.}
          as: {type: optional text, about: An expression for the name by which the other rows list this one.}
          order: {type: optional text, one_of: [rises, never-falls, falls, never-rises]}
          equals: optional text
          at_least: optional text
          at_most: optional text
          component: {optional: true, either: [text, list of text]}
          ends: {type: optional text, about: An expression for a track's last value.}
          reaches: {type: optional text, about: An expression for the value that it must reach.}
          dice: {type: optional text, about: Such as 2d6. Or an expression for them.}
          rolls: {type: optional text, about: A path whose last * stands for the outcomes.}
          after: {type: optional text, about: The dice rule whose outcome picks the table.}
          times: {type: optional text, about: How often it is rolled.}
          yields: {type: optional map of text, about: Expressions whose mean the odds give.}
          roll: {type: optional text, about: The dice rule whose outcomes are counted.}
          outcome: {type: optional text, about: An expression for the outcome that is counted. Without it all.}
          risk: {type: optional number, min: 0, max: 1, about: The share of games that may fail. Without it 0.01.}
          places: {optional: true, either: [text, list of text], about: The tables of places.}
          links: {optional: true, either: [text, list of text], about: Tables with the columns from and to.}
          one_way: {type: optional boolean, about: Each link is listed once in each direction.}
          from: optional text
          to: optional text
          cost: {type: optional text, about: The column that holds a link's cost.}
          step: {type: optional text, about: An expression for what each link costs on top.}
          apart: {type: optional text, about: An expression for the least distance between two starts.}
          fallback: {type: optional text, about: An expression for the distance that holds when no start is left.}
          in_play: {type: optional map of text, about: How many of each piece a typical game uses. Or its pawns on one track.}
          kind: {type: optional text, about: The kind of pawn. Without it the players' own.}
          supply: {type: optional text, about: An expression for how many pawns there are.}
          size: {type: optional text, about: An expression for a pawn's width in millimetres.}
          stock: {type: optional text, about: An expression for how much of each good a player starts with.}
          trades: {type: optional text, about: An expression for the most trades in a turn. Without it any number.}
          worth: {type: optional map of text, about: What a unit of each good counts for. Without it 1.}
          offers:
            about: Trades at a fixed rate, by name.
            type: optional map
            of: {fields: {give: optional map of text, take: optional map of text}}
          market:
            about: A track of prices that each trade moves.
            optional: true
            fields:
              prices: {type: text, about: An expression for the prices along the track.}
              start: {type: optional text, about: The price at which all goods start. Without it any.}
              shift: {type: optional text, about: How many steps a trade moves both prices. Without it 1.}
              give_at_most: optional text
              take_at_most: optional text
          word: {type: optional text, about: The word that the title must keep.}
          translatable: {type: optional boolean, about: A translated title may put the word in its own language.}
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
      template: {type: text, about: The SVG file that draws it and gives its size.}
      title: {type: optional text, about: Its name in the guide and in bookmarks.}
      note: {type: optional text, about: A line about it in the guide.}
      each: {type: optional text, about: A table. One piece is drawn for each row.}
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
              template: text
              optional: {type: boolean, default: false, about: Print it only with --backs.}
      sides:
        type: optional text
        one_of: [duplex-long, duplex-short, fold, separate, fronts]
        about: Pins how its back is printed.
      paper: {type: text, default: white, about: A colour or player for one set per seat.}
      size: {type: optional text, about: A card size such as poker or 63x88mm. Without it the template's.}
      shape: {type: text, one_of: [rectangle, circle, hexagon], default: rectangle, about: Its cut line.}
      corner: {type: number, min: 0, default: 0, about: The radius of its corners in millimetres.}
      safe: {type: number, min: 0, default: 2, about: How many millimetres text must keep from the cut.}
      tile:
        about: Lets it span pages.
        optional: true
        either: [boolean, {fields: {overlap: {type: number, min: 0, max: 50, about: In millimetres.}}}]
