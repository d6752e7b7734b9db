# Setting timers, alarms and reminders. `lead`, `before` and `after` hold a time and a name, which code tells apart.
intents:
  Set:
    data:
      - sentences:
          - <tell_me> (in|after) {duration}
          - (in|after) {duration} <tell_me>
          - <tell_me> (when|once|after) {duration} (is|are|has|have) (up|over|passed|gone by|elapsed|done)
          - <tell_me> when it (is|has) been {duration}
          - (time|count) [me|this|it|off|<the> {word}] [for] {duration}
          - (put|set) {duration} on the (clock|timer)
          - (set|start|said|sat|sit) (a|the) (timer|time) for {duration}  # as "set" and "timer" get misheard
        slots: {kind: timer}
      # With no time in them, "play the final countdown" and "turn on the alarm" are for the house.
      - sentences:
          - <lead> (<plainly_set> <a>|start (a|an|another)) <before> [{duration}] <noun_on>
          - <start> (a|an|another) [new] <noun_on>
          - <lead> <plainly_set> <several>
          - new {noun:kind}
          - start {noun:kind}
          - "[<start> [<the>]] {timer:kind}"
        slots: {may_lack_its_time: true}
      - sentences:
          - <lead> <set> <a> <before> [{duration}] <noun_on>
          - the {timer:kind} {text:after}
          - "[a|an|another] [new] <before> <noun_on>"
          - "[<set>] <several>"
      - sentences: <lead> <wake_me> [{text:after}]
        slots: {kind: alarm, may_lack_its_time: true}
      - sentences: <lead> <tell_me> [about {text:topic}|{text:after}]  # "tell me about 911" names no time
        slots: {kind: alarm}
      # "I want to get up at 6 every day" tells of a habit.
      - sentences: (wake|get|be) up {text:after}
        slots: {kind: alarm, is_once_only: true}
  # After an "and", the noun may be left out.
  Another:
    data:
      - sentences: "[<set>] ((another|a (second|2nd)|the other) [one|{noun}]|one [more]) [set] {text:after}"
        slots: {may_lack_its_time: true}
      - sentences: "[<set>] [another] {text:after}"
  # After one has been set.
  Again:
    data:
      - sentences:
          - "[<set>] [the] same [thing|one|time|length|{noun}] [again] [but] [{text:after}] [too|as well]"
          - do (it|that) (again [{text:after}]|{text:after}) [too|as well]
        slots: {is_the_same: true}
      - sentences:
          - "[<set>] (another [one]|a second one|one more) [like (it|that)|of those|the same] [{text:after}] [too|as well]"
          - "[<set>] one {text:after} [too|as well]"
      - sentences: "{text:after} [too|as well]"
        slots: {needs_an_and: true}
  Remind:
    data:
      - sentences:
          - <lead> (remind (me|us)|(be|get) reminded|(i|we) [will] need reminding|[<set>|open [up]|how about] <a> reminder [for me|set]) [{text:after}]
      - sentences: <lead> (remind|(be|get) (notified|alerted)) {text:after}
        slots: {needs_an_opener: true}
  # The thing comes first, after a "must".
  RemindOfIt:
    data:
      - sentences: "{text:subject} [so|and] [(can|could|will|would) you] remind (me|us) [of (it|that)|about (it|that)] [{text:time}]"
  HowTo:
    data:
      - sentences: how ((do|can|would) (i|you)|to) (set|start|make|create) [up] (a|an|<the>) ({noun:kind}|{reminder:kind})
  # How a sentence begins that is surely meant to set something.
  Attempt:
    data:
      - sentences: (set|start|create) [up] [a|an|another|<the>] [{integer}|{duration}] ({noun:kind}|{nouns:kind})
      - sentences: wake me
        slots: {kind: alarm}

  # A timer's length.
  Length:
    data:
      - sentences: "[but] [for|of|to|at|from|in|with|after|on|lasting] [about|exactly] {duration} [long|from now]"
      - sentences: "[for|of] {word:figures} {unit}"
      - sentences: "[for|of] {word:figures} [{integer:more_figures}]"
  # A name, where it follows the noun.
  Name:
    data:
      - sentences: "[[to] remind me] (to {text:purpose})"
      - sentences: (<called>|[and] (call|name) it|for) [<the>|a|an|some] {text:name}

