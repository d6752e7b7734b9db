responses:
  timer_order: Das kann ich mit einem Timer nicht, deshalb habe ich nichts geändert.
  alarm_order: Das kann ich mit einem Wecker nicht, deshalb habe ich nichts geändert.
  reminder_order: Das kann ich mit einer Erinnerung nicht, deshalb habe ich nichts geändert.
