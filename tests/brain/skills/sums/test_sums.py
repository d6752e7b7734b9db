"""Sums, measures, chance and spelling."""

import asyncio
import re
from dataclasses import replace
from fractions import Fraction
from random import Random
from zoneinfo import ZoneInfo

import pytest

from helen_brain.core.plan import Context, Plan, Topic
from helen_brain.core.skill import LastTurn, Situation
from helen_brain.language.sentence import read
from helen_brain.skills.sums.chance import Between, Coins, Dice, OneOf
from helen_brain.skills.sums.skill import SumsSkill
from helen_brain.skills.sums.units import UNITS, Unit
from support.houses import NOW, make_house
from support.routing import routed, shipped_cast, skills_with
from support.scripted import ScriptedBackend, ask, scripted_brain

HOUSE = make_house()
SITUATION = Situation(context=Context(now=NOW), cast=shipped_cast(), skills=skills_with())


def planned(text, zone="Europe/London", last=None, **context):
    now = NOW.astimezone(ZoneInfo(zone))
    return SumsSkill().plan(read(text), replace(SITUATION, context=Context(now=now, **context), last=last))


def rows(table):
    return [tuple(part.strip() for part in row.split("⇒")) for row in table.strip().splitlines()]


ANSWERS = """
    What's seven times eight? ⇒ 7 times 8 is 56.
    What's 15 percent of 84? ⇒ 15% of 84 is 12.6.
    What's 2 plus 3 times 4? ⇒ 2 plus 3 times 4 is 14, multiplying and dividing first.
    What's 2 plus 3, times 4? ⇒ (2 plus 3) times 4 is 20.
    Add 3 and 4 and then double it ⇒ Double (3 plus 4) is 14.
    (2+3)*4 ⇒ (2 plus 3) times 4 is 20.
    What is 8/2^2? ⇒ 8 divided by 2 to the power of 2 is 2.
    What is 9-4? ⇒ 9 minus 4 is 5.
    What are seven eights? ⇒ 7 times 8 is 56.
    Take forty from ninety ⇒ 90 minus 40 is 50.
    What's 0.1 plus point two? ⇒ 0.1 plus 0.2 is 0.3.
    What's one and a third times 3? ⇒ 1 1/3 times 3 is 4.
    What's a half plus a third? ⇒ 1/2 plus 1/3 is 5/6, or about 0.833.
    What's 2.5 million over 4? ⇒ 2,500,000 divided by 4 is 625,000.
    What's the square root of 2? ⇒ The square root of 2 is about 1.41.
    Cube root of -27 ⇒ The cube root of minus 27 is -3.
    Two to the hundredth power ⇒ 2 to the power of 100 is about 1.27 times 10 to the power of 30.
    What's 20% off £50? ⇒ 20% off £50 is £40.
    What's ten pounds fifty times three? ⇒ £10.50 times 3 is £31.50.
    What percent of 80 is 20? ⇒ 20 is 25% of 80.
    Split eighty pounds between five ⇒ £80 split 5 ways is £16 each.
    Split $120 three ways with a 15% tip ⇒ A tip of 15% on $120 is $18, which makes $138, or $46 each for 3.
    The average of 3, 4 and 8 ⇒ The average of 3, 4 and 8 is 5.
    0.375 as a fraction ⇒ 0.375 is 3/8.
    Is 91 prime? ⇒ No, 91 is 7 times 13.
    Double three quarters of a cup of sugar ⇒ Double 3/4 cup is 1 1/2 cups.
    What's 10 divided by 0? ⇒ Nothing can be divided by zero.
    The square root of minus 4 ⇒ That has no answer among the real numbers.
    What's 9^9^9^9? ⇒ That number is too large for me to work out.
    What's 0.5 to the power of 99999999999? ⇒ That number is too small for me to work out.
    What's 99999999 factorial? ⇒ That number is too large for me to work out.
    What's 6/2(1+2)? ⇒ I couldn't follow that sum. Try it a step at a time.
    Convert two pounds to kilos ⇒ 2 pounds is about 0.91 kilograms.
    What's 5 m in feet? ⇒ 5 metres is about 16.4 feet.
    Eleven stone four in kilos ⇒ 11 stone 4 pounds is about 71.7 kilograms.
    180 cm in feet and inches ⇒ 180 centimetres is about 5 feet 10.9 inches.
    What's an hour and a half in minutes? ⇒ 1 1/2 hours is 90 minutes.
    How many hours in a month? ⇒ 1 month is 730 hours on average.
    What's -10 degrees in Fahrenheit? ⇒ -10 degrees Celsius is 14 degrees Fahrenheit.
    350°F in C ⇒ 350 degrees Fahrenheit is about 176.7 degrees Celsius.
    How many grams in a US cup of flour? ⇒ 1 US cup of flour is about 125 grams.
    How many grams in a cup of gravel? ⇒ I don't know how much gravel weighs for its volume.
    Convert 10 pounds to metres ⇒ I can't turn pounds into metres, since they measure different things.
    Convert 3 bytes to radians ⇒ I can't turn bytes into radians, since they measure different things.
    What's gas mark 4? ⇒ Gas mark 4 is 180°C, or 160°C in a fan oven, or 350°F.
    What's 400 Fahrenheit in gas mark? ⇒ 400°F is gas mark 6.
    What's 200 in a fan oven? ⇒ For 200°C, set a fan oven to about 180°C.
    How do you spell rhythm? ⇒ I have "rhythm" as R, H, Y, T, H, M.
    Spell flour ⇒ I have "flour" as F, L, O, U, R. It could also be F, L, O, W, E, R.
    How many r's are in strawberry? ⇒ In "strawberry" I count 3 of the letter R.
    How do I convert Fahrenheit to Celsius? ⇒ Take away 32, then divide by 1.8.
    Celsius to Fahrenheit ⇒ Multiply by 1.8, then add 32.
    Ounces in a pound ⇒ 1 pound is 16 ounces.
    How much should I tip on $45? ⇒ On $45, 10% is $4.50, 15% is $6.75 and 20% is $9.
    Roll a million dice ⇒ I can throw from 1 to 20 at a time.
    Roll a d1 ⇒ A die can have from 2 to 1,000 sides.
"""


