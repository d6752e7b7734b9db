intents:
  # `needs` is how plainly the words must name something to listen to.
  Play:
    data:
      - sentences: "<lead_up> (queue [up]|enqueue|cue up) {query}"
        slots: {needs: name, queue: add}
      - sentences: "add {query} to [the] (queue|end of the queue)"
        slots: {needs: nothing, queue: add}
      - sentences:
          - "(after this [<tune>|one]|next) play [me|us] {query}"
          - "play [me|us] {query} (next|after this [<tune>|one])"
        slots: {needs: nothing, queue: next}
      - sentences: ["<lead_up> <play> {query} (on shuffle|shuffled|in [a] random order)", "shuffle play {query}"]
        slots: {needs: nothing, shuffled: true}
      - sentences: "<lead_up> <play> {query}"
        slots: {needs: nothing}
      - sentences: "shuffle {query}"
        slots: {needs: genre, shuffled: true}
      - sentences: "<lead_up> <listen> {query}"
        slots: {needs: name}
      - sentences: "tune [in|the (radio|station)] (to|into) {query}"
        slots: {needs: name, class: radio}
      - sentences: "(turn|switch|change|set|put) [the (radio [station]|station)] [over] (to|onto) {query}"
        slots: {needs: station}
      - sentences: "(turn|switch|change|set|put) (it|the (radio [station]|station)) [over] (to|on|onto) {query}"
        slots: {needs: station}
      - sentences: "(turn|switch|change|set) the (radio [station]|station) [over] to {query}"
        slots: {needs: nothing, class: radio}
      - sentences: ["<put> on {query}", "<put> {query} on [{where}]"]
        slots: {needs: genre, may_be_named: true}
      - sentences:
          - "(turn|switch) on {query}"
          - "(turn|switch) {query} on [{where}]"
          - "(blast|spin|start|watch) {query}"
        slots: {needs: genre}
      - sentences: "(find|look (for|up)|search for|get) [me|us] {query} ([and] play (it|them|that)|to (play|put
          on)|and put it on)"
        slots: {needs: name}
      - sentences: "(resume|continue) [the] reading [of] {query}"
        slots: {needs: nothing, class: book}
      - sentences: "(start reading|read) [me|us] [to me] [from] {query}"
        slots: {needs: book}
      - sentences: ["<fetch> {query}", "(can|could) {query} be played"]
        slots: {needs: noun}
      - sentences: "(open|start|resume|continue|read|pick up) {query} [and play] <where_it_was>"
        slots: {needs: name}
      - sentences: "{stranger} (play|put on) [me|us] {query}"
        slots: {needs: name, is_hint: true}
      - sentences:
          - "(do you have|have you got|is there) [any] {query}"
          - "(find|look (for|up)|search for) [me|us] {query}"
        slots: {needs: noun, is_hint: true}
      - sentences: "(i (like|love)|is it (okay|ok|all right)) to (listen to|hear|play) {query}"
        slots: {needs: genre, is_hint: true}
      - sentences: "[my|some] {name:query}"
        slots: {needs: genre, is_bare: true}

  # In the order in which they are tried. `query` is searched for.
  Named:
    data:
      - sentences: "<some> <tune> ((that|which) (go[es] [like]|has [the (words|lyrics)]|says|sound[s] like)|with the
          (words|lyrics|line)) {query}"
        slots: {class: track}
      - sentences: "<some> <things> (by|from|of|in) [the] [genre] {genre:query} [genre]"
      - sentences: "<some> [radio] <things> (by|from|of) [the (band|artist|singer|group)] {query}"
      - sentences:
          - "<some> {query} <podcast> [episode]"
          - "<some> <podcast> (<naming>|of|by|about|from|with|on) {query}"
        slots: {class: podcast}
      - sentences: "<some> [<newest>] episode (of|from) [the] {query} [<podcast>]"
        slots: {class: podcast}
      - sentences: ["<some> <book> [<naming>|of|by] {query}", "<some> {query} <book>"]
        slots: {class: book}
      - sentences:
          - "<some> [radio] station [<naming>] {query}"
          - "<some> {query} ([radio] station|radio channel|(on|in) (the radio|fm))"
        slots: {class: radio}
      - sentences: "{query} (on|in) [the] (radio|fm)"
        slots: {class: radio}
      - sentences: "<some> {class} [<naming>|by|of|from] {query}"
      - sentences: "[from] [<some>] {query} {class}"
      - sentences: "[some|any|a (bit|little) [of]|something] {genre:query} [music|songs|tunes|tracks]"
      - sentences: "[some|any|all] [the] {name:query} (music|songs|tunes|tracks)"
      - sentences: "[some|something|a bit of|from] {query}"

  # Any of these may end in a place.
  Playback:
    data:
      - sentences:
          - "<play> [the music] (again|for (me|us))"
          - "(carry on|keep going|continue|resume) [with|playing|reading] <some> [<usual>] <the_music> [<where_it_was>]"
          - "(play|resume|continue|carry on|pick up) [playing|it] <where_it_was> [(in|from|of) <this> <heard>]"
        slots: {act: resume}
      - sentences:
          - "<lead_up> (<play>|<listen>|<fetch>|start reading|read) [from] <some> [<usual>] <the_music>
              [<where_it_was>]"
          - "(start|continue|resume) reading [<this>] <book>"
          - "(<put>|turn|switch) (on <some> [<usual>] <the_music>|<some> [<usual>] <the_music> [back] on)"
          - "<play> (something|anything)"
          - "[some] (music|tunes)"
        slots: {act: resume, is_open: true}
      - sentences: "(pause|stop) [the|my|this] (playing|audio book|book|stream|station|tunes)|stop the playing"
        slots: {act: pause}
      - sentences:
          - "(<play>|<listen>|repeat|start) [<this>] [current] (<tune>|episode|chapter|podcast) (again|over|one more
              time|<from_the_top>)"
          - "(<play>|start) [it|this [one]|that [one]] <from_the_top>"
          - "(restart|replay) [<this>] [current] (<tune>|episode|chapter|podcast)|replay [this|that|it]"
          - "(go|skip|jump|rewind) [back] to the (start|beginning) [of <this> (<tune>|episode|chapter|podcast)]"
        slots: {act: seek}
      - sentences:
          - "(rewind|wind back) [it|<this> <heard>] [by] [{duration}|a (bit|little)]"
          - "(go|take it|skip|jump) back[ward[s]] [by] {duration} [in <this> <heard>]"
          - "(go|skip|jump) {duration} back"
        slots: {act: seek, sign: -1}
      - sentences:
          - "(fast forward|wind (on|forward)) [it|<this> <heard>] [by] [{duration}|a (bit|little)]"
          - "(skip [ahead|forward]|[go|jump] forward|jump ahead) [by] {duration} [in <this> <heard>]"
        slots: {act: seek, sign: 1}
      - sentences:
          - "(go|skip|jump|move) back (a|an|one|1) <item>|back (a|one) <item>|(go|skip|jump) back[ward[s]]"
          - "(<play>|<listen>|show me|replay|repeat|(go|skip|jump|move|take me) [back] to) [the] (previous|last|prior)
              (song|track|tune|episode|chapter|podcast) [again]"
          - "(<play>|<listen>|go back to) the (<item>|one) before [this [one]|that]|(previous|last) <item>"
        slots: {act: previous}
      - sentences:
          - "go forward|skip (ahead|forward|this one|that one)|(change|switch) [<this>] (<tune>|episode)"
          - "(<play>|<listen>) something (else|different)"
        slots: {act: next}
      - sentences:
          - "(disable|stop|cancel|end|deactivate|no more|(turn|switch|take) off) [the] <shuffle> [mode|play|<the_lot>]"
          - "[turn|switch] <shuffle> [mode] off|unshuffle [<the_lot>]|(do not|no) shuffle|take (it|<the_lot>) off
              shuffle"
          - "play (it|them|<the_lot>) in order"
        slots: {act: shuffle, value: "off"}
      - sentences:
          - "[enable|activate|start|(turn|switch|put) on] <shuffle> [mode|play|<the_lot>] [on]"
          - "(put|set|play) [it|them|<the_lot>] (on|to|in) (shuffle|random) [mode|order]|(randomi(se|ze)|mix up)
              <the_lot>"
        slots: {act: shuffle}
      - sentences:
          - "(disable|cancel|end|deactivate|no more|(turn|switch|take) off) [the] (<repeat>|repeating|looping)
              [mode|<one_tune>|<the_lot>]"
          - "(stop (repeating|looping)|do not <repeat>) (<one_tune>|<the_lot>)|stop (looping|[the] <repeat>)"
          - "[turn|switch] <repeat> [mode] off|take (it|<one_tune>) off <repeat>"
        slots: {act: repeat, value: "off"}
      - sentences: ["<repeat> (<whole>|all [[the] songs])", "(put|set|play|keep) <whole> on [a] <repeat>"]
        slots: {act: repeat, value: all}
      - sentences:
          - "<repeat> <one_tune> [[that] is (playing|being played)]|(enable|activate) <repeat> [mode]|<repeat> [mode]
              on|loop (it|this)"
          - "(put|set|play|keep) (it|this [one]|<one_tune>) on [a] <repeat>|keep (playing|repeating) <one_tune>"
        slots: {act: repeat}
      - sentences: "(ungroup|unjoin|unlink|split up|separate) [all] [<the>] (speakers|players|music|rooms)|ungroup"
        slots: {act: leave}

  # Grouping. `where` is a room, a player, several of them, or everywhere.
  Spread:
    data:
      - sentences:
          - "(play|put|have|hear) (this|that|it|the same [thing]|<this> [same] <heard>) [on] {where} <too>"
          - "also (play|put) (this|that|it|<this> <heard>) {where}"
          - "(play|put) (this|the same [thing]|(this|the same) <heard>) [on] {where}"
          - "(play|put) [it|that|the music] [on] {all_over:where}"
          - "play {where} <too>"
          - "add {where} to the (group|music)"
          - "(group|sync|link) [up] {all_speakers:where}"
          - "(extend|spread) <this> <heard> to {where}"
      - sentences: "{where} <too>"
        slots: {is_follow_up: true}
  Leave:
    data:
      - sentences: ["(take|remove|drop) {where} (out of|from|off) the group", "(ungroup|unjoin) {where}"]

  EndStation:
    data:
      - sentences:
          - "(stop|pause|(turn|switch) off) [bbc] {numbered:station}"
          - "(turn|switch) [bbc] {numbered:station} off"
  # After what to play.
  Level:
    data:
      - sentences: "(at|on) [volume] {number} percent [volume]"
      - sentences: "(at|on) volume {number}"
        slots: {is_bare: true}
      - sentences: quietly|at [a] low volume
        slots: {number: 20}
  Aspect:
    data:
      - sentences: "{unseen}"
        slots: {aspect: unseen}
      - sentences: album
        slots: {aspect: album}
      - sentences: station
        slots: {aspect: station}

