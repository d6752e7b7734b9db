lists:
  zone:
    values:
      - {in: "[à la] maison", out: home}
