responses:
  own_volume: Je ne peux pas faire cela.
  own_speed: Je ne peux pas faire cela.
  do_not_disturb: Je ne peux pas faire cela.
