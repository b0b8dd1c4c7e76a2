"""Fills in the HTML templates of `resources/templates`. Whatever goes into one is escaped."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from hotstove.bundled import resource

_TEMPLATES = Environment(
    loader=FileSystemLoader(resource("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)