expansion_rules:
  play: (play[s]|(start|begin|beginning) (playing|play)|stream|(i|we) wanna play|can u play) [me|us]
  listen: >-
    [(i|we) wanna|[it is] time to|let (me|us)|(can|could|may) (i|we) [please]|to] (listen [to]|hear [me])
    |i feel like (hearing|listening to)
  put: put|stick|throw|pop|whack|chuck
  fetch:
    - open [up]|load [up]|launch|start [up]|run|begin|(pull|bring|fire) up|(get|give) (me|us)|go to|resume|continue
        [with]
    - (i|we) (want|need|fancy|would (like|love))|(can|could|may) (i|we) (have|get)|(how|what) about|do|tune
        [in]|use|switch to|carry on with
    - (i am|we are) in the mood for
  lead_up: "[(open|launch|start|go to|use) <service> and|(find|arrange|search) and|(you need|remember) to]"
  service: spotify|pandora|youtube [music]|(apple|amazon|google) music|itunes|deezer|tidal|soundcloud|tunein|iheart[
      ]radio|audible
  # After what to play.
  padding:
    - (on|from|in|using|with|via) <service>
    - (from|in) my (library|collection|music)
    - "[and|will you] play it [for me]"
    - from [the] (top|start|beginning)|(saved|stored) (in|on) [<the>] (device|library)|instead|again|[and play]
        <where_it_was>
  too: too|as well|also
  tune: song|track|tune|[musical] number|piece
  item: <tune>|episode|chapter|podcast
  heard: <item>|music|playlist|album|station|radio|<book>|movie|film|video|show
  things: (music|song[s]|track[s]|tune[s]|something|anything|everything|stuff|hits)
  podcast: pod[ ]cast[s]
  any_book: a|an|some|another|(the|my|this|that) book
  audiobook: audio[ ]book[s]
  book: <audiobook>|book
  this: this|that|the|my
  some: "[all [of]] [the|my|our|a|an|some|any|that|this] [<newest>]"
  favourite: (my|our) [most] favo[u]rite
  newest: newest|latest|most recent|new
  naming: called|named|titled|entitled
  usual: (current|last|last (played|used)|recent|recently
      (played|paused)|paused|same|usual|good|great|nice|random|background)
  the_music: (music [file[s]|player]|program[me]|songs|tunes|audio|play[ ]list|<podcast>|audio[
      ]book|song|playback|library)
  where_it_was: "[from] (where (i|we|it|you) (left off|stopped|paused|was|were) [last]|(this|that) point|last
      (time|played)|(i|we) (stopped|paused|(was|were) listening to) [{word}] [{word}])"
  from_the_top: "[again|over] from [the] (start|beginning|top)"
  shuffle: shuffle|shuffling
  repeat: repeat|loop
  one_tune: "[<this>] [current|same] (<tune>|episode)"
  whole: "[<this>] [whole|entire|current] (play[ ]list|album|queue)"
  the_lot: "[all] [<this>|these] [whole|entire|current] (music|songs|tracks|play[ ]list[s]|album|queue|library)"

  # Signs that the words name something to listen to, from the plainest down.
  station:
    - "[{name}] (radio <figure> [{name}]|[radio] channel <figure>|frequency <figure>|[<figure>] fm [<figure>])"
    - "[the] {name} radio [{name}]|radio {name}|bbc {name}|(5 live|6 music)"
    - (bbc|npr|lbc|cbc|abc|rte|heart|capital|kiss|magic|smooth|talksport) [{word}] <figure>|npr|lbc|talksport
  figure: "{number}"
  any_radio: "[the|some|my|a] [favo[u]rite|usual] (radio|fm|wireless) [station|channel|music]|[the|a|my] [favo[u]rite]
      station"
  ends_on_a_noun: play[ ]list|<podcast>|audio[ ]book|album|music|songs|tunes|soundtrack|radio station|{genre}
      (station|song|track|hits)|playlists
  opens_on_a_noun: <some> ([radio|{genre}] <things> (by|from)|(play[ ]list|<podcast>|album|song|track) <naming>|audio[
      ]book {word}|(chapter|episode) <figure> of)
  no_television: (speaker|stereo|music player)[s]
  musical: "{class}|music|songs|radio|fm|station|audio[ ]book|<podcast>|episode|soundtrack|chapter"
  a_genre: "[some|any|a (bit|little) [of]|something] [{word}] [{word}] {genre}"
  by_someone: "{text} by {text}"
  some_of: some {text}
  # Only the speaker knows what these are.
  unnamed:
    - "[some|something|anything] [<things> (from|by|in|of|on)] [the|my|our|a|this|that] [most|all time]
        [favo[u]rite|<usual>|most (played|listened [to])] <what_kind>"
    - my (favo[u]rite|most (played|listened [to])) [{genre}] <what_kind>
    - (my|our) [most] favo[u]rite[s]|a|the|my|some|something|(track|song|episode|chapter) [number] {number}
  what_kind: (artist|band|singer|album|play[ ]list|<podcast>|audio[ ]book|song[s]|track[s]|music|episode|<item>)
  # It is no name of a work, but talk: "hear about your day", "listen to me", "put on weight".
  talk: "{start} <opens_talk>|for|about"
  opens_a_clause: you|to|i|we|me|with|for|about|it|that is|some more|rid|back|down|off
  for_the_list: (on|to|in|from) <the> [{word}] (list|calendar)|photo album|volume
  plain_wish: "[some|my] [{word}] {genre} [music|play[ ]list]|[my] {genre} play[ ]list"
  opens_talk:
    - a|an|my|your|his|her|their|our|me|us|you|him|it|that|this|them|about|from|more|again|what|how|why|when|where|who
    - if|to|of|for|in|on|up|out|back|carefully|closely|another|one|any|some|something|anything|everything|all|the|hold
  a_request: shuffle|replay|check|locate|find|show|showcase|share|rate|list|good|great|nice|bad|awful|cool|favo[u]rite|new|loud|more|less|play|add|save|put|remove|delete|make|create|like|love|hate|this|that|is|what|no|stop|pause|not|to|and|i|turn|off|on|up|down|of
  opens_a_request: what|how|who|is|are|tell|remind|add|call|never mind|cancel|nothing|i|thanks|thank you
  # What Helen is asked to tell, and no player has.
  spoken:
    - "[{text}] (joke[s]|riddle[s]|fact[s]|trivia|advice|headlines|forecast|voice[
        ]mail[s]|message[s]|email[s]|reminder[s]|list)"
    - "[the|my|some] [latest|local|today's|morning] (news|weather)|your {text}|{text} (recipe|recipes|alarm|alarms)"
  no_music: put on some [{word}] <lights> [in {text}]|(start|begin|open|do|run|launch) a [new] (play[
      ]list|<podcast>|radio station)
  # Playing at something, wherever these stand in the words, or at their start.
  a_game:
    - game[s]|with (me|us|you)|against|devil's advocate|role|part of|pretend|by ear|chess|checkers|poker|cards|trivia
    - quiz|blackjack|bingo|hangman|solitaire|tic tac toe|twenty questions|rock paper|i spy|hide and seek|puzzle[s]|dice
  opens_a_game: a|an|as|along|out|around|dumb|dead|nice|fair|it|that|this|back|with|the (fool|victim|critic|skeptic)
  is_a_game:
    - "[a (game|round) of|some] (<board_game>|<video_game>|<sport>)"
  board_game:
    - draughts|backgammon|scrabble|monopoly|sudoku|ludo|uno|rummy|bridge|dominoes|charades|pictionary|jeopardy|roulette|darts
    - (a|the) (crossword|lottery)|crossword[s]|mahjong|connect four|battleship[s]|simon says|would you rather|truth or
        dare
    - noughts and crosses|snakes and ladders|wordle|yahtzee|cluedo|spider|free[ ]cell|rock paper scissors|name that tune
  video_game:
    - minecraft|fortnite|tetris|pac[ ]man|pinball|snake|candy crush [saga]|angry birds|clash (of clans|royale)|temple
        run
    - subway surfer[s]|mario [kart]|pokemon [go]|fifa|roblox|call of duty|minesweeper|need for speed|[the]
        (xbox|playstation)
  sport: football|soccer|tennis|golf|cricket|basketball|baseball|rugby|hockey|pool|snooker|badminton|volleyball|catch|tag

  before_a_player: on|in|through
  player_in_a_room: "{text:player} in {text:room}"
  # One that the house lacks is named in the reply, and not searched for.
  player_or_room: <the> [{word}] (room|bedroom|bathroom|playroom|speaker[s]|tv|player|kitchen|office|garage|garden)
  part_of_a_name: "(in|on) the ({room:name}|{open_air:name}) [speaker[s]]"
  any_room: "(in|on) <the> {room}"
  opens_a_place: <before_a_player>|<everywhere>|<loose_place>
  upstairs: upstairs|upper|top floor
  downstairs: downstairs|lower|ground floor
  # Places that few houses have an area for.
  loose_place: "[on|through] [<the>] {side} (speaker[s]|player[s]|music)|{side}"
  everywhere: "{all_over}|{all_speakers}"
  tuner: "[fm|am|dab|internet|net] (radio|tuner)|fm|dab"

  # Going on to the next one is said in many ways, from few words.
  next_cue: next|skip|past|passed|pass on|another|forward|follows|following|after (this|that)
  names_an_item: <item>|next hit|play[ ]list|next (one|1)
  the_next_song: (next|following) (song|track|tune|episode|podcast)|skip <this> (song|track|tune|episode)
  of_music: song|track|tune|music|musical|episode|podcast|play[ ]list
  no_skip:
    - (pause|stop) [it|<this> <heard>|playing] (after|the next) {text}|(the|another) {word}|i like {text}
    - "[{text}] (next|another) (play[ ]list|list|album) [{text}]|[{text}] (this|that) [one|<tune>] next"
    - "[{text}] (another|next) (number|piece)|{text} (to|on|from|in) my list"
  asks_what: what|whats|which {word} is
  asks: what|whats|which|who|whos|when
  # So is asking what is playing.
  the_song_now:
    - (this|current) [musical] (song|track|tune|music|band|singer|group|album)
    - (song|track|tune|music) [that] [is] [currently|now] playing|currently playing
  other_business:
    - add|save|rate|remove|delete|send|email|share|buy|download|remind|put|how|why|mean[s]|should|about|like|favo[u]rite
    - volume|louder|quieter|up|down|before|until|turn|lights|play (this|that)|repeat|chords|learn|write|sing
  asks_a_name: <asks>|tell me|name|title|identify|artist|singer|details|detail|information|info|about
  points_at_it: the (song|track|tune)|this|that|current|currently|playing|played|listening|hearing|on|now|(song|track)
      (name|title)
  names_a_work: song|track|tune|songs|song's|music|band|artist|singer|album|playing|listening|hearing|sing[s]|sang|singing|podcast|station|lyrics|title

