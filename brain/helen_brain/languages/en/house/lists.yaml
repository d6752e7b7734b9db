# Each is matched with "thelist" in place of the words that name a list.
intents:
  Clear:
    data:
      - sentences:
          - (clear|<remove>|take|tidy) [out|away|off|up] [all] [of] [the|everything|everything that is] <ticked> [items|things|ones|tasks|stuff] <off_it>
        slots: {form: ticked}
      - sentences:
          - "[completely] (clear|empty|wipe|reset|blank) [out|off] thelist [out|clean|completely]"
          - (clear|<remove>|take|wipe) [out|off] (everything|all [of] [the] [items|things|tasks|entries]|the contents) (<off_it>|of thelist)
          - make [sure] thelist [is] [completely] (blank|empty|clear)|<i_want> thelist (cleared|emptied|wiped)
  # An `item` may be several. What follows the list is matched by `Sequel`.
  ChangeList:
    data:
      - sentences:
          - "[<why>] (<add>|get) <them> <onto_it> [<why_not>]"
          - <out_of> {item} [so|and] [can you] <add> <onto_it>
        slots: {act: add_item}
      - sentences: "<we> [have] [just] (finished|did|done|bought|got) {item} [so] [can you] <tick> <pronoun> <off_it>"
        slots: {act: complete_item}
      - sentences:
          - (is|are|do <we> have) [the] {item} [listed] [already] on thelist [if (not|(it is|they are) not)] [can you] <add> [<pronoun>] [on|to] [the list] [<unless_there>]
          - <add> {item} <onto_it> <unless_there>
          - make sure [that] {item} (is|are|gets|get) [added|put] <onto_it>
        slots: {act: add_item, form: once}
      - sentences:
          - <add> {item} [down] <onto_it> [again|too|as well|also|for <when>|<why_not>] [{sequel}]
          - (<onto_it> [can you|<we> need to] <add>|<add> <onto_it>|(open|update) thelist (and add|to include|with)) {item} [{sequel}]
          - (can|could) {item} be (added|put) <onto_it>|thelist needs {item} added [to it]
          - (<i_want>|get|have) [for you to get] {item} [to be] (added|put) <onto_it> [<why_not>]
        slots: {act: add_item}
      - sentences:
          - <tick> [off] {item} [off|as (done|complete|completed)] <off_it> [{sequel}]
          - on thelist <tick> off {item} [{sequel}]
        slots: {act: complete_item}
      - sentences:
          - (<remove>|take) [off|away|out] {item} [off] <off_it> [{sequel}]
          - (on|from) thelist (<remove>|take off) {item} [{sequel}]
          - (find|open) thelist [and] <remove> {item}
          - <we> ([have] [just|already] (finished|did|done|bought|got)|do not need) {item} [any more|anymore] [so] [can you] (<remove>|take) <pronoun> <off_it>
          - <i_want> {item} (removed|deleted|taken) <off_it>
        slots: {act: remove_item}
      - sentences:
          - "{item} (so|and) <add> <pronoun> <onto_it>|<we> (should|could|must) <add> {item} <onto_it>"
          - <i_want> {item} on thelist|thelist (should have|needs) {item} [on it]|{item} (needs to|should) (be|go) on thelist
        slots: {act: add_item, is_a_hint: true}
      - sentences: <we> (no longer|do not) need {item} on thelist [any more|anymore]
        slots: {act: remove_item, is_a_hint: true}
  Sequel:
    data:
      - sentences: "[and] [then] add {item} [instead|to it|too|as well]"
        slots: {act: add_item}
      - sentences: ["[and] [then] <remove> {item} [from it]", "[and] [then] take {item} off [it]"]
        slots: {act: remove_item}
  # Just after a list was spoken of.
  WithoutItsList:
    data:
      - sentences: add {item} [to it]
        slots: {act: add_item}
      - sentences: ["(tick|check|cross) off {item}", "(tick|check|cross) {item} off [it]"]
        slots: {act: complete_item}
      - sentences: ["remove {item} [from it]", "take {item} off [it]"]
        slots: {act: remove_item}
  HasItem:
    data:
      - sentences:
          - "[check|see|look] [to see] (if|whether) [there (is|are)|<we> (have [got]|put|added)] [any] {item} <is_on> thelist [yet|already]"
          - (is|are|will) [there] [any] {item} <is_on> thelist [yet|already|today|tomorrow]
          - (do|did|have|has) <someone> [already] [remember to] (have|got|put|add[ed]) [any] {item} <is_on> thelist [yet|already|today|earlier]
          - (does|do|[check|see] (if|whether)) thelist [already|still] (have|has|include[s]|contain[s]) [any] {item} [written|listed] [on it]
          - (check|search) thelist (for {item}|[to see] (if|whether) {item} (is|are) (listed|on it|there))
          - (do <we> have|is there) (anything|something|an item) on thelist (about|related to) {item}
  Lists:
    data:
      - sentences:
          - (what|which|how many) [other] lists (are [there|currently|available] [available]|[do] <we> have [got|made]|have <we> [got|made])
          - "[can <we>] [what are|read|show|check|list|see|open] [me] [all] (my|our|the) [current|available] lists"
          - do <we> have any lists|(do <we> have|did <we> (make|create)) a [<few_words>] list [(of|for) {text}]
          - what (are|were) the [<few_words>] lists [<we> [have] [made]]
        slots: {form: names}
  NewList:
    data:
      - sentences:
          - (create|make|start|begin|set up|add|open) [me] [a] new [<few_words>] list [{text}]
          - (create|make|start|set up) [a] [<kind>] list [(of|for) {text}]
          - (delete|remove|erase|get rid of|rename|cancel|discard|trash|scrap) (thelist|a list [of {text}]|all [my|the] lists)
          - "[a] new list"
  # With no list named.
  RunOut:
    data:
      - sentences: we (are|have run|ran|are running) [nearly|almost|all] (out of|low on) {goods:item}
        slots: {act: add_item, is_a_hint: true}
  Implied:
    data:
      - sentences:
          - what do <we> need [to (buy|get|pick up)] ((at|from) the (shop[s]|store|supermarket)|when <we> go shopping)
          - what do <we> need to (buy|go shopping for|shop for)
        slots: {kind: shopping}
      - sentences:
          - what [else|items|things|tasks|chores] [do] <we> [still] (have|need) [got] [left] to do [today]
          - what are (my|our) (chores|tasks|to dos|todos) [for] [today]
          - what (needs|is left|remains) (doing|to be done|to do) [today]|what must <we> do [today]
        slots: {kind: chores}

