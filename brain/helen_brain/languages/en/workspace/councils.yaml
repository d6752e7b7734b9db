intents:
  OpenCouncil:
    data:
      - sentences: ["<open> [(with|of|between) {text:seats}] [<about> [{text:topic}]]"]
  Discuss:
    data:
      - sentences:
          - (have|let|get|ask) {text:seats} [together] [to] (discuss|debate|talk (about|over|through)) {text:topic}
  Steer:
    data:
      - sentences: ["({steering:how}|{named_steering:how}) [the|this] {council}", "{steering:how} [it|that|there]"]
  SumUp:
    data:
      - sentences: ["((sum|wrap) [it|that|this|things] up|summarise|summarize) [<the_council>]"]
  Summary:
    data:
      - sentences:
          - what did <the_council> (decide|say|conclude|agree|recommend|come up with)
          - what <the_council> (decided|said|concluded|agreed|recommended)
          - <tell> the ({council}[s] <summary>|<summary> (of|from) <the_council>)
  Members:
    data:
      - sentences:
          - who is (in|on) <the_council>
          - (add|invite|bring|remove|drop) {word:seat} (to|into|from) <the_council>
  ListCouncils:
    data:
      - sentences: [<list> (councils|counsels), <which> (councils|counsels) <are_there>]

questions: [Summary, Members, ListCouncils]

expansion_rules:
  open: >-
    (open[ed]|start|hold|call|convene|begin|[(can|could) we] have|set|create|i (want|would like|need)) [up]
    <a_new> [{integer:rounds} round[s]] {council}
  # Without seats, other words may be about a town's council: "call the council about the bins".
  surely_opening: open a (council|counsel|counsil)
  about: (on|with) the (topic|subject) [of]|about|on|regarding|to (discuss|talk about)
  topic_answer: about
  the_council: (the|this) {council}
  summary: summary|result|conclusion
  with: with
  between_seats: and|n|in|with|me
  everyone: everyone|everybody|all (of you|[the] seats)
  thanks: thanks|thank you

lists:
  # With the ways in which a recogniser writes a lone "pause".
  steering:
    values:
      - {in: pause|paused|paws|pours|pores|pos, out: pause}
      - {in: resume|resumed|continue|go on|carry on|keep going|unpause, out: resume}
      - {in: cancel|cancelled|canceled, out: cancel}
  named_steering:
    values:
      - {in: paul's|paul is|all is|poor's, out: pause}
      - {in: end|close|stop|dismiss, out: cancel}
  loose_steering:
    values:
      - {in: call off|shut|break up|kill|scrap|disband, out: cancel}
      - {in: on hold|suspend|break, out: pause}
      - {in: going again|restart|wake, out: resume}
      - {in: wind|conclude|finish, out: sum up}

hints: [pause the council, resume, cancel]

responses:
  council_seats: A council takes 2 to {{ most }} seats, from {{ names | listed }}. Ask again with their names.
  council_rounds: A council has 1 to {{ most }} rounds.
  council_topic: About what?
  topic_too_long: A topic can have {{ most }} characters. Shorten it.
  too_many_councils: "{{ most }} councils are running. Wait for one, or cancel it."
  new_council: "{{ names | listed }} are in council. What each says here is shared with the others."
  new_council_deed: Open a council of {{ names | listed }}
  steer_council: >-
    {{ {"pause": "Paused.", "resume": "Going on.", "cancel": "The council is cancelled.",
    "sum up": "The summary is next."}.get(how, "") }}
  steer_council_deed: "{{ 'Post to' if how == 'post' else how | capital }} the council of {{ names | listed }}"
  hear_council: ""
  hear_council_deed: "{{ 'Read' if is_aloud else 'Stop reading' }} a council aloud"
  no_open_council: No council is open.
  council_ended: This council has ended.
  council_gone: That council is no longer there.
  read_summary: ""
  read_summary_deed: Read a council's summary
  no_summary: >-
    The council on "{{ council.topic }}" is {{ council.state }}.
    {{ 'It has not summed up yet. Say "sum up the council".' if council.is_open else "It has no summary." }}
  council_state: The council of {{ names | listed }} on "{{ council.topic }}" is {{ council.state }}.
  offer_steering: "{{ how }} the council"
  council_members: The council is {{ names | listed }}.{{ " For other seats, open a new one." if is_change }}
  list_councils: "{% for one in councils %}The council on \"{{ one.topic }}\" is {{ one.state }}. {% endfor %}"
  attention: All right.

  thread_name: council on {{ topic }}
  summary_opener: "To sum up: "
  summary_missing: That council has no summary. Its thread says why.
  unseen: I can't see that, so I have nothing to add.
  nothing_said: Nothing was said, so there is no summary.
  passing: I'll pass. What is said here may not leave this house, and the {{ backend }} backend is outside it.
