# What a seat's model is shown in a council or a job.
responses:
  seat_said: "{{ name }} said: {{ words }}"
  user_said: "The user said: {{ words }}"
  council_turn: |-
    You are in a discussion with {{ others | listed }}. The user's topic is "{{ topic }}".
    {% if notes %}
    Notes:
    {{ notes }}
    {% endif %}{% if facts %}
    Facts:
    {{ facts | join(" ") }}
    {% endif %}{% if thread %}
    So far:
    {{ thread }}
    {% endif %}
    {% if only_facts %}Copy, word for word, the sentences of the notes and facts that answer it. Add nothing.{% else -%}
    Give your own advice on it in two or three sentences. If the user has spoken, answer that first.{% endif %}
  council_summary: |-
    A discussion of "{{ topic }}":
    {{ thread }}

    Sum up its advice in two or three sentences.
  job_note: |-
    Your task: {{ task }}.

    Notes:
    {{ note }}

    Copy, word for word, the one or two sentences of this note that matter most for the task.
  job_report: |-
    {% if findings %}What you have found:
    {% for finding in findings %}- {{ finding }}
    {% endfor %}{% endif %}
    Now give the result of this task: {{ task }}.{{ " Copy the findings that answer it word for word." if only_facts }}
