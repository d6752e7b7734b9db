intents:
  show:
    data:
      - sentences:
          - what is on <board>
          - read [me] <board>
  post:
    data:
      - sentences:
          - (post|put up) a notice (saying|that says) {text:notice}

expansion_rules:
  board: "[<the>] (noticeboard|notice board)"

responses:
  notice: "The noticeboard says: {{ notice }}"
  empty: The noticeboard is empty.
  cost: This replaces what is on the noticeboard with "{{ notice }}".
  posted: It's on the noticeboard.
