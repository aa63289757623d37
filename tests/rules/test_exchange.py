"""Rounds of trades that gain more than a game allows."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import GAME_YAML, write_game
from support.rules import assert_told, mod

from printkit import check_game

OFFERS = """    stock: "{'wood': 2}"
    offers:
      sell: {give: {wood: 2}, take: {gold: 3}}
      buy: {give: {gold: values.price}, take: {wood: 2}}
    at_most: 1"""
MARKET = """    stock: "{'gold': 20, 'steel': 0}"
    market: {prices: '[4, 8, 12]', start: 8, give_at_most: 20}
    trades: values.trades
    at_most: 0"""


def trading(folder, rule, price=3, trades=1):
    """The values stand on lines 8 and 9, and the rule's own keys from line 13."""
    values = f"values:\n  price: {price}\n  trades: {trades}\n"
    return write_game(
        folder / "game", {"game.yaml": f"{GAME_YAML}{values}rules:\n  it:\n    check: exchange\n{rule}\n"}
    )


def test_trades_that_only_go_round_pass_however_many_are_allowed(tmp_path):
    assert check_game(trading(tmp_path, OFFERS)) == []


@pytest.mark.slow
def test_a_loop_is_shown_trade_by_trade_at_the_line_of_the_mod_that_opens_it(tmp_path):
    trading(tmp_path, OFFERS)
    assert_told(
        check_game(mod("set: {values.price: 2}")),
        "error exchange mod.yaml:3 3 trades in a row can make 4 of 2 ... "
        "sell (give 2 wood for 3 gold), then buy (give 2 gold for 2 wood), then sell",
    )


def test_a_good_counts_for_its_worth(tmp_path):
    assert_told(
        check_game(trading(tmp_path, f"{OFFERS}\n    worth: {{gold: 2}}")),
        "error exchange game.yaml:12 one trade can make 6 of 2",
    )


@pytest.mark.slow
def test_a_market_that_moves_is_safe_for_one_trade_and_not_for_two(tmp_path):
    assert check_game(trading(tmp_path, MARKET)) == []
    rising = MARKET.replace("[4, 8, 12]", "[12, 8, 4]")
    assert_told(
        check_game(trading(tmp_path, rising, trades=2)),
        "error exchange game.yaml:9 can make 60 of 20 ... "
        "give 20 gold for 20 steel, then give 20 steel for 60 gold",
    )


def test_without_a_start_the_prices_that_rivals_left_are_tried(tmp_path):
    assert_told(
        check_game(trading(tmp_path, MARKET.replace(" start: 8,", ""))),
        "error exchange game.yaml:9 with gold at 12 and steel at 4, give 20 gold for 60 steel",
    )


def richest(stock, steps, prices, trades):
    """Every round of trades, tried one by one."""
    best = sum(stock)
    for sold, bought in permutations(range(2)) if trades else ():
        moved = list(steps)
        moved[sold], moved[bought] = min(steps[sold] + 1, len(prices) - 1), max(steps[bought] - 1, 0)
        for amount in range(1, stock[sold] + 1):
            after = list(stock)
            after[sold] -= amount
            after[bought] += amount * prices[steps[sold]] // prices[steps[bought]]
            best = max(best, richest(after, moved, prices, trades - 1))
    return best


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.lists(st.integers(0, 4), min_size=2, max_size=2),
    st.lists(st.integers(1, 5), min_size=3, max_size=3, unique=True),
    st.integers(1, 3),
)
def test_the_bound_is_exactly_the_best_of_all_rounds(tmp_path_factory, stock, prices, trades):
    gain = richest(stock, [1, 1], prices, trades) - sum(stock)
    rule = (
        f"    stock: \"{{'a': {stock[0]}, 'b': {stock[1]}}}\"\n    trades: {trades}\n"
        f"    market: {{prices: '{prices}', start: {prices[1]}}}\n    at_most: "
    )
    folder = tmp_path_factory.mktemp("market")
    assert check_game(trading(folder, f"{rule}{gain}")) == []
    assert not gain or [found.code for found in check_game(trading(folder, f"{rule}{gain - 1}"))] == [
        "exchange"
    ]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("\"{'gold': 20, 'steel': 0}\"", "20", "error wrong-type game.yaml:13 'stock' is 20"),
        ("[4, 8, 12]", "[0, 8]", "error wrong-value game.yaml:14 each above 0"),
        ("start: 8", "start: 9", "error wrong-value game.yaml:14 no step has the price 9"),
        ("trades: values.trades", "worth: {glod: 2}", "error unknown-name game.yaml:15 did you mean 'gold'"),
        (
            "market: {prices: '[4, 8, 12]', start: 8, give_at_most: 20}",
            "",
            "error rule-syntax game.yaml:12 nothing",
        ),
    ],
)
def test_a_faulty_rule_is_a_finding(tmp_path, old, new, told):
    assert_told(check_game(trading(tmp_path, MARKET.replace(old, new))), told)
