import pytest

from lab import LabError
from lab.lesson import words
from lab.lesson.checks import mentions, same_figure
from lab.lesson.toy import toy_rule


@pytest.mark.parametrize("typed", ["72", "72%", " 72 % ", "0.72", ".72", "0,72", "72.4", "71/98"])
def test_a_percent_is_accepted_however_it_is_typed(typed):
    assert same_figure(typed, "72%", 0)


@pytest.mark.parametrize("typed", ["71", "73", "7.2", "0.72%", "-72", "98/71"])
def test_another_figure_is_not(typed):
    assert not same_figure(typed, "72%", 0)


@pytest.mark.parametrize(
    ("typed", "shown"), [("3", "3.0"), ("2,97x", "3.0"), ("1250", "$1,250"), ("1,250", "1,250")]
)
def test_other_units(typed, shown):
    assert same_figure(typed, shown, 0)


@pytest.mark.parametrize("typed", ["", "lots", "14 or 72", "1/0", "1.2.3"])
def test_what_is_not_one_number_is_asked_for_again(typed):
    with pytest.raises(LabError, match="one number"):
        same_figure(typed, "72%", 0)


@pytest.mark.parametrize(
    ("text", "product", "expected"),
    [
        ("A SOCK for you", "crew socks", True),
        ("new dresses", "midi dress", True),
        ("your dress", "midi dress", True),
        ("two scarves", "wool scarf", True),
        ("a plain tee", "plain tee", True),
        ("your address", "midi dress", False),
        ("a socket", "crew socks", False),
        ("the whole crew", "crew socks", False),
    ],
)
def test_a_product_is_recognised_in_free_text(text, product, expected):
    assert mentions(text, frozenset([product])) == expected


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (0, "0%"),
        (0.00004, "0.004%"),
        (0.006, "0.6%"),
        (0.086, "8.6%"),
        (0.9996, "99.9%"),
        (1, "100%"),
    ],
)
def test_a_percent_never_rounds_to_none_or_all(share, text):
    assert words.percent(share) == text


@pytest.mark.parametrize(
    ("both", "ending"), [(15, "3.0 times as often."), (5, "about as often."), (2, "40% as often.")]
)
def test_lift_is_said_correctly(both, ending):
    assert words.sentence(toy_rule(100, 20, 25, both)).endswith(ending)
