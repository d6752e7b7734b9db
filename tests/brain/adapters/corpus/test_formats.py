"""Files as people save them. Those in documents/ were saved by LibreOffice."""

import csv
import io
import random
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from helen_brain.adapters.corpus import corpus as corpus_module
from helen_brain.adapters.corpus.formats import UnreadableError, read_markdown
from helen_brain.adapters.corpus.formats.converter import convert
from helen_brain.adapters.corpus.formats.tables import csv_as_markdown
from helen_brain.adapters.corpus.formats.text import decode
from helen_brain.core.notes import Passage, cut_note
from helen_brain.core.statements import statements
from support.documents import pdf, scan, word
from support.notes import BOILER, write

DOCUMENTS = Path(__file__).with_name("documents")
CAR = "Item,Due,Cost\nMOT,14 April,£54\nCafé club,,£310\n"
CAR_ROWS = ["car: Item: MOT, Due: 14 April, Cost: £54.", "car: Item: Café club, Cost: £310."]


def quotable(markdown, name="note"):
    return [each.in_full for text in cut_note(markdown, name) for each in statements(Passage("", text))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_short_text_is_the_same_in_each_encoding(encoding):
    for text in ("£5", "café", "Renée charges £85.", "It’s 21°C – “groß”", "Größe: 5 €", "Ça coûte très cher, ma sœur"):
        assert decode(text.encode(encoding)) == text


def test_other_encodings_are_refused_rather_than_misread():
    for content in (
        "Котёл обслуживают".encode("cp1251"),
        "Hasło to żółw".encode("cp1250"),
        "café".encode("mac-roman"),
        "It costs £85".encode("cp850"),
        "ボイラーの点検".encode("shift-jis"),
        "café ".encode() + "£5".encode("cp1252"),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ):
        with pytest.raises(UnreadableError, match="Save it again as UTF-8"):
            decode(content)


@pytest.mark.parametrize(
    "content",
    [
        CAR.encode("utf-8-sig"),
        CAR.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CAR.replace(",", "\t").encode("utf-16"),
        ("sep=;\n" + CAR.replace(",", ";")).encode(),
        CAR.replace(",", ", ").replace("\n", ",\n,,,\n").encode(),
    ],
)
def test_a_table_is_the_same_however_it_was_saved(tmp_path, content):
    assert quotable(read_markdown(write(tmp_path / "car.CSV", content)), "car") == CAR_ROWS


@pytest.mark.parametrize(
    ("table", "last"),
    [
        ("Item;Cost\nMOT;54,85\nTax;190,00", "Item: Tax, Cost: 190,00."),
        ("Our car\nExported:,today\n\nItem,Due,Cost\nMOT,May,5\nTax,June,6", "Item: Tax, Due: June, Cost: 6."),
        ("Plumber,07700 900123\nVet,07700 900789", "Vet: 07700 900789."),
        (",2025,2026\nGas,410,395\nWater,200,220", "Water, 2025: 200, 2026: 220."),
        ("Room,,Paint\nHall,wall,Ivory\nLoft,door,Sage", "Room: Loft, door, Paint: Sage."),
        ("milk\neggs", "eggs."),
    ],
)
def test_a_value_gets_its_own_columns_name_or_none(table, last):
    assert quotable(csv_as_markdown(table))[-1] == f"note: {last}"


def test_an_unclosed_quote_is_refused():
    with pytest.raises(UnreadableError, match="quotation marks"):
        csv_as_markdown('Item,Due\n"MOT,May\nTax,June\nTyres,July\n')


def test_every_cell_stays_with_its_row_and_column():
    dice = random.Random(1)
    for _ in range(100):
        names = [f"Column {letter}" for letter in "ABCDEFGH"[: dice.randint(2, 8)]]
        values = ["4,5", "a; b", 'the "big" one', "x|y", "£3", "plain"]
        rows = [[dice.choice(values) for _ in names] for _ in range(dice.randint(1, 40))]
        csv.writer(file := io.StringIO(), delimiter=dice.choice(",;\t")).writerows([names, *rows])
        expected = [", ".join(f"{name}: {cell}" for name, cell in zip(names, row, strict=True)) for row in rows]
        assert quotable(csv_as_markdown(file.getvalue())) == [f"note: {row}." for row in expected]


def test_one_document_quotes_alike_as_html_word_and_pdf():
    html, *others = (
        quotable(convert((DOCUMENTS / f"house{suffix}").read_bytes(), suffix)) for suffix in (".html", ".docx", ".pdf")
    )
    assert others == [html, html]
    assert {
        "House handbook, Wi-Fi: Guest password: blue_tit*42.",
        "House handbook, Renewals: Item: TV licence, Cost: £174.50.",
        "House handbook, Numbers: Electrician: 07700 900456.",
        "House handbook, Bins: Garden waste goes out on Friday.",
    } <= set(html)


def test_a_page_gives_only_the_words_that_stand():
    page = """<script>var x = 1</script><p><b>Gate</b></p><p>The <i>code</i> is <s>1111</s> <u>2222</u>,
    says <a href="http://example.invalid/">Zoë</a>.<img src="a.png" alt="logo"></p><p><b>Never prop it open.</b></p>"""
    assert quotable(convert(page.encode("cp1252"), ".html")) == [
        "note, Gate: The code is 2222, says Zoë.",
        "note, Gate: Never prop it open.",
    ]


def test_open_tags_and_merged_cells_give_no_value_a_wrong_name():
    page = b"""<nav>Home</nav><h1>Help</h1><table><tr><th>Name<th>Role<th>Phone
    <tr><td rowspan=2>Bob<td>Plumber<td>01<tr><td>Roofer<td>02</table>"""
    assert quotable(convert(page, ".html")) == ["Help: Name: Bob, Role: Plumber, Phone: 01.", "Help: Roofer: 02."]


def test_a_pdfs_sentence_is_whole_across_lines_and_pages_but_short_lines_stay_apart():
    long = "The spare key for the side door of the garage is kept by our neighbour at number twelve, who is called"
    first = [(60, 100, "Keys", 16), (60, 130, long), (60, 142, "Priya Shah."), (60, 730, long), (290, 800, "1")]
    second = [(60, 100, "auntie by the children."), (60, 130, "Bins on Monday"), (60, 142, "Milk on Friday")]
    assert quotable(convert(pdf(first, second), ".pdf")) == [
        f"Keys: {long} Priya Shah.",
        f"Keys: {long} auntie by the children.",
        "Keys: Bins on Monday.",
        "Keys: Milk on Friday.",
    ]


def test_a_pdfs_columns_of_prose_are_read_in_turn_and_a_forms_rows_across():
    left = ["The boiler is in the cupboard on", "the landing and it is looked at in", "the autumn by a man from town."]
    right = [
        "The meter is in the white box by",
        "the front door and it is read in",
        "the spring by one of the children.",
    ]
    page = [(x, 100 + 12 * at, line) for x, lines in ((60, left), (320, right)) for at, line in enumerate(lines)]
    assert quotable(convert(pdf(page), ".pdf")) == [f"note: {' '.join(lines)}" for lines in (left, right)]
    form = [(60, 100, "Insurer"), (60, 112, "Policy number"), (300, 100, "Aviva"), (300, 112, "HP-4471")]
    assert quotable(convert(pdf(form), ".pdf")) == ["note: Insurer: Aviva.", "note: Policy number: HP-4471."]


@pytest.mark.parametrize(
    ("make", "suffix", "cause"),
    [
        (scan, ".pdf", "pages are pictures"),
        (lambda: pdf([]), ".pdf", "holds no text"),
        (lambda: pdf(*[[]] * 501), ".pdf", "over 500 pages"),
        ((DOCUMENTS / "locked.pdf").read_bytes, ".pdf", "has a password"),
        (lambda: (DOCUMENTS / "house.pdf").read_bytes()[:900], ".pdf", "damaged"),
        (lambda: (DOCUMENTS / "house.docx").read_bytes()[:900], ".docx", "damaged"),
        (bytes, ".docx", "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(512), ".docx", "old format"),
        (lambda: word("<w:p/>" * 1_000_000), ".docx", "unpacks to too much"),
        (lambda: b"<p>" + b"x" * 1_000_001, ".html", "its text is over the limit"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, suffix, cause):
    with pytest.raises(UnreadableError, match=cause):
        convert(make(), suffix)


@pytest.mark.slow
def test_a_pdf_that_unpacks_to_gigabytes_is_refused(tmp_path):
    packer = zlib.compressobj(1)
    packed = b"".join([*(packer.compress(bytes(10_000_000)) for _ in range(150)), packer.flush()])
    with pytest.raises(UnreadableError, match="too much time or memory"):
        read_markdown(write(tmp_path / "bomb.pdf", pdf([], stream=packed)))


@pytest.mark.slow
def test_converting_opens_no_socket_and_the_brain_imports_no_converter():
    program = f"""
import pathlib, sys
import helen_brain.adapters.corpus
assert not {{"markitdown", "pdfplumber"}} & set(sys.modules)
from helen_brain.adapters.corpus.formats.converter import convert
reached = []
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and reached.append(event))
for path in pathlib.Path({str(DOCUMENTS)!r}).glob("house.*"):
    convert(path.read_bytes(), path.suffix)
convert(b'<link rel=stylesheet href="http://127.0.0.1:9/a"><img src="http://127.0.0.1:9/b">Text', ".html")
assert not reached
"""
    subprocess.run([sys.executable, "-c", program], check=True)


async def test_documents_are_quoted_and_a_bad_one_is_read_once(open_corpus, tmp_path, monkeypatch):
    lab, read, read_note = tmp_path / "corpus/lab", [], corpus_module.read_note
    monkeypatch.setattr(
        corpus_module, "read_note", lambda note, stop: read.append(note.source) or read_note(note, stop)
    )
    write(lab / "a.pdf", b"%PDF-1.4 cut short")
    write(lab / "house.PDF", (DOCUMENTS / "house.pdf").read_bytes())
    write(lab / "z.md", BOILER)
    with write(lab / "huge.docx", b"").open("wb") as file:
        file.truncate(50_000_001)
    await open_corpus().refresh()
    assert read[0] == "corpus/lab/z.md"

    corpus = open_corpus()
    await corpus.refresh()
    assert len(read) == 4
    assert list(map(str, corpus.status().skipped)) == [
        "corpus/lab/a.pdf: it is damaged, or is no .pdf file. Open it, and save it again.",
        "corpus/lab/huge.docx: it is over the limit of 50 MB. Split it into smaller notes.",
    ]
    [quote] = await corpus.quote("When's the MOT due?", ["lab"])
    assert quote.text.endswith("under Renewals: Item: MOT, Due: 14 April, Cost: £54.85.")

    (lab / "a.pdf").unlink()
    write(lab / "huge.docx", b"").rename(lab / "small.md")
    await corpus.refresh()
    assert corpus.status().skipped == ()


def test_a_conversion_can_be_stopped():
    def stop():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        read_markdown(DOCUMENTS / "house.docx", stop)
