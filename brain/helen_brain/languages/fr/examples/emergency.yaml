responses:
  call_to_a_service: Je ne peux pas téléphoner.
