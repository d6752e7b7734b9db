responses:
  own_records: Das finde ich nicht in meinen Notizen. Wenn du es in eine Notiz schreibst, kann ich es dir künftig sagen.
