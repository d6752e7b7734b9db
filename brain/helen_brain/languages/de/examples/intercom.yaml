responses:
  announcements: Ich kann keine Durchsagen machen, also wurde nichts durchgesagt.
