"""Draws a game's odds as bar charts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.documents.layout.blocks import GAP, SMALL, THIN, Block, Flow, side_by_side, stacked
from printkit.findings import Report
from printkit.game.model import Edition
from printkit.geometry import translation
from printkit.graphics import outlines
from printkit.graphics.display_list import BLACK, Colour, Group, Shape
from printkit.graphics.labels import label_style
from printkit.rules.forecast import Distribution, RollOdds, SupplyOdds, forecast
from printkit.wording.markup import escape

_ROW, _GUTTER, _FIGURE = 3.7, 6.0, 10.0
_TEXT, _CAPTION = label_style(7.5), label_style(8, 700)
_DARK, _PALE, _ALARM = Colour(0.22, 0.3, 0.45), Colour(0.68, 0.73, 0.82), Colour(0.8, 0.1, 0.15)
# A longer chart is cut into several, so that each fits a page.
_MOST_BARS = 40


class _Bar(NamedTuple):
    name: str
    note: str
    length: float  # The length runs from 0 to 1.
    figure: str
    colour: Colour
    tick: float | None = None


def add_odds(flow: Flow, game: Edition) -> None:
    say, result = game.store.say, forecast(game, Report())
    for roll in result.rolls:
        flow.heading(say("Odds: {title} ({dice})", title=roll.title, dice=roll.dice))
        spreads = [roll.overall, *roll.tables] if roll.overall else roll.tables
        width = (flow.width + _GUTTER) / 3 - _GUTTER if len(spreads) > 1 else flow.width * 0.6
        charts = [chart for spread in spreads for chart in _spread_charts(flow, game, roll, spread, width)]
        across = 3 if len(spreads) > 1 else 1
        for start in range(0, len(charts), across):
            row = charts[start : start + across]
            flow.add(
                side_by_side([(index * (width + _GUTTER), chart) for index, chart in enumerate(row)]),
                1.5 * GAP,
            )
    for supply in result.supplies:
        flow.heading(say("Supply: {title}", title=supply.title))
        for chart in _supply_charts(flow, game, supply):
            flow.add(chart)


def _spread_charts(
    flow: Flow, game: Edition, roll: RollOdds, spread: Distribution, width: float
) -> Iterator[Block]:
    say, language = game.store.say, game.store.language
    # All the charts of a roll share one scale, so that they can be compared.
    longest = max((share.chance for table in roll.tables for share in table.shares), default=0) or 1
    colour = _DARK if spread is roll.overall or len(roll.tables) == 1 else _PALE
    bars = [
        _Bar(
            share.name,
            (share.roll or "").replace("-", "–"),
            float(share.chance / longest),
            language.percent(float(share.chance), 1),
            colour,
        )
        for share in spread.shares
    ]
    means = ({} if spread.mean is None else {say("mean"): spread.mean}) | spread.yields
    foot = " · ".join(
        f"{escape(name)} **{language.number(float(mean), places=2)}**" for name, mean in means.items()
    )
    caption = say("Overall") if spread is roll.overall else escape(spread.name)
    for chart in _bar_charts(flow, bars, width, 0.3, 0.16):
        head = [Block(flow.label.one_line(caption, _CAPTION, width).items, _ROW)] if caption else []
        yield stacked([*head, chart, *([flow.text(foot, _TEXT, width)] if foot else [])], 0.6)


def _supply_charts(flow: Flow, game: Edition, supply: SupplyOdds) -> Iterator[Block]:
    say, language = game.store.say, game.store.language
    longest = max((max(stock.printed, stock.enough) for stock in supply.stocks), default=0) or 1
    bars = [
        _Bar(
            stock.name,
            say(
                "{printed} printed, {mean} used",
                printed=stock.printed,
                mean=language.number(stock.expected, places=1),
            ),
            stock.printed / longest,
            language.percent(stock.runs_out, 1),
            _PALE if stock.printed >= stock.enough else _ALARM,
            stock.enough / longest,
        )
        for stock in supply.stocks
    ]
    legend = say(
        "After {times} {times|roll|rolls} of “{first}”. A bar is the pieces printed, a stroke marks how "
        "many are enough, and the figure is how often they run out.",
        times=supply.times,
        first=supply.first,
    )
    for chart in _bar_charts(flow, bars, flow.width, 0.18, 0.2):
        yield stacked([flow.text(legend, SMALL), chart], GAP)


def _bar_charts(
    flow: Flow, bars: Sequence[_Bar], width: float, names: float, notes: float
) -> Iterator[Block]:
    """Draw the bars. `names` and `notes` are the shares of the width that those two columns take."""
    start = width * (names + notes)
    room = width - start - _FIGURE - 1

    def row(bar: _Bar) -> Block:
        name = flow.label.one_line(
            escape(bar.name), _TEXT, width * names + (0 if bar.note else width * notes - 1)
        )
        note = flow.label.one_line(bar.note, _TEXT, width * notes - 1, 1)
        end = start + room * bar.length
        items = [*name.items, Group(note.items, translation(start - 1.2, 0))]
        items.append(Shape(outlines.rectangle(start, 0.5, end - start, _ROW - 1.1), bar.colour))
        if bar.tick is not None:
            items.append(
                Shape(outlines.rectangle(start + room * bar.tick - 0.2, 0.1, 0.4, _ROW - 0.3), BLACK)
            )
            end = max(end, start + room * bar.tick)
        return Block((*items, Group(flow.label(bar.figure, _TEXT).items, translation(end + 1, 0))), _ROW)

    for first in range(0, len(bars), _MOST_BARS):
        rows = stacked([row(bar) for bar in bars[first : first + _MOST_BARS]])
        yield Block(
            (*rows.items, Shape(outlines.lines([(start, 0, start, rows.height)]), stroke=THIN)), rows.height
        )
