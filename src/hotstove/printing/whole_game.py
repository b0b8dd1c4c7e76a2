"""Everything for one game on the table, in one job."""

from itertools import chain

from hotstove.files.house_rules import charts_for
from hotstove.printing.envelope import booklet_job, cards_job, deck_job, dressed
from hotstove.printing.job import Job, Paper
from hotstove.printing.scorecard.jobs import ready_job, title_of
from hotstove.tabletop.session import Session


def envelope_job(session: Session, paper: Paper) -> Job:
    """The booklet and the scorecards, and then the pages that are to be cut up."""
    rules, setup, kit = session.rules, session.setup, session.situation.kit
    jobs = (
        booklet_job(rules, charts_for(rules), kit.switches, paper),
        ready_job(rules, setup, kit, paper),
        cards_job(rules, dressed(rules, setup, kit), paper),
        deck_job(rules, session.shoe.deck, paper),
    )
    title = f"{title_of(setup)}, a game in an envelope"
    return Job(title, paper, chain.from_iterable(job.pages for job in jobs))
