from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AskRequest(_message.Message):
    __slots__ = ("turn", "origin", "room", "text", "audio", "speak")
    TURN_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    AUDIO_FIELD_NUMBER: _ClassVar[int]
    SPEAK_FIELD_NUMBER: _ClassVar[int]
    turn: str
    origin: str
    room: str
    text: str
    audio: bytes
    speak: bool
    def __init__(self, turn: _Optional[str] = ..., origin: _Optional[str] = ..., room: _Optional[str] = ..., text: _Optional[str] = ..., audio: _Optional[bytes] = ..., speak: _Optional[bool] = ...) -> None: ...

class AskUpdate(_message.Message):
    __slots__ = ("written", "speech", "result")
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    SPEECH_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    written: str
    speech: bytes
    result: TurnResult
    def __init__(self, written: _Optional[str] = ..., speech: _Optional[bytes] = ..., result: _Optional[_Union[TurnResult, _Mapping]] = ...) -> None: ...

class TurnResult(_message.Message):
    __slots__ = ("json",)
    JSON_FIELD_NUMBER: _ClassVar[int]
    json: str
    def __init__(self, json: _Optional[str] = ...) -> None: ...

class SayRequest(_message.Message):
    __slots__ = ("room", "text")
    ROOM_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    room: str
    text: str
    def __init__(self, room: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class SayReply(_message.Message):
    __slots__ = ("rooms",)
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, rooms: _Optional[_Iterable[str]] = ...) -> None: ...

class ChangeRequest(_message.Message):
    __slots__ = ("origin", "set_employee", "remove_employee", "use_backend", "erase_history", "revoked")
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    SET_EMPLOYEE_FIELD_NUMBER: _ClassVar[int]
    REMOVE_EMPLOYEE_FIELD_NUMBER: _ClassVar[int]
    USE_BACKEND_FIELD_NUMBER: _ClassVar[int]
    ERASE_HISTORY_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    origin: str
    set_employee: EmployeeChange
    remove_employee: str
    use_backend: str
    erase_history: bool
    revoked: str
    def __init__(self, origin: _Optional[str] = ..., set_employee: _Optional[_Union[EmployeeChange, _Mapping]] = ..., remove_employee: _Optional[str] = ..., use_backend: _Optional[str] = ..., erase_history: _Optional[bool] = ..., revoked: _Optional[str] = ...) -> None: ...

class EmployeeChange(_message.Message):
    __slots__ = ("name", "json")
    NAME_FIELD_NUMBER: _ClassVar[int]
    JSON_FIELD_NUMBER: _ClassVar[int]
    name: str
    json: str
    def __init__(self, name: _Optional[str] = ..., json: _Optional[str] = ...) -> None: ...

class ChangeReply(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class Nothing(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Report(_message.Message):
    __slots__ = ("json",)
    JSON_FIELD_NUMBER: _ClassVar[int]
    json: str
    def __init__(self, json: _Optional[str] = ...) -> None: ...

class LogRequest(_message.Message):
    __slots__ = ("level", "last", "follow")
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    FOLLOW_FIELD_NUMBER: _ClassVar[int]
    level: str
    last: int
    follow: bool
    def __init__(self, level: _Optional[str] = ..., last: _Optional[int] = ..., follow: _Optional[bool] = ...) -> None: ...

class TurnChoice(_message.Message):
    __slots__ = ("turn", "room", "all")
    TURN_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    ALL_FIELD_NUMBER: _ClassVar[int]
    turn: str
    room: str
    all: bool
    def __init__(self, turn: _Optional[str] = ..., room: _Optional[str] = ..., all: _Optional[bool] = ...) -> None: ...

class Exposition(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...
