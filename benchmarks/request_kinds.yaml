# The kind of each label of SLURP and CLINC150, model-labelled. A label that is not here mixes kinds, and is left out.
order: [
  alarm_remove, alarm_set, audio_volume_down, audio_volume_mute, audio_volume_up, calendar_remove, calendar_set,
  email_addcontact, email_sendemail, iot_cleaning, iot_coffee, iot_hue_lightchange, iot_hue_lightdim, iot_hue_lightoff,
  iot_hue_lighton, iot_hue_lightup, iot_wemo_off, iot_wemo_on, lists_createoradd, lists_remove, music_settings,
  play_audiobook, play_music, play_podcasts, play_radio, social_post, takeaway_order, transport_taxi, transport_ticket,
  alarm, book_flight, book_hotel, calendar_update, cancel_reservation, car_rental, change_accent, change_ai_name,
  change_language, change_speed, change_volume, credit_limit_change, find_phone, freeze_account, make_call, next_song,
  order, order_checks, pay_bill, pin_change, pto_request, reminder_update, report_fraud, report_lost_card,
  reset_settings, restaurant_reservation, schedule_maintenance, schedule_meeting, share_location, shopping_list_update,
  smart_home, sync_device, text, timer, todo_list_update, transfer, travel_notification, uber, update_playlist,
  whisper_mode, flip_coin, roll_dice,
]
question: [
  alarm_query, calendar_query, email_query, email_querycontact, lists_query, music_query, news_query, qa_currency,
  qa_stock, recommendation_events, recommendation_locations, social_query, takeaway_query, transport_query,
  transport_traffic, weather_query,
  account_blocked, application_status, apr, balance, bill_balance, bill_due, calendar, card_declined,
  confirm_reservation, credit_limit, credit_score, current_location, date, directions, distance, exchange_rate,
  expiration_date, flight_status, gas, how_busy, income, insurance, interest_rate, last_maintenance, meeting_schedule,
  min_payment, next_holiday, order_status, payday, pto_balance, pto_request_status, pto_used, reminder, rewards_balance,
  routing, shopping_list, spending_history, taxes, time, tire_pressure, todo_list, traffic, transactions, travel_alert,
  user_name, weather, what_song, accept_reservations, restaurant_reviews,
]
talk: [
  cooking_query, cooking_recipe, general_greet, general_joke, qa_definition, qa_factoid, qa_maths,
  are_you_a_bot, calculator, calories, cook_time, definition, do_you_have_pets, food_last, fun_fact, goodbye, greeting,
  how_old_are_you, improve_credit_score, ingredient_substitution, ingredients_list, jump_start, meal_suggestion,
  meaning_of_life, measurement_conversion, nutrition_info, oil_change_how, plug_type, recipe, spelling, tell_joke,
  thank_you, translate, travel_suggestion, what_are_your_hobbies, what_is_your_name, where_are_you_from,
  who_do_you_work_for, who_made_you, vaccines, international_visa,
]
follow_up: []
