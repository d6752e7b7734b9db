import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from text_to_num import text2num

from helen_brain.language.catalog import use_language
from helen_brain.language.spoken import speakable


def table(rows):
    return pytest.mark.parametrize(
        ("written", "spoken"), [tuple(cell.strip() for cell in row.split(" ⇒")) for row in rows.strip().splitlines()]
    )


@table("""
    0 ⇒ zero
    1,234,567 ⇒ one million two hundred thirty-four thousand five hundred sixty-seven
    3.14 and .5 ⇒ three point one four and zero point five
    agent 007 ⇒ agent zero zero seven
    it is -5 or −6 ⇒ it is minus five or minus six
    the 1st, 22nd and 103rd ⇒ the first, twenty-second and one hundred third
    5-10 reps, 8–12 sets ⇒ five to ten reps, eight to twelve sets
    1/2, 3/4, 1 1/2 and 2½ ⇒ one half, three quarters, one and a half and two and a half
    pain is 3/10 ⇒ pain is three out of ten
    120/80 ⇒ one hundred twenty over eighty
    16:9 ⇒ sixteen to nine
    10-3=7 ⇒ ten minus three equals seven
    2*3*4 + 1 ⇒ two times three times four plus one
    6 x 7, 3x10, 2x ⇒ six times seven, three by ten, two times
    5 > 3 ⇒ five is greater than three
    ~5, <3, >9, #1 ⇒ about five, less than three, more than nine, number one
    10^6 and x² ⇒ ten to the power of six and x squared
    42. ⇒ Forty-two.
    call 911 or 555-867-5309 ⇒ call nine one one or five five five, eight six seven, five three zero nine
""")
def test_numbers(written, spoken):
    assert speakable(written) == spoken


@table("""
    It's 1:05 in the morning. ⇒ It's one oh five in the morning.
    7:00 in the evening ⇒ seven o'clock in the evening
    7:00 PM, 7:30am, 9-5pm ⇒ seven PM, seven thirty AM, nine to five PM
    Come at 7 p.m. ⇒ Come at seven PM.
    at 7 a.m. sharp ⇒ at seven AM sharp
    14:00 or 02:30 ⇒ fourteen hundred or two thirty
    9:15-10:45 ⇒ nine fifteen to ten forty-five
    Saturday, 2 January 2027 ⇒ Saturday, the second of January twenty twenty-seven
    the 21st of March ⇒ the twenty-first of March
    Jan. 2, 2005 ⇒ January second, two thousand five
    May 1999 ⇒ May nineteen ninety-nine
    2026-03-07 ⇒ the seventh of March twenty twenty-six
    in 1905, 1900 and 2000 ⇒ in nineteen oh five, nineteen hundred and two thousand
    1990-1995 ⇒ nineteen ninety to nineteen ninety-five
    the 1980s and the '90s ⇒ the nineteen eighties and the nineties
    1985 files ⇒ one thousand nine hundred eighty-five files
    1h 30m, then 45s ⇒ one hour thirty minutes, then forty-five seconds
    UTC-5 or UTC+1 ⇒ UTC minus five or UTC plus one
""")
def test_times_and_dates(written, spoken):
    assert speakable(written) == spoken


@table("""
    83% ⇒ eighty-three percent
    10-20% ⇒ ten to twenty percent
    1 GB, 2GiB, 1.0 TB ⇒ one gigabyte, two gibibytes, one point zero terabytes
    2048 MB ⇒ two thousand forty-eight megabytes
    940 Mbps or 1 MB/s ⇒ nine hundred forty megabits per second or one megabyte per second
    3.2 kWh/day ⇒ three point two kilowatt hours per day
    80 kg at 12 km/h ⇒ eighty kilograms at twelve kilometers per hour
    9 steps/day at 5:18/km ⇒ nine steps per day at five eighteen per kilometer
    bedroom 2 A/C draws 2 A ⇒ bedroom two A C draws two amps
    a 4 TB disk ⇒ a four terabyte disk
    -1°C, 70 °F, 90° ⇒ minus one degree Celsius, seventy degrees Fahrenheit, ninety degrees
    1/2 tsp ⇒ one half of a teaspoon
    5 minutes, 2 ships, 3 in 4 ⇒ five minutes, two ships, three in four
    $1, $1.50, £0.05, €20.00 ⇒ one dollar, one dollar and fifty cents, five pence, twenty euros
    $2.5 million, $5-$10 ⇒ two point five million dollars, five to ten dollars
    "$10/month" and -$3 ⇒ "ten dollars per month" and minus three dollars
    v1.2 and 3.11.7 ⇒ version one point two and three point eleven point seven
    192.168.1.10:8080 ⇒ one nine two dot one six eight dot one dot ten port eight zero eight zero
    10.0.0.0/24 ⇒ ten dot zero dot zero dot zero slash twenty-four
    /dev/sda1 and CO₂ ⇒ dev sda one and CO two
""")
def test_units_money_and_addresses(written, spoken):
    assert speakable(written) == spoken


