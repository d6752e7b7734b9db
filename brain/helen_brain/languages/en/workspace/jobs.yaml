intents:
  CancelAllJobs:
    data:
      - sentences: ["(cancel|stop) (all [of] [<the>] jobs|every job)"]
  CancelJob:
    data:
      - sentences: [(cancel|stop|abort) <job>]
  ReviewJob:
    data:
      - sentences: [(review|approve|confirm) <job>]
  JobResult:
    data:
      - sentences:
          - "[<tell>] [the] result[s] (of|from|for) <job>"
          # "1's" is spelled as a second is.
          - <tell> (<job>[s]|job ({duration:number}|{possessive:number})) result[s]
          - what (did (<job>|{word:seat}) find|(<job>|{word:seat}) found) [out]
  JobState:
    data:
      - sentences:
          - how is <job> [going|doing|getting on|coming along]
          - (is|has) (<job>|{word:seat}) (done|finished) [yet]
          - (if|whether) <job> (is|has) (done|finished|ready) [yet]
          - (is|has) <job> (ready|still running) [yet]
          - "[<tell>] [the] status of <job>"
  GoToJob:
    data:
      - sentences: ["(go to|open|show [me]) <job> [thread]"]
  ListJobs:
    data:
      - sentences:
          - <list> jobs|<which> jobs <are_there>|job status
          - (<which>|[are there] any) jobs [are] (running|open|waiting)
  WorkingOn:
    data:
      - sentences: ["what (is {word:seat}|are you) working on"]

questions: [JobResult, JobState, ListJobs, WorkingOn]

expansion_rules:
  job:
    - job [number] ({integer:number}|{misheard:number})
    - (the|that|this|my|{word:seat}) [last|latest] [{text:subject}] job
  job_number: job [number] {integer:number}
  latest: last|latest
  some_job: job[s]|task
  offer_cancel: kill|scrap|drop|abandon|call off|forget|end|halt|cancel|stop|get rid of
  offer_review: go ahead|approve|allow|okay|green light|sign off

lists:
  misheard:
    values: [{in: won, out: 1}, {in: to|too, out: 2}, {in: for, out: 4}, {in: ate, out: 8}]
  possessive:
    values:
      [{in: one's, out: 1}, {in: two's, out: 2}, {in: three's, out: 3}, {in: four's, out: 4}, {in: five's, out: 5}]

responses:
  job: >-
    Job {{ job.number }}, "{{ job.task }}", {{ {"running": "is running", "waiting": "waits for your yes",
    "done": "is done", "partly done": "is partly done", "cancelled": "was cancelled", "failed": "has failed"}[job.state]
    }}. {{ job.shortfalls | join(" ") }}
  job_state: >-
    {{ described }}
    {% if job.state == "waiting" %}Say "review job {{ job.number }}".{% elif job.state == "running" and
    job.at < job.steps | length %}It is at step {{ job.at + 1 }} of {{ job.steps | length }}.{% endif %}
  offer_cancel: cancel job {{ number }}
  offer_review: review job {{ number }}
  several_jobs: Several jobs fit. Say "list the jobs", then give its number.
  no_such_job: There is no such job.
  no_open_job: No job is open.
  list_jobs: >-
    {{ named | join(" ") or "There are no jobs." }}
    {% if count > named | length %}There are {{ count }} in all.{% endif %}
  read_result: ""
  read_result_deed: Read the result of job {{ number }}
  cancel_job: Job {{ number }} is cancelled.
  cancel_job_deed: Cancel job {{ number }}
  cancel_all_jobs: "{{ count ~ ' jobs are' if count > 1 else 'The job is' }} cancelled."
  cancel_all_jobs_deed: Cancel every open job
  change_impossible: I can't "{{ words }}" from here now. {{ reason }}
  settle_change: ""
  settle_change_deed: Answer the change that job {{ number }} waits at
  change_cost: Job {{ number }} would "{{ words }}". {{ cost }}

  # What a job says as it works.
  thread_name: job {{ number }}
  first_post: "Job {{ number }}: {{ task }}{{ '.' if task[-1] not in '.?!' }} {{ caveat }}"
  started: "{{ name }} is on it, as job {{ number }}. {{ caveat }}"
  notes_to_read: "Notes to read: {{ count }} of {{ total }}."
  note_unreadable: I couldn't read `{{ source }}`.
  note_cut: I read only the first {{ "{:,}".format(length) }} characters of `{{ source }}`.
  step_interrupted: This step was interrupted. I don't know how it ended, and I won't repeat it.
  needs_yes: Job {{ number }} needs your yes to "{{ words }}". Say "review job {{ number }}".
  not_waiting: That job is no longer waiting for an answer, so I did nothing.
  change_skipped: Job {{ number }} skips "{{ words }}".
  ended: >-
    Job {{ job.number }} {{ "has failed" if job.verdict == "failed" else "is " ~ job.verdict }}.
    {{ (job.shortfalls + [gist, "The result is in its thread." if job.verdict != "failed"]) | select | join(" ") }}
  result: >-
    {% for shortfall in job.shortfalls %}{{ shortfall }} {% endfor -%}
    {% if job.unread_notes %}A job reads {{ most }} notes at most, so this leaves out {{ job.unread_notes }}. {% endif -%}
    {{ text or ("" if job.shortfalls else "Its result is no longer in the history.") }}
  unseen: I can't see that. It would take a note, a command in the catalogue, or a sensor that is exposed to me.
  nothing_in_note: Nothing in `{{ source }}` bears on it.

  # What was not done, and why. The thread has the particulars.
  shortfall: 'Not done: "{{ words }}". {{ why }}'
  outcome_unknown: I don't know how "{{ words }}" ended.
  notes_missed: Not all of the notes were read.
  why_failed: It was tried, and did not work.
  why_refused: It was refused.
  why_declined: You said no.
  why_unseen: I couldn't see what it needs.
  why_not_in_notes: I found nothing on it in the notes.
  why_withheld: Nothing that its model wrote could be kept.
  why_broken: The log says why.
  no_notes: There are no notes to go through.
  home_may_not_leave: The home notes may not go to the {{ backend }} backend, so I sent nothing.
  notes_may_not_leave: "{{ name }}'s notes may not go to the {{ backend }} backend, so I sent nothing."
  answer_cut: Its model gave no whole answer, and its thread says why.
