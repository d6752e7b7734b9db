responses:
  lab_order: Je ne peux pas faire cela. Sur tes machines, je ne lance que les commandes de mon catalogue, et tu peux en ajouter une.
  lab_state: >-
    Je ne peux pas le voir. Je n'ai que mes propres vérifications de cette machine.
    Il me faudrait une entrée du catalogue, ou un capteur de Home Assistant exposé à Assist.
