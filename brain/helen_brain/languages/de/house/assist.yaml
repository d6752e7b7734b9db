lists:
  zone:
    values:
      - {in: zu hause|zuhause|daheim, out: home}
