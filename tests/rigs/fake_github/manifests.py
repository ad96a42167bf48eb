"""Registering an App from a manifest on the fake GitHub. Whoever posts the form confirms it at once."""

import json
import secrets
from urllib.parse import urlencode

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from bot.demo.fake_github.replies import refuse
from bot.demo.fake_github.shapes import Json
from bot.demo.fake_github.tracker import User
from tests.rigs.fake_github.api import Api


class Manifests:
    def __init__(self, api: Api, webhook_secret: str) -> None:
        self._api, self._webhook_secret = api, webhook_secret
        self._unconverted: dict[str, tuple[User, Json]] = {}
        # Who is signed in to the site.
        self.visitor = User("maintainer")
        self.received: list[Json] = []

    def routes(self, api_prefix: str) -> Blueprint:
        routes = Blueprint("manifests", __name__)
        routes.post("/settings/apps/new")(self._register)
        routes.post("/organizations/<organisation>/settings/apps/new")(self._register)
        routes.post(f"{api_prefix}/app-manifests/<code>/conversions")(self._convert)
        return routes

    def _register(self, organisation: str | None = None) -> ResponseReturnValue:
        manifest = json.loads(request.form["manifest"])
        needs_hook = manifest.get("default_events") or "hook_attributes" in manifest
        if not manifest.get("url") or (needs_hook and not manifest.get("hook_attributes", {}).get("url")):
            refuse(422, "Invalid GitHub App configuration")
        self.received.append(manifest)
        code = secrets.token_hex(20)
        self._unconverted[code] = (
            User(organisation, "Organization") if organisation else self.visitor,
            manifest,
        )
        return redirect(f"{manifest['redirect_url']}?{urlencode({'code': code, **request.args.to_dict()})}")

    def _convert(self, code: str) -> ResponseReturnValue:
        if code not in self._unconverted:
            refuse(404, "Not Found")
        owner, manifest = self._unconverted.pop(code)
        key, pem = rsa.generate_private_key(public_exponent=65537, key_size=2048), serialization.Encoding.PEM
        public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
        private = key.private_bytes(
            pem, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
        )
        self._api.app_public_key = public.decode()
        return self._api.shapes.app() | {
            "owner": self._api.shapes.user(owner),
            "permissions": manifest.get("default_permissions", {}),
            "events": manifest.get("default_events", []),
            "client_id": f"Iv1.{secrets.token_hex(8)}",
            "client_secret": secrets.token_hex(20),
            "webhook_secret": self._webhook_secret
            if manifest.get("hook_attributes", {}).get("active")
            else None,
            "pem": private.decode(),
        }, 201