@pytest.mark.parametrize(("text", "reply"), rows(ANSWERS))
def test_it_answers_ahead_of_the_other_skills(text, reply):
    plan = routed(text, house=HOUSE, context=Context(now=NOW)).plan
    assert (plan.branch, plan.reply, plan.action) == ("sums", reply, None)


@pytest.mark.parametrize(
    ("zone", "text", "reply"),
    [
        ("Europe/London", "How many millilitres in a cup?", "1 metric cup is 250 millilitres."),
        ("America/Chicago", "How many millilitres in a cup?", "1 US cup is about 237 millilitres."),
        ("Europe/London", "How many ounces in a pint?", "1 UK pint is 20 UK fluid ounces."),
        ("US/Eastern", "How many ounces in a pint?", "1 US pint is 16 US fluid ounces."),
        ("America/Chicago", "How many ml in a UK pint?", "1 UK pint is about 568 millilitres."),
        ("Australia/Sydney", "How many ml in a tablespoon?", "1 Australian tablespoon is 20 millilitres."),
        ("America/Chicago", "How many pints in a gallon?", "1 gallon is 8 pints."),
    ],
)
def test_measures_are_those_of_the_country_and_are_named_where_they_differ(zone, text, reply):
    assert planned(text, zone).reply == reply


NOT_OURS = """
    What's fifty dollars in pounds? | Convert 10 pounds to euros | What's $5 plus €3? | How many calories in a pound?
    How many grams of sugar are in a cup of milk? | How many hours of daylight in a day? | What is 9/11? | Half six
    A quarter of an hour | 50 percent | Minus five | Add 5 minutes | Add 2 apples and 3 pears | 2 times a day
    What is 2027-03-05? | Ten to six | What's 5⁴ plus 1? | What's 1e5 times 2? | In minutes | Times two | Again
    Did you flip a coin? | Don't roll the dice | How do I flip a coin? | What are the odds of rolling two dice?
    Remind me to flip a coin | Play Roll the Dice | Flip a coin in ten minutes | Roll the dice and lock up
    Spelling bee
    Roll down the blinds | Pick up milk or bread | Spell my name | Spell that | How do you spell cat in French?
"""


def test_near_misses_are_left_alone():
    assert [text for text in re.split(r"[|\n]", NOT_OURS.strip()) if planned(text.strip())] == []


DIALOGUES = [
    """What's 10 over 3? ⇒ 10 divided by 3 is about 3.33.
    And times three ⇒ That times 3 is 10.
    Add 15 percent ⇒ 10 plus 15% is 11.5.
    Minus 2.5 ⇒ 11.5 minus 2.5 is 9.
    What's the square root of that? ⇒ The square root of 9 is 3.
    What's minus 5 times 2? ⇒ Minus 5 times 2 is -10.""",
    """How many grams in two cups? ⇒ That depends on what it is. Which ingredient?
    Butter ⇒ 2 metric cups of butter is about 479 grams.
    What about sugar? ⇒ 2 metric cups of sugar is about 423 grams.
    And one? ⇒ 1 metric cup of sugar is about 211 grams.
    And in ounces? ⇒ 1 metric cup of sugar is about 7.45 ounces.""",
]


