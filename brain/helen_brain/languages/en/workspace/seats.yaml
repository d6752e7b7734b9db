intents:
  AddSeat:
    data:
      - sentences:
          - <add> <a_new> <seat> <called> {word:name} [<like> {text:seat} [persona]]
          - <add> <a_new> <seat> <like> {text:seat} <called> {word:name}
          - <add> {word:name} as <a_new> <seat> [<like> {text:seat}]
          - <add> [the] [new] seat {word:name} <like> {text:seat}
      - sentences: ["<add> <a_new> seat {word:name} [<like> {text:seat}]"]
        slots: {needs_capital: true}  # "add a seat cover"
  RemoveSeat:
    data:
      - sentences: ["<remove> [the] seat <called> {text:seat}"]
        slots: {is_certain: true}
      - sentences: ["<remove> [the] (seat {text:seat}|{text:seat} seat)"]
      - sentences: ["<remove> [the] {text:seat}"]
        slots: {is_bare: true}
  SwapModel:
    data:
      - sentences: ["<swap> ({whose}|{text:seat}) <model> (to|for) [the] {text:backend} [<model>|one]"]
      - sentences: ["<swap> {text:seat} [back|over] (on|onto|to) [the] {text:backend} <model>"]
      - sentences: ["swap {text:seat} [back|over] to [the] {text:backend}"]
  WhichModel:
    data:
      - sentences: ["<which> <model> (is|does) {text:seat} (on|using|use)"]
  ListSeats:
    data:
      - sentences: [<list> seats, <which> seats <are_there>]

questions: [WhichModel, ListSeats]

expansion_rules:
  # With what a recogniser makes of them.
  add: add|ad|at|create|make
  seat: seat|seed
  like: for|like|as|based on|with [the persona]
  swap: swap|switch|change|set|put|move

lists:
  whose:
    values: [your]

responses:
  seat_needs_persona: "A seat needs a persona: {{ names | listed('or') }}."
  name_taken: "{{ name }} already means something here. Choose another name."
  too_many_seats: There are {{ most }} seats already. Remove one first.
  new_seat: "{{ name }} now has a seat, with {{ like }}'s manner and notes."
  new_seat_deed: Add the seat {{ name }} for {{ persona }}
  no_such_seat: There is no such seat.
  seat_or_employee: >-
    {{ name }} is a seat and an employee. Say "remove the seat {{ name }}" or "remove the employee {{ name }}".
  seat_stays: "{{ name }} has that seat for as long as the persona's file is there."
  remove_seat: "{{ name }}'s seat is removed. Its history stays."
  remove_seat_deed: Remove the seat {{ name }}
  swap_model: "{{ name }} now uses the {{ backend or 'default' }} model."
  swap_model_deed: Set {{ name }}'s model to {{ backend or "default" }}
  swap_cost: "{{ name }}'s questions, notes and history would leave this house, for {{ backend }}."
  may_not_leave: >-
    {{ name }}'s notes and history may not leave this house, and {{ backend }} is outside it. I changed nothing.
  seat_or_model_gone: That seat or that model is no longer there, so I changed nothing.
  which_model: "{{ name }} uses the {{ backend or 'default' }} model."
  seat_on_model: "{{ name }}{{ ' on ' ~ backend if backend }}"
  list_seats: The seats are {{ seats | listed }}.
