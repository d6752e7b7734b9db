# A reply whose name ends in _deed is what the audit says of that action.
# A file's `questions` are the intents that may also follow "tell me" or "do you know".
possessive: "'s"

expansion_rules:
  a_new: "[a|an|the|another] [new]"
  model: model|backend|back end
  remove: remove|delete|get rid of
  tell: what (is|was|are|were)|(read|give|get|show|tell) [me]
  list: (list|show|name|tell) [me] [all [of]] [<the>]|what are <the>
  which: what|which
  are_there: are there|there are|do (i|we) have|exist
  usual: default|usual
  question_word: who|what|when|where|why|how|which|should|shall|is|are|am|do|does|can|could|will|would

lists:
  council:
    values:
      - {in: council|counsel|counsil|consul, out: surely}
      - {in: console, out: perhaps}

responses:
  unknown_backend: I know no such model. Choose {{ (backends + ["default"]) | listed("or") }}.
  unfit_name: That name does not fit. Give one word of 2 to 20 letters.
  seat_gone: "{{ name }} no longer has a seat."
  history_deleted: The history was deleted just then, so I did nothing.
  history_erased: Deleted {{ "{:,}".format(count) }} turn{{ "s" if count != 1 }}.
  backend_chosen: ""
  backend_chosen_deed: Use the {{ name }} backend
  backend_cost: Questions, notes and history would leave this house, for {{ name }}, where a persona allows it.
  backend_in_use: Answers now come from {{ name }}.
  revocation: ""
  revocation_deed: Revoke {{ who }}

# For `helen menu` and the page.
menu:
  move:
    phrasings: [go to the backups channel, leave the thread]
    cost: Later answers are written there.
  new-location:
    phrasings: [start a thread about the array, start a channel called backups]
    cost: It moves you there.
  where:
    phrasings: [where am I, list the channels, list the threads]
    cost: It changes nothing.
  seats:
    phrasings: [list the seats, add a seat called Coach for Hank, swap Hank's model to local, remove the seat Coach]
    cost: A seat keeps its history.
  council:
    phrasings: [open a council with Mike and Hank about my training week]
    cost: What each seat says there is shared with the others.
  steer:
    phrasings: [pause the council, resume the council, cancel the council, sum up the council]
    cost: A pause lets the turn finish.
  delegate:
    phrasings: [have Helen go through the lab notes and list what has no backup]
    cost: A change waits for your yes.
  jobs:
    phrasings: [list the jobs, what's the result of job 1, go to job 1, review job 1, cancel job 1]
    cost: Only a review leads to a change, and it asks first.
  employees:
    phrasings:
      - list the employees
      - work as {{ employee }}
      - let {{ employee }} use the house
      - remove the employee {{ employee }}
    cost: A new permission or a removal asks first.
