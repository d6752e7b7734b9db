intents:
  AddEmployee:
    data:
      - sentences:
          - (add|create|hire|make) <a_new> employee <called> {word:name}
          - (add|create|hire) [the] [new] employee {word:name}
          - (add|hire) {word:name} as <a_new> employee
      - sentences: ["(add|create|hire) <a_new> employee {word:name}"]
        slots: {needs_capital: true}  # "create an employee handbook"
  RemoveEmployee:
    data:
      - sentences: ["<dismiss> [the] employee [<called>] {word:employee}"]
        slots: {is_certain: true}
      - sentences: ["<dismiss> [the] {word:employee} [employee|as an employee|from <the> employees]"]
  Withdraw:
    data:
      - sentences:
          - "[do] (not|never|no longer) (let[ting]|allow[ing]|permit[ting]) <who> [to] <deeds>"
          - stop (letting|allowing) <who> [to] <deeds>
          - (stop|prevent|keep|ban|bar|block) <who> from <deeds>
          - (forbid|disallow) <who> [to|from] <deeds>
          - (deny|do not give) <who> <right_to>
          - (<take_away>|revoke|withdraw) <who> <right_to>
          - (<take_away>|revoke|withdraw) (<right_to>|<deeds>) from <who>
          - take (<who> <right_to> away|(<right_to>|<deeds>) away from <who>)
          - <who> ((may|can|must|should) (not|no longer) [be <allowed_to>]|is (not|no longer) <allowed_to>) <deeds>
          - (i|we) do not want <who> [to] <deeds>
          - no more <deeds> for <who>
  Grant:
    data:
      - sentences:
          - (let|allow|permit|authorise|authorize) <who> [to] <deeds>
          - (give|grant) <who> [back] <right_to>
          - <who> (may|can|is <allowed_to>) [now|also] <deeds>
  SetModel:
    data:
      - sentences: ["(set|swap|switch|change) {word:employee} {use} <model> to [the] {text:backend}"]
  WorkAs:
    data:
      - sentences: ["work as {word:employee}"]
      - sentences: ["stop working as {word:employee}"]
        slots: {is_leaving: true}
  Describe:
    data:
      - sentences:
          - what ((may|can) {word:employee}|is {word:employee} <allowed_to>) do
          - what {word:employee} (may|can|is <allowed_to>) do
          - <tell> {word:employee} <right>
          - ((may|can) {word:employee}|is {word:employee} <allowed_to>) <deeds>
  ListEmployees:
    data:
      - sentences: [<list> employees, <which> employees <are_there>, who are <the> employees]

  # No sentence, but one of the things that a sentence allows. Of alternatives that fit, the first wins.
  Permission:
    data:
      - slots: {permission: house}
        sentences:
          - "[<use>|control[ling]|operate|operating|(turn[ing]|switch[ing]) [on|off]] [<any>] <house> [on|off]"
      - slots: {permission: timers}
        sentences: ["[<use>|<start>|<change>|set[ting]|cancel[ling]] [<any>] (timer[s]|alarm[s]|reminder[s])"]
      - slots: {permission: reads}
        sentences:
          - "[<use>|take|taking|do[ing]|get[ting]] [<any>] (reading[s]|read[s])"
          - check[ing] [on] <the> (server|lab)
      - slots: {permission: delegate}
        sentences:
          - "[<use>|<start>|open[ing]|hold[ing]|delegate|delegating] [<any>] (job[s]|council[s])"
          - (delegate|delegating|delegation) [work|tasks]
      - slots: {permission: manage}
        sentences:
          - "[<use>|<change>|add[ing]|remove|removing] [<any>] (setting[s]|seats|employees|backend)"
          - (manage|managing|management) [things|anything]
      - slots: {permission: changes}
        sentences:
          - "[<use>|make|making] [<any>] (commands [that change things]|changes)"
          - (change|changing) (things|anything)

questions: [Describe, ListEmployees]

expansion_rules:
  dismiss: <remove>|fire|dismiss|sack
  who: "[[the] employee] {word:employee}"
  deeds: "{text:deeds} [any more|anymore|any longer|again|from now on|too]"
  right: permission[s]|right[s]|access|ability
  right_to: "[the] (<right> (to|for) <deeds>|{text:deeds} <right>|control of <deeds>)"
  allowed_to: (allowed|permitted) to
  take_away: remove|take away
  use: use|using|run[ning]|access[ing]|touch[ing]
  start: start[ing]|create|creating|make|making
  change: change|changing|manage|managing|edit[ing]
  house: house|[smart] home|devices|lights
  everything: (do|doing) (anything|everything)
  any: <the>|a|an|any
  between_deeds: (and|or|nor) [to]

lists:
  use:
    values:
      - {in: voice, out: voice_model}
      - {in: working, out: working_model}

responses:
  powers: "{{ name }} may {{ deeds | listed or 'only talk' }}."
  unknown_permission: >-
    I changed nothing. What I can forbid {{ name }} is to {{ deeds | listed("or") }}.
  field_set: "{{ name }}'s {{ field | replace('_', ' ') }} is now {{ value or 'default' }}."
  set_employee: ""
  set_employee_deed: >-
    {% set parts %}{% if is_new %}; add the employee {{ name }}{% endif
    %}{% if grant %}; let {{ name }} {{ grant | listed }}{% endif
    %}{% if withdraw %}; don't let {{ name }} {{ withdraw | listed("or") }}{% endif
    %}{% for field, value in fields.items()
    %}; set {{ name }}'s {{ field | replace("_", " ") }} to {{ value or "default" }}{% endfor %}{% endset
    %}{{ parts[2:] | capital or "Leave " ~ name ~ " as is" }}
  set_employee_cost: >-
    {% if grant %}{{ name }} could then {{ grant | listed }}.{% endif %}
    {% if outside %}What {{ name }} is asked would leave this house, for {{ outside | listed }}, where a persona
    allows it.{% endif %}
  remove_employee: ""
  remove_employee_deed: Remove the employee {{ name }}
  remove_employee_cost: That stops {{ name }}'s timers, jobs and councils for good.
  removed: "{{ name }} is removed. {{ ended }}"
  removed_already: "{{ name }} has been removed already."
  removed_meanwhile: "{{ name }} has been removed, so I changed nothing."
  no_such_employee: There is no employee called {{ name }} that can be removed.
  employee_exists: There is already an employee called {{ name }}.
  too_many_employees: There are {{ most }} employees already. Remove one first.
  no_such_backend: There is no backend '{{ name }}'. Choose {{ backends | join(", ") }}.
  employee_pinned: Only {{ name }} works here.
  work_as: "{{ \"I'm working as usual again.\" if is_usual else \"I'm working as \" ~ name ~ ' here.' }}"
  work_as_deed: "{{ 'Stop working' if is_leaving else 'Work' }} as {{ name }}"
  list_employees: "Employees: {{ names | listed }}."
