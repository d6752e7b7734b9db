responses:
  deed_keep: Save a note
  deed_forget: Erase a note
  deed_unsay: Delete a turn from the history
  heading: "# Remembered"
  quoted: '"{{ words }}"'
  just_now: just now
  noted: "Noted{{ ' for everyone' if is_shared }}: {{ words }}.{{ ' That is a note, not a reminder.' if is_a_task }}"
  offer: "I can keep that as a note, as well as in the history: {{ words }}."
  stands: 'The note still says: {{ words }}. To change it, say "forget that", and then tell me all of it again.'
  what_to_note: What shall I note?
  clause: "{{ 'that ' if that }}{{ words }}"
  told: "{{ (when|capital ~ ' you told me') if when else 'Your note says' }} {{ clauses|listed }}."
  reminder: remind me {{ task }}  # as the timers take it
  several: "{{ told|join(' ') }}{% if more %} There {{ 'is' if more == 1 else 'are' }} {{ more }} more before that.{% endif %}"
  nothing_kept: I have nothing noted{{ " from that day" if has_day }}.
  erasing: >-
    That erases {{ "this note" if count == 1 else count ~ " notes" }}{{ ", among them" if count > notes|length }}:
    {{ notes|join("; ") }}.
  forgotten: "{{ 'I have forgotten that.' if count == 1 else 'I have forgotten those ' ~ count ~ ' notes.' }}"
  unsaid: That is deleted from the history. Whatever I did about it still stands.
  which_note: I'm not sure which note you mean, so I erased nothing. Say "forget what I said about", and name it.
  no_such_note: I wasn't asked to remember that, so I erased nothing.
  changed_meanwhile: That note has just been changed, so I erased nothing.
  traces_stay: I couldn't clear all of that from the history. {{ why }}
  too_long: That is over {{ most }} characters, so I didn't save it. Put it in a note of its own.
  no_slice: '{{ name }} has no notes of their own, so that isn''t saved. Say "remember for everyone" to share it.'
  not_shared: The home notes aren't shared here, so that isn't saved.
  unreadable: "I can't read `{{ file }}`: {{ why }}. I changed nothing."
  not_utf8: "`{{ file }}` isn't UTF-8 text, so I can't use it. Save it again as UTF-8."
  no_plain_file: "`{{ file }}` isn't a plain file in a folder of its own, so I can't use it."
  full: "`{{ file }}` is full. Move some of it to another note."

forgetting: [forget_that, forget_last, forget_all, forget_named]  # the intents, in order