expansion_rules:
  topic: mark|take|tasks|doing|done|must|out of|low on|list[s]|to do[s]|todo[s]|need|cart|basket|bag|chores
  a_list:
    - "[<the>|this] list (of|for) [<the>] {purpose} [to (do|buy|complete|accomplish)]"
    - (<the>|this) [{name}] list [of {name}]
    - "[<the>] (shopping (cart|basket|bag)|to dos|todos)"
    - "[<the>] <kind> lists"
    - "[<kind>] list"
  kind: "{shopping}|{chores}"
  of: of|for
  for_shopping: "{shopping} [cart|basket|bag]"
  for_chores: "{chores} [to [do|accomplish]]"
  onto_it: (to|on|in|onto|into) thelist
  off_it: (off|from|on|in|out of) [of] thelist
  is_on: "[is|are|be] [already|still|currently|listed] (on|in|to)"
  add: (add|put|write|stick|include|insert|append|enter|throw|toss|place|mark down|note down|jot down) [down]
  tick: check|tick|cross|complete|mark|scratch
  remove: remove|delete|drop|erase|get rid of|eliminate|nix|cancel
  ticked: (ticked|checked|crossed) [off]|completed|done|finished|bought
  second_request: and|then
  # The reminders are Helen's own, and she orders nothing.
  not_for_a_list: (reminder[s]|contact[s]) list|list of (reminder[s]|things to remember)|(the|an) order {text} list|ordered {text} list|list [to be] ordered
  a_mention: <the> [{word}] list
  them: <pronoun>
  out_of: <we> (am|are|ran|have run) [all] (out of|low on)
  why: (<out_of>|<we> need [to do|to buy]) {item} [so|and] [can you]
  why_not: "[because|cause|as|since] <we> (am|are|ran|have run) out [of (it|them)]"
  unless_there: (if (it is|they are) not|unless (it is|they are)) [already] [on it|on there|there] [already]
  when: today|tomorrow|later
  before_a_name: to|on|in|onto|from|off|of|read|clear|empty|show|is
  before_a_room: in|on|off
  only_asks: check (what|which|when|where|if|whether|to see)
  ours: my|our
  no_item: <pronoun>|all the things|anything [else|left]|much|something|everything|all|[an|this] item|item {number}
  padding: <the>|this|list[s]|whole|entire|complete|current|full|pending|specific|need
  # A question about all of a list has only these words beside it, unless it is plainly ours.
  asks:
    - what|which|[at] what|when|how (many|long|is|does)|is there anything|does|do <we> have|can <we> (hear|see|check)
    - read|show|check|list|display|repeat|say|recite|hear|see|open
    - go [back] (over|through)|(run|walk me) through|(pull|bring) up|give|remind me (of|what)|<i_want>|thelist
  of_a_question:
    - <asks>|<the>|<we>|me|us|you|is|are|do|does|did|have|has|got|on|in|of|to|for|it|out|back|all|else|left|still|there|next
    - item[s]|thing[s]|task[s]|everything|anything|content[s]|contain[s]|put|today|loud|about|food
  changes: <remove>|add|clear|make|create|send|share|email|text|print|sort|move|should <we>|why|how (do|can|to)|take|cross|tick|added|removed
  asks_later: the (items|contents) (on|of) thelist {end}|what|whether|(tell|show|read|give) me|(to|wanna|gotta) (know|hear|see)|{start} (is|are|have|did|anything)
  a_verb: add|put|write|stick|include|take|clear|empty|wipe|cross|tick|<remove>
  how_many: how (many|long is)
  between_items: and
  pair:
    - mac[aroni] and cheese|fish and chips|salt and (pepper|vinegar)|half and half|sweet and sour|gin and tonic
    - cheese and onion|cookies and cream|fruit and nut|pork and beans|black and white|(ben|head|arm|m) and {word}

  # With no list named.
  mark_done: mark {item} [off] (as (done|complete|completed|finished|bought)|done)
  take_off: take the {goods:item} off
  on_no_list:
    - reminder[s]|timer[s]|alarm[s]|email[s]|message[s]|command[s]|job[s]|task[s]|issue[s]|ticket[s]|light[s]|lamp[s]|heating|music
    - day|week|month|morning|afternoon|evening|night|<a_day>|{duration}|edge|lid|lock|brake|pressure|mute|shuffle|repeat
  # Just after a list was spoken of.
  got_it: <we> [have] [just|already] (got|bought|picked up) [the] {item} [now|already]

  # After an item has been added: "and butter too".
  meant: i (said|meant|mean)|instead
  and_also: "[oh] (and|also|plus)"
  as_well: too|as well
  no_more_items:
    - me|us|we|it|and|also|what|how|who|why|when|is|are|do|can|i|you|tell|remind|thank[s]|that|then
  signing_off: "{duration}|<a_day>|today|tomorrow|tonight|weather|time|good|goodnight|bye|goodbye|never|no|ok|okay|nothing|done|to|list"
  a_day: monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend
  no_purchase: <no_item>|{number}

  # After a question about a list: "put it on", "add eggs".
  add_it: (add|put) <pronoun> [on|down] [there|it|the list|to the list] [then]
  asks_again: (is|are) [there] [any] {item} [on] (it|there)

lists:
  item: {wildcard: true}
  goods:
    wildcard: true
    most: 5
    except: [time, luck, ideas, options, money, town, here, it, the, office, space, disk, memory, storage, ram, power, control,
             order, range, reach, danger, breath, patience, touch, date, sync, so, can, add, put, what]
  sequel: {wildcard: true}
  name: {wildcard: true, most: 3, except: [the, my, our, on, in, from, "off", is, and, a]}
  purpose: {values: ["shopping|groceries|things|[pending] tasks|chores|errands|jobs|to dos|todos"]}
  shopping: {values: [shopping|grocery|groceries|to buy|things to buy|items to buy]}
  chores: {values: ["to do[s]|todo[s]|task[s]|chore[s]|errand[s]|job[s]|things [to (do|complete|accomplish)]"]}

responses:
  count: >-
    There {{ "is 1 thing" if count == 1 else "are " ~ count ~ " things" }} on {{ name }}
    {{- ": " ~ entries | listed if entries }}.
  no_new_lists: I can't make or delete lists, only add to them or clear them. Do that in Home Assistant.
