"""What `help()` shows. Every example in a docstring is run."""

import doctest
import importlib
import inspect
import pkgutil
from enum import Enum

import pytest

import handrank as hr
from handrank import batch, rules, textbook

PUBLIC = {
    f"{value.__module__}.{value.__qualname__}": value
    for module in (hr, batch, rules, textbook)
    for value in (getattr(module, name) for name in module.__all__)
    if inspect.isclass(value) or inspect.isroutine(value)
}
SOURCES = [
    module.name
    for module in pkgutil.walk_packages(hr.__path__, "handrank.")
    if ">>>" in (module.module_finder.find_spec(module.name).loader.get_source(module.name) or "")
]


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_has_an_example_and_explains_its_arguments(name):
    value = PUBLIC[name]
    text = value.__doc__
    if inspect.isclass(value) and issubclass(value, Exception):
        assert text
        return
    assert ">>>" in text
    if not (inspect.isclass(value) and issubclass(value, Enum)) and ("Args:" in text or not inspect.isclass(value)):
        signature = inspect.signature(value)
        assert [each for each in signature.parameters if each not in text] == []
        assert len(str(signature)) < 600
        assert "Raises" in text


@pytest.mark.parametrize("name", [name for name, value in PUBLIC.items() if inspect.isclass(value)])
def test_every_public_member_has_a_docstring(name):
    members = {member: inspect.getattr_static(PUBLIC[name], member) for member in vars(PUBLIC[name])}
    described = [member for member, value in members.items() if callable(value) or hasattr(value, "fget")]
    assert [member for member in described if member[0] != "_" and not members[member].__doc__] == []


@pytest.mark.parametrize("name", ["handrank", *SOURCES])
def test_examples(name):
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.testmod(importlib.import_module(name), optionflags=flags, extraglobs={"hr": hr})
    assert (failed, attempted > 0) == (0, True)
