"""A page's address carries no key. This cookie says instead that its browser is not guessing that code."""

from secrets import compare_digest
from wsgiref.types import WSGIEnvironment

from flask import Response
from werkzeug.http import parse_cookie

from partyuno.live.codes import hashed

_COOKIE = "partyuno.pass"


def give(response: Response, code: str, secret: str) -> None:
    response.set_cookie(_COOKIE, _pass_to(code, secret), httponly=True, samesite="Lax")


def is_held(environ: WSGIEnvironment, code: str, secret: str) -> bool:
    return compare_digest(hashed(parse_cookie(environ).get(_COOKIE, "")), hashed(_pass_to(code, secret)))


def _pass_to(code: str, secret: str) -> str:
    return hashed(f"{code} {secret}")