@table(r"""
    **Bold**, _slanted_, ~~gone~~ and `code`. ⇒ Bold, slanted, gone and code.
    **One. Two.** ⇒ One. Two.
    See [the guide](https://example.com/a_b). ⇒ See the guide.
    Open https://example.com/a?b=1. ⇒ Open the link.
    The guide (www.example.com) helps. ⇒ The guide helps.
    <https://example.com> ⇒
    ![a chart](chart.png) ⇒
    One<br>two <span class="x">three</span><|im_end|> ⇒ One two three
    Fish &amp; chips 👍🏽 ❤️ :) ⇒ Fish and chips
    Say [[ həˈloʊ ]] to [[Backups]]. ⇒ Say to Backups.
    It is so [1]. ⇒ It is so.
    living_room (upstairs) — off ⇒ living room, upstairs, off
    Dr. Lee vs. Mrs. Day, e.g. today ⇒ Doctor Lee versus Missus Day, for example today
    \(\frac{1}{2} \times 4\) ⇒ one half times four
    The café isn’t open. ⇒ The café isn't open.
""")
def test_markup_and_symbols(written, spoken):
    assert speakable(written) == spoken


@table("""
    Es ist 14:30. ⇒ Es ist 14 Uhr 30.
    um 1 Uhr, 7:05 Uhr und 19:00 ⇒ um ein Uhr, 7 Uhr 5 und 19 Uhr
    19,5 °C und -3 °C ⇒ 19,5 Grad Celsius und minus 3 Grad Celsius
    50 % von 1.500 € ⇒ 50 Prozent von 1.500 Euro
    5-10 kWh bei 12 km/h ⇒ 5 bis 10 Kilowattstunden bei 12 Kilometer pro Stunde
    Dienstag, 5. März 2027 ⇒ Dienstag, 5. März 2027
    1. Mai ist frei. ⇒ 1. Mai ist frei.
    Tee & Milch, z. B. 3/4 l ⇒ Tee und Milch, zum Beispiel 3/4 Liter
    42 ⇒ 42
""")
def test_german(written, spoken):
    with use_language("de"):
        assert speakable(written) == spoken


@table("""
    Il est 14:30, 14h30 ou 1 h. ⇒ Il est 14 heures 30, 14 heures 30 ou une heure.
    19,5 °C et -1 °C ⇒ 19,5 degrés Celsius et moins 1 degré Celsius
    50 % de 4 Go ⇒ 50 pour cent de 4 gigaoctets
    Le 1er mars, d'accord ? ⇒ Le 1er mars, d'accord?
    Ouvre https://example.com/a. ⇒ Ouvre le lien.
""")
def test_french(written, spoken):
    with use_language("fr"):
        assert speakable(written) == spoken


def test_a_language_with_no_folder_leaves_its_signs_to_the_voice():
    with use_language("es"):
        said = speakable("Son las 14:30, hace -3 °C & llueve un 50 %: 2 + 3 = 5 €. Mira https://example.com/a ya")
    assert said == "Son las 14:30, hace -3 grados Celsius & llueve un 50 por ciento: 2 + 3 = 5 €. Mira ya"


@given(st.integers(0, 10**12 - 1))
def test_an_amount_reads_back_as_itself(amount):
    assert text2num(speakable(f"{amount:,}"), "en") == amount


FRAGMENTS = [*"0123456789 .,:/-$%°*_`[]<>#|\\&^~\n", "12", "1985", " kg", " May ", "pm", "st", "v", "x", "½", "٣", "😀"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join) | st.text())
def test_only_words_and_punctuation_come_out(written):
    assert not re.search(r"[^\w .,;:!?'\"-]|[\d_]", speakable(written))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(["de", "fr", "pl"]), st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_no_english_is_put_into_another_language(code, written):
    with use_language(code):
        said = set(re.findall(r"[a-z]+", speakable(written).lower()))
    assert not said & {"one", "two", "twelve", "zero", "dot", "to", "the", "percent", "degrees", "times", "and", "half"}
