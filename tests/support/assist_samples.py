"""Random sentences from Assist's own templates, for languages whose tests we do not have."""

from hassil import Intents, RangeSlotList, TextSlotList
from hassil.expression import Alternative, ListReference, Permutation, RuleReference, TextChunk
from home_assistant_intents import get_intents


def samples(code, house, random, free_text):
    """Endless pairs of an intent and a sentence, with the names of `house`."""
    intents = Intents.from_dict(get_intents(code))
    blocks = [(name, block) for name, intent in intents.intents.items() for block in intent.data]

    def names(kind, block):
        if kind != "name":
            return [place.name for place in house.places.values() if place.is_floor == (kind == "floor")]
        wanted, barred = block.requires_context or {}, (block.excludes_context or {}).get("domain", ())
        return [
            entity.name
            for entity in house.entities.values()
            if entity.domain not in barred
            and all(_is_among(getattr(entity, key), wanted[key]) for key in wanted.keys() & {"domain", "device_class"})
        ]

    def words(part, block):
        match part:
            case TextChunk():
                return part.text
            case RuleReference():
                return words((intents.expansion_rules | block.expansion_rules)[part.rule_name].expression, block)
            case ListReference(list_name="name" | "area" | "floor"):
                return random.choice(names(part.list_name, block))
            case ListReference():
                choices = (intents.slot_lists | block.slot_lists).get(part.list_name)
                if isinstance(choices, TextSlotList):
                    return words(random.choice(choices.values).text_in, block)
                if isinstance(choices, RangeSlotList):
                    return str(
                        random.choice(range(choices.start, choices.stop + 1, choices.step)[1:] or [choices.start])
                    )
                return str(part.get_inline_range()[1]) if part.is_inline_range else free_text(part.list_name)
            case Alternative():
                return words(random.choice(part.items), block)
        items = random.sample(part.items, len(part.items)) if isinstance(part, Permutation) else part.items
        return "".join(words(item, block) for item in items)

    while True:
        name, block = random.choice(blocks)
        try:
            yield name, " ".join(words(random.choice(block.sentences).expression, block).split())
        except IndexError:  # the house has nothing for this template
            continue


def _is_among(value, wanted):
    return value in (wanted if isinstance(wanted, list) else [wanted])
