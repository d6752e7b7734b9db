"""What each word or phrase is evidence of. One phrase may stand in several tables. Spelling is `spelling.tokens`'."""

from enum import Flag, auto

from helen_brain.language.days import WEEKDAYS
from helen_brain.skills.house import kinds
from helen_brain.skills.house.vocabulary import LEXICON, Role


class Cue(Flag):
    # Is it about light?
    NOUN = auto()
    OF_LIGHT = auto()  # speaks of light with no noun beside it
    HUE = auto()
    MOOD = auto()
    OTHER_TOPIC = auto()
    # What is wanted?
    ON = auto()
    OFF = auto()
    UP = auto()
    DOWN = auto()
    BRIGHT = auto()  # wanted in a wish, and unwanted in a complaint
    DARK = auto()
    WARMER = auto()
    COOLER = auto()
    VALUE = auto()  # a colour, warmth or level of the house's vocabulary
    NUMBER = auto()
    FULLY = auto()
    SLIGHTLY = auto()
    CHANGE = auto()
    # Is it asked for?
    VERB = auto()
    WISH = auto()
    HINT = auto()  # a wish that may be only a musing
    SPEAKER = auto()
    IT_IS = auto()
    BE = auto()
    TOO = auto()
    VERY = auto()
    GRIEVANCE = auto()  # a complaint with no "too"
    DISLIKE = auto()
    NOT = auto()
    REFUSAL = auto()  # a wish to be without something
    REPORT = auto()  # a verb form that tells what happened, unless it stands in a wish
    QUESTION = auto()
    NOT_NOW = auto()
    TODAY = auto()
    HEARSAY = auto()
    BECAUSE = auto()
    OCCASION = auto()
    # Where?
    NAME = auto()
    HERE = auto()
    EVERYWHERE = auto()
    EVERY = auto()
    ANY_LIGHT = auto()  # describes a room's usual light, unless the house has one of that name
    AT = auto()
    THE = auto()
    SOME = auto()
    IT = auto()
    # The rest.
    FILLER = auto()
    UNKNOWN = auto()
    MENDED = auto()


def _each(firsts: str, seconds: str) -> str:
    return ", ".join(f"{first} {second}" for first in firsts.split(", ") for second in seconds.split(", "))


_UNABLE = "cant, cannot, can not, can barely, can hardly, can scarcely, hard to, difficult to, unable to, struggling to"
_CANNOT_SEE = f"{_each(_UNABLE, 'see')}, trouble seeing, hard time seeing"
_CANNOT_READ = _each(_UNABLE, "read, work")
_BRIGHTEN = "brighten, brighten up, enlighten, undim, lighten"
_DIM = "darken, dim down, darken up, night mode, nighttime mode, night time mode, sleep mode, bedtime mode"
_RAISE = "increase, raise, boost, enhance, amplify, intensify, strengthen, improve, heighten, elevate, crank, double"
_LOWER = (
    "decrease, reduce, lower, drop, lessen, diminish, soften, weaken, fade, subdue, dampen, mute, tone, halve, ease, "
    "ease up, ease off, go easy, cut down, cut back, dial back, scale back, turn back, mellow out, take the edge off"
)
_SWITCH_OFF = (
    "kill, cut, shut, shut down, shutdown, shutoff, turnoff, switchoff, power down, extinguish, douse, deactivate, "
    "disable, disconnect, stop, end, close, close down, remove, get rid of, take away, lose, terminate, cancel, unplug"
)
_SWITCH_ON = "activate, enable, start, start up, open, fire up, power up, wake up, wake, turnon, ignite"
_LIGHT_UP = "light up, lit up, illuminate"
_CHANGE = (
    "change, alter, modify, swap, replace, vary, cycle, rotate, shift, convert, transform, update, reset, restore, "
    "pick, choose, select, randomize, randomise, surprise me, mix, mix up, change up, switch up, spice up, liven up"
)
_WANT = (
    "want, wants, need, needs, wanna, require, prefer, would like, would love, would prefer, id like, id love, "
    "id prefer, wed like, could use, could do with, would appreciate, id appreciate, fancy, feel like, "
    "i feel like, in the mood for"
)
_ASK = (
    f"{_each('can, could, would, will', 'you, u')}, {_each('can, could, may', 'i have, i get, we have, we get')}, "
    "can i please have, can i please get, lets, let us, how about, time for, time to, let there be, give, gimme, "
    "get me, bring me, provide, make sure, ensure, see that, see to it that, mind, do you mind, would you mind, "
    "do you think you could, do you think you can, is it possible, would it be possible, is there any way, "
    "is there a way, any chance, are you able to, why dont you, why dont we, shall we, id rather have, let, "
    "if you could, if you can, if you would"
)
_NICE = "nice, good, great, better, lovely, helpful, perfect"
_WOULD_BE_NICE = _each("it would be, itd be, would be", _NICE)
_MUSE = (
    f"{_WOULD_BE_NICE}, {_each(_WOULD_BE_NICE, 'if, to')}, would help, would look better, id rather, would rather, "
    "wish, if only, should, must, ought to, has to, have to, can, could, what about"
)
_FETCH = "keep, get, have, try, use, add, apply, show, shed some, throw, go with, go for, paint, bathe, fill, flood"
_GLARING = "blinding, blinded, glaring, dazzling, harsh, overwhelming, excessive, a bit much"
_PAIN = (
    f"{_each('hurt, hurts, hurting, burn, burns, burning, killing, straining, in', 'my eyes')}, killing me, "
    "bothering me, bothers me, "
    f"{_each('giving me, gives me, give me', 'a headache, a migraine')}, my eyes hurt, my eyes are hurting"
)
_TOO_LITTLE = "insufficient, inadequate, poor, not enough, not much, not sufficient, isnt enough, dont have enough"
_OTHER_DEVICES = {noun for noun, kind in kinds.NOUNS.items() if kind is not kinds.LIGHT} - {"switch", "shade"}

