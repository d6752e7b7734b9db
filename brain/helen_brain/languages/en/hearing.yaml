expansion_rules:
  # What Whisper invents for a noise, from the ends of the videos that it learnt on.
  sign_off:
    - you|the end|[i will] see you (next time|in the next {word})
    - (thanks|thank you) [(so|very) much] for watching [{text}]
    - "[please] [like and] subscribe [{text}]"
    - (subtitles|transcribed|transcript|transcription) by [{text}]
  # Said often by people and invented as often, so they need a full measure of voice.
  courtesy: thank you [very much]|thanks|bye [bye]|so|okay|oh
