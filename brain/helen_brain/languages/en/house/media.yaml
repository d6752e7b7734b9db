intents:
  Play:
    data:
      - sentences: "play [me|us] {query}"
        slots: {is_plain: true}
      - sentences: ["listen to {query}", "put on {some} {query}"]
  Classed:
    data:
      - sentences: "[<the>] {class} [called] {query}"
      - sentences: "[my] {query} {class}"

expansion_rules:
  no_music: "put on some [{word}] <lights> [in {text}]"
  musical: "{class}|music|songs|radio|fm|station|audiobook|episode|soundtrack"
  lead_in: "[{some}] [(music|songs|something|anything) (by|from)]"
  no_title: a|<the>
  # Playing at something, wherever these stand in the words, or at their start.
  a_game:
    - game[s]|with (me|us|you)|against|devil's advocate|role|part of|pretend|by ear|chess|checkers|poker|cards|trivia
    - quiz|blackjack|bingo|hangman|solitaire|tic tac toe|twenty questions|rock paper|i spy|hide and seek
  opens_a_game: a|an|as|along|out|around|dumb|dead|nice|fair|it|that|this|back|the (fool|victim|critic|skeptic)
  before_a_player: on|in|through
  player_in_a_room: "{text:player} in {text:room}"
  # One that the house lacks is named in the reply, and not searched for.
  player_or_room: <the> [{word}] (room|bedroom|bathroom|playroom|speaker[s]|tv|player|kitchen|office|garage|garden)

lists:
  query: {wildcard: true}
  some: {values: [some]}
  class:
    values:
      - artist|album|playlist|podcast
      - {in: track|song, out: track}
      - {in: movie|film, out: movie}
      - {in: "[tv] show", out: tv_show}