_TABLES = {
    Cue.NOUN: ", ".join(noun for noun, kind in kinds.NOUNS.items() if kind is kinds.LIGHT) + ", leds, dimmer switch",
    Cue.OF_LIGHT: f"""brightness, illumination, luminosity, luminance, bright, brighter, brightest, brightly,
        brightened, brightening, dim, dimmer, dimmest, dimmed, dimming, dimly, dimness, dark, darker, darkened,
        darkness, gloomy, dingy, too lit, murky, blinding, glaring, dazzling, lit, well lit, glare, glow, blackout,
        black out, pitch black, lighter in here, {_BRIGHTEN}, {_DIM}, {_LIGHT_UP}, {_CANNOT_SEE}, lightness""",
    Cue.HUE: "colour, color, colours, colors, coloured, colored, colouring, coloring, hue, hues, shade, tint, tones",
    Cue.MOOD: """mood, ambience, ambiance, ambient, atmosphere, vibe, vibes, theme, scheme, style, mode, effect,
        romantic, cosy, cozy, cosier, cozier, relaxing, relaxed, soothing, calm, calming, calmer, peaceful, festive,
        colourful, colorful, random, natural, cheerful, happy, fun, funky, party, disco, pretty, pleasant, comfortable,
        vibrant, vivid, sexy, intimate, normal, default, original, favourite, favorite, rainbow, multicolour,
        multicolor, multicoloured, multicolored, pastel, neon, lively, exciting, interesting, dramatic, beautiful,
        nicer""",
    Cue.OTHER_TOPIC: f"""play, song, music, album, volume, screen, display, phone, monitor, laptop, keyboard, photo,
        picture, pictures, image, font, text, hair, car, traffic, buy, order, purchase, install, repair, search, he,
        she, someone, somebody, nobody, hang, string, pack, pick up, look up, check, love, enjoy, something light,
        anything light, {_each("be, go, stay, feel, look, eat", "light")}, a lamp for,
        {_each("new", "lamp, lamps, bulb, bulbs")}, as they are, as it is, left, right at, leave, alone, about the,
        dark mode, light mode, the mood for the, the dark, my mood, to be bright, lighten the mood,
        {_each("cant see, cannot see", "it, you, that")}, take down the, put up the, a light, a lighter, light reading,
        light on this, light on that, light on it, light of it, light of this, light of that, it light,
        {", ".join(_OTHER_DEVICES)}, help with, discuss, remotely, by voice""",
    Cue.ON: f"on, going, {_SWITCH_ON}, {_LIGHT_UP}, lit, illuminated, activated, enabled",
    Cue.OFF: f"""off, go away, out, darkness, blackout, black out, killed, disabled, deactivated, extinguished,
        {_SWITCH_OFF}""",
    Cue.UP: f"""up, more, higher, brighter, lighter, lighter in here, stronger, extra, additional, brightened,
        brightening, raised, raising, increased, increasing, max out, maximize, maximise, {_RAISE}, {_BRIGHTEN}""",
    Cue.DOWN: f"""down, less, fewer, dimmer, darker, softer, weaker, fainter, gentler, duller, milder, dimmed, dimming,
        lowered, lowering, reduced, reducing, decreased, decreasing, darkened, softened, minimize, minimise, {_LOWER},
        {_DIM}""",
    Cue.BRIGHT: f"""bright, brightly, well lit, strong, intense, powerful, high, brilliant, visible, glare, too much,
        too many, so much, this much, that much, {_GLARING}, {_PAIN}, too lit, heavy""",
    Cue.DARK: f"""dark, dim, dimly, gloomy, dingy, dull, murky, pitch black, low, weak, faint, soft, gentle, mellow,
        subdued, muted, mild, too little, {_TOO_LITTLE}, {_CANNOT_SEE}, {_CANNOT_READ}, minimal""",
    Cue.WARMER: "warmer, warm up",
    Cue.COOLER: "cooler, colder, cool down",
    Cue.FULLY: """all the way, fully, completely, totally, total, complete, pitch black, as possible, as they go,
        as they can go, as it goes, as it can go, as they will go, as you can, max out, maximize, maximise, minimize,
        minimise, as day""",
    Cue.SLIGHTLY: """bit, little, touch, tad, notch, smidge, smidgen, slightly, somewhat, a shade, lil, a hair, tiny,
        wee, fraction""",
    Cue.CHANGE: f"different, another, other, new, something else, changed, changing, {_CHANGE}",
    Cue.VERB: f"""turn, switch, put, make, set, set up, flip, flick, power, adjust, fix, sort out, do something,
        do something about, create, take, bring, kick, knock, quiet, chill, bump, pump, push, jack, ramp, amp, dial,
        move, hit, go, come, become, shine, snuff, blow, calm, dim, max, max out, maximize, maximise, minimize,
        minimise, help, black out, warm up, cool down, {_RAISE}, {_LOWER}, {_BRIGHTEN}, darken, dim down, darken up,
        {_SWITCH_OFF}, {_SWITCH_ON}, {_LIGHT_UP}, {_CHANGE}, {_FETCH}""",
    Cue.WISH: f"{_WANT}, {_ASK}, {_MUSE}",
    Cue.HINT: f"{_MUSE}, {_FETCH}",
    Cue.SPEAKER: "i, im, i am, we, we are, ive, i have, i got, i just got, i feel, my eyes, my eyes hurt",
    Cue.IT_IS: """its, it is, it isnt, it looks, it feels, it seems, it has, this is, thats, that is, theyre, they are,
        theres, there is, there are, there isnt, why is it so, why is it too, isnt it""",
    Cue.BE: """is, are, isnt, arent, im, i am, we are, looks, seems, seem, feels, getting, gotten, was, were, werent,
        wasnt, must be, might be""",
    Cue.TOO: f"too, too lit, overly, too much, too many, too little, {_TOO_LITTLE}",
    Cue.VERY: """so, very, really, quite, rather, pretty, kind of, kinda, sort of, extremely, awfully, super, way,
        so much""",
    Cue.GRIEVANCE: f"why is it so, why is it too, {_GLARING}, {_PAIN}, {_CANNOT_SEE}, {_CANNOT_READ}",
    Cue.DISLIKE: "dont like, do not like, hate, dislike, bored, boring, tired of, sick of, fed up with, ugly, annoying",
    Cue.NOT: """not, dont, do not, isnt, it isnt, there isnt, arent, wasnt, werent, cant, cannot, wont, doesnt,
        shouldnt, never, nor, without""",
    Cue.REFUSAL: f"""{_each("dont, do not, no longer, wont", "want, need, require")}, no, no more, no need, enough of,
        done with, were done with, enough with, finished with, {_each("dont, do not", "leave, keep")},
        theres no need for, there is no need for""",
    Cue.REPORT: """was, were, wasnt, werent, turned, switched, changed, made, dimmed, brightened, darkened, raised,
        lowered, increased, decreased, reduced, softened, killed, activated, enabled, disabled, deactivated,
        extinguished, illuminated, turning, switching, changing, making, putting, setting the, shutting, dimming,
        brightening, raising, lowering, increasing, decreasing, reducing""",
    Cue.QUESTION: f"""what, whats, why, how, who, whos, which, where, whether, does, did, is it, is there, are there,
        {_each("should, can, could, do, shall, would, have", "i")}, should we, do you, do we, have you""",
    Cue.NOT_NOW: f"""if, when, whenever, unless, until, till, once, after, before, as soon as, in case, later, soon,
        tomorrow, yesterday, daily, oclock, am, pm, minute, minutes, hour, hours, seconds, 2nds, in a bit, in a while,
        in a little bit, in a moment, {_each("every, each, at, in the, last", "day, night, morning, evening, week")},
        at sunset, at sunrise, at dusk, at dawn, at bedtime, always, usually, often, sometimes, all the time, rarely,
        seldom, ever, normally, generally, typically, occasionally, next time, next week, during, weekend, weekends,
        weekdays, {", ".join(WEEKDAYS)}, {_each("as i, as we", "arrive, leave, enter, come, walk, get")}, except,
        but not, apart from, other than, besides, or, wait, i mean, i meant, kidding, joking, never mind, cancel that,
        scratch that, forget it, forget that, ignore that, next month, next year, midnight, noon, half time,
        halftime""",
    Cue.TODAY: "today, tonight, this evening, this morning, this afternoon",
    Cue.HEARSAY: """saw, heard, watched, i made, him, say, says, said, tell, told, asked, called, remind, email, write,
        translate, spell, imagine, pretend, suppose, forgot, wanted, needed, went, i should, i will, ill, we will,
        i can turn, thanks for, thank you for, dont think, do not think, list, note, hate to""",
    Cue.BECAUSE: "because, cause, cos, since, so that, while, and let, and lets",
    Cue.OCCASION: """read, reading, see, work, working, study, studying, sleep, sleeping, sleepy, asleep, tired, nap,
        bed, bedtime, rest, relax, cook, cooking, eat, eating, dinner, watch, watching, movie, movies, film, cinema,
        night, nighttime, evening, morning, good night, goodnight, good morning, time, leaving, going out, going to bed,
        headache, migraine, christmas, halloween, sunset, trying to, focus, concentrate, meditate, eyes, heading out,
        off to bed, baby, guests, moment""",
    Cue.NAME: f"""{", ".join(kinds.COMMON_ROOMS)}, outside, outdoor, outdoors, exterior, driveway, deck, terrace, foyer,
        entrance, restroom, gym, library, workshop, desk, bedside, table, front, rear, over there, in there,
        next door""",
    Cue.HERE: "here, room, place, space, area, surroundings, around me, over here, down here, up here, out here",
    Cue.EVERYWHERE: "everywhere, all over, house, home, apartment, flat, every room, all rooms, all the rooms",
    Cue.EVERY: "all, every, each",
    Cue.ANY_LIGHT: "overhead, main, big, top, ceiling, tube, electric, led",
    Cue.AT: "in, at, of, inside, near, by, over, above, behind, under, beside, next to, around, throughout",
    Cue.THE: "the, my, our, this, these, those, your",
    Cue.SOME: "a, an, some, any, something, 1 of",
    Cue.IT: "it, them, that, things, everything",
    Cue.FILLER: """please, pls, kindly, just, now, right now, right away, again, back, also, then, and, but, as, to,
        into, for, from, with, like, than, instead, instead of, me, us, you, be, been, look, stay, their, level, levels,
        setting, settings, intensity, strength, amount, output, percent, per cent, lot, lots, much, far, even, still,
        enough, only, few, couple, notches, step, steps, nice, good, better, proper, properly, well, clearly, anything,
        a thing, at all, anymore, any more, any longer, whole, entire, smart, philips, current, present, existing,
        interior, indoor, indoors, overall, system, damn, bloody, stupid, darn, freaking, already, quickly, quick,
        slowly, gently, gradually, maybe, perhaps, possibly, ok, okay, hey, hi, hello, yo, oh, wow, ugh, ouch, pda,
        feel, youve got, thanks, thank you, computer, echo, robot, olly, alexa, siri, google, i think, dont you think,
        that are, which are, that is on, that are on, which are on, which is, about it, for a while, for now,
        a light shade of, available, possible""",
}  # fmt: skip

# What a recogniser or a hurried hand makes of the key words, where that is itself a word.
SLIPS = {
    "din": "dim", "deem": "dim", "dimm": "dim", "lightning": "lighting", "lightening": "lighting", "collar": "colour",
    "caller": "colour", "blew": "blue", "chance": "change", "chains": "change", "chain": "change", "tern": "turn",
}  # fmt: skip


def _gathered() -> dict[str, Cue]:
    cues = dict.fromkeys(
        (phrase for phrase, word in LEXICON.items() if word.role is Role.VALUE and not phrase.startswith("as ")),
        Cue.VALUE,
    )
    for quality in ("bright", "dim", "soft", "low", "high"):
        del cues[quality]  # said loosely, these give a direction and no figure
    for cue, table in _TABLES.items():
        for phrase in " ".join(table.split()).split(", "):
            cues[phrase] = cues.get(phrase, Cue(0)) | cue
    return cues


CUES = _gathered()