@pytest.mark.parametrize("dialogue", DIALOGUES)
def test_follow_ups(dialogue):
    context = Context(now=NOW)
    for text, reply in rows(dialogue):
        plan = routed(text, house=HOUSE, context=context).plan
        assert plan.reply == reply
        context = Context(now=NOW, topic=plan.topic, question=plan.question)


def test_that_is_no_sum_once_another_skill_has_answered():
    topic, reading = planned("What's 2 gigabytes times 2?").topic, Plan(branch="catalogue", why="a reading")
    assert planned("What's that in megabytes?", topic=topic)
    assert not planned("What's that in megabytes?", topic=topic, last=LastTurn("check the disk", reading, None))


def test_a_bare_sum_is_left_to_a_question_that_waits():
    assert not planned("2 times 5", question=Topic())
    assert planned("What's 2 times 5?", question=Topic())


@pytest.mark.parametrize(
    ("text", "draw", "outcomes"),
    [
        ("Toss a coin, I'll take heads", Coins(1), 2),
        ("Roll an ordinary die to see who starts", Dice(1, 6), 6),
        ("Throw two three-sided dice", Dice(2, 3), 9),
        ("Roll 2d4", Dice(2, 4), 16),
        ("Pick a number between one and ten", Between(1, 10), 10),
        ("A random number from 2 to minus 2", Between(-2, 2), 5),
        ("Pick between Ella, Theo and Sam", OneOf(("Ella", "Theo", "Sam")), 3),
        ("Choose fish and chips or curry", OneOf(("fish and chips", "curry")), 2),
    ],
)
def test_chance_is_drawn_only_when_performed_and_reaches_every_outcome(text, draw, outcomes):
    plan, skill = routed(text, house=HOUSE).plan, SumsSkill(Random(1))
    assert (plan.action, plan.reply, plan.needs) == (draw, "", frozenset())
    assert planned("Do it again", topic=plan.topic).action == draw

    async def drawn():
        return {(await skill.perform(draw, None)).text for _ in range(200)}

    assert len(asyncio.run(drawn())) == outcomes


def test_random_sums_come_to_what_python_makes_of_them():
    random, words = Random(7), {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
    for _ in range(150):
        numbers = [str(random.choice([random.randint(1, 999), random.randint(1, 999) / 10])) for _ in range(4)]
        signs = random.choices(list(words), k=3)
        terms = [Fraction(numbers[0])]
        for sign, number in zip(signs, map(Fraction, numbers[1:]), strict=True):
            if sign in "*/":
                terms[-1] *= number if sign == "*" else 1 / number
            else:
                terms.append(number if sign == "+" else -number)
        for joint in (" {word} ", " {sign} ", "{sign}"):
            pairs = zip(signs, numbers[1:], strict=True)
            text = numbers[0] + "".join(joint.format(sign=sign, word=words[sign]) + number for sign, number in pairs)
            plan = planned(f"What is {text}?")
            assert plan.topic.value.number == sum(terms), text
            if said := re.search(r" is (about )?(-?[\d,.]*\d)(?:\.|, mul.*)$", plan.reply):
                error = abs(Fraction(said[2].replace(",", "")) - sum(terms))
                assert 0 < error <= Fraction(1, 200) if said[1] else error == 0, plan.reply


def test_any_jumble_of_its_words_gets_a_plan_or_none():
    random = Random(3)
    words = (
        "0 1 2.5 3/4 0/1 -7 1000000 9^99 half a third percent of off times over plus ( ) root squared that pi and in"
    )
    words += " cups grams celsius degrees pounds $5 flour split between tip add to convert million factorial average ,"
    topic = planned("2 cups in ml").topic
    for _ in range(600):
        text = " ".join(random.choices(words.split(), k=random.randint(2, 6)))
        plan = planned(f"What is {text}", topic=topic)
        assert plan is None or plan.reply, text


def test_every_unit_converts_there_and_back():
    units = {row["name"]: Unit(**row).by(("UK", "metric")) for row in UNITS.table("unit").values()}.values()
    for unit in units:
        other = next(one for one in units if one != unit and one.is_like(unit))
        assert other.convert(unit.convert(Fraction(7), other), unit) == pytest.approx(7), unit.name


def test_a_looser_wording_gets_an_offer():
    plan = routed("Chuck a coin up for us").plan
    assert (plan.action, plan.reply) == (None, "Did you mean: flip a coin?")


async def test_a_whole_brain_draws_and_follows_up_with_no_model(home):
    backend = ScriptedBackend("It is 41.")
    async with scripted_brain(home, backend) as brain:
        texts = ("What's six times seven?", "And times two", "Pick a number from 3 to 3", "Again")
        turns = [await ask(brain, text) for text in texts]
    assert [turn.written for turn in turns] == ["6 times 7 is 42.", "42 times 2 is 84.", "I pick 3.", "I pick 3."]
    assert not backend.prompts
