"""The API's views, one module for each resource.

The schema shows a method's docstring as its route's description, and failing that the docstring of
its class or a base class. So notes for maintainers are comments there.
"""
