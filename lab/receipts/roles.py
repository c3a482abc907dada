"""What a column's name says about it, in the languages that shop exports commonly use."""

import re
import unicodedata
from functools import lru_cache

_ID = "id no nr num number numero nummer n ref code codigo cod codice key kod kodu номер код"
_ID += " 号 编号 编码 番号 コード 번호 코드"
_NAME = "name nombre nome nom naam nazwa nama adi title titel desc description descripcion"
_NAME += " descricao descrizione bezeichnung libelle designation omschrijving"
_NAME += " название наименование 名 名称 명"
_BASKET = """order invoice transaction trans txn tx trx tid receipt basket ticket bill cart sale
    session visit purchase check bestellung bestell auftrag auftrags rechnung rechnungs beleg bon
    kassenbon warenkorb transaktion commande facture panier pedido factura fatura venta venda
    transaccion transacao compra cupom cesta ordine scontrino fattura bestelling zamowienie
    zamowienia paragon siparis fis transaksi faktur nota заказ заказа чек чека 订单 訂單 交易 单
    小票 注文 伝票 取引 レシート 주문 거래"""
_ITEM = """item lineitem product prod article good merchandise menuitem dish artikel produkt ware
    produit producto produto articulo artigo prodotto prodotti articolo towar urun barang produk
    товар товара продукт 商品 产品 產品 品 상품 제품 """
_CUSTOMER = """customer cust member client user buyer shopper household card kunde kunden cliente
    klant klient musteri pelanggan клиент покупатель 客户 会员 用户 顧客 고객"""
_STORE = "store shop branch outlet till register terminal filiale kasse magasin tienda loja 门店"
_QUANTITY = """quantity qty units menge anzahl stuck quantite qte cantidad quantidade qtd qtde
    quantita aantal antal ilosc adet miktar jumlah количество колво 数量 數量 수량"""
_DATE = """date day datetime timestamp createdat created datum fecha data tarih tanggal дата 日期
    日付 日時 날짜"""
_TIME = "time zeit uhrzeit heure hora ora saat время 时间 時刻"
_TOTAL = "total totals sum subtotal grandtotal summe gesamt totale totaal suma итого 合计 合計 总计"
_OTHER = """price unitprice amount cost country city currency period age gender preis prix precio
    preco prezzo цена 价格 单价 email unnamed0 index row"""


def compact(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name.casefold()))


def _any(words: str) -> str:
    return "(?:" + "|".join(map(compact, words.split())) + ")"


def _with(stem: str, tag: str) -> str:
    """`order id`, `id order` or `numero de pedido`."""
    return f"{_any(stem)}s?{_any(tag)}|{_any(tag)}(?:of|d[aeiou]|del)?{_any(stem)}"


# The first that fits wins.
_ROLES = {
    "basket": f"(?:sales?|pos)?(?:{_with(_BASKET, _ID)}|{_any(_BASKET)}s?)",
    "item name": _with(_ITEM, _NAME),
    "item": f"{_any(_ITEM)}s?(?:list|set|bought|purchased|ordered|sold)?",
    "description": _any(_NAME),
    "item code": f"{_with(_ITEM, _ID)}|(?:lineitem|item|product)?(?:sku|stockcode|barcode|upc|ean)",
    "category": f"{_any(_ITEM)}?(?:category|department|aisle|kategorie|categorie|categoria)",
    "quantity": f"(?:{_any(_ITEM)}|{_any(_BASKET)}|net)?{_any(_QUANTITY)}(?:ordered|sold)?",
    "count": "count",
    "customer": f"{_with(_CUSTOMER, _ID + ' ' + _NAME)}|{_any(_CUSTOMER)}",
    "store": f"{_with(_STORE, _ID + ' ' + _NAME)}|{_any(_STORE)}",
    "date": f"{_with(_BASKET, _DATE)}|{_any(_DATE)}",
    "time": f"{_with(_BASKET, _TIME)}|{_any(_TIME)}",
    "id": _any(_ID),
    "total": _any(_TOTAL),
    "other": _any(_OTHER),
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}

ITEM_ROLES = ("item name", "item", "description", "item code", "category")  # best first


@lru_cache(maxsize=4096)
def role_of(name: str) -> str:
    """The role that a column's name gives it, or ""."""
    # "Quantity (pcs)" is a quantity.
    short = "id" if name == "#" else compact(re.sub(r"(?<=.)[(\[].*", "", name))
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(short)), "")


def numbered(names: list[str]) -> list[int]:
    """The places of a run of names such as Item 1, Item 2, Item 3, or 0, 1, 2."""
    runs: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        if found := re.fullmatch(r"(\D*)(\d{1,5})", name):
            run = runs.setdefault(compact(found[1]), [])
            run.append(place)
    for stem, run in runs.items():
        numbers = sorted(int(re.sub(r"\D", "", names[place])) for place in run)
        counts_up = numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[0] + len(run)))
        if counts_up and (len(run) > 1 or role_of(stem) == "item"):
            return run
    return []
