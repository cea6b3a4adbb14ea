"""Attach units to each other, where the text says who is with whom."""

import re

from msgspec.structs import replace

from rules.engine.evaluation import Node, associations_of, label_of
from rules.engine.model import NameIndex, Selection
from rules.engine.pasting.blocks import Attachment, Block
from rules.engine.pasting.likeness import Vocabulary
from rules.engine.pasting.results import Role, Status
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import key_of

_NUMBERED = re.compile(r"(.+) #(\d{1,4})")


def attach_units(
    blocks: list[Block], state: ReadingState, *, is_ours: bool
) -> list[tuple[Block, Attachment]]:
    """Assign each unit to the host that its lines name. Return the lines that name none."""
    said = [(block, each) for block in blocks for each in block.attachments]
    if not said:
        return []
    units = [node for block in blocks for node in block.nodes]
    nodes = [*units, *(inner for unit in units for inner in list(unit.walk())[1:])]
    typed = {node: block.line.body for block in blocks for node in block.nodes}
    index = NameIndex(nodes, lambda node: [key_of(label_of(node))])
    names = Vocabulary({key_of(label_of(node)): label_of(node) for node in units})
    taken: set[Node] = set()
    unread = []
    for block, attachment in said:
        item = state.record_line(attachment.line, Role.ATTACHMENT)
        numbered = _NUMBERED.fullmatch(attachment.other)
        name = numbered[1] if numbered else attachment.other
        guesses = (guess.key for guess in state.guess(names, name) if not guess.spare)
        others = index.find(key_of(name)) or index.find(next(guesses, ""))
        if numbered:
            marked = [
                node for node in others if re.search(rf"#{numbered[2]}\b", typed.get(node, ""))
            ]
            others = marked or others[int(numbered[2]) - 1 :][:1]
        others = [node for node in others if node not in block.nodes] or others
        if not (others and block.nodes):
            item.status = Status.UNREAD
            unread.append((block, attachment))
            continue
        for unit in block.nodes:
            other = next(
                (node for node in others if node not in taken and node in typed), others[0]
            )
            taken.add(other)
            own = _find_part(unit, attachment.part)
            passenger, host = (own, other) if attachment.is_host else (other, own)
            assert isinstance(passenger.part, Selection)
            # Some data says nothing of who may join whom, and would call any attachment illegal.
            if is_ours or associations_of(passenger) or host.option.carries:
                passenger.part = replace(passenger.part, assigned_to=host.id)
            item.name, item.part_id = label_of(other), own.id
    return unread


def _find_part(unit: Node, name: str) -> Node:
    parts = (node for node in unit.walk() if name and key_of(label_of(node)) == key_of(name))
    return next((node for node in parts if not getattr(node.part, "assigned_to", "")), unit)
