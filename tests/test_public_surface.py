"""public_surface.txt lists what scripts rely on. Add lines to it; never change or remove one."""

import dataclasses
import inspect
from pathlib import Path

import hotstove
from hotstove.cli.arguments import build_parsers

PROMISED = set(Path(__file__).with_name("public_surface.txt").read_text("utf-8").splitlines())


def python_surface():
    for name in hotstove.__all__:
        thing = getattr(hotstove, name)
        yield f"python {name}"
        if dataclasses.is_dataclass(thing):
            yield from (
                f"python {name}.{x.name}: {typed(x.type)}" for x in dataclasses.fields(thing)
            )
        elif inspect.isfunction(thing):
            signature = inspect.signature(thing)
            yield f"python {name} -> {typed(signature.return_annotation)}"
            for place, parameter in enumerate(signature.parameters.values(), 1):
                how = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"argument {place}"
                yield f"python {name} {how}: {parameter}"


def typed(annotation):
    return inspect.formatannotation(annotation).replace("hotstove.api.", "")


def command_surface():
    main, commands = build_parsers()
    yield from (f"hotstove {flag}" for x in main._actions for flag in x.option_strings)
    for command, parser in commands.items():
        yield f"hotstove {command}"
        words = [x for x in parser._actions if not x.option_strings]
        for action in (x for x in parser._actions if x.dest != "help"):
            for name in action.option_strings or [f"word {words.index(action) + 1}"]:
                takes = {0: "", None: " VALUE"}.get(action.nargs, f" VALUE{action.nargs}")
                needed = bool(action.required and action.option_strings)
                yield f"hotstove {command} {name}{takes}" + " (required)" * needed
                yield from (f"hotstove {command} {name} = {x}" for x in action.choices or ())


def surface():
    return {*python_surface(), *command_surface()}


def test_nothing_that_was_promised_is_gone():
    assert sorted(PROMISED - surface()) == []


def test_whatever_is_new_is_listed():
    new = sorted(surface() - PROMISED)
    assert not new, "\n".join(["If these are to be public for good, list them:", *new])


def test_no_private_type_is_in_a_signature():
    assert [line for line in python_surface() if "hotstove." in line] == []
