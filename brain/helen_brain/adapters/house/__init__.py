"""Home Assistant, over its WebSocket API."""

from helen_brain.adapters.house.home_assistant import HomeAssistant
from helen_brain.adapters.house.inspection import check_connection
from helen_brain.adapters.house.sentence_files import load_custom_sentences

__all__ = ["HomeAssistant", "check_connection", "load_custom_sentences"]
