expansion_rules:
  the_notes: (my|our|your|the|lab) notes
  question_word: what|when|where|who|whose|which|why|how|is|are|was|were|do|does|did|has|have
  # The forms of a question about a fact of one's own, and about one particular thing.
  own_state:
    - do (we|i) [still] have (a|an|any|some|enough|{word} (in|left))|(have|did) (we|i)|(is|are|was|were|has|have|did) (my|our)
    - <wants_a_fact> [{word}] [{word}] [{word}] ((do|did|am|was|have) i|(is|are|was|were|does|did) (my|our))
    - "[why] (is|are) [the] {word} [{word}] [still] (running|up|down|working|online|offline|healthy|ok|broken|reachable) {end}"
    - (who|what) [{word}] [{word}] [{word}] (taught|told|gave|sent|make[s]|made) me
  one_thing:
    - <wants_a_fact> [{word}] ((is|was|does|did) the|does {word} (have|{word} {end}))|(why|when|where) did|who {word} the
  wants_a_fact: what|which|who|when|where|how (much|many|long|often|far)
  wants_advice: should|can|could|would|need|best way|if|have to
  wants_more: why|how (come|so)|reason|more|else|explain|detail[s]|go on|and then|what for|sure|really
  asks_when: ({start}|me|know|and) when|(what|which) (date|day|time|year|month)|how long ago
  counts_from_now: (this|next|last) (year|leap year)|today|tomorrow|yesterday|from now|(is|was) it {end}|until
  looks_back:
    - <pronoun>|he|she|they|again|earlier|before|repeat
    - you [just] (say|said|tell|told|mention[ed])|(last|first|previous) (thing|answer)

responses:
  went_wrong: Something went wrong, and I couldn't finish that.
  no_journal: I can't write to my journal, so I've stopped. The disk may be full.
  one_question: Part of that needs a question of its own, so ask me for it separately.
  nothing_to_repeat: I have nothing to repeat.
  unnamed_ringing: A timer is ringing.

  # Hearing
  deaf: I can't hear you, because my speech model isn't available. Run helen check to see why.
  unclear: Sorry, I didn't catch that.
  too_long: That was longer than {{ seconds }} seconds. Please say it in shorter parts.

  # A persona's model
  no_model: "I can't answer that: my language model isn't available."
  no_answer: My language model gave no answer to that.
  stalled: "I'm having trouble: my language model stopped answering."
  backend_gone: The {{ backend }} backend is no longer set up. Choose another model for this seat.
  may_not_leave: >-
    {{ name }}'s notes and history may not leave this house, and the {{ backend }} backend is outside it,
    so I sent nothing. Choose a local backend, or allow it in the persona's file.
  no_action: I haven't changed anything in the house.
  no_figure: I have no live reading for that figure.
  no_deed: I haven't done that.
  no_record: I have no record of that.
  no_support: I have nothing that bears that out.

  # Notes
  index_failed: I can't search the notes, because their index failed. Run helen check to see why.
  folder: the {{ name }} folder
  no_notes_yet: "I have no notes yet: {{ folders | listed('or') }} of the corpus is empty."
  no_notes: I have no notes.
  more_of_note: "The note also says: {{ words }}"
  all_of_note: That's all that the note says about it.
  no_sources: none, as the notes could not be searched. {{ failure }}

  # Permissions
  permission_ended: The permission for that has ended, so I did nothing.
  access_revoked: Whoever asked for that has had their access revoked, so I did nothing.
  employee_removed: "{{ name }} has been removed, so I did nothing."
  some_revoked: Some access has been revoked. {{ ended }}
  that_cancels: That cancels {{ ended | listed }}.
  ended_timer: the {{ title }}
  ended_job: job {{ number }}
  ended_council: a council
