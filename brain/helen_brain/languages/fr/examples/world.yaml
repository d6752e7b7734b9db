responses:
  news: Je ne peux pas voir l'actualité. Un capteur de flux exposé à Assist me le permettrait.
  prices: Je ne peux pas voir les prix. Un capteur exposé à Assist me le permettrait.
  traffic: Je ne peux voir ni la circulation ni les horaires. Un capteur pour ce trajet, exposé à Assist, me le permettrait.
  places: Je ne peux pas voir cela, car je ne cherche pas en ligne. Une note ou un capteur exposé me le permettrait.
  mail: Je ne peux voir ni le courrier, ni les appels, ni les messages. Un capteur exposé à Assist me le permettrait.
  accounts: Je ne peux pas voir les comptes. Une note ou un capteur exposé me le permettrait.
  messages: Je ne peux ni appeler ni envoyer de messages.
  buying: Je ne peux rien acheter, réserver ou payer.
