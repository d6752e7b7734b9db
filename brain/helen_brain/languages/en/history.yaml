responses:
  deed: Look in the history
  order: "{{ 'run' if is_chore else verb }} {{ thing }}"  # what a question asks about, as it would have been ordered
  lapsed: My offer has now lapsed, so ask again if you want it.
  nothing_recent: I haven't done anything lately in this conversation.
  no_record: I have no record of doing that in this conversation, and I know only what I did myself.
  no_deeds: I have no record of doing anything then in this conversation.
  nothing_said: I have no record of that in this conversation.
  before_that: before that
  just_now: just now
  quoted: '"{{ words }}{{ "…" if is_cut }}"'
  request: "{{ when|capital }} you said {{ words }}."
  told: "{{ when|capital }} you told me {{ words }}."
  several: "{{ told|join(' ') }}{% if more %} There {{ 'was' if more == 1 else 'were' }} {{ more }} more before that.{% endif %}"

  # How each kind of question is first answered.
  own_result: "{{ 'Yes.' if yes else 'No.' if no }}"
  own_deed: "{{ 'Yes.' if yes else 'No.' if no }}"
  own_last_deed: "{{ 'Nothing.' if no }}"
  own_reason: >-
    {% if yes %}Because you asked.{% elif verdict == "answered" %}I can't tell you why.{% endif %}
  own_certainty: I have only my record to go by.

  # What came of a request.
  came_done: "I did that. {{ result }}"
  came_partly_done: "I did only part of that. {{ result }}"
  came_begun: "I set that going, and can't tell from here how it ends. {{ result }}"
  came_under_way: That is still under way.
  came_unknown: I was interrupted while doing that, so I don't know how it ended.
  came_failed: "That failed. {{ result }}"
  came_failed_later: "I sent that, but it then went wrong. {{ result }}"
  came_refused: "That was refused, so I did nothing. {{ result }}"
  came_unconfirmed: I asked first and got no yes, so it has not run.
  came_declined: I asked first and you said no, so it has not run.
  came_unsupported: I can't do that, so I did nothing.
  came_cancelled: That was cancelled before I did anything.
  came_answered: "I changed nothing{% if result %}, and answered: {{ result }}{% else %}.{% endif %}"
  came_talk: That was only talk, so I did nothing.

scheduling: remind reminder timer alarm wake snooze

# The intents that are tried on every sentence, in order.
questions: [own_result, own_last_deed, own_reason, said_before, own_deed, chore]

intents:
  doubt:
    data:
      - sentences: "[but] (why [not|is that|so]|how come|what for|what went wrong|what happened)"
        slots: {asks: own_reason}
      - sentences: "[are] you [quite|really] (sure|certain) [about that]|really|is that (true|right|so)|how do you know [that]"
        slots: {asks: own_certainty}
  own_result:
    data:
      - sentences:
          - "[(if|whether)|did|has] <it> [actually|really|all] <worked> [okay|ok|properly|all right] [yet|then]"
          - (is|was) <it> [all] (done|finished|successful|sorted) [yet]|how did <it> go
          - (did|have) you [actually|really] (do|done|manage[d]|finish[ed]|run) <it> [yet]
  own_last_deed:
    data:
      - sentences:
          - what (did you|have you|you) [just] (do|did|done|change[d]) [just now|last|there|earlier|so far]
          - what (did you do|have you done) (to|with) {text:thing}
          - what (was|is) the last thing [that] you did|what just happened
  own_reason:
    data:
      - sentences:
          - (why did|how come) [not] you [not] [just] (do|did) <it>|what did you do <it> for|why did [not] <it> [not] <worked>
          - (why did|how come) [not] you [not] [just] {verb} {text:thing}
  said_before:
    data:
      - sentences:
          - "[<recall>] <what> [did|have|was|were|was it [that]] (i|we) [just] <say> [you] [to do|for|about] [<lately>]"
          - "[<recall>] <what> [did|have|was|were] (i|we) <say> [you] about {text:thing}"
          - (did|have) (i|we) <say> [you] (anything|something|any questions)
          - "[what (were|are)|list|read [me] [back]|repeat|recap] [all] (my|our) (question|request|command)s"
          - (list|read [me] [back]|repeat|recap) (everything|what|the things) (i|we) <say> [you]
          - (what (were|are)|list|read [me] [back]|repeat|recap) [the] (question|request)s
          - what (was|is) (my (last|previous) (question|request|command)|the last thing [that] i <say> [you])
          - "[<recall>] what [were|did|have] we [were] [just] ((talk|chat|speak|spoke)[ed|ing|ted|ting] about|discuss[ed|ing])"
      - sentences: what was (my first (question|request)|the first thing [that] i <say> [you])
        slots: {first: true}
  own_deed:
    data:
      - sentences:
          - "[when] (did|have) you [already|just|ever|last|really|actually] [(remember[ed]|manage[d]|forget) to] {verb} {text:thing}"
          - (if|whether) you [have] {verb} {text:thing}
  chore:
    data:
      - sentences:
          - "[when] (did|has) {text:thing} [last] (<worked>|[been] (run|done)) [okay|ok|yet|already]"
          - (is|was) {text:thing} (done|finished|successful|ok|okay) [yet]|how did {text:thing} go
        slots: {asks: own_deed}

  # What a sentence must also look like, once the sorter has given it that subject.
  like_own_result: {data: [sentences: "{no_thing} [the (result|outcome) [of <it>]]"]}
  like_own_deed: {data: [sentences: "[{text}] you [who] {text:thing}"]}
  like_own_last_deed: {data: [sentences: "[{text}] you [{text}]"]}
  like_own_reason: {data: [sentences: ["[{text}] you [to] {verb} {text:thing}", "{no_thing}"]]}
  like_own_certainty: {data: [sentences: "{no_thing}"]}
  like_said_before:
    data:
      - sentences:
          - "[{text}] (i|we) [{text}] about {text:thing}"
          - "[{text}] ((i|we|me) [just] (<say>|saying|talk[ed|ing]|discuss[ed|ing])|my [{word}] question) [{no_thing}]"

  about_oneself:
    data:
      - sentences: ["<question_word> [{text}] (i|my|we|our) {text}", "(my|our) {text}"]
  statement:
    data:
      - sentences: "[<remember>] (call me|i am called|people call me) {text}"
        slots: {subject: name}
      - sentences:
          - "[<remember>] (my|our) {text:subject} (is|are|was|were) {text}"
          - "[<remember>] (i|we) {text}"
          - "[<remember>] (my|our) {text}"

