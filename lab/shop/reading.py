"""Read a shop from its TOML file."""

import os
from functools import cache
from typing import TypeAlias

from lab.errors import LabError
from lab.fields import Fields, read_fields
from lab.shop.checks import check_shop
from lab.shop.model import ROLES, Event, Period, Product, Pull, Shop, Story

ShopOrFile: TypeAlias = "Shop | str | os.PathLike[str] | None"

# Not pathlib: the browser would have to download it.
DEFAULT_FILE = os.path.join(os.path.dirname(__file__), "shop.toml")  # noqa: PTH118, PTH120
MIN_PRODUCTS, MAX_PRODUCTS = 12, 100  # the mystery shop deals out twelve parts
MAX_PRICE = 1_000_000
MAX_CLASS_SEED = 2**32 - 1

SECTIONS = ("shop", "class", "periods", "products", "pulls", "events", "story")
EVENT_KINDS = ("sale", "season", "promotion")
STORY_PERIODS = ("seasonal", "promoted", "after")


def load_shop(path: "str | os.PathLike[str] | None" = None) -> Shop:
    """The shop in a TOML file; the lab's own shop if there is no `path`."""
    if path is None:
        return default_shop()
    if not isinstance(path, str | os.PathLike):
        raise LabError(f'Give a shop as the path of its file, such as "shop.toml", not {path!r}.')
    top = read_fields(path, os.fspath(path), SECTIONS)
    shop = read_shop(top)
    for field, problem in check_shop(shop):
        raise LabError(f"{top.place}{field}: {problem}")
    return shop


def as_shop(shop: ShopOrFile) -> Shop:
    return shop if isinstance(shop, Shop) else load_shop(shop)


@cache
def default_shop() -> Shop:
    """The build has checked it, so the first table need not wait for that."""
    return read_shop(read_fields(DEFAULT_FILE, DEFAULT_FILE, SECTIONS))


def read_shop(top: Fields) -> Shop:
    about = top.table("shop", ("name", "currency", "shelf_boost"))
    sample = top.table("class", ("seed", "size", "period", "min_support", "min_confidence"))
    periods = read_periods(top.table("periods"))
    products = read_products(top.table("products"))
    class_period = sample.choice("period", periods)
    top.values = {"pulls": [], "events": {}, **top.values}
    story = top.table("story", ("popular", "pairs", "periods"))
    return Shop(
        name=about.text("name"),
        currency=about.text("currency"),
        products=products,
        pulls=read_pulls(top, products),
        events=read_events(top.table("events"), products, periods),
        periods=periods,
        story=read_story(story, products, periods, class_period),
        shelf_boost=about.number("shelf_boost", 1.2, 10),
        class_seed=sample.whole("seed", 0, MAX_CLASS_SEED),
        class_size=sample.whole("size", 100, 5000),
        class_period=class_period,
        min_support=sample.chance("min_support"),
        min_confidence=sample.number("min_confidence", 0, 1),
    )


def read_periods(table: Fields) -> dict[str, Period]:
    periods: dict[str, Period] = {}
    if not table.values:
        raise LabError(f'{table.place[:-1]}: list one or more, such as september = "September".')
    for key in table:
        label = table.text(key)
        if any({key, label} & {other.key, other.label} for other in periods.values()):
            raise table.error(key, "another period has this name. Give each its own.")
        periods[key] = Period(key, label)
    return periods


def read_products(table: Fields) -> dict[str, Product]:
    products = {}
    if not MIN_PRODUCTS <= len(table.values) <= MAX_PRODUCTS:
        problem = f"list {MIN_PRODUCTS} to {MAX_PRODUCTS}, not {len(table.values)}."
        raise LabError(f"{table.place[:-1]}: {problem}")
    for name in table:
        if not name or name != name.strip() or not name.isprintable():
            raise table.error(name, "a name needs printable text, with no space at either end.")
        if " -> " in name or "→" in name:
            raise table.error(name, "an arrow would read as a rule. Name it without one.")
        fields = table.table(name, ("rate", "price", "cost"))
        price = fields.number("price", 0.01, MAX_PRICE)
        cost = fields.number("cost", 0, MAX_PRICE)
        if cost >= price:
            raise fields.error("cost", f"must be below the price, {price}, to leave a margin.")
        products[name] = Product(name, fields.chance("rate"), price, cost)
    return products


def read_pulls(top: Fields, products: dict[str, Product]) -> tuple[Pull, ...]:
    return tuple(
        Pull(pull.choice("if", products), pull.choice("then", products), pull.chance("chance"))
        for pull in top.tables("pulls", ("if", "then", "chance"))
    )


def read_events(
    table: Fields, products: dict[str, Product], periods: dict[str, Period]
) -> tuple[Event, ...]:
    events = []
    for key in table:
        event = table.table(key, ("label", "kind", "share", "periods", "chances"))
        chances = event.table("chances", products)
        events.append(
            Event(
                key,
                event.text("label"),
                event.choice("kind", EVENT_KINDS),
                event.chance("share"),
                event.choices("periods", periods) if "periods" in event else tuple(periods),
                {name: chances.chance(name) for name in chances},
            )
        )
    return tuple(events)


def read_story(
    table: Fields, products: dict[str, Product], periods: dict[str, Period], class_period: str
) -> Story:
    """Only the headline pair is required. The lesson says if it needs another."""
    cast = table.table("pairs", ROLES)
    pairs = {role: cast.pair(role, products) for role in ROLES if role in {*cast, "headline"}}
    table.values.setdefault("periods", {})
    when = table.table("periods", STORY_PERIODS)
    for role in ("seasonal", "promoted"):
        if role not in pairs:
            when.values.setdefault(role, class_period)
    season = when.choice("seasonal", periods)
    if not pairs.keys() & {"seasonal", "promoted"}:
        when.values.setdefault("after", next((key for key in periods if key != season), season))
    return Story(
        table.choice("popular", products),
        pairs,
        {part: when.choice(part, periods) for part in STORY_PERIODS},
    )
