from html.parser import HTMLParser

from hotstove.league.pages.season_pages import SeasonPages
from hotstove.reports.site import write_site

NAME = '</text></svg><b title="x">A&B'


def test_a_clubs_name_stays_text_in_tables_the_graph_and_the_bracket(finished, tmp_path):
    clubs = tuple(club._replace(name=f"{NAME} {club.code}") for club in finished.plan.clubs)
    finished._change_plan(finished.plan._replace(clubs=clubs))
    site = write_site(SeasonPages(finished), tmp_path, lambda *_: None)
    for page in ("standings", "race", "playoffs"):
        tags, texts, parser = set(), [], HTMLParser()
        parser.handle_starttag = lambda tag, _, tags=tags: tags.add(tag)
        parser.handle_data = texts.append
        parser.feed((site / f"{page}.html").read_text("utf-8"))
        assert "b" not in tags
        assert any(text.startswith(NAME) for text in texts)
