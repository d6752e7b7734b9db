"""What the owner's commands do to the roster. It needs no running brain."""

from helen_brain.adapters.credentials_roster import Member, Roster
from helen_brain.errors import HelenError
from helen_proto.fleet_pb2 import (
    Approval,
    Everyone,
    Issued,
    Placement,
    SatelliteChange,
    SatelliteName,
    SatelliteRow,
    SatelliteRows,
)


class RosterAdmin:
    """Its methods are named after the calls in fleet.proto."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    async def List(self, request: Everyone) -> SatelliteRows:
        members = sorted(self._roster.members.values(), key=lambda member: member.name.casefold())
        return SatelliteRows(rows=map(self._row, members))

    async def Issue(self, request: Placement) -> Issued:
        return Issued(credential=self._roster.issue(request.name, request.room).pem)

    async def Change(self, request: SatelliteChange) -> SatelliteRow:
        fields = {field.name: value for field, value in request.placement.ListFields()}
        fields |= {key: getattr(request, key) for key in ("muted", "volume") if request.HasField(key)}
        return self._row(self._roster.change(request.name, **fields))

    async def Revoke(self, request: SatelliteName) -> SatelliteRow:
        member = self._roster.revoke(request.name)
        return SatelliteRow(name=member.name, room=member.room, kind="paired", health="revoked")

    async def Approve(self, request: Approval) -> SatelliteRow:
        raise HelenError("No brain is serving satellites, so none is waiting. Start `helen up` first.")

    async def Identify(self, request: SatelliteName) -> SatelliteRow:
        raise HelenError("No brain is serving satellites, so none can speak. Start `helen up` first.")

    def _row(self, member: Member) -> SatelliteRow:
        row = SatelliteRow(name=member.name, room=member.room, kind="paired", health="offline")
        row.muted, row.volume = member.muted, member.volume
        return row