lists:
  query: {wildcard: true}
  where: {wildcard: true, most: 12}
  name: {wildcard: true, most: 3, except:
      [a|an|the|my|our|your|to|on|off|up|down|in|of|is|some|and|for|from|louder|quieter|volume|play|back]}
  stranger: {wildcard: true, most: 1, except:
      [i|you|we|they|he|she|to|not|never|who|people|kids|children|can|did|do|will|to|why]}
  all_over:
    values:
      - everywhere [in the house]|(all over|throughout|all (around|through)|around|in|across) the [whole|entire]
          (house|home)
      - all over|in (every room|all [the] rooms)|(on|through) (every speaker|all [the|my|our] speakers)
  all_speakers:
    values: ["[all] [the|my|our] speakers [together]|every (speaker|room)|the whole house"]
  # In the name of a player or its area.
  open_air:
    values:
      - outside|outdoor[s]|exterior|garden|[back|front|court][
          ]yard|patio|deck|terrace|porch|balcony|veranda[h]|pool[side]
      - roof[top]|gazebo|pergola|lawn|lanai|driveway|barbecue|bbq
  numbered: {values: ["radio (1|2|3|4|5|6)"]}
  side:
    values:
      - {in: "outside|outdoor[s]|out (back|front|the back)|in the (garden|[back][ ]yard)", out: outdoor}
      - {in: "inside|indoor[s]", out: indoor}
      - upstairs|downstairs
  class:
    values:
      - artist|album
      - {in: "play[ ]list[s]|mix", out: playlist}
      - {in: track|song, out: track}
      - {in: movie|film, out: movie}
      - {in: "[tv] show", out: tv_show}
  genre:
    values:
      - rock|pop|jazz|blues|rap|hip[
          ]hop|country|classical|reggae|soul|funk|disco|techno|edm|metal|punk|folk|indie|gospel
      - motown|r and b|r&b|rnb|rock (and|n) roll|opera|salsa|ska|grunge|ambient|lo[ ]fi|k[
          ]pop|dubstep|bluegrass|oldies|swing
      - electronica|trance|drum and bass|reggaeton|afrobeat[s]|bollywood|(white|brown|pink) noise|lullabies|nursery
          rhymes
      - (christmas|xmas) carols|show tunes|(rain|ocean|nature) sounds
  next_words:
    values:
      - next|skip|another|forward|follows|following|after|ahead|along|pass|passed|must|should|have|continue|using|hit|do|over|past|up|on|onto|to|of|in|from|and|then|that|which|is|it
      - go|move|jump|hop|advance|proceed|switch|change|take|put|find|get|give|bring|start|begin|beginning|play|playing|played
      - listen|hear|pause|stop|forget|queue|queued|coming|comes|the|this|my|a|an|1|one|me|us|i|you|we|want|need|like|would|be
      - song|track|tune|number|musical|music|piece|episode|chapter|podcast|playlist|list|album|very|particular|current|instead
      - remember|now|just|for|please|available|line|done|with|enough|what|whats|wanna|can|could|let|lets|time|immediately|by
  name_words:
    values:
      - what|whats|which|who|whos|when|is|was|are|am|do|does|did|can|could|i|we|you|me|us|it|its|this|that|the|a|of|on|in|at|to|by|for
      - song|songs|song's|track|tune|music|piece|number|band|group|artist|singer|person|album|podcast|episode|station|radio|speaker[s]
      - name|named|title|called|identify|details|detail|information|info|about|more|tell|give|get|check|know|find|out|help|look|up|wanting|needing|need|want
      - playing|played|being|plays|listening|hearing|hear|sing|sings|sang|singing|sung|performs|performing|performed|current|currently
      - now|right|just|time|moment|present|here|from|and|one|1|there|with|belong|belongs|please|say|let|show|have|like|love|would|trying|remember|recogni(se|ze)
      - "{unseen}"
  # What a player does not tell.
  unseen:
    values: [year|lyrics|wrote|written|produced|producer|composed|composer|released|release|created|genre|made|came|come|old]

