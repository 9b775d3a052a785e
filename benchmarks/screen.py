"""What one run of a script has sent: its widgets, its text and its exceptions."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from streamlit.proto.Element_pb2 import Element
from streamlit.proto.WidgetStates_pb2 import WidgetState

VALUE_FIELDS = {
    "button": "trigger_value",
    "button_group": "string_array_value",
    "checkbox": "bool_value",
    "number_input": "double_value",
    "radio": "string_value",
    "selectbox": "string_value",
    "slider": "double_array_value",
}


class Widget(NamedTuple):
    kind: str
    proto: Any

    def holding(self, value: Any) -> WidgetState:
        """What a browser reports once the widget has that value. Options go by their labels."""
        name = VALUE_FIELDS[self.kind]
        held: dict[str, Any] = {name: {"data": [value]} if "array" in name else value}
        return WidgetState(id=self.proto.id, **held)


@dataclass
class Screen:
    widgets: dict[str, Widget] = field(default_factory=dict)
    """By key, or by Streamlit's own id where there is none."""
    html: str = ""
    errors: list[str] = field(default_factory=list)

    def add(self, element: Element) -> None:
        kind = str(element.WhichOneof("type"))
        proto = getattr(element, kind)
        if kind == "exception":
            self.errors.append(f"{proto.type}: {proto.message}")
        elif kind == "html":
            self.html += proto.body
        elif identity := getattr(proto, "id", ""):
            key = identity.split("-", 2)[-1]
            self.widgets[identity if key == "None" else key] = Widget(kind, proto)

    def of_kind(self, kind: str) -> list[Widget]:
        return [widget for widget in self.widgets.values() if widget.kind == kind]

    @property
    def status(self) -> str:
        """The line that names the data on show."""
        return "".join(re.findall('<p class="status">(.*?)</p>', self.html)[-1:])
