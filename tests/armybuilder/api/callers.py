import json
from functools import cache

import requests
import schemathesis
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.handlers.wsgi import WSGIHandler
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer


@cache
def exact_schema():
    """The published schema, in which an answer may hold no field that it does not name."""
    raw = json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))
    for name, component in raw["components"]["schemas"].items():
        if "properties" in component and not name.endswith("Request"):
            component["additionalProperties"] = False
    schema = schemathesis.openapi.from_dict(raw)
    schema.app = WSGIHandler()
    return schema


def file(name, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return SimpleUploadedFile(name, data)


def _recorded(method, path, response):
    return schemathesis.Response(
        status_code=response.status_code,
        headers={name: [value] for name, value in response.items()},
        content=response.content,
        request=requests.Request(method, f"http://testserver{path}").prepare(),
        elapsed=0,
        verify=False,
    )


class Caller:
    def __init__(self, client, token=""):
        self.client, self.token = client, token

    def send(self, method, route, *body, expect=200, headers=None, **query):
        path = f"/api/v1/{route}"
        response = getattr(self.client, method)(path, *body, headers=headers, query_params=query)
        assert response.status_code == expect, response.content[:1000]
        operation = exact_schema().find_operation_by_path(method, path)
        if operation and expect != 405:
            assert {str(expect), f"{expect // 100}XX"} & set(operation.definition.raw["responses"])
            operation.validate_response(_recorded(method, path, response))
        return response

    def get(self, route, **options):
        return self.send("get", route, **options)

    def read(self, route, **options):
        return self.get(route, **options).json()

    def results(self, route, field, **options):
        return [item[field] for item in self.read(route, **options)["results"]]

    def post(self, route, body="", **options):
        return self.send("post", route, body, "application/json", **options)

    def put(self, route, body, **options):
        options.setdefault("headers", {"If-Match": "*"})
        return self.send("put", route, body, "application/json", **options)

    def upload(self, route, form, **options):
        return self.send("post", route, form, **options)

    def delete(self, route, expect=204, **options):
        return self.send("delete", route, expect=expect, **options)


def refusal(response):
    error = response.json()["error"]
    return error["code"], error["message"]


def state(response):
    body = response.json()
    assert response["ETag"] == f'"{body["version"]}"'
    return body["version"], body["report"]["costs"]["pts"]
