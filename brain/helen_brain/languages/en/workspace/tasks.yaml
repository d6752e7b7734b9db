intents:
  NoTask:
    data:
      - sentences: ["(have|ask|get|tell|delegate to) {word:seat} to", "have {word:seat}"]
  # These words may also mean something else, so the task must sound like work.
  Ask:
    data:
      - sentences: ["(ask|get|tell) {text:seat} to {text:task} [in the background]"]
  Have:
    data:
      - sentences: ["(have|half) {text:rest} [in the background]"]
      - sentences: ["(of|if) {text:rest}"]  # a recogniser's "have"
        slots: {is_misheard: true}
  Delegate:
    data:
      - sentences: ["delegate [this] to {word:seat} [to] {text:task}"]
      - sentences:
          - delegate {text:task} to {word:seat}
          - give {word:seat} (a|the|this) job [of] [to] {text:task}
          - (start|create|add) a [new] job for {word:seat} [to] {text:task}
          - (start|create) a [new] job to {text:task}
  Background:
    data:
      - sentences: ["{text:task} in the background"]

expansion_rules:
  to: to
  # "Have Hank and Mike met?" asks about them, and "tell Mike to call me" is for some other Mike.
  work: >-
    [carefully] (go (through|over)|look|check|list|find|read|review|summarise|summarize|sum up|write|draft|plan|work
    |figure|think|compare|research|investigate|make|prepare|put together|come up|draw up|build|create|design|search|scan
    |audit|analyse|analyze|assess|evaluate|examine|inspect|study|count|calculate|estimate|collect|gather|compile
    |organise|organize|sort|outline|suggest|recommend|propose|report|describe|explain|identify|verify|confirm|see|dig
    |track|rank|pick|choose|decide|brainstorm|rewrite|translate|proofread|document|note|tell (me|us)|give me
    |take a look|run|do)
  sure_work: go through
  # "Play jazz in the background" is none.
  background_work: (research|draft|look into|work out) [{text}]|<work> [{text}] notes [{text}]
  all_notes: (through|over|all|every|each|review|read|summarise|summarize) [{text}] note[s]
  whose_notes: "{word:whose} notes"
  # After these verbs a time says when to work. In "plan dinner on Friday" it is part of the subject.
  looking: check|go (through|over)|look|read|scan|audit|inspect|verify|run
  # After an "and" these are things, unless they hold a word that switches.
  thing: (<the>|a|an) {text}|{word} [{word}]
  switching: on|off|up|down|open|close|lock|unlock|start|stop|run
  hypothetical: how to
  only: "[but] only"
  forbidding: do not|never

responses:
  task_missing: Give the task too, as in "have {{ name }} go through the notes".
  task_too_long: A task can have {{ most }} characters. Shorten it.
  too_many_jobs: "{{ most }} jobs are open already. Wait for one, or cancel it."
  closed_notes: >-
    {{ name }} can't read {{ owner ~ "'s" if owner else "the " ~ slice }} notes, so I started no job.
    {{ readers | listed }} can.
  no_steps: I started no job. {{ caveat }}
  new_job: ""
  new_job_deed: Give {{ name }} a job
  quoted: '"{{ words }}"'
  caveat: >-
    {% if left_out %}A job can't {{ left_out | listed("or") }}. Ask me that directly.{% endif %}
    {% if is_for_later %}A job starts now, and runs only once.{% endif %}
