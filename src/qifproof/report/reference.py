"""The reference: a page for each topic, and the drawing of which measure bounds which."""

from qifproof.catalogue.measures import names_mentioned
from qifproof.catalogue.names import known_as
from qifproof.catalogue.topics import Entry
from qifproof.report.downloads import Files
from qifproof.report.layers import drawn
from qifproof.report.pages import Pages
from qifproof.report.printouts import Printouts


def reference(pages: Pages, printed: Printouts) -> Files:
    for topic in pages.topics:
        steps = [entry for entry in topic.entries if _is_a_step(entry, pages)]
        page = pages.render(
            "topic.html", root="../", topic=topic, steps=steps, proofs=printed.proofs
        )
        yield f"reference/{pages.names[topic]}.html", page
    if pages.bounds:
        drawing = drawn([(bound.by, bound.bounded) for bound in pages.bounds])
        yield "bounds.html", pages.render("bounds.html", drawing=drawing)


def _is_a_step(entry: Entry, pages: Pages) -> bool:
    """Whether it serves only the proofs of its own file, and has no name, source or measure."""
    claim = entry.first
    files = {user.location.file for each in entry.claims for user in pages.users[each]}
    has_standing = known_as(claim) or claim.sources or names_mentioned(claim)
    return files == {claim.location.file} and not has_standing
