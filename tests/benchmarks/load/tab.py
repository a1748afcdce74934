"""A browser tab without the browser: Streamlit's protobuf messages, and what our own scripts do with them."""

import asyncio
import json
import secrets
from dataclasses import dataclass, field
from time import perf_counter
from urllib.parse import parse_qsl, urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

PATIENCE_SECONDS = 60


class PageFault(Exception):
    """The page crashed, or isn't what this visitor should see."""


@dataclass
class Shown:
    kind: str
    proto: object
    fragment: str
    run: int
    key: str = field(init=False)

    def __post_init__(self):
        self.key = getattr(self.proto, "id", "").split("-", 2)[-1]


class Tab:
    """Each action returns its seconds, from sending it until the last run that it causes has finished."""

    def __init__(self, port, storage=None, patience=PATIENCE_SECONDS):
        self.port, self._patience = port, patience
        self.storage = dict(storage or {})  # localStorage, without our prefix
        self.shown = {}  # by place in the page
        self.query = ""
        self.runs = 0  # that the last action caused
        self._page_name = self._page_hash = ""
        self._values, self._cache, self._readings, self._answered = {}, {}, {}, set()
        self._run, self._fragments = 0, ()

    async def __aenter__(self):
        host = f"127.0.0.1:{self.port}"
        self._socket = await connect(
            f"ws://{host}/_stcore/stream",
            origin=f"http://{host}",
            subprotocols=["streamlit"],
            proxy=None,
            max_size=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
        )
        return self

    async def __aexit__(self, *_):
        await self._socket.close()

    @property
    def link(self):
        return dict(parse_qsl(self.query))

    @property
    def html(self):
        return "".join(each.proto.body for each in self.all("html"))

    def all(self, kind):
        return [each for _, each in sorted(self.shown.items()) if each.kind == kind]

    def find(self, key):
        return next((each for each in self.shown.values() if each.key == key), None)

    def widget(self, key):
        if found := self.find(key):
            return found
        raise PageFault(f"/{self._page_name}?{self.query[:80]} has no {key}.")

    async def open(self, route, **parameters):
        self._page_name, self._page_hash, self.query = route[1:], "", urlencode(parameters)
        self._values.clear()
        return await self._act()

    async def press(self, key):
        button = self.widget(key)
        return await self._act(button, WidgetState(id=button.proto.id, trigger_value=True))

    async def choose(self, key, label):
        row = self.widget(key)
        self._values[row.proto.id] = WidgetState(id=row.proto.id, string_array_value={"data": [label]})
        return await self._act(row)

    async def type(self, key, text):
        box = self.widget(key)
        self._values[box.proto.id] = WidgetState(id=box.proto.id, string_value=text)
        return await self._act(box)

    async def trigger(self, key, event, value):
        """A component's `setTriggerValue`."""
        component = self.widget(key)
        return await self._act(component, _trigger(component, event, value))

    async def _act(self, source=None, *triggers):
        started, self.runs = perf_counter(), 0
        async with asyncio.timeout(self._patience):
            await self._rerun(source.fragment if source else "", triggers)
            while replies := self._use_storage():
                await self._rerun("", replies)
        return perf_counter() - started

    async def _rerun(self, fragment, triggers):
        message = BackMsg()
        state = message.rerun_script
        state.query_string, state.fragment_id = self.query, fragment
        state.page_name, state.page_script_hash = self._page_name, self._page_hash
        state.widget_states.widgets.extend([*self._values.values(), *triggers])
        state.cached_message_hashes.extend(self._cache)
        await self._socket.send(message.SerializeToString())
        while not self._hear(ForwardMsg.FromString(await self._socket.recv())):
            pass

    def _hear(self, message):
        """True once the page is at rest."""
        place = tuple(message.metadata.delta_path)
        if message.WhichOneof("type") == "ref_hash":
            message = self._cache[message.ref_hash][0]
        if message.metadata.cacheable:
            self._cache[message.hash] = message, self._run
        match message.WhichOneof("type"):
            case "new_session":
                self._run += 1
                self.runs += 1
                self._fragments = tuple(message.metadata.run.fragment_ids)
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta" if message.delta.HasField("new_element"):
                self._show(place, message.delta)
            case "page_not_found":
                raise PageFault(f"There is no /{self._page_name}.")
            case "script_finished" if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                self._drop_stale()
                return True
        return False

    def _show(self, place, delta):
        kind = delta.new_element.WhichOneof("type")
        proto = getattr(delta.new_element, kind)
        self.shown[place] = Shown(kind, proto, delta.fragment_id, self._run)
        if kind == "exception" or (kind == "html" and 'class="crash"' in proto.body):
            raise PageFault(f"/{self._page_name}?{self.query[:80]} raised.")
        if kind == "button_group" and proto.set_value:
            self._values[proto.id] = WidgetState(id=proto.id, string_array_value={"data": proto.raw_values})
        elif kind == "checkbox" and proto.set_value:
            self._values[proto.id] = WidgetState(id=proto.id, bool_value=proto.value)

    def _drop_stale(self):
        self.shown = {
            place: each
            for place, each in self.shown.items()
            if each.run == self._run or (self._fragments and each.fragment not in self._fragments)
        }
        ids = {getattr(each.proto, "id", "") for each in self.shown.values()}
        self._values = {name: value for name, value in self._values.items() if name in ids}
        if not self._fragments:
            self._cache = {name: held for name, held in self._cache.items() if held[1] >= self._run - 2}

    def _use_storage(self):
        """As storage.js, in a browser with one tab."""
        replies = []
        for each in self.all("bidi_component"):
            if each.proto.component_name != "tutor_storage":
                continue
            data = json.loads(each.proto.json)
            for write in data.get("writes", ()):
                read = self._readings.get(write["reading"], [])
                if write["lines"] is None:
                    self.storage.pop(write["name"], None)
                else:
                    lines = [read[line] if isinstance(line, int) else line for line in write["lines"]]
                    self.storage[write["name"]] = "\n".join(lines)
            if data.get("load") and each.proto.id not in self._answered:
                self._answered.add(each.proto.id)
                slots = {
                    name: {"text": text, "reading": secrets.token_hex(4)}
                    for name, text in self.storage.items()
                }
                self._readings |= {slot["reading"]: slot["text"].split("\n") for slot in slots.values()}
                replies.append(_trigger(each, "reports", [{"event": "load", "slots": slots}]))
        return replies


def _trigger(component, event, value):
    return WidgetState(
        id=f"$$STREAMLIT_INTERNAL_KEY_{component.proto.id}__events",
        json_trigger_value=json.dumps([{"event": event, "value": value}]),
    )
