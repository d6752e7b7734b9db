intents:
  # Matched without its days.
  Agenda:
    data:
      - sentences:
          - (what is|what do <we> have|[is there|do <we> have] anything) (on|in) <calendar> [like]
          - (what is|read [me]|show|check) <calendar> [like]
          - (what|which) <entries> do <we> have|do <we> have any <entries>
          - what do <we> have (on|planned|scheduled|coming up)
          - (what (is|are)|show|list) my [upcoming] <entries>
      - sentences: (what|when) is my next (event|appointment|meeting)
        slots: {next: next}
  # The time may stand on either side of the calendar.
  AddEvent:
    data:
      - sentences: "(add|put|schedule) {title} {onto} <calendar> [{when}]"

expansion_rules:
  topic: calendar|schedule|agenda|diary|<entries>|event|appointment|meeting|do <we> have
  calendar: "<the> [{name}] {calendar_word}"
  entries: events|appointments|meetings|plans

lists:
  name: {wildcard: true, most: 2}
  title: {wildcard: true}
  when: {wildcard: true}
  onto: {values: [to|on|in]}
  calendar_word: {values: [calendar|schedule|agenda|diary]}
