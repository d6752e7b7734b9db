"""Reads the Assist pipelines in which Helen takes a part."""

from dataclasses import dataclass

from helen_brain.skills.house.io.link import CommandError, Link

_OWN_NAME = "Helen"  # as her Wyoming service describes itself; renaming the entity does not change this


@dataclass(frozen=True)
class Pipeline:
    name: str
    helen_hears: bool
    helen_answers: bool
    prefers_local_intents: bool


async def fetch_pipelines(link: Link) -> list[Pipeline]:
    try:
        listed = await link.command("assist_pipeline/pipeline/list")
    except CommandError as error:
        if error.code != "unknown_command":
            raise
        return []
    own = {
        entry[key]
        for entry in await link.command("config/entity_registry/list")
        if entry["platform"] == "wyoming" and entry["original_name"] == _OWN_NAME
        for key in ("entity_id", "config_entry_id")  # an old pipeline names its agent by the second
    }
    pipelines = (
        Pipeline(one["name"], one["stt_engine"] in own, one["conversation_engine"] in own, one["prefer_local_intents"])
        for one in listed["pipelines"]
    )
    return [pipeline for pipeline in pipelines if pipeline.helen_hears or pipeline.helen_answers]
