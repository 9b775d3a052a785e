"""The smallest pieces of HTML."""

import html

Value = str | int | float | bool | None


def tag(name: str, content: str = "", /, **attributes: Value) -> str:
    """`content` must be safe HTML. `data_act` stands for data-act, and `kind` for class."""
    written = ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            key = "class" if key == "kind" else key.replace("_", "-")
            written += f" {key}" if value is True else f' {key}="{html.escape(str(value))}"'
    if name in ("input", "img"):
        return f"<{name}{written}>"
    return f"<{name}{written}>{content}</{name}>"


def box(kind: str, content: str) -> str:
    """Nothing at all, if it would be empty."""
    return f'<div class="{kind}">{content}</div>' if content else ""


def button(label: str, act: str | None, kind: str = "", /, **attributes: Value) -> str:
    """`act` is what a click reports: a name, and perhaps a space and a value."""
    return tag("button", html.escape(label), kind=f"plain {kind}", data_act=act, **attributes)


def state(on: bool) -> str:
    """For ARIA, which wants the word."""
    return "true" if on else "false"
