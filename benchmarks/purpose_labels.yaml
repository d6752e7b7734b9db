# What teaches each purpose of languages/en/purposes.yaml. Model-labelled. All else teaches "none".
labels:
  add_event: [calendar_set, calendar_update, schedule_meeting]
  cancel_event: [calendar_remove]
  agenda: [calendar_query, calendar, meeting_schedule]
  add_item: [lists_createoradd, shopping_list_update, todo_list_update]
  remove_item: [lists_remove]
  read_list: [lists_query, shopping_list, todo_list]
  forecast: [weather, weather_query]
  music: [play_music]
  radio: [play_radio]
  podcast: [play_podcasts]
  audiobook: [play_audiobook]
  next_track: [next_song]
  now_playing: [what_song, music_query]
  alarm: [alarm, alarm_set]
  alarms: [alarm_query]
  timer: [timer]
  reminder: [reminder_update]
  reminders: [reminder]
  louder: [audio_volume_up, change_volume]
  quieter: [audio_volume_down]
  silence: [audio_volume_mute]
  whisper: [whisper_mode]
  slower: [change_speed]
  vacuum: [iot_cleaning]
  colour: [iot_hue_lightchange]
  coin: [flip_coin]
  die: [roll_dice]

# These labels mix purposes, which a pattern parts.
exceptions:
  - {labels: [calendar_update], pattern: &removal 'remov|delet|cancel|eras|clear|rid of|\boff\b|no longer|cross|undo', purpose: cancel_event}
  - {labels: [shopping_list_update, todo_list_update], pattern: *removal, purpose: remove_item}
  - {labels: [calendar_set, todo_list_update], pattern: 'remind|notif|alert', purpose: reminder}
  - {labels: [calendar_query], pattern: remind, purpose: reminders}
  - {labels: [change_volume], pattern: 'down|lower|decreas|quiet|reduc|soft|too loud', purpose: quieter}
  - {labels: [change_speed], pattern: '(talk|speak|go|respond)\w* (\w+ )*(faster|quicker|more quickly)|speed (it )?up|increase|too slow', purpose: faster}
  - {labels: [whisper_mode], pattern: 'normal|regular|\boff\b|out of|stop whisper|exit', purpose: usual_voice}

# The skills' subjects whose examples are of none of these purposes. General talk is of none either.
other_subjects: [
  lab_order, lab_state, time_of_an_event, emergency_call, self_harm, call_to_a_service, own_result, own_deed,
  own_last_deed, own_reason, said_before, device_state, left_on, security, way_in, climate, people, energy, house_history,
  announcements, keeping, own_records, job_progress, job_order, council_progress, council_order, channel_list,
  channel_order, unseen_records, news, prices, traffic, places, mail, accounts, messages, buying, errands,
]
