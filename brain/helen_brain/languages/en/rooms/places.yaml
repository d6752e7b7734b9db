expansion_rules:
  and_also: and [in|to]
  # "The kitchen speaker" is the kitchen, unless it is told to do something.
  its_speaker: (speaker|satellite)[s]
  player_ordered: speaker[s] to
  # What is surely a room or a floor, though this home has none of that name.
  some_area:
    - "<the> [{kind_of_room}] (room|bedroom|bathroom|floor)"
    - <the> (kitchen|office|study|lounge|den|hallway|hall|landing|garage|garden|yard|shed|workshop|lab|gym|nursery)
    - <the> (playroom|attic|loft|basement|cellar|porch|patio|conservatory|library|pantry|laundry|studio)
    - "[the] <storey>"

lists:
  kind_of_room: {wildcard: true, most: 1}

responses:
  room: >-
    {% if not name %}a room with no name
    {%- elif "'" in key or key.startswith("the ") or key in ("upstairs", "downstairs", "outside") %}{{ name }}
    {%- else %}the {{ name }}{% endif %}
  where: >-
    {% if key in ("upstairs", "downstairs", "outside") %}{{ room | lower }}
    {%- else %}{{ "on" if key.endswith(" floor") else "in" }} {{ room }}{% endif %}
