responses:
  device_state: &unseen Je ne vois pas cela. Si Home Assistant a un capteur pour cela, expose-le à Assist.
  energy: *unseen
  device_order: Je ne peux pas faire cela. Je commande ce que Home Assistant expose à Assist, si tu dis son nom et quoi faire.
  left_on: &unexposed Je ne peux ni voir ni faire cela. Je ne connais que ce que Home Assistant expose à Assist.
  security: *unexposed
  way_in: *unexposed
  climate: *unexposed
  media: *unexposed
  lists: *unexposed
  calendar: *unexposed
  weather: *unexposed
  people: *unexposed
  house_history: Je ne vois la maison que telle qu'elle est maintenant. L'historique et le journal de Home Assistant le montreraient.
