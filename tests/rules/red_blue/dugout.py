"""The dugout of tests/rules/fast_action/dugout.py, for Red-Blue.

    game = Dugout("1-3", ratings={"R1": "RUN 5", "SS": "DEF 2, IF 1", "CF": "OF -1"})
    game.pitch("D", "(1)", "36", "hold")

On a player's card an answer is the code to find or, after @, the draw. Any other draw is blue,
blue/red, or red, as its chart reads. Everyone is RUN 3, a good bunter, HR 5, a normal starter and
0 in the field, and has no walk, NK or hit numbers. `ROWS` gives a card's codes from blue 2 down,
and `ROWS P` makes him bat as a pitcher.
"""

from functools import cache
from itertools import chain, repeat

from hotstove.rules import RULESETS
from hotstove.rules.red_blue.deck import SEQUENCE, SUM
from hotstove.tabletop.cards.player_cards import GLOVES, Card, CardKind, PlayerCards
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.questions import Choice, Draw
from tests.rules.fast_action import dugout

RULES = RULESETS["red-blue"]
CODES = "G G+ BB D SF (SF) F (F) L INF 1/G+ 2/G+ 3/F HR/F 2 2+ (2) 1 1+ 1* (1) (1*) K 3 HR E"
# From 66 back, so that none of them is on a blue sum that spoils a hit and run.
PITCHES = "- Z D W K -1 -2 -3 +1 +2 +3"
_RATINGS = "RUN 3, BUNT good, HR 5, WALK -, TYPE normal, REST 3-4, NK -, HIT -, DEF 0, IF 0, OF 0"
_HIGH = sorted(SEQUENCE.faces, key=lambda face: -sum(map(int, face)))


def column(kind, reading, codes, faces=None):
    """The last code fills the rest of the card."""
    cells = zip(faces or reading.faces, chain(codes, repeat(codes[-1])), strict=False)
    return Column(kind, "", reading, (Band((face,), code) for face, code in cells))


@cache
def _cards(text):
    ratings = dict(pair.split(" ", 1) for pair in f"{_RATINGS}, {text}".strip(", ").split(", "))
    shape, codes = (SUM, ratings["ROWS"]) if "ROWS" in ratings else (SEQUENCE, CODES)
    batting = column(CardKind.BATTING, shape, codes.split())
    pitching = column(CardKind.PITCHING, SEQUENCE, [*PITCHES.split(), "-"], _HIGH)
    gloves = {glove: ratings for glove in GLOVES if ratings.get("only", glove) == glove}
    return PlayerCards(Card(ratings, batting), Card(ratings, pitching), gloves)


@cache
def _card_showing(reading, face):
    blue, _, red = face.partition("/")
    for card in RULES.deck().cards:
        if reading.read(card).partition("/")[0] == blue and red in ("", card["Red"]):
            return card
    raise AssertionError(f"{face} is no {reading.label}")


class _Stacked:
    seed = 0

    def __init__(self):
        self.cards = {}

    def card(self, drawn):
        return self.cards[drawn]


class Dugout(dugout.Dugout):
    rules, cards = RULES, staticmethod(_cards)

    def __init__(self, *args, **options):
        super().__init__(*args, pile=_Stacked(), **options)

    def draw(self, answer):
        session, drawn_on = self.session, self.session.question.column
        if drawn_on.chart in tuple(CardKind):
            answer = answer[1:] if answer[0] == "@" else drawn_on.faces(answer)[-1]
        session.pile.cards[session.drawn] = _card_showing(drawn_on.reading, answer)
        session.draw()
        if isinstance(session.question, Draw) and session.question.same_card:
            session.draw()

    def after(self, *answers, tactic="pitch"):
        """The `result` of a whole play."""
        self.call(tactic, *answers)
        return self.result

    def hit(self, code, *answers):
        """The `result` of a batter's code, on a blank from the pitcher."""
        return self.after("-", code, *answers)

    def strike_out(self, batters=1):
        for _ in range(batters):
            self.hit("K")

    @property
    def options(self):
        assert isinstance(self.session.question, Choice)
        return [option.key for option in self.session.question.options]

    @property
    def column(self):
        """The chart and the column that are being read."""
        read = self.session.question.column
        return f"{read.chart} {read.name}".strip()
