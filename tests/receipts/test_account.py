"""Awkward files read rightly or ask, and every change is in the account and can be undone."""

import gzip
import io
import lzma
import zipfile

import pytest

import lab
from lab.receipts import Ambiguous, ReceiptFile
from lab.receipts.choices import DROPS
from lab.receipts.limits import LIMITS
from tests.receipts.exports import AWKWARD, export
from tests.receipts.shop import BASKETS, answers, bag, dropped, found, reading, workbook, written
from tests.receipts.test_reading import TILL

PANTRY = {"tea", "jam", "bun"}
READ = {
    "shopify-orders.csv": (5, PANTRY),
    "etsy-order-items.csv": (5, PANTRY),
    "numbered-tax-columns.csv": (3, PANTRY),
    "ratings.csv": (3, {"1", "2", "30", "4"}),
    "onehot-with-order-facts.csv": (4, PANTRY),
    "onehot-sum-row.csv": (20, {*PANTRY, "rice"}),
    "voided-line.csv": (3, {"tea", "jam"}),
    "titles-beside-lists.csv": (5, {"Comedy", "Drama", "War"}),
    "first-basket-like-header.csv": (5, {*PANTRY, "card", "ticket"}),
    "sizes-in-names.csv": (4, {"4x zoom lens", "10x zoom lens", "strap", "tripod"}),
    "numbered-list.txt": (4, PANTRY),
    "trailing-commas.txt": (4, {*PANTRY, "rice"}),
    "orange.tab": (5, PANTRY),
    "spmf-named.txt": (3, PANTRY),
    "spmf-utility.txt": (3, {"1", "2", "3"}),
}
ASKED = {
    "products-named-like-roles.csv": (20, {"apple", "date", "card", "fig"}),
    "western-cp1252.csv": (60, {*PANTRY, "milk", "pâté"}),
    "turkish-cp1254.csv": (3, {"çay", "şeker", "yoğurt", "kaşar", "ıspanak"}),
}


def size(baskets):
    return len(baskets), set(baskets.items)


@pytest.mark.parametrize("name", READ)
def test_an_awkward_file_reads_rightly(name):
    assert size(lab.read_baskets(AWKWARD / name)) == READ[name]


@pytest.mark.parametrize("name", ASKED)
def test_a_doubtful_file_offers_the_right_answer_and_shows_it(name):
    with pytest.raises(Ambiguous) as asked:
        lab.read_baskets(AWKWARD / name)
    given = [size(lab.read_baskets(AWKWARD / name, **one.choices)) for one in asked.value.options]
    count, items = ASKED[name]
    summary, *shown = asked.value.examples[given.index(ASKED[name])]
    assert summary == f"{count} baskets, {len(items)} items"
    assert len(shown) == 3
    assert {item for basket in shown for item in basket.split(" + ")} <= items
    assert len(set(map(str, asked.value.examples))) == len(given)
    assert shown[0] in str(asked.value)


def test_an_encoding_is_no_question_where_only_an_unused_column_is_in_doubt():
    content = "order,item,Ship Name\n1,tea,Pâté Co\n1,jam,Pâté Co\n2,tea,Pâté Co\n"
    assert found(content.encode("cp1252")) == [["jam", "tea"], ["tea"]]


def test_prose_is_doubted_and_can_be_read_all_the_same():
    prose = (
        "The shop opened in the spring, and nobody came for a week.\n"
        "After that, the word got round. People queued in the rain.\n"
        "It sold tea, mostly, and some jam that the owner made at home.\n"
        "By the autumn there were three shops in the town.\n"
    )
    with pytest.raises(Ambiguous, match="reads like sentences"):
        reading(prose)
    assert len(answers(prose)[0]) == 4


UNDONE = {
    "till": TILL,
    "titled rows": "Sales in March\n\n# by the till\ntea,jam\nbun,NONE\nTotal,12\n",
    "marks": "id,tea,jam\n-,(pcs),kg\n1,1,0\n2,1,1\n3,0,1\n4,1,oops\n5,1,1\n6,1,1\n",
    "sum row": (AWKWARD / "onehot-sum-row.csv").read_bytes(),
    "void": export("Lightspeed", BASKETS, {3}),
    "first line only": "order,item\n1,tea\n,jam\n2,tea\n,bun\n",
    "names": 'id,items\n1,"2 x tea, Jam, 7.0"\n2,"tea, jam"\n3,"jam, \'=bun"\n',
    "list": "- tea, jam\n- tea\n- bun, jam\n",
}


@pytest.mark.parametrize("content", UNDONE.values(), ids=UNDONE)
def test_each_change_is_undone_by_the_choice_that_it_names(content):
    first = reading(content)
    undoable = [entry for entry in first.dropped + first.changes if entry.undo]
    assert undoable
    for entry in undoable:
        again = reading(content, **first.choices | entry.undo)
        assert entry.undo not in [other.undo for other in again.dropped + again.changes], entry


def test_every_kind_of_dropped_line_is_tried_above():
    reasons = {reason for content in UNDONE.values() for reason in dropped(reading(content))}
    assert reasons >= set(DROPS.values())


