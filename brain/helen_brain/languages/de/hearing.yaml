expansion_rules:
  sign_off:
    - (untertitel|untertitelung|copyright) [{text}]
    - (danke|vielen dank) (fürs|für das) (zuschauen|zusehen) [{text}]
    - bis zum nächsten mal|das wars [für heute]
  courtesy: vielen dank|danke [schön]|tschüss|so|okay|oh