expansion_rules:
  keyword: <timer>|<alarm>|{nouns}|me|us|up|woken|remind[er|ed|ing]|awakened|notified|alerted|{duration}
  lead: (|{text:lead})
  plainly_set:
    - "[let me] (set|setting|setup|create|creating|make|making|schedule|put (on|in)) [me|us] [up|on|off]"
    - "[i|we] [really|just] (need|want|would like|will need)"
  start:
    - "[let me] (start|begin|put|add|run|get|give|send|do|have|program|initiate|launch|kick off) [me|us] [up|on|off]"
    - "[i|we] require"
  set: make sure [that] [i have]|<plainly_set>|<start>|play|turn on|activate|sound|ring
  a: "[a|an|another|<the>|one more|one] [[brand] new|second|quick|repeating|recurring]"
  several: "[<the>|2|3|4|some|multiple] [new] {nouns:kind} [for (me|us)] [<is_set>] [one|the first [one]] [{text:after}]"
  before: (|{text:before})
  noun_on: "{noun:kind} [for (me|us)] [<is_set>] [{text:after}]"
  is_set: "[is|that is|[to] be] (set|started|scheduled|made|created|put) [up]|going|up|on"
  tell_me: (alert|notify|ping|buzz|beep|warn|tell|signal) (me|us)|let (me|us) know
  wake_me: wake (me|us) [up]|get (me|us) up|(make sure i (am|get|wake)|be woken) (up|awake)|be (woken|awakened)
  with_music: with|to the sound of
  waking_to: wake (me|us) [up] [(at|in) {text}] to
  # After "to", other words are a purpose, unless they are written as a title.
  plainly_music: "[<the>|some] (music|radio [{text}])|<the> {text} (playlist|album|station)|some {text}"
  before_music: <the>|some
  after_music: at|in|on|for|every|tomorrow|tonight
  no_music: light[s]|lamp[s]|coffee|alarm|bell|call|reminder|label|name|message|snooze|repeat|{duration}|{start} (a|an) {word} {end}
  someone_else: remind {person} [<when_word> {text}] <gives_a_subject>
  when_word: at|in|on|every|tomorrow|tonight
  waking: wake[s|up]|woken|awakened|(get|me|us|be|am) up
  another: <set>|a|an|another|the (other|second)|for|at

  # Beside a time, these say nothing.
  rings:
    - "[now] (to|that will|that|and|so i can|so i) (<ring>|end[s]|stop[s]|last[s]|run[s]|count down|countdown)"
    - <ring>|[and|to|that] repeat[s|ing] [it]|for (me|us)|starting [now]|instead
  ring: (go|goes) off|ring[s]|sound[s]|(wake|get)[s] [me] up|wake[s] me
  link: to|of|until
  # "Set the alarm to away" is for the house.
  no_purpose: away|home|night|off|arm[ed]|disarm[ed]|<the>|a|an

  asks_to_be_told: (remind|wake) (me|us) [up] (every|each|twice|{integer})
  long_reminder: remind me (to|at|in)
  opens_a_subject: "{opener}|i|we|there|<chore>"
  # A subject that begins with one of these has lost its "to".
  chore:
    - pay|call|ring|phone|buy|get|take|pick|put|feed|water|walk|wash|clean|check|book|send|post|go|do|make|bring|collect
    - order|renew|return|lock|pack|empty|charge|change|cancel|email|text|defrost|drink|leave|meet|submit|finish|give|turn
  vague_subject: "[(of|about) (something|this|that|it)] [later [on]|at a later time|in a (bit|while)]"
  vague_time: "[some[ ]time] ((next|this) (week|month|weekend)|later [on|today]|soon|in a (bit|while))"
  of_a_thing: about|for
  for_a_time: "for {text:time} {end}"
  # Why it is wanted says nothing of what to set.
  reason_before: (i|we) (am|are|have [got]) {text}
  reason_after: (so [that]|because) (i|we|it|the) {text} {end}
  before_an_event: "{duration} (before|ahead of|prior to)"
  has_to: (need|have|got) to|must|i have|we have
  at: at
  in_a_room: "in|{on:is_on}|{storey}"
  named_as_a_room: "[{word}] (room|bedroom)"  # a "gym alarm" is not one that rings in the gym
  speaker: speaker|satellite|device
  after_a_room: for|at|to|on|in|and|about|that|every|each|tomorrow|tonight|today|this|next|daily|<called>|{number}|{duration}
  any_room: the {word} [{word}]
  # In "remind me to tell Sam thanks", the thanks are for Sam.
  awaits_words: (tell|text|message|email|write|send|give|say to) [<the>] {word}
  thanks: (thank you|thanks) [(very|so) much|a lot]|many thanks|cheers
  # "Remind me of the plan" asks for it now.
  recalling: of|about (what|how|why|who)
  # In "an hour before my flight at 5", the time at the end is not the time to remind.
  other_time: before|after|prior|tomorrow[s]|next|this (week|weekend|month)|every|until|(mon|tues|wednes|thurs|fri|satur|sun)day[s]

  # Answers and afterthoughts.
  suggesting: say
  unit_alone: "[the|in] ({unit} [and (minutes|seconds)]|{size}) [one]"
  half: a half|half
  renames_it: i (said|meant)
  names_it: <called>|(call|name) it|for the
  gives_a_subject: (to|about|that) {word}
  remark: that is

lists:
  person:
    wildcard: true
    most: 2
    except: [me, us, myself, ourselves, you, i, to, about, of, that, at, in, on, for, every, tomorrow, tonight, today, next, this, again, later]
  storey:
    values: [upstairs, downstairs]
  "on":
    values: ["on"]
  timer:
    values: [timer]
  size:
    values: [{in: "long[er]", out: 0}, {in: "short[er]", out: 1}]
  reminder:
    values: [reminder]
  unit:
    values:
      - {in: "day[s]", out: 86400}
      - {in: "hour[s]", out: 3600}
      - {in: "min[ute][s]", out: 60}
      - {in: second|seconds, out: 1}
  opener:
    values: [to, that, {in: about|for|of, out: about}]

# A reminder is said back to the person who set it.
default_opener: that
opener_of_a_chore: to
opener_of_an_event: about
facing:
  i am: you are
  i was: you were
  i'm: you're
  i’m: you’re
  i: you
  me: you
  my: your
  myself: yourself
  our: your
  we: you
