"""A small game, lists of it as text, and any text as a PDF."""

import json

import typst

from tests import drafts

LEGAL = "Dawn raid (80 points)\n\nLaird (50 points)\nScouts (30 points)\n"
ODD = "Dawn raid (105 points)\n\nLaird (50 points)\nScouts (30 points)\nKelpie (25 points)\n"
FOREIGN = "Zorblax (300 points)\nGlorp (100 points)\nGlorp (100 points)\nQuux (100 points)\n"
LETTER = "Dear Ann,\nthank you for the lovely evening.\n"


def install(slug, name="Moor War"):
    return drafts.import_pack(("Moor War", name), slug=slug)


def pdf_of(text, pages=1):
    program = f"#set page(width: 12cm)\n#for _ in range({pages}) {{ page(sys.inputs.text) }}"
    return typst.compile(program.encode(), sys_inputs={"text": text}, ignore_system_fonts=True)


def as_json(value):
    return json.dumps(value).encode()
