"""What a request may carry, and the 4xx that anything else gets."""

import json
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConstrainedStr, Extra, Field, StrictBool, StrictInt, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request

MAX_JSON_BYTES = 100_000
MAX_FILE_BYTES = 5 * 1024 * 1024


class Name(ConstrainedStr):
    strict = True
    strip_whitespace = True
    min_length = 1
    max_length = 200


class Text(ConstrainedStr):
    strict = True


class Shape(BaseModel, extra=Extra.forbid):
    """A misspelt key is an error: dropping "overheard" in silence could change a sheet."""


class Change(Shape):
    campaign: str | None = None  # the one that the sender has in mind


class Say(Change):
    text: Text
    overheard: StrictBool = False
    speaker: Name | None = None
    role: Literal["dm", "player"] | None = None
    request_id: Name | None = None


class Spotlight(Change):
    name: Name


class Edit(Change):
    name: Name
    fields: dict[str, Any]
    was: dict[str, Any] = {}


class NewCharacter(Change):
    name: Name
    side: Literal["party", "foes"] = "party"


class Turn(Change):
    turn: StrictInt


class Answer(Turn):
    text: Text
    speaker: Name | None = None


class Press(Turn):
    button: Name
    name: str = Field("", max_length=200)
    value: str = Field("", max_length=2000)
    speaker: Name | None = None
    request_id: Name | None = None


class Order(Shape):
    move: Name
    request: dict[str, Any] = {}
    secret: StrictBool = False


class Do(Turn):
    orders: list[Order] = Field(min_items=1)
    words: Text = Text("")
    request_id: Name | None = None


class Block(Change):
    text: Text


class Keep(Turn):
    sheets: list[dict[str, Any]] = Field(min_items=1, max_items=100)
    where: Literal["bestiary", "party", "foes"]


class Someone(Shape):
    name: Name


class Release(Change):
    speaker: Name


class OnTable(Change):
    name: Name
    turn: StrictInt | None = None


class TableRoll(OnTable):
    secret: StrictBool = False


class Claim(Change):
    name: Name
    speaker: Name


class Upload(Change):
    filename: Name = Name("sheets.yml")
    tables: bool = False
    name: Name | None = None  # of the one table in it
    replace: bool = False


class Download(Shape):
    format: Literal["yaml", "json", "csv"] = "yaml"


class Viewer(Shape):
    speaker: Name | None = None


class History(Viewer):
    after: int = Field(0, ge=0, lt=2**63)
    limit: int = Field(100, ge=1, le=1000)


class Changes(Shape):
    seen: str = ""


class RuleSearch(Shape):
    q: str = Field("", max_length=2000)


class OpenCampaign(Shape):
    name: Name


class NewCampaign(OpenCampaign):
    game: Name
    sample: StrictBool = False


class Speech(Shape):
    text: str = Field(min_length=1, max_length=2000)


class Listen(Shape):
    mode: Literal["wake", "open", "push"] = "wake"
    speaker: Name | None = None


ShapeT = TypeVar("ShapeT", bound=Shape)


async def read_bytes(request: Request, limit: int, complaint: str) -> bytes:
    """The body, refused as soon as it is known to be too large."""
    too_large = HTTPException(413, complaint)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def read_file(request: Request) -> bytes:
    return await read_bytes(request, MAX_FILE_BYTES, "That file is over 5 MB, which is too big. Is it the right one?")


async def read_json(request: Request, shape: type[ShapeT]) -> ShapeT:
    body = await read_bytes(request, MAX_JSON_BYTES, f"The body is over the limit of {MAX_JSON_BYTES:,} bytes.")
    try:
        values = json.loads(body)
        json.dumps(values, ensure_ascii=False, allow_nan=False).encode()  # NaN and half characters cannot be stored
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"The body is not valid JSON: {error}.") from error
    if not isinstance(values, dict):
        raise HTTPException(400, "The body must be a JSON object.")
    return _fit(values, shape)


def read_query(connection: HTTPConnection, shape: type[ShapeT]) -> ShapeT:
    return _fit({name: value for name, value in connection.query_params.items() if value and name != "key"}, shape)


def _fit(values: dict[str, Any], shape: type[ShapeT]) -> ShapeT:
    try:
        return shape.parse_obj(values)
    except ValidationError as error:
        faults = "; ".join(f'"{fault["loc"][0]}": {fault["msg"]}' for fault in error.errors()[:5])
        raise HTTPException(400, f"{faults}.") from error
