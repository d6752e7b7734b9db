responses:
  plan_failed: Der Skill {{ name }} ist fehlgeschlagen, deshalb habe ich nichts getan. Der Grund steht im Protokoll.
  perform_failed: >-
    Der Skill {{ name }} ist fehlgeschlagen und hat vielleicht einen Teil seiner Arbeit getan.
    Der Grund steht im Protokoll.
