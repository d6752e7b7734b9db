responses:
  quote: "Your note on {{ title }} says: {{ words }}"