intents:
  keep_what:
    data:
      - sentences:
          - (<make_a_note> [(of|about) <this>]|[new] note to self|new note) [{everyone}] [for (me|later)] [that]
          - (remember|note|log|<write_down>) [<this>] [{everyone}] [for (me|later)]
          - (write|jot|note|take) <this> down [{everyone}] [for (me|later)]
          - (add|save|put) <this> (to|in) <the> notes|save <this> for later
  # `how` says what may follow. Only after "noting" need that be no statement.
  keep:
    data:
      - sentences:
          - <make_a_note> [for me] [{everyone}] [of this|of the fact] [{that}|of|about] {text:note}
          - (note to self|(add|save) [this] to <the> notes|put [this] in <the> notes) [{that}] {text:note}
          - (write|jot|note|take) this down [{that}] {text:note}
          - (add|save|put) {text:note} (to|in) <the> notes
        slots: {how: noting}
      - sentences:
          - <write_down> [for me] [{everyone}] [{that}] {text:note}
          - (note|log|record|memo|new note) [for me] [{everyone}] [{that}] {text:note}
        slots: {how: logging}
      - sentences:
          - <remember> [this] [for (me|later)] [{everyone}] [{that}] {text:note}
          - "{text:note} [so|please] (remember|note|make a note of|do not forget) that"
        slots: {how: remembering}
  # These are only ever offered.
  keep_loosely:
    data:
      - sentences: (save|store|keep track of|track|put down|hold on to|hang on to) [{that}] {text:note}
        slots: {how: logging}

  # Remarks that are worth an offer to remember them.
  stowing:
    data:
      - sentences:
          - (i|we) [have|am|are] [just] parked [{text}] <place> [{text}]
          - (i|we) [have] [just] (put|hid|hidden|stored|stashed|stowed|keep|lent) <the> {text} (<place>|to) [{text}]
  particular:
    data:
      - sentences:
          - "[<the>] {few} [(for|to|of) <the> {few}] (is|are) [now] (called|named|due|[size] {number}|<place> (<the>|<day>|[{word}] {number})) [{few}]"
          - (i|we) [have] [just] (left|moved) <the> {few} (<place>|to) [<the>] {few}
          - "[<the>] {word} [just] (had|took|fed|weighed|weighs) [{few}] [at] {number} [{few}]"

  about:
    data:
      - sentences:
          - what (did|have) (i|we) (<say> [you] [to <keep>]|<keep>) about {text:thing}
          - what (i|we) <say> [you] [to <keep>] about {text:thing}
          - what (do|did|have) you (<keep>|know) about {text:thing}
          - (did|have) (i|we) <say> [you] [to <keep>] (anything|something) about {text:thing}
  list:
    data:
      - sentences:
          - (what|which) [things|else] [(did|have|was it|is it)] (i|we) [have] <asked_to_keep> [for me] [{text:day}]
          - (did|have) (i|we) <asked_to_keep> (anything|something) [{text:day}]
          - "[(read|list|repeat) [me] [back]] (everything|all|the things|what) [that] (i|we) [have] <asked_to_keep>"
          - remind me [of] what (i|we) [have] <asked_to_keep>
          - what [things] ((do|have|did|are) you|you [have]) (<keep>|remembering) [for me|about me|so far]
          - what are you (meant|supposed) to (remember|be remembering)|what is in your memory|do you remember anything
      - sentences:
          - what (is|was) the (last|latest) thing [that] (i|we) <asked_to_keep>
          - "[what (is|was)|read [me] [back]] <the> (last|latest|most recent) note"
        slots: {last: true}
      - sentences:
          - (read|list) [me] [back|out] [all] (my|our|your) notes [back] [to me]
          - what notes (do|have|did) (i|we|you) (have|got|make|made|take|taken) [{text:day}]
        slots: {or_notes: true}

  # With `is_plain`, it can be meant for no other skill.
  forget_that:
    data:
      - sentences: "[<on_second_thought>] (forget [about] it|(scratch|scrap|undo|cancel|<erase>) (that|it))"
        slots: {may_mean_stop: true}
      - sentences: "[<on_second_thought>] (forget [about] (that|this) [one|again]|do not (remember|save|keep|note) (that|it))"
      - sentences: "[<on_second_thought>] (forget|<erase>) (that|this) (note|memory)"
        slots: {is_plain: true}
      - sentences: "[<on_second_thought>] <erase> <what_i_said> [from (the|my|your) (history|record[s]|log|memory)]"
        slots: {is_plain: true, said: true}
      - sentences: "[<on_second_thought>] forget <what_i_said>"
        slots: {said: true}
  forget_last:
    data:
      - sentences: (forget|<erase>) <the> (last|latest) (note|thing [that] (i|we) <asked_to_keep>)
        slots: {is_plain: true}
  forget_all:
    data:
      - sentences: (forget|<erase>) (everything|all|all the things) [that] (i|we) [have] (<asked_to_keep>|told you)
        slots: {is_plain: true}
  forget_named:
    data:
      - sentences:
          - (forget|<erase>) (what|everything|the thing|all) [that] (i|we) [have|just] <say> [you] [to <keep>] about {text:thing}
          - (forget|<erase>) (<the>|that|your) (note|memory) (about|on|of|that|saying|that says) {text:thing}
          - (forget|<erase>) (what|everything) you (know|remember) about {text:thing}
          - (forget|<erase>) <the> {text:thing} note
          - <erase> {text:thing} from your memory
        slots: {is_plain: true}
      - sentences: (forget|stop remembering|you can forget) [about|that] {text:thing}