responses:
  what_to_play: What shall I play?
  which_station: Which station?
  nothing_there: Nothing is {{ state }} there.
  no_next: I can't see what comes next.
  no_such_fact: I can't see that.
  from_album: "{{ title }} is from the album {{ album }}."
  no_title: "{{ name }} {{ 'are' if many else 'is' }} playing, but {{ 'do' if many else 'does' }}n't say what"
  no_position: "I can't skip within what {{ name }} is playing: it doesn't say where it is"
  no_queue: "I can't add to the queue of {{ name }}: it takes one thing at a time"
  no_grouping: "I can't play the same in other rooms: {{ name }} can't be grouped."
  none_to_group: I don't know of another player{{ " there" if there }} that can be grouped with {{ name }}.
  already_grouped: That's already playing there.
  not_grouped: No players are grouped.
  which_leader: More than one thing is playing, so ask me in the room whose music you mean.
  speaker_of: "{{ place }} speaker"
to_do:
  select: switch {{ name }} to {{ title }}
  enqueue: queue {{ title }} on {{ name }}
  seek: skip within a track on {{ name }}
  seek_start: go back to the start on {{ name }}
  seek_back: go back {{ length }} on {{ name }}
  seek_ahead: skip ahead {{ length }} on {{ name }}
  repeat_all: repeat everything on {{ name }}
  join: group {{ others }} with {{ name }}
  leave: ungroup {{ name }}
done:
  select: Switched {{ name }} to {{ title }}
  enqueue: Queued {{ title }} on {{ name }}
  seek_start: Went back to the start on {{ name }}
  seek_back: Went back {{ length }} on {{ name }}
  seek_ahead: Skipped ahead {{ length }} on {{ name }}
  repeat_all: Turned on repeat for everything on {{ name }}
  join: Grouped {{ others }} with {{ name }}
  leave: Ungrouped {{ name }}
