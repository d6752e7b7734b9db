# What a seat's model is shown in a council or a job.
responses:
  seat_said: "{{ name }} said: {{ words }}"
  user_said: "The user said: {{ words }}"
  council_turn: |-
    You are in a discussion with {{ others | listed }}. The user's topic is "{{ topic }}".
    {% if notes %}
    Notes:
    {{ notes }}
    {% endif %}{% if thread %}
    So far:
    {{ thread }}
    {% endif %}
    Give your own advice on it in two or three sentences. If the user has spoken, answer that first.
  council_summary: |-
    A discussion of "{{ topic }}":
    {{ thread }}

    Sum up its advice in two or three sentences.
  job_note: |-
    Your task: {{ task }}.

    Notes:
    {{ note }}

    In one or two sentences, say what this note tells that matters for the task.
  job_report: |-
    {% if findings %}What you have found:
    {% for finding in findings %}- {{ finding }}
    {% endfor %}{% endif %}
    Now give the result of this task: {{ task }}.