expansion_rules:
  this: this|that|it|something
  make_a_note: (make|take|add|leave|write|save|keep|create|jot down|write down) [me] a [quick|little|new|mental] note [to (self|myself)]
  write_down: (write|jot|note|take) down
  remember: remember|memori(s|z)e|do not forget|(keep|bear) in mind|for the record|for future reference
  say: say|said|tell|told|ask|asked
  keep: remember[ed]|note[d] [down]|(write|wrote|written|jot|jotted) down|(make|made) a note of|log[ged]|keep in mind|memori(s|z)e[d]
  asked_to_keep: (ask|asked|tell|told|get|got|want|wanted) you to <keep>|(have|had) you <keep>|note[d] [down]|(make|made) a note of|log[ged]
  erase: delete|erase|remove|wipe|get rid of
  on_second_thought: no|oops|sorry|wait|never mind [and]
  what_i_said: what i [have] just (<say> [you])|the last thing [that] i <say> [you]|my last (question|request|message)|i [just|ever] said that

  no_statement: <interrogative>|to|if|whether|me|us|about|not|(turn|switch|set|open|close|lock|unlock|play|make|call|remind|add) (<the>|a|an|on|off|up|down|me|it|sure)
  no_noting: for|on|in
  no_logging: <interrogative>|in|into|on|onto|off|out|me|us|of|base|to|for|is|{number} {end}|taking|a (video|message|song|voice)
  no_remembering: <interrogative>|to|me|us|if|[the|that] (time|day|night|year) [when|that] (i|we|you|when)
  elsewhere: (on|to|in|onto|into) <the> [{word}] [{word}] (list|calendar|diary|schedule|agenda|reminders)|remind (me|us)
  task: to
  correction: (it|they) (is|are|was|were)|its|<place>|<the>|<day>|{number}
  reminiscence: "[{word}] {word} (i|we|you) {word} [{text}]"  # "that song we heard"
  duty: (i|we) (need|have|have got|ought) to|(i|we) (must|should)|{start} to
  unfinished: is|are|was|were|the|a|an|my|our|called|and
  wish: (i|we) (need|want|would|wonder|think|forgot|can not|do not|lost|hope|wish|feel)|you|your|<interrogative>|<condition>|{start} (it|that|this|there)
  # A change of person would be unsure in these.
  needs_quoting:
    - you|your|yours|password|passphrase|say|says|said|titled
    - (the|a|an|coal|gold|salt) mine|(row|gate|level|block|section|zone|part|aisle|bay|floor|room|war) i
    - (called|named) [{word}] <first_person>
    - i {word} (am|was)|am i|was i|i {end}|i (is|and)
  own: my|our
  first_person: i|we|my|our|me|us|mine|ours

  recalling: "[(do|can|would) you] [still] (remember|recall)|remind me [of]|i (can|do) not (remember|recall)|i have forgotten"
  general:
    - (what|who|where) (is|are) (a|an)|a|an|to|why|how (to|should|would|can|(do|does) (i|we|you|a|an))
    - (what|where|when|which|who) (should|can|could|would) (i|we|you) (buy|get|do|go|eat)
    - (is|are|do|did|have|can|will|would) you
  place:
    - in|on|at|under|underneath|beneath|behind|inside|outside|by|beside|near|next to|above|below|between|opposite|with
    - upstairs|downstairs|indoors|outdoors|(has|have|took|borrowed) (<the>|it)|(lent|gave|moved|went|gone|sent|taken) [{text}] to
    - (level|floor|bay|row|aisle|zone) {number}
  at_a_time: (on|at|in|by) [the] <day>|at <clock_time>
  day:
    - (mon|tues|wednes|thurs|fri|satur|sun)day[s]|today|tomorrow|yesterday|tonight|(morning|afternoon|evening|night|weekend)[s]
    - january|february|march|april|may|june|july|august|september|october|november|december|noon|midnight|christmas|easter
    - spring|summer|autumn|winter|(breakfast|lunch|dinner|tea|bed)[time]
  clock_time: "{number} (oclock|am|pm|{end})|half past"
  time: <day>|{number}|{ordinal}|{duration}|week|month|year|daily|weekly|monthly|every|after|before|(at|from|until) {word} [am|pm] {end}
  by_a_verb: do|does|did
  plural: are|were
  past: did|last
  reported: (i|we|you) (say|tell)|last (name|day)
  ahead: should|must|will|need|due|next
  bygone: was|were|had|did|went|took|gave|fed|paid|put|left|got|came|ate|bought|lent|read|slept|woke|ran|met|saw|sent|made|fell|broke|drank|said
  of_the_moment: your|this {word} is|(is|was) this|{word} this is|you {end}|(can|could|would|do|are) you

ending: (?<=\w{3})(ing|ed|e)$  # taken off, so that "watered" is "water"

# As written, with the longer of two that begin alike first.
second_person:
  {I am: you are, i am: you are, I was: you were, i was: you were, I wasn't: you weren't, i wasn't: you weren't,
   I'm: you're, i'm: you're, I've: you've, i've: you've, I'll: you'll, i'll: you'll, I'd: you'd, i'd: you'd, I: you, i: you,
   we're: you're, we've: you've, we'll: you'll, we'd: you'd, we: you, me: you, us: you, my: your, our: your,
   mine: yours, ours: yours, myself: yourself, ourselves: yourselves}

