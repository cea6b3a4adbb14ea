"""What the API reads and writes, one module for each resource.

The OpenAPI schema is made from these classes, and clients are generated from it. It shows each
class's name (less "Serializer") and its docstring, which subclasses inherit. So notes for
maintainers are comments here. A class named `...Query` describes a query string.
"""