ending: (?<=\w{3})(ing|ed|e)$  # taken off, so that "parked" is "park"

expansion_rules:
  it: it|that|this
  worked: work[ed]|succeed[ed]|fail[ed]|finish[ed]|complete[d]|(go|gone|went) through|run|ran|happen[ed]
  say: ask[ed|ing]|say[ing]|said|tell[ing]|told
  recall: "[do you] (remember|recall)|remind me [of]"
  what: (what|which) [questions|things|else]
  lately: just now|before [that]|earlier|last|a (moment|minute|second) ago
  ago: "[about|around] {duration} ago"
  before_a_day: on|from
  question_word: what (kind|sort|type) of|what time|how (old|many|much)|what|which|who|where|when|[do you] remember|remind me
  remember: remember [that]|just so you know|for the record

lists:
  no_thing: {wildcard: true, except: the|my|our}
  # From and until, in hours after the day's midnight.
  part_of_day:
    values:
      - {in: last night|overnight, out: [-6, 6]}
      - {in: "(this|in the) morning", out: [0, 12]}
      - {in: "(this|in the) afternoon", out: [12, 18]}
      - {in: "(this|in the) evening|tonight", out: [17, 24]}
      - {in: "yesterdays", out: [-24, 0]}
      - {in: todays, out: [0, 24]}
      - {in: yesterday morning, out: [-24, -12]}
      - {in: yesterday afternoon, out: [-12, -6]}
      - {in: yesterday evening, out: [-7, 0]}
      - {in: (this|last|in the (last|past)) week, out: [-168, 24]}
  verb:
    values:
      - {out: turn, in: "turn[ed]|switch[ed]|put"}
      - {out: close, in: "close[d]|shut"}
      - {out: open, in: "open[ed]"}
      - {out: lock, in: "lock[ed]"}
      - {out: unlock, in: "unlock[ed]"}
      - {out: set, in: "set|change[d]|adjust[ed]"}
      - {out: run, in: "run|ran|start[ed]|launch[ed]"}
      - {out: stop, in: "stop[ped]"}
      - {out: cancel, in: "cancel[led|ed]"}
      - {out: add, in: "add[ed]"}
      - {out: remove, in: "remove[d]|delete[d]"}
      - {out: back, in: "back[ed]"}
      - {out: restart, in: "restart[ed]|reboot[ed]"}
      - {out: dim, in: "dim[med]"}
      - {out: arm, in: "arm[ed]"}
      - {out: disarm, in: "disarm[ed]"}
      - {out: pause, in: "pause[d]"}
      - {out: send, in: send|sent}
      - {out: save, in: "save[d]"}
      - {out: announce, in: "announce[d]"}
      - {out: order, in: "order[ed]"}
      - {out: book, in: "book[ed]"}
      - {out: schedule, in: "schedule[d]"}
      - {out: update, in: "update[d]"}
  synonym:
    values:
      - {out: name, in: called|named|names}
      - {out: favourite, in: favorite}
      - {out: colour, in: color}
  filler:
    values:
      - a|an|the|my|our|your|it|that|this|them|i|we|you|me|us|to|for|of|in|at|is|are|am|was|were|do|does|did|done
      - have|has|had|got|yet|already|just|earlier|again|all|any|anything|ever|really|actually|not|now|then|there|say|said
