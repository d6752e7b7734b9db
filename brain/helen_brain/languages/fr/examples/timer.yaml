responses:
  timer_order: Je ne peux pas faire cela avec un minuteur, donc je n'ai rien changé.
  alarm_order: Je ne peux pas faire cela avec un réveil, donc je n'ai rien changé.
  reminder_order: Je ne peux pas faire cela avec un rappel, donc je n'ai rien changé.
