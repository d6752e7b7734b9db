"""Home Assistant, over its WebSocket API."""

from helen_brain.skills.house.io.home_assistant import HomeAssistant
from helen_brain.skills.house.io.inspection import check_connection
from helen_brain.skills.house.io.sentence_files import load_custom_sentences

__all__ = ["HomeAssistant", "check_connection", "load_custom_sentences"]