lists:
  few: {wildcard: true, most: 4, except: the|my|our|a|an|that|and|but|because}
  everyone:
    values: ["for (everyone|everybody|the [whole] (family|household)|all of us)"]
  that:
    values: [that says, saying that, saying, to say, that]
  asks:
    values:
      - {out: where, in: where|whereabouts|(what|which) (level|floor|room|drawer|cupboard|shelf|box|pot|bay)|who has|who has got|who borrowed}
      - {out: when, in: "when|[at] what time|(what|which) (day|date|night|month|year)|how long (ago|since)"}
      - {out: amount, in: how much|how many}
      - {out: who, in: who|whose}
      - {out: what, in: "what|which|how|what (kind|sort|type) of"}
      - {out: whether, in: is|are|was|were|do|does|did|has|have|if|whether}
  implied:
    values:
      - {out: car, in: "(i|we|have|am|are|just) park[ed]"}
  speaker:
    values: [i, we]
  before_a_verb:
    values: [i|we|not|never|always|will|must|should|can]
  clause_opener:
    values: [i|we|you|they|he|she|to|that|which|who]
  belonging:
    values: [of|for]
  joining:
    values: [and|but]
  naming:
    values: [called|named]
  # Words of a question that an answer need not repeat. The light ones count where little else is asked.
  framing:
    values:
      - last|again|today|yesterday|tonight|currently|usually|exactly|already|yet|ever|supposed|meant|say|said|tell|told|park|parked
  light:
    values:
      - put|leave|left|keep|kept|store|stored|hide|hid|hidden|find|live|lives|go|goes|going|went|gone|get|gets|got|have|has|had
      - take|takes|took|taken|give|gave|given|wear|wears|use|uses|used|need|needs|come|comes|coming|due|cost|costs|located|morning
  # They may follow a noun without being part of its name.
  adjunct:
    values:
      - today|yesterday|tomorrow|tonight|last|next|upstairs|downstairs|outside|indoors|here|away|back|again|earlier|day|night
  same:
    values:
      - {out: name, in: called|named}
      - {out: have, in: has|had|having}
      - {out: wifi, in: wi fi}
      - {out: number, in: (phone|telephone|mobile) number}
      - {out: code, in: combination|passcode}
      - {out: mum, in: mom|mother|mummy}
      - {out: dad, in: father|daddy}
      - {out: colour, in: color}
      - {out: favourite, in: favorite}
      - {out: allergy, in: allergic|allergies}
      - {out: bin, in: rubbish|trash|garbage}
      - {out: feed, in: fed}
      - {out: pay, in: paid}
      - {out: buy, in: bought}
      - {out: lend, in: lent|borrow|borrowed}
      - {out: eat, in: ate|eaten}
      - {out: read, in: reading}
      - {out: weigh, in: weight}
      - {out: sleep, in: slept}
      - {out: wake, in: woke}
      - {out: go, in: goes|went|gone|going}
      - {out: come, in: came}
      - {out: take, in: took|taken}
      - {out: give, in: gave|given}
      - {out: leave, in: left}
      - {out: run, in: ran}
      - {out: meet, in: met}
      - {out: see, in: saw|seen}
  role:
    values:
      - {out: copula, in: is|are|am|was|were|be|been}
      - {out: determiner, in: the|a|an|my|our|your|his|her|their|its|this|these|those|some|any|every|each}
      - out: preposition
        in: in|on|at|to|for|of|from|with|by|under|underneath|beneath|behind|inside|beside|near|above|below|between|about|into|over|as|opposite
      - out: small
        in: >-
          i|we|you|he|she|it|they|me|us|him|them|that|there|and|or|but|not|no|now|just|still|also|always|never|very|so|then
          |do|does|did|will|would|can|could|should|must|up|down|out|off|oclock|longer|what|which|who|where|when|how|anything
      - out: verb
        in: >-
          has|have|had|put|puts|left|leave|leaves|keep|keeps|kept|hid|hide|hidden|go|goes|went|gone|get|gets|got|take|takes|took
          |taken|give|gives|gave|given|come|comes|came|called|named|likes|loves|hates|prefers|needs|wants|wears|wear|lives|uses
          |costs|owes|owe|eats|ate|fed|paid|bought|lent|read|reads|said|says|slept|woke|ran|runs|met|saw|sent|made|fell|broke
          |lost|found|drank|starts|ends|opens|closes|finishes|expires|arrives|works|weighs|wrote|won|threw|brought|sold|spent
