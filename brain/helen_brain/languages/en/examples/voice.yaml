examples:
  own_volume:
    order: [
      talk louder, you'll have to speak up over this racket, keep your voice down the baby's asleep,
      drop to a murmur, I want you to whisper since everyone's in bed, come out of that whispering business,
      bump your own volume along to six, your voice is deafening, be less noisy when you answer,
      project a little so Grandad can hear you, use a hushed voice for now, stop mumbling,
      make sure your volume ends up at three, put yourself in whisper mode while we watch this
    ]
    question: [
      how loud have you been set, how do I make your voice louder, is there a way to make you quieter,
      what level is your voice on, why are you whispering, can your volume go any higher
    ]
  own_speed:
    order: [
      speak more slowly, ease off the pace when you talk, you gabble so take it slower, hurry your speech along,
      pick up the pace of your answers, I can't keep up with how fast you talk, stop dragging your words out,
      get through your sentences quicker, talk at the speed you used to, give me a slower speaking voice
    ]
    question: [
      how do I make you talk faster, is there a setting for how quickly you speak, can your speech be slowed,
      where do I change the assistant's speaking speed, what pace is your voice set to,
      how would I get slower spoken answers
    ]
  do_not_disturb:
    order: [
      do not disturb, hold all announcements while I'm on this call, I'm napping so don't make a sound,
      keep silent unless I speak to you, I need some peace from your interruptions, don't pipe up in this room,
      go silent on me, you may interrupt me again, I'm done with do not disturb, put yourself on mute
    ]

responses:
  own_volume: I didn't follow that. You can say speak up, speak more quietly, whisper, or set your volume to 4.
  own_speed: I didn't follow that. You can say speak faster, speak more slowly, or speak normally.
  do_not_disturb: I didn't follow that. You can say do not disturb, for an hour or until seven.
