# The key `rules` of game.yaml. It stands beside the kinds of rule, so that a new kind changes this package alone.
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
