responses:
  call_to_a_service: Ich kann nicht telefonieren.
