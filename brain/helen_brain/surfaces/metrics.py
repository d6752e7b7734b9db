"""The brain's metrics in Prometheus's text format. What is true only now is read at the scrape."""

from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from helen_brain.adapters.telemetry import recent_log
from helen_brain.skills.house import Absent, House
from helen_brain.surfaces.rooms.hub import Hub

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


def render_metrics(hub: Hub) -> bytes:
    present = CollectorRegistry()
    present.register(_Present(hub))
    ProcessCollector(registry=present)
    return generate_latest(hub.status.metrics) + generate_latest(present)


@dataclass(eq=False)
class _Present(Collector):
    hub: Hub

    def collect(self) -> Iterator[Metric]:
        hub, status = self.hub, self.hub.status
        pending = sum(timer.is_pending(status.now()) for timer in status.timers)
        deaf = hub.deaf & hub.rooms.keys()
        yield GaugeMetricFamily("helen_rooms_connected", "Satellites and pages with a voice link.", len(hub.rooms))
        yield GaugeMetricFamily("helen_rooms_deaf", "Connected satellites whose microphone has failed.", len(deaf))
        yield GaugeMetricFamily("helen_turns_running", "Turns being written or played.", len(status.live_turns()))
        yield GaugeMetricFamily("helen_timers", "Timers, alarms, reminders and commands that are waiting.", pending)
        if (house := status.house()) is not Absent.NOT_SET_UP:
            yield GaugeMetricFamily("helen_house_up", "1 while Home Assistant is linked.", isinstance(house, House))
        yield CounterMetricFamily("helen_log_lines_dropped", "Lines that standard error lost.", recent_log.dropped)