def test_kept_lines_count_again():
    voided = (AWKWARD / "voided-line.csv").read_bytes()
    assert found(voided, keep_lines="void") == [["bun", "tea"], ["jam"], ["jam", "tea"]]
    assert len(found(UNDONE["sum row"], keep_lines="total")) == 21
    assert found("tea,jam\n\nbun\n", keep_lines="blank") == [[], ["bun"], ["jam", "tea"]]
    assert len(found(UNDONE["first line only"], keep_lines="keyless")) == 4
    assert found(UNDONE["names"], names="written")[1] == ["2 x tea", "7.0", "jam"]


def test_every_rewritten_name_is_in_the_account():
    assert [change.cases for change in reading(UNDONE["names"]).changes[1:]] == [
        ["“2 x tea” as “tea”", "“7.0” as “7”", "“'=bun” as “=bun”"],
        ["“Jam” as “jam”"],
    ]


def test_a_total_is_no_basket_wherever_it_stands():
    assert found("tea,jam\nSubtotal:,12.50\nbun,jam\nrice\nfigs\ntea\nGRAND TOTAL,40\n") == bag(
        [["tea", "jam"], ["bun", "jam"], ["rice"], ["figs"], ["tea"]]
    )


def test_orange_sets_its_meta_columns_aside():
    table = "who\tsky\twind\tplay\nstring\td\tlow high\td\nmeta\t\t\tclass\n"
    table += "a\tsun\tlow\tgo\nb\train\thigh\tstay\n"
    assert found(table, "days.tab")[0] == ["play=go", "sky=sun", "wind=low"]


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


PACKERS = {
    "shop.dat.gz": gzip.compress,
    "shop.dat.xz": lambda data: lzma.compress(data, preset=0),
    "shop.zip": lambda data: zipped({"out/shop.dat": data, "__MACOSX/out/._shop.dat": b"x"}),
}


@pytest.mark.parametrize("name", PACKERS)
def test_a_packed_file_opens_like_the_file_under_the_same_limit(name, monkeypatch):
    pack = PACKERS[name]
    assert found(pack(b"tea jam\nbun\n"), name) == [["bun"], ["jam", "tea"]]
    assert found(pack(workbook({"Sales": BASKETS})), name) == bag(BASKETS)
    with pytest.raises(lab.LabError, match="cut off or damaged"):
        reading(pack(written(BASKETS).encode())[:-30], name)
    monkeypatch.setitem(LIMITS, "bytes", 5000)
    with pytest.raises(lab.LabError, match="more than 5,000 bytes"):
        reading(pack(b"tea jam\n" * 1000), name)


def test_a_zip_of_several_files_names_them():
    with pytest.raises(lab.LabError, match=r"holds a\.csv, b\.csv\. Unzip"):
        reading(zipped({"a.csv": "tea", "b.csv": "jam"}))


def test_read_baskets_takes_bytes_and_open_files(tmp_path):
    path = tmp_path / "shop.dat"
    path.write_bytes("thé jam\nbun\n".encode())
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        assert (
            list(lab.read_baskets(binary))
            == list(lab.read_baskets(text))
            == [{"thé", "jam"}, {"bun"}]
        )
    for source in (
        b"tea,jam\n",
        bytearray(b"tea,jam"),
        io.BytesIO(b"tea,jam"),
        io.StringIO("tea,jam"),
    ):
        assert list(lab.read_baskets(source)) == [{"tea", "jam"}]
    for wrong in (None, 3, [["tea"]], "tea,jam\nbun\n"):
        with pytest.raises(lab.LabError, match="Give a file's path, its bytes or an open file"):
            lab.read_baskets(wrong)


def test_an_endless_stream_is_refused_as_it_passes_the_limit(monkeypatch):
    class Endless:
        given = 0

        def read(self, size):
            self.given += size
            return b"a" * size

    monkeypatch.setitem(LIMITS, "bytes", 3_000_000)
    stream = Endless()
    with pytest.raises(lab.LabError, match="too big"):
        lab.read_baskets(stream)
    assert stream.given < 5_000_000


@pytest.mark.parametrize(("name", "advice"), [("taa", "Did you mean “tea”"), ("xyz", "spelling")])
def test_leaving_out_what_is_not_there_is_an_error(name, advice):
    with pytest.raises(lab.LabError, match=advice):
        reading(BASKETS, leave_out=[name])


def test_a_total_that_ends_each_ragged_row_is_no_item():
    text = "".join(f"{','.join(basket)},{2.5 * len(basket):.2f}\n" for basket in BASKETS)
    read = reading(text)
    assert bag(read.baskets) == bag(BASKETS)
    [change] = read.changes
    assert set(change.cases) < set(reading(text, **change.undo).baskets.items)


@pytest.mark.parametrize("sign", ["\t", ","])
def test_orange_can_give_its_types_in_the_names(sign):
    text = "mS#id,D#tea,D#jam,bun\nann,1,0,1\nbo,1,1,0\ncy,0,1,0\n".replace(",", sign)
    found = ReceiptFile(text.encode()).read()
    assert list(found.baskets) == [{"tea", "bun"}, {"tea", "jam"}, {"jam"}]
    books = ReceiptFile(b"C# basics,C# recipes\nC# basics\nC# recipes,tea\n").read()
    assert books.baskets.items == ("C# basics", "C# recipes", "tea")
