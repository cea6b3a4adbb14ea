"""Finish the OpenAPI schema and serve it. Each process generates it once."""

from functools import cache
from threading import Lock
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from armybuilder.api.serializers.base import StrictSerializer
from armybuilder.api.views.base import DataView

_GENERATING = Lock()
_REFUSAL = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
_WAIT = {"Retry-After": {"schema": {"type": "integer"}, "description": "In seconds."}}
_PATH_EXAMPLES = {
    "slug": "bolt-action-3",
    "key": "ba3.green.test",
    "unit_key": "commissar",
    "faction_key": "germany",
}


def finish_schema(result: dict[str, Any], **_others: Any) -> dict[str, Any]:
    """Add what holds for every route, and what a serializer cannot say."""
    for route in result["paths"].values():
        for operation in route.values():
            responses = operation["responses"]
            responses["4XX"] = {"description": "Refused.", "content": _REFUSAL}
            for status, text in (("429", "Over the rate limit."), ("503", "Away for a moment.")):
                responses[status] = {"description": text, "headers": _WAIT, "content": _REFUSAL}
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "path" and parameter["name"] in _PATH_EXAMPLES:
                    parameter["example"] = _PATH_EXAMPLES[parameter["name"]]
    # A unit in detail also has every field of a summary, so it is not "one of" the two.
    if listed := result["components"]["schemas"].get("ListedUnit"):
        listed["anyOf"] = listed.pop("oneOf")
    strict = StrictSerializer.__subclasses__()
    for serializer in strict:  # The list grows, to take in subclasses at every depth.
        strict += serializer.__subclasses__()
        name = serializer.__name__.removesuffix("Serializer")
        if component := result["components"]["schemas"].get(f"{name}Request"):
            component["additionalProperties"] = False
    return result


@cache
def _render_schema(renderer: Any) -> bytes:
    with _GENERATING:
        generator: Any = SchemaGenerator
        return bytes(renderer().render(generator().get_schema(public=True), renderer_context={}))


class SchemaView(DataView):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        yaml_types = ("application/yaml", OpenApiYamlRenderer.media_type)
        preferred = request.get_preferred_type(["application/json", *yaml_types])
        kind = request.GET.get("format") or ("yaml" if preferred in yaml_types else "json")
        renderer = OpenApiYamlRenderer if kind == "yaml" else OpenApiJsonRenderer
        content_type = "application/yaml" if kind == "yaml" else "application/json"
        return HttpResponse(_render_schema(renderer), content_type, headers={"Vary": "Accept"})
