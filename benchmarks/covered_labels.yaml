# The labels of SLURP and CLINC150 that a skill covers, with the branches that serve them. Model-labelled.
house: [
  iot_cleaning, iot_coffee, iot_hue_lightchange, iot_hue_lightdim, iot_hue_lightoff, iot_hue_lighton, iot_hue_lightup,
  iot_wemo_off, iot_wemo_on, smart_home, lists_createoradd, lists_query, lists_remove, shopping_list,
  shopping_list_update, todo_list, todo_list_update, weather, weather_query, play_music, play_radio, play_podcasts,
  play_audiobook, music_query, music_settings, next_song, what_song,
]
house timer day: [
  calendar_query, calendar_remove, calendar_set, calendar, calendar_update, meeting_schedule, schedule_meeting,
]
timer: [alarm_query, alarm_remove, alarm_set, alarm, timer]
timer memory: [reminder, reminder_update]
clock: [datetime_query, datetime_convert, time, date, timezone]
sums: [qa_maths, calculator, measurement_conversion, flip_coin, roll_dice, spelling]
voice house: [audio_volume_down, audio_volume_mute, audio_volume_up, change_volume, change_speed, whisper_mode]
