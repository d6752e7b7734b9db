responses:
  shall_i: Shall I?
  declined: All right, I won't.
  stray_yes: Nothing is waiting for a yes, so I did nothing.
  stray_no: All right.
  no_answer: I didn't take that as a yes, so I did nothing.
  cannot_confirm: That needs a yes, and I don't know the words for one in this language, so I did nothing.
  one_at_a_time: I have a question about each of those, so I did neither. Ask me one at a time.
  nothing_more: That was all of it.
  unsupported: I can't do that.
  cannot_see: I can't see that. A note about it, or a Home Assistant sensor exposed to Assist, would let me.
  nothing_before: I'm not sure what that refers to. Please ask it in full.
  ask_in_full: I didn't follow that, so I did nothing. Please ask it in full.
  cannot_sort: I can't tell what you're asking, because my sentence model isn't available. Run helen check to see why.
  referral: That's one for {{ name }}. Say {{ name }} first, then ask again.
  name_alone: "{{ name }} here. What is it?"
  barred_persona: "{{ name }} doesn't speak in this room."
  barred_words: That can't be said in this room.
  not_allowed: "{{ name }} isn't allowed to {{ deed }}."
  may_house: use the house
  may_timers: use timers
  may_reads: take readings
  may_changes: run commands that change things
  may_delegate: run jobs or councils
  may_manage: change the settings
