"""The camera's question. While one is open, cards go on being logged and their drinks wait."""

from typing import Any

from msgspec.structs import replace

from partyuno.party.commands.context import Context
from partyuno.party.state import events as p
from partyuno.party.state.camera import Asking, Camera, CameraQuestion
from partyuno.party.state.report_entries import held_for_the_camera
from partyuno.uno.events import Events


def camera_of(context: Context) -> Camera:
    assert context.party.camera
    return context.party.camera


def changed(context: Context, **changes: Any) -> Events:
    if (camera := replace(camera_of(context), **changes)) != context.party.camera:
        yield p.CameraSet(camera)


def ask(context: Context, asks: Asking, **about: Any) -> Events:
    """It takes the place of any other."""
    yield from give_up(context)
    yield from changed(context, question=CameraQuestion(context.party.revision + 1, asks, **about))


def give_up(context: Context) -> Events:
    """Nobody answered, so the drinks that waited are never called."""
    question = camera_of(context).question
    if question and question.holds_drinks:
        if held := held_for_the_camera(context.party.history):
            yield p.DrinksWaived(tuple(entry.revision for entry in held))
        yield from changed(context, doubts_turn=True)
    yield from changed(context, question=None)
