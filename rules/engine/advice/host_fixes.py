"""Find the attachments that could mend a violation."""

from collections.abc import Iterator

from rules.engine.evaluation import Finding, Node, associations_of, hosts_for


def find_other_hosts(finding: Finding) -> Iterator[tuple[Node, Node]]:
    """Yield each selection that the violation is about, with each host that it could go to."""
    place = finding.place
    tree = place.tree
    if tree.roster.assignments_unknown:
        return
    if finding.code == "too_few_attached":
        members = (node for node in tree.root.walk() if associations_of(node))
        yield from ((member, place) for member in members if place in hosts_for(member))
    elif finding.code in ("not_attached", "cannot_carry"):
        yield from ((place, host) for host in hosts_for(place))
    elif finding.code == "too_many_attached" or is_about_joined_units(finding):
        for member in tree.passengers.get(place, ()):
            yield from ((member, host) for host in hosts_for(member) if host is not place)


def is_about_joined_units(finding: Finding) -> bool:
    """Return whether the broken limit also counts in the units joined to its scope."""
    return any(bound.constraint.joined for bound in finding.bounds)
